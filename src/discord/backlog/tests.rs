use super::*;
use crate::game::Place;
use crate::ids::{ChannelId, GameId};
use crate::language::Language;
use crate::view::{Panel, Voice};

fn post(author: u64, weight: Weight, note: &str) -> Post {
    let screen = Screen::note(Voice::speaking(Language::default()), note.to_owned());
    Post {
        screen: Screen { weight, ..screen },
        author: PlayerId(author),
        may_edit: true,
        erasure: None,
        asked_at: Instant::now(),
    }
}

fn target(game: u8) -> Target {
    Target { place: Place::Channel(ChannelId(1)), game: GameId(game.into()) }
}

/// A post of player 1, whose board reads `[note]`.
fn board(game: u8, weight: Weight, note: &str) -> Post {
    let mut post = post(1, weight, note);
    post.screen.board = Some(Panel {
        text: format!("[{note}]"),
        target: target(game),
        is_first: false,
        is_last: weight == Weight::Result,
    });
    post
}

/// Chatter that is too long to share a message with more of its kind.
fn essay(author: u64, title: usize) -> Post {
    post(author, Weight::Chatter, &format!("{title}{}", " ".repeat(1_799)))
}

fn of(posts: impl IntoIterator<Item = Post>) -> Backlog {
    let mut backlog = Backlog::default();
    posts.into_iter().for_each(|post| backlog.push(post));
    backlog
}

fn messages(mut backlog: Backlog) -> Vec<String> {
    std::iter::from_fn(|| backlog.take()).map(|batch| batch.screen.text().trim().into()).collect()
}

#[test]
fn moves_merge_under_the_newest_board_and_a_result_ends_its_message() {
    let backlog = of([
        board(1, Weight::Move, "a"),
        board(1, Weight::Result, "won"),
        board(2, Weight::Move, "b"),
        board(2, Weight::Move, "c"),
    ]);
    assert_eq!(messages(backlog), ["a\nwon\n[won]", "b\nc\n[c]"]);
}

#[test]
fn a_result_counts_as_unsent_until_it_has_arrived() {
    let mut backlog = of([board(1, Weight::Result, "won"), board(2, Weight::Result, "lost")]);
    backlog.take();
    assert_eq!(backlog.unsent_results(), 2);
    backlog.sent();
    assert_eq!(backlog.unsent_results(), 1);
}

#[test]
fn a_flood_sheds_only_its_own_oldest_chatter() {
    let flood = (0..1_000).map(|n| essay(1, n));
    let backlog = of([board(1, Weight::Result, "won"), essay(2, 7)].into_iter().chain(flood));
    assert_eq!(messages(backlog), ["won\n[won]", "7", "996", "997", "998", "999"]);
}

#[test]
fn a_crowds_chatter_is_bounded_and_its_moves_are_not_shed() {
    let mut backlog = of((2..1_000).map(|author| essay(author, 0)));
    assert_eq!(backlog.len(), MAX_CHATTER);
    backlog.push(board(1, Weight::Move, "a"));
    assert_eq!(backlog.len(), MAX_CHATTER + 1);
}

#[test]
fn others_wait_behind_one_reply_of_a_flood_at_most() {
    let flood = (0..4).map(|n| essay(2, n));
    let backlog = of(flood.chain([board(1, Weight::Result, "won"), essay(3, 7)]));
    assert_eq!(messages(backlog), ["0", "won\n[won]", "7", "1", "2", "3"]);
}

#[test]
fn a_board_is_never_passed_by_a_newer_one() {
    let newer = Post { author: PlayerId(2), ..board(1, Weight::Move, "new") };
    let older = ["old", "older"].map(|note| board(1, Weight::Chatter, note));
    assert!(messages(of(older.into_iter().chain([newer])))[0].ends_with("[new]"));
}

#[test]
fn a_board_that_has_become_the_first_outlasts_a_flood() {
    let mut backlog = of([board(1, Weight::Chatter, "status")]);
    assert!(!backlog.pass_on_first(target(2)));
    assert!(backlog.pass_on_first(target(1)));
    (0..10).for_each(|n| backlog.push(essay(1, n)));
    assert!(backlog.take().unwrap().screen.board.is_some_and(|board| board.is_first));
}

#[test]
fn a_board_that_an_interaction_showed_replaces_those_that_wait_or_follows_an_edit() {
    let newer = board(1, Weight::Move, "pressed").screen;
    let mut backlog = of([board(1, Weight::Move, "typed")]);
    backlog.overtake(&newer);
    let batch = backlog.take().unwrap();
    assert_eq!((batch.screen.text().as_str(), batch.is_edit), ("typed\n[pressed]", true));
    backlog.overtake(&newer);
    assert_eq!(messages(backlog), ["pressed\n[pressed]"]);
}

use super::*;
use crate::common::{ChannelId, GameId, Location, Nonce};
use crate::game::{GameRef, SessionKey};
use crate::locale::Locale;
use crate::view::{BoardText, Renderer};

fn post(author: u64, priority: Priority, note: &str) -> Post {
    let message = Message::note(Renderer::in_locale(Locale::ENGLISH), note.to_owned());
    Post { author: PlayerId(author), ..Post::new(Message { priority, ..message }) }
}

fn target(game: u8) -> GameRef {
    GameRef { key: SessionKey::Channel(ChannelId(1)), game: GameId(game.into()) }
}

/// A post of player 1, whose board reads `[note]`.
fn board(game: u8, priority: Priority, note: &str) -> Post {
    let mut post = post(1, priority, note);
    post.message.board = Some(BoardText {
        text: format!("[{note}]"),
        target: target(game),
        is_last: priority == Priority::Result,
    });
    post
}

/// Information that is too long to share a message with more of its kind.
fn essay(author: u64, title: usize) -> Post {
    post(author, Priority::Info, &format!("{title}{}", " ".repeat(1_799)))
}

fn of(posts: impl IntoIterator<Item = Post>) -> Backlog {
    let mut backlog = Backlog::default();
    posts.into_iter().for_each(|post| backlog.push(post));
    backlog
}

fn messages(mut backlog: Backlog) -> Vec<String> {
    std::iter::from_fn(|| backlog.take(|_| false))
        .map(|batch| batch.message.text().trim().into())
        .collect()
}

#[test]
fn moves_merge_under_the_newest_board_and_a_result_ends_its_message() {
    let backlog = of([
        board(1, Priority::Move, "a"),
        board(1, Priority::Result, "won"),
        board(2, Priority::Move, "b"),
        board(2, Priority::Move, "c"),
    ]);
    assert_eq!(messages(backlog), ["a\nwon\n[won]", "b\nc\n[c]"]);
}

#[test]
fn a_flood_sheds_only_its_own_oldest_information() {
    let flood = (0..1_000).map(|n| essay(1, n));
    let backlog = of([board(1, Priority::Result, "won"), essay(2, 7)].into_iter().chain(flood));
    assert_eq!(messages(backlog), ["won\n[won]", "7", "996", "997", "998", "999"]);
}

#[test]
fn a_crowds_information_is_bounded_and_its_moves_are_not_shed() {
    let mut backlog = of((2..1_000).map(|author| essay(author, author as usize)));
    assert_eq!(backlog.len(), MAX_INFO);
    backlog.push(board(1, Priority::Move, "a"));
    assert_eq!(backlog.len(), MAX_INFO + 1);
}

#[test]
fn others_wait_behind_one_reply_of_a_flood_at_most() {
    let flood = (0..4).map(|n| essay(2, n));
    let backlog = of(flood.chain([board(1, Priority::Result, "won"), essay(3, 7)]));
    assert_eq!(messages(backlog), ["won\n[won]", "0", "7", "1", "2", "3"]);
}

#[test]
fn a_board_is_never_passed_by_a_newer_one() {
    let newer = Post { author: PlayerId(2), ..board(1, Priority::Move, "new") };
    let older = ["old", "older"].map(|note| board(1, Priority::Info, note));
    assert!(messages(of(older.into_iter().chain([newer])))[0].ends_with("[new]"));
}

#[test]
fn what_is_owed_outlasts_a_flood_and_an_aside_waits_for_the_game() {
    let (key, location) = (target(1).key, Location::default());
    let mut owed = post(1, Priority::Aside, "duel");
    owed.message.receipt = Some(Receipt { key, location, nonce: Nonce(1), is_repeat: false });
    let flood = (0..10).map(|n| essay(1, n));
    let backlog = of([owed].into_iter().chain(flood).chain([board(1, Priority::Move, "a")]));
    assert_eq!(messages(backlog), ["a\n[a]", "duel", "6", "7", "8", "9"]);
}

#[tokio::test(start_paused = true)]
async fn boards_go_first_but_information_gets_its_turn() {
    let mut backlog = of((2..6).map(|author| essay(author, author as usize)));
    backlog.push(board(1, Priority::Result, "won"));
    assert_eq!(backlog.take(|_| false).unwrap().message.note, "won");
    tokio::time::advance(INFO_PATIENCE).await;
    backlog.push(board(2, Priority::Result, "lost"));
    assert!(messages(backlog)[0].starts_with('2'));
}

#[test]
fn a_reply_that_is_already_waiting_is_not_repeated() {
    assert_eq!(of((1..26).map(|author| essay(author, 7))).len(), 1);
}

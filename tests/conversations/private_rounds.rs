//! The daily word and practice, as their players see them.

use crate::records::{record, set_word};
use crate::support::{Message, Speaker, Stage, conversation};

/// Presses letters until the round is over, and returns its last board.
async fn play_out(player: &Speaker, mut board: Message) -> Message {
    for letter in "eaiotnrslcdupmhgbfywkvxzjq".chars().map(String::from) {
        if board.control(&letter).is_some() {
            board = player.press(&board, &letter).await;
            assert!(board.is_private() && board.edited);
        }
    }
    board
}

fn word(last: &Message) -> &str {
    let (_, rest) = last.content.split_once("The word was **").expect("a last board");
    rest.split("**").next().expect("a word")
}

async fn solve(player: &Speaker, board: &Message, word: &str) -> Message {
    player.press(board, "Solve").form().await.submit(&[word]).await
}

conversation!(the_daily_word_is_private_shared_without_spoilers_and_played_once, async |stage| {
    let Stage { alice, bob, .. } = stage;
    stage.boot().await;
    let door = alice.ask("!hangman daily").await;
    assert!(!door.has_board());
    let (hers, his) = (alice.press(&door, "Play today's word"), bob.slash("hangman daily").await);
    let hers = hers.await;
    assert!(hers.is_private() && his.is_private());
    let day = |board: &Message| board.content.lines().next().map(str::to_owned);
    let is_same_day = day(&hers) == day(&his);
    let hers = play_out(alice, hers).await;
    let public = stage.room.visible().len();

    let shared = alice.press(&hers, "Share").await;
    assert!(!shared.is_private() && !shared.has_board());
    assert_eq!(stage.room.visible().len(), public + 1);
    let (line, squares) = shared.content.split_once('\n').expect("two lines");
    assert!(line.starts_with(&alice.mention()) && line.contains("the daily word for"));
    let (board, misses) = (hers.board(), squares.matches('🟥').count());
    assert_eq!(Some(6 - misses as u32), board.guesses_left);
    assert_eq!(squares.matches('🟩').count() + misses, board.tried.len());
    assert_eq!(squares.chars().count(), board.tried.len());

    let again = alice.in_dm().slash("hangman daily").await;
    // The test may run across midnight.
    if is_same_day && again.says(&day(&his).unwrap_or_default()) {
        assert_eq!((word(&again), again.labels()), (word(&hers), vec!["Share".to_owned()]));
        solve(bob, &his, word(&hers)).await.assert_says("won!");
    }
    assert_eq!(record(bob, "me").await, [0; 5]);
});

conversation!(a_private_round_resumes_after_a_restart_or_a_dismissal, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    for command in ["hangman daily", "hangman practice"] {
        let first = alice.slash(command).await;
        let second = alice.press(&first, "e").await;
        stage.restart().await;
        let third = alice.press(&second, "a").await;
        stage.room.delete_message(third.id);
        let resumed = alice.slash(command).await;
        // The daily word's label changes at midnight.
        if resumed.content.lines().next() == first.content.lines().next() {
            assert_eq!(resumed.board(), third.board());
        } else {
            assert_eq!(command, "hangman daily");
        }
    }
});

conversation!(a_pupil_practises_an_open_list_and_leaves_the_channel_alone, async |stage| {
    let Stage { moderator, alice, bob, .. } = stage;
    stage.boot().await;
    moderator.ask("!hangman words add week1 plum\nbanana\ncherries").await;
    let practise = || alice.slash("hangman practice").with("category", "week1");
    assert!(practise().await.assert_says("Only moderators can play").is_private());
    moderator.ask("!hangman words open week1").await;
    set_word(moderator, "melon").await;
    let before = bob.ask("!guess m").await.board();
    let public = stage.room.visible().len();

    let (mut board, mut left) = (practise().await, vec!["plum", "banana", "cherries"]);
    while !left.is_empty() {
        let at = left.iter().position(|word| word.len() == board.board().blanks());
        let last = solve(alice, &board, left.remove(at.expect("a word not yet had"))).await;
        assert!(last.assert_says("won!").is_private() && !last.says("Points"));
        board = alice.press(&last, "Next word").await;
        assert!(board.is_private() && board.id == last.id);
    }
    assert_eq!(stage.room.visible().len(), public);
    assert_eq!(bob.ask("!hangman status").await.board(), before);
    assert_eq!(record(alice, "me").await, [0; 5]);

    let door = bob.ask("!hangman practice week1").await;
    assert!(bob.press(&door, "Start practice").await.assert_says("week1").is_private());
});

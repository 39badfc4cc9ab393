//! The longest text that Discord allows is turned away where it enters.

use crate::support::{BOT, conversation};

/// One character that stands for eighteen.
const LIGATURE: &str = "ﷺ";

conversation!(a_guess_longer_than_any_answer_is_refused_and_costs_nothing, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let padded = |dots| format!("!guess ban{}ana", ".".repeat(dots));
    for guess in [padded(495), format!("!guess {}", LIGATURE.repeat(28))] {
        stage.alice.ask(&guess).await.assert_says("no answer is that long");
    }
    let pressed = stage.alice.press(&stage.room.lowest_board(), "solve").form().await;
    pressed.submit(&[&LIGATURE.repeat(100)]).await.assert_says("no answer is that long");
    let won = stage.alice.ask(&padded(494)).await;
    assert_eq!(won.assert_says("won").board().guesses_left, Some(6));
});

conversation!(chat_longer_than_any_answer_is_no_guess, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let padded = format!("ba{}nana", ".".repeat(1_900));
    stage.alice.ask(&format!("<@{BOT}> {padded}")).await.assert_says("6 guesses left");
    stage.alice.say(&padded);
    assert_eq!(stage.alice.ask("!guess n").await.board().word(), "_ a n a n a");
});

conversation!(options_longer_than_any_name_are_refused, async |stage| {
    stage.boot().await;
    for command in
        ["start", "match", "practice", "duel", "challenge", "daily", "config category", "team"]
    {
        let line = format!("!hangman {command} {}", LIGATURE.repeat(1_900));
        stage.alice.ask(&line).await.assert_says("longer than 500 characters");
    }
});

conversation!(words_that_are_refused_for_their_length_are_still_deleted, async |stage| {
    stage.boot().await;
    let long = LIGATURE.repeat(1_900);
    for (who, line) in [
        (&stage.alice, format!("start ||{long}||")),
        (&stage.moderator, format!("start {long}")),
        (&stage.moderator, format!("words block {long}")),
    ] {
        let said = who.say(&format!("!hangman {line}"));
        stage.room.expect_deleted(said.id).await;
        stage.room.reply().await.assert_says("please shorten it");
    }
});

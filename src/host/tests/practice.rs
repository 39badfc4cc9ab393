//! How long a practice round lasts, and where.

use super::scenario;
use super::support::{ALICE, MODERATOR, TICK};
use crate::common::DAY;

scenario!(a_practice_round_lasts_24_hours, async |test| {
    let target = test.ask(ALICE, "practice").await.target();
    test.pass(DAY - TICK);
    test.host.purge().await;
    assert!(test.expire().await.is_empty());
    assert_eq!(test.ask(ALICE, "practice").await.target(), target);
    test.press(ALICE, target, "guess e").await.says("guessed **e**");

    test.pass(TICK);
    test.press(ALICE, target, "guess a").await.says("That game is over");
    assert_ne!(test.ask(ALICE, "practice").await.target(), target);
});

scenario!(an_old_practice_round_is_purged, async |test| {
    let target = test.ask(ALICE, "practice").await.target();
    test.pass(DAY);
    test.host.purge().await;
    assert!(test.session(target.key).await.game.is_none());
    test.press(ALICE, target, "guess a").await.says("That game is over");
    test.ask(ALICE, "practice").await.says("6 guesses left");
});

scenario!(a_lists_word_does_not_follow_a_pupil_into_another_server, async |test| {
    test.ask(MODERATOR, "words add spelling rhythm; our own clue").await;
    test.ask(MODERATOR, "words open spelling").await;
    test.ask(ALICE, "practice spelling").await.says("our own clue");
    test.ask(ALICE.at(2, 20), "practice spelling").await.says("don't know that category");
    test.ask(ALICE.at(2, 20), "practice").await.says("guesses left").omits("our own clue");
});

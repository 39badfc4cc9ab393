//! How long a practice round lasts, and where.

use super::rig::{ALICE, MODERATOR, TICK};
use super::scenario;
use crate::clock::DAY;

scenario!(a_practice_round_lasts_24_hours, async |rig| {
    let target = rig.ask(ALICE, "practice").await.target();
    rig.pass(DAY - TICK);
    rig.host.purge().await;
    assert!(rig.expire().await.is_empty());
    assert_eq!(rig.ask(ALICE, "practice").await.target(), target);
    rig.press(ALICE, target, "guess e").await.says("guessed **e**");

    rig.pass(TICK);
    rig.press(ALICE, target, "guess a").await.says("That game is over");
    assert_ne!(rig.ask(ALICE, "practice").await.target(), target);
});

scenario!(an_old_practice_round_is_purged, async |rig| {
    let target = rig.ask(ALICE, "practice").await.target();
    rig.pass(DAY);
    rig.host.purge().await;
    assert!(rig.table(target.place).await.game.is_none());
    rig.press(ALICE, target, "guess a").await.says("That game is over");
    rig.ask(ALICE, "practice").await.says("6 guesses left");
});

scenario!(a_lists_word_does_not_follow_a_pupil_into_another_server, async |rig| {
    rig.ask(MODERATOR, "words add spelling rhythm; our own clue").await;
    rig.ask(MODERATOR, "words open spelling").await;
    rig.ask(ALICE, "practice spelling").await.says("our own clue");
    rig.ask(ALICE.at(2, 20), "practice spelling").await.says("don't know that category");
    rig.ask(ALICE.at(2, 20), "practice").await.says("guesses left").omits("our own clue");
});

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
    assert!(test.round(target.key).await.game.is_none());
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

scenario!(a_lost_word_comes_back_after_three_others_until_it_is_won, async |test| {
    let (mut words, mut round) = (Vec::new(), test.ask(ALICE, "practice").await.target());
    for n in 0..14 {
        let word = test.word(round.key).await;
        if [0, 4].contains(&n) {
            let plain = crate::engine::folding::Folding::default().spelling(&word);
            for miss in ('a'..='z').filter(|&letter| !plain.contains(letter)).take(6) {
                test.press(ALICE, round, &format!("guess {miss}")).await;
            }
        } else {
            test.solve(ALICE, round).await;
        }
        words.push(word);
        test.pass(2 * DAY * u32::from(n < 8));
        test.host.purge().await;
        round = test.press(ALICE, round, "practice any en").await.target();
    }
    assert_eq!((0..14).filter(|&n| words[n] == words[0]).collect::<Vec<_>>(), [0, 4, 8]);
});

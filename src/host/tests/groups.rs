//! Places without the bot, where nothing can be said unasked.

use super::scenario;
use super::support::{ALICE, BOB, TICK};
use crate::common::{DAY, MINUTE};

scenario!(what_has_become_due_shows_at_the_next_press, async |test| {
    let (alice, bob) = (ALICE.in_group(), BOB.in_group());
    let game = test.ask(alice, "start ||banana||").await.target();
    let duel = test.ask(alice, "duel").await.target();
    test.press(alice, duel, "join").await;
    test.pass(10 * MINUTE);
    assert!(test.expire().await.is_empty());
    test.press(bob, duel, "join").await.says("doesn't count");
    test.pass(DAY);
    assert!(test.expire().await.is_empty());
    test.press(bob, game, "guess a").await.says("the game is over").says("**banana**");
});

scenario!(a_group_is_forgotten_30_days_after_its_last_game_ended, async |test| {
    let (alice, bob) = (ALICE.in_group(), BOB.in_group());
    test.ask(alice, "start ||banana||").await;
    test.ask(bob, "guess banana").await;
    for (span, won) in [(30 * DAY - TICK, "1 won"), (TICK, "0 won")] {
        test.pass(span);
        test.host.purge().await;
        test.ask(bob, "stats").await.says(won);
    }
});

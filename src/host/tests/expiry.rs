//! Games and matches that nobody plays on.

use std::time::Duration;

use super::scenario;
use super::support::{ALICE, BOB, HOUR, MODERATOR, TICK, TestHost};
use crate::common::{DAY, MINUTE};

async fn begin_match(test: &TestHost) {
    test.ask(MODERATOR, "words add quiz banana\ncherry\nplum").await;
    test.ask(MODERATOR, "match quiz").await.says("Word 1 of 3");
}

scenario!(a_game_is_lost_30_minutes_after_its_last_guess, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.pass(29 * MINUTE);
    test.ask(ALICE, "guess a").await;
    test.pass(10 * MINUTE);
    test.ask(BOB, "status").await;
    test.ask(BOB, "guess a").await.says("already guessed");
    test.due_after(20 * MINUTE).await.says("**banana**").says("1 attempted, 0 won, 1 lost");
    test.ask(ALICE, "stats me").await.says("Games: 1").says("Points: 0");
    assert_eq!(test.host.live_count(), 0);
});

scenario!(an_untouched_game_in_a_dm_is_void_after_24_hours, async |test| {
    test.ask(ALICE.at(0, 30), "start").await;
    test.due_after(DAY).await.says("doesn't count").says("0 attempted, 0 won, 0 lost");
});

scenario!(a_timer_belongs_to_its_own_game, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.pass(29 * MINUTE);
    test.ask(MODERATOR, "start ||cherry||").await;
    test.ask(MODERATOR, "config timeout 1m").await;
    test.due_after(30 * MINUTE).await.says("**cherry**");
});

scenario!(downtime_is_not_held_against_players, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    for downtime in [3 * DAY, MINUTE] {
        test.pass(10 * MINUTE);
        test.host.heartbeat().await;
        test.pass(downtime);
        test.restart().await;
    }
    test.due_after(10 * MINUTE).await.says("**banana**");
});

scenario!(a_crash_before_any_heartbeat_gives_the_whole_time_back, async |test| {
    test.ask(MODERATOR, "start ||banana||").await;
    test.pass(HOUR);
    test.restart().await;
    test.due_after(30 * MINUTE).await.says("**banana**");
});

scenario!(a_match_abandoned_during_a_word_ends_with_the_word_and_a_podium, async |test| {
    begin_match(test).await;
    test.ask(ALICE, "guess banana").await;
    test.pass(29 * MINUTE);
    test.ask(MODERATOR, "next").await;
    let ending = test.due_after(30 * MINUTE).await.says("**cherry**").omits("plum");
    ending.says("The match is over").says(&format!("🥇 <@{}>", ALICE.id));
    test.ask(BOB, "start").await.says("New game");
});

scenario!(a_match_abandoned_between_words_ends_too_but_not_for_downtime, async |test| {
    begin_match(test).await;
    test.ask(ALICE, "guess banana").await;
    test.pass(10 * MINUTE);
    test.host.heartbeat().await;
    test.pass(DAY);
    test.restart().await;
    test.due_after(DAY - 10 * MINUTE).await.says("The match is over").omits("cherry");
    test.ask(BOB, "start").await.says("New game");
});

scenario!(a_match_pauses_after_a_miss_only_if_so_set, async |test| {
    begin_match(test).await;
    test.ask(ALICE, "guess x").await.says("❌");
    test.ask(BOB, "guess a").await.says("✅");
    test.ask(MODERATOR, "config pause 10").await;
    test.pass(MINUTE);
    test.ask(ALICE, "guess y").await.says("❌");
    test.pass(Duration::from_secs(10) - TICK);
    test.ask(BOB, "guess n").await.says("a short pause");
    test.pass(TICK);
    test.ask(BOB, "guess n").await.says("✅");
});

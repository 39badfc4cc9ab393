//! Games and matches that nobody plays on.

use std::time::Duration;

use super::rig::{ALICE, BOB, HOUR, MODERATOR, Rig, Said, TICK};
use super::scenario;
use crate::clock::{DAY, MINUTE};

/// Asserts that exactly one timer runs out after exactly `span`.
async fn expires_after(rig: &Rig, span: Duration) -> Said {
    rig.pass(span - TICK);
    assert!(rig.expire().await.is_empty(), "it ended early");
    rig.pass(TICK);
    let mut ended = rig.expire().await;
    assert_eq!(ended.len(), 1);
    ended.remove(0)
}

async fn begin_match(rig: &Rig) {
    rig.ask(MODERATOR, "words add quiz banana\ncherry\nplum").await;
    rig.ask(MODERATOR, "match quiz").await.says("Word 1 of 3");
}

scenario!(a_game_is_lost_30_minutes_after_its_last_guess, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.pass(29 * MINUTE);
    rig.ask(ALICE, "guess a").await;
    rig.pass(10 * MINUTE);
    rig.ask(BOB, "status").await;
    rig.ask(BOB, "guess a").await.says("already guessed");
    expires_after(rig, 20 * MINUTE).await.says("**banana**").says("1 attempted, 0 won, 1 lost");
    rig.ask(ALICE, "stats me").await.says("Games: 1").says("Points: 0");
    assert!(!rig.host.is_hosting());
});

scenario!(an_untouched_game_in_a_dm_is_void_after_24_hours, async |rig| {
    rig.ask(ALICE.at(0, 30), "start").await;
    expires_after(rig, DAY).await.says("doesn't count").says("0 attempted, 0 won, 0 lost");
});

scenario!(a_timer_belongs_to_its_own_game, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.pass(29 * MINUTE);
    rig.ask(MODERATOR, "start ||cherry||").await;
    rig.ask(MODERATOR, "config timeout 1m").await;
    expires_after(rig, 30 * MINUTE).await.says("**cherry**");
});

scenario!(downtime_is_not_held_against_players, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    for downtime in [3 * DAY, MINUTE] {
        rig.pass(10 * MINUTE);
        rig.host.heartbeat().await;
        rig.pass(downtime);
        rig.restart().await;
    }
    expires_after(rig, 10 * MINUTE).await.says("**banana**");
});

scenario!(a_crash_before_any_heartbeat_gives_the_whole_time_back, async |rig| {
    rig.ask(MODERATOR, "start ||banana||").await;
    rig.pass(HOUR);
    rig.restart().await;
    expires_after(rig, 30 * MINUTE).await.says("**banana**");
});

scenario!(a_match_abandoned_during_a_word_ends_with_the_word_and_a_podium, async |rig| {
    begin_match(rig).await;
    rig.ask(ALICE, "guess banana").await;
    rig.pass(29 * MINUTE);
    rig.ask(MODERATOR, "next").await;
    let ending = expires_after(rig, 30 * MINUTE).await.says("**cherry**").omits("plum");
    ending.says("The match is over").says(&format!("🥇 <@{}>", ALICE.id));
    rig.ask(BOB, "start").await.says("New game");
});

scenario!(a_match_abandoned_between_words_ends_too_but_not_for_downtime, async |rig| {
    begin_match(rig).await;
    rig.ask(ALICE, "guess banana").await;
    rig.pass(10 * MINUTE);
    rig.host.heartbeat().await;
    rig.pass(DAY);
    rig.restart().await;
    expires_after(rig, 20 * MINUTE).await.says("The match is over").omits("cherry");
    rig.ask(BOB, "start").await.says("New game");
});

scenario!(a_match_pauses_three_seconds_after_a_miss_or_longer_if_so_set, async |rig| {
    begin_match(rig).await;
    for (setting, seconds, miss, hit) in [(0, 3, 'x', 'a'), (10, 10, 'y', 'n')] {
        rig.ask(MODERATOR, &format!("config pause {setting}")).await;
        rig.ask(ALICE, &format!("guess {miss}")).await.says("no luck");
        rig.pass(Duration::from_secs(seconds) - TICK);
        rig.ask(BOB, &format!("guess {hit}")).await.says("Guesses pause");
        rig.pass(TICK);
        rig.ask(BOB, &format!("guess {hit}")).await.says("it's there");
        rig.pass(MINUTE);
    }
});

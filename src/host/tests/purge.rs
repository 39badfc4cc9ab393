//! A server's data after the bot's removal.

use std::collections::HashSet;

use super::rig::{ALICE, MODERATOR, Rig, Seat, TICK};
use super::scenario;
use crate::clock::DAY;
use crate::ids::ServerId;
use crate::language::Language;
use crate::shards::Shards;

const LEAVING: ServerId = ALICE.venue.server;
const STAYING: Seat = ALICE.at(2, 20);

/// Gives the first server one of everything that can be stored, and another a record.
async fn furnish(rig: &Rig) {
    for line in ["config lives 9", "words add quiz plum\npear", "words open quiz", "block fig"] {
        rig.ask(MODERATOR, line).await;
    }
    rig.win(ALICE).await;
    rig.win(STAYING).await;
    rig.ask(ALICE, "practice quiz").await;
    rig.ask(ALICE, "start quiz").await;
    rig.ask(ALICE, "guess p").await;
}

async fn is_stored_after_purge(rig: &Rig) -> bool {
    rig.host.finish().await;
    rig.host.purge().await;
    rig.host.store.servers().await.expect("servers").contains(&LEAVING)
}

scenario!(a_server_is_purged_30_days_after_it_removed_the_bot, async |rig| {
    furnish(rig).await;
    let daily = rig.ask(ALICE, "daily").await.target();
    rig.solve(ALICE, daily).await;
    rig.host.server_removed(LEAVING);
    rig.restart().await;
    rig.pass(30 * DAY - TICK);
    // Being found absent again must not start the 30 days anew.
    rig.host.roll_call(Shards::all(1), || HashSet::from([STAYING.venue.server])).await;
    assert!(is_stored_after_purge(rig).await);
    rig.pass(TICK);
    assert!(!is_stored_after_purge(rig).await);

    rig.ask(STAYING, "stats me").await.says("Wins: 1").says("Daily streak: 0 (best 1)");
    rig.host.server_present(LEAVING, Language::En);
    rig.ask(ALICE, "start").await.says("6 guesses left").says("0 attempted");
});

scenario!(a_server_that_invites_the_bot_back_keeps_everything, async |rig| {
    furnish(rig).await;
    rig.host.server_removed(LEAVING);
    rig.host.finish().await;
    rig.pass(29 * DAY);
    rig.host.server_present(LEAVING, Language::En);
    rig.restart().await;
    rig.pass(60 * DAY);
    assert!(is_stored_after_purge(rig).await);
    rig.ask(ALICE, "stats me").await.says("Games: 1\nWins: 1");
    rig.ask(ALICE, "start quiz").await.says("9 guesses left").says("1 attempted, 1 won, 0 lost");
});

scenario!(a_removal_while_offline_counts_from_when_it_is_noticed, async |rig| {
    furnish(rig).await;
    rig.pass(40 * DAY);
    rig.restart().await;
    rig.host.roll_call(Shards::all(1), || HashSet::from([STAYING.venue.server])).await;
    assert!(is_stored_after_purge(rig).await);
    rig.pass(30 * DAY);
    assert!(!is_stored_after_purge(rig).await);
});

//! A server's data after the bot's removal.

use std::collections::HashSet;

use super::scenario;
use super::support::{ALICE, MODERATOR, Person, TICK, TestHost};
use crate::common::{DAY, ServerId, Shards};

const LEAVING: ServerId = ALICE.location.server;
const STAYING: Person = ALICE.at(2, 20);

/// Gives the first server one of everything that can be stored, and another a record.
async fn furnish(test: &TestHost) {
    for line in ["config lives 9", "words add quiz plum\npear", "words open quiz", "block fig"] {
        test.ask(MODERATOR, line).await;
    }
    test.win(ALICE).await;
    test.win(STAYING).await;
    test.ask(ALICE, "practice quiz").await;
    test.ask(ALICE, "start quiz").await;
    test.ask(ALICE, "guess p").await;
}

async fn is_stored_after_purge(test: &TestHost) -> bool {
    test.host.finish().await;
    test.host.purge().await;
    test.host.store.servers().await.expect("servers").contains(&LEAVING)
}

scenario!(a_server_is_purged_30_days_after_it_removed_the_bot, async |test| {
    furnish(test).await;
    let daily = test.ask(ALICE, "daily").await.target();
    test.solve(ALICE, daily).await;
    test.host.server_removed(LEAVING);
    test.restart().await;
    test.pass(30 * DAY - TICK);
    // Being found absent again must not start the 30 days anew.
    test.host
        .find_removed_servers(Shards::all(1), || HashSet::from([STAYING.location.server]))
        .await;
    assert!(is_stored_after_purge(test).await);
    test.pass(TICK);
    assert!(!is_stored_after_purge(test).await);

    test.ask(STAYING, "stats me").await.says("Wins: 1").says("Daily streak: 0 (best 1)");
    test.host.server_present(LEAVING, "en-US");
    test.ask(ALICE, "start").await.says("6 guesses left").says("0 attempted");
});

scenario!(a_server_that_invites_the_bot_back_keeps_everything, async |test| {
    furnish(test).await;
    test.host.server_removed(LEAVING);
    test.host.finish().await;
    test.pass(29 * DAY);
    test.host.server_present(LEAVING, "en-US");
    test.restart().await;
    test.pass(60 * DAY);
    assert!(is_stored_after_purge(test).await);
    test.ask(ALICE, "stats me").await.says("Games: 1\nWins: 1");
    test.ask(ALICE, "start quiz").await.says("9 guesses left").says("1 attempted, 1 won, 0 lost");
});

scenario!(a_removal_while_offline_counts_from_when_it_is_noticed, async |test| {
    furnish(test).await;
    test.pass(40 * DAY);
    test.restart().await;
    test.host
        .find_removed_servers(Shards::all(1), || HashSet::from([STAYING.location.server]))
        .await;
    assert!(is_stored_after_purge(test).await);
    test.pass(30 * DAY);
    assert!(!is_stored_after_purge(test).await);
});

//! How long a ban holds, and where.

use super::scenario;
use super::support::{ALICE, BOB, HOUR, MODERATOR, TICK};
use crate::common::DAY;

scenario!(a_ban_holds_in_its_server_until_its_end_through_restarts_and_forgetting, async |test| {
    test.ask(ALICE, &format!("ban {}", BOB.mention())).await.says("Only moderators");
    test.ask(MODERATOR, &format!("ban {} for 2 hours", BOB.id)).await.says("is banned");
    test.ask(BOB, "forget confirm").await.says("erased");
    test.restart().await;
    test.pass(2 * HOUR - TICK);
    test.host.purge().await;
    for line in ["start", "daily", "duel", "practice"] {
        test.ask(BOB, line).await.says("You're banned");
    }
    test.ask(BOB.at(2, 20), "start").await.says("New game");
    test.pass(TICK);
    test.ask(MODERATOR, "ban").await.says("Nobody is banned");
    test.ask(BOB, "start").await.says("New game");
});

scenario!(a_ban_without_a_length_holds_until_it_is_lifted, async |test| {
    for unclear in ["10", "spamming", "400 days"] {
        test.ask(MODERATOR, &format!("ban {} {unclear}", BOB.mention()))
            .await
            .says("a length such as");
    }
    test.ask(MODERATOR, &format!("unban {}", BOB.mention())).await.says("aren't banned");
    test.ask(MODERATOR, &format!("ban {}", BOB.mention())).await;
    test.pass(1_000 * DAY);
    test.host.purge().await;
    test.ask(MODERATOR, "ban").await.says(&format!("`{}`", BOB.id));
    test.ask(MODERATOR, &format!("unban {}", BOB.mention())).await.says("can play again");
    test.restart().await;
    test.ask(BOB, "start").await.says("New game");
});

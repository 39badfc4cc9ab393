//! Channels, threads and servers that go away.

use crate::operating::eventually;
use crate::support::{Room, Stage, conversation};

/// Waits for the game in `room` to end, and asserts that it was counted against nobody.
async fn expect_void(stage: &Stage, room: &Room) {
    stage.expect_game_over(room).await;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM records");
    let records: i64 = count.fetch_one(&mut stage.database().await).await.unwrap();
    assert_eq!(records, 0);
}

/// Plays in `room`, and gives it a setting and a dealt word.
async fn furnish(stage: &Stage, room: &Room) {
    stage.moderator.in_room(room).ask("!hangman config lives 9 here").await;
    stage.moderator.in_room(room).ask("!hangman start").await;
    stage.moderator.in_room(room).ask("!hangman stop").await;
    stage.play_banana(room).await;
}

/// Waits until no row is left of `room`, and asserts that its game was counted against nobody.
async fn expect_purged(stage: &Stage, room: &Room) {
    let query =
        "SELECT 1 FROM sessions WHERE id = $1 UNION SELECT 1 FROM played_words WHERE id = $1
                 UNION SELECT 1 FROM settings WHERE channel_id = $1 UNION SELECT 1 FROM records";
    eventually("the channel's rows to go", async || {
        let query = sqlx::query(query).bind(i64::from(room.id));
        query.fetch_all(&mut stage.database().await).await.unwrap().is_empty()
    })
    .await;
}

conversation!(a_deleted_channel_or_thread_ends_its_games_and_no_others, async |stage| {
    stage.boot().await;
    let doomed = stage.server.add_room();
    let (under_it, thread) = (doomed.add_thread(), stage.room.add_thread());
    for room in [&stage.room, &doomed, &under_it, &thread] {
        furnish(stage, room).await;
    }
    under_it.archive();
    doomed.delete();
    thread.delete();
    for room in [&doomed, &under_it, &thread] {
        expect_purged(stage, room).await;
    }
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

conversation!(
    a_channel_deleted_while_offline_ends_its_game_unlike_an_archived_one,
    async |stage| {
        stage.boot().await;
        let (doomed, thread) = (stage.server.add_room(), stage.room.add_thread());
        furnish(stage, &doomed).await;
        let idle = stage.server.add_room();
        stage.moderator.in_room(&idle).ask("!hangman config lives 9 here").await;
        stage.play_banana(&thread).await;
        stage.kill_all();
        doomed.delete();
        idle.delete();
        thread.archive();
        stage.boot().await;
        expect_purged(stage, &doomed).await;
        expect_purged(stage, &idle).await;
        stage.bob.in_room(&thread).ask("!guess banana").await.assert_says("won!");
    }
);

conversation!(removal_from_a_server_ends_its_games_with_no_loss, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.server.remove_bot();
    expect_void(stage, &stage.room).await;
    stage.server.restore();
    assert_eq!(stage.alice.ask("!hangman start").await.totals(), (0, 0, 0));
});

conversation!(removal_while_offline_ends_that_servers_games_only, async |stage| {
    let elsewhere = stage.add_server("en-US").add_room();
    let direct = stage.bob.in_dm();
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.play_banana(&elsewhere).await;
    direct.ask("!hangman start").await;
    stage.kill_all();
    stage.server.remove_bot();
    stage.boot().await;
    expect_void(stage, &stage.room).await;
    assert!(direct.ask("!hangman status").await.has_board());
    stage.bob.in_room(&elsewhere).ask("!guess banana").await.assert_says("won!");
    stage.server.restore();
    assert_eq!(stage.alice.ask("!hangman start").await.totals(), (0, 0, 0));
});

conversation!(an_outage_keeps_a_servers_games_even_across_a_restart, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.server.begin_outage();
    stage.bob.in_dm().ask("!hangman start").await;
    stage.restart().await;
    stage.bob.in_dm().ask("!hangman status").await;
    stage.server.restore();
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

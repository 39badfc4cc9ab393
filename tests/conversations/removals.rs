//! Channels, threads and servers that go away.

use crate::support::{Room, Stage, conversation};

/// Waits for the game in `room` to end, and asserts that it was counted against nobody.
async fn expect_void(stage: &Stage, room: &Room) {
    stage.expect_game_over(room).await;
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM records");
    let records: i64 = count.fetch_one(&mut stage.database().await).await.unwrap();
    assert_eq!(records, 0);
}

conversation!(a_deleted_channel_or_thread_ends_its_games_and_no_others, async |stage| {
    stage.boot().await;
    let doomed = stage.server.add_room();
    let (under_it, thread) = (doomed.add_thread(), stage.room.add_thread());
    for room in [&stage.room, &doomed, &under_it, &thread] {
        stage.play_banana(room).await;
    }
    doomed.delete();
    thread.delete();
    for room in [&doomed, &under_it, &thread] {
        expect_void(stage, room).await;
    }
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

conversation!(
    a_channel_deleted_while_offline_ends_its_game_unlike_an_archived_one,
    async |stage| {
        stage.boot().await;
        let (doomed, thread) = (stage.server.add_room(), stage.room.add_thread());
        stage.play_banana(&doomed).await;
        stage.play_banana(&thread).await;
        stage.kill_all();
        doomed.delete();
        thread.archive();
        stage.boot().await;
        expect_void(stage, &doomed).await;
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

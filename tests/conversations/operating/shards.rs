//! `DISCORD_SHARDS`, one process at a time.

use std::time::{Duration, Instant};

use super::{execute, failed, in_next_server, set_word};
use crate::support::{Route, Stage, conversation};

#[tokio::test]
async fn the_bot_runs_as_many_shards_as_discord_recommends() {
    let stage = Stage::new().await;
    let abroad = in_next_server(&stage);
    stage.discord.configure(|discord| discord.shards = 2);
    stage.boot().await;
    for player in [&stage.alice, &abroad, &stage.alice.in_dm()] {
        player.ask("!hangman start").await.board();
    }
    assert_eq!(stage.discord.gateway_counts().identifies, 2);
    stage.finish().await;
}

#[tokio::test]
async fn a_range_is_all_that_a_process_connects() {
    let stage = Stage::new().await;
    let abroad = in_next_server(&stage);
    stage.launch().shards(1..=1, 3).boot().await;
    abroad.ask("!hangman start").await.board();
    stage.alice.say("!hangman start");
    abroad.ask("!hangman status").await.board();
    assert_eq!(stage.discord.gateway_counts().identifies, 1);
    assert!(stage.discord.requests_to(Route::Register).is_empty(), "that is shard 0's job");
    stage.finish().await;
}

#[tokio::test]
async fn an_impossible_range_stops_the_start() {
    let stage = Stage::new().await;
    for range in ["0-8/8", "3", "all"] {
        failed(stage.launch().env("DISCORD_SHARDS", range).run().await, "such as 0-3/8");
    }
    assert!(stage.discord.requests().is_empty());
    stage.finish().await;
}

#[tokio::test]
async fn a_tenth_of_the_shards_has_a_tenth_of_the_global_rate() {
    let stage = Stage::new().await;
    let rooms: Vec<_> = (0..12).map(|_| stage.server.add_room()).collect();
    stage.launch().shards(0..=0, 10).boot().await;
    let start = Instant::now();
    for room in &rooms {
        stage.alice.in_room(room).say("!hangman help");
    }
    for room in &rooms {
        room.reply().await;
    }
    assert!(start.elapsed() > Duration::from_secs(2), "more than five replies a second");
    stage.finish().await;
}

conversation!(a_process_loads_and_expires_only_its_own_games, async |stage| {
    let abroad = in_next_server(stage);
    for (shard, player) in [(0, &stage.alice), (1, &abroad)] {
        let bot = stage.launch().shards(shard..=shard, 2).boot().await;
        set_word(stage, player, "melon").await;
        bot.kill();
    }
    let run_out = r#"UPDATE sessions SET state = REPLACE(state, '"seconds":1800', '"seconds":0')"#;
    execute(stage, run_out).await;
    let revision_abroad = async || -> i64 {
        let query = sqlx::query_scalar("SELECT revision FROM sessions WHERE id = $1");
        let query = query.bind(abroad.room.id.get().cast_signed());
        query.fetch_one(&mut stage.database().await).await.unwrap()
    };
    let revision = revision_abroad().await;

    let bot = stage.launch().shards(0..=0, 2).boot().await;
    stage.room.reply().await.assert_says("Nobody has guessed");
    assert!(abroad.room.catch_up().is_empty());
    bot.kill();
    assert_eq!(revision_abroad().await, revision);

    stage.launch().shards(1..=1, 2).boot().await;
    abroad.room.reply().await.assert_says("Nobody has guessed");
});

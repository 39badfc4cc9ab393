//! `/healthz`, `/metrics` and the log.

use std::time::Duration;

use serde_json::Value;

use super::{Monitor, eventually, execute, failed, set_word};
use crate::support::{Failure, Fault, Hangup, Route, Stage, TOKEN, conversation};

async fn boot_watched(stage: &Stage) -> Monitor {
    Monitor::of(&stage.launch().env("METRICS_ADDR", Monitor::ADDRESS).boot().await).await
}

#[tokio::test]
async fn health_follows_the_gateway() {
    let stage = Stage::new().await;
    let monitor = boot_watched(&stage).await;
    monitor.expect_health(200, "ok", "ok").await;
    stage.discord.configure(|discord| discord.refuse_connections = true);
    stage.discord.hang_up(Hangup::Code(4000));
    monitor.expect_health(503, "down", "ok").await;
    stage.discord.configure(|discord| discord.refuse_connections = false);
    monitor.expect_health(200, "ok", "ok").await;
    assert_eq!(monitor.get("/").await.0, 404);
    stage.finish().await;
}

conversation!(health_follows_the_database_even_while_nobody_plays, async |stage| {
    let monitor = boot_watched(stage).await;
    let rename = |from: &str, to: &str| {
        let tables = ["sessions", "constants", "settings"];
        tables.map(|table| format!("ALTER TABLE {table}{from} RENAME TO {table}{to};")).concat()
    };
    execute(stage, &rename("", "_away")).await;
    stage.admin.ask("!hangman config lives 8").await.assert_says("couldn't save");
    monitor.expect_health(503, "ok", "down").await;
    assert!(monitor.figure(r#"errors_total{kind="storage"}"#).await >= 1);
    execute(stage, &rename("_away", "")).await;
    monitor.expect_health(200, "ok", "ok").await;
});

conversation!(metrics_count_games_and_guesses_and_name_nobody, async |stage| {
    let (monitor, alice) = (boot_watched(stage).await, &stage.alice);
    assert_eq!(monitor.figure(r#"games_finished_total{result="won"}"#).await, 0);
    set_word(stage, alice, "melon").await;
    for line in ["!guess e", "!guess e", "!guess z", "!hangman status", "!guess melon"] {
        alice.ask(line).await;
    }
    set_word(stage, alice, "lemon").await;
    alice.slash("guess").with("guess", "z").await;
    stage.moderator.ask("!hangman stop").await;
    set_word(stage, alice, "mango").await;

    for (series, value) in [
        ("games_started_total", 3),
        (r#"games_finished_total{result="won"}"#, 1),
        (r#"games_finished_total{result="lost"}"#, 1),
        ("games_running", 1),
        ("guesses_total", 4),
        (r#"errors_total{kind="storage"}"#, 0),
    ] {
        assert_eq!(monitor.figure(series).await, value, "{series}");
    }
    eventually("ten timed replies", async || monitor.figure("reply_seconds_count").await == 10)
        .await;
    let page = monitor.get("/metrics").await.1;
    for private in [alice.id.to_string(), stage.room.id.to_string(), "mango".to_owned()] {
        assert!(!page.contains(&private), "{page}");
    }
});

#[tokio::test]
async fn metrics_show_rate_limits_errors_and_waiting_replies() {
    let stage = Stage::new().await;
    let monitor = boot_watched(&stage).await;
    for (failure, series) in [
        (Failure::Throttle(Duration::from_millis(50)), "rate_limited_total"),
        (Failure::Status(502, 0), r#"errors_total{kind="discord"}"#),
    ] {
        assert_eq!(monitor.figure(series).await, 0, "{series}");
        stage.discord.inject(Fault::new(Route::Post, failure));
        stage.alice.ask("!hangman help").await;
        assert_eq!(monitor.figure(series).await, 1, "{series}");
    }

    let waiting = async || monitor.figure(r#"queue_depth{queue="replies"}"#).await;
    eventually("an empty queue", async || waiting().await == 0).await;
    let posts = stage.discord.requests_to(Route::Post).len();
    stage.discord.inject(Fault::new(Route::Post, Failure::Hang).always());
    stage.alice.say("!hangman help");
    stage.discord.expect_requests(Route::Post, posts + 1).await;
    stage.bob.say("!hangman categories");
    eventually("a waiting reply", async || waiting().await > 0).await;
    assert_eq!(monitor.figure(r#"queue_depth{queue="commands"}"#).await, 0);
    stage.finish().await;
}

#[tokio::test]
async fn no_port_is_opened_unasked_and_a_taken_one_stops_the_start() {
    let stage = Stage::new().await;
    let taken = std::net::TcpListener::bind(Monitor::ADDRESS).unwrap();
    let address = taken.local_addr().unwrap().to_string();
    failed(stage.launch().env("METRICS_ADDR", address).run().await, "set METRICS_ADDR");
    assert_eq!(stage.discord.gateway_counts().connections, 0);
    assert!(!stage.boot().await.log().contains("/metrics"));
    stage.finish().await;
}

#[tokio::test]
async fn a_json_log_is_json_to_its_last_line_and_keeps_secrets() {
    let stage = Stage::new().await;
    stage.set_env("LOG_FORMAT", "JSON");
    let bot = stage.launch().env("RUST_LOG", "trace").boot().await;
    set_word(&stage, &stage.alice, "pomegranate").await;
    stage.discord.hang_up(Hangup::Code(4004));
    bot.exit().await;
    let tokenless = stage.launch().without_env("DISCORD_TOKEN").run().await;

    for log in [bot.log(), tokenless.log()] {
        let lines: Vec<Value> =
            log.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
        assert!(
            lines.iter().all(|line| line["timestamp"].is_string() && line["level"].is_string())
        );
        assert!(lines.iter().any(|line| line["level"] == "ERROR"), "{log}");
        assert!(!log.contains(TOKEN) && !log.contains("pomegranate"), "{log}");
    }
    stage.finish().await;
}

#[tokio::test]
async fn rust_log_quietens_the_log_but_not_the_reason_for_an_exit() {
    let stage = Stage::new().await;
    let bot = stage.launch().env("RUST_LOG", "error").boot().await;
    stage.alice.ask("!hangman start").await.board();
    assert_eq!(bot.log(), "");
    failed(stage.launch().env("RUST_LOG", "off").run().await, "already using the database");
    stage.finish().await;
}

conversation!(games_that_are_voided_in_silence_are_counted, async |stage| {
    let monitor = boot_watched(stage).await;
    let doomed = stage.server.add_room();
    stage.play_banana(&doomed).await;
    stage.play_banana(&stage.room).await;
    doomed.delete();
    stage.server.remove_bot();
    let voided = async || monitor.figure(r#"games_finished_total{result="void"}"#).await == 2;
    eventually("two void games", voided).await;
});

#[tokio::test]
async fn the_health_command_asks_the_running_bot_whatever_quotes_docker_leaves_on() {
    let stage = Stage::new().await;
    let bot = stage.launch().env("METRICS_ADDR", Monitor::ADDRESS).boot().await;
    let address = format!("\"{}\" # health", Monitor::of(&bot).await.0);
    let is_healthy = async || {
        stage
            .launch()
            .args(["health"])
            .env("METRICS_ADDR", &address)
            .run()
            .await
            .exit()
            .await
            .success()
    };
    eventually("the bot to be healthy", is_healthy).await;
    assert!(bot.terminate().await.success() && !is_healthy().await);
    stage.finish().await;
}

//! The way to PostgreSQL: restarts, stalls and TLS.

use std::fs;
use std::process::Command;

use sqlx::{Connection, PgConnection};

use super::cluster::{boot_two, expect_overlap};
use super::postgres::Postgres;
use super::{Monitor, eventually, failed, in_next_server, set_word, shown_word, succeeded};
use crate::support::{Speaker, Stage};

async fn stage_on(server: &Postgres) -> Stage {
    let stage = Stage::new().await;
    stage.set_env("DATABASE_URL", server.url());
    stage
}

/// Guesses each letter until the bot has it, as a patient player would.
async fn guess_all(player: &Speaker, letters: &str) {
    for letter in letters.chars() {
        let is_taken =
            async || !player.ask(&format!("!guess {letter}")).await.says("couldn't save");
        eventually("a guess to be taken", is_taken).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL's programs in TEST_POSTGRES_BIN"]
async fn no_shown_guess_is_lost_when_the_database_restarts_under_play() {
    let server = Postgres::create().await;
    let stage = stage_on(&server).await;
    stage.set_env("METRICS_ADDR", Monitor::ADDRESS);
    let (home, abroad) = (&stage.alice, &in_next_server(&stage));
    let (first, second) = boot_two(&stage).await;
    let monitor = Monitor::of(&first).await;
    for player in [home, abroad] {
        set_word(&stage, player, "uncopyrightable").await;
        guess_all(player, "un").await;
    }

    server.stop("fast").await;
    home.ask("!guess e").await.assert_says("couldn't save");
    monitor.expect_health(503, "ok", "down").await;
    server.start().await;
    for bot in [&first, &second] {
        bot.expect_log("the shards are locked again").await;
    }
    monitor.expect_health(200, "ok", "ok").await;

    let crash = async {
        server.stop("immediate").await;
        server.start().await;
    };
    tokio::join!(guess_all(home, "copyrightab"), guess_all(abroad, "copyrightab"), crash);
    for bot in [&first, &second] {
        eventually("the locks", async || bot.log().matches("locked again").count() == 2).await;
    }
    tokio::join!(expect_overlap(&stage, "0/2"), expect_overlap(&stage, "1/2"));

    stage.kill_all();
    boot_two(&stage).await;
    for player in [home, abroad] {
        assert_eq!(shown_word(player).await.replace(' ', ""), "uncopyrightab__");
    }
    stage.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's programs in TEST_POSTGRES_BIN"]
async fn after_a_stall_the_bot_does_not_take_its_own_locks_for_anothers() {
    let server = Postgres::create().await;
    let stage = stage_on(&server).await;
    let bot = stage.boot().await;
    let mut database = PgConnection::connect(&server.url()).await.unwrap();
    let holder = sqlx::query_scalar("SELECT pid FROM pg_locks WHERE locktype = 'advisory'");
    let holder: i32 = holder.fetch_one(&mut database).await.unwrap();
    let signal = |name| Command::new("kill").args(["-s", name, &holder.to_string()]).status();

    assert!(signal("STOP").unwrap().success());
    bot.expect_log("lost the database").await;
    // This takes as long as the bot would need to give up.
    expect_overlap(&stage, "auto").await;
    stage.alice.ask("!hangman start").await.board();
    assert!(signal("CONT").unwrap().success());
    bot.expect_log("the shards are locked again").await;
    stage.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL's programs in TEST_POSTGRES_BIN"]
async fn verify_full_takes_only_a_trusted_certificate_for_the_right_name() {
    let server = Postgres::create().await;
    let stage = stage_on(&server).await;
    let by_the_system = server.url_with("localhost", "sslmode=verify-full");
    for (url, phrase) in [
        (by_the_system.clone(), "UnknownIssuer"),
        (server.url().replace("@localhost", "@127.0.0.1"), "not valid for name"),
        (server.url_with("localhost", "sslmode=disable"), "no encryption"),
    ] {
        failed(stage.launch().env("DATABASE_URL", url).run().await, phrase);
    }

    stage.boot().await;
    set_word(&stage, &stage.alice, "pomegranate").await;
    let export = stage.launch().env("DATABASE_URL", by_the_system).args(["export", "out.json"]);
    succeeded(export.env("SSL_CERT_FILE", server.authority()).run().await);
    assert!(fs::read_to_string(stage.folder().join("out.json")).unwrap().contains("pomegranate"));
    stage.finish().await;
}

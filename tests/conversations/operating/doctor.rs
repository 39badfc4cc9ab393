//! `hangman doctor`.

use std::fs;

use serenity::all::Permissions;

use super::{Monitor, failed, set_word, shown_word, succeeded};
use crate::support::{BOT, Failure, Fault, Launch, Route, Stage, TOKEN, conversation};

fn doctor(stage: &Stage) -> Launch<'_> {
    stage.launch().args(["doctor"])
}

conversation!(a_sound_set_up_gets_its_invite_link_and_is_left_alone, async |stage| {
    let report = succeeded(doctor(stage).run().await).log();
    assert!(report.contains(&format!("https://discord.com/oauth2/authorize?client_id={BOT}&")));
    assert!(report.contains("will be set up") && report.contains("intent is on"), "{report}");
    assert!(!report.contains("PROBLEM") && !report.contains(TOKEN));
    assert_eq!(stage.discord.gateway_counts().connections, 0);
    assert_eq!(fs::read_dir(stage.folder()).unwrap().count(), 0);
    assert_eq!(succeeded(doctor(stage).run().await).log(), report);
});

conversation!(the_doctor_may_call_while_the_bot_runs, async |stage| {
    let bot = stage.launch().env("METRICS_ADDR", Monitor::ADDRESS).boot().await;
    set_word(stage, &stage.alice, "melon").await;
    stage.discord.commands().await;
    let visit = doctor(stage).env("METRICS_ADDR", Monitor::of(&bot).await.0).run().await;
    assert!(succeeded(visit).stdout().contains("is sound"));
    assert_eq!(stage.discord.gateway_counts().connections, 1);
    assert_eq!(shown_word(&stage.alice).await, "_ _ _ _ _");
});

#[tokio::test]
async fn every_problem_is_reported_at_once_with_its_fix() {
    let stage = Stage::new().await;
    stage
        .discord
        .configure(|discord| (discord.message_content, discord.identifies_left) = (false, 1));
    let (database, junk) = (stage.sqlite_path().unwrap(), "not a database, ".repeat(100));
    fs::write(&database, &junk).unwrap();
    let settings = "DISCORD_SHARDS=8/8\nMETRICS_ADDR=9090\nLOG_FORMAT=xml\nDISCORD_GLOBAL_RATE=0\n";
    fs::write(stage.folder().join(".env"), settings).unwrap();

    let report = failed(doctor(&stage).run().await, "problems found: 7").stdout();
    for fix in [
        "such as 0-3/8",
        "such as 127.0.0.1:9090",
        "text or json",
        "such as 50",
        "move it aside",
        "turn on Message Content Intent",
        "stop whatever keeps restarting the bot",
    ] {
        assert!(
            report.lines().any(|line| line.starts_with("PROBLEM") && line.contains(fix)),
            "{report}"
        );
    }
    assert!(report.contains("Invite the bot"));
    assert_eq!(fs::read_to_string(database).unwrap(), junk);
    stage.finish().await;
}

#[tokio::test]
async fn a_missing_or_rejected_token_is_explained_and_not_shown() {
    let stage = Stage::new().await;
    let portal = "https://discord.com/developers/applications";
    let missing = failed(doctor(&stage).without_env("DISCORD_TOKEN").run().await, portal);
    assert!(missing.stdout().contains("will be set up"));

    stage.discord.configure(|discord| discord.token = "another".to_owned());
    let rejected = failed(doctor(&stage).run().await, portal).log();
    assert!(!rejected.contains(TOKEN) && !rejected.contains("Invite"), "{rejected}");
    stage.finish().await;
}

#[tokio::test]
async fn a_database_out_of_reach_is_named_without_its_password() {
    let stage = Stage::new().await;
    let no_server = format!("postgres://me:hunter2@localhost/db?host={}", stage.folder().display());
    for url in [no_server.as_str(), "postgres://me:hunter2/@localhost/db", "absent/hangman.db"] {
        let visit = failed(doctor(&stage).env("DATABASE_URL", url).run().await, "DATABASE_URL");
        assert!(!visit.log().contains("hunter2"), "{}", visit.log());
        assert!(visit.stdout().contains("accepts the token"));
    }
    stage.finish().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
async fn a_user_who_may_not_create_tables_is_told_before_the_first_start() {
    let stage = Stage::on_postgres().await;
    super::execute(&stage, "REVOKE CREATE ON SCHEMA public FROM PUBLIC").await;
    for option in ["role=pg_monitor", "default_transaction_read_only=on"] {
        let mut url = url::Url::parse(&stage.database_url()).unwrap();
        url.query_pairs_mut().append_pair("options", &format!("-c {option}"));
        failed(doctor(&stage).env("DATABASE_URL", url.as_str()).run().await, "its owner");
    }
    stage.finish().await;
}

#[tokio::test]
async fn application_settings_that_break_the_bot_are_problems() {
    let stage = Stage::new().await;
    let broken = serde_json::json!({
        "bot_require_code_grant": true, "interactions_endpoint_url": "https://example.invalid",
    });
    stage.discord.configure(|discord| discord.application = broken);
    let report = failed(doctor(&stage).run().await, "problems found: 2").stdout();
    assert!(report.contains("Code Grant") && report.contains("Endpoint URL"), "{report}");
    stage.finish().await;
}

fn rehearsal(stage: &Stage) -> Launch<'_> {
    stage.launch().args(["doctor", "--channel", &stage.room.id.to_string()])
}

#[tokio::test]
async fn with_a_channel_it_tries_each_kind_of_message_and_leaves_none() {
    let stage = Stage::new().await;
    succeeded(doctor(&stage).run().await);
    assert!(stage.discord.requests_to(Route::Post).is_empty());
    let report = succeeded(rehearsal(&stage).run().await).stdout();
    assert_eq!(report.matches("posted, edited and deleted").count(), 5, "{report}");
    assert_eq!(stage.discord.requests_to(Route::Edit).len(), 5);
    assert!(
        stage.room.visible().is_empty()
            && stage.discord.requests_to(Route::Post)[4].files.len() == 1
    );
    stage.room.catch_up();
    stage.finish().await;
}

#[tokio::test]
async fn what_discord_refuses_is_named_with_its_field_or_permission() {
    let stage = Stage::new().await;
    stage.discord.inject(Fault::new(Route::Edit, Failure::Invalid("label")));
    let report = failed(rehearsal(&stage).run().await, "problems found: 1").stdout();
    assert!(
        report.contains("cannot edit a keyboard") && report.contains("label: BASE_TYPE"),
        "{report}"
    );
    assert!(stage.room.visible().is_empty());
    stage.room.catch_up();

    stage.room.deny_bot(Permissions::SEND_MESSAGES);
    failed(rehearsal(&stage).run().await, "give the bot Send Messages there");
    failed(stage.launch().args(["doctor", "--channel", "7"]).run().await, "no such channel");
    stage.finish().await;
}

#[tokio::test]
async fn help_links_the_privacy_policy_and_the_doctor_notes_a_missing_one() {
    let stage = Stage::new().await;
    assert!(succeeded(doctor(&stage).run().await).stdout().contains("has no privacy policy"));
    stage.boot().await;
    stage.alice.ask("!hangman help").await.assert_says("`!hangman forget` erases them");
    let policy = "https://example.invalid/privacy";
    stage.discord.configure(|discord| {
        discord.application = serde_json::json!({"privacy_policy_url": policy})
    });
    assert!(succeeded(doctor(&stage).run().await).stdout().contains(policy));
    stage.restart().await;
    stage.alice.slash("hangman help").await.assert_says(&format!("[Privacy policy](<{policy}>)"));
    stage.finish().await;
}

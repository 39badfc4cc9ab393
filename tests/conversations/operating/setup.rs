//! `hangman setup`, the one thing that edits the application.

use serde_json::{Value, json};

use crate::support::{Bot, Failure, Fault, Route, Stage};

async fn set_up(stage: &Stage) -> Bot {
    stage.launch().args(["setup"]).run().await
}

fn edits(stage: &Stage) -> Vec<Value> {
    stage.discord.requests_to(Route::EditApplication).iter().map(|request| request.json()).collect()
}

#[tokio::test]
async fn it_adds_what_is_missing_once_and_keeps_the_rest() {
    let stage = Stage::new().await;
    let own = json!({"scopes": ["bot", "identify"], "permissions": "2"});
    let application = json!({"flags": 1 << 15, "description": "Ours", "integration_types_config": {"0": {"oauth2_install_params": own}}});
    stage
        .discord
        .configure(|discord| (discord.message_content, discord.application) = (false, application));
    stage.boot().await;
    stage.launch().args(["doctor"]).run().await;
    assert!(edits(&stage).is_empty());

    let run = set_up(&stage).await;
    for phrase in ["Done: turn on the Message Content", "scope=bot", "integration_type=1"] {
        assert!(run.stdout().contains(phrase), "{}", run.log());
    }
    let [intent, installs] = &edits(&stage)[..] else { panic!("{:?}", edits(&stage)) };
    assert_eq!(*intent, json!({"flags": 1 << 15 | 1 << 19}));
    let kept = &installs["integration_types_config"]["0"]["oauth2_install_params"];
    assert_eq!(
        *kept,
        json!({"scopes": ["bot", "identify", "applications.commands"], "permissions": "274878016514"})
    );

    assert!(set_up(&stage).await.stdout().contains("nothing was changed"));
    assert_eq!(edits(&stage).len(), 2);
    stage.finish().await;
}

#[tokio::test]
async fn what_discord_refuses_is_explained_and_the_rest_is_still_done() {
    let stage = Stage::new().await;
    stage.discord.configure(|discord| discord.message_content = false);
    stage.discord.inject(Fault::new(Route::EditApplication, Failure::Status(400, 50_035)));
    let run = set_up(&stage).await;
    assert!(!run.status().unwrap().success());
    for phrase in [
        "under Bot, turn on Message Content",
        "Done: fill in the description",
        "integration_type=1",
    ] {
        assert!(run.stdout().contains(phrase), "{}", run.log());
    }
    let tokenless = stage.launch().args(["setup"]).without_env("DISCORD_TOKEN").run().await;
    assert!(tokenless.stderr().contains("DISCORD_TOKEN is not set"));
    stage.finish().await;
}

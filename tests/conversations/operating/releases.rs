//! What each release stored must open in every later one. See `tests/releases/README.md`.

use std::fs;
use std::path::{Path, PathBuf};

use super::scene::Scene;

use super::{execute, succeeded};
use crate::support::{Stage, conversation};

const FILES: [&str; 4] = ["hangman.db", "export.json", "channels.txt", "controls.json"];

pub fn release(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(version)
}

/// Each channel's id when the release was recorded, and its id on this stage.
fn channels(release: &Path, scene: &Scene) -> Vec<(String, String)> {
    let then = fs::read_to_string(release.join("channels.txt")).unwrap();
    let now = scene.rooms().map(|room| room.id.to_string());
    then.lines().map(str::to_owned).zip(now).collect()
}

/// Gives the stage a copy of a release's database.
pub async fn copy_database(stage: &Stage, release: &Path) -> Scene {
    let scene = Scene::on(stage);
    let database = fs::read(release.join("hangman.db")).unwrap();
    fs::write(stage.sqlite_path().unwrap(), database).unwrap();
    for (then, now) in channels(release, &scene) {
        let renumber = format!(
            "UPDATE game_tables SET state = REPLACE(state, '{then}', '{now}');
             UPDATE game_tables SET id = {now} WHERE id = {then};
             UPDATE decks SET id = {now} WHERE id = {then};
             UPDATE settings SET channel_id = {now} WHERE channel_id = {then}"
        );
        execute(stage, &renumber).await;
        if *release != self::release("0.1.0") {
            execute(
                stage,
                &format!("UPDATE last_runs SET channel_id = {now} WHERE channel_id = {then}"),
            )
            .await;
        }
    }
    scene
}

/// Loads a release's export into the stage's database.
pub async fn import_export(stage: &Stage, release: &Path) -> Scene {
    let scene = Scene::on(stage);
    let mut export = fs::read_to_string(release.join("export.json")).unwrap();
    for (then, now) in channels(release, &scene) {
        export = export.replace(&then, &now);
    }
    fs::write(stage.folder().join("export.json"), export).unwrap();
    succeeded(stage.launch().args(["import", "export.json"]).run().await);
    scene
}

async fn resume(stage: &Stage, scene: Scene, release: &Path) {
    stage.boot().await;
    scene.resume(stage).await;
    if *release != self::release("0.1.0") {
        let controls = serde_json::from_slice(&fs::read(release.join("controls.json")).unwrap());
        scene.additions.resume(stage, &controls.unwrap()).await;
    }
}

async fn resume_from_database(release: &Path) {
    let stage = Stage::new().await;
    resume(&stage, copy_database(&stage, release).await, release).await;
    stage.finish().await;
}

#[tokio::test]
async fn play_goes_on_from_the_database_of_0_1_0() {
    resume_from_database(&release("0.1.0")).await;
}

conversation!(play_goes_on_from_the_export_of_0_1_0, async |stage| {
    resume(stage, import_export(stage, &release("0.1.0")).await, &release("0.1.0")).await;
});

#[tokio::test]
async fn a_server_that_played_before_there_were_welcomes_gets_none() {
    let stage = Stage::new().await;
    copy_database(&stage, &release("0.1.0")).await;
    stage.server.invite_bot(Some(&stage.room));
    stage.boot().await;
    assert!(stage.owner.ask("?guess n").await.has_board());
    assert!(!stage.room.transcript().iter().any(|message| message.says("Thanks")));
    stage.finish().await;
}

#[tokio::test]
async fn play_goes_on_from_the_database_of_0_2_0() {
    resume_from_database(&release("0.2.0")).await;
}

conversation!(play_goes_on_from_the_export_of_0_2_0, async |stage| {
    resume(stage, import_export(stage, &release("0.2.0")).await, &release("0.2.0")).await;
});

/// With `RECORD_RELEASE` set, it also keeps the files.
#[cfg(unix)]
#[tokio::test]
async fn this_version_can_be_recorded() {
    let stage = Stage::new().await;
    let scene = Scene::on(&stage);
    let bot = stage.boot().await;
    scene.play(&stage).await;
    let controls = serde_json::to_string_pretty(&scene.additions.play(&stage).await).unwrap();
    fs::write(stage.folder().join("controls.json"), controls + "\n").unwrap();
    assert!(bot.terminate().await.success());
    succeeded(stage.launch().args(["export", "export.json"]).run().await);
    let channels: String = scene.rooms().iter().map(|room| format!("{}\n", room.id)).collect();
    fs::write(stage.folder().join("channels.txt"), channels).unwrap();

    resume_from_database(stage.folder()).await;

    if std::env::var_os("RECORD_RELEASE").is_some() {
        let folder = release(env!("CARGO_PKG_VERSION"));
        fs::create_dir(&folder).expect("a version that has not been recorded");
        for name in FILES {
            fs::write(folder.join(name), fs::read(stage.folder().join(name)).unwrap()).unwrap();
        }
    }
    stage.finish().await;
}

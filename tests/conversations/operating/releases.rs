//! What each release stored must open in every later one. See `tests/releases/README.md`.

use std::fs;
use std::path::{Path, PathBuf};

use super::scene::Scene;
use super::scene_0_2::Controls;
use super::scene_0_3;

use super::{execute, failed, succeeded};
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
        let is_today = !["0.1.0", "0.2.0"].iter().any(|old| release.ends_with(old));
        let in_todays_names =
            renumber.replace("game_tables", "sessions").replace("decks", "played_words");
        execute(stage, if is_today { &in_todays_names } else { &renumber }).await;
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
        let controls: Controls = controls.unwrap();
        if *release != self::release("0.2.0") {
            scene_0_3::resume(stage, &scene.additions.evil, &controls).await;
        }
        scene.additions.resume(stage, &controls).await;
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

#[tokio::test]
async fn play_goes_on_from_the_database_of_0_3_0() {
    resume_from_database(&release("0.3.0")).await;
}

conversation!(play_goes_on_from_the_export_of_0_3_0, async |stage| {
    resume(stage, import_export(stage, &release("0.3.0")).await, &release("0.3.0")).await;
});

#[tokio::test]
async fn a_day_that_was_begun_in_0_2_0_keeps_its_word_and_counts_for_the_servers_streak() {
    let stage = Stage::new().await;
    copy_database(&stage, &release("0.2.0")).await;
    stage.boot().await;
    let export = stage.launch().args(["export", "new.json"]).run().await;
    assert!(export.exit().await.success());
    let read =
        |path| serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap()).unwrap();
    let (old, new) =
        (read(release("0.2.0").join("export.json")), read(stage.folder().join("new.json")));
    let first =
        |table: &str| new["rows"].as_array().unwrap().iter().find(|row| row["table"] == table);
    let phrase = first("daily_words").unwrap()["values"]["phrase"].as_str().unwrap();
    assert!(old.to_string().contains(phrase) && first("solved_days").is_some());
    stage.finish().await;
}

#[tokio::test]
async fn a_group_that_0_1_0_stored_as_a_direct_message_plays_on() {
    let stage = Stage::new().await;
    copy_database(&stage, &release("0.1.0")).await;
    let (group, room, server) = (stage.add_group(), stage.room.id, stage.server.id);
    let as_group = format!(
        "UPDATE game_tables SET id = {0}, server_id = 0,
         state = REPLACE(REPLACE(state, '{room}', '{0}'), '{server}', '0') WHERE id = {room}",
        group.id
    );
    execute(&stage, &as_group).await;
    stage.boot().await;
    // Its time ran out long ago, which a place without the bot is told at its next command.
    stage.alice.in_room(&group).slash("hangman status").send().await;
    group.reply_where(|reply| reply.says("**banana**")).await;
    group.catch_up();
    stage.finish().await;
}

#[tokio::test]
async fn timers_and_owed_messages_of_0_2_0_go_on() {
    let stage = Stage::new().await;
    let scene = copy_database(&stage, &release("0.2.0")).await;
    let (club, night) = (&scene.additions.club, &scene.night);
    let edits = format!(
        "UPDATE game_tables SET state = json_set(state, '$.match.clock', json('{{\"secs\":60,\"nanos\":0}}'),
             '$.scheduled', json('[\"next_word\",1]')) WHERE id = {};
         UPDATE game_tables SET state = json_set(state, '$.podium', json_object('of', state -> '$.match', 'due', 1),
             '$.match', NULL) WHERE id = {};
         UPDATE game_tables SET state = json_set(state, '$.duel.is_over', json('true'))
             WHERE state -> '$.duel' IS NOT NULL",
        club.id, night.id
    );
    execute(&stage, &edits).await;
    stage.boot().await;
    club.reply().await.assert_says("Word 2 of 2").assert_says("<t:");
    night.reply().await.assert_says("The match is over").assert_says("7 points");
    scene.additions.arena.reply_where(|reply| reply.says("**Kirby**")).await;
    scene.additions.arena.catch_up();
    stage.kill_all();
}

/// Gives a PostgreSQL stage the tables and rows that 0.2.0 would have there.
async fn load_as_0_2_0(stage: &Stage, scene: &Scene) {
    let (release, mut database) = (release("0.2.0"), stage.database().await);
    sqlx::migrate!().run_direct(Some(2), &mut database, false).await.unwrap();
    let mut export = fs::read_to_string(release.join("export.json")).unwrap();
    for (then, now) in channels(&release, scene) {
        export = export.replace(&then, &now);
    }
    let export: serde_json::Value = serde_json::from_str(&export).unwrap();
    for row in export["rows"].as_array().unwrap() {
        let table = row["table"].as_str().unwrap();
        let insert = format!(
            "INSERT INTO {table} SELECT * FROM json_populate_record(NULL::{table}, CAST($1 AS json))"
        );
        let insert = sqlx::query(sqlx::AssertSqlSafe(insert)).bind(row["values"].to_string());
        insert.execute(&mut database).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
async fn postgresql_is_migrated_only_once_every_older_process_has_stopped() {
    let stage = Stage::on_postgres().await;
    let scene = Scene::on(&stage);
    load_as_0_2_0(&stage, &scene).await;
    // The lock that a process of 0.2.0 holds for the second of two shards.
    let mut older = stage.database().await;
    sqlx::raw_sql("SELECT pg_advisory_lock(1212612610, 1)").execute(&mut older).await.unwrap();
    failed(stage.launch().shards(0..=0, 2).run().await, "stop every process of the older one");
    execute(&stage, "SELECT 1 FROM game_tables").await;

    drop(older);
    resume(&stage, scene, &release("0.2.0")).await;
    stage.finish().await;
}

/// With `RECORD_RELEASE` set, it also keeps the files.
#[cfg(unix)]
#[tokio::test]
async fn this_version_can_be_recorded() {
    let stage = Stage::new().await;
    let scene = Scene::on(&stage);
    let bot = stage.boot().await;
    scene.play(&stage).await;
    let mut controls = scene.additions.play(&stage).await;
    controls.extend(scene_0_3::play(&stage, &scene.additions.evil).await);
    let controls = serde_json::to_string_pretty(&controls).unwrap();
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

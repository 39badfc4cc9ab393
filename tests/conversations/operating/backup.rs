//! `hangman export` and `hangman import`.

use std::fs;

use serde_json::{Value, json};

use super::scene::Scene;
use super::{failed, set_word, shown_word, succeeded};
use crate::support::{Bot, Limit, Stage, conversation};

const OTHER: &str = "other.db";

async fn export(stage: &Stage, database: &str, file: &str) -> Bot {
    let launch = stage.launch().without_env("DISCORD_TOKEN").env("DATABASE_URL", database);
    launch.args(["export", file]).run().await
}

async fn import(stage: &Stage, database: &str, file: &str) -> Bot {
    let launch = stage.launch().without_env("DISCORD_TOKEN").env("DATABASE_URL", database);
    launch.args(["import", file]).run().await
}

/// The rows of a new export, in an order of their own.
async fn rows(stage: &Stage, database: &str) -> Vec<Value> {
    succeeded(export(stage, database, "rows.json").await);
    let text = fs::read(stage.folder().join("rows.json")).unwrap();
    let document: Value = serde_json::from_slice(&text).unwrap();
    assert_eq!((&document["format"], &document["version"]), (&json!("hangman-export"), &json!(3)));
    let mut rows = document["rows"].as_array().unwrap().clone();
    rows.sort_by_key(Value::to_string);
    rows
}

fn document(rows: &[Value]) -> String {
    format!(r#"{{"format":"hangman-export","version":1,"rows":{}}}"#, json!(rows))
}

fn block(word: impl Into<Value>) -> Value {
    json!({"table": "blocked_words", "values": {"server_id": "42", "word": word.into()}})
}

conversation!(a_running_bot_moves_from_sqlite_to_another_database, async |stage| {
    let (scene, new) = (Scene::on(stage), stage.database_url());
    let old = stage.launch().env("DATABASE_URL", OTHER).boot().await;
    scene.play(stage).await;
    succeeded(export(stage, OTHER, "move.json").await);
    old.kill();

    let moved = succeeded(import(stage, &new, "move.json").await);
    assert!(moved.stderr().starts_with("Imported"), "{}", moved.log());
    stage.boot().await;
    scene.resume(stage).await;
});

conversation!(nothing_changes_on_the_way_out_and_in, async |stage| {
    stage.boot().await;
    Scene::on(stage).play(stage).await;
    stage.kill_all();
    let before = rows(stage, &stage.database_url()).await;
    succeeded(import(stage, OTHER, "rows.json").await);
    assert_eq!(rows(stage, OTHER).await, before);
    for table in
        ["sessions", "played_words", "settings", "word_lists", "records", "scores", "constants"]
    {
        assert!(before.iter().any(|row| row["table"] == table), "no row of {table}");
    }
});

conversation!(an_export_during_play_is_of_one_moment, async |stage| {
    stage.discord.configure(|discord| discord.global_limit = Limit::ROOMY);
    stage.launch().env("DISCORD_GLOBAL_RATE", "1000").boot().await;
    let win = async || {
        set_word(stage, &stage.alice, "melon").await;
        stage.alice.ask("!guess melon").await.assert_says("won");
    };
    win().await;
    let alice = stage.alice.id.get().to_string();
    let exports = async {
        for _ in 0..3 {
            let rows = rows(stage, &stage.database_url()).await;
            let alices = |table: &str, column: &str| {
                let is_hers = |row: &&Value| row["values"]["player_id"] == alice;
                let rows = rows.iter().filter(|row| row["table"] == table).filter(is_hers);
                rows.filter_map(|row| row["values"][column].as_u64()).max().unwrap()
            };
            assert_eq!(alices("records", "points"), alices("scores", "points"));
        }
    };
    tokio::select! {
        () = exports => {}
        _ = async { loop { win().await } } => {}
    }
});

conversation!(a_faulty_file_imports_nothing, async |stage| {
    let (url, good) = (stage.database_url(), document(&[block("one"), block("two")]));
    let after_one = |row| document(&[block("one"), row]);
    let partial = json!({"table": "blocked_words", "values": {"server_id": "1"}});
    let extra = json!({"table": "blocked_words", "values": {"server_id": 1, "word": "a", "x": 1}});
    for (text, phrase) in [
        (good[..good.len() - 2].to_owned(), "not a whole export"),
        (good.clone() + &good, "not a whole export"),
        (String::new(), "not a whole export"),
        (good.replace("hangman-export", "other"), "did not write it"),
        (good.replace(r#""version":1"#, r#""version":4"#), "newer version"),
        (after_one(block("one")), "row 2"),
        (after_one(block(7)), "word is malformed"),
        (after_one(partial), "row 2"),
        (after_one(extra), "column"),
        (after_one(json!({"table": "_sqlx_migrations", "values": {}})), "table is unknown"),
    ] {
        fs::write(stage.folder().join("in.json"), text).unwrap();
        failed(failed(import(stage, &url, "in.json").await, phrase), "nothing was imported");
    }
    failed(import(stage, &url, "absent.json").await, "cannot read absent.json");
    assert!(rows(stage, &url).await.is_empty());

    fs::write(stage.folder().join("in.json"), format!("\u{FEFF}{good}")).unwrap();
    succeeded(import(stage, &url, "in.json").await);
    assert_eq!(rows(stage, &url).await, [block("one"), block("two")]);
});

conversation!(an_import_needs_a_stopped_bot_and_a_database_without_play, async |stage| {
    let url = stage.database_url();
    fs::write(stage.folder().join("in.json"), document(&[block("one")])).unwrap();
    let bot = stage.boot().await;
    failed(import(stage, &url, "in.json").await, "stop it first");
    bot.kill();
    succeeded(import(stage, &url, "in.json").await);

    stage.boot().await;
    set_word(stage, &stage.alice, "melon").await;
    stage.kill_all();
    failed(import(stage, &url, "in.json").await, "not empty");
    stage.boot().await;
    assert_eq!(shown_word(&stage.alice).await, "_ _ _ _ _");
});

conversation!(thousands_of_rows_go_in_and_out_quietly_when_nobody_watches, async |stage| {
    let many: Vec<_> = (1000..3500).map(|n| block(format!("w{n}"))).collect();
    fs::write(stage.folder().join("in.json"), document(&many)).unwrap();
    let log = succeeded(import(stage, &stage.database_url(), "in.json").await).log();
    assert!(log.starts_with("Imported 2500 rows") && log.lines().count() == 1, "{log}");
    assert_eq!(rows(stage, &stage.database_url()).await, many);
});

conversation!(exporting_from_the_wrong_place_keeps_the_last_backup, async |stage| {
    let (path, earlier) = (stage.folder().join("out.json"), document(&[block("one")]));
    fs::write(&path, &earlier).unwrap();
    failed(export(stage, &stage.database_url(), "out.json").await, "nothing to export");
    assert_eq!(fs::read_to_string(path).unwrap(), earlier);
    assert_eq!(fs::read_dir(stage.folder()).unwrap().count(), 1);
});

#[tokio::test]
async fn an_export_is_private_and_overwrites_only_an_export() {
    let stage = Stage::new().await;
    stage.boot().await.kill();
    fs::write(stage.folder().join("notes.txt"), "mine").unwrap();
    for name in ["hangman.db", "notes.txt", "."] {
        failed(export(&stage, "hangman.db", name).await, "choose another name");
    }
    failed(export(&stage, "hangman.db", "absent/out.json").await, "cannot export");
    for _ in 0..2 {
        succeeded(export(&stage, "hangman.db", "out.json").await);
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(stage.folder().join("out.json")).unwrap().mode() & 0o777, 0o600);
    }
    stage.finish().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_that_root_restores_belongs_to_the_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let stage = Stage::new().await;
    // Only root can give the folder away. For anybody else, the owner is themselves.
    let _ = chown(stage.folder(), Some(61_234), Some(61_234));
    let backup = super::releases::release("0.2.0").join("export.json");
    succeeded(stage.launch().args(["import", backup.to_str().unwrap()]).run().await);
    let owner = |name| stage.folder().join(name).metadata().unwrap().uid();
    assert_eq!([owner("hangman.db"), owner("hangman.db.lock")], [owner("."); 2]);
    stage.finish().await;
}

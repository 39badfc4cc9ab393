//! Rows that have been damaged, and copies of the database file.

use std::fs;

use super::{eventually, execute, failed, shown_word, succeeded};
use crate::support::{File, Room, Stage, conversation};

/// Puts a bad byte in place of `part` of a column. PostgreSQL can hold only a misplaced quote.
async fn damage(stage: &Stage, table: &str, column: &str, part: &str) {
    let bad = if stage.is_postgres() { "'\"'" } else { "CAST(x'ff' AS TEXT)" };
    execute(stage, &format!("UPDATE {table} SET {column} = REPLACE({column}, '{part}', {bad})"))
        .await;
}

async fn win_one_and_start(stage: &Stage, room: &Room, line: &str) {
    let (moderator, alice) = (stage.moderator.in_room(room), stage.alice.in_room(room));
    moderator.ask("!hangman start ||fig||").await;
    alice.ask("!guess fig").await;
    moderator.ask(line).await;
    alice.ask("!guess e").await;
}

async fn doctors_report(stage: &Stage) -> String {
    failed(stage.launch().args(["doctor"]).run().await, "damaged").stdout()
}

conversation!(a_damaged_game_costs_that_game_alone, async |stage| {
    let other = stage.alice.in_room(&stage.server.add_room());
    stage.boot().await;
    win_one_and_start(stage, &stage.room, "!hangman start ||melon||").await;
    win_one_and_start(stage, &other.room, "!hangman start ||cherry||").await;
    stage.kill_all();
    damage(stage, "sessions", "state", "elo").await;

    let report = doctors_report(stage).await;
    assert!(report.contains(&format!("id={}", stage.room.id)) && !report.contains("is sound"));
    assert!(!report.contains(&format!("id={}", other.room.id)), "{report}");
    succeeded(stage.launch().args(["export", "backup.json"]).run().await);

    stage.boot().await;
    assert_eq!(shown_word(&other).await, "_ _ e _ _ _");
    let stats = stage.alice.ask("!hangman stats").await;
    assert_eq!(stats.assert_says("Streak: 1").totals().won, 1);
    stage.alice.ask("!hangman start").await.assert_says("New game");
    assert!(doctors_report(stage).await.contains("the original is in the table `damaged`"));

    // The bytes are kept, through a backup too, until somebody whom they name is forgotten.
    let copy = || stage.launch().env("DATABASE_URL", "copy.db");
    succeeded(copy().args(["import", "backup.json"]).run().await);
    succeeded(copy().args(["export", "again.json"]).run().await);
    let again = fs::read_to_string(stage.folder().join("again.json")).unwrap();
    assert!(again.contains(if stage.is_postgres() { r#"m\"n"# } else { "m%FFn" }), "{again}");
    stage.alice.ask("!hangman forget confirm").await;
    succeeded(stage.launch().args(["doctor"]).run().await);
});

conversation!(a_game_goes_on_if_the_damage_is_elsewhere_in_its_row, async |stage| {
    stage.boot().await;
    win_one_and_start(stage, &stage.room, "!hangman start ||melon||").await;
    stage.kill_all();
    damage(stage, "sessions", "state", "parent").await;
    damage(stage, "sessions", "state", "seconds").await;
    stage.boot().await;
    assert_eq!(stage.bob.ask("!guess melon").await.totals(), (2, 2, 0));
});

conversation!(a_damaged_list_loses_one_entry_and_a_damaged_setting_only_itself, async |stage| {
    stage.boot().await;
    stage.admin.upload("!hangman words import zoo", File::new("z.txt", "yak\nzebra\nemu")).await;
    for line in ["config lives 9", "config timeout 2h", "block moist", "block damp"] {
        stage.admin.ask(&format!("!hangman {line}")).await;
    }
    stage.kill_all();
    damage(stage, "word_lists", "entries", "ebr").await;
    damage(stage, "settings", "value", "2h").await;
    damage(stage, "blocked_words", "word", "ois").await;
    assert!(doctors_report(stage).await.contains("name=zoo"));

    stage.boot().await;
    let board = stage.admin.ask("!hangman start zoo").await.board();
    assert_eq!((board.blanks(), board.guesses_left), (3, Some(9)));
    stage.admin.ask("!hangman words").await.assert_says("2 entries");
    stage.admin.ask("!hangman start ||damp||").await.assert_says("blocked");
});

#[tokio::test]
async fn the_database_file_alone_is_soon_a_whole_copy() {
    let stage = Stage::new().await;
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let file = || fs::read(stage.sqlite_path().unwrap()).unwrap();
    let has_the_move = async || String::from_utf8_lossy(&file()).contains(r#""letters":["a"]"#);
    eventually("the move to reach the file", has_the_move).await;
    stage.kill_all();
    fs::write(stage.folder().join("copy.db"), file()).unwrap();
    stage.launch().env("DATABASE_URL", "copy.db").boot().await;
    assert_eq!(shown_word(&stage.alice).await, "_ a _ a _ a");
    stage.finish().await;
}

#[tokio::test]
async fn quotes_and_comments_that_docker_leaves_on_a_value_name_the_same_database() {
    let stage = Stage::new().await;
    stage.launch().env("DATABASE_URL", "games.db").boot().await;
    stage.play_banana(&stage.room).await;
    for value in ["\"games.db\"", "'sqlite:games.db' # mine", "games.db  # mine"] {
        stage.kill_all();
        stage.launch().env("DATABASE_URL", value).env("LOG_FORMAT", "\"json\"").boot().await;
        assert_eq!(shown_word(&stage.alice).await, "_ a _ a _ a", "{value}");
    }
    stage.finish().await;
}

#[tokio::test]
async fn damage_that_still_parses_is_found_too() {
    let stage = Stage::new().await;
    let id = stage.room.id.get();
    for state in [
        format!("REPLACE(state, '{id}', '{}')", id + 1),
        "CAST(state AS BLOB)".to_owned(),
        "REPLACE(state, 'match', 'matci')".to_owned(),
    ] {
        stage.boot().await;
        stage.moderator.ask("!hangman start ||fig||").await;
        stage.kill_all();
        execute(&stage, &format!("UPDATE sessions SET state = {state}")).await;
        assert!(doctors_report(&stage).await.contains("a row is damaged"), "{state}");
        stage.boot().await;
        stage.alice.ask("!guess fig").await.assert_says("won!");
        stage.kill_all();
    }
    stage.finish().await;
}

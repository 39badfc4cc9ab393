//! Saves that fail, databases that cannot be used, and a second process.

use std::fs;

use crate::support::{Stage, conversation};

conversation!(a_move_that_meets_a_locked_database_did_not_happen, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let lock = stage.lock_database().await;
    stage.bob.ask("!guess banana").await.assert_says("couldn't save");
    assert_eq!(stage.bob.ask("!hangman status").await.board().word(), "_ a _ a _ a");

    drop(lock);
    assert_eq!(stage.bob.ask("!guess banana").await.totals(), (1, 1, 0));
});

conversation!(a_save_that_fails_halfway_leaves_nothing_behind, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let mut database = stage.database().await;
    sqlx::raw_sql("ALTER TABLE scores RENAME TO away").execute(&mut database).await.unwrap();
    stage.bob.ask("!guess banana").await.assert_says("couldn't save");
    sqlx::raw_sql("ALTER TABLE away RENAME TO scores").execute(&mut database).await.unwrap();
    stage.restart().await;
    assert_eq!(stage.bob.ask("!guess banana").await.totals(), (1, 1, 0));
    stage.bob.ask("!hangman stats me").await.assert_says("Games: 1");
});

/// A limit on the size of files stands in for the disk, and a checkpoint makes room on it.
#[cfg(unix)]
#[tokio::test]
async fn play_resumes_when_a_full_disk_has_room_again() {
    let stage = Stage::new().await;
    let bot = stage.boot().await;
    stage.moderator.ask("!hangman start ||the quick brown fox jumps over a lazy dog||").await;
    bot.terminate().await;
    let mut database = stage.database().await;
    let mut make_room = async || {
        sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut database).await.unwrap();
    };
    make_room().await;
    let limited = ["-c", "trap '' XFSZ; ulimit -f 128; exec \"$0\"", env!("CARGO_BIN_EXE_hangman")];
    stage.launch_program("/bin/sh").args(limited).boot().await;

    let mut refusals = 0;
    for letter in 'a'..='z' {
        let guess = format!("!guess {letter}");
        let mut reply = stage.alice.ask(&guess).await;
        if reply.says("couldn't save") {
            refusals += 1;
            make_room().await;
            reply = stage.alice.ask(&guess).await;
        }
        assert!(reply.board().tried.ends_with(letter));
    }
    assert!(refusals > 0);
    stage.finish().await;
}

/// Starts the bot, which has to exit before it connects, and leave its file as it was.
async fn expect_refusal(stage: &Stage, reason: &str) {
    let contents = || stage.sqlite_path().map(|path| fs::read(path).unwrap());
    let (before, dials) = (contents(), stage.discord.gateway_counts().connections);
    let bot = stage.launch().run().await;
    assert!(!bot.exit().await.success());
    let name = if stage.is_postgres() { "hangman_test_" } else { "hangman.db" };
    assert!(bot.stderr().contains(reason) && bot.stderr().contains(name), "{}", bot.stderr());
    assert_eq!(stage.discord.gateway_counts().connections, dials);
    assert!(contents() == before, "the file was changed");
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_or_read_only_file_is_named_and_left_untouched() {
    let stage = Stage::new().await;
    let bot = stage.boot().await;
    stage.play_banana(&stage.room).await;
    bot.terminate().await;
    let path = stage.sqlite_path().unwrap();
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[8_192..16_384].fill(0x55);
    let text = b"a shopping list\n".repeat(100);
    for damaged in [&scribbled[..], &sound[..sound.len() / 2], &sound[..50], &text[..], b"x"] {
        fs::write(&path, damaged).unwrap();
        expect_refusal(&stage, "damaged").await;
    }

    fs::write(&path, sound).unwrap();
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    expect_refusal(&stage, "cannot be written").await;
    stage.finish().await;
}

#[tokio::test]
async fn another_programs_database_is_left_untouched() {
    let stage = Stage::new().await;
    let create = sqlx::raw_sql("CREATE TABLE recipes (name TEXT)");
    create.execute(&mut stage.database().await).await.unwrap();
    expect_refusal(&stage, "another program").await;
    stage.finish().await;
}

conversation!(a_database_from_a_newer_version_is_left_untouched, async |stage| {
    stage.boot().await.kill();
    let mut database = stage.database().await;
    let upgrade = sqlx::raw_sql("UPDATE _sqlx_migrations SET version = version + 1000");
    upgrade.execute(&mut database).await.unwrap();
    sqlx::Connection::close(database).await.unwrap();
    expect_refusal(stage, "newer version").await;
});

conversation!(a_second_process_is_refused_and_the_first_plays_on, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    expect_refusal(stage, "another hangman process").await;
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

//! Interactions while storage is slow. The stage fails any that is answered after three seconds.

use sqlx::{AnyConnection, Connection};

use crate::support::{Callback, Failure, Fault, File, Route, Stage, conversation};

/// Keeps the bot from saving games and lists until the connection is closed.
async fn hold_up_storage(stage: &Stage) -> AnyConnection {
    let mut database = stage.database().await;
    let lock = if stage.is_postgres() {
        "BEGIN; LOCK TABLE sessions, word_lists IN EXCLUSIVE MODE"
    } else {
        "BEGIN IMMEDIATE"
    };
    sqlx::raw_sql(lock).execute(&mut database).await.unwrap();
    database
}

conversation!(slow_presses_are_acknowledged_and_then_shown_in_place, async |stage| {
    stage.boot().await;
    let board = stage.moderator.ask("!hangman start ||banana||").await;
    let lock = hold_up_storage(stage).await;
    let [hit, repeat] = [&stage.alice, &stage.bob].map(|player| player.press(&board, "a"));
    // A form cannot be deferred, so it must not wait behind them.
    let form = stage.carol.press(&board, "Solve").form().await;
    assert_eq!(hit.callback().await, Callback::DeferredUpdate);
    assert_eq!(repeat.callback().await, Callback::DeferredUpdate);
    lock.close().await.unwrap();

    let shown = hit.await;
    assert_eq!((shown.id, shown.board().word().as_str()), (board.id, "_ a _ a _ a"));
    assert!(repeat.await.assert_says("already guessed").is_private());
    form.submit(&["banana"]).await.assert_says("won!");
});

conversation!(slow_slash_commands_keep_their_audience, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||banana||").await;
    let lock = hold_up_storage(stage).await;
    let hit = stage.alice.slash("guess").with("guess", "a").send().await;
    let repeat = stage.bob.slash("guess").with("guess", "a").send().await;
    let practice = stage.carol.slash("hangman practice").send().await;
    for command in [&hit, &repeat, &practice] {
        assert_eq!(command.callback().await, Callback::DeferredMessage);
    }
    // The refusal has to come even if taking back "thinking…" seems to fail.
    stage.discord.inject(Fault::new(Route::DeleteResponse, Failure::Status(502, 0)).after_effect());
    lock.close().await.unwrap();

    assert!(!hit.await.assert_says("✅").is_private());
    assert!(repeat.await.assert_says("already guessed").is_private());
    assert!(practice.await.assert_says("6 guesses left").is_private());
});

conversation!(a_large_export_is_acknowledged_before_it_is_uploaded, async |stage| {
    stage.boot().await;
    let rows: String = (0..500).map(|n| format!("agent {n}\t{}\n", "spy ".repeat(45))).collect();
    stage.moderator.upload("!hangman words import spies", File::new("spies.txt", rows)).await;
    let door = stage.moderator.ask("!hangman words export spies").await;
    let by_slash = stage.moderator.slash("hangman words export").with("name", "spies").send().await;
    for export in [by_slash, stage.moderator.press(&door, "Get the file")] {
        assert_ne!(export.callback().await, Callback::Message);
        let reply = export.await;
        assert!(reply.is_private());
        assert_eq!(reply.files[0].text().lines().count(), 501);
    }
});

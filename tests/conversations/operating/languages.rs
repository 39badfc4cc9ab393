//! Games and lists that are stored in a language which this version has no words in.

use super::execute;
use crate::support::{File, conversation};

conversation!(an_unknown_language_resets_no_channel_and_hides_no_list, async |stage| {
    stage.boot().await;
    for name in ["class", "other"] {
        let import = format!("!hangman words import {name}");
        stage.moderator.upload(&import, File::new("list.txt", "katt")).await;
    }
    stage.moderator.ask("!hangman start class").await;
    stage.alice.ask("!guess t").await;
    stage.kill_all();
    let relabel = r#"UPDATE sessions SET state = REPLACE(state, '"en"', '"sv-FI"');
                     UPDATE word_lists SET language = 'sv-FI' WHERE name = 'class'"#;
    execute(stage, relabel).await;
    stage.boot().await;

    stage.moderator.ask("!hangman words").await.assert_says("sv-FI").assert_says("other");
    assert_eq!(stage.alice.ask("!guess a").await.board().word(), "_ a t t");
    let won = stage.alice.ask("!guess k").await;
    assert_eq!(won.totals(), (1, 1, 0));
    let again = stage.moderator.press(&won, "Play again").await;
    assert_eq!(again.assert_says("class").assert_says("Swedish").board().word(), "_ _ _ _");
});

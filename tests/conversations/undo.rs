//! No command loses a list: each deletion or replacement can be undone for a day.

use crate::operating::execute;
use crate::support::{File, Message, Stage, conversation};

async fn import(stage: &Stage, words: &str) -> Message {
    stage.moderator.upload("!hangman words import zoo sv", File::new("zoo.txt", words)).await
}

async fn words(stage: &Stage) -> Vec<String> {
    let shown = stage.moderator.slash("hangman words show").with("name", "zoo").await;
    shown.content.split("**").skip(1).step_by(2).map(str::to_owned).collect()
}

conversation!(a_deleted_list_comes_back_as_it_was_through_a_kill, async |stage| {
    stage.boot().await;
    import(stage, "utter\nhäger").await;
    stage.moderator.ask("!hangman words open zoo").await;
    let deleted = stage.moderator.ask("!hangman words delete zoo").await;
    stage.alice.ask("!hangman start zoo").await.assert_says("I don't know that");
    stage.restart().await;

    stage.alice.press(&deleted, "Undo").await.assert_says("Only moderators");
    stage.moderator.press(&deleted, "Undo").await.assert_says("with 2 entries");
    assert_eq!(words(stage).await, ["utter", "häger"]);
    stage.alice.ask("!hangman start zoo").await.assert_says("Swedish").board();
});

conversation!(changes_are_undone_one_at_a_time, async |stage| {
    let undo = async || stage.moderator.ask("!hangman words undo zoo").await;
    stage.boot().await;
    import(stage, "otter\nheron").await;
    import(stage, "cat").await;
    import(stage, "paer\napple").await;
    stage.moderator.ask("!hangman words add zoo pear").await;
    stage.moderator.ask("!hangman words remove zoo paer").await;
    for expected in
        [&["paer", "apple", "pear"][..], &["paer", "apple"], &["cat"], &["otter", "heron"]]
    {
        undo().await.assert_says("Undone");
        assert_eq!(words(stage).await, expected);
    }
});

conversation!(a_change_that_could_not_be_undone_is_refused, async |stage| {
    stage.boot().await;
    import(stage, "otter").await;
    let many = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
        INSERT INTO list_changes (server_id, name, number, keep_until, report, language, entries)
        SELECT server_id, name, i, keep_until, report, language, entries FROM list_changes, n";
    execute(stage, many).await;
    import(stage, "cat").await.assert_says("Added 1");
    import(stage, "dog").await.assert_says("couldn't undo");
    stage.moderator.ask("!hangman words delete zoo").await.assert_says("couldn't undo");
    assert_eq!(words(stage).await, ["cat"]);
});

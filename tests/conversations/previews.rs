//! A word file that is not clear is shown to its moderator before anything is saved.

use std::fs;

use crate::support::{File, Message, Stage, conversation};

const UNNAMED: &str = "mammal,zebra,stripes\nmammal,yak,hairy\nbird,heron,wades\nbird,owl,hoots\n";

async fn import(stage: &Stage, name: &str, text: &str) -> Message {
    let command = stage.moderator.slash("hangman words import").with("name", name);
    command.with("file", File::new("list.txt", text)).await
}

async fn show(stage: &Stage, name: &str) -> String {
    stage.moderator.slash("hangman words show").with("name", name).await.content
}

conversation!(a_typed_import_waits_through_a_restart_for_its_columns, async |stage| {
    let Stage { moderator, alice, .. } = stage;
    stage.boot().await;
    let upload = moderator.say_with_file("!hangman words import zoo", File::new("a.csv", UNNAMED));
    let door = stage.room.reply().await;
    door.assert_says("nothing is saved yet");
    stage.room.expect_deleted(upload.id).await;
    assert!(show(stage, "zoo").await.contains("no list of that name"));
    stage.restart().await;

    alice.press(&door, "Preview").await.assert_says("Only moderators");
    let preview = moderator.press(&door, "Preview").await;
    assert!(preview.assert_says("**zebra** stripes").is_private());
    let preview = moderator.pick(&preview, &["Clues in column 1"]).await;
    let preview =
        moderator.pick(preview.assert_says("**zebra** mammal"), &["Start at row 3"]).await;
    assert!(moderator.press(&preview, "Import").await.is_private());
    assert_eq!(show(stage, "zoo").await, "`zoo` 2 entries\n• **heron** bird\n• **owl** bird");
    moderator.press(&door, "Preview").await.assert_says("has expired");
    assert!(stage.room.visible().iter().all(|message| !message.says("heron")));
});

conversation!(cancelling_leaves_the_list_as_it_was, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "otter").await.assert_says("now has 1 entry");
    let preview = import(stage, "zoo", UNNAMED).await;
    let cancelled = stage.moderator.press(&preview, "Cancel").await;
    assert!(cancelled.assert_says("Nothing was saved").labels().is_empty());
    stage.moderator.press(&preview, "Import").await.assert_says("has expired");
    assert_eq!(show(stage, "zoo").await, "`zoo` 1 entry\n• **otter**");
});

conversation!(pasted_words_get_a_preview_and_are_added_to_the_list, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    import(stage, "zoo", "otter").await;
    let door = moderator.ask("!hangman words add zoo").await;
    let form = moderator.press(&door, "Add words").form().await;
    let preview = form.submit(&["cat/a pet\nowl/a bird"]).await;
    let preview = moderator.pick(&preview, &["Separator: /"]).await;
    moderator.press(preview.assert_says("**cat** a pet"), "Import").await.assert_says("now has 3");
});

conversation!(several_named_arrays_can_be_picked_at_once, async |stage| {
    stage.boot().await;
    let file = r#"{"pets": ["cat"], "birds": ["owl"], "tags": ["school"]}"#;
    let preview = import(stage, "zoo", file).await;
    assert!(!preview.assert_says("**cat**").assert_says("**owl**").says("school"));
    let preview = stage.moderator.pick(&preview, &["Sheet: birds", "Sheet: tags"]).await;
    stage.moderator.press(&preview, "Import").await;
    assert_eq!(show(stage, "zoo").await, "`zoo` 2 entries\n• **owl**\n• **school**");
});

conversation!(five_files_can_wait_in_a_server, async |stage| {
    stage.boot().await;
    for name in ["one", "two", "three", "four", "five", "five"] {
        import(stage, name, UNNAMED).await.assert_says("Does this look right");
    }
    import(stage, "six", UNNAMED).await.assert_says("5 files are already waiting");
    import(stage, "six", "otter").await.assert_says("now has 1 entry");
});

#[tokio::test]
async fn a_terminal_numbers_the_columns_and_names_the_flags_that_settle_it() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join("zoo.csv"), UNNAMED).unwrap();
    let run = |line: &'static str| stage.launch().args(line.split(' ')).stdin("").run();
    for line in ["words check zoo.csv", "play --words zoo.csv"] {
        let asked = run(line).await;
        assert!(!asked.exit().await.success() && asked.stdout().is_empty());
        assert!(asked.stderr().contains("column 2: zebra, yak, heron"), "{}", asked.stderr());
        assert!(asked.stderr().contains("--first-row 1 --word-column 2 --clue-column 3"));
    }
    let told = run("words check zoo.csv --first-row 4 --word-column 2 --clue-column 1").await;
    assert!(told.exit().await.success());
    assert_eq!(told.stdout().lines().next(), Some("owl\tbird"));
    let played = run("play --words zoo.csv --first-row 4 --word-column 2").await;
    assert!(played.stdout().contains("Clue: hoots"), "{}", played.stdout());
}

//! The limits on a server's lists, from both sides, and downloads that go wrong.

use sqlx::AssertSqlSafe;

use crate::support::{Failure, Fault, File, Message, Route, Stage, conversation};

const MAX_BYTES: usize = 2 << 20;

async fn import(stage: &Stage, name: &str, file: File) -> Message {
    stage.moderator.upload(&format!("!hangman words import {name}"), file).await
}

fn agents(count: usize) -> File {
    File::new("agents.txt", (0..count).map(|n| format!("agent{n}\n")).collect::<String>())
}

/// Gives the server `count` lists that are on record as holding `size` entries each.
async fn fill_lists(stage: &Stage, count: usize, size: usize) {
    let row = |n| format!("({}, 'old{n}', 'en', 0, {size}, '[]')", stage.server.id);
    let rows = (0..count).map(row).collect::<Vec<_>>().join(", ");
    let table = "word_lists (server_id, name, language, is_open, size, entries)";
    let insert = AssertSqlSafe(format!("INSERT INTO {table} VALUES {rows}"));
    sqlx::raw_sql(insert).execute(&mut stage.database().await).await.unwrap();
}

conversation!(an_upload_holds_20_000_entries_and_no_more, async |stage| {
    stage.boot().await;
    import(stage, "spies", agents(20_001)).await.assert_says("over 20000 entries");
    import(stage, "spies", agents(20_000)).await.assert_says("Added 20000 entries");
    stage.moderator.slash("hangman words show").with("name", "spies").await.assert_says("more");
});

conversation!(an_upload_holds_2_mib_and_no_more_whatever_size_is_announced, async |stage| {
    stage.boot().await;
    let of_size = |size: usize| File::new("zoo.txt", format!("zebra\n{}", " ".repeat(size - 6)));
    import(stage, "zoo", of_size(MAX_BYTES + 1)).await.assert_says("over 2 MiB");
    assert!(stage.discord.requests_to(Route::Download).is_empty());
    let mut understated = of_size(MAX_BYTES + 1);
    understated.size = 6;
    import(stage, "zoo", understated).await.assert_says("over 2 MiB");
    import(stage, "zoo", of_size(MAX_BYTES)).await.assert_says("Added 1 entry");
});

conversation!(a_server_holds_200_lists_and_no_more, async |stage| {
    stage.boot().await;
    fill_lists(stage, 199, 0).await;
    import(stage, "last", agents(1)).await.assert_says("Added 1");
    import(stage, "extra", agents(1)).await.assert_says("up to 200 lists");
    stage.moderator.ask("!hangman words add extra yak").await.assert_says("up to 200 lists");
    import(stage, "last", agents(2)).await.assert_says("Added 2");
    stage.moderator.ask("!hangman words").await.assert_says("more");
    assert_eq!(stage.moderator.slash("hangman start").autocomplete("category", "").await.len(), 25);
    stage.moderator.ask("!hangman words delete last").await;
    import(stage, "extra", agents(1)).await.assert_says("Added 1");
});

conversation!(a_server_holds_100_000_entries_and_no_more, async |stage| {
    stage.boot().await;
    fill_lists(stage, 5, 19_999).await;
    import(stage, "last", agents(6)).await.assert_says("100000 entries in all");
    import(stage, "last", agents(5)).await.assert_says("Added 5");
    stage.moderator.ask("!hangman words add last yak").await.assert_says("100000 entries in all");
    import(stage, "last", agents(5)).await.assert_says("Added 5");
});

conversation!(a_server_blocks_1_000_words_and_no_more, async |stage| {
    stage.boot().await;
    let words: Vec<String> = (0..999)
        .map(|n| format!("{n:03}").bytes().map(|digit| char::from(digit + b'a' - b'0')).collect())
        .collect();
    for some in words.chunks(333) {
        stage
            .moderator
            .ask(&format!("!hangman words block {}", some.join(",")))
            .await
            .assert_says("won't come up");
    }
    for (word, answer) in
        [("yak", "won't come up"), ("gnu", "can block up to 1000"), ("yak", "won't come up")]
    {
        stage.moderator.ask(&format!("!hangman words block {word}")).await.assert_says(answer);
    }
});

conversation!(the_longest_name_fits_every_control, async |stage| {
    stage.boot().await;
    import(stage, &"я".repeat(33), agents(1)).await.assert_says("up to 32");
    let name = "я".repeat(32);
    import(stage, &name, agents(1)).await;
    let door = stage.moderator.ask(&format!("!hangman practice {name} medium")).await;
    let board = stage.moderator.press(&door, "Start practice").await;
    let result = stage.moderator.press(&board, "Solve").form().await.submit(&["agent0"]).await;
    stage.moderator.press(&result, "Next word").await.assert_says(&name);
});

conversation!(a_missing_or_failed_download_changes_nothing, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman words import zoo").await.assert_says("Attach");
    for failure in [Failure::Status(404, 0), Failure::Status(302, 0), Failure::Reset] {
        stage.discord.inject(Fault::new(Route::Download, failure).always());
        import(stage, "zoo", agents(1)).await.assert_says("couldn't download");
        stage.discord.heal();
    }
    stage.moderator.ask("!hangman words").await.assert_says("no lists");
});

conversation!(a_download_that_hangs_is_given_up_and_holds_up_no_game, async |stage| {
    stage.boot().await;
    stage.discord.inject(Fault::new(Route::Download, Failure::Hang));
    let command = stage.moderator.slash("hangman words import").with("name", "zoo");
    let hanging = command.with("file", agents(1)).send().await;
    assert!(stage.alice.ask("!hangman start").await.has_board());
    assert!(hanging.await.assert_says("couldn't download").is_private());
    import(stage, "zoo", agents(1)).await.assert_says("Added 1");
});

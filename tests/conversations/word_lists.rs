//! A server's own word lists: each command, and who gets to see the words.

use crate::support::{File, Message, Stage, conversation};

async fn import(stage: &Stage, name: &str, rows: &str) -> Message {
    let command = format!("!hangman words import {name}");
    stage.moderator.upload(&command, File::new("list.csv", rows)).await
}

async fn show(stage: &Stage, name: &str) -> Message {
    stage.moderator.slash("hangman words show").with("name", name).await
}

/// Plays `rounds` games from the list `zoo`, and returns their words in alphabetical order.
async fn play(stage: &Stage, rounds: usize) -> Vec<String> {
    let mut words = Vec::new();
    for _ in 0..rounds {
        stage.moderator.slash("hangman start").with("category", "zoo").await;
        let result = stage.moderator.slash("hangman stop").await.content;
        words.push(result.split("**").nth(1).unwrap().to_owned());
    }
    words.sort();
    words
}

conversation!(an_import_reports_by_line_and_leaves_no_word_in_the_channel, async |stage| {
    stage.boot().await;
    let file = File::new("zoo.csv", "word,clue\nzebra,stripes\nx,short\nZebra,again\nyak,hairy\n");
    let upload = stage.moderator.say_with_file("!hangman words import Zoo", file);
    let report = stage.room.reply().await;
    report.assert_says("Added 2 entries. `zoo`").assert_says("line 3: it needs at least 2 letters");
    assert!(!report.assert_says("line 4: same word as line 2").says("zebra"));
    stage.room.expect_deleted(upload.id).await;
    stage.restart().await;
    stage.moderator.ask("!hangman words").await.assert_says("`zoo` 2 entries");
});

conversation!(importing_again_replaces_the_list_or_changes_nothing, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "zebra\nyak").await;
    stage.moderator.ask("!hangman words open zoo").await;
    import(stage, "zoo", "otter\n\"heron\nlynx").await.assert_says("didn't import anything");
    assert!(!show(stage, "zoo").await.assert_says("zebra").says("otter"));
    let again = stage.moderator.slash("hangman words import").with("name", "zoo");
    let report = again.with("language", "fr").with("file", File::new("zoo.txt", "loutre")).await;
    assert!(report.assert_says("now has 1 entry").is_private());
    assert_eq!(
        stage.alice.ask("!hangman start zoo").await.assert_says("French").board().blanks(),
        6
    );
});

conversation!(words_are_added_through_a_form_and_removed_by_name, async |stage| {
    stage.boot().await;
    let door = stage.moderator.ask("!hangman words add zoo").await;
    let form = stage.moderator.press(&door, "Add words").form().await;
    assert!(form.submit(&["zebra; stripes\nsea lion; barks"]).await.is_private());
    let report = form.submit(&["ZEBRA\nyak"]).await;
    report.assert_says("Added 1 entry").assert_says("Already in the list: 1");
    stage.moderator.ask("!hangman words remove zoo Sea Lion").await.assert_says("now has 2");
    stage.moderator.ask("!hangman words remove zoo otter").await.assert_says("isn't in the list");
    assert_eq!(show(stage, "zoo").await.content, "`zoo` 2 entries\n• **zebra** stripes\n• **yak**");
});

conversation!(a_typed_command_that_carries_words_is_deleted_even_if_it_fails, async |stage| {
    stage.boot().await;
    let moderator = &stage.moderator;
    for line in [
        "add zoo zebra",
        "remove zoo zebra",
        "remove farm zebra",
        "block zebra",
        "unblock zebra",
        "ad zoo zebra",
        "remove zebra",
    ] {
        let typed = moderator.say(&format!("!hangman words {line}"));
        assert!(!stage.room.reply().await.says("zebra"), "{line}");
        stage.room.expect_deleted(typed.id).await;
    }
    for line in ["import", "import easy", "import two words", "improt zoo"] {
        let file = File::new("zoo.txt", "zebra");
        let typed = moderator.say_with_file(&format!("!hangman words {line}"), file);
        assert!(!stage.room.reply().await.says("Added"), "{line}");
        stage.room.expect_deleted(typed.id).await;
    }
});

conversation!(showing_and_exporting_answer_in_private_and_only_moderators, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "zebra,stripes\nyak,hairy").await;
    for (action, label) in [("show", "Show the list"), ("export", "Get the file")] {
        let door = stage.moderator.ask(&format!("!hangman words {action} zoo")).await;
        let refusal = stage.alice.press(&door, label).await;
        assert!(refusal.assert_says("Only moderators").files.is_empty());
        let answer = stage.moderator.press(&door, label).await;
        let text = answer.files.first().map_or(answer.content.as_str(), File::text);
        assert!(answer.is_private() && text.contains("zebra") && text.contains("hairy"));
    }
    assert!(stage.room.visible().iter().all(|message| !message.says("zebra")));
});

conversation!(an_export_holds_no_formula_and_imports_as_the_same_list, async |stage| {
    stage.boot().await;
    let rows = "word\tclue\n=sum(a)+b\t+one\n@home\t-two\ncafé, noir\tsays \"hi\"\n";
    import(stage, "odd", rows).await.assert_says("Added 3 entries");
    let export = |name| stage.moderator.slash("hangman words export").with("name", name);
    let file = export("odd").await.files.remove(0);
    assert_eq!(file.name, "odd.csv");
    assert!(
        file.text().contains(r#""'=sum(a)+b","'+one""#)
            && file.text().contains(r#""'@home","'-two""#)
    );
    import(stage, "copy", file.text()).await;
    assert_eq!(export("copy").await.files[0].text(), file.text());
    assert_eq!(
        show(stage, "copy").await.content.replace("copy", "odd"),
        show(stage, "odd").await.content
    );
});

conversation!(only_moderators_play_a_list_until_it_is_opened, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "zebra,has stripes\n").await;
    stage.alice.ask("!hangman start zoo").await.assert_says("Only moderators can play");
    stage
        .alice
        .slash("hangman practice")
        .with("category", "zoo")
        .await
        .assert_says("Only moderators");
    assert!(!stage.alice.ask("!hangman categories").await.says("zoo"));
    stage.moderator.ask("!hangman words open zoo").await;
    stage.alice.ask("!hangman start zoo").await.assert_says("Clue: has stripes");
    let result = stage.alice.ask("!guess zebra").await;
    stage.moderator.ask("!hangman words close zoo").await;
    stage.alice.press(&result, "Play again").await.assert_says("Only moderators can play");
    stage.moderator.press(&result, "Play again").await.assert_says("Clue: has stripes");
});

conversation!(players_and_other_servers_cannot_reach_a_list, async |stage| {
    let abroad = stage.moderator.in_room(&stage.add_server("en-US").add_room());
    stage.boot().await;
    import(stage, "zoo", "zebra").await;
    for line in
        ["show zoo", "export zoo", "remove zoo zebra", "open zoo", "close zoo", "delete zoo"]
    {
        let command = format!("!hangman words {line}");
        stage.alice.ask(&command).await.assert_says("Only moderators");
        abroad.ask(&command).await.assert_says("no list of that name");
        stage.moderator.in_dm().ask(&command).await.assert_says("only works in a server");
    }
    for line in ["", "add zoo", "add zoo yak", "block zebra", "import zoo"] {
        stage.alice.ask(&format!("!hangman words {line}")).await.assert_says("Only moderators");
    }
    abroad.slash("hangman start").with("category", "zoo").await.assert_says("don't know");
    assert_eq!(play(stage, 1).await, ["zebra"]);
});

conversation!(a_deleted_list_is_gone_but_its_game_plays_on, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "zebra").await;
    stage.admin.ask("!hangman config category zoo").await;
    stage.moderator.ask("!hangman start").await.assert_says("zoo");
    stage.moderator.ask("!hangman words delete zoo").await.assert_says("deleted");
    stage.alice.ask("!guess zebra").await.assert_says("won!");
    show(stage, "zoo").await.assert_says("no list of that name");
    assert!(stage.moderator.ask("!hangman start").await.has_board());
});

conversation!(a_blocked_word_stays_out_of_this_servers_games, async |stage| {
    let abroad = stage.moderator.in_room(&stage.add_server("en-US").add_room());
    stage.boot().await;
    import(stage, "zoo", "zebra\nzebra finch\nyak").await;
    stage.moderator.ask("!hangman words block ||Zébra||").await.assert_says("won't come up");
    assert_eq!(play(stage, 3).await, ["yak"; 3]);
    stage.moderator.ask("!hangman start ||zebra||").await.assert_says("blocked");
    assert!(abroad.ask("!hangman start ||zebra||").await.has_board());
    stage.moderator.ask("!hangman words unblock zebra").await.assert_says("allowed again");
    assert!(stage.moderator.ask("!hangman start ||zebra||").await.has_board());
});

conversation!(an_emptied_list_gets_an_explanation, async |stage| {
    stage.boot().await;
    import(stage, "zoo", "zebra\nyak").await;
    stage.moderator.ask("!hangman words remove zoo yak").await;
    stage.moderator.ask("!hangman block zebra").await;
    stage.moderator.ask("!hangman start zoo").await.assert_says("no words left");
    stage.moderator.ask("!hangman words remove zoo zebra").await.assert_says("0 entries");
    stage.moderator.ask("!hangman start zoo").await.assert_says("no words left");
    show(stage, "zoo").await.assert_says("no words left");
});

conversation!(no_word_repeats_until_the_list_is_used_up, async |stage| {
    let zoo = ["bison", "camel", "gecko", "heron", "koala", "lemur", "otter", "zebra"];
    stage.boot().await;
    import(stage, "zoo", &zoo.join("\n")).await;
    let mut words = play(stage, 3).await;
    stage.restart().await;
    words.extend(play(stage, 5).await);
    words.sort();
    assert_eq!(words, zoo);
    assert_eq!(play(stage, 8).await, zoo);
});

conversation!(a_replaced_list_is_dealt_from_its_start, async |stage| {
    stage.boot().await;
    for keeper in ["old", "new", "next"] {
        let zoo: Vec<_> = ('a'..='h').map(|pen| format!("{keeper} {pen}")).collect();
        import(stage, "zoo", &zoo.join("\n")).await;
        assert_eq!(play(stage, 8).await, zoo);
        play(stage, 4).await;
    }
});

conversation!(a_file_that_comes_with_add_is_deleted, async |stage| {
    stage.boot().await;
    let file = File::new("zoo.txt", "zebra");
    let typed = stage.moderator.say_with_file("!hangman words add zoo", file);
    stage.room.expect_deleted(typed.id).await;
});

conversation!(several_words_are_blocked_at_once_and_inside_phrases, async |stage| {
    let moderator = &stage.moderator;
    stage.boot().await;
    moderator.ask("!hangman words block ice cream, Piñata").await;
    for secret in ["ice-cream cone", "pinata"] {
        moderator.ask(&format!("!hangman start ||{secret}||")).await.assert_says("blocked");
    }
    moderator.ask("!hangman words unblock cone").await.assert_says("isn't blocked");
    moderator.ask("!hangman words unblock pinata").await.assert_says("allowed again");
    moderator.ask("!hangman start ||piñata||").await.board();
});

conversation!(a_file_attached_to_add_is_added_and_then_deleted, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman words add pets cat").await;
    for (line, file, size) in
        [("add pets", "dog\nfox", "3 entries"), ("add pets emu", "yak", "5 entries")]
    {
        let line = format!("!hangman words {line}");
        let said = stage.moderator.say_with_file(&line, File::new("message.txt", file));
        stage.room.reply().await.assert_says(&format!("now has {size}"));
        stage.room.expect_deleted(said.id).await;
    }
});

conversation!(an_upload_is_deleted_where_the_servers_moderator_has_no_powers, async |stage| {
    let denied = serenity::all::Permissions::MANAGE_MESSAGES;
    let moderator = serenity::all::PermissionOverwriteType::Member(stage.moderator.id);
    stage.room.overwrite(moderator, Default::default(), denied);
    stage.boot().await;
    let file = File::new("zoo.txt", "zebra");
    let upload = stage.moderator.say_with_file("!hangman words import zoo", file);
    stage.room.reply().await.assert_says("Added 1 entry");
    stage.room.expect_deleted(upload.id).await;
});

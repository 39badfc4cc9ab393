//! Slash commands, their suggestions, and life without the Message Content intent.

use crate::support::{BOT, Choice, File, Route, conversation};

fn values(choices: &[Choice]) -> Vec<&str> {
    choices.iter().filter_map(|choice| choice.value.as_str()).collect()
}

conversation!(commands_are_registered_in_one_call, async |stage| {
    stage.boot().await;
    let commands = stage.discord.commands().await;
    let names: Vec<_> = commands.iter().map(|command| &command["name"]).collect();
    assert_eq!(names, ["hangman", "guess"]);
    stage.alice.slash("hangman help").await.assert_says("`/hangman start`");
    assert_eq!(stage.discord.requests_to(Route::Register).len(), 1);
});

conversation!(slash_typed_and_pressed_guesses_play_one_game, async |stage| {
    stage.boot().await;
    let first = stage.moderator.ask("!hangman start ||banana||").await;
    let second = stage.alice.slash("guess").with("guess", "A").await;
    assert!(!second.is_private());
    assert_eq!(second.board().word(), "_ a _ a _ a");
    assert_eq!(stage.bob.press(&first, "n").await.board().word(), "_ a n a n a");
    assert_eq!(stage.carol.ask("!guess s").await.board().guesses_left, Some(5));
    assert_eq!(stage.bob.slash("hangman status").await.board().tried, "ans");
    let won = stage.alice.slash("guess").with("guess", "banana").await;
    assert_eq!(won.assert_says("won!").totals(), (1, 1, 0));
});

conversation!(a_slash_command_answers_as_its_typed_twin_does, async |stage| {
    stage.boot().await;
    let admin = &stage.admin;
    admin.upload("!hangman words import zoo", File::new("zoo.txt", "zebra")).await;
    let slash = |path: &str| admin.slash(&format!("hangman {path}"));
    let twins = [
        ("help", slash("help")),
        ("categories", slash("categories")),
        ("status", slash("status")),
        ("hint", slash("hint")),
        ("stop", slash("stop")),
        ("next", slash("next")),
        ("forget", slash("forget")),
        ("stats", slash("stats")),
        ("stats me", slash("stats").with("scope", "me")),
        ("stats server", slash("stats").with("scope", "server")),
        (&format!("stats {}", stage.bob.mention()), slash("stats").with("player", &stage.bob)),
        ("top", slash("top").with("reset", false)),
        ("top week", slash("top").with("period", "week")),
        ("top reset", slash("top").with("reset", true)),
        ("config bare", slash("config").with("key", "bare")),
        ("config lives 4", slash("config").with("value", "4").with("key", "lives")),
        (
            "config lives reset here",
            slash("config").with("key", "lives").with("value", "reset").with("here", true),
        ),
        ("words", slash("words list")),
        ("words open zoo", slash("words open").with("name", "Zoo")),
        ("words close zoo", slash("words close").with("name", "zoo")),
        ("words block ice age", slash("words block").with("word", "ice age")),
        ("words unblock yak", slash("words unblock").with("word", "yak")),
        ("words remove zoo yak", slash("words remove").with("name", "zoo").with("word", "yak")),
        ("words delete farm", slash("words delete").with("name", "farm")),
    ];
    for (line, twin) in twins {
        let typed = admin.ask(&format!("!hangman {line}")).await.content;
        let typed = typed.replace("`!hangman", "`/hangman").replace("`!guess", "`/guess");
        let typed = typed.trim_start_matches(&admin.mention()).trim_start();
        assert_eq!(twin.await.content, typed, "{line}");
    }
});

conversation!(slash_commands_start_each_kind_of_game, async |stage| {
    stage.boot().await;
    let start = stage.alice.slash("hangman start").with("language", "es");
    let board = start.with("difficulty", "hard").with("category", "animals").await;
    assert!(!board.assert_says("animals · hard · Spanish").is_private());
    stage.alice.slash("hangman stop").await.assert_says("stopped the game");

    let night = stage.moderator.slash("hangman match").with("category", "food").with("count", 3);
    night.await.assert_says("Word 1 of 3 · food");
    let practice = stage.bob.slash("hangman practice").with("category", "food").await;
    assert!(practice.assert_says("food").is_private());
    let daily = stage.bob.slash("hangman daily").with("language", "fr").await;
    assert!(daily.assert_says("Daily word").assert_says("French").is_private());
});

conversation!(an_option_is_never_taken_for_a_secret, async |stage| {
    stage.boot().await;
    for text in ["banana", "||banana||", "\"banana\""] {
        let refusal = stage.moderator.slash("hangman start").with("category", text).await;
        assert!(refusal.is_private() && !refusal.has_board() && !refusal.says("banana"));
    }
    assert!(stage.room.visible().is_empty());
});

conversation!(a_slash_command_in_an_unannounced_thread_follows_its_channel, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman config enabled off here").await;
    let thread = stage.room.add_thread();
    thread.archive();
    stage.alice.in_room(&thread).slash("hangman start").await.assert_says("turned off");
});

conversation!(categories_are_suggested_best_match_first, async |stage| {
    stage.boot().await;
    let suggest = |typed| stage.alice.slash("hangman start").autocomplete("category", typed);
    assert_eq!(suggest("").await.len(), 25);
    assert_eq!(values(&suggest(" ANIM").await), ["animals", "anime"]);
    assert_eq!(values(&suggest("spo").await), ["sports", "transport"]);
    assert_eq!(values(&suggest("ti").await)[0], "time");
    assert_eq!(suggest("zzz").await, []);

    let in_spanish = stage.alice.slash("hangman start").with("language", "es");
    assert_eq!(in_spanish.autocomplete("category", "verbs").await, []);

    stage.admin.ask("!hangman config language de").await;
    assert_eq!(values(&suggest("tiere").await), ["animals"]);
});

conversation!(lists_are_suggested_only_to_those_who_may_play_them, async |stage| {
    let elsewhere = stage.moderator.in_room(&stage.add_server("en-US").add_room());
    stage.boot().await;
    for name in ["zoo-open", "zoo-shut"] {
        let file = File::new("zoo.txt", "zebra");
        stage.moderator.slash("hangman words import").with("name", name).with("file", file).await;
    }
    stage.moderator.ask("!hangman words open zoo-open").await;
    for (path, option) in [("hangman start", "category"), ("hangman words show", "name")] {
        let all = stage.moderator.slash(path).autocomplete(option, "zoo").await;
        assert_eq!(values(&all), ["zoo-open", "zoo-shut"]);
        assert_eq!(
            values(&stage.alice.slash(path).autocomplete(option, "zoo").await),
            ["zoo-open"]
        );
        assert_eq!(elsewhere.slash(path).autocomplete(option, "zoo").await, []);
    }
});

conversation!(a_settings_values_are_suggested, async |stage| {
    stage.boot().await;
    let suggest = |key, typed| {
        stage.admin.slash("hangman config").with("key", key).autocomplete("value", typed)
    };
    assert_eq!(values(&suggest("bare", "").await), ["players", "everyone", "off", "reset"]);
    assert_eq!(values(&suggest("lives", "1").await), ["10", "11", "12"]);
    assert_eq!(values(&suggest("pause", "30").await), ["30"]);
    assert_eq!(values(&suggest("category", "foo").await), ["food"]);
    assert_eq!(stage.admin.slash("hangman config").autocomplete("value", "").await, []);
});

conversation!(without_the_intent_slash_controls_and_mentions_still_play, async |stage| {
    stage.discord.configure(|discord| discord.message_content = false);
    let bot = stage.boot().await;
    stage.alice.say("!hangman start");
    let board = stage.moderator.slash("hangman custom").form().await.submit(&["banana"]).await;
    assert_eq!(stage.alice.press(&board, "a").await.board().word(), "_ a _ a _ a");
    assert_eq!(stage.bob.ask(&format!("<@{BOT}> guess n")).await.board().word(), "_ a n a n a");
    stage.carol.slash("guess").with("guess", "b").await.assert_says("won!");

    let import = format!("<@{BOT}> words import zoo");
    let saved = stage.moderator.upload(&import, File::new("zoo.txt", "zebra")).await;
    saved.assert_says("`/hangman start zoo`");

    let log = bot.log();
    let warnings: Vec<_> = log.lines().filter(|line| line.contains("Message Content")).collect();
    assert!(matches!(warnings[..], [only] if only.contains("Privileged Gateway Intents")), "{log}");
});

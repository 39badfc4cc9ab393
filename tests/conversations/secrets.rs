//! A moderator's own word, and keeping it secret.

use serenity::all::Permissions;

use crate::support::{BOT, Failure, Fault, Message, Route, Speaker, Stage, TOKEN, conversation};

/// Says `line`, sees it deleted, and returns the reply.
async fn confide(speaker: &Speaker, line: &str) -> Message {
    let said = speaker.say(line);
    speaker.room.expect_deleted(said.id).await;
    speaker.room.reply().await
}

fn assert_never_said(stage: &Stage, word: &str) {
    for message in stage.room.transcript().iter().filter(|message| message.author == BOT) {
        assert!(!message.says(word), "the bot let it slip:\n{}", message.content);
    }
}

conversation!(a_marked_secret_is_deleted_and_its_clue_shows, async |stage| {
    stage.boot().await;
    for marked in ["||Route 66, go!||", "\"Route 66, go!\"", "“Route 66, go!”"] {
        let first =
            confide(&stage.moderator, &format!("!hangman start {marked} a long road")).await;
        first.assert_says("Clue: a long road").assert_says(&stage.moderator.mention());
        assert_eq!(first.board().word().replace(' ', ""), "_____66,__!");
        assert!(!first.says("route") && !first.says("Manage Messages"));
        stage.alice.ask("route go").await.assert_says("won");
    }
});

conversation!(the_setter_cannot_play_and_gives_nothing_away_by_trying, async |stage| {
    stage.boot().await;
    let setter = &stage.moderator;
    confide(setter, "!hangman start ||banana||").await;
    for line in ["!guess a", "!guess banana", "!hangman hint"] {
        setter.ask(line).await.assert_says("you set this word");
    }
    setter.say("banana");
    setter.say("b");
    let next = stage.admin.ask("!guess n").await;
    assert_eq!(next.board().tried, "n");
    assert!(!next.says(&setter.mention()));
    assert_never_said(stage, "banana");
});

conversation!(a_marked_secret_ends_a_running_game_as_stop_would, async |stage| {
    stage.boot().await;
    confide(&stage.moderator, "!hangman start ||kiwi||").await;
    let void = confide(&stage.moderator, "!hangman start ||mango||").await;
    assert_eq!(void.assert_says("kiwi").totals(), (0, 0, 0));
    assert_eq!(stage.room.reply().await.board().blanks(), 5);

    stage.alice.ask("!guess m").await;
    let lost = confide(&stage.admin, "!hangman start ||banana||").await;
    assert_eq!(lost.assert_says("mango").totals(), (1, 0, 1));
    assert_eq!(stage.room.reply().await.board().blanks(), 6);
});

conversation!(a_refused_secret_is_deleted_too_and_the_game_goes_on, async |stage| {
    stage.boot().await;
    let moderator = &stage.moderator;
    let longest = "z".repeat(100);
    let board = confide(moderator, &format!("!hangman start ||{longest}||")).await.board();
    assert_eq!(board.blanks(), 100);
    assert!(board.rows.iter().all(|row| row.chars().count() <= 32), "{:?}", board.rows);
    for (line, why) in [
        ("start ||z 123||", "at least 2 letters"),
        ("start ||||", "at least 2 letters"),
        (&format!("start ||{longest}z||"), "longer than 100"),
        ("strat ||zzz||", "did you mean `start`"),
        ("strat \"zzz\"", "did you mean `start`"),
        ("start zzz", "already on"),
    ] {
        confide(moderator, &format!("!hangman {line}")).await.assert_says(why);
    }
    assert_eq!(moderator.ask("!hangman status").await.board(), board);
    assert_never_said(stage, "zzz");
});

conversation!(the_reply_says_when_the_secret_could_not_be_deleted, async |stage| {
    stage.boot().await;
    stage.room.deny_bot(Permissions::MANAGE_MESSAGES);
    stage.moderator.say("!hangman start ||z||");
    stage.room.reply_where(|reply| reply.says("Manage Messages")).await;
    let first = stage.moderator.ask("!hangman start ox").await;
    assert_eq!(first.assert_says("Manage Messages").board().blanks(), 2);
    assert!(!stage.alice.ask("!guess ox").await.assert_says("no points").says("Points:"));
    stage.alice.ask("!hangman top").await.assert_says("Nobody has scored");
});

conversation!(no_game_runs_under_its_own_answer_after_a_kill, async |stage| {
    stage.boot().await;
    stage.discord.inject(Fault::new(Route::Delete, Failure::Hang));
    stage.moderator.say("!hangman start ||banana||");
    stage.discord.expect_requests(Route::Delete, 1).await;
    stage.alice.ask("!hangman top").await;
    stage.restart().await;
    stage.alice.ask("!hangman status").await.assert_says("No game");
});

conversation!(refused_secrets_hold_up_no_guess, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config setters everyone").await;
    stage.play_banana(&stage.room).await;
    stage.discord.inject(Fault::new(Route::Delete, Failure::Hang).always());
    for pupil in 0..30 {
        stage.add_player(&format!("pupil{pupil}")).say("!hangman start ||cherry||");
    }
    stage.bob.say("!guess n");
    let first = stage.room.reply_where(|reply| reply.has_board() || reply.says("delete")).await;
    assert!(first.has_board() && !first.says("delete"), "{}", first.content);
    stage.room.reply_where(|reply| reply.says("couldn't delete")).await;
});

conversation!(a_secret_after_a_command_that_does_not_exist_is_deleted, async |stage| {
    stage.boot().await;
    for name in ["set", "secret", "create"] {
        confide(&stage.moderator, &format!("!hangman {name} banana")).await.assert_says("`custom`");
    }
    for line in ["!hangman hide banana", "!hangman banana", &format!("<@{BOT}> set banana")] {
        confide(&stage.moderator, line).await;
    }
    stage.moderator.ask("!hangman set lives 8").await.assert_says("`config`");
    assert_never_said(stage, "banana");
});

conversation!(others_are_refused_without_their_word_being_repeated, async |stage| {
    stage.boot().await;
    confide(&stage.alice, "!hangman start ||banana|| a banana")
        .await
        .assert_says("only moderators");
    stage.alice.ask("!hangman start banana").await.assert_says("only moderators");
    stage.alice.ask("!hangman status").await.assert_says("no game");
    assert_never_said(stage, "banana");
    stage
        .owner
        .in_dm()
        .ask("!hangman start ||banana||")
        .await
        .assert_says("only works in a server");
});

conversation!(an_unmarked_remainder_is_a_secret_unless_it_is_options, async |stage| {
    stage.boot().await;
    let moderator = &stage.moderator;
    for (line, meant) in [("animls", "animals"), ("food, animals", "food")] {
        let reply = confide(moderator, &format!("!hangman start {line}")).await;
        assert!(!reply.assert_says(&format!("did you mean `{meant}`")).has_board());
    }
    assert_eq!(confide(moderator, "!hangman start hard rock").await.board().blanks(), 8);
    stage.alice.ask("hard rock").await.assert_says("won");

    let options = moderator.say("!hangman start food");
    stage.room.reply().await.assert_says("new game");
    assert!(moderator.ask("!guess q").await.has_board());
    assert!(stage.room.message(options.id).is_some());
});

conversation!(neither_the_token_nor_a_word_is_logged_at_any_level, async |stage| {
    for format in ["text", "json"] {
        let bot = stage.launch().env("RUST_LOG", "trace").env("LOG_FORMAT", format).boot().await;
        confide(&stage.moderator, "!hangman start ||quokka|| marsupial").await;
        stage.alice.ask("!guess wombat").await;
        stage.alice.ask("quokka").await.assert_says("won");
        stage.room.deny_bot(Permissions::MANAGE_MESSAGES);
        stage.moderator.ask("!hangman start quokka").await;
        let broken = serde_json::json!({"content": "quokka"});
        stage.discord.dispatch("MESSAGE_CREATE", Some(stage.server.id), broken);
        stage.alice.ask("quokka").await.assert_says("won");
        stage.room.deny_bot(Permissions::empty());
        bot.kill();

        let log = bot.log();
        assert!(log.contains("connected to Discord"));
        for secret in [TOKEN, "quokka", "marsupial", "wombat"] {
            assert!(!log.contains(secret), "{secret} is in the log");
        }
    }
});

conversation!(a_servers_two_factor_rule_is_not_called_a_missing_permission, async |stage| {
    let bot = stage.boot().await;
    stage.discord.inject(Fault::new(Route::Delete, Failure::Status(403, 60_003)));
    let board = stage.moderator.ask("!hangman start ||banana||").await;
    assert!(!board.assert_says("two-factor").says("Manage Messages"));
    bot.expect_log("two-factor").await;
});

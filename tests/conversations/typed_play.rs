//! Playing by typed commands, in channels, threads and DMs.

use crate::support::{BOT, Board, Message, Speaker, Stage, conversation};

async fn set(stage: &Stage, secret: &str) -> Message {
    stage.moderator.ask(&format!("!hangman start ||{secret}||")).await
}

/// Says each line, and proves that none was answered: the next reply is the bare board.
async fn ignored(speaker: &Speaker, lines: &[&str]) -> Board {
    for line in lines {
        speaker.say(line);
    }
    let status = speaker.ask("!hangman status").await;
    assert!(
        ["```", "Clue:"].iter().any(|start| status.content.starts_with(start)),
        "one of {lines:?} got:\n{}",
        status.content
    );
    status.board()
}

conversation!(two_players_win_a_game_letter_by_letter, async |stage| {
    stage.boot().await;
    let (alice, bob) = (&stage.alice, &stage.bob);
    let board = set(stage, "Banana").await.board();
    assert_eq!((board.word().as_str(), board.guesses_left), ("_ _ _ _ _ _", Some(6)));

    alice.ask("!guess a").await.assert_says(&alice.mention()).assert_says("✅");
    let miss = bob.ask("!guess S").await;
    miss.assert_says(&bob.mention()).assert_says(
        "\n\n_ a _ a _ a\n```\n5 guesses left · already guessed: a ~~s~~\n\
         -# medium · 1 attempted, 0 won, 0 lost",
    );
    assert_ne!(miss.board().art, board.art);

    alice.ask("!guess n").await;
    let last = bob.ask("!guess b").await;
    last.assert_says(&format!("{} won", bob.mention())).assert_says("**Banana**");
    assert_eq!(last.totals(), (1, 1, 0));
    alice.ask("!guess x").await.assert_says("no game is running");
});

conversation!(the_sixth_miss_loses_and_reveals_the_word, async |stage| {
    stage.boot().await;
    set(stage, "banana").await;
    for (left, letter) in (1..6).rev().zip('c'..) {
        let reply = stage.alice.ask(&format!("!guess {letter}")).await;
        assert_eq!(reply.board().guesses_left, Some(left));
        assert!(!reply.says("banana"));
    }
    let last = stage.alice.ask("!guess z").await;
    last.assert_says("Out of lives").assert_says("banana");
    assert_eq!(last.totals(), (1, 0, 1));
});

conversation!(a_refused_guess_is_free_and_says_why, async |stage| {
    stage.boot().await;
    set(stage, "banana").await;
    for guess in ["!guess a", "!guess z", "!guess papaya"] {
        stage.alice.ask(guess).await;
    }
    for (guess, why) in [
        ("A", "already guessed"),
        ("á", "already guessed"),
        ("z", "already guessed"),
        ("", "not a letter"),
        ("7", "not a letter"),
        ("🍌", "not a letter"),
        ("<:banana:123>", "not a letter"),
        ("ж", "different alphabet"),
        ("апельс", "different alphabet"),
        ("kiwi", "6 letters"),
        ("Pa-paya!", "already tried"),
    ] {
        stage.bob.ask(&format!("!guess {guess}")).await.assert_says(why);
    }
    let board = stage.bob.ask("!hangman status").await.board();
    assert_eq!((board.guesses_left, board.tried.as_str()), (Some(4), "az"));
});

conversation!(a_whole_phrase_is_judged_by_its_letters_alone, async |stage| {
    stage.boot().await;
    set(stage, "Crème brûlée, s'il vous plaît!").await;
    let last = stage.alice.ask("!guess CREMEBRULEE s’il-vous plait").await;
    last.assert_says("won").assert_says("Crème brûlée, s'il vous plaît!");
});

conversation!(a_lone_letter_counts_only_from_those_who_have_joined_in, async |stage| {
    stage.boot().await;
    let (alice, bob) = (&stage.alice, &stage.bob);
    let untouched = set(stage, "banana").await.board();
    assert_eq!(ignored(alice, &["hi", "k", "a"]).await, untouched);
    alice.ask("!guess a").await;
    assert_eq!(alice.ask("N.").await.board().word(), "_ a n a n a");
    assert_eq!(ignored(bob, &["hi", "k"]).await.tried, "an");

    stage.moderator.ask("!hangman stop").await;
    let untouched = bob.ask("!hangman start").await.board();
    assert_eq!(ignored(alice, &["hi", "k"]).await, untouched);
    assert_eq!(bob.ask("q").await.board().tried, "q");
});

conversation!(chat_and_bots_are_ignored_but_the_answer_counts_from_anyone, async |stage| {
    stage.boot().await;
    set(stage, "banana").await;
    stage.alice.ask("!guess a").await;
    let robot = stage.add_robot("robot");
    for line in ["!guess z", "banana", "!hangman help"] {
        robot.say(line);
    }
    let to_bob = format!("{} k", stage.bob.mention());
    let chat = ["orange", "i like banana", "ok", ":D", "7", "<:banana:123>", "`!guess z`", &to_bob];
    let board = ignored(&stage.alice, &chat).await;
    assert_eq!((board.guesses_left, board.tried.as_str()), (Some(6), "a"));

    let last = stage.carol.ask("Banana! <:party:123>").await;
    last.assert_says(&format!("{} won", stage.carol.mention()));
});

conversation!(phones_and_mentions_are_understood, async |stage| {
    stage.boot().await;
    set(stage, "abcdefghijk").await;
    let own_role = stage.server.roles_of(BOT)[0];
    let tags = serde_json::json!({"guild_id": stage.server.id, "role": {
        "id": own_role, "name": "hangman", "color": 0, "colors": {"primary_color": 0},
        "hoist": false, "managed": true, "mentionable": true, "position": 1,
        "permissions": "0", "tags": {"bot_id": BOT},
    }});
    stage.discord.dispatch("GUILD_ROLE_UPDATE", Some(stage.server.id), tags);
    for line in [
        "!Guess A.",
        "! guess 🅱\u{FE0F}",
        "！ｇｕｅｓｓ\u{3000}ｃ",
        "\u{200F}!guess\u{A0}“d”",
        "🇪",
        "Ｆ。",
        &format!("<@{BOT}> guess g"),
        &format!("<@!{BOT}>  hangman guess h"),
        &format!("\u{200F}<@&{own_role}> guess i"),
        &format!("<@{BOT}> j"),
    ] {
        stage.alice.ask(line).await.assert_says("✅");
    }
    let to_bob = format!("{} guess k", stage.bob.mention());
    assert_eq!(ignored(&stage.alice, &[&to_bob]).await.tried, "abcdefghij");
});

conversation!(secrets_in_other_scripts_can_be_won, async |stage| {
    stage.boot().await;
    for (secret, letters) in
        [("Ёжик", "ЕЖик"), ("λόγος", "ΛοΓσ"), ("שלום", "שלום"), ("日本", "本日"), ("한글", "한글")]
    {
        let mut last = set(stage, secret).await;
        stage.alice.ask("!guess e").await.assert_says("different alphabet");
        for letter in letters.chars() {
            last = stage.alice.ask(&format!("!guess {letter}")).await;
        }
        last.assert_says(&format!("won! The word was **{secret}**"));
    }
});

conversation!(start_shows_a_running_game_instead_of_replacing_it, async |stage| {
    stage.boot().await;
    assert!(stage.alice.ask("!hangman start").await.board().blanks() >= 2);
    let board = stage.alice.ask("!guess e").await.board();
    for speaker in [&stage.bob, &stage.moderator] {
        assert_eq!(speaker.ask("!hangman start").await.assert_says("already on").board(), board);
    }
});

conversation!(stopping_is_for_the_starter_or_a_moderator, async |stage| {
    stage.boot().await;
    let (alice, bob) = (&stage.alice, &stage.bob);
    alice.ask("!hangman stop").await.assert_says("no game is running");
    alice.ask("!hangman start").await;
    bob.ask("!hangman stop").await.assert_says("only a moderator");
    let void = alice.ask("!hangman stop").await;
    assert_eq!(void.assert_says("the word was").totals(), (0, 0, 0));

    alice.ask("!hangman start").await;
    bob.ask("!guess q").await;
    bob.ask("!hangman stop").await.assert_says("only a moderator");
    let lost = stage.moderator.ask("!hangman stop").await;
    assert_eq!(lost.assert_says("the word was").totals(), (1, 0, 1));
});

conversation!(help_status_and_stats_work_before_any_game, async |stage| {
    stage.boot().await;
    let alice = &stage.alice;
    alice.ask("!hangman help").await.assert_says("!hangman start").assert_says("!guess");
    alice.ask("!hangman stauts").await.assert_says("did you mean `status`");
    alice.ask("!hangman status").await.assert_says("no game is running");
    alice
        .ask("!hangman stats")
        .await
        .assert_says("Words: 0 attempted, 0 won, 0 lost\nWin rate: 0%");
});

conversation!(channels_threads_and_dms_each_have_their_own_game, async |stage| {
    stage.boot().await;
    let seats = [
        stage.alice.clone(),
        stage.alice.in_room(&stage.room.add_thread()),
        stage.alice.in_room(&stage.server.add_room()),
        stage.alice.in_dm(),
        stage.bob.in_dm(),
    ];
    for (seat, letter) in seats.iter().zip('v'..='z') {
        seat.ask("!hangman start").await.assert_says("new game");
        seat.ask(&letter.to_string()).await;
    }
    for (seat, letter) in seats.iter().zip('v'..='z') {
        let last = seat.ask("!hangman stop").await;
        assert_eq!(last.board().tried, letter.to_string());
        assert_eq!(last.totals(), (1, 0, 1));
    }
});

conversation!(a_burst_of_guesses_applies_in_the_order_it_came, async |stage| {
    stage.boot().await;
    stage.moderator.say("!hangman start ||banana||");
    let players = [&stage.alice, &stage.bob, &stage.carol].into_iter().cycle();
    for (player, letter) in players.zip("cdefgbanhij".chars()) {
        player.say(&format!("!guess {letter}"));
    }
    let last = stage.room.reply_where(|reply| reply.says("the word was")).await;
    last.assert_says(&format!("{} won", stage.bob.mention()));
    assert_eq!(last.board().guesses_left, Some(1));
});

conversation!(a_killed_bot_goes_on_with_the_same_game, async |stage| {
    stage.boot().await;
    let alice = &stage.alice;
    set(stage, "kiwi").await;
    alice.ask("kiwi").await;
    stage.moderator.ask("!hangman start ||banana|| yellow").await;
    alice.ask("!guess a").await;
    let before = alice.ask("!guess papaya").await.board();

    stage.restart().await;
    assert_eq!(ignored(&stage.bob, &["hi", "k"]).await, before);
    stage.moderator.ask("!guess b").await.assert_says("you set this word");
    alice.ask("!guess papaya").await.assert_says("already tried");

    stage.restart().await;
    assert_eq!(alice.ask("n").await.assert_says("yellow").board().word(), "_ a n a n a");
    alice.ask("b").await.assert_says("won");

    stage.restart().await;
    assert_eq!(alice.ask("!hangman stats").await.assert_says("100%").totals(), (2, 2, 0));
});

conversation!(a_letter_said_to_the_bot_counts_from_anyone, async |stage| {
    stage.boot().await;
    let first = stage.moderator.ask("!hangman start ||кот <:cat:123>||").await;
    assert_eq!(first.assert_says("guess е").board().word(), "_ _ _");
    assert_eq!(stage.bob.ask(&format!("<@{BOT}> к")).await.board().word(), "к _ _");
});

conversation!(a_refusal_names_its_addressee_also_without_the_intent, async |stage| {
    stage.discord.configure(|discord| discord.message_content = false);
    stage.boot().await;
    let reply = stage.alice.ask(&format!("<@{}> guess e", crate::support::BOT)).await;
    reply.assert_says(&stage.alice.mention()).assert_says("`/hangman start`");
});

//! Who may change a setting, where it holds, and what each one does.

use serenity::all::Permissions;

use crate::support::{BOT, Message, Speaker, Stage, conversation};

/// Boots the bot with one setting changed for the server.
async fn boot_with(stage: &Stage, setting: &str) {
    stage.boot().await;
    stage.admin.ask(&format!("!hangman config {setting}")).await.assert_says("is now");
}

async fn set_word(stage: &Stage, word: &str) -> Message {
    stage.moderator.ask(&format!("!hangman start ||{word}||")).await
}

/// The lives that a game started by `player` has.
async fn lives(player: &Speaker) -> u32 {
    let board = player.ask("!hangman start").await.board();
    player.ask("!hangman stop").await;
    board.guesses_left.unwrap()
}

conversation!(anybody_can_see_the_defaults, async |stage| {
    stage.boot().await;
    let shown = stage.alice.ask("!hangman config").await;
    for setting in [
        "**lives** `6`",
        "**timeout** `30m`",
        "**prefix** `!`",
        "**bare** `players`",
        "**accents** `loose`",
        "**board** `post`",
        "**pause** `0`",
        "**starters** `everyone`",
        "**role** `none`",
        "**enabled** `on`",
        "**style** `art`",
    ] {
        shown.assert_says(setting);
    }
});

conversation!(a_channel_overrides_its_server_until_it_is_reset, async |stage| {
    let next_door = stage.alice.in_room(&stage.server.add_room());
    let abroad = stage.alice.in_room(&stage.add_server("en-US").add_room());
    boot_with(stage, "lives 12").await;
    stage.moderator.ask("!hangman config lives 3 here").await.assert_says("in this channel");
    stage.admin.ask("!hangman config lives 9").await.assert_says("has its own value");
    stage.restart().await;
    stage.alice.ask("!hangman config lives").await.assert_says("`3` (this channel)");
    let in_thread = stage.alice.in_room(&stage.room.add_thread());
    for (player, expected) in [(&stage.alice, 3), (&in_thread, 3), (&next_door, 9), (&abroad, 6)] {
        assert_eq!(lives(player).await, expected);
    }
    stage.moderator.ask("!hangman config lives reset here").await;
    assert_eq!(lives(&stage.alice).await, 9);
    stage.admin.ask("!hangman config reset lives").await;
    stage.restart().await;
    assert_eq!(lives(&stage.alice).await, 6);
});

conversation!(server_values_take_manage_server_and_a_channels_a_moderator, async |stage| {
    stage.boot().await;
    for (who, line, reason) in [
        (&stage.alice, "lives 3", "Manage Server"),
        (&stage.alice, "lives 3 here", "Only moderators"),
        (&stage.alice, "lives reset", "Manage Server"),
        (&stage.moderator, "lives 3", "lives VALUE here"),
        (&stage.moderator, "lives reset", "Manage Server"),
    ] {
        let refusal = who.ask(&format!("!hangman config {line}")).await;
        refusal.assert_says(&who.mention()).assert_says(reason);
    }
    assert_eq!(lives(&stage.alice).await, 6);
    stage.owner.ask("!hangman config lives 4").await.assert_says("for the server");
});

conversation!(a_bad_value_gets_the_allowed_range, async |stage| {
    stage.boot().await;
    for (line, allowed) in [
        ("lives 2", "3 to 12"),
        ("lives 13", "3 to 12"),
        ("timeout 59s", "1 minute to 7 days"),
        ("timeout 8 days", "1 minute to 7 days"),
        ("prefix toolong", "1 to 5"),
        ("bare some", "`players`, `everyone`, `off`"),
        ("accents none", "`loose`, `strict`"),
        ("board pin", "`post`, `edit`"),
        ("pause 61", "0 to 60"),
        ("starters me", "`everyone`, `moderators`"),
        ("role teachers", "mention or id"),
        ("enabled maybe", "`on`, `off`"),
        ("style bold", "`art`, `plain`"),
        ("category nonsense", "hangman categories"),
        ("livse 5", "Did you mean `lives`"),
    ] {
        stage.admin.ask(&format!("!hangman config {line}")).await.assert_says(allowed);
    }
    assert!(!stage.admin.ask("!hangman config").await.says("(server)"));
});

conversation!(changing_lives_leaves_the_running_game_alone, async |stage| {
    boot_with(stage, "lives 3").await;
    set_word(stage, "banana").await;
    stage.admin.ask("!hangman config lives 12").await;
    stage.alice.ask("!guess x").await;
    stage.alice.ask("!guess y").await;
    stage.alice.ask("!guess z").await.assert_says("Out of lives");
    assert_eq!(lives(&stage.alice).await, 12);
});

conversation!(a_game_is_timed_by_the_timeout, async |stage| {
    boot_with(stage, "timeout 90 minutes").await;
    stage.restart().await;
    stage.alice.ask("!hangman config timeout").await.assert_says("`1h 30m` (server)");
    set_word(stage, "banana").await;
    // Even the shortest timeout is too long to sit through.
    let saved = sqlx::query_scalar("SELECT state FROM sessions");
    let saved: String = saved.fetch_one(&mut stage.database().await).await.unwrap();
    assert!(saved.contains(r#""seconds":5400"#));
});

conversation!(a_new_prefix_replaces_the_old_one, async |stage| {
    boot_with(stage, "prefix ?").await;
    stage.alice.say("!hangman help");
    stage.alice.ask("?hangman start").await.assert_says("`?guess e`");
    assert_eq!(stage.alice.ask("?guess e").await.board().tried, "e");
    stage.admin.ask(&format!("<@{BOT}> config prefix reset")).await;
    assert_eq!(stage.alice.ask("!hangman status").await.board().tried, "e");
});

conversation!(bare_decides_whose_lone_letters_count, async |stage| {
    stage.boot().await;
    set_word(stage, "uncopyrightable").await;
    stage.alice.ask("!guess u").await;
    stage.bob.say("hi");
    stage.bob.say("n");
    assert_eq!(stage.alice.ask("c").await.board().blanks(), 13);
    stage.admin.ask("!hangman config bare everyone").await;
    assert_eq!(stage.bob.ask("o").await.board().blanks(), 12);
    stage.admin.ask("!hangman config bare off").await;
    stage.alice.say("p");
    assert_eq!(stage.alice.ask("!guess y").await.board().blanks(), 11);
});

conversation!(strict_accents_are_guessed_one_by_one, async |stage| {
    boot_with(stage, "accents strict").await;
    set_word(stage, "élève").await;
    assert_eq!(stage.alice.ask("!guess e").await.board().word(), "_ _ _ _ e");
    assert_eq!(stage.alice.ask("!guess é").await.board().word(), "é _ _ _ e");
    stage.moderator.ask("!hangman stop").await;
    stage.admin.ask("!hangman config accents loose").await;
    set_word(stage, "élève").await;
    assert_eq!(stage.alice.ask("!guess e").await.board().word(), "é _ è _ e");
});

conversation!(one_board_is_edited_until_it_is_buried_or_the_game_ends, async |stage| {
    boot_with(stage, "board edit").await;
    let first = set_word(stage, "planet").await;
    let edited = stage.alice.ask("!guess p").await;
    assert_eq!((edited.id, edited.board().blanks()), (first.id, 5));
    for _ in 0..6 {
        stage.bob.say("nice weather today");
    }
    let reposted = stage.alice.ask("!guess l").await;
    assert!(!reposted.edited);
    assert_eq!(stage.alice.ask("!guess a").await.id, reposted.id);
    stage.room.delete_message(reposted.id);
    assert_eq!(stage.alice.ask("!guess n").await.board().blanks(), 2);
    assert!(!stage.alice.ask("!guess planet").await.assert_says("won!").edited);
});

conversation!(guesses_are_refused_for_free_in_the_pause_after_a_miss, async |stage| {
    boot_with(stage, "pause 60").await;
    let first = set_word(stage, "banana").await;
    stage.alice.ask("!guess a").await;
    stage.alice.ask("!guess x").await;
    stage.bob.ask("!guess y").await.assert_says("No life lost");
    assert!(stage.carol.press(&first, "z").await.assert_says("pause").is_private());
    stage.admin.ask("!hangman config pause 0").await;
    let board = stage.bob.ask("!guess y").await.board();
    assert_eq!((board.guesses_left, board.tried.as_str()), (Some(4), "axy"));
});

conversation!(starting_can_be_kept_for_moderators, async |stage| {
    boot_with(stage, "starters moderators").await;
    stage.alice.ask("!hangman start").await.assert_says("Only moderators");
    stage.alice.slash("hangman start").await.assert_says("Only moderators");
    stage.moderator.ask("!hangman start").await;
    assert_eq!(stage.alice.ask("!guess e").await.board().tried, "e");
    let result = stage.moderator.ask("!hangman stop").await;
    stage.alice.press(&result, "Play again").await.assert_says("Only moderators");
});

conversation!(a_further_role_moderates_but_does_not_manage_the_server, async |stage| {
    let teachers = stage.server.add_role(Permissions::empty());
    stage.server.set_roles(stage.alice.id, &[teachers]);
    boot_with(stage, &format!("role <@&{teachers}>")).await;
    assert!(stage.alice.ask("!hangman start ||banana||").await.has_board());
    stage.alice.slash("hangman words list").await.assert_says("no lists");
    stage.alice.ask("!hangman config lives 3").await.assert_says("Manage Server");
    stage.bob.ask("!hangman words").await.assert_says("Only moderators");
    stage.admin.ask("!hangman config role none").await;
    stage.alice.ask("!hangman words").await.assert_says("Only moderators");
});

conversation!(the_bot_can_be_off_for_the_server_and_on_in_one_channel, async |stage| {
    let games = stage.server.add_room();
    boot_with(stage, "enabled off").await;
    stage.moderator.in_room(&games).ask("!hangman config enabled on here").await;
    assert!(stage.alice.in_room(&games).ask("!hangman start").await.has_board());
    stage.alice.say("!guess e");
    stage.alice.ask("!hangman config enabled").await.assert_says("`off` (server)");
    stage.alice.ask("!hangman start").await.assert_says("Come and play");
    assert!(stage.alice.slash("hangman start").await.assert_says("Come and play").is_private());
    stage.admin.ask("!hangman config enabled on").await;
    assert!(stage.alice.ask("!hangman start").await.has_board());
});

conversation!(the_plain_style_speaks_in_sentences, async |stage| {
    boot_with(stage, "style plain").await;
    let first = set_word(stage, "ice age").await;
    let board = stage.alice.press(&first, "c").await;
    board.assert_says("5 hidden letters: blank, c, blank, space, 3 blank.");
    let result = stage.alice.ask("!guess ice age").await;
    for message in [first, board, result] {
        assert!(!message.assert_says("6 guesses left").content.contains(['_', '|']));
        assert!(!message.says("```"));
    }
});

conversation!(a_language_can_be_set_by_its_name, async |stage| {
    stage.boot().await;
    for (name, code) in [("Spanish", "`es`"), ("français", "`fr`"), ("en", "`en`")] {
        stage.admin.ask(&format!("!hangman config language {name}")).await.assert_says(code);
    }
});

conversation!(a_pause_never_refuses_the_answer, async |stage| {
    stage.boot().await;
    stage.admin.ask("!hangman config pause 60").await;
    stage.moderator.ask("!hangman start ||banana||").await;
    stage.alice.ask("!guess z").await;
    stage.bob.ask("!guess cherry").await.assert_says("pause");
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

conversation!(an_absurd_timeout_gets_the_allowed_range, async |stage| {
    stage.boot().await;
    let reply = stage.admin.ask("!hangman config timeout 18446744073709551615s 1000ms").await;
    reply.assert_says("1 minute to 7 days");
});

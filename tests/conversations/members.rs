//! What one member needs for themselves, and what a server does about one.

use crate::records::win;
use crate::support::{Stage, conversation};

conversation!(
    private_replies_are_in_the_members_language_unless_the_server_chose_one,
    async |stage| {
        let Stage { admin, alice, .. } = stage;
        stage.boot().await;
        alice.set_locale("de");
        alice.slash("guess").with("guess", "a").await.assert_says("Spiel");
        alice.slash("hangman practice").await.assert_says("Englisch");
        alice.slash("hangman start").await.assert_says("New game");
        admin.ask("!hangman config language en").await;
        alice.slash("hangman daily").await.assert_says("Daily word");
    }
);

conversation!(a_plain_style_follows_its_member_into_every_server, async |stage| {
    let Stage { alice, bob, .. } = stage;
    stage.boot().await;
    alice.in_dm().ask("!hangman me style plain").await;
    stage.restart().await;
    stage.play_banana(&stage.room).await;
    alice.slash("hangman practice").await.assert_says("hidden letters");
    let status = alice.slash("hangman status").await;
    assert!(status.assert_says("3 hidden letters").is_private());

    alice.press(&status, "n");
    assert!(stage.room.reply().await.assert_says("1 hidden letter").is_private());
    assert_eq!(stage.room.reply().await.board().word(), "_ a n a n a");
    assert!(bob.slash("hangman status").await.has_board());
    alice.slash("hangman me").with("style", "reset").await;
    assert!(!alice.slash("hangman status").await.is_private());
});

conversation!(a_daily_streak_shows_only_in_private, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    let board = alice.slash("hangman daily").await;
    let mut database = stage.database().await;
    let state: String =
        sqlx::query_scalar("SELECT state FROM sessions").fetch_one(&mut database).await.unwrap();
    let state: serde_json::Value = serde_json::from_str(&state).unwrap();
    let result = alice
        .press(&board, "Solve")
        .form()
        .await
        .submit(&[state["round"]["engine"]["word"].as_str().unwrap()])
        .await;
    assert!(
        alice
            .slash("hangman stats")
            .with("scope", "me")
            .await
            .assert_says("Daily streak")
            .is_private()
    );
    assert!(!alice.ask("!hangman stats me").await.says("Daily"));
    assert!(!alice.slash("hangman stats").with("player", alice).await.says("Daily"));
    let shared = alice.press(&result, "Share").await;
    assert!(stage.bob.press(&shared, "Play today's word").await.is_private());
});

conversation!(
    a_banned_members_typing_is_ignored_and_their_presses_are_answered_in_private,
    async |stage| {
        let Stage { moderator, alice, .. } = stage;
        stage.boot().await;
        stage.play_banana(&stage.room).await;
        moderator.slash("hangman ban").with("member", alice).with("duration", "1h").await;
        for line in ["!guess z", "x", "banana", "!hangman help"] {
            alice.say(line);
        }
        let board = moderator.ask("!hangman status").await;
        assert_eq!(board.board().tried, "a");
        assert!(alice.press(&board, "z").await.assert_says("banned").is_private());
        moderator.ask("!hangman ban").await.assert_says("• alice");
        moderator.slash("hangman unban").with("member", alice).await;
        assert_eq!(alice.ask("z").await.board().tried, "az");
    }
);

conversation!(a_leaderboard_shows_names_as_inert_text_and_one_can_be_taken_off, async |stage| {
    let Stage { admin, moderator, bob, .. } = stage;
    let rogue = stage.add_player("**@everyone**");
    stage.boot().await;
    for winner in [&rogue, bob] {
        win(stage, winner).await;
    }
    bob.ask("!hangman top").await.assert_says("\\*\\*@\u{200B}everyone\\*\\*");
    let line = format!("!hangman top remove {}", rogue.id);
    moderator.ask(&line).await.assert_says("Manage Server");
    admin.ask(&format!("{line} week")).await.assert_says("I changed nothing");
    let question = admin.ask(&line).await;
    bob.press(&question, "Take them off").await.assert_says("Manage Server");
    admin.press(&question, "Take them off").await;
    for period in ["week", "all"] {
        assert!(
            !bob.slash("hangman top")
                .with("period", period)
                .await
                .assert_says("🥇 bob")
                .says("everyone")
        );
    }
    assert!(
        admin
            .slash("hangman top")
            .with("remove", bob)
            .await
            .assert_says("Take bob off")
            .is_private()
    );
});

conversation!(a_choice_of_few_words_earns_no_points_and_says_so, async |stage| {
    let alice = &stage.alice;
    stage.boot().await;
    let mut board = alice.ask("!hangman start jobs hard fr").await;
    while !board.assert_says("category is too small").says("The word was") {
        board = alice.press(&board, &board.labels()[0]).await;
    }
    alice.ask("!hangman top").await.assert_says("Nobody has scored");
    assert!(!alice.ask("!hangman start jobs fr").await.says("too small"));
});

conversation!(time_zones_are_suggested_by_any_part_of_their_name, async |stage| {
    stage.boot().await;
    let config = stage.admin.slash("hangman config").with("key", "timezone");
    assert_eq!(config.autocomplete("value", "los ang").await[0].name, "America/Los_Angeles");
});

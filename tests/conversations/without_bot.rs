//! Places that the bot is not in, where somebody has the app on their own account.

use serde_json::json;

use crate::duels::open_board;
use crate::support::{Route, conversation};

conversation!(a_game_where_the_bot_is_absent_outlives_a_restart, async |stage| {
    let foreign = stage.add_server("en-US");
    let rooms = [foreign.add_room(), stage.add_group()];
    foreign.remove_bot();
    stage.boot().await;
    for room in &rooms {
        let alice = stage.alice.in_room(room);
        let board = alice.slash("hangman start").await;
        stage.restart().await;
        // By the time that this is answered, the bot has looked for servers that removed it.
        stage.alice.ask("!hangman stats").await;
        assert_eq!(alice.press(&board, "e").await.board().tried, "e");
    }
    let calls =
        [Route::Post, Route::Edit, Route::Channel].map(|route| stage.discord.requests_to(route));
    assert!(calls.concat().iter().all(|call| call.channel == Some(stage.room.id)));
});

conversation!(
    commands_are_offered_to_user_installs_only_if_the_application_allows_them,
    async |stage| {
        for (allowed, installs, contexts) in [
            (json!({"0": {}}), json!([0]), json!([0, 1])),
            (json!({"0": {}, "1": {}}), json!([0, 1]), json!([0, 1, 2])),
        ] {
            stage.discord.configure(|discord| {
                discord.application = json!({"integration_types_config": allowed})
            });
            stage.kill_all();
            stage.boot().await;
            crate::operating::eventually("the commands", async || {
                let commands = stage.discord.commands().await;
                commands.iter().all(|command| {
                    command["integration_types"] == installs && command["contexts"] == contexts
                })
            })
            .await;
        }
    }
);

conversation!(friends_set_words_and_duel_by_interactions_alone, async |stage| {
    let foreign = stage.add_server("en-US");
    let rooms = [foreign.add_room(), stage.add_group()];
    foreign.remove_bot();
    stage.boot().await;
    for room in &rooms {
        let (alice, bob) = (stage.alice.in_room(room), stage.bob.in_room(room));
        let board = alice.slash("hangman custom").form().await.submit(&["banana"]).await;
        let result = bob.press(&board, "Solve").form().await.submit(&["banana"]).await;
        assert!(!result.assert_says("won!").is_private() && result.control("Set a word").is_some());

        let card = alice.slash("hangman duel").with("opponent", &bob).await;
        for player in [&alice, &bob] {
            let mut board = open_board(player, &card).await;
            while !board.says("The word was") {
                board = player.press(&board, &board.labels()[0]).await;
            }
        }
        assert!(
            !room.reply_where(|message| message.control("Rematch").is_some()).await.is_private()
        );

        let admin = stage.admin.in_room(room);
        let config = admin.slash("hangman config").with("key", "lives").with("value", "3");
        for command in [config, admin.slash("hangman top"), admin.slash("hangman words list")] {
            command.await.assert_says("only works in a server");
        }
    }
    assert!(
        [Route::Post, Route::Edit].iter().all(|&route| stage.discord.requests_to(route).is_empty())
    );
});

//! Places that the bot is not in, where somebody has the app on their own account.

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
    let calls = [Route::Post, Route::Edit, Route::Channel].map(|it| stage.discord.requests_to(it));
    assert!(calls.concat().iter().all(|call| call.channel == Some(stage.room.id)));
});

conversation!(a_groups_game_that_0_1_0_took_for_a_direct_messages_goes_on, async |stage| {
    let alice = stage.alice.in_room(&stage.add_group());
    stage.boot().await;
    let board = alice.slash("hangman start").await;
    stage.kill_all();
    let as_released = r#"UPDATE game_tables SET kind = 'channel', state = REPLACE(state, ',"without_bot":true', '')"#;
    crate::operating::execute(stage, as_released).await;
    stage.boot().await;
    assert_eq!(alice.press(&board, "e").await.board().tried, "e");
});

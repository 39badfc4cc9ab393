//! What was saved gets shown, once, whatever Discord or a kill does to it.

use crate::duels::{add_list_of_one, open_board};
use crate::operating::{eventually, execute};
use crate::support::{Failure, Fault, Limit, Route, Stage, conversation};

/// As many errors as one request is tried.
fn outage(route: Route) -> Fault {
    Fault::new(route, Failure::Status(503, 0)).times(6)
}

conversation!(a_first_board_and_a_deletion_outlast_an_outage, async |stage| {
    stage.boot().await;
    let other = stage.moderator.in_room(&stage.server.add_room());
    stage.discord.inject(outage(Route::Post).only_in(stage.room.id));
    stage.discord.inject(Fault::new(Route::Delete, Failure::Hang).times(2));
    stage.alice.say("!hangman start");
    let secret = other.say("!hangman words add quiz banana");
    other.room.reply_where(|reply| reply.says("delete")).await;
    // This waits in the channel's queue, behind the save of the deletion.
    other.ask("!hangman stats").await;
    stage.kill_all();
    stage.discord.heal();
    stage.boot().await;
    stage.room.reply().await.assert_says("New game");
    other.room.expect_deleted(secret.id).await;
    other.room.catch_up();
});

conversation!(a_result_that_a_press_carried_is_not_doubled_by_a_kill, async |stage| {
    stage.boot().await;
    let board = stage.moderator.ask("!hangman start ||aa||").await;
    stage.discord.inject(Fault::new(Route::Callback, Failure::Hang).after_effect());
    stage.alice.press(&board, "a");
    stage.room.reply().await.assert_says("won!");
    stage.kill_all();
    stage.boot().await;
    stage.expect_nothing_owed().await;
    stage.room.catch_up();
    assert_eq!(stage.room.visible().iter().filter(|message| message.says("won!")).count(), 1);
});

conversation!(nor_is_a_duels_result, async |stage| {
    let Stage { alice, bob, room, .. } = stage;
    stage.boot().await;
    add_list_of_one(stage).await;
    let card = alice.ask(&format!("!hangman duel {} pair", bob.mention())).await;
    stage.discord.inject(Fault::new(Route::Post, Failure::Hang).after_effect());
    for player in [alice, bob] {
        let board = open_board(player, &card).await;
        player.press(&board, "Solve").form().await.submit(&["banana"]).await;
    }
    room.reply_where(|reply| reply.says("won the duel")).await;
    stage.kill_all();
    stage.boot().await;
    stage.expect_nothing_owed().await;
    room.catch_up();
    assert_eq!(room.visible().iter().filter(|message| message.says("won the duel")).count(), 1);
});

conversation!(duels_that_lapse_together_hold_up_no_guess, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    for n in 0..12 {
        stage.add_player(&format!("pupil{n}")).slash("hangman duel").await;
    }
    stage.expect_nothing_owed().await;
    stage.kill_all();
    let lapse = r#"UPDATE sessions SET state = REPLACE(state, '"seconds":600', '"seconds":0')"#;
    execute(stage, lapse).await;
    stage.discord.configure(|discord| discord.channel_limit = Limit::CHANNEL);
    stage.boot().await;
    for _ in 0..3 {
        stage.room.reply().await.assert_says("doesn't count");
    }
    stage.bob.say("!guess n");
    stage.room.reply_where(|reply| reply.says("guessed **n**")).await;
    stage.kill_all();
    stage.room.catch_up();
    let results = stage.room.visible().into_iter().filter(|message| message.says("doesn't count"));
    assert!(results.count() < 8);
});

conversation!(a_delivery_that_storage_refused_is_saved_later, async |stage| {
    let bot = stage.boot().await;
    stage.discord.inject(outage(Route::Post).times(3));
    stage.alice.say("!hangman start");
    eventually("an attempt", async || !stage.discord.requests_to(Route::Post).is_empty()).await;
    execute(stage, "ALTER TABLE sessions RENAME TO away").await;
    stage.room.reply().await.assert_says("New game");
    bot.expect_log("a task failed").await;
    execute(stage, "ALTER TABLE away RENAME TO sessions").await;
    stage.expect_nothing_owed().await;
});

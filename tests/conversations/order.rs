//! The lowest board of a channel is always the true one.

use std::time::Duration;

use crate::operating::eventually;
use crate::support::{Callback, Failure, Fault, Limit, Room, Route, conversation};

async fn expect_lowest(room: &Room, word: &str) {
    eventually(word, async || room.lowest_board().board().word() == word).await;
}

conversation!(a_press_edits_the_newest_board_and_shows_below_an_older_one, async |stage| {
    stage.boot().await;
    let first = stage.moderator.ask("!hangman start ||banana||").await;
    assert_eq!(stage.alice.press(&first, "a").await.id, first.id);
    stage.bob.ask("!guess n").await;
    let second = stage.alice.press(&first, "x").await;
    assert_eq!(stage.room.lowest_board().id, second.id);

    let calls = stage.discord.requests().len();
    let press = stage.alice.press(&second, "b");
    assert_eq!(press.callback().await, Callback::Update);
    assert_eq!(stage.room.lowest_board().totals(), (1, 1, 0));
    assert_eq!(stage.discord.requests().len(), calls + 1);
});

conversation!(a_result_does_not_land_under_the_next_game, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||banana||").await;
    stage.discord.configure(|discord| discord.channel_limit = Limit::CHANNEL);
    // Long enough for both slash commands to be deferred.
    stage.discord.inject(Fault::new(Route::Post, Failure::Lag(Duration::from_secs(2))));
    let posts = stage.discord.requests_to(Route::Post).len();
    stage.bob.say("!guess n");
    stage.discord.expect_requests(Route::Post, posts + 1).await;
    stage.alice.slash("guess").with("guess", "banana").send().await;
    stage.alice.slash("hangman start").await.assert_says("New game");
    let boards = stage.room.visible().into_iter().filter(|message| message.has_board());
    let totals: Vec<_> =
        boards.map(|message| (message.totals().attempted, message.board().blanks() > 0)).collect();
    assert_eq!(totals, [(0, true), (1, true), (1, false), (1, true)]);
});

conversation!(a_slow_press_does_not_overwrite_a_newer_edit, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman config board edit here").await;
    let board = stage.moderator.ask("!hangman start ||banana||").await;
    stage.discord.inject(Fault::new(Route::Callback, Failure::Lag(Duration::from_millis(700))));
    let press = stage.alice.press(&board, "a");
    stage.discord.expect_requests(Route::Callback, 1).await;
    stage.bob.say("!guess n");
    press.await;
    expect_lowest(&stage.room, "_ a n a n a").await;
});

conversation!(the_game_goes_on_below_a_stalled_press, async |stage| {
    stage.boot().await;
    let board = stage.moderator.ask("!hangman start ||banana||").await;
    stage.discord.inject(Fault::new(Route::Callback, Failure::Hang));
    stage.alice.press(&board, "a");
    stage.discord.expect_requests(Route::Callback, 1).await;
    let next = stage.bob.press(&board, "n").await;
    assert!(next.id != board.id && next.says("guessed **a**"));
    expect_lowest(&stage.room, "_ a n a n a").await;
});

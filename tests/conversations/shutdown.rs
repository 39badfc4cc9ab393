//! SIGTERM and Ctrl-C.
#![cfg(unix)]

use std::time::Duration;

use crate::support::{Failure, Fault, Hangup, Route, conversation};

const SECOND: Duration = Duration::from_secs(1);

conversation!(either_signal_sends_what_is_owed_and_exits_with_zero, async |stage| {
    for signal in ["TERM", "INT"] {
        let bot = stage.boot().await;
        stage.play_banana(&stage.room).await;
        stage.discord.inject(Fault::new(Route::Post, Failure::Throttle(SECOND)));
        stage.bob.say("!guess n");
        stage.bob.say("!guess b");
        stage.expect_game_over(&stage.room).await;
        bot.signal(signal);
        assert_eq!(bot.exit().await.code(), Some(0));
        stage.room.catch_up().last().expect("the result").assert_says("won!");
        assert!(!bot.log().contains("replies unsent"));
    }
});

conversation!(a_reply_that_cannot_be_sent_does_not_keep_the_bot_from_exiting, async |stage| {
    let bot = stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.inject(Fault::new(Route::Post, Failure::Hang).always());
    stage.bob.say("!guess n");
    stage.discord.expect_requests(Route::Post, 3).await;
    bot.signal("TERM");
    assert_eq!(bot.exit_within(10 * SECOND).await.code(), Some(0));
    stage.discord.heal();
    stage.boot().await;
    assert_eq!(stage.bob.ask("!hangman status").await.board().word(), "_ a n a n a");
});

conversation!(a_spinning_connection_does_not_keep_the_bot_from_exiting, async |stage| {
    let bot = stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.hang_up(Hangup::Code(4011));
    assert!(stage.room.catch_up().is_empty());
    assert_eq!(bot.terminate().await.code(), Some(0));
    assert!(!bot.log().contains("replies unsent"));
});

conversation!(a_signal_before_connecting_exits_with_zero, async |stage| {
    stage.discord.inject(Fault::new(Route::Application, Failure::Hang));
    let asking = stage.launch().spawn();
    stage.discord.expect_requests(Route::Application, 1).await;
    assert_eq!(asking.terminate().await.code(), Some(0));

    stage.discord.configure(|discord| discord.identifies_left = 0);
    let waiting = stage.launch().spawn();
    waiting.expect_log("nearly used up").await;
    assert_eq!(waiting.terminate().await.code(), Some(0));
});

//! A gateway that drops, replays, repeats and rejects.

use std::time::Duration;

use tokio::time::Instant;

use crate::support::{Hangup, Route, conversation};

const SECOND: Duration = Duration::from_secs(1);

conversation!(a_repeated_event_applies_once, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.bob.say("!hangman hint");
    stage.discord.repeat_last_event();
    assert_eq!(stage.room.reply().await.board().guesses_left, Some(5));
    let miss = stage.bob.ask("!guess x").await;
    assert_eq!(miss.assert_says("no luck").board().guesses_left, Some(4));

    let board = stage.bob.press(&miss, "z");
    stage.discord.repeat_last_event();
    assert_eq!(board.await.board().guesses_left, Some(3));
    stage.bob.ask("!guess y").await;
    assert_eq!(stage.discord.requests_to(Route::Callback).len(), 1);
});

conversation!(what_is_said_during_a_drop_applies_once_after_the_resume, async |stage| {
    stage.discord.configure(|it| it.replay_overlap = 10);
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    for (how, letter) in [(Hangup::Code(4000), 'x'), (Hangup::Abrupt, 'y')] {
        stage.discord.hang_up(how);
        let reply = stage.bob.ask(&format!("!guess {letter}")).await;
        assert!(!reply.assert_says("no luck").says("was already guessed"));
    }
    stage.discord.request_reconnect();
    stage.discord.expect_gateway(|counts| counts.resumes == 3).await;
    assert_eq!(stage.bob.ask("!guess z").await.board().guesses_left, Some(3));
    assert_eq!(stage.discord.gateway_counts().identifies, 1);
});

conversation!(reconnects_that_are_turned_away_back_off, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.configure(|it| it.reject_sessions = Some(Hangup::Code(4000)));
    let dropped = Instant::now();
    stage.discord.hang_up(Hangup::Code(4000));
    stage.discord.expect_gateway(|counts| counts.resumes >= 4).await;
    // Half a second, one and two. Load can only make this longer.
    assert!(dropped.elapsed() >= SECOND * 7 / 2);
});

conversation!(a_game_outlives_its_session, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.invalidate_sessions();
    stage.discord.expect_gateway(|counts| counts.identifies == 2).await;
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

conversation!(the_days_last_identifies_are_not_spent_on_starting, async |stage| {
    stage.discord.configure(|it| it.identifies_left = 2);
    let bot = stage.launch().spawn();
    bot.expect_log("nearly used up").await;
    stage.room.expect_silence().await;
    assert_eq!(stage.discord.gateway_counts().connections, 0);
});

conversation!(the_days_last_identifies_are_not_spent_on_reconnecting, async |stage| {
    let bot = stage.boot().await;
    stage.alice.ask("!hangman help").await;
    stage.discord.configure(|it| {
        it.identifies_left = 2;
        it.reject_sessions = Some(Hangup::Code(4000));
    });
    stage.discord.hang_up(Hangup::Code(4000));
    bot.expect_log("nearly used up").await;
    stage.room.expect_silence_for(SECOND).await;
    assert_eq!(stage.discord.gateway_counts().connections, 2);
});

conversation!(a_token_that_is_rejected_anywhere_ends_the_bot_with_the_reason, async |stage| {
    let reset_token = || stage.discord.configure(|it| it.token.push('x'));
    let by_gateway = stage.boot().await;
    stage.discord.hang_up(Hangup::Code(4004));
    by_gateway.exit().await;

    let by_rest = stage.boot().await;
    reset_token();
    stage.alice.say("!hangman help");
    by_rest.exit().await;

    let at_start = stage.launch().run().await;
    for bot in [by_gateway, by_rest, at_start] {
        assert!(!bot.exit().await.success());
        assert!(bot.stderr().contains("DISCORD_TOKEN"), "{}", bot.stderr());
    }
    assert_eq!(stage.discord.gateway_counts().connections, 2);
});

conversation!(a_spinning_connection_ends_the_bot_with_the_reason, async |stage| {
    // A heartbeat would end the spin.
    stage.discord.configure(|it| it.heartbeat = 600 * SECOND);
    let bot = stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.hang_up(Hangup::Code(4011));
    assert!(!bot.exit_within(60 * SECOND).await.success());
    assert!(bot.stderr().contains("spinning"));
    assert!(!bot.log().contains("replies unsent"));
    stage.boot().await;
    stage.bob.ask("!guess banana").await.assert_says("won!");
});

//! Games that nobody plays on, and time in which nobody could.

use std::time::Duration;

use tokio::time::Instant;

use crate::support::{Stage, conversation};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const TIMEOUT: Duration = Duration::from_secs(30 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// What is left on the timer when an interruption begins, and how long that lasts.
const LEFT: Duration = Duration::from_secs(3);
const INTERRUPTION: Duration = Duration::from_secs(6);

conversation!(an_idle_game_ends_as_if_stopped_and_downtime_does_not_count, async |stage| {
    stage.boot().await;
    let [untouched, recent] = [(); 2].map(|()| stage.server.add_room());
    let (patient, gone) = (stage.alice.in_dm(), stage.bob.in_dm());
    stage.play_banana(&stage.room).await;
    stage.play_banana(&recent).await;
    for starter in [&stage.alice.in_room(&untouched), &patient, &gone] {
        starter.ask("!hangman start").await;
    }
    let idle = [
        (&stage.room, TIMEOUT),
        (&untouched, TIMEOUT),
        (&gone.room, DAY),
        (&recent, TIMEOUT - 2 * MINUTE),
        (&patient.room, DAY - 2 * MINUTE),
    ];
    stage.backdate(3 * DAY, &idle).await;
    stage.boot().await;

    let lost = stage.room.reply().await;
    lost.assert_says("Nobody has guessed for a while").assert_says("**banana**");
    assert_eq!(lost.totals(), (1, 0, 1));
    for room in [&untouched, &gone.room] {
        assert_eq!(room.reply().await.assert_says("The word was").totals(), (0, 0, 0));
    }
    assert!(!patient.ask("!hangman status").await.says("The word was"));
    stage.bob.in_room(&recent).ask("!guess banana").await.assert_says("won!");
    assert_eq!(stage.alice.ask("!hangman start").await.totals(), (1, 0, 1));
});

conversation!(a_guess_or_a_new_game_restarts_the_timer_and_looking_does_not, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    for (speaker, text, restarts) in [
        (&stage.bob, "!hangman status", false),
        (&stage.bob, "!guess a", false),
        (&stage.bob, "!guess x", true),
        (&stage.moderator, "!hangman start ||cherry||", true),
    ] {
        stage.backdate(Duration::ZERO, &[(&stage.room, 20 * MINUTE)]).await;
        stage.boot().await;
        let from = async || stage.stored_channel(&stage.room).await["next"][1]["from"].as_i64();
        let before = from().await.unwrap();
        speaker.ask(text).await;
        assert_eq!(from().await.unwrap() - before >= 20 * 60_000, restarts, "{text}");
    }
});

/// Stops the bot with a game on whose time is nearly up.
async fn nearly_expire(stage: &Stage) {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.backdate(Duration::ZERO, &[(&stage.room, TIMEOUT - LEFT)]).await;
}

/// The game must outlast the interruption by most of what it had left. Load only makes it later.
async fn expect_time_given_back(stage: &Stage, began: Instant) {
    let end = stage.room.reply().await;
    end.assert_says("Nobody has guessed for a while");
    assert!(end.at - began >= INTERRUPTION + LEFT - SECOND / 2, "{:?}", end.at - began);
}

conversation!(the_wait_for_a_connection_is_not_held_against_players, async |stage| {
    nearly_expire(stage).await;
    stage.discord.configure(|discord| {
        discord.identifies_left = 2;
        discord.identifies_reset_after = INTERRUPTION;
    });
    let began = Instant::now();
    stage.boot().await;
    expect_time_given_back(stage, began).await;
});

conversation!(a_servers_outage_is_not_held_against_its_players, async |stage| {
    nearly_expire(stage).await;
    stage.server.begin_outage();
    let began = Instant::now();
    stage.boot().await.expect_log("connected to Discord").await;
    stage.room.expect_silence_for(INTERRUPTION).await;
    stage.server.restore();
    expect_time_given_back(stage, began).await;
});

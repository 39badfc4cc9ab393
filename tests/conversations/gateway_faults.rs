//! A gateway that drops, replays, repeats and rejects.

use std::time::Duration;

use serde_json::json;
use serenity::all::Permissions;
use tokio::time::Instant;

use crate::operating::Monitor;
use crate::support::{Event, Failure, Fault, File, Hangup, Route, conversation};

const SECOND: Duration = Duration::from_secs(1);

conversation!(a_repeated_event_applies_once, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let keyboard = stage.bob.ask("!hangman status").await;
    stage.bob.say("!hangman hint");
    stage.discord.repeat_last_event();
    assert_eq!(stage.room.reply().await.board().guesses_left, Some(5));
    let miss = stage.bob.ask("!guess x").await;
    assert_eq!(miss.assert_says("❌").board().guesses_left, Some(4));

    let board = stage.bob.press(&keyboard, "z");
    stage.discord.repeat_last_event();
    assert_eq!(board.await.board().guesses_left, Some(3));
    stage.bob.ask("!guess y").await;
    assert_eq!(stage.discord.requests_to(Route::Callback).len(), 1);
});

conversation!(what_is_said_during_a_drop_applies_once_after_the_resume, async |stage| {
    stage.discord.configure(|discord| discord.replay_overlap = 10);
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    for (how, letter) in [(Hangup::Code(4000), 'x'), (Hangup::Abrupt, 'y')] {
        stage.discord.hang_up(how);
        let reply = stage.bob.ask(&format!("!guess {letter}")).await;
        assert!(!reply.assert_says("❌").says("was already guessed"));
    }
    stage.discord.request_reconnect();
    stage.discord.expect_gateway(|counts| counts.resumes == 3).await;
    assert_eq!(stage.bob.ask("!guess z").await.board().guesses_left, Some(3));
    assert_eq!(stage.discord.gateway_counts().identifies, 1);
});

conversation!(reconnects_that_are_turned_away_back_off, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.configure(|discord| discord.reject_sessions = Some(Hangup::Code(4000)));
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
    stage.discord.configure(|discord| discord.identifies_left = 2);
    let bot = stage.launch().spawn();
    bot.expect_log("nearly used up").await;
    stage.room.expect_silence_for(SECOND / 4).await;
    assert_eq!(stage.discord.gateway_counts().connections, 0);
});

conversation!(the_days_last_identifies_are_not_spent_on_reconnecting, async |stage| {
    let bot = stage.boot().await;
    stage.alice.ask("!hangman help").await;
    stage.discord.configure(|discord| discord.identifies_left = 2);
    stage.discord.invalidate_sessions();
    bot.expect_log("nearly used up").await;
    stage.room.expect_silence_for(SECOND).await;
    assert_eq!((stage.discord.gateway_counts().connections, bot.status()), (1, None));
});

conversation!(a_token_that_is_rejected_anywhere_ends_the_bot_with_the_reason, async |stage| {
    let reset_token = || stage.discord.configure(|discord| discord.token.push('x'));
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

conversation!(a_close_that_makes_serenity_spin_is_followed_by_a_new_session, async |stage| {
    // A heartbeat would end the spin.
    stage.discord.configure(|discord| discord.heartbeat = 600 * SECOND);
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    for (how, identifies) in [(Hangup::Code(4003), 2), (Hangup::NoCode, 3)] {
        stage.discord.hang_up(how);
        stage.discord.expect_gateway(|counts| counts.identifies == identifies).await;
        assert_eq!(stage.bob.ask("!hangman status").await.board().word(), "_ a _ a _ a");
    }
});

conversation!(shards_that_discord_refuses_end_the_bot_with_the_reason, async |stage| {
    stage.discord.configure(|discord| discord.heartbeat = 600 * SECOND);
    let running = stage.boot().await;
    stage.discord.hang_up(Hangup::Code(4011));
    running.exit().await;
    stage.discord.configure(|discord| discord.reject_sessions = Some(Hangup::Code(4010)));
    for bot in [running, stage.launch().env("RUST_LOG", "off").run().await] {
        assert!(!bot.exit().await.success());
        assert!(bot.stderr().contains("DISCORD_SHARDS"), "{}", bot.stderr());
    }
});

conversation!(a_start_during_an_outage_waits_for_it_to_end, async |stage| {
    stage.discord.inject(Fault::new(Route::Application, Failure::Status(502, 0)).always());
    let bot = stage.launch().spawn();
    bot.expect_log("502").await;
    stage.discord.heal();
    stage.discord.expect_gateway(|counts| counts.identifies == 1).await;
});

conversation!(a_blocked_address_is_named_at_once, async |stage| {
    stage.discord.inject(Fault::new(Route::Application, Failure::Blocked).always());
    let doctor = stage.launch().args(["doctor"]).run().await.stdout();
    assert!(doctor.contains("PROBLEM") && doctor.contains("3000 seconds"), "{doctor}");
    let bot = stage.launch().spawn();
    bot.expect_log("blocked this machine's address").await;
    assert_eq!(bot.status(), None);
});

conversation!(resumes_go_to_their_own_address_and_wait_for_no_request, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    stage.discord.inject(Fault::new(Route::GatewayBot, Failure::Blocked).always());
    for letter in ["x", "y"] {
        stage.discord.hang_up(Hangup::Code(4000));
        stage.bob.ask(&format!("!guess {letter}")).await.assert_says("❌");
    }
    stage.discord.invalidate_sessions();
    stage.discord.expect_gateway(|counts| counts.identifies == 2).await;
    assert_eq!(stage.discord.gateway_counts().at_resume_address, 2);
});

/// Gives each kind of event a field that serenity rejects.
fn add_odd_fields(event: &mut Event) {
    let data = &mut event.data;
    match event.name {
        "READY" => data["user"]["public_flags"] = json!(1_u64 << 40),
        "GUILD_CREATE" => data["threads"][0]["member_count"] = json!(-1),
        "THREAD_CREATE" => data["member_count"] = json!(300),
        "GUILD_ROLE_UPDATE" => data["role"]["color"] = json!("teal"),
        "MESSAGE_CREATE" => data["embeds"] = json!([{"video": {"height": "tall"}}]),
        "INTERACTION_CREATE" => data["member"]["user"]["public_flags"] = json!(1_u64 << 40),
        _ => {}
    }
}

conversation!(an_event_with_an_odd_field_still_counts, async |stage| {
    stage.room.add_thread();
    stage.discord.tamper(add_odd_fields);
    let bot = stage.launch().env("METRICS_ADDR", Monitor::ADDRESS).boot().await;
    stage.admin.ask("!hangman config lives 9 here").await;
    let thread = stage.room.add_thread();
    let board = stage.owner.in_room(&thread).ask("!hangman start ||banana||").await;
    assert_eq!(board.board().guesses_left, Some(9));
    let alice = stage.alice.in_room(&thread);
    alice.press(&board, "a").await;
    alice.slash("guess").with("guess", "n").await;
    alice.press(&board, "Solve").form().await.submit(&["banana"]).await.assert_says("won!");

    stage.server.edit_role(stage.server.id.everyone_role(), Permissions::all());
    let file = File::new("pets.txt", "cat\ndog");
    stage
        .alice
        .slash("hangman words import")
        .with("name", "pets")
        .with("file", file)
        .await
        .assert_says("Added 2");
    stage.alice.ask("!hangman words open pets").await.assert_says("Everyone can");

    assert!(Monitor::of(&bot).await.figure(r#"errors_total{kind="unparsed"}"#).await > 9);
    assert!(bot.log().contains("parse a GUILD_CREATE") && !bot.log().contains("banana"));
});

conversation!(a_channel_that_serenity_skips_is_fetched, async |stage| {
    let her = serenity::all::PermissionOverwriteType::Member(stage.alice.id);
    stage.room.overwrite(her, Permissions::MANAGE_MESSAGES, Permissions::empty());
    stage.discord.tamper(|event| {
        if event.name == "GUILD_CREATE" {
            event.data["channels"][0]["rate_limit_per_user"] = json!(-1);
        }
    });
    stage.boot().await.expect_log("could not parse a channel").await;
    let moderates =
        async || stage.alice.ask("!hangman help").await.control("For moderators").is_some();
    crate::operating::eventually("her overwrite to be known", moderates).await;
});

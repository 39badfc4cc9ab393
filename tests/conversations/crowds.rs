//! Many people at once, floods, and Discord's rate limits.

use std::time::Duration;

use futures_util::future::join_all;

use crate::support::{Failure, Fault, Limit, Message, Route, Stage, conversation};

const SECOND: Duration = Duration::from_secs(1);

fn throttled(stage: &Stage) -> usize {
    stage.discord.requests().iter().filter(|request| request.status() == Some(429)).count()
}

/// What the bot has said in the first room.
fn said(stage: &Stage) -> Vec<Message> {
    let mut messages = stage.room.transcript();
    messages.retain(|message| message.author == crate::support::BOT);
    messages
}

conversation!(a_crowds_guesses_are_all_shown_in_few_messages_without_a_429, async |stage| {
    stage.discord.configure(|discord| discord.channel_limit = Limit::new(5, 3 * SECOND));
    stage.boot().await;
    stage.moderator.ask("!hangman start ||uncopyrightable||").await;
    let crowd: Vec<_> =
        "uncopyrighta".chars().map(|letter| (letter, stage.add_player("fan"))).collect();
    for (letter, player) in &crowd {
        player.say(&format!("!guess {letter}"));
    }
    stage.room.reply_where(|reply| reply.board().blanks() == 3).await;

    let said = said(stage);
    for (letter, player) in &crowd {
        let line = format!("{} guessed **{letter}**", player.mention());
        assert_eq!(said.iter().filter(|reply| reply.says(&line)).count(), 1, "{line}");
    }
    assert!(said.len() < crowd.len());
    assert!(said.is_sorted_by(|older, newer| older.board().blanks() > newer.board().blanks()));
    assert_eq!(throttled(stage), 0);
});

conversation!(guesses_apply_while_replies_wait_and_a_long_list_is_shortened, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||the quick brown fox jumps over a lazy dog||").await;
    stage.discord.inject(Fault::new(Route::Post, Failure::Status(502, 0)).always());
    for letter in 'a'..='z' {
        stage.alice.say(&format!("!guess {letter}"));
    }
    stage.expect_game_over(&stage.room).await;
    stage.discord.heal();

    let result = stage.room.reply_where(|reply| reply.says("won!")).await;
    result.assert_says("earlier guesses").assert_says("guessed **y**");
    assert_eq!(result.totals(), (1, 1, 0));
});

conversation!(results_are_never_merged_away_and_three_unsent_ones_stop_a_start, async |stage| {
    stage.boot().await;
    stage.discord.commands().await;
    stage.discord.inject(Fault::new(Route::Post, Failure::Status(502, 0)).always());
    for word in ["apple", "berry", "cherry"] {
        stage.moderator.say(&format!("!hangman start ||{word}||"));
        stage.alice.say(&format!("!guess {word}"));
    }
    stage.bob.slash("hangman start").await.assert_says("still catching up");
    stage.discord.heal();
    for word in ["apple", "berry", "cherry"] {
        let result = stage.room.reply_where(|reply| reply.says("won!")).await;
        result.assert_says(&format!("The word was **{word}**"));
    }
    assert_eq!(stage.bob.ask("!hangman start").await.totals(), (3, 3, 0));
});

conversation!(a_flood_costs_the_others_nothing_and_leaves_no_backlog, async |stage| {
    stage.discord.configure(|discord| discord.channel_limit = Limit::new(5, 2 * SECOND));
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let flood = ["!guess a", "!hangman daily", "!guess a", "!hangman help", "!hangman status"];
    for (n, text) in flood.iter().cycle().take(600).enumerate() {
        stage.alice.say(text);
        if n == 400 {
            stage.bob.say("!guess n");
        }
    }
    stage.carol.say("!guess b");
    let result = stage.room.reply_where(|reply| reply.says("won!")).await;
    assert_eq!(result.totals(), (1, 1, 0));
    assert!(said(stage).iter().any(|reply| reply.says("guessed **n**")));

    let mut stragglers = 0;
    while stage.room.reply_within(SECOND).await.is_some() {
        stragglers += 1;
    }
    assert!(stragglers <= 5, "{stragglers}");
    assert_eq!(throttled(stage), 0);
});

conversation!(a_full_queue_sheds_from_whoever_has_most_waiting, async |stage| {
    stage.boot().await;
    stage.play_banana(&stage.room).await;
    let lock = stage.lock_database().await;
    stage.carol.say("!guess x");
    for _ in 0..200 {
        stage.alice.say("!guess a");
    }
    stage.bob.say("!guess banana");
    let shed = stage.room.reply_where(|reply| reply.says("still catching up")).await;
    shed.assert_says(&stage.alice.mention());
    drop(lock);
    stage.room.reply_where(|reply| reply.says(&format!("{} won!", stage.bob.mention()))).await;
});

conversation!(a_quick_player_meets_no_limit_of_their_own, async |stage| {
    stage.boot().await;
    stage.moderator.ask("!hangman start ||uncopyrightable||").await;
    for letter in "uncopyrightable".chars() {
        stage.alice.say(&format!("!guess {letter}"));
    }
    stage.room.reply_where(|reply| reply.says("won!")).await;
});

conversation!(a_stuck_channel_delays_no_other, async |stage| {
    stage.boot().await;
    stage.room.set_delay(600 * SECOND);
    stage.alice.say("!hangman start");
    stage.discord.expect_requests(Route::Post, 1).await;
    stage.play_banana(&stage.server.add_room()).await;
    assert!(said(stage).is_empty());
});

conversation!(the_global_rate_is_kept_and_every_channel_is_served, async |stage| {
    stage.set_env("DISCORD_GLOBAL_RATE", "10");
    let rooms: Vec<_> = (0..20).map(|_| stage.server.add_room()).collect();
    stage.boot().await;
    let asked = tokio::time::Instant::now();
    let players: Vec<_> = rooms.iter().map(|room| stage.alice.in_room(room)).collect();
    let boards = join_all(players.iter().map(|player| player.ask("!hangman start"))).await;
    assert!(boards.iter().all(Message::has_board));
    // Load can only make this longer.
    assert!(asked.elapsed() >= SECOND * 19 / 10);
});

conversation!(a_flood_of_secrets_takes_one_channels_share_of_the_global_rate, async |stage| {
    stage.set_env("DISCORD_GLOBAL_RATE", "5");
    let other = stage.alice.in_room(&stage.server.add_room());
    stage.boot().await;
    for _ in 0..60 {
        stage.moderator.say("!hangman start ||banana||");
    }
    other.ask("!hangman help").await;
    assert!(stage.discord.requests_to(Route::Delete).len() < 30);
});

//! Many channels play at random while Discord fails and the bot is killed, and a model keeps score.
//!
//! Each round sends a burst into every channel without waiting: typed, by slash and by pressing old
//! and new boards. A kill may lose the end of a burst, so the model keeps each state on the way and
//! goes on from the one that the bot is in. That must be no earlier than any board that was shown,
//! and a channel's lowest board must never go backwards.
//!
//! `SIMULATION_SEED` plays another game, `SIMULATION_MOVES` a longer one, and
//! `SIMULATION_SERVERS` a wider one, which gets through its moves sooner.

mod clockwork;
mod club;
mod duel;
mod homework;
mod model;
mod practice;
mod scene;
mod typist;

use std::time::Duration;

use futures_util::future::join_all;
use rand::prelude::*;
use serenity::all::Permissions;

use self::clockwork::Clockwork;
use self::club::Club;
use self::duel::Duel;
use self::homework::Homework;
use self::model::{PLAYERS, QUIZ, Record};
use self::practice::Pupil;
use self::scene::{Mishap, Scene};
use self::typist::Typist;
use crate::records::{record, set_word};
use crate::support::{Failure, Fault, Hangup, Limit, Room, Route, Speaker, Stage, conversation};

const WORDS: [&str; 6] = ["banana", "jazz", "elephant", "ox", "rhythm", "ice cream"];
const ROOMS_EACH: usize = 6;

const JITTER: Duration = Duration::from_millis(60);

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a number"))
}

/// Too few in a row to use up the bot's retries. Only a kill ends a hang in good time.
fn break_rest(stage: &Stage, room: &Room, will_kill: bool, rng: &mut StdRng) {
    let wait = Duration::from_millis(rng.random_range(10..100));
    let failure = match rng.random_range(0..10) {
        0 => Failure::Status(500, 0),
        1 => Failure::Status(502, 0),
        2 => Failure::Reset,
        3 => Failure::Throttle(wait),
        4 => Failure::GlobalThrottle(wait),
        5 if will_kill => Failure::Hang,
        _ => return,
    };
    let route = if rng.random() { Route::Post } else { Route::Callback };
    let fault = Fault::new(route, failure).only_in(room.id);
    stage.discord.inject(if rng.random() { fault.after_effect() } else { fault });
}

fn break_gateway(stage: &Stage, rng: &mut StdRng) {
    match rng.random_range(0..5) {
        0 => stage.discord.hang_up(Hangup::Code(4000)),
        1 => stage.discord.hang_up(Hangup::Abrupt),
        2 => stage.discord.request_reconnect(),
        _ => {}
    }
}

/// Plays every scene's burst, the channels mixed at random, with one gateway fault among them.
async fn play_bursts(stage: &Stage, players: &[Speaker], scenes: &mut [Scene], rng: &mut StdRng) {
    let turns = scenes.iter().enumerate().flat_map(|(n, scene)| vec![n; scene.to_do.len()]);
    let mut turns: Vec<usize> = turns.collect();
    turns.shuffle(rng);
    let fault_at = rng.random_range(0..turns.len());
    for (turn, n) in turns.into_iter().enumerate() {
        scenes[n].act(&stage.moderator, players, rng).await;
        if rng.random_ratio(1, 10) {
            stage.discord.repeat_last_event();
        }
        if turn == fault_at {
            break_gateway(stage, rng);
        }
        tokio::task::yield_now().await;
    }
}

/// Compares one server's records and leaderboard with what was played in its channels.
async fn audit(players: &[Speaker], scenes: &[Scene]) {
    let played = |whose| {
        let mut sum = Record::default();
        let records = scenes.iter().filter_map(|scene| scene.now().records.get(&whose));
        records.for_each(|&record| sum.add(record));
        sum
    };
    // A podium that was posted after a kill may be unread.
    scenes[0].room.catch_up();
    assert!(played(None).games >= scenes.len(), "too little was played to prove anything");
    for (n, player) in players.iter().enumerate() {
        let (player, expected) = (player.in_room(&scenes[0].room), played(Some(n)));
        assert_eq!(record(&player, "me").await, expected.figures(), "player {n}");
        let ahead = (0..PLAYERS).filter(|&other| played(Some(other)).points > expected.points);
        player.ask("!hangman top all").await.assert_says(&match expected.points {
            0 => "no points".to_owned(),
            points => format!("Your place: {}, with {points} point", ahead.count() + 1),
        });
    }
    let asker = players[0].in_room(&scenes[0].room);
    assert_eq!(record(&asker, "server").await, played(None).figures());
}

conversation!(through_faults_and_kills_what_is_stored_is_what_was_played, async |stage| {
    let rng = &mut StdRng::seed_from_u64(setting("SIMULATION_SEED", 1));
    let players: Vec<_> = (0..PLAYERS).map(|n| stage.add_player(&format!("player{n}"))).collect();
    let (mut scenes, mut offices) = (Vec::new(), vec![stage.room.clone()]);
    for server in (0..setting("SIMULATION_SERVERS", 3)).map(|_| stage.add_server("en-US")) {
        // Only typed guesses are read back, and the model cannot leave out the presses among them.
        server.withhold_history();
        let mut rooms: Vec<_> = (1..ROOMS_EACH).map(|_| server.add_room()).collect();
        offices.push(server.add_room());
        rooms.push(server.add_room().add_thread());
        scenes.extend(rooms.into_iter().map(Scene::new));
    }
    let clockwork = Clockwork::new(stage);
    stage.set_env("DISCORD_GLOBAL_RATE", "100000");
    stage.discord.configure(|discord| {
        discord.global_limit = Limit::ROOMY;
        discord.replay_overlap = 5;
    });
    stage.boot().await;
    let mut words = Vec::new();
    for word in WORDS {
        words.push((word, set_word(&stage.moderator, word).await));
        stage.moderator.ask("!hangman stop").await;
    }

    for moderator in offices.iter().map(|room| stage.moderator.in_room(room)) {
        let quiz = QUIZ.iter().enumerate().map(|(n, word)| format!("{word}; number {n}\n"));
        moderator.ask(&format!("!hangman words add quiz {}", quiz.collect::<String>())).await;
    }
    stage.moderator.ask(&format!("!hangman words add solo {}", practice::WORD)).await;
    stage.moderator.ask("!hangman words open solo").await;
    let mut pupil = Pupil::new(stage.bob.clone()).await;
    let mut club = Club::new(stage).await;
    let mut typist = Typist::new(stage).await;
    let arena = stage.server.add_room();
    let mut duel =
        Duel::new([&stage.alice, &stage.carol].map(|player| player.in_room(&arena))).await;
    let (classroom, learner) = (stage.server.add_room(), stage.add_player("learner"));
    let mut homework =
        Homework::new(stage.moderator.in_room(&classroom), learner.in_room(&classroom)).await;
    clockwork.wind_up(stage).await;

    let (mut round, mut moves) = (0, 0);
    while moves < setting("SIMULATION_MOVES", 1_000) {
        round += 1;
        let will_kill = round % 2 == 0;
        stage.discord.configure(|discord| discord.jitter = JITTER);
        for (n, scene) in scenes.iter_mut().enumerate() {
            // A thread has no permissions of its own.
            let is_forbidden = (n + 1) % ROOMS_EACH != 0 && rng.random_ratio(1, 5);
            let mishap = if is_forbidden { Mishap::Forbidden } else { Mishap::None };
            scene.plan(&words, if will_kill { Mishap::Kill } else { mishap }, rng);
            moves += scene.to_do.len() as u64;
            if scene.mishap == Mishap::Forbidden {
                scene.room.deny_bot(Permissions::SEND_MESSAGES);
            }
            break_rest(stage, &scene.room, will_kill, rng);
        }
        clockwork.rooms().into_iter().for_each(|room| break_rest(stage, room, will_kill, rng));
        let requests = stage.discord.requests().len();
        pupil.act(rng);
        duel.act(rng);
        homework.act(rng);
        typist.act(rng);
        // Its words are the bot's choice, and must not shift the other channels' moves.
        club.act(&mut StdRng::seed_from_u64(rng.random()));
        play_bursts(stage, &players, &mut scenes, rng).await;
        stage.discord.excuse_interactions();
        stage.discord.expect_any_requests(requests + rng.random_range(1..=scenes.len())).await;
        if will_kill {
            stage.kill_all();
            // Requests that were on their way still land.
            tokio::time::sleep(2 * JITTER).await;
            stage.discord.heal();
            if round == 2 {
                clockwork.turn_calendar(stage).await;
            }
            for room in clockwork.rooms() {
                break_rest(stage, room, false, rng);
            }
            stage.boot().await;
            stage.expect_nothing_owed().await;
        }
        scenes.iter().for_each(|scene| scene.allow_posts());
        join_all(scenes.iter_mut().map(|scene| scene.reconcile(&stage.alice))).await;
        stage.discord.heal();
        pupil.reconcile(will_kill).await;
        duel.reconcile().await;
        homework.reconcile().await;
        typist.reconcile().await;
        club.reconcile(will_kill).await;
        stage.discord.forget_old_history();
    }

    clockwork.audit(stage).await;
    join_all(scenes.chunks(ROOMS_EACH).map(|server| audit(&players, server))).await;
    for scene in &scenes {
        stage.moderator.in_room(&scene.room).say("!hangman stop");
        stage.alice.in_room(&scene.room).say("!hangman start");
        let totals = scene.room.reply_where(|message| message.says("New game")).await.totals();
        assert_eq!(totals.attempted, totals.won + totals.lost);
    }
});

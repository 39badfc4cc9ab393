//! Many channels play at random while Discord fails and the bot is killed, and a model keeps score.
//!
//! Each round types a burst into every channel without waiting. A kill may lose the end of a
//! burst, so the model keeps each state on the way and goes on from the one that the bot is in.
//! That must be no earlier than any board that was shown. `SIMULATION_SEED` plays another game.

mod model;

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::future::join_all;
use rand::prelude::*;

use self::model::{Channel, Line, PLAYERS, Record, Sight, Word};
use crate::records::{record, set_word};
use crate::support::{Failure, Fault, Hangup, Limit, Room, Route, Speaker, Stage, conversation};

const WORDS: [&str; 6] = ["banana", "jazz", "elephant", "ox", "rhythm", "ice cream"];
const SERVERS: usize = 3;
const ROOMS_EACH: usize = 6;
const ROUNDS: usize = 12;
const MAX_BURST: usize = 10;

struct Scene {
    room: Room,
    /// The state before this round's burst, and after each line of it.
    states: Vec<Channel>,
    unsaid: VecDeque<Line>,
}

impl Scene {
    fn now(&self) -> &Channel {
        self.states.last().expect("a state")
    }

    /// A burst stops at its second result, since a third that is unsent would refuse a start.
    fn plan(&mut self, words: &[Word], rng: &mut StdRng) {
        let (mut channel, mut results) = (self.now().clone(), 0);
        for _ in 0..rng.random_range(1..=MAX_BURST) {
            self.unsaid.push_back(channel.step(words, rng));
            self.states.push(channel.clone());
            results += usize::from(!channel.is_running);
            if results == 2 {
                break;
            }
        }
    }

    /// Finds the state that the bot is in, and holds it against all that the channel was shown.
    async fn reconcile(&mut self, asker: &Speaker, was_killed: bool) {
        let asker = asker.in_room(&self.room);
        let (mut shown, mut results) = (0, 0);
        asker.say("!hangman stats");
        let totals = loop {
            let reply = self.room.reply().await;
            if let Some(sight) = Sight::of(&reply) {
                let at = self.states[shown..].iter().position(|state| state.sight() == sight);
                shown += at.unwrap_or_else(|| panic!("{sight:?} was not played, or came late"));
                results += usize::from(reply.says("The word was"));
            }
            if reply.says("Win rate") {
                break reply.totals();
            }
        };
        let board = Sight::of(&asker.ask("!hangman status").await);
        let is_stored = |state: &Channel| {
            totals == state.totals && board == state.is_running.then(|| state.sight())
        };
        let stored = self.states.iter().rposition(is_stored);
        let stored = stored.unwrap_or_else(|| panic!("{board:?}, {totals:?} was never played"));
        assert!(stored >= shown, "a guess was shown in {} but not stored", self.room.id);
        if !was_killed {
            let ended = self.states[1..].iter().filter(|state| !state.is_running).count();
            let last = self.states.len() - 1;
            assert_eq!((shown, stored, results), (last, last, ended), "in {}", self.room.id);
        }
        self.states = vec![self.states.swap_remove(stored)];
    }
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
    let fault = Fault::new(Route::Post, failure).only_in(room.id);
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

/// Types every scene's burst, the channels mixed at random, with one gateway fault among them.
async fn type_bursts(stage: &Stage, players: &[Speaker], scenes: &mut [Scene], rng: &mut StdRng) {
    let turns = scenes.iter().enumerate().flat_map(|(n, scene)| vec![n; scene.unsaid.len()]);
    let mut turns: Vec<usize> = turns.collect();
    turns.shuffle(rng);
    let fault_at = rng.random_range(0..turns.len());
    for (turn, n) in turns.into_iter().enumerate() {
        let (player, text) = scenes[n].unsaid.pop_front().expect("a line");
        let speaker = player.map_or(&stage.moderator, |player| &players[player]);
        speaker.in_room(&scenes[n].room).say(&text);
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
    let seed = std::env::var("SIMULATION_SEED").map_or(1, |it| it.parse().expect("a number"));
    let rng = &mut StdRng::seed_from_u64(seed);
    let players: Vec<_> = (0..PLAYERS).map(|n| stage.add_player(&format!("player{n}"))).collect();
    let mut scenes = Vec::new();
    for server in (0..SERVERS).map(|_| stage.add_server("en-US")) {
        let mut rooms: Vec<_> = (1..ROOMS_EACH).map(|_| server.add_room()).collect();
        rooms.push(rooms[0].add_thread());
        scenes.extend(rooms.into_iter().map(|room| Scene {
            room,
            states: vec![Channel::default()],
            unsaid: VecDeque::new(),
        }));
    }
    stage.set_env("DISCORD_GLOBAL_RATE", "1000");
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

    for round in 0..ROUNDS {
        let will_kill = round % 2 == 0;
        let posts = stage.discord.requests_to(Route::Post).len();
        for scene in &mut scenes {
            scene.plan(&words, rng);
            break_rest(stage, &scene.room, will_kill, rng);
        }
        type_bursts(stage, &players, &mut scenes, rng).await;
        if will_kill {
            let more = rng.random_range(1..=scenes.len());
            stage.discord.expect_requests(Route::Post, posts + more).await;
            stage.kill_all();
            stage.discord.heal();
            stage.boot().await;
        }
        join_all(scenes.iter_mut().map(|scene| scene.reconcile(&stage.alice, will_kill))).await;
    }

    join_all(scenes.chunks(ROOMS_EACH).map(|server| audit(&players, server))).await;
    for scene in &scenes {
        if scene.now().is_running {
            stage.moderator.in_room(&scene.room).ask("!hangman stop").await;
        }
        let fresh = stage.alice.in_room(&scene.room).ask("!hangman start").await;
        let totals = fresh.assert_says("New game").totals();
        assert_eq!(totals.attempted, totals.won + totals.lost);
    }
});

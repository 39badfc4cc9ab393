//! A stage with one of the two bots on it, and the ways to put it to work.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::support::{Bot, Limit, Message, Room, Speaker, Stage};

const WORD: &str = "uncopyrightable";
/// All its letters but the last, so that a game outlasts them.
pub const GUESSES: &str = "uncopyrightabl";
/// How many channels are busy at once when the pace is the bot's own.
const AT_ONCE: usize = 50;
const STEADY_PACE: Duration = Duration::from_millis(10);
/// Time for what follows a reply, such as deleting the secret, to be over.
const SETTLE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Hangman,
    Echo,
}

pub struct Rig {
    pub stage: Stage,
    pub subject: Subject,
    scale_down: usize,
}

impl Rig {
    /// Discord's rate limits are out of reach, so that what is measured is the bot.
    pub async fn new(subject: Subject, scale_down: usize) -> Self {
        let stage = Stage::new().await;
        stage.discord.configure(|settings| settings.global_limit = Limit::ROOMY);
        stage.set_env("DISCORD_GLOBAL_RATE", Limit::ROOMY.requests.to_string());
        Self { stage, subject, scale_down }
    }

    /// How much of `full` this run does.
    pub fn scaled(&self, full: usize) -> usize {
        full.div_ceil(self.scale_down)
    }

    pub async fn boot(&self) -> Bot {
        let launch = match self.subject {
            Subject::Hangman => self.stage.launch(),
            Subject::Echo => {
                let benchmark = std::env::current_exe().expect("the benchmark's own path");
                self.stage.launch_program(benchmark).args(["--echo"])
            }
        };
        launch.boot().await
    }

    /// Adds channels to the first server.
    pub fn add_rooms(&self, count: usize) -> Vec<Room> {
        (0..count).map(|_| self.stage.server.add_room()).collect()
    }

    pub async fn start_game(&self, room: &Room, word: &str) {
        self.stage.moderator.in_room(room).say(&format!("!hangman start ||{word}||"));
        room.reply_where(Message::has_board).await;
    }

    /// Starts a game in each room that [`GUESSES`] all hit.
    pub async fn start_games(&self, rooms: &[Room]) {
        in_each(rooms, |room| self.start_game(room, WORD)).await;
        self.settle().await;
    }

    /// Lets the bot come to rest, and clears the stand-in's log of requests.
    pub async fn settle(&self) {
        sleep(SETTLE).await;
        self.stage.discord.forget_history();
    }

    /// Makes a guess, and tells how long its board took.
    pub async fn guess(&self, room: &Room, letter: char) -> Duration {
        let player = self.stage.alice.in_room(room);
        let (reply, time) = timed(&player, &format!("!guess {letter}")).await;
        assert!(reply.has_board(), "a guess was answered with: {}", reply.content);
        time
    }

    /// Guesses each letter in each room, one guess at a time, and gives the reply times.
    pub async fn guess_steadily(&self, rooms: &[Room], letters: &str) -> Vec<Duration> {
        let mut pace = interval(STEADY_PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut times = Vec::new();
        for letter in letters.chars() {
            for room in rooms {
                pace.tick().await;
                times.push(self.guess(room, letter).await);
            }
        }
        times
    }

    /// Guesses each letter in each room as fast as the bot answers, and counts the guesses.
    pub async fn guess_flat_out(&self, rooms: &[Room], letters: &str) -> usize {
        for letter in letters.chars() {
            in_each(rooms, |room| self.guess(room, letter)).await;
        }
        rooms.len() * letters.len()
    }
}

/// The reply to a message, and the time from Discord's taking the one to its taking the other.
pub async fn timed(speaker: &Speaker, text: &str) -> (Message, Duration) {
    let said = speaker.say(text);
    let reply = speaker.room.reply().await;
    let time = reply.at - said.at;
    (reply, time)
}

pub async fn in_each<'a, F: Future>(rooms: &'a [Room], work: impl Fn(&'a Room) -> F) {
    stream::iter(rooms).map(work).buffer_unordered(AT_ONCE).count().await;
}

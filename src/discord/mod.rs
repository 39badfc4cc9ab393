//! The Discord side: events in, replies out.
//!
//! serenity's gateway runs on a thread of its own, whose handlers only queue work. Games, storage
//! and sending run on the main thread.

mod attachment;
mod backlog;
mod directory;
mod events;
mod exchange;
mod gateway;
mod interactions;
mod messages;
mod outbox;
mod pace;
mod preflight;
mod rest;
mod slash;
mod token;
mod updates;
mod watchdog;
mod wire;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::directory::Directory;
use self::outbox::Outbox;
pub use self::preflight::{INTENT_FIX, Profile};
pub use self::rest::Rest;
pub use self::token::Token;
use self::updates::Updates;
use self::watchdog::Link;
use crate::host::Host;
use crate::metrics::METRICS;
use crate::reply::Answer;
use crate::shards::Shards;
use crate::view::{self, Screen, Surface, Voice};

/// How often timers are looked at.
const TICK: Duration = Duration::from_secs(1);
/// After a crash, a game's timer is set back by at most this much in the players' favour.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_secs(10);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
/// How long replies that are owed may delay the exit.
const DRAIN: Duration = Duration::from_secs(8);

pub struct Bot {
    host: Arc<Host>,
    rest: Rest,
    profile: Profile,
    shards: Shards,
    /// Whether Discord shows us the text of messages that do not mention the bot.
    reads_messages: AtomicBool,
    directory: Directory,
    outbox: Outbox,
    updates: Updates,
    link: Link,
    /// Everything that is being sent.
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    pub fn new(host: Arc<Host>, rest: Rest, profile: Profile, shards: Shards) -> Arc<Self> {
        Arc::new(Self {
            host,
            rest,
            reads_messages: profile.has_message_content.into(),
            profile,
            shards,
            directory: Directory::default(),
            outbox: Outbox::default(),
            updates: Updates::default(),
            link: Link::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        })
    }

    /// Connects and hosts games. Returns only with the reason why it cannot go on.
    pub async fn run(self: &Arc<Self>) -> anyhow::Error {
        if self.shards.ids().contains(&0) {
            tokio::spawn(slash::register(self.clone()));
        }
        tokio::select! {
            error = gateway::run(self) => error,
            error = self.rest.rejection() => error,
            never = self.keep_time() => match never {},
            never = self.keep_house() => match never {},
        }
    }

    /// Takes no more commands, and sends what is owed.
    pub async fn stop(&self) {
        let was_connected = self.is_connected();
        self.stopping.cancel();
        let drained = async {
            self.host.finish().await;
            if was_connected {
                self.host.heartbeat().await;
            }
            self.tasks.close();
            self.tasks.wait().await;
        };
        if timeout(DRAIN, drained).await.is_err() {
            tracing::warn!("stopping with replies unsent; every move that was accepted is saved");
        }
    }

    pub fn is_connected(&self) -> bool {
        self.link.is_up() && !self.stopping.is_cancelled()
    }

    /// Brings the gauges in [`METRICS`] up to date.
    pub fn measure(&self) {
        let (commands, running) = self.host.load_figures();
        let gauge = |figure: usize| figure.try_into().unwrap_or(i64::MAX);
        METRICS.games_running.set(gauge(running));
        for (queue, depth) in [("commands", commands), ("replies", self.outbox.depth())] {
            METRICS.queue_depth.get_or_create(&[("queue", queue)]).set(gauge(depth));
        }
    }

    /// Timers run out only while players could have guessed.
    async fn keep_time(self: &Arc<Self>) -> Infallible {
        let mut pruned = Instant::now();
        loop {
            sleep(TICK).await;
            if self.link.is_up() {
                self.host.due().into_iter().for_each(|venue| messages::expire(self, venue));
            }
            if pruned.elapsed() >= PRUNE_EVERY {
                pruned = Instant::now();
                self.rest.prune().await;
                self.outbox.prune(|channel| self.host.is_listening(channel));
            }
        }
    }

    /// The chores that write, apart from [`keep_time`](Self::keep_time) so that slow storage stops no timer.
    async fn keep_house(&self) -> Infallible {
        let mut purged: Option<Instant> = None;
        loop {
            sleep(HEARTBEAT_EVERY).await;
            if !self.link.is_up() {
                continue;
            }
            // With no game on there is no timer to keep honest, and an idle disk may sleep.
            if self.host.is_hosting() {
                self.host.heartbeat().await;
            }
            if purged.is_none_or(|at| at.elapsed() >= PURGE_EVERY) {
                purged = Some(Instant::now());
                self.host.purge().await;
            }
        }
    }

    /// `typed` says whether the asker typed. They are pointed to commands that will work for them.
    fn render(&self, answer: &Answer, typed: bool) -> Vec<Screen> {
        let surface = match (typed, self.reads_messages.load(Ordering::Relaxed)) {
            (true, true) => Surface::Typed,
            _ => Surface::Slash,
        };
        let voice = Voice::new(&answer.settings, surface);
        answer.replies.iter().map(|reply| view::render(voice, reply)).collect()
    }
}

//! The Discord side: events in, replies out.
//!
//! serenity's gateway runs on a thread of its own, whose handlers only queue work. Games, storage
//! and sending run on the main thread.

mod attachment;
mod backlog;
mod chores;
mod directory;
mod erasure;
mod events;
mod exchange;
mod gateway;
mod interactions;
mod messages;
mod outbox;
mod pace;
mod preflight;
mod rejections;
mod rest;
mod slash;
mod token;
mod updates;
mod watchdog;
mod wire;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::chores::Outages;
use self::directory::Directory;
use self::erasure::Erasures;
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

/// How long replies that are owed may delay the exit.
const DRAIN: Duration = Duration::from_secs(7);

pub struct Bot {
    host: Arc<Host>,
    rest: Rest,
    profile: Profile,
    shards: Shards,
    /// Whether Discord shows us the text of messages that do not mention the bot.
    reads_messages: AtomicBool,
    directory: Directory,
    outbox: Outbox,
    erasures: Erasures,
    updates: Updates,
    link: Link,
    outages: Outages,
    /// The gateway's thread, while it runs.
    connection: TaskTracker,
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
            erasures: Erasures::default(),
            updates: Updates::default(),
            link: Link::default(),
            outages: Outages::default(),
            connection: TaskTracker::new(),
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
            never = chores::keep_time(self) => match never {},
            never = chores::keep_house(self) => match never {},
        }
    }

    /// Takes no more commands, and sends what is owed.
    pub async fn stop(&self) {
        let was_connected = self.is_connected();
        self.stopping.cancel();
        let drained = async {
            self.connection.close();
            // A thread that is spinning never says goodbye.
            let _ = timeout(gateway::GOODBYE_PATIENCE * 2, self.connection.wait()).await;
            self.host.finish().await;
            if was_connected {
                self.host.heartbeat().await;
            }
            self.tasks.close();
            self.tasks.wait().await;
            // A first board that could not be sent has yet to void its game.
            self.host.finish().await;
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
        let (commands, running) = self.host.waiting_and_live();
        let gauge = |figure: usize| figure.try_into().unwrap_or(i64::MAX);
        METRICS.games_running.set(gauge(running));
        for (queue, depth) in [("commands", commands), ("replies", self.outbox.depth())] {
            METRICS.queue_depth.get_or_create(&[("queue", queue)]).set(gauge(depth));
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

/// Nothing that these locks guard is left broken by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

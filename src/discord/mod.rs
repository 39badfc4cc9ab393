//! The Discord side: events in, replies out.
//!
//! Each shard of serenity's gateway runs on a thread of its own, which only queues work. Games,
//! storage and sending run on the main thread.

mod gateway;
mod incoming;
mod outgoing;
mod rest;

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::all::MessageId;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use url::Url;

use self::gateway::ShardState;
use self::gateway::channel_checks::{self, ChannelChecks};
pub use self::gateway::serenity_listener;
use self::incoming::channel_responder::ChannelResponder;
use self::incoming::guild_cache::GuildCache;
use self::incoming::registration;
pub use self::incoming::registration::are_registered;
use self::outgoing::in_turn::Turns;
use self::outgoing::outbox::Outbox;
pub use self::outgoing::rehearsal::Sample;
pub use self::rest::application::{Application, INTENT_FIX};
pub use self::rest::application_edits::ApplicationEdit;
pub use self::rest::{Rest, Token};
use crate::common::{ChannelId, Location, METRICS, Shards};
use crate::game::Audience;
use crate::host::{Host, Input, Platform, Responder};
use crate::reply::{Addressed, Answer};
use crate::view::{self, Message, Renderer, Surface};

/// How long replies that are owed may delay the exit.
const DRAIN: Duration = Duration::from_secs(7);
const PRUNE_EVERY: Duration = Duration::from_secs(10);

pub struct Bot {
    host: Arc<Host>,
    rest: Rest,
    application: Application,
    shards: Shards,
    /// The bot's user id, once Discord has told it.
    own_id: AtomicU64,
    /// Whether Discord shows us the text of messages that do not mention the bot.
    reads_messages: AtomicBool,
    guilds: GuildCache,
    outbox: Outbox,
    /// Two lanes for each channel; the one with `true` is for moderators' messages.
    deletions: Turns<(ChannelId, bool)>,
    /// Quick edits of a private board or a card must not overtake each other on their way to Discord.
    edits: Turns<MessageId>,
    shard_states: Vec<Arc<ShardState>>,
    channel_checks: ChannelChecks,
    /// Held while a server's missed messages are read.
    reading_back: tokio::sync::Mutex<()>,
    /// The gateway's threads, while they run.
    connections: TaskTracker,
    /// Everything that is being sent.
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    pub fn new(host: Arc<Host>, rest: Rest, application: Application, shards: Shards) -> Arc<Self> {
        Arc::new(Self {
            host,
            rest,
            reads_messages: application.has_message_content.into(),
            application,
            shards,
            own_id: AtomicU64::default(),
            guilds: GuildCache::default(),
            outbox: Outbox::default(),
            deletions: Turns::default(),
            edits: Turns::default(),
            shard_states: shards.ids().map(|id| Arc::new(ShardState::new(id))).collect(),
            channel_checks: ChannelChecks::new(),
            reading_back: Default::default(),
            connections: TaskTracker::new(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        })
    }

    /// Connects and hosts games. Returns only with the reason why it cannot go on.
    pub async fn run(self: &Arc<Self>) -> anyhow::Error {
        if self.shards.ids().contains(&0) {
            tokio::spawn(registration::register(self.clone()));
        }
        tokio::select! {
            error = gateway::run(self) => error,
            error = self.rest.token_rejected() => error,
            never = self.host.run_timers(self) => match never {},
            never = channel_checks::run(self) => match never {},
            never = self.prune() => match never {},
        }
    }

    /// Takes no more commands, and sends what is owed.
    pub async fn stop(&self) {
        let was_connected = self.is_connected();
        self.stopping.cancel();
        let drained = async {
            self.connections.close();
            // A thread that is spinning never says goodbye.
            let _ = timeout(gateway::SHUTDOWN_TIMEOUT * 2, self.connections.wait()).await;
            self.host.finish().await;
            self.host.save_read_marks();
            if was_connected {
                self.host.heartbeat().await;
            }
            self.tasks.close();
            self.tasks.wait().await;
            // The host has yet to save what became of the last messages.
            self.host.finish().await;
        };
        if timeout(DRAIN, drained).await.is_err() {
            tracing::warn!("stopping with replies unsent; every move that was accepted is saved");
        }
    }

    pub fn is_connected(&self) -> bool {
        self.shard_states.iter().all(|shard| shard.is_up()) && !self.stopping.is_cancelled()
    }

    /// Brings the gauges in [`METRICS`] up to date.
    pub fn measure(&self) {
        let (commands, running) = (self.host.waiting_count(), self.host.live_count());
        let gauge = |figure: usize| figure.try_into().unwrap_or(i64::MAX);
        METRICS.games_running.set(gauge(running));
        for (queue, depth) in [("commands", commands), ("replies", self.outbox.depth())] {
            METRICS.queue_depth.get_or_create(&[("queue", queue)]).set(gauge(depth));
        }
    }

    fn own_id(&self) -> u64 {
        self.own_id.load(Ordering::Relaxed)
    }

    /// The asker is pointed to commands that will work for them.
    fn render(
        &self,
        answer: &Answer,
        input: Input,
        location: Location,
    ) -> Vec<(Audience, Message)> {
        let reads_chat = !location.without_bot && self.reads_messages.load(Ordering::Relaxed);
        let surface = match input {
            Input::Slash => Surface::Slash,
            Input::Control => Surface::Control,
            _ if reads_chat => Surface::Typed,
            _ => Surface::Mention,
        };
        let mut renderer = Renderer::new(&answer.settings, surface);
        renderer.reads_chat = reads_chat;
        renderer.privacy_policy = self.application.privacy_policy.as_ref().map(Url::as_str);
        let mut private = renderer;
        private.locale = answer.own_locale.unwrap_or(renderer.locale);
        private.style = answer.own_style.unwrap_or(renderer.style);
        let render = |Addressed { audience, reply, receipt }: &Addressed| {
            let renderer = if *audience == Audience::Asker { private } else { renderer };
            (*audience, Message { receipt: *receipt, ..view::render(renderer, reply) })
        };
        answer.replies.iter().map(render).collect()
    }

    /// Drops what is kept for channels that have fallen idle.
    async fn prune(&self) -> Infallible {
        loop {
            sleep(PRUNE_EVERY).await;
            self.rest.prune().await;
            self.outbox.prune();
        }
    }
}

impl Platform for Arc<Bot> {
    fn is_connected(&self) -> bool {
        Bot::is_connected(self)
    }

    fn requests_per_second(&self) -> f64 {
        self.rest.per_second
    }

    fn responder(&self, location: Location) -> Box<dyn Responder> {
        Box::new(ChannelResponder::new(self, location))
    }
}

/// Nothing that these locks guard is left broken by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

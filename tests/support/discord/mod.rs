//! A stand-in Discord on loopback sockets. It knows nothing of hangman.
//!
//! All that it knows is one [`State`] behind one lock, which is never held across an `await`.

mod channels;
mod commands;
mod controls;
mod faults;
#[cfg(test)]
mod fixtures;
mod interactions;
mod limits;
mod messages;
mod multipart;
pub(super) mod payloads;
mod proxy;
mod request;
mod rest;
pub(super) mod rules;
mod sessions;
mod socket;
pub(super) mod world;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use serenity::all::{AttachmentId, ChannelId, InteractionId};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub use faults::{Failure, Fault};
pub use interactions::{Callback, Trigger};
pub use limits::Limit;
pub use messages::{File, Message};
pub use proxy::authority_pem;
pub use request::{Request, Route};
pub use sessions::{Event, GatewayCounts, Hangup};

/// The token that the stand-in accepts. It has the shape of a real one, and opens nothing else.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.stand.in-token-that-only-works-in-tests";

/// How long to wait for what should happen. Generous, since only a failing test uses it up.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// How the stand-in behaves. Change it at any time with [`Discord::configure`].
#[derive(Debug)]
pub struct Settings {
    /// The only token that REST and the gateway accept.
    pub token: String,
    /// Whether the Message Content intent is switched on in the Developer Portal.
    pub message_content: bool,
    /// Fields that replace those of the application.
    pub application: Value,
    /// The shard count that `/gateway/bot` recommends.
    pub shards: u64,
    /// What remains of `session_start_limit`. Each identify takes one.
    pub identifies_left: u32,
    /// When `/gateway/bot` says that the identifies come back.
    pub identifies_reset_after: Duration,
    /// The heartbeat interval that new connections are given.
    pub heartbeat: Duration,
    /// Whether heartbeats are acknowledged.
    pub acknowledge_heartbeats: bool,
    /// Whether new gateway connections are turned away.
    pub refuse_connections: bool,
    /// If set, every identify and resume is answered by hanging up like this.
    pub reject_sessions: Option<Hangup>,
    /// How many events that the bot has already seen are sent again on a resume.
    pub replay_overlap: u64,
    /// Whether the bot's own posts, edits and deletions come back to it as events.
    pub echo: bool,
    /// The limit on each of posting, editing and deleting, in each channel.
    pub channel_limit: Limit,
    /// The limit on all requests that carry the bot's token.
    pub global_limit: Limit,
    /// How long a request takes to have its effect.
    pub delay: Duration,
    /// Up to this much is added to each delay, at random.
    pub jitter: Duration,
    /// Replaces `delay` in particular channels.
    pub channel_delays: HashMap<ChannelId, Duration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            token: TOKEN.to_owned(),
            message_content: true,
            shards: 1,
            identifies_left: 1000,
            identifies_reset_after: Duration::from_secs(24 * 60 * 60),
            heartbeat: Duration::from_millis(41_250),
            acknowledge_heartbeats: true,
            refuse_connections: false,
            reject_sessions: None,
            replay_overlap: 0,
            echo: true,
            channel_limit: Limit::ROOMY,
            global_limit: Limit::GLOBAL,
            delay: Duration::ZERO,
            jitter: Duration::ZERO,
            application: Value::Null,
            channel_delays: HashMap::new(),
        }
    }
}

/// Everything that the stand-in knows.
#[derive(Default)]
pub struct State {
    pub settings: Settings,
    pub world: world::World,
    pub gateway: sessions::Gateway,
    pub histories: HashMap<ChannelId, messages::History>,
    pub interactions: HashMap<InteractionId, interactions::Exchange>,
    /// The slash commands that the bot last registered.
    pub commands: Vec<Value>,
    pub violations: Vec<String>,

    uploads: HashMap<AttachmentId, File>,
    buckets: limits::Buckets,
    faults: Vec<Fault>,
    requests: Vec<Request>,
}

/// A handle on a running stand-in. Clones share it.
#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    /// Rung after each request and gateway frame. Channels have their own bells, so that a reply
    /// in one does not wake those who wait in thousands of others.
    bell: Notify,
    closed: CancellationToken,
    proxy_url: String,
    gateway_url: String,
}

impl Discord {
    /// Starts listening, on ports of the system's choosing.
    pub async fn start() -> Self {
        let (proxy, proxy_url) = listen("http").await;
        let (gateway, gateway_url) = listen("ws").await;
        let discord = Self(Arc::new(Shared {
            state: Mutex::default(),
            bell: Notify::new(),
            closed: CancellationToken::new(),
            proxy_url,
            gateway_url,
        }));
        discord.spawn(proxy::serve(discord.clone(), proxy));
        discord.spawn(socket::serve(discord.clone(), gateway));
        discord
    }

    /// The value for `HTTPS_PROXY` that leads a process here.
    pub fn proxy_url(&self) -> &str {
        &self.0.proxy_url
    }

    /// Changes the settings, with immediate effect.
    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.state().settings);
    }

    /// Stops listening and drops every connection.
    pub(super) fn close(&self) {
        self.0.closed.cancel();
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        // A failed assertion may poison the lock, and the report that follows still needs it.
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for `probe` to find something, trying after each request and gateway frame.
    ///
    /// # Panics
    /// After [`PATIENCE`], naming `what` was awaited.
    pub(super) async fn expect<T>(
        &self,
        what: &str,
        probe: impl FnMut(&mut State) -> Option<T>,
    ) -> T {
        let found = tokio::time::timeout(PATIENCE, self.watch(&self.0.bell, probe)).await;
        found.unwrap_or_else(|_| panic!("waited {PATIENCE:?} in vain for {what}"))
    }

    /// Tries `probe` now and whenever `bell` rings, until it finds something.
    pub(super) async fn watch<T>(
        &self,
        bell: &Notify,
        mut probe: impl FnMut(&mut State) -> Option<T>,
    ) -> T {
        loop {
            // Listen before looking, or a change between the two would be missed.
            let rung = bell.notified();
            if let Some(found) = probe(&mut self.state()) {
                return found;
            }
            rung.await;
        }
    }

    /// Changes the state, then wakes those who wait for a change.
    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.0.bell.notify_waiters();
        result
    }

    /// Runs `task` until it ends or the stand-in closes.
    fn spawn(&self, task: impl Future<Output: Send> + Send + 'static) {
        let closed = self.0.closed.clone();
        tokio::spawn(async move {
            closed.run_until_cancelled(task).await;
        });
    }
}

async fn listen(scheme: &str) -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
    let address = listener.local_addr().expect("a bound address");
    (listener, format!("{scheme}://{address}"))
}

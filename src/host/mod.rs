//! The host: it queues each command, sends it to its handler, saves what changed, and answers.
//!
//! It knows nothing of serenity, SQL or wording.

mod audience;
mod channels;
mod context;
mod handlers;
mod list_cache;
mod queue;
mod read_marks;
mod request;
mod schedules;
mod secrets;
mod servers;
#[cfg(test)]
mod tests;
mod timers;
mod transaction;

use std::collections::VecDeque;
use std::sync::Arc;

use dashmap::{DashMap, DashSet};
use tokio_util::task::TaskTracker;

use self::channels::Channel;
pub use self::channels::Unread;
use self::list_cache::ListCache;
use self::queue::QueueKey;
use self::read_marks::ReadMarks;
use self::request::{Action, Job};
pub use self::request::{Actor, Author, Download, Input, Mentioned, Request, Responder, Roles};
use self::schedules::Schedule;
pub use self::timers::Platform;
use crate::command::{Command, Form, Lists};
use crate::common::{
    ChannelId, Clock, Fault, Location, METRICS, Moment, PlayerId, ServerId, Shards,
};
use crate::locale::Locale;
use crate::settings::{Key, Level, Overrides, Scope, Settings};
use crate::store::{Change, Store, StoreError};

pub struct Host {
    /// Each channel that has something going on, with its engine.
    channels: DashMap<ChannelId, Channel>,
    /// Where each challenger's duel is and when it ends. The duels themselves stay in storage.
    duels: DashMap<PlayerId, (Location, Moment)>,
    /// What is waiting to be handled. A key is here exactly while its worker runs.
    queues: DashMap<QueueKey, VecDeque<Job>>,
    schedules: DashMap<Scope, Schedule>,
    overrides: Overrides,
    /// Each with its end, if it has one.
    bans: DashMap<(ServerId, PlayerId), Option<Moment>>,
    lists: ListCache,
    read_marks: ReadMarks,
    /// Servers that have removed the bot.
    departed: DashSet<ServerId>,
    /// Servers that Discord says are unavailable, and since when.
    outages: DashMap<ServerId, Moment>,
    store: Store,
    clock: Clock,
    shards: Shards,
    daily_secret: u64,
    workers: TaskTracker,
}

impl Host {
    /// Takes charge of the servers of `shards`, and takes up their games where they were left.
    pub async fn open(store: Store, shards: Shards, clock: Clock) -> Result<Arc<Self>, StoreError> {
        let host = Self {
            channels: DashMap::new(),
            duels: DashMap::new(),
            queues: DashMap::new(),
            schedules: DashMap::new(),
            overrides: Overrides::default(),
            bans: DashMap::new(),
            lists: ListCache::new(store.clone()),
            read_marks: ReadMarks::default(),
            departed: DashSet::new(),
            outages: DashMap::new(),
            daily_secret: store.constant("daily", rand::random()).await?,
            store,
            clock,
            shards,
            workers: TaskTracker::new(),
        };
        host.restore().await?;
        Ok(Arc::new(host))
    }

    /// Queues a command and returns at once. Its responder will be answered, come what may.
    pub fn submit(self: &Arc<Self>, command: Command, request: Request) {
        let command = match command {
            Command::Open(Form::AddWords(name)) if !request.responder.attachments().is_empty() => {
                Command::Lists(Lists::Add { name, text: String::new() })
            }
            command => command,
        };
        let settings = self.settings(request.location);
        secrets::delete_on_sight(&command, &request, &settings);
        let key = QueueKey::of(&command, &request, &settings);
        let urgency = self.urgency(&command, &request, &settings);
        self.enqueue(key, Job { action: Action::Command(command), request, urgency });
    }

    pub fn settings(&self, location: Location) -> Settings {
        self.overrides.settings(location)
    }

    /// The language of what only `actor` sees, unless the server has set one itself.
    pub fn own_locale(&self, location: Location, actor: &Actor) -> Option<Locale> {
        actor.locale.filter(|_| self.overrides.level(location, Key::Language) == Level::Default)
    }

    fn settings_of(&self, Scope { server, channel }: Scope) -> Settings {
        self.settings(Location {
            server,
            channel: channel.unwrap_or_default(),
            ..Location::default()
        })
    }

    /// Returns once every request so far has been answered.
    pub async fn finish(&self) {
        self.workers.close();
        self.workers.wait().await;
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    /// Saves a change that nobody is waiting for, and says whether that worked.
    async fn write(&self, change: Change) -> bool {
        self.store.commit(None, vec![change]).await.inspect_err(log_failure).is_ok()
    }
}

fn log_failure(error: &StoreError) {
    METRICS.fault(Fault::Storage);
    tracing::error!("upkeep failed: {error}");
}

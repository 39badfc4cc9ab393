//! The host: it queues each command, sends it to its handler, saves what changed, and answers.
//!
//! It knows nothing of serenity, SQL or wording.

mod abort;
mod agenda;
mod audience;
mod challenges;
mod channels;
mod context;
mod effect;
mod handlers;
mod job;
mod list_cache;
mod purge;
mod queue;
mod read_marks;
mod request;
mod run;
mod schedules;
mod secrets;
mod servers;
#[cfg(test)]
mod tests;
mod timers;
mod transaction;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use dashmap::{DashMap, DashSet};
use tokio_util::task::TaskTracker;

use self::agenda::Agenda;
use self::challenges::OpenChallenge;
pub use self::channels::Unread;
use self::job::Job;
use self::list_cache::ListCache;
use self::queue::QueueKey;
use self::read_marks::ReadMarks;
pub use self::request::{Actor, Author, Download, Input, Mentioned, Request, Responder, Servers};
pub use self::timers::Platform;
use crate::command::{Command, Form, Lists};
use crate::common::{
    ChallengeId, ChannelId, Clock, Fault, Location, METRICS, Moment, PlayerId, ServerId, Shards,
};
use crate::game::{Channel, GameRef};
use crate::locale::Locale;
use crate::settings::{Key, Level, Overrides, Scope, Settings};
use crate::store::{Change, LastBoard, LastRun, Schedule, Session, Store, StoreError};

pub struct Host {
    /// Each channel that has something going on, with its engine, as it was last saved.
    channels: DashMap<ChannelId, Box<Session<Channel>>>,
    challenges: DashMap<ChallengeId, OpenChallenge>,
    /// Those whose `/guess` in a channel goes to a private board of theirs.
    last_boards: DashMap<(ChannelId, PlayerId), LastBoard>,
    agenda: Agenda,
    /// What is waiting to be handled. A key is here exactly while its worker runs.
    queues: DashMap<QueueKey, VecDeque<Job>>,
    last_runs: DashMap<Schedule, LastRun>,
    overrides: Overrides,
    /// When each player's ban ends. `None` is a ban without an end.
    bans: DashMap<(ServerId, PlayerId), Option<Moment>>,
    lists: ListCache,
    read_marks: ReadMarks,
    /// Servers that have removed the bot.
    departed: DashSet<ServerId>,
    /// Servers that Discord says are unavailable, and since when.
    outages: DashMap<ServerId, Moment>,
    /// The latest [`Moment`] at which players could guess.
    last_playable: AtomicI64,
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
            challenges: DashMap::new(),
            last_boards: DashMap::new(),
            agenda: Agenda::default(),
            queues: DashMap::new(),
            last_runs: DashMap::new(),
            overrides: Overrides::default(),
            bans: DashMap::new(),
            lists: ListCache::new(store.clone()),
            read_marks: ReadMarks::default(),
            departed: DashSet::new(),
            outages: DashMap::new(),
            last_playable: AtomicI64::default(),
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
        secrets::delete_on_sight(self, &command, &request, &settings);
        let key = QueueKey::of(&command, &request, &settings);
        let urgency = self.urgency(&command, &request, &settings);
        self.enqueue(key, Job::Command(command, Box::new(request), urgency));
    }

    /// The private board that a slash command is meant for: a move goes to the board that its
    /// player last played on in that channel.
    pub fn private_target(
        &self,
        command: &Command,
        channel: ChannelId,
        player: PlayerId,
    ) -> Option<GameRef> {
        let board = *self.last_boards.get(&(channel, player))?;
        let is_move = matches!(command, Command::Guess(_) | Command::Hint);
        (is_move && self.now() < board.until).then_some(board.target)
    }

    pub fn settings(&self, location: Location) -> Settings {
        self.overrides.settings(location)
    }

    /// The language of what only `actor` sees, unless the server has set one itself.
    pub fn own_locale(&self, location: Location, actor: &Actor) -> Option<Locale> {
        actor.locale.filter(|_| self.overrides.level(location, Key::Language) == Level::Default)
    }

    /// For what reaches beyond one channel. A channel's own overwrites and `role` do not count.
    fn is_server_moderator(&self, Request { actor, location, .. }: &Request) -> bool {
        actor.manages_messages_everywhere
            || actor.holds(self.settings_of(Scope::server(location.server)).role)
    }

    fn settings_of(&self, scope: Scope) -> Settings {
        self.settings(scope.location())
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
    tracing::error!("a task failed: {error}");
}

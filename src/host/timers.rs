//! The loop that sets off what is on the agenda, and that notices when nobody could have played.
//!
//! Players can guess while the bot is connected, storage takes moves and their server is available.
//! Any other time is given back to them.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep};

use super::agenda::{Pace, Subject};
use super::job::{Cause, Task};
use super::request::Responder;
use super::{Host, log_failure, run};
use crate::common::{Location, MessageId, Moment, ServerId};
use crate::game::{Delivery, MIN_DOWNTIME, SessionKey};
use crate::reply::Receipt;
use crate::store::{Change, StoreError};

/// How often the agenda is looked at.
const TICK: Duration = Duration::from_millis(200);
/// After a crash, a game's timer is set back by at most this much in the players' favour.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
/// What can wait leaves most of Discord's global limit to people who are playing.
const SHARE_OF_REQUESTS: f64 = 0.4;
/// Sessions that are saved at once after downtime.
const SAVE_BATCH: usize = 256;

/// Where the games are played, as the timers need to know it.
pub trait Platform {
    /// Whether players' commands can arrive.
    fn is_connected(&self) -> bool;

    /// How many requests Discord takes from this process in a second.
    fn requests_per_second(&self) -> f64;

    /// Posts what the host has to say in a channel unasked.
    fn responder(&self, location: Location) -> Box<dyn Responder>;
}

impl Host {
    pub async fn run_timers(self: &Arc<Self>, platform: &impl Platform) -> Infallible {
        tokio::select! {
            never = self.watch_agenda(platform) => never,
            never = self.maintain_storage(platform) => never,
        }
    }

    /// Tells the host what has become of a message that was owed.
    pub fn delivered(self: &Arc<Self>, receipt: Receipt, delivery: Delivery) {
        let Receipt { key, location, nonce, .. } = receipt;
        self.submit_task(Task { key, location, cause: Cause::Delivered(nonce, delivery) }, None);
    }

    /// A message that shows a secret word is still there, so its deletion is owed from now on.
    pub fn deletion_failed(self: &Arc<Self>, location: Location, message: MessageId) {
        self.submit_task(Task::in_channel(location, Cause::NotDeleted(message)), None);
    }

    /// Stops the timers of a server that has become unavailable.
    pub fn begin_outage(&self, server: ServerId) {
        self.outages.entry(server).or_insert(self.now());
    }

    /// The same for each of `servers` that has something on the agenda.
    pub fn begin_outages(&self, servers: &HashSet<ServerId>) {
        for (_, due) in self.agenda.entries(|due| servers.contains(&due.location.server)) {
            self.begin_outage(due.location.server);
        }
    }

    /// Lets the timers of `server` run again, if it was unavailable.
    pub fn end_outage(self: &Arc<Self>, server: ServerId) {
        let Some(since) = self.outages.get(&server).map(|since| *since) else { return };
        let host = self.clone();
        tokio::spawn(async move {
            while !host.give_back(since, |location| location.server == server).await {
                sleep(HEARTBEAT_EVERY).await;
            }
            host.outages.remove(&server);
        });
    }

    /// Saves that players can guess at this moment, which is what later tells idling from downtime.
    pub async fn heartbeat(&self) {
        self.write(Change::heartbeat(self.shards, self.now())).await;
    }

    /// The session in which a command for `key` has to look for what is due before it runs. While
    /// downtime has yet to be given back, no timer can be trusted.
    pub(super) fn maybe_due(&self, key: SessionKey, location: Location) -> Option<SessionKey> {
        let is_past = |due_at: Option<Moment>| due_at.is_some_and(|at| at <= self.now());
        let session = match key {
            SessionKey::Channel(id) => {
                is_past(self.channels.get(&id).and_then(|channel| channel.due_at())).then_some(key)
            }
            SessionKey::WithoutBot(_) | SessionKey::Challenge(_) => Some(key),
            // Where there are timers, they spare hundreds of players from each ending the challenge.
            SessionKey::Entrant(id, _) if location.without_bot => {
                let is_due = self.open_challenge(id).is_none_or(|open| is_past(open.due_at()));
                is_due.then_some(SessionKey::Challenge(id))
            }
            SessionKey::Daily(..) | SessionKey::Practice(_) | SessionKey::Entrant(..) => None,
        };
        session.filter(|_| {
            self.now().since(self.last_playable()) < MIN_DOWNTIME
                && !self.outages.contains_key(&location.server)
        })
    }

    /// Sets off every clock that is due, and at most `limit` other things, the oldest first. Returns
    /// how many of those there were. Where the bot is absent, things wait for the next command.
    pub(super) fn run_due(
        self: &Arc<Self>,
        limit: usize,
        mut responder: impl FnMut(Location) -> Box<dyn Responder>,
    ) -> usize {
        let now = self.now();
        let mut entries = self.agenda.entries(|due| {
            due.at <= now
                && !due.location.without_bot
                && !self.outages.contains_key(&due.location.server)
        });
        entries.sort_by_key(|(_, due)| (due.pace, due.at));
        let mut count = 0;
        for (subject, due) in entries {
            let location = due.location;
            let has_left = self.departed.contains(&location.server);
            let task = match subject {
                Subject::Session(key) if has_left => {
                    Task { key, location, cause: Cause::ServerLeft }
                }
                Subject::Session(key) => Task { key, location, cause: Cause::Due },
                Subject::Card(id) => {
                    Task { key: SessionKey::Challenge(id), location, cause: Cause::CardBehind }
                }
                Subject::Schedule(_) if has_left => continue,
                Subject::Schedule(schedule) => {
                    Task::in_channel(location, Cause::Scheduled(schedule))
                }
            };
            if due.pace != Pace::Clock {
                if count == limit {
                    break;
                }
                count += 1;
            }
            match subject {
                Subject::Card(id) => self.begin_card_edit(id),
                Subject::Session(_) | Subject::Schedule(_) => self.agenda.postpone(subject, now),
            }
            self.submit_task(task, Some(responder(location)));
        }
        count
    }

    /// Runs a task in each of these sessions, and waits until that is saved.
    pub(super) async fn run_in_each(&self, tasks: Vec<Task>) -> Result<(), StoreError> {
        for batch in tasks.chunks(SAVE_BATCH) {
            try_join_all(batch.iter().map(|&task| run::task(self, task, None))).await?;
        }
        Ok(())
    }

    /// This goes by the wall clock, which unlike the runtime's goes on while the machine is suspended.
    fn last_playable(&self) -> Moment {
        Moment(self.last_playable.load(Relaxed))
    }

    pub(super) fn note_playable(&self) {
        self.last_playable.store(self.now().0, Relaxed);
    }

    async fn watch_agenda(self: &Arc<Self>, platform: &impl Platform) -> Infallible {
        let per_tick = platform.requests_per_second() * SHARE_OF_REQUESTS * TICK.as_secs_f64();
        let mut allowance: f64 = 0.0;
        loop {
            sleep(TICK).await;
            if platform.is_connected()
                && !self.store.is_failing()
                && self.give_back(self.last_playable(), |_| true).await
            {
                self.note_playable();
                // Only a fraction is carried over, so that an idle hour saves up no burst.
                allowance = allowance.min(1.0) + per_tick;
                let responder = |location| platform.responder(location);
                allowance -= self.run_due(allowance as usize, responder) as f64;
            }
        }
    }

    async fn maintain_storage(self: &Arc<Self>, platform: &impl Platform) -> Infallible {
        let mut purged: Option<Instant> = None;
        loop {
            sleep(HEARTBEAT_EVERY).await;
            self.save_read_marks();
            // With no game on there is no timer to correct, and an idle disk may sleep.
            if platform.is_connected() && self.agenda.has_sessions() {
                self.heartbeat().await;
            }
            if platform.is_connected() && purged.is_none_or(|at| at.elapsed() >= PURGE_EVERY) {
                purged = Some(Instant::now());
                self.purge().await;
            }
        }
    }

    /// Gives the games in the places that `is_wanted` picks the time since `last_seen` back, and
    /// says whether that is saved.
    async fn give_back(&self, last_seen: Moment, is_wanted: impl Fn(Location) -> bool) -> bool {
        if self.now().since(last_seen) < MIN_DOWNTIME {
            return true;
        }
        let task = |(key, location)| Task { key, location, cause: Cause::Downtime(last_seen) };
        let tasks = self.agenda.sessions(is_wanted).into_iter().map(task).collect();
        self.run_in_each(tasks).await.inspect_err(log_failure).is_ok()
    }
}

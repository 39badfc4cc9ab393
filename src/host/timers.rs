//! What happens by the clock: games end and begin, schedules run, and old data is purged.
//!
//! A game's timer runs only while players could have guessed: the bot is connected, storage takes
//! moves, and their server is available. Any other time is given back.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep};

use super::channels::Channel;
use super::queue::QueueKey;
use super::request::Task;
use super::{Host, Request, Responder, log_failure};
use crate::common::{ChannelId, Location, Moment, ServerId};
use crate::game::{Session, SessionKey};
use crate::store::{Change, StoreError};

/// How often timers are looked at.
const TICK: Duration = Duration::from_secs(1);
/// After a crash, a game's timer is set back by at most this much in the players' favour.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(5);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
/// Timers leave most of Discord's global limit to people who are playing. A champion role takes two
/// requests, and all else one.
const SHARE_OF_REQUESTS: f64 = 0.4;
/// By now, a post that has not been seen has been given up on.
pub const TRY_AGAIN_AFTER: Duration = Duration::from_secs(15 * 60);
/// Shorter downtime is not worth a save of every session.
const MIN_DOWNTIME: Duration = Duration::from_secs(5);
/// Sessions that are saved at once after downtime.
pub const SAVE_BATCH: usize = 256;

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
            never = self.watch_timers(platform) => never,
            never = self.maintain_storage(platform) => never,
        }
    }

    /// Stops the timers of a server that has become unavailable.
    pub fn begin_outage(&self, server: ServerId) {
        self.outages.entry(server).or_insert(self.now());
    }

    /// The same for each of `servers` that has a timer.
    pub fn begin_outages(&self, servers: &HashSet<ServerId>) {
        let games = self.live(|_| true).into_iter().chain(self.duels.iter().map(|it| it.0));
        let timed = games.chain(self.schedules.iter().map(|it| it.location)).map(|it| it.server);
        timed
            .filter(|server| servers.contains(server))
            .for_each(|server| self.begin_outage(server));
    }

    /// Lets the timers of `server` run again, if it was unavailable.
    pub fn end_outage(self: &Arc<Self>, server: ServerId) {
        let Some(since) = self.outages.get(&server).map(|since| *since) else { return };
        let host = self.clone();
        tokio::spawn(async move {
            while !host.discount_downtime(since, |it| it.location.server == server).await {
                sleep(HEARTBEAT_EVERY).await;
            }
            host.outages.remove(&server);
        });
    }

    /// Notes that players can guess at this moment, which is what later tells idling from downtime.
    pub async fn heartbeat(&self) {
        self.write(Change::heartbeat(self.shards, self.now())).await;
    }

    /// Sets off at most `limit` of the things that are due: games before schedules, and the oldest
    /// first. `responder` posts in each of their channels.
    pub(super) fn run_due(
        self: &Arc<Self>,
        limit: usize,
        mut responder: impl FnMut(Location) -> Box<dyn Responder>,
    ) {
        let now = self.now();
        let channel =
            |it: &Channel| Some((it.session.due_at()?, it.session.key, it.session.location));
        let channels = self.channels.iter().filter_map(|it| channel(&it));
        let duels = self.duels.iter().map(|it| (it.1, SessionKey::Duel(*it.key()), it.0));
        let games = channels
            .chain(duels)
            .map(|(at, key, location)| (at, QueueKey::Session(key), location, None));
        let schedules = self
            .schedules
            .iter()
            .filter(|it| !self.departed.contains(&it.location.server))
            .map(|it| {
                let key =
                    it.key().channel.map_or(QueueKey::Server(it.key().server), QueueKey::channel);
                (it.due, key, it.location, Some(*it.key()))
            });
        let mut due: Vec<_> = games.chain(schedules).filter(|&(at, ..)| at <= now).collect();
        due.retain(|(_, key, location, _)| {
            !self.queues.contains_key(key) && !self.outages.contains_key(&location.server)
        });
        due.sort_by_key(|&(at, .., scope)| (scope.is_some(), at));
        for (_, key, location, scope) in due.into_iter().take(limit) {
            let task =
                scope.map_or(Task::Due, |it| it.channel.map_or(Task::Champion, |_| Task::Announce));
            if let Some(mut schedule) = scope.and_then(|scope| self.schedules.get_mut(&scope)) {
                schedule.due = now + TRY_AGAIN_AFTER;
            }
            self.enqueue_task(key, task, Request::for_task(location, responder(location)));
        }
    }

    async fn watch_timers(self: &Arc<Self>, platform: &impl Platform) -> Infallible {
        // By the wall clock, which unlike the runtime's goes on while the machine is suspended.
        let mut last_playable = self.now();
        loop {
            sleep(TICK).await;
            if platform.is_connected()
                && !self.store.is_failing()
                && self.discount_downtime(last_playable, |_| true).await
            {
                last_playable = self.now();
                let limit = (platform.requests_per_second() * SHARE_OF_REQUESTS).ceil() as usize;
                self.run_due(limit, |location| platform.responder(location));
            }
        }
    }

    async fn maintain_storage(self: &Arc<Self>, platform: &impl Platform) -> Infallible {
        let mut purged: Option<Instant> = None;
        loop {
            sleep(HEARTBEAT_EVERY).await;
            self.save_read_marks();
            // With no game on there is no timer to correct, and an idle disk may sleep.
            if platform.is_connected() && !self.channels.is_empty() {
                self.heartbeat().await;
            }
            if platform.is_connected() && purged.is_none_or(|at| at.elapsed() >= PURGE_EVERY) {
                purged = Some(Instant::now());
                self.purge().await;
            }
        }
    }

    /// Gives the games that `wanted` picks the time since `last_seen` back, and says whether that
    /// is saved.
    async fn discount_downtime(
        &self,
        last_seen: Moment,
        wanted: impl Fn(&Session) -> bool,
    ) -> bool {
        if self.now().since(last_seen) < MIN_DOWNTIME {
            return true;
        }
        for batch in self.live(wanted).chunks(SAVE_BATCH) {
            let saves = batch.iter().map(|location| self.discount_in(location.channel, last_seen));
            if try_join_all(saves).await.inspect_err(log_failure).is_err() {
                return false;
            }
        }
        true
    }

    async fn discount_in(&self, channel: ChannelId, last_seen: Moment) -> Result<(), StoreError> {
        let Some(mut session) = self.live_session(SessionKey::Channel(channel)) else {
            return Ok(());
        };
        session.discount_downtime(last_seen, self.now());
        match self.store.commit(Some(&mut session), Vec::new()).await {
            Ok(()) => self.refresh(session),
            // A move got there first, and has restarted the timer.
            Err(StoreError::Conflict) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

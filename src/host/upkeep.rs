//! What the host does unasked: resuming after a restart, timers, and servers that come and go.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::{Host, Nobody, Request};
use crate::clock::{DAY, Moment};
use crate::command::Play;
use crate::game::{Place, Table};
use crate::ids::{ChannelId, ServerId, Venue};
use crate::language::Language;
use crate::metrics::{Fault, METRICS};
use crate::shards::Shards;
use crate::store::{Change, StoreError};

/// How long a server's data outlives the bot's removal, in case it is invited back.
const KEEP_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);
/// Tables that are saved at once after downtime.
const RESUME_BATCH: usize = 256;
/// Shorter downtime is not worth a save of every table.
const BLIP: Duration = Duration::from_secs(5);

impl Host {
    pub(super) async fn load(&self) -> Result<(), StoreError> {
        for setting in self.store.settings().await? {
            if self.shards.owns(setting.scope.server) {
                self.overrides.apply(setting);
            }
        }
        for (server, _) in self.store.departures().await? {
            self.departed.insert(server);
        }
        let (heartbeats, now) = (self.store.heartbeats().await?, self.now());
        let mut tables = self.store.live_tables(self.shards).await?;
        for table in &mut tables {
            let beats = heartbeats.iter().filter(|(shards, _)| shards.owns(table.venue.server));
            table.excuse_downtime(beats.map(|&(_, at)| at).max().unwrap_or_default(), now);
        }
        for batch in tables.chunks_mut(RESUME_BATCH) {
            try_join_all(batch.iter_mut().map(|table| self.store.commit(Some(table), &[]))).await?;
        }
        for table in tables {
            self.cache(table);
        }
        Ok(())
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    /// Whether storage took the latest write.
    pub fn can_save(&self) -> bool {
        !self.store.is_failing()
    }

    /// Gives the games that `wanted` picks the time since `last_seen` back, and says whether that
    /// is saved.
    pub async fn excuse_downtime(&self, last_seen: Moment, wanted: impl Fn(Venue) -> bool) -> bool {
        if self.now().since(last_seen) < BLIP {
            return true;
        }
        for batch in self.live(wanted).chunks(RESUME_BATCH) {
            let saves = batch.iter().map(|venue| self.excuse_at(venue.channel, last_seen));
            if try_join_all(saves).await.inspect_err(failed).is_err() {
                return false;
            }
        }
        true
    }

    async fn excuse_at(&self, channel: ChannelId, last_seen: Moment) -> Result<(), StoreError> {
        let Some(saved) = self.cached(Place::Channel(channel)) else { return Ok(()) };
        let mut table = Table::clone(&saved);
        table.excuse_downtime(last_seen, self.now());
        match self.store.commit(Some(&mut table), &[]).await {
            Ok(()) => self.refresh(table),
            // A move got there first, and has restarted the timer.
            Err(StoreError::Conflict) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Notes that players can guess at this moment, which is what later tells idling from downtime.
    pub async fn heartbeat(&self) {
        self.write(Change::Heartbeat(self.shards, self.now())).await;
    }

    /// The channels whose timer has run out. Each should be sent a [`Play::Expire`].
    pub fn due(&self) -> Vec<Venue> {
        let now = self.now();
        let idle = self.lanes.iter().filter(|lane| lane.waiting.is_none());
        idle.filter_map(|lane| {
            lane.table.as_ref().filter(|table| table.has_expired(now)).map(|table| table.venue)
        })
        .collect()
    }

    /// The channels with a game or a match going on, among those that `wanted` picks.
    pub fn live(&self, wanted: impl Fn(Venue) -> bool) -> Vec<Venue> {
        let venue = |table: &Arc<Table>| Some(table.venue).filter(|&venue| wanted(venue));
        self.lanes
            .iter()
            .filter(|lane| lane.stays())
            .filter_map(|lane| venue(lane.table.as_ref()?))
            .collect()
    }

    /// Voids the games of a deleted channel and of its threads.
    pub fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        self.close(|venue| venue.channel == channel || venue.parent == Some(channel));
    }

    /// The bot is in `server`, whose language is `locale` until it sets one.
    pub fn server_present(self: &Arc<Self>, server: ServerId, locale: Language) {
        self.overrides.set_locale(server, locale);
        if self.departed.remove(&server).is_some() {
            self.write_later(Change::Returned(server));
        }
    }

    pub fn server_removed(self: &Arc<Self>, server: ServerId) {
        self.close(|venue| venue.server == server);
        if self.departed.insert(server) {
            self.write_later(Change::Departed(server, self.now()));
        }
    }

    /// Finds the servers of `shard` that removed the bot while it was away.
    pub async fn roll_call(
        self: &Arc<Self>,
        shard: Shards,
        present: impl Fn() -> HashSet<ServerId>,
    ) {
        match self.store.servers().await {
            Ok(stored) => {
                let present = present();
                let gone = stored
                    .into_iter()
                    .filter(|server| shard.owns(*server) && !present.contains(server));
                gone.for_each(|server| self.server_removed(server));
            }
            Err(error) => failed(&error),
        }
    }

    /// Deletes what is past its time: practice rounds, old leaderboards, departed servers.
    pub async fn purge(&self) {
        let now = self.now();
        self.write(Change::PurgeExpired(now)).await;
        let departures = self.store.departures().await.inspect_err(failed).unwrap_or_default();
        for (server, left_at) in
            departures.into_iter().filter(|(server, _)| self.shards.owns(*server))
        {
            if !self.departed.contains(&server) {
                // It came back while storage was failing.
                self.write(Change::Returned(server)).await;
            } else if now.since(left_at) >= KEEP_AFTER_REMOVAL
                && self.write(Change::PurgeServer(server)).await
            {
                self.overrides.remove_server(server);
                self.departed.remove(&server);
            }
        }
        self.lanes.shrink_to_fit();
    }

    fn close(self: &Arc<Self>, wanted: impl Fn(Venue) -> bool) {
        for venue in self.live(wanted) {
            self.submit(Request::internal(venue, Play::Close, Nobody));
        }
    }

    async fn write(&self, change: Change) -> bool {
        self.store.commit(None, &[change]).await.inspect_err(failed).is_ok()
    }

    fn write_later(self: &Arc<Self>, change: Change) {
        let host = self.clone();
        self.workers.spawn(async move { host.write(change).await });
    }
}

fn failed(error: &StoreError) {
    METRICS.fault(Fault::Storage);
    tracing::error!("upkeep failed: {error}");
}

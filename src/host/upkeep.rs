//! Resuming after a restart, and keeping games' timers honest.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::Host;
use crate::clock::Moment;
use crate::game::{Place, Table};
use crate::ids::{ChannelId, Venue};
use crate::metrics::{Fault, METRICS};
use crate::store::{Change, StoreError};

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
            if self.shards.owns(server) {
                self.departed.insert(server);
            }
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

    /// The channels whose timer has run out. Each should be sent a `Play::Expire`.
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

    pub(super) async fn write(&self, change: Change) -> bool {
        self.store.commit(None, &[change]).await.inspect_err(failed).is_ok()
    }
}

pub fn failed(error: &StoreError) {
    METRICS.fault(Fault::Storage);
    tracing::error!("upkeep failed: {error}");
}

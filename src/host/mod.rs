//! The host: it queues each [`Request`], decides who may do what, applies it, saves, and answers.
//!
//! It knows nothing of serenity, SQL or wording.

mod config;
mod dealing;
mod lanes;
mod lists;
mod matches;
mod play;
mod private;
mod records;
mod request;
mod servers;
#[cfg(test)]
mod tests;
mod turn;
mod upkeep;

use std::sync::Arc;

use dashmap::{DashMap, DashSet};
use tokio_util::task::TaskTracker;

use self::lanes::{Lane, LaneKey};
pub use self::request::{Actor, Caller, Nobody, Request, Via};
use crate::clock::Clock;
use crate::ids::{ServerId, Venue};
use crate::settings::{Overrides, Settings};
use crate::shards::Shards;
use crate::store::{Store, StoreError};

pub struct Host {
    /// Each channel that has a game going or a request waiting. Idle ones leave.
    lanes: DashMap<LaneKey, Lane>,
    overrides: Overrides,
    /// Servers that have removed the bot.
    departed: DashSet<ServerId>,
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
            lanes: DashMap::new(),
            overrides: Overrides::default(),
            departed: DashSet::new(),
            daily_secret: store.daily_secret(rand::random()).await?,
            store,
            clock,
            shards,
            workers: TaskTracker::new(),
        };
        host.load().await?;
        Ok(Arc::new(host))
    }

    pub fn settings(&self, venue: Venue) -> Settings {
        self.overrides.settings(venue)
    }

    /// Returns once every request so far has been answered.
    pub async fn finish(&self) {
        self.workers.close();
        self.workers.wait().await;
    }
}

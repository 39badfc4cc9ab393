//! Channels and servers that come and go, and deleting what is past its time.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::upkeep::failed;
use super::{Host, Nobody, Request};
use crate::clock::DAY;
use crate::command::Play;
use crate::ids::{ChannelId, ServerId, Venue};
use crate::language::Language;
use crate::shards::Shards;
use crate::store::Change;

/// How long a server's data outlives the bot's removal, in case it is invited back.
const KEEP_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

impl Host {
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
        let stored: HashSet<ServerId> = departures.iter().map(|&(server, _)| server).collect();
        let unsaved: Vec<ServerId> = self
            .departed
            .iter()
            .map(|server| *server)
            .filter(|server| !stored.contains(server))
            .collect();
        for server in unsaved {
            // It left while storage was failing.
            self.write(Change::Departed(server, now)).await;
        }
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

    fn write_later(self: &Arc<Self>, change: Change) {
        let host = self.clone();
        self.workers.spawn(async move { host.write(change).await });
    }
}

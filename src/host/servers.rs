//! Restoring servers after a restart, channels and servers that go, and purging their data.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::request::{Silent, Task};
use super::timers::SAVE_BATCH;
use super::{Host, Request, log_failure};
use crate::common::{ChannelId, DAY, Location, ServerId, Shards};
use crate::game::GameRef;
use crate::store::{Change, StoreError};
use crate::words::language;

/// How long a server's data outlives the bot's removal, in case it is invited back.
const KEEP_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

impl Host {
    pub(super) async fn restore(&self) -> Result<(), StoreError> {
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
        let mut sessions = self.store.live_sessions(self.shards).await?;
        for session in &mut sessions {
            let own = heartbeats.iter().filter(|(shards, _)| shards.owns(session.location.server));
            session.discount_downtime(own.map(|&(_, at)| at).max().unwrap_or_default(), now);
        }
        for batch in sessions.chunks_mut(SAVE_BATCH) {
            try_join_all(batch.iter_mut().map(|it| self.store.commit(Some(it), Vec::new())))
                .await?;
        }
        sessions.into_iter().for_each(|session| self.remember(session));
        Ok(())
    }

    /// Voids a game whose first board could not be posted.
    pub fn board_unseen(self: &Arc<Self>, location: Location, game: GameRef) {
        let request = Request::for_task(location, Box::new(Silent));
        self.submit_task(Task::VoidUnseen, Request { target: Some(game), ..request });
    }

    /// Voids the games of a deleted channel and of its threads.
    pub fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        self.close(|location| location.channel == channel || location.parent == Some(channel));
    }

    /// The bot is in `server`, whose language follows its Discord `locale` until it sets one.
    pub fn server_present(self: &Arc<Self>, server: ServerId, locale: &str) {
        let language = locale.split('-').next().and_then(language::with_code);
        self.overrides.set_locale(server, language.unwrap_or_default());
        if self.departed.remove(&server).is_some() {
            self.write_later(Change::returned(server));
        }
    }

    pub fn server_removed(self: &Arc<Self>, server: ServerId) {
        self.outages.remove(&server);
        self.close(|location| location.server == server);
        if self.departed.insert(server) {
            self.write_later(Change::departed(server, self.now()));
        }
    }

    /// Finds the servers of `shard` that removed the bot while it was away.
    pub async fn find_removed_servers(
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
            Err(error) => log_failure(&error),
        }
    }

    /// Deletes what is past its time: practice rounds, old leaderboards, departed servers.
    pub(super) async fn purge(&self) {
        let now = self.now();
        self.write(Change::purge_expired(now)).await;
        let departures = self.store.departures().await.inspect_err(log_failure).unwrap_or_default();
        let stored: HashSet<ServerId> = departures.iter().map(|&(server, _)| server).collect();
        let unsaved: Vec<ServerId> = self
            .departed
            .iter()
            .map(|server| *server)
            .filter(|server| !stored.contains(server))
            .collect();
        for server in unsaved {
            // It left while storage was failing.
            self.write(Change::departed(server, now)).await;
        }
        for (server, left_at) in
            departures.into_iter().filter(|(server, _)| self.shards.owns(*server))
        {
            if !self.departed.contains(&server) {
                // It came back while storage was failing.
                self.write(Change::returned(server)).await;
            } else if now.since(left_at) >= KEEP_AFTER_REMOVAL
                && self.write(Change::purge_server(server)).await
            {
                self.overrides.remove_server(server);
                self.departed.remove(&server);
            }
        }
        self.channels.shrink_to_fit();
        self.queues.shrink_to_fit();
        self.outages.shrink_to_fit();
    }

    fn close(self: &Arc<Self>, wanted: impl Fn(Location) -> bool) {
        for location in self.live(|session| wanted(session.location)) {
            self.submit_task(Task::Close, Request::for_task(location, Box::new(Silent)));
        }
    }

    fn write_later(self: &Arc<Self>, change: Change) {
        let host = self.clone();
        self.workers.spawn(async move { host.write(change).await });
    }
}

//! Restoring servers after a restart, and channels and servers that come and go.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::agenda::Subject;
use super::job::{Cause, Task};
use super::request::Responder;
use super::{Host, log_failure};
use crate::common::{ChannelId, DAY, Location, Moment, ServerId, Shards};
use crate::engine::cldr;
use crate::game::{Channel, SessionKey};
use crate::store::{Change, Schedule, StoreError};

/// A server that added the bot while it was down is still welcomed this much later.
const WELCOME_WITHIN: Duration = DAY.saturating_mul(7);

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
        let bans = self.store.all_bans().await?.into_iter();
        for (whom, ends_at) in bans.filter(|((server, _), _)| self.shards.owns(*server)) {
            self.bans.insert(whom, ends_at);
        }
        for (schedule, last) in self.store.last_runs().await? {
            if self.shards.owns(schedule.server()) {
                self.plan(schedule, last);
            }
        }
        for channel in self.store.live_channels(self.shards).await? {
            self.remember_channel(Box::new(channel));
        }
        for challenge in self.store.live_challenges(self.shards).await? {
            self.remember_challenge(&challenge);
        }
        for (place, board) in self.store.last_boards(self.shards).await? {
            self.last_boards.insert(place, board);
        }
        let heartbeats = self.store.heartbeats().await?;
        let restart = |(key, location): (SessionKey, Location)| {
            let own = heartbeats.iter().filter(|(shards, _)| shards.owns(location.server));
            let last_seen = own.map(|&(_, at)| at).max().unwrap_or_default();
            Task { key, location, cause: Cause::Restart(last_seen) }
        };
        self.note_playable();
        self.run_in_each(self.agenda.sessions(|_| true).into_iter().map(restart).collect()).await
    }

    /// Erases what is stored of a deleted channel and of its threads.
    pub fn channel_deleted(self: &Arc<Self>, server: ServerId, channel: ChannelId) {
        let host = self.clone();
        self.workers.spawn(async move {
            let threads = host.store.threads(server, channel).await.inspect_err(log_failure);
            for channel in threads.unwrap_or_default().into_iter().chain([channel]) {
                let location = Location { server, channel, ..Location::default() };
                host.submit_task(Task::in_channel(location, Cause::ChannelDeleted), None);
            }
        });
    }

    pub(super) async fn erase_channel(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<(), StoreError> {
        self.store.commit(None, vec![Change::delete_channel(server, channel)]).await?;
        self.channels.remove(&channel);
        let announcement = Schedule::Announcement(server, channel);
        self.last_runs.remove(&announcement);
        self.agenda.set(Subject::Schedule(announcement), None);
        self.agenda.set(Subject::Session(SessionKey::Channel(channel)), None);
        self.overrides.remove_channel(server, channel);
        Ok(())
    }

    /// The channels that something is stored for, and that `server` no longer lists. Idle threads
    /// of a channel that it does list are left out, since most have merely been archived.
    pub async fn missing_channels(
        &self,
        server: ServerId,
        is_listed: impl Fn(ChannelId) -> bool,
    ) -> Vec<ChannelId> {
        let stored = self.store.channels(server).await.inspect_err(log_failure);
        let mut missing = Vec::new();
        for id in stored.unwrap_or_default().into_iter().filter(|&id| !is_listed(id)) {
            let Ok(channel) = self.store.session::<Channel>(SessionKey::Channel(id)).await else {
                continue;
            };
            if channel.is_live() || !channel.location.parent.is_some_and(&is_listed) {
                missing.push(id);
            }
        }
        missing
    }

    /// The bot is in `server`, whose language follows its Discord `locale` until it sets one.
    pub fn server_present(self: &Arc<Self>, server: ServerId, locale: &str) {
        self.overrides.set_locale(server, cldr::language(locale).unwrap_or_default());
        if self.departed.remove(&server).is_some() {
            self.write_later(Change::returned(server));
        }
    }

    /// Whether a server that added the bot at `joined` is new enough for a welcome.
    pub fn is_newcomer(&self, joined: Moment) -> bool {
        self.now().since(joined) < WELCOME_WITHIN
    }

    /// Welcomes the server of `location` there, unless it has been welcomed.
    pub fn welcome(self: &Arc<Self>, location: Location, responder: Box<dyn Responder>) {
        self.submit_task(Task::in_channel(location, Cause::ServerJoined), Some(responder));
    }

    pub fn server_removed(self: &Arc<Self>, server: ServerId) {
        self.outages.remove(&server);
        for (key, location) in self.agenda.sessions(|location| location.server == server) {
            self.submit_task(Task { key, location, cause: Cause::ServerLeft }, None);
        }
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

    fn write_later(self: &Arc<Self>, change: Change) {
        let host = self.clone();
        self.workers.spawn(async move { host.write(change).await });
    }
}

//! Restoring servers after a restart, channels and servers that go, and purging their data.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::queue::QueueKey;
use super::request::{Silent, Task};
use super::timers::SAVE_BATCH;
use super::{Host, Request, Responder, log_failure};
use crate::common::{ChannelId, DAY, Location, Moment, ServerId, Shards};
use crate::engine::cldr;
use crate::game::{GameRef, Purpose, SessionKey};
use crate::reply::Receipt;
use crate::settings::Scope;
use crate::store::{Change, StoreError};

/// How long a server's data outlives the bot's removal, in case it is invited back.
const KEEP_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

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
        for (scope, location, last) in self.store.last_runs().await? {
            if self.shards.owns(scope.server) {
                self.plan(scope, location, last);
            }
        }
        let (heartbeats, now) = (self.store.heartbeats().await?, self.now());
        let mut sessions = self.store.live_sessions(self.shards).await?;
        for session in &mut sessions {
            let own = heartbeats.iter().filter(|(shards, _)| shards.owns(session.location.server));
            session.discount_downtime(own.map(|&(_, at)| at).max().unwrap_or_default(), now);
            // It was on its way when the last process ended.
            session.podium.iter_mut().for_each(|podium| podium.due = now);
            if session.duel.as_ref().is_some_and(|duel| duel.is_over) {
                session.scheduled = Some((Purpose::EndDuel, now));
            }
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

    /// A message with this receipt has been posted, or never will be.
    pub fn message_seen(
        self: &Arc<Self>,
        location: Location,
        receipt: Receipt,
        is_forbidden: bool,
    ) {
        let key = match receipt {
            Receipt::Podium(game) | Receipt::DuelResult(game) => game.key,
            Receipt::Announcement(channel, _) => SessionKey::Channel(channel),
        };
        let task = if is_forbidden { Task::Forbidden(receipt) } else { Task::Seen(receipt) };
        self.enqueue_task(
            QueueKey::Session(key),
            task,
            Request::for_task(location, Box::new(Silent)),
        );
    }

    /// Erases what is stored of a deleted channel and of its threads.
    pub fn channel_deleted(self: &Arc<Self>, server: ServerId, channel: ChannelId) {
        let host = self.clone();
        self.workers.spawn(async move {
            let threads = host.store.threads(server, channel).await.inspect_err(log_failure);
            for channel in threads.unwrap_or_default().into_iter().chain([channel]) {
                let location = Location { server, channel, ..Location::default() };
                host.submit_task(Task::Delete, Request::for_task(location, Box::new(Silent)));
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
        self.schedules.remove(&Scope { server, channel: Some(channel) });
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
        for channel in stored.unwrap_or_default().into_iter().filter(|&it| !is_listed(it)) {
            let session = self.store.session(SessionKey::Channel(channel)).await;
            if session.is_ok_and(|it| it.is_live() || !it.location.parent.is_some_and(&is_listed)) {
                missing.push(channel);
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
        self.submit_task(Task::Welcome, Request::for_task(location, responder));
    }

    pub fn server_removed(self: &Arc<Self>, server: ServerId) {
        self.outages.remove(&server);
        for location in self.live(|session| session.location.server == server) {
            self.submit_task(Task::Close, Request::for_task(location, Box::new(Silent)));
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

    /// Deletes what is past its time: practice rounds, old leaderboards, departed servers.
    pub(super) async fn purge(&self) {
        let now = self.now();
        self.write(Change::purge_expired(now)).await;
        self.write(Change::purge_leaderboards(now)).await;
        self.bans.retain(|_, ends_at| ends_at.is_none_or(|it| it > now));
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
                self.bans.retain(|(own, _), _| *own != server);
                self.schedules.retain(|scope, _| scope.server != server);
                self.departed.remove(&server);
            }
        }
        self.drop_erased_direct_settings().await;
        self.lists.clear();
        self.channels.shrink_to_fit();
        self.duels.shrink_to_fit();
        self.queues.shrink_to_fit();
        self.outages.shrink_to_fit();
    }

    /// A player can be forgotten through another process than the one that has direct messages.
    async fn drop_erased_direct_settings(&self) {
        let in_memory = self.overrides.channels(ServerId::NONE);
        if !in_memory.is_empty()
            && let Ok(stored) = self.store.channels(ServerId::NONE).await.inspect_err(log_failure)
        {
            let stored: HashSet<ChannelId> = stored.into_iter().collect();
            let erased = in_memory.into_iter().filter(|channel| !stored.contains(channel));
            erased.for_each(|channel| self.overrides.remove_channel(ServerId::NONE, channel));
        }
    }

    fn write_later(self: &Arc<Self>, change: Change) {
        let host = self.clone();
        self.workers.spawn(async move { host.write(change).await });
    }
}

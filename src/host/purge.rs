//! Deleting what is past its time.

use std::collections::HashSet;
use std::time::Duration;

use super::{Host, log_failure};
use crate::common::{ChannelId, DAY, ServerId};
use crate::store::Change;

/// How long a server's data outlives the bot's removal, in case it is invited back.
const KEEP_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);

impl Host {
    /// Deletes what is past its time: practice rounds, old leaderboards, departed servers.
    pub(super) async fn purge(&self) {
        let now = self.now();
        self.write(Change::purge_expired(now)).await;
        self.write(Change::purge_leaderboards(now)).await;
        self.bans.retain(|_, ends_at| ends_at.is_none_or(|end| end > now));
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
                self.last_runs.retain(|schedule, _| schedule.server() != server);
                self.agenda.retain(|due| due.location.server != server);
                self.channels.retain(|_, channel| channel.location.server != server);
                self.departed.remove(&server);
            }
        }
        self.drop_erased_direct_settings().await;
        self.lists.clear();
        self.channels.shrink_to_fit();
        self.last_boards.retain(|_, board| now < board.until);
        self.last_boards.shrink_to_fit();
        // No timer ends a challenge where the bot is absent.
        self.challenges.retain(|_, open| {
            !open.challenge.location.without_bot || now.since(open.challenge.ends_at()) < DAY
        });
        self.agenda.retain(|due| !due.location.without_bot || now.since(due.at) < DAY);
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
}

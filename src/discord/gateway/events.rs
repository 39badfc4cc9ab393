//! Gateway events. Nothing here awaits: that is what keeps a channel's guesses in order.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use serenity::all::{
    self as discord, Context, Framework, FullEvent, Guild, GuildId, Ready, UnavailableGuild,
};
use serenity::async_trait;
use serenity::http::{LightMethod, Route};
use tokio::runtime::Handle;

use crate::common::{ChannelId, RoleId, ServerId, Shards};
use crate::discord::incoming::guild_cache::Server;
use crate::discord::incoming::{interactions, messages};
use crate::discord::rest::code;
use crate::discord::{Bot, lock};

pub struct Events {
    bot: Arc<Bot>,
    /// Whatever a handler spawns goes here, away from the gateway's thread.
    main: Handle,
    own_id: AtomicU64,
    recent: Mutex<Recent>,
    /// Channels that had a game on when the session began, until their server is heard of.
    unconfirmed: Mutex<HashMap<ServerId, Vec<ChannelId>>>,
}

/// The ids of the latest commands. Ids can arrive out of order, so the highest would not do.
#[derive(Default)]
struct Recent {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl Recent {
    /// At least this many are remembered, and at most twice as many.
    const KEPT: usize = 7_000;

    fn is_new(&mut self, id: u64) -> bool {
        if self.newer.len() >= Self::KEPT {
            mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}

fn server_id(id: GuildId) -> ServerId {
    ServerId(id.get())
}

impl Events {
    pub fn new(bot: Arc<Bot>, main: Handle) -> Self {
        let (own_id, recent, unconfirmed) = Default::default();
        Self { bot, main, own_id, recent, unconfirmed }
    }

    fn handle(&self, shard: u32, event: FullEvent) {
        let (bot, own_id) = (&self.bot, self.own_id.load(Relaxed));
        match event {
            FullEvent::Message { new_message: message } => {
                if let Some((command, request)) = messages::read(bot, &message, own_id) {
                    self.once(message.id.get(), || bot.host.submit(command, request));
                }
            }
            FullEvent::InteractionCreate { interaction } => {
                self.once(interaction.id().get(), || interactions::handle(bot, &interaction));
            }
            FullEvent::Ready { data_about_bot } => self.ready(shard, &data_about_bot),
            FullEvent::Resume { .. } => {
                tracing::info!(shard, "resumed the connection to Discord");
                bot.state.connected(true);
            }
            FullEvent::GuildCreate { guild, .. } => self.server_available(&guild, own_id),
            FullEvent::GuildUpdate { new_data: guild, .. } => {
                self.update(guild.id, |server| {
                    server.set_owner_and_roles(guild.owner_id, guild.roles.values(), own_id)
                });
                self.set_locale(guild.id, &guild.preferred_locale);
            }
            FullEvent::GuildDelete { incomplete, .. } => self.server_gone(incomplete),
            FullEvent::GuildRoleCreate { new: role }
            | FullEvent::GuildRoleUpdate { new: role, .. } => {
                self.update(role.guild_id, |server| server.set_role(&role, own_id));
            }
            FullEvent::GuildRoleDelete { guild_id, removed_role_id: role, .. } => {
                self.update(guild_id, |server| server.remove_role(RoleId(role.get())));
            }
            FullEvent::ChannelCreate { channel }
            | FullEvent::ChannelUpdate { new: channel, .. }
            | FullEvent::ThreadCreate { thread: channel }
            | FullEvent::ThreadUpdate { new: channel, .. } => {
                self.update(channel.guild_id, |server| server.set_channel(&channel));
            }
            FullEvent::ThreadListSync { thread_list_sync: sync } => {
                self.update(sync.guild_id, |server| {
                    sync.threads.iter().for_each(|thread| server.set_channel(thread))
                });
            }
            FullEvent::ChannelDelete { channel, .. } => {
                self.remove_channel(channel.guild_id, channel.id)
            }
            FullEvent::ThreadDelete { thread, .. } => {
                self.remove_channel(thread.guild_id, thread.id)
            }
            _ => {}
        }
    }

    fn ready(&self, id: u32, ready: &Ready) {
        let bot = self.bot.clone();
        tracing::info!(shard = id, servers = ready.guilds.len(), "connected to Discord");
        self.own_id.store(ready.user.id.get(), Relaxed);
        let Some(shard) = Shards::new(id, id, bot.shards.total()) else { return };
        let present = ready.guilds.iter().map(|guild| server_id(guild.id)).collect();
        bot.guilds.begin_session(shard, &present);
        let mut unconfirmed = lock(&self.unconfirmed);
        unconfirmed.retain(|&server, _| !shard.owns(server));
        for location in bot.host.live(|session| present.contains(&session.location.server)) {
            // Every server starts a session unavailable.
            bot.host.begin_outage(location.server);
            unconfirmed.entry(location.server).or_default().push(location.channel);
        }
        bot.state.connected(false);
        tokio::spawn(
            async move { bot.host.find_removed_servers(shard, || bot.guilds.servers()).await },
        );
    }

    fn server_available(&self, guild: &Guild, own_id: u64) {
        self.update(guild.id, |server| {
            *server = Server::default();
            server.set_owner_and_roles(guild.owner_id, guild.roles.values(), own_id);
            for channel in guild.channels.values().chain(&guild.threads) {
                server.set_channel(channel);
            }
        });
        self.set_locale(guild.id, &guild.preferred_locale);
        self.confirm_channels(guild);
        self.bot.host.end_outage(server_id(guild.id));
    }

    fn server_gone(&self, guild: UnavailableGuild) {
        let server = server_id(guild.id);
        if guild.unavailable {
            self.bot.host.begin_outage(server);
        } else {
            self.bot.guilds.remove(server);
            self.bot.host.server_removed(server);
        }
    }

    /// Does what a person asked for, unless the event is a repeat or the bot is stopping.
    fn once(&self, id: u64, handle: impl FnOnce()) {
        if !self.bot.stopping.is_cancelled() && lock(&self.recent).is_new(id) {
            handle();
        }
    }

    fn update(&self, server: GuildId, change: impl FnOnce(&mut Server)) {
        self.bot.guilds.update(server_id(server), change);
    }

    fn remove_channel(&self, server: GuildId, channel: discord::ChannelId) {
        let channel = ChannelId(channel.get());
        self.update(server, |server| server.remove_channel(channel));
        self.bot.host.channel_deleted(channel);
    }

    fn set_locale(&self, server: GuildId, locale: &str) {
        self.bot.host.server_present(server_id(server), locale);
    }

    /// A channel that its server no longer lists was deleted while the bot was away, or else it
    /// is a thread that has been archived. Only Discord can say which.
    fn confirm_channels(&self, guild: &Guild) {
        for channel in lock(&self.unconfirmed).remove(&server_id(guild.id)).unwrap_or_default() {
            let channel_id = discord::ChannelId::new(channel.0);
            if !guild.channels.contains_key(&channel_id)
                && !guild.threads.iter().any(|thread| thread.id == channel_id)
            {
                let bot = self.bot.clone();
                tokio::spawn(async move {
                    let found =
                        bot.rest.call(LightMethod::Get, Route::Channel { channel_id }).await;
                    if found.is_err_and(|failure| failure.has_code(code::UNKNOWN_CHANNEL)) {
                        bot.host.channel_deleted(channel);
                    }
                });
            }
        }
    }
}

/// As a framework rather than an event handler, this is spared a copy of every event.
#[async_trait]
impl Framework for Events {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _main = self.main.enter();
        self.handle(context.shard_id.0, event);
    }
}

#[cfg(test)]
mod tests {
    use super::Recent;

    #[test]
    fn recent_ids_are_remembered_in_any_order_and_old_ones_are_let_go() {
        let (mut recent, kept) = (Recent::default(), Recent::KEPT as u64);
        assert!((0..5 * kept).rev().all(|id| recent.is_new(id)));
        assert!(recent.newer.len() + recent.older.len() <= 2 * Recent::KEPT);
        assert!((0..kept).all(|id| !recent.is_new(id)));
    }
}

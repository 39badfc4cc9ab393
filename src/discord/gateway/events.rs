//! Gateway events. Nothing here awaits: that is what keeps a channel's guesses in order.

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use serenity::all::{
    self as discord, ChannelCreateEvent, ChannelUpdateEvent, Event, Guild, GuildId,
    GuildRoleCreateEvent, GuildRoleUpdateEvent, Ready, ThreadCreateEvent, ThreadUpdateEvent,
    UnavailableGuild, UnknownEvent,
};
use tokio::runtime::Handle;

use super::recent::Recent;
use super::{ShardState, channel_checks, read_back, serenity_log, unparsed};
use crate::common::{ChannelId, Fault, METRICS, RoleId, ServerId, Shards};
use crate::discord::incoming::guild_cache::{Server, role_ids};
use crate::discord::incoming::{interactions, joins, messages};
use crate::discord::{Bot, lock};

/// Takes one shard's events.
pub struct Events {
    pub bot: Arc<Bot>,
    pub shard: Arc<ShardState>,
    /// Whatever a handler spawns goes here, away from the gateway's thread.
    main: Handle,
    recent: Arc<Mutex<Recent>>,
    /// The kinds of event that serenity has rejected. Each is logged once.
    rejected: Mutex<HashSet<String>>,
}

fn server_id(id: GuildId) -> ServerId {
    ServerId(id.get())
}

impl Events {
    pub fn new(bot: Arc<Bot>, shard: Arc<ShardState>) -> Self {
        let recent = Arc::new(Mutex::new(Recent::new()));
        Self { bot, shard, main: Handle::current(), recent, rejected: Mutex::default() }
    }

    pub fn receive(&self, event: &Event) {
        let _main = self.main.enter();
        let _ = panic::catch_unwind(AssertUnwindSafe(|| match event {
            Event::Unknown(event) => self.unparsed(event),
            event => self.handle(event),
        }));
    }

    fn handle(&self, event: &Event) {
        let (bot, own_id) = (&self.bot, self.bot.own_id());
        match event {
            Event::MessageCreate(event) => {
                messages::note(bot, &event.message);
                if let Some((command, request)) = messages::read(bot, &event.message) {
                    self.once(event.message.id.get(), || bot.host.submit(command, request));
                }
            }
            Event::InteractionCreate(event) => {
                let interaction = &event.interaction;
                self.once(interaction.id().get(), || interactions::handle(bot, interaction));
            }
            Event::Ready(event) => self.ready(&event.ready),
            Event::Resumed(_) => {
                tracing::info!(shard = self.shard.id, "resumed the connection to Discord");
                self.shard.resumed();
            }
            Event::GuildCreate(event) => self.server_available(&event.guild, own_id),
            Event::GuildUpdate(event) => {
                let guild = &event.guild;
                self.update(guild.id, |server| {
                    server.set_owner_and_roles(guild.owner_id, guild.roles.values(), own_id)
                });
                bot.host.server_present(server_id(guild.id), &guild.preferred_locale);
            }
            Event::GuildDelete(event) => self.server_gone(event.guild),
            Event::GuildRoleCreate(GuildRoleCreateEvent { role, .. })
            | Event::GuildRoleUpdate(GuildRoleUpdateEvent { role, .. }) => {
                self.update(role.guild_id, |server| server.set_role(role, own_id));
            }
            Event::GuildMemberUpdate(member) if member.user.id.get() == own_id => {
                self.update(member.guild_id, |server| server.own_roles = role_ids(&member.roles));
            }
            Event::GuildRoleDelete(event) => {
                self.update(event.guild_id, |server| {
                    server.remove_role(RoleId(event.role_id.get()))
                });
            }
            Event::ChannelCreate(ChannelCreateEvent { channel, .. })
            | Event::ChannelUpdate(ChannelUpdateEvent { channel, .. })
            | Event::ThreadCreate(ThreadCreateEvent { thread: channel, .. })
            | Event::ThreadUpdate(ThreadUpdateEvent { thread: channel, .. }) => {
                self.update(channel.guild_id, |server| server.set_channel(channel));
            }
            Event::ThreadListSync(sync) => self.update(sync.guild_id, |server| {
                sync.threads.iter().for_each(|thread| server.set_channel(thread))
            }),
            Event::ChannelDelete(event) => {
                self.remove_channel(event.channel.guild_id, event.channel.id)
            }
            Event::ThreadDelete(event) => {
                self.remove_channel(event.thread.guild_id, event.thread.id)
            }
            _ => {}
        }
    }

    fn unparsed(&self, event: &UnknownEvent) {
        if let Some(server) = unparsed::unavailable_server(event) {
            return self.bot.host.begin_outage(server_id(server));
        }
        let Some(reparsed) = unparsed::reparse(event) else { return };
        METRICS.fault(Fault::Unparsed);
        let kind = &event.kind;
        if matches!(reparsed, Event::Unknown(_)) {
            tracing::warn!("a {kind} event from Discord could not be read, and is lost");
        } else if lock(&self.rejected).insert(kind.clone()) {
            tracing::warn!(
                "serenity could not parse a {kind} event; only the fields that the bot needs were read"
            );
        }
        self.handle(&reparsed);
    }

    fn ready(&self, ready: &Ready) {
        let (bot, id) = (self.bot.clone(), self.shard.id);
        tracing::info!(shard = id, servers = ready.guilds.len(), "connected to Discord");
        bot.own_id.store(ready.user.id.get(), Ordering::Relaxed);
        let Some(shard) = Shards::new(id, id, bot.shards.total()) else { return };
        let present = ready.guilds.iter().map(|guild| server_id(guild.id)).collect();
        bot.guilds.begin_session(shard, &present);
        // Every server starts a session unavailable.
        bot.host.begin_outages(&present);
        if shard.owns(ServerId::NONE) {
            read_back::begin(&bot, ServerId::NONE, &self.recent);
        }
        self.shard.logged_in(&ready.resume_gateway_url);
        tokio::spawn(
            async move { bot.host.find_removed_servers(shard, || bot.guilds.servers()).await },
        );
    }

    fn server_available(&self, guild: &Guild, own_id: u64) {
        self.update(guild.id, |server| {
            *server = Server::default();
            server.set_owner_and_roles(guild.owner_id, guild.roles.values(), own_id);
            let own = guild.members.values().find(|member| member.user.id.get() == own_id);
            server.own_roles = own.map(|own| role_ids(&own.roles)).unwrap_or_default();
            for channel in guild.channels.values().chain(&guild.threads) {
                server.set_channel(channel);
            }
            server.shrink_to_fit();
        });
        let server = server_id(guild.id);
        self.bot.host.server_present(server, &guild.preferred_locale);
        if serenity_log::take_skipped_channel() {
            METRICS.fault(Fault::Unparsed);
            tracing::warn!("serenity could not parse a channel, so its server's are fetched again");
            tokio::spawn(channel_checks::fetch_channels(self.bot.clone(), guild.id));
        }
        joins::welcome_if_new(&self.bot, guild);
        read_back::begin(&self.bot, server, &self.recent);
        self.bot.channel_checks.add(server);
        self.bot.host.end_outage(server);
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
        if !self.bot.stopping.is_cancelled() && lock(&self.recent).insert(id) {
            handle();
        }
    }

    fn update(&self, server: GuildId, change: impl FnOnce(&mut Server)) {
        self.bot.guilds.update(server_id(server), change);
    }

    fn remove_channel(&self, server: GuildId, channel: discord::ChannelId) {
        let channel = ChannelId(channel.get());
        let mut threads = Vec::new();
        self.update(server, |server| threads = server.remove_channel(channel));
        for deleted in threads.into_iter().chain([channel]) {
            self.bot.host.channel_deleted(server_id(server), deleted);
        }
    }
}

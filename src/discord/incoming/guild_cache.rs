//! Just enough of each server to tell who moderates where. serenity's cache would keep all of it.

use std::collections::{HashMap, HashSet};

use dashmap::DashMap;
use serenity::all::{self as discord, GuildChannel, PermissionOverwriteType, Permissions, Role};

use crate::common::{ChannelId, Location, PlayerId, RoleId, ServerId, Shards};
use crate::host::Actor;

const RELEVANT: Permissions =
    Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD).union(Permissions::MANAGE_MESSAGES);

#[derive(Default)]
pub struct GuildCache(DashMap<ServerId, Server>);

#[derive(Default)]
pub struct Server {
    owner: PlayerId,
    /// The role that Discord made for the bot. Phones offer it beside the bot itself after an `@`.
    own_role: Option<RoleId>,
    /// Only roles that grant something relevant.
    roles: Vec<(RoleId, Permissions)>,
    /// Only overwrites that allow or deny Manage Messages.
    overwrites: HashMap<ChannelId, Vec<(PermissionOverwriteType, bool)>>,
    /// The parent of each active thread.
    threads: HashMap<ChannelId, ChannelId>,
}

impl GuildCache {
    pub fn update(&self, server: ServerId, change: impl FnOnce(&mut Server)) {
        change(&mut self.0.entry(server).or_default());
    }

    pub fn remove(&self, server: ServerId) {
        self.0.remove(&server);
    }

    /// A new session of `shard` is in these servers and no others.
    pub fn begin_session(&self, shard: Shards, servers: &HashSet<ServerId>) {
        self.0.retain(|server, _| !shard.owns(*server) || servers.contains(server));
        servers.iter().for_each(|&server| self.update(server, |_| {}));
    }

    pub fn servers(&self) -> HashSet<ServerId> {
        self.0.iter().map(|entry| *entry.key()).collect()
    }

    pub fn own_role(&self, server: ServerId) -> Option<RoleId> {
        self.0.get(&server)?.own_role
    }

    pub fn location(
        &self,
        server: Option<discord::GuildId>,
        channel: discord::ChannelId,
    ) -> Location {
        let (server, channel) =
            (server.map_or(ServerId::NONE, |id| ServerId(id.get())), ChannelId(channel.get()));
        Location {
            server,
            channel,
            parent: self.0.get(&server).and_then(|known| known.threads.get(&channel).copied()),
        }
    }

    /// Messages come with their author's roles only, so the permissions are worked out here.
    pub fn actor(&self, location: Location, id: PlayerId, roles: &[discord::RoleId]) -> Actor {
        let granted = self
            .0
            .get(&location.server)
            .map_or(Permissions::empty(), |server| server.permissions(location, id, roles));
        actor(id, roles, granted)
    }
}

pub fn actor(id: PlayerId, roles: &[discord::RoleId], granted: Permissions) -> Actor {
    Actor {
        id,
        manages_server: granted.administrator() || granted.manage_guild(),
        manages_messages: granted.administrator() || granted.manage_messages(),
        roles: roles.iter().map(|role| RoleId(role.get())).collect(),
    }
}

impl Server {
    pub fn set_owner_and_roles<'a>(
        &mut self,
        owner: discord::UserId,
        roles: impl Iterator<Item = &'a Role>,
        bot: u64,
    ) {
        self.owner = PlayerId(owner.get());
        self.roles.clear();
        roles.for_each(|role| self.set_role(role, bot));
        self.roles.shrink_to_fit();
    }

    pub fn set_role(&mut self, role: &Role, bot: u64) {
        let id = RoleId(role.id.get());
        self.remove_role(id);
        if role.permissions.intersects(RELEVANT) {
            self.roles.push((id, role.permissions));
        }
        if role.tags.bot_id.is_some_and(|owner| owner.get() == bot) {
            self.own_role = Some(id);
        }
    }

    pub fn remove_role(&mut self, id: RoleId) {
        self.roles.retain(|(role, _)| *role != id);
    }

    /// Notes a channel or a thread.
    pub fn set_channel(&mut self, channel: &GuildChannel) {
        let id = ChannelId(channel.id.get());
        self.overwrites.remove(&id);
        self.threads.remove(&id);
        if let Some((thread, parent)) = channel.thread_metadata.zip(channel.parent_id) {
            // Discord announces an archived thread again before anything is said in it.
            if !thread.archived {
                self.threads.insert(id, ChannelId(parent.get()));
            }
            return;
        }
        let relevant = channel
            .permission_overwrites
            .iter()
            .filter(|overwrite| (overwrite.allow | overwrite.deny).manage_messages());
        let overwrites: Vec<_> =
            relevant.map(|overwrite| (overwrite.kind, overwrite.allow.manage_messages())).collect();
        if !overwrites.is_empty() {
            self.overwrites.insert(id, overwrites);
        }
    }

    /// A channel's threads go with it, and Discord does not announce that.
    pub fn remove_channel(&mut self, id: ChannelId) {
        self.overwrites.remove(&id);
        self.threads.retain(|thread, parent| *thread != id && *parent != id);
    }

    fn permissions(
        &self,
        location: Location,
        player: PlayerId,
        held: &[discord::RoleId],
    ) -> Permissions {
        if player == self.owner {
            return Permissions::ADMINISTRATOR;
        }
        let is_everyone = |role: u64| role == location.server.0;
        let holds = |role: u64| held.iter().any(|own| own.get() == role);
        let roles = self.roles.iter().filter(|(role, _)| is_everyone(role.0) || holds(role.0));
        let mut granted =
            roles.fold(Permissions::empty(), |all, (_, permissions)| all | *permissions);
        // The member's own overwrite beats their roles', which beat @everyone's. Among roles, allow wins.
        let overwrites =
            self.overwrites.get(&location.parent.unwrap_or(location.channel)).into_iter().flatten();
        let ranked = overwrites.filter_map(|&(whose, allows)| match whose {
            PermissionOverwriteType::Role(role) if is_everyone(role.get()) => Some((0, allows)),
            PermissionOverwriteType::Role(role) if holds(role.get()) => Some((1, allows)),
            PermissionOverwriteType::Member(member) if member.get() == player.0 => {
                Some((2, allows))
            }
            _ => None,
        });
        if let Some((_, allows)) = ranked.max() {
            granted.set(Permissions::MANAGE_MESSAGES, allows);
        }
        granted
    }
}

//! Just enough of each server to tell who moderates where, and which roles the bot can give.
//! serenity's cache would keep all of it.

mod roles;

use std::collections::{HashMap, HashSet};

use dashmap::DashMap;
use serenity::all::{
    self as discord, ChannelType, GuildChannel, PermissionOverwrite, PermissionOverwriteType,
    Permissions, Role,
};

use self::roles::KnownRole;
use crate::common::{ChannelId, Location, PlayerId, RoleId, ServerId, Shards};
use crate::host::Actor;

/// What a hidden channel is called. It also has a flag, but serenity drops that.
const HIDDEN_NAME: &str = "___hidden___";

/// The permissions that matter to the bot and that a channel can change.
const TRACKED: Permissions = Permissions::MANAGE_MESSAGES.union(Permissions::MENTION_EVERYONE);

#[derive(Default)]
pub struct GuildCache(DashMap<ServerId, Box<Server>>);

#[derive(Default)]
pub struct Server {
    owner: PlayerId,
    /// The role that Discord made for the bot. Phones offer it beside the bot itself after an `@`.
    own_role: Option<RoleId>,
    roles: Vec<KnownRole>,
    /// The roles that the bot holds.
    pub own_roles: Vec<RoleId>,
    /// Those that the bot may not view, and whose overwrites Discord therefore keeps from it.
    hidden: Vec<ChannelId>,
    /// Every channel but the categories.
    channels: Vec<ChannelId>,
    /// Only overwrites that allow or deny one of [`TRACKED`].
    overwrites: HashMap<ChannelId, Vec<PermissionOverwrite>>,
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

    pub fn has_channel(&self, server: ServerId, channel: ChannelId) -> bool {
        let has = |server: &Server| {
            server.channels.contains(&channel) || server.threads.contains_key(&channel)
        };
        self.0.get(&server).is_some_and(|server| has(&server))
    }

    pub fn has_hidden_channels(&self, server: ServerId) -> bool {
        self.0.get(&server).is_some_and(|server| !server.hidden.is_empty())
    }

    pub fn own_role(&self, server: ServerId) -> Option<RoleId> {
        self.0.get(&server)?.own_role
    }

    pub fn has_server(&self, server: ServerId) -> bool {
        self.0.contains_key(&server)
    }

    pub fn location(&self, server: ServerId, channel: ChannelId) -> Location {
        let parent = self.0.get(&server).and_then(|known| known.threads.get(&channel).copied());
        Location { server, channel, parent, without_bot: false }
    }

    /// `granted` is what an interaction says of its user's permissions in the channel. Messages
    /// come with their author's roles only, so for those they are worked out here.
    pub fn actor(
        &self,
        location: Location,
        id: PlayerId,
        roles: Vec<RoleId>,
        granted: Option<Permissions>,
    ) -> Actor {
        let server = self.0.get(&location.server);
        let everywhere =
            server.as_ref().map(|server| server.permissions(location.server, id, &roles));
        let here = || Some(server?.with_overwrites(everywhere?, location, id, &roles));
        let (here, everywhere) = (granted.or_else(here), everywhere.unwrap_or_default());
        let here = here.unwrap_or_default();
        Actor {
            id,
            roles,
            manages_server: here.administrator() || here.manage_guild(),
            manages_messages: here.administrator() || here.manage_messages(),
            manages_messages_everywhere: (here | everywhere).administrator()
                || everywhere.manage_messages(),
            mentions_everyone: (here | everywhere).administrator()
                || (here & everywhere).mention_everyone(),
            ..Actor::default()
        }
    }

    /// Another channel of `server`, if there is one, and `actor` as they would be there.
    pub fn elsewhere(
        &self,
        server: ServerId,
        actor: &Actor,
        channel: ChannelId,
    ) -> Option<(Location, Actor)> {
        let location = self.has_channel(server, channel).then(|| self.location(server, channel))?;
        Some((location, self.actor(location, actor.id, actor.roles.clone(), None)))
    }
}

pub fn role_ids(roles: &[discord::RoleId]) -> Vec<RoleId> {
    roles.iter().map(|role| RoleId(role.get())).collect()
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
    }

    pub fn shrink_to_fit(&mut self) {
        self.roles.shrink_to_fit();
        self.channels.shrink_to_fit();
    }

    pub fn set_role(&mut self, role: &Role, bot: u64) {
        let id = RoleId(role.id.get());
        self.remove_role(id);
        let &Role {
            permissions, position, managed: is_managed, mentionable: is_mentionable, ..
        } = role;
        self.roles.push(KnownRole { id, permissions, position, is_managed, is_mentionable });
        if role.tags.bot_id.is_some_and(|owner| owner.get() == bot) {
            self.own_role = Some(id);
        }
    }

    pub fn remove_role(&mut self, id: RoleId) {
        self.roles.retain(|role| role.id != id);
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
        if channel.kind != ChannelType::Category && !self.channels.contains(&id) {
            self.channels.push(id);
        }
        self.hidden.retain(|&hidden| hidden != id);
        self.hidden.extend((channel.name == HIDDEN_NAME).then_some(id));
        let relevant = channel
            .permission_overwrites
            .iter()
            .filter(|overwrite| (overwrite.allow | overwrite.deny).intersects(TRACKED));
        let overwrites: Vec<_> = relevant.cloned().collect();
        if !overwrites.is_empty() {
            self.overwrites.insert(id, overwrites);
        }
    }

    /// Returns the channel's active threads. They go with it, and Discord does not announce that.
    pub fn remove_channel(&mut self, id: ChannelId) -> Vec<ChannelId> {
        self.channels.retain(|&channel| channel != id);
        self.hidden.retain(|&channel| channel != id);
        self.overwrites.remove(&id);
        self.threads.remove(&id);
        self.threads.extract_if(|_, parent| *parent == id).map(|(thread, _)| thread).collect()
    }

    /// What somebody's roles grant in the whole server.
    fn permissions(&self, server: ServerId, player: PlayerId, held: &[RoleId]) -> Permissions {
        if player == self.owner {
            return Permissions::ADMINISTRATOR;
        }
        let counts = |role: &RoleId| role.0 == server.0 || held.contains(role);
        self.roles.iter().filter(|role| counts(&role.id)).map(|role| role.permissions).collect()
    }

    fn with_overwrites(
        &self,
        mut granted: Permissions,
        location: Location,
        player: PlayerId,
        held: &[RoleId],
    ) -> Permissions {
        // The member's own overwrite beats their roles', which beat @everyone's. Among roles, allow wins.
        let overwrites = self.overwrites.get(&location.parent.unwrap_or(location.channel));
        let rank = |whose| match whose {
            PermissionOverwriteType::Role(role) if role.get() == location.server.0 => Some(0),
            PermissionOverwriteType::Role(role) if held.contains(&RoleId(role.get())) => Some(1),
            PermissionOverwriteType::Member(member) if member.get() == player.0 => Some(2),
            _ => None,
        };
        for permission in TRACKED {
            let relevant = overwrites
                .into_iter()
                .flatten()
                .filter(|overwrite| (overwrite.allow | overwrite.deny).contains(permission));
            let ranked = relevant.filter_map(|overwrite| {
                Some((rank(overwrite.kind)?, overwrite.allow.contains(permission)))
            });
            if let Some((_, allows)) = ranked.max() {
                granted.set(permission, allows);
            }
        }
        granted
    }
}

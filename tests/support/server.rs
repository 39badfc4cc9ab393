//! One server: its channels and roles, and the bot's place in it.

use serde_json::json;
use serenity::all::{GuildId, Permissions, RoleId, Timestamp, UserId};

use super::discord::Event;
use super::discord::world::{Channel, Presence, World};
use super::{Discord, Room};

/// A server. The bot hears of each change to it if it is connected.
#[derive(Clone)]
pub struct Server {
    /// Its id, which is also that of its @everyone role.
    pub id: GuildId,
    discord: Discord,
}

impl Server {
    pub(super) fn create(discord: &Discord, locale: &str) -> Self {
        let id = discord.state().world.add_guild(locale);
        let discord = discord.clone();
        let server = Self { id, discord };
        server.restore();
        server
    }

    /// Adds a text channel.
    pub fn add_room(&self) -> Room {
        let channel = Channel { server: Some(self.id), ..Channel::default() };
        Room::create(&self.discord, "CHANNEL_CREATE", channel)
    }

    /// Adds a role that nobody holds yet.
    pub fn add_role(&self, permissions: Permissions) -> RoleId {
        let role = self.discord.state().world.new_id();
        self.put_role("GUILD_ROLE_CREATE", role, permissions);
        role
    }

    /// Changes what a role grants.
    pub fn edit_role(&self, role: RoleId, permissions: Permissions) {
        self.put_role("GUILD_ROLE_UPDATE", role, permissions);
    }

    /// Takes Read Message History from everybody, as an older invite link leaves it in some servers.
    pub fn withhold_history(&self) {
        let everyone = self.id.everyone_role();
        let granted = self.discord.state().world.guilds[&self.id].roles[&everyone];
        self.edit_role(everyone, granted - Permissions::READ_MESSAGE_HISTORY);
    }

    /// Deletes a role.
    pub fn delete_role(&self, role: RoleId) {
        self.change(|world| {
            let guild = world.guild_mut(self.id);
            guild.roles.remove(&role);
            for held in guild.members.values_mut() {
                held.retain(|&other| other != role);
            }
            let data = json!({"guild_id": self.id, "role_id": role});
            Event::in_server("GUILD_ROLE_DELETE", self.id, data)
        });
    }

    /// The roles that `user` holds. The bot, the admin and the moderator start with one each.
    pub fn roles_of(&self, user: UserId) -> Vec<RoleId> {
        let state = self.discord.state();
        state.world.guilds[&self.id].roles_of(user).to_vec()
    }

    /// Replaces the roles that `user` holds. Without the members intent, the bot is told only
    /// of its own.
    pub fn set_roles(&self, user: UserId, roles: &[RoleId]) {
        let mut state = self.discord.state();
        let guild = state.world.guild_mut(self.id);
        guild.members.insert(user, roles.to_vec());
        if user == super::BOT {
            let event = state.world.member_event(self.id, user);
            state.gateway.dispatch(event);
        }
    }

    /// Hands the server to a new owner.
    pub fn set_owner(&self, owner: UserId) {
        self.change(|world| {
            world.guild_mut(self.id).owner = owner;
            world.guild_update(self.id)
        });
    }

    /// Changes its locale, which its members' interactions then carry too.
    pub fn set_locale(&self, locale: &str) {
        self.change(|world| {
            world.guild_mut(self.id).locale = locale.to_owned();
            world.guild_update(self.id)
        });
    }

    /// Kicks the bot out.
    pub fn remove_bot(&self) {
        self.set_presence(Presence::Removed);
    }

    /// Makes the server unavailable, with the bot still in it.
    pub fn begin_outage(&self) {
        self.set_presence(Presence::Outage);
    }

    /// Ends an outage, or invites the bot back.
    pub fn restore(&self) {
        self.set_presence(Presence::Joined);
    }

    /// Has the server add the bot at this moment.
    pub fn invite_bot(&self, system_channel: Option<&Room>) {
        self.change(|world| {
            let guild = world.guild_mut(self.id);
            (guild.presence, guild.joined_at) = (Presence::Joined, Some(Timestamp::now()));
            guild.system_channel = system_channel.map(|room| room.id);
            world.presence_event(self.id)
        });
    }

    fn set_presence(&self, presence: Presence) {
        self.change(|world| {
            world.guild_mut(self.id).presence = presence;
            world.presence_event(self.id)
        });
    }

    fn put_role(&self, event: &'static str, role: RoleId, permissions: Permissions) {
        self.change(|world| {
            world.guild_mut(self.id).roles.insert(role, permissions);
            world.role_event(event, self.id, role)
        });
    }

    fn change(&self, change: impl FnOnce(&mut World) -> Event) {
        let mut state = self.discord.state();
        let event = change(&mut state.world);
        state.gateway.dispatch(event);
    }
}

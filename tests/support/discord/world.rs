//! Servers, channels and people, and what each person may do where.

use std::collections::HashMap;
use std::time::{SystemTime, UNIX_EPOCH};

use serenity::all::{
    ChannelId, GuildId, PermissionOverwrite, PermissionOverwriteType, Permissions, RoleId,
    Timestamp, UserId,
};

/// The bot under test. Its application has the same id.
pub const BOT: UserId = UserId::new(900_000_000_000_000_001);
/// Owns every server, and has no role.
pub const OWNER: UserId = UserId::new(900_000_000_000_000_002);
/// Has Manage Server and Manage Messages in every server, but is no Administrator.
pub const ADMIN: UserId = UserId::new(900_000_000_000_000_003);
/// Has Manage Messages in every server.
pub const MODERATOR: UserId = UserId::new(900_000_000_000_000_004);

/// The start of 2015, from which ids count their milliseconds.
const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
/// The bits of an id below its timestamp.
pub const TIMESTAMP_SHIFT: u32 = 22;
/// The timestamp in the first server's id. Every number up to 16 divides it, so that server `n`
/// falls to shard `n % total`.
const FIRST_SERVER_MS: u64 = 720_720 * 200_000;

const EVERYDAY: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::USE_EXTERNAL_APPS)
    .union(Permissions::USE_APPLICATION_COMMANDS);

/// An account.
pub struct Person {
    pub name: String,
    pub bot: bool,
    /// The language of their Discord, if it is not their server's.
    pub locale: Option<String>,
}

/// Whether the bot can reach a server.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Joined,
    Outage,
    Removed,
}

/// A server. Everybody is a member of it; `members` lists those with roles.
pub struct Guild {
    pub owner: UserId,
    pub locale: String,
    pub presence: Presence,
    /// When it added the bot, unless that is long ago.
    pub joined_at: Option<Timestamp>,
    pub system_channel: Option<ChannelId>,
    pub roles: HashMap<RoleId, Permissions>,
    pub members: HashMap<UserId, Vec<RoleId>>,
    pub channels: Vec<ChannelId>,
}

impl Guild {
    /// As in Discord, a new role starts at the bottom, just above @everyone.
    pub fn position(&self, role: RoleId) -> usize {
        let is_everyone = self.roles.keys().all(|&other| other >= role);
        if is_everyone { 0 } else { self.roles.keys().filter(|&&other| other >= role).count() }
    }

    /// The roles that `user` holds, apart from @everyone.
    pub fn roles_of(&self, user: UserId) -> &[RoleId] {
        self.members.get(&user).map_or(&[], Vec::as_slice)
    }
}

/// A text channel, a thread (it has a `parent`) or a DM (it has a `recipient`).
#[derive(Default)]
pub struct Channel {
    pub server: Option<GuildId>,
    pub parent: Option<ChannelId>,
    pub recipient: Option<UserId>,
    pub overwrites: Vec<PermissionOverwrite>,
    /// A group DM, which the bot is not in.
    pub is_group: bool,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
}

/// All servers, channels and people. Nothing is ever taken out, so ids always index.
pub struct World {
    pub people: HashMap<UserId, Person>,
    pub guilds: HashMap<GuildId, Guild>,
    pub channels: HashMap<ChannelId, Channel>,
    dms: HashMap<UserId, ChannelId>,
    last_id: u64,
}

impl Default for World {
    fn default() -> Self {
        let cast = [(BOT, "hangman"), (OWNER, "owner"), (ADMIN, "admin"), (MODERATOR, "moderator")];
        let people = cast.map(|(id, name)| {
            let (name, bot) = (name.to_owned(), id == BOT);
            (id, Person { name, bot, locale: None })
        });
        Self {
            people: people.into(),
            guilds: HashMap::new(),
            channels: HashMap::new(),
            dms: HashMap::new(),
            last_id: 0,
        }
    }
}

impl World {
    /// An id higher than any before it, which carries the present time as Discord's do.
    pub fn new_id<Id: From<u64>>(&mut self) -> Id {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let elapsed = now.expect("a clock after 1970").as_millis() as u64 - DISCORD_EPOCH_MS;
        self.last_id = (self.last_id + 1).max(elapsed << TIMESTAMP_SHIFT);
        self.last_id.into()
    }

    /// Opens an account.
    pub fn add_person(&mut self, name: &str, bot: bool) -> UserId {
        let (id, name) = (self.new_id(), name.to_owned());
        self.people.insert(id, Person { name, bot, locale: None });
        id
    }

    /// Founds a server without channels, where the bot and the staff each have a role.
    pub fn add_guild(&mut self, locale: &str) -> GuildId {
        let id = GuildId::new((FIRST_SERVER_MS + self.guilds.len() as u64) << TIMESTAMP_SHIFT);
        let mut guild = Guild {
            owner: OWNER,
            locale: locale.to_owned(),
            presence: Presence::Joined,
            joined_at: None,
            system_channel: None,
            roles: [(id.everyone_role(), EVERYDAY)].into(),
            members: HashMap::new(),
            channels: Vec::new(),
        };
        let moderate = Permissions::MANAGE_MESSAGES;
        let manage = moderate | Permissions::MANAGE_GUILD;
        for (user, permissions) in [(BOT, moderate), (MODERATOR, moderate), (ADMIN, manage)] {
            let role = self.new_id();
            guild.roles.insert(role, permissions);
            guild.members.insert(user, vec![role]);
        }
        self.guilds.insert(id, guild);
        id
    }

    /// Adds a channel, and lists it in its server if it has one.
    pub fn add_channel(&mut self, channel: Channel) -> ChannelId {
        let id = self.new_id();
        if let Some(server) = channel.server {
            self.guild_mut(server).channels.push(id);
        }
        self.channels.insert(id, channel);
        id
    }

    /// The DM between `user` and the bot, opened on first use.
    pub fn dm(&mut self, user: UserId) -> ChannelId {
        if let Some(&id) = self.dms.get(&user) {
            return id;
        }
        let id = self.add_channel(Channel { recipient: Some(user), ..Channel::default() });
        self.dms.insert(user, id);
        id
    }

    /// A server, to change it.
    pub fn guild_mut(&mut self, id: GuildId) -> &mut Guild {
        self.guilds.get_mut(&id).expect("a server of this world")
    }

    /// A channel, to change it.
    pub fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).expect("a channel of this world")
    }

    /// What `user` may do in a channel. A thread follows its parent's overwrites.
    pub fn permissions(&self, user: UserId, channel: ChannelId) -> Permissions {
        let channel = &self.channels[&channel];
        let Some(server) = channel.server else {
            return if channel.is_group && user == BOT { Permissions::empty() } else { EVERYDAY };
        };
        let guild = &self.guilds[&server];
        if user == BOT && guild.presence != Presence::Joined {
            return Permissions::empty();
        }
        let (everyone, held) = (server.everyone_role(), guild.roles_of(user));
        let roles = held.iter().chain([&everyone]);
        let mut granted: Permissions = roles.map(|role| guild.roles[role]).collect();
        if user == guild.owner || granted.administrator() {
            return Permissions::all();
        }

        // Each layer is what it denies and what it allows: @everyone, all roles, the member.
        let mut layers = [(Permissions::empty(), Permissions::empty()); 3];
        let source = channel.parent.map_or(channel, |id| &self.channels[&id]);
        for overwrite in &source.overwrites {
            let layer = match overwrite.kind {
                PermissionOverwriteType::Role(role) if role == everyone => 0,
                PermissionOverwriteType::Role(role) if held.contains(&role) => 1,
                PermissionOverwriteType::Member(member) if member == user => 2,
                _ => continue,
            };
            layers[layer].0 |= overwrite.deny;
            layers[layer].1 |= overwrite.allow;
        }
        for (deny, allow) in layers {
            granted = (granted - deny) | allow;
        }
        granted
    }
}

//! The world as Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, RoleId, UserId};

use super::world::{BOT, Presence, World};
use super::{Event, Message, Settings};

const LONG_AGO: &str = "2020-01-01T00:00:00Z";
/// The application flag for Message Content, for bots too small to need a review.
pub const MESSAGE_CONTENT_FLAG: u64 = 1 << 19;
/// The flag of a message that only one person sees.
pub const EPHEMERAL: u64 = 1 << 6;

/// The flag of a Components V2 message.
pub const V2: u64 = 1 << 15;

/// The elements of a JSON array; none if it is absent.
pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a JSON string; empty if it is absent.
pub fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}

/// The object `base` with the fields of `more`.
pub fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

/// The bot's application.
pub fn application(settings: &Settings) -> Value {
    let usual = json!({
        "id": BOT, "name": "hangman", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false,
        "flags": if settings.message_content { MESSAGE_CONTENT_FLAG } else { 0 },
    });
    merged(usual, settings.application.clone())
}

impl World {
    /// A user object.
    pub fn user_json(&self, id: UserId) -> Value {
        let person = &self.people[&id];
        json!({"id": id, "username": person.name, "bot": person.bot})
    }

    /// A member object, without the `user` that only some events add.
    pub fn member_json(&self, server: GuildId, user: UserId) -> Value {
        json!({
            "roles": self.guilds[&server].roles_of(user),
            "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0,
        })
    }

    /// A channel, thread or DM object.
    pub fn channel_json(&self, id: ChannelId) -> Value {
        let channel = &self.channels[&id];
        match (channel.recipient, channel.parent) {
            _ if channel.is_group => json!({"id": id, "type": 3}),
            (Some(user), _) => json!({"id": id, "type": 1, "recipients": [self.user_json(user)]}),
            (None, Some(parent)) => json!({
                "id": id, "type": 11, "name": "thread", "guild_id": channel.server,
                "parent_id": parent,
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
                },
            }),
            (None, None) => json!({
                "id": id, "type": 0, "name": "channel", "guild_id": channel.server,
                "position": 0, "permission_overwrites": channel.overwrites,
            }),
        }
    }

    /// A message object, as REST returns it.
    pub fn message_json(&self, message: &Message) -> Value {
        let mentioned = mentions(&message.content).filter(|id| self.people.contains_key(id));
        // The bot's own mentions are all suppressed, as the rules make sure.
        let pinged = mentioned.filter(|_| message.author != BOT);
        let files = message.files.iter();
        json!({
            "id": message.id, "channel_id": message.channel, "type": 0,
            "author": self.user_json(message.author), "content": if message.is_v2 { "" } else { &message.content },
            "timestamp": message.id.created_at(), "components": message.components(),
            "flags": u64::from(message.is_private()) * EPHEMERAL + u64::from(message.is_v2) * V2,
            "mentions": pinged.map(|id| self.user_json(id)).collect::<Value>(),
            "attachments": files.map(|file| file.json(message.channel)).collect::<Value>(),
            "mention_roles": [], "embeds": [],
            "tts": false, "mention_everyone": false, "pinned": false,
        })
    }

    /// `MESSAGE_CREATE` or `MESSAGE_UPDATE`.
    pub fn message_event(&self, message: &Message) -> Event {
        let server = self.channels[&message.channel].server;
        let mut data = self.message_json(message);
        if let Some(server) = server {
            data["guild_id"] = json!(server);
            data["member"] = self.member_json(server, message.author);
        }
        let name = if message.edited { "MESSAGE_UPDATE" } else { "MESSAGE_CREATE" };
        Event { name, server, data }
    }

    /// One of the `CHANNEL_` and `THREAD_` events.
    pub fn channel_event(&self, name: &'static str, id: ChannelId) -> Event {
        let (server, data) = (self.channels[&id].server, self.channel_json(id));
        Event { name, server, data }
    }

    /// `GUILD_ROLE_CREATE` or `GUILD_ROLE_UPDATE`.
    pub fn role_event(&self, name: &'static str, server: GuildId, role: RoleId) -> Event {
        let data = json!({"guild_id": server, "role": self.role_json(server, role)});
        Event::in_server(name, server, data)
    }

    /// `GUILD_MEMBER_UPDATE`.
    pub fn member_event(&self, server: GuildId, user: UserId) -> Event {
        let who = json!({"guild_id": server, "user": self.user_json(user)});
        let data = merged(self.member_json(server, user), who);
        Event::in_server("GUILD_MEMBER_UPDATE", server, data)
    }

    /// `GUILD_UPDATE`.
    pub fn guild_update(&self, server: GuildId) -> Event {
        Event::in_server("GUILD_UPDATE", server, self.guild_json(server))
    }

    /// `GUILD_CREATE` while the bot can reach the server, and otherwise `GUILD_DELETE`.
    pub fn presence_event(&self, server: GuildId) -> Event {
        let (name, data) = match self.guilds[&server].presence {
            Presence::Joined => ("GUILD_CREATE", self.whole_guild_json(server)),
            Presence::Outage => ("GUILD_DELETE", json!({"id": server, "unavailable": true})),
            Presence::Removed => ("GUILD_DELETE", json!({"id": server})),
        };
        Event::in_server(name, server, data)
    }

    fn role_json(&self, server: GuildId, id: RoleId) -> Value {
        json!({
            "id": id, "name": "role", "permissions": self.guilds[&server].roles[&id],
            "color": 0, "colors": {"primary_color": 0}, "position": self.guilds[&server].position(id),
            "hoist": false, "managed": false, "mentionable": false,
        })
    }

    fn guild_json(&self, id: GuildId) -> Value {
        let guild = &self.guilds[&id];
        let roles = guild.roles.keys().map(|&role| self.role_json(id, role));
        json!({
            "id": id, "name": "server", "owner_id": guild.owner, "preferred_locale": guild.locale,
            "roles": roles.collect::<Value>(), "emojis": [], "stickers": [], "features": [],
            "verification_level": 0, "default_message_notifications": 0, "mfa_level": 0,
            "explicit_content_filter": 0, "system_channel_flags": 0, "nsfw_level": 0,
            "premium_tier": 0, "premium_progress_bar_enabled": false,
        })
    }

    pub(super) fn whole_guild_json(&self, id: GuildId) -> Value {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for &listed in &self.guilds[&id].channels {
            let channel = &self.channels[&listed];
            match channel.parent {
                _ if channel.deleted || channel.archived => {}
                Some(_) => threads.push(self.channel_json(listed)),
                None => channels.push(self.channel_json(listed)),
            }
        }
        let mut bot = self.member_json(id, BOT);
        bot["user"] = self.user_json(BOT);
        let contents = json!({
            "channels": channels, "threads": threads, "members": [bot],
            "system_channel_id": self.guilds[&id].system_channel,
            "joined_at": self.guilds[&id].joined_at.map_or(json!(LONG_AGO), |at| json!(at)), "large": false, "member_count": self.people.len(),
            "voice_states": [], "presences": [], "stage_instances": [],
            "guild_scheduled_events": [],
        });
        merged(self.guild_json(id), contents)
    }
}

/// The users that `content` names as `<@id>` or `<@!id>`.
fn mentions(content: &str) -> impl Iterator<Item = UserId> {
    content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.trim_start_matches('!').split_once('>')?;
        id.parse().ok()
    })
}

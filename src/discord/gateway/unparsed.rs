//! Events that serenity rejects for one odd field, such as a thread with -1 members.
//!
//! Such an event is cut down to the fields that the bot reads, and parsed again.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};
use serenity::all::{Event, GuildChannel, GuildId, Message, UnknownEvent};

/// In a template, this takes the event's own value. Anything else is a filler for a field that
/// serenity demands and the bot does not read.
const KEEP: Value = Value::Null;
/// In a template, this key stands for every key of an object.
const EACH: &str = "*";
const SOME_TIME: &str = "2020-01-01T00:00:00Z";

/// `None` if the bot has no use for events of this kind.
pub fn reparse(UnknownEvent { kind, value, .. }: &UnknownEvent) -> Option<Event> {
    let event = json!({"t": kind, "d": cut(&template(kind)?, Some(value))});
    serde_json::from_value(event).ok()
}

/// One channel of a server's list.
pub fn channel(value: &Value) -> Option<GuildChannel> {
    serde_json::from_value(cut(&template("CHANNEL_CREATE")?, Some(value))?).ok()
}

/// One message of a channel's history.
pub fn message(value: &Value) -> Option<Message> {
    static TEMPLATE: LazyLock<Option<Value>> = LazyLock::new(|| template("MESSAGE_CREATE"));
    serde_json::from_value(cut(TEMPLATE.as_ref()?, Some(value))?).ok()
}

/// During an outage, Discord announces a server by its id alone, which serenity does not expect.
pub fn unavailable_server(UnknownEvent { kind, value, .. }: &UnknownEvent) -> Option<GuildId> {
    let is_unavailable = kind == "GUILD_CREATE" && value["unavailable"] == true;
    is_unavailable.then(|| serde_json::from_value(value["id"].clone()).ok()).flatten()
}

fn cut(template: &Value, value: Option<&Value>) -> Option<Value> {
    let value = value.filter(|value| !value.is_null());
    Some(match template {
        Value::Null => value?.clone(),
        Value::Array(item) => {
            let items = value.and_then(Value::as_array).into_iter().flatten();
            items.filter_map(|value| cut(item.first()?, Some(value))).collect()
        }
        Value::Object(fields) => {
            let object = value?.as_object()?;
            let keys = if fields.contains_key(EACH) { object.keys() } else { fields.keys() };
            let field = |key: &String| {
                Some((key.clone(), cut(fields.get(EACH).or(fields.get(key))?, object.get(key))?))
            };
            keys.filter_map(field).collect::<Map<_, _>>().into()
        }
        // A text is kept if there is one, and is otherwise a filler too.
        Value::String(filler) if filler.is_empty() => {
            value.filter(|value| value.is_string()).unwrap_or(template).clone()
        }
        filler => filler.clone(),
    })
}

fn template(kind: &str) -> Option<Value> {
    let user = json!({"id": KEEP, "username": KEEP, "global_name": KEEP, "bot": KEEP});
    let member = json!({
        "guild_id": KEEP, "user": user, "roles": KEEP, "nick": KEEP, "permissions": KEEP,
        "joined_at": SOME_TIME, "deaf": false, "mute": false, "flags": 0,
    });
    let role = json!({
        "id": KEEP, "permissions": KEEP, "tags": {"bot_id": KEEP}, "name": "", "position": KEEP,
        "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": KEEP,
    });
    let channel = json!({
        "id": KEEP, "guild_id": KEEP, "type": KEEP, "parent_id": KEEP, "name": "",
        "position": KEEP,
        "permission_overwrites": [{"id": KEEP, "type": KEEP, "allow": KEEP, "deny": KEEP}],
        "thread_metadata": {"archived": KEEP, "auto_archive_duration": 60},
    });
    let file = json!({"id": KEEP, "size": KEEP, "url": KEEP, "filename": "", "proxy_url": ""});
    let mut message = json!({
        "id": KEEP, "channel_id": KEEP, "guild_id": KEEP, "type": KEEP, "webhook_id": KEEP, "flags": KEEP,
        "author": user, "member": member, "content": KEEP, "attachments": [file],
        "timestamp": SOME_TIME, "tts": false, "mention_everyone": false, "pinned": false,
        "mentions": [user], "mention_roles": [], "embeds": [],
    });
    message["referenced_message"] = message.clone();
    Some(match kind {
        "READY" => json!({
            "v": 10, "user": user, "guilds": [{"id": KEEP, "unavailable": true}],
            "session_id": KEEP, "resume_gateway_url": KEEP, "application": {"id": KEEP, "flags": 0},
        }),
        "GUILD_CREATE" | "GUILD_UPDATE" => json!({
            "id": KEEP, "owner_id": KEEP, "preferred_locale": KEEP, "joined_at": KEEP,
            "system_channel_id": KEEP, "roles": [role], "members": [member],
            "channels": [channel], "threads": [channel],
            "name": "", "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "nsfw_level": 0, "member_count": 0, "large": false,
            "premium_progress_bar_enabled": false, "emojis": [], "features": [], "stickers": [],
            "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        }),
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => json!({"guild_id": KEEP, "role": role}),
        "GUILD_MEMBER_UPDATE" => member,
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "CHANNEL_DELETE" | "THREAD_CREATE"
        | "THREAD_UPDATE" | "THREAD_DELETE" => channel,
        "THREAD_LIST_SYNC" => json!({"guild_id": KEEP, "threads": [channel], "members": []}),
        "MESSAGE_CREATE" => message,
        "INTERACTION_CREATE" => json!({
            "id": KEEP, "application_id": KEEP, "type": KEEP, "token": KEEP, "context": KEEP,
            "guild_id": KEEP, "channel_id": KEEP, "channel": channel, "locale": KEEP,
            "member": member, "user": user, "message": message,
            "app_permissions": KEEP, "authorizing_integration_owners": KEEP,
            "version": 1, "entitlements": [], "attachment_size_limit": 0,
            "data": {
                "id": KEEP, "name": KEEP, "type": KEEP, "options": KEEP, "custom_id": KEEP,
                "component_type": KEEP, "values": KEEP, "components": KEEP,
                "resolved": {"attachments": {EACH: file}, "users": {EACH: user}},
            },
        }),
        _ => return None,
    })
}

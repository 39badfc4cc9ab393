//! Typed play: from a message to a request.

use std::sync::Arc;

use serenity::all::{Message, MessageFlags, MessageType};

use super::channel_responder::ChannelResponder;
use super::guild_cache::role_ids;
use super::users::{self, display_name};
use crate::command::{self, Command};
use crate::common::{ChannelId, Location, MessageId, PlayerId, ServerId, text};
use crate::discord::Bot;
use crate::game::Addressee;
use crate::host::{Actor, Input, Request};

/// Counts a new message towards burying its channel's board, unless only one person sees it.
pub fn note(bot: &Bot, message: &Message) {
    if !message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
        bot.outbox.note_message(ChannelId(message.channel_id.get()), message.id);
    }
}

/// The command in a message, if it means something to the bot.
pub fn read(bot: &Arc<Bot>, message: &Message) -> Option<(Command, Request)> {
    let server = message.guild_id.map_or(ServerId::NONE, |id| ServerId(id.get()));
    let location = bot.guilds.location(server, ChannelId(message.channel_id.get()));
    let is_from_a_person = !message.author.bot && message.webhook_id.is_none();
    if !is_from_a_person || !matches!(message.kind, MessageType::Regular | MessageType::InlineReply)
    {
        return None;
    }
    let settings = bot.host.settings(location);
    let (text, command) = match after_own_mention(bot, location, &message.content) {
        Some(rest) => (rest, command::after_mention(rest, &settings.prefix.0)),
        None => (message.content.as_str(), command::typed(&message.content, &settings.prefix.0)),
    };
    let chat = || {
        let to = addressee(bot, location, message);
        let is_listening = location.is_direct() || bot.host.is_listening(location.channel);
        (to == Addressee::Bot || (is_listening && !text.is_empty()))
            .then(|| command::chat(text, to))
    };
    let command = command.or_else(chat)?;
    let roles = message.member.as_ref().map(|member| role_ids(&member.roles)).unwrap_or_default();
    let name = display_name(
        message.member.as_ref().and_then(|member| member.nick.as_deref()),
        &message.author,
    );
    let actor = Actor {
        name,
        ..bot.guilds.actor(location, PlayerId(message.author.id.get()), roles, None)
    };
    let responder = Box::new(ChannelResponder::to_message(bot, location, message));
    let request = Request {
        id: Some(MessageId(message.id.get())),
        mentioned: message.mentions.iter().map(users::mentioned).collect(),
        ..Request::new(location, actor, Input::Typed, responder)
    };
    Some((command, request))
}

fn addressee(bot: &Bot, location: Location, message: &Message) -> Addressee {
    let mut mentions = message.content.match_indices("<@").map(|(at, _)| &message.content[at..]);
    match &message.referenced_message {
        _ if mentions.any(|mention| after_own_mention(bot, location, mention).is_some()) => {
            Addressee::Bot
        }
        Some(original) if original.author.id.get() == bot.own_id() => Addressee::Board,
        Some(_) => Addressee::Person,
        None if message.kind != MessageType::Regular => Addressee::Person,
        None if bot.outbox.is_under_board(location.channel) => Addressee::MaybeBoard,
        None => Addressee::Anybody,
    }
}

fn after_own_mention<'a>(bot: &Bot, location: Location, content: &'a str) -> Option<&'a str> {
    let (mention, rest) = text::trim(content).strip_prefix("<@")?.split_once('>')?;
    let is_own = match mention.strip_prefix('&') {
        Some(role) => role.parse() == Ok(bot.guilds.own_role(location.server)?.0),
        None => mention.trim_start_matches('!').parse() == Ok(bot.own_id()),
    };
    is_own.then_some(rest)
}

//! Typed play: from a message to a request, and from its answer to the outbox.

use std::sync::Arc;

use futures_util::FutureExt;
use serenity::all::{Message, MessageId, MessageType};
use tokio::time::Instant;

use super::attachment::Upload;
use super::guild_cache::role_ids;
use super::users::{self, display_name};
use crate::command::{self, Command};
use crate::common::{ChannelId, Location, PlayerId, ServerId, text};
use crate::discord::Bot;
use crate::discord::outgoing::backlog::Post;
use crate::discord::outgoing::deletions::Deletion;
use crate::discord::outgoing::outbox;
use crate::game::Addressee;
use crate::host::{Actor, Download, Input, Request, Responder, Roles};
use crate::reply::Answer;
use crate::settings::BoardMode;

/// Answers in the channel, for all to see.
pub struct ChannelResponder {
    bot: Arc<Bot>,
    location: Location,
    author: PlayerId,
    message: Option<MessageId>,
    uploads: Vec<Upload>,
    /// Tells whether the message could be deleted.
    deletion: Option<Deletion>,
    asked_at: Instant,
}

/// The command in a message, if it means something to the bot.
pub fn read(bot: &Arc<Bot>, message: &Message) -> Option<(Command, Request)> {
    let server = message.guild_id.map_or(ServerId::NONE, |id| ServerId(id.get()));
    let location = bot.guilds.location(server, ChannelId(message.channel_id.get()));
    bot.outbox.note_message(location.channel, message.id);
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
    let name =
        display_name(message.member.as_ref().and_then(|it| it.nick.as_deref()), &message.author);
    let actor = Actor {
        name,
        ..bot.guilds.actor(location, PlayerId(message.author.id.get()), roles, None)
    };
    let responder = ChannelResponder {
        author: actor.id,
        message: Some(message.id),
        uploads: message.attachments.iter().map(Upload::from).collect(),
        ..ChannelResponder::new(bot, location)
    };
    let responder = Box::new(responder);
    let mentioned = message.mentions.iter().map(users::mentioned).collect();
    Some((command, Request { mentioned, ..Request::new(location, actor, Input::Typed, responder) }))
}

fn addressee(bot: &Bot, location: Location, message: &Message) -> Addressee {
    let mut mentions = message.content.match_indices("<@").map(|(at, _)| &message.content[at..]);
    match &message.referenced_message {
        _ if mentions.any(|it| after_own_mention(bot, location, it).is_some()) => Addressee::Bot,
        Some(original) if original.author.id.get() == bot.own_id() => Addressee::Board,
        None if message.kind == MessageType::Regular => Addressee::Anybody,
        _ => Addressee::Person,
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

impl ChannelResponder {
    pub fn new(bot: &Arc<Bot>, location: Location) -> Self {
        let author = PlayerId::default();
        Self {
            bot: bot.clone(),
            location,
            author,
            message: None,
            uploads: Vec::new(),
            deletion: None,
            asked_at: Instant::now(),
        }
    }
}

impl Responder for ChannelResponder {
    fn answer(mut self: Box<Self>, answer: Answer) {
        let may_edit = answer.settings.board == BoardMode::Edit;
        for (_, message) in self.bot.render(&answer, Input::Typed, self.location) {
            let post = Post {
                message,
                author: self.author,
                may_edit,
                interaction: None,
                deletion: self.deletion.take(),
                asked_at: self.asked_at,
            };
            match post.message.replaces {
                Some(card) => outbox::replace(&self.bot, self.location, card.0.into(), post),
                None => outbox::post(&self.bot, self.location, post),
            }
        }
    }

    fn delete_message(&mut self, warn: bool) {
        if let Some(message) = self.message.take() {
            let deletion = Deletion::begin(&self.bot, self.location.channel, message, warn);
            self.deletion = warn.then_some(deletion);
        }
    }

    fn unsent_results(&self) -> usize {
        self.bot.outbox.unsent_results(self.location.channel)
    }

    fn attachments(&self) -> Vec<Download<'_>> {
        self.uploads.iter().map(|upload| upload.download(&self.bot.rest).boxed()).collect()
    }

    fn elsewhere(&self, actor: &Actor, channel: ChannelId) -> Option<(Location, Actor)> {
        self.bot.guilds.elsewhere(self.location.server, actor, channel)
    }

    fn roles(&self) -> Option<&dyn Roles> {
        Some(&*self.bot)
    }
}

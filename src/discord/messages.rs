//! Typed play: from a message to a request, and from its answer to the outbox.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serenity::all::{Message, MessageId, MessageType};
use tokio::time::Instant;

use super::attachment::Upload;
use super::backlog::Post;
use super::erasure::Erasure;
use super::{Bot, outbox};
use crate::command::{self, Command, Form, Play};
use crate::host::{Actor, Caller, Request, Via};
use crate::ids::{PlayerId, Venue};
use crate::reply::{Answer, ListRefusal};
use crate::settings::BoardMode;
use crate::text;

/// Longer chat cannot be an answer, even with generous punctuation.
const MAX_CHAT_BYTES: usize = 600;

/// A message that means something to the bot.
pub struct Typed {
    actor: Actor,
    command: Command,
    is_moderator: bool,
    caller: ChannelCaller,
}

/// Answers in the channel, for all to see.
struct ChannelCaller {
    bot: Arc<Bot>,
    venue: Venue,
    author: PlayerId,
    message: Option<MessageId>,
    upload: Option<Upload>,
    /// Tells whether the message could be deleted.
    erasure: Option<Erasure>,
    asked_at: Instant,
}

pub fn read(bot: &Arc<Bot>, message: &Message, own_id: u64) -> Option<Typed> {
    let venue = bot.directory.venue(message.guild_id, message.channel_id);
    bot.outbox.note_message(venue.channel, message.id);
    let is_from_a_person = !message.author.bot && message.webhook_id.is_none();
    if !is_from_a_person || !matches!(message.kind, MessageType::Regular | MessageType::InlineReply)
    {
        return None;
    }
    let settings = bot.host.settings(venue);
    let (text, command) = match after_own_mention(bot, venue, &message.content, own_id) {
        Some(rest) => (rest, command::after_mention(rest, &settings.prefix.0)),
        None => (message.content.as_str(), command::typed(&message.content, &settings.prefix.0)),
    };
    let may_be_a_guess =
        || (1..=MAX_CHAT_BYTES).contains(&text.len()) && bot.host.is_listening(venue.channel);
    let command =
        command.or_else(|| may_be_a_guess().then(|| Command::Play(Play::Chat(text.to_owned()))))?;
    let roles = message.member.as_ref().map_or(&[][..], |member| &member.roles);
    let actor = bot.directory.actor(venue, PlayerId(message.author.id.get()), roles);
    let upload = message.attachments.first().map(Upload::from);
    let caller = ChannelCaller {
        author: actor.id,
        message: Some(message.id),
        upload,
        ..ChannelCaller::new(bot, venue)
    };
    Some(Typed { is_moderator: actor.moderates(&settings), actor, command, caller })
}

/// Ends the game in `venue` if its time is up, and says so there.
pub fn expire(bot: &Arc<Bot>, venue: Venue) {
    bot.host.submit(Request::internal(venue, Play::Expire, ChannelCaller::new(bot, venue)));
}

fn after_own_mention<'a>(
    bot: &Bot,
    venue: Venue,
    content: &'a str,
    own_id: u64,
) -> Option<&'a str> {
    let (mention, rest) = text::trim(content).strip_prefix("<@")?.split_once('>')?;
    let is_own = match mention.strip_prefix('&') {
        Some(role) => role.parse() == Ok(bot.directory.own_role(venue.server)?.0),
        None => mention.trim_start_matches('!').parse() == Ok(own_id),
    };
    is_own.then_some(rest)
}

impl Typed {
    pub fn submit(self) {
        let Self { actor, command, is_moderator, mut caller } = self;
        let is_misplaced_list =
            caller.upload.is_some() && matches!(command, Command::Open(Form::AddWords(_)));
        if command.shows_words() || is_misplaced_list {
            caller.erase(is_moderator);
        }
        let (host, venue) = (caller.bot.host.clone(), caller.venue);
        host.submit(Request {
            venue,
            actor,
            via: Via::Typed,
            target: None,
            command,
            caller: Box::new(caller),
        });
    }
}

impl ChannelCaller {
    fn new(bot: &Arc<Bot>, venue: Venue) -> Self {
        let author = PlayerId::default();
        Self {
            bot: bot.clone(),
            venue,
            author,
            message: None,
            upload: None,
            erasure: None,
            asked_at: Instant::now(),
        }
    }

    /// Only a moderator's reply waits to hear how the deletion went: anybody else's word will
    /// not be played, and they could hold up the channel by sending many.
    fn erase(&mut self, is_moderator: bool) {
        if let Some(message) = self.message.take().filter(|_| !self.venue.is_direct()) {
            let erasure = Erasure::begin(&self.bot, self.venue.channel, message, is_moderator);
            self.erasure = is_moderator.then_some(erasure);
        }
    }
}

impl Caller for ChannelCaller {
    fn answer(mut self: Box<Self>, answer: Answer) {
        if answer.erase {
            self.erase(true);
        }
        let may_edit = answer.settings.board == BoardMode::Edit;
        for screen in self.bot.render(&answer, true) {
            let post = Post {
                screen,
                author: self.author,
                may_edit,
                erasure: self.erasure.take(),
                asked_at: self.asked_at,
            };
            outbox::post(&self.bot, self.venue, post);
        }
    }

    fn unsent_results(&self) -> usize {
        self.bot.outbox.unsent_results(self.venue.channel)
    }

    fn attachment(&self) -> BoxFuture<'_, Result<Vec<u8>, ListRefusal>> {
        Box::pin(Upload::download(self.upload.as_ref(), &self.bot.rest))
    }
}

//! Answering in a channel, for all to see.

use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, OptionFuture};
use serenity::all::{self as discord, MessageId};
use tokio::time::Instant;

use super::attachment::Upload;
use crate::common::{self, Location, PlayerId};
use crate::discord::Bot;
use crate::discord::outgoing::backlog::Post;
use crate::discord::outgoing::deletions::{self, Deletion, NotDeleted};
use crate::discord::outgoing::outbox;
use crate::host::{Author, Download, Input, Responder, Servers};
use crate::locale::Locale;
use crate::reply::Answer;
use crate::settings::BoardMode;
use crate::view::{Message, Priority, Renderer, say};

pub struct ChannelResponder {
    bot: Arc<Bot>,
    location: Location,
    author: PlayerId,
    message: Option<MessageId>,
    uploads: Vec<Upload>,
    /// The deletion of that message, once it has begun.
    deletion: OnceLock<(Deletion, Author)>,
    asked_at: Instant,
}

impl ChannelResponder {
    /// For what the bot says unasked.
    pub fn new(bot: &Arc<Bot>, location: Location) -> Self {
        Self {
            bot: bot.clone(),
            location,
            author: PlayerId::default(),
            message: None,
            uploads: Vec::new(),
            deletion: OnceLock::new(),
            asked_at: Instant::now(),
        }
    }

    pub fn to_message(bot: &Arc<Bot>, location: Location, message: &discord::Message) -> Self {
        Self {
            author: PlayerId(message.author.id.get()),
            message: Some(message.id),
            uploads: message.attachments.iter().map(Upload::from).collect(),
            ..Self::new(bot, location)
        }
    }

    fn post(&self, message: Message, may_edit: bool) {
        let (author, asked_at) = (self.author, self.asked_at);
        let post = Post { message, author, may_edit, interaction: None, asked_at };
        match post.message.replaces {
            Some(card) => outbox::replace(&self.bot, self.location, card.0.into(), post),
            None => outbox::post(&self.bot, self.location, post),
        }
    }

    /// Warns of a deletion that has failed, and has the host keep trying if that could help.
    fn follow_up(&self, deleted: Result<(), NotDeleted>, locale: Locale) {
        if let (Err(NotDeleted::Yet), Some(message)) = (deleted, self.message) {
            self.bot.host.deletion_failed(self.location, common::MessageId(message.get()));
        }
        if let Err(why) = deleted {
            let key = match why {
                NotDeleted::NeedsTwoFactor => "not-deleted-two-factor",
                NotDeleted::NeedsPermission => "not-deleted",
                NotDeleted::Yet => "not-deleted-yet",
            };
            let renderer = Renderer::in_locale(locale);
            let warning = Message::note(renderer, say!(renderer, key));
            // As a move it shares a message with the board, and is never dropped in a crowd.
            self.post(Message { priority: Priority::Move, ..warning }, false);
        }
    }
}

impl Responder for ChannelResponder {
    /// No answer waits for a deletion, or a flood of secrets would hold up the channel's game.
    fn answer(mut self: Box<Self>, answer: Answer) {
        for (_, message) in self.bot.render(&answer, Input::Typed, self.location) {
            self.post(message, answer.settings.board == BoardMode::Edit);
        }
        for &(message, receipt) in &answer.deletions {
            deletions::make_owed(&self.bot, message.0.into(), receipt);
        }
        // Anybody else's word will not be played, so its author needs no warning.
        let Some((deletion, Author::Moderator | Author::Setter)) = self.deletion.take() else {
            return;
        };
        let locale = Locale::of(answer.settings.language);
        match deletion.peek() {
            Some(&deleted) => self.follow_up(deleted, locale),
            None => {
                let tasks = self.bot.tasks.clone();
                tasks.spawn(deletion.map(move |deleted| self.follow_up(deleted, locale)));
            }
        }
    }

    fn delete_message(&self, author: Author) {
        if let Some(message) = self.message {
            let begin = || deletions::begin(&self.bot, self.location.channel, message, author);
            self.deletion.get_or_init(|| (begin(), author));
        }
    }

    fn is_message_gone(&self) -> BoxFuture<'static, bool> {
        let deletion =
            OptionFuture::from(self.deletion.get().map(|(deletion, _)| deletion.clone()));
        deletion.map(|deleted| deleted == Some(Ok(()))).boxed()
    }

    fn attachments(&self) -> Vec<Download<'_>> {
        self.uploads.iter().map(|upload| upload.download(&self.bot.rest).boxed()).collect()
    }

    fn servers(&self) -> Option<&dyn Servers> {
        Some(&*self.bot)
    }
}

//! What a command's handler works with: a transaction, and who is asking.

use std::ops::{Deref, DerefMut};

use super::abort::{HandlerResult, require};
use super::effect::Effect;
use super::job::Task;
use super::request::{Input, Request};
use super::transaction::{Asker, Transaction};
use crate::common::{Day, Fingerprint, Moment, PlayerId};
use crate::reply::{Refusal, Reply};
use crate::settings::Style;
use crate::store::{Change, LastBoard};

/// It dereferences to its transaction, so a handler can pass it to the steps that timers take too.
pub struct Context<'a> {
    pub request: &'a Request,
    pub transaction: Transaction<'a>,
    /// The asker's own style. It is read only if they may be shown a private board.
    pub own_style: Option<Style>,
    /// Whether a text that might have been a secret proved to be options or a guess.
    pub is_no_secret: bool,
    /// What has to be done in another session once this is saved. It shares the command's answer.
    pub follow_up: Option<Task>,
}

impl<'a> Deref for Context<'a> {
    type Target = Transaction<'a>;

    fn deref(&self) -> &Transaction<'a> {
        &self.transaction
    }
}

impl<'a> DerefMut for Context<'a> {
    fn deref_mut(&mut self) -> &mut Transaction<'a> {
        &mut self.transaction
    }
}

impl<'a> Context<'a> {
    pub fn new(mut transaction: Transaction<'a>, request: &'a Request) -> Self {
        let has_gap = transaction.host.read_marks.has_gap(request.location.channel);
        transaction.asker = Some(Asker {
            actor: &request.actor,
            target: request.target,
            pressed: request.message.filter(|_| !request.is_on_private_message),
            read_up_to: request.id.filter(|_| !has_gap || request.input == Input::Missed),
        });
        Self { request, transaction, own_style: None, is_no_secret: false, follow_up: None }
    }

    // These three are the transaction's. Through `DerefMut`, their argument could not use the context.
    pub fn reply(&mut self, reply: Reply) -> HandlerResult {
        self.transaction.reply(reply)
    }

    pub fn change(&mut self, change: Change) {
        self.transaction.changes.push(change);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.transaction.effects.push(effect);
    }

    pub fn player(&self) -> PlayerId {
        self.request.actor.id
    }

    /// When the asker sent this. Waits go by that, and not by when a missed guess was read.
    pub fn sent_at(&self) -> Moment {
        let missed = self.request.id.filter(|_| self.request.input == Input::Missed);
        missed.map_or(self.now, |id| id.sent_at().min(self.now))
    }

    pub fn daily_fingerprint(&self, day: Day) -> Fingerprint {
        self.player().fingerprint(self.host.daily_secret.wrapping_add_signed(day.0))
    }

    /// Saves that the channel has been read up to this command. What a ban or a setting has kept out
    /// of its game must not be played after a restart, once that is lifted.
    pub async fn save_read_mark(&mut self) -> HandlerResult {
        if self.request.input != Input::Typed || self.host.channel_in_memory(self.key).is_none() {
            return Ok(());
        }
        let channel = self.channel().await?;
        self.save_channel(channel)
    }

    /// Notes where the asker's `/guess` goes in this channel. `None` is the channel's own game.
    pub fn play_on(&mut self, board: Option<LastBoard>) {
        let known = self.host.last_boards.get(&(self.location.channel, self.player()));
        if known.map(|known| *known) != board {
            self.effect(Effect::LastBoard(self.location, self.player(), board));
        }
    }

    pub fn is_moderator(&self) -> bool {
        self.request.actor.moderates(&self.settings)
    }

    pub fn require_moderator(&self, otherwise: Refusal) -> HandlerResult {
        require(self.has_server(), Refusal::NeedsServer)?;
        require(self.is_moderator(), otherwise)
    }

    pub fn is_server_moderator(&self) -> bool {
        self.host.is_server_moderator(self.request)
    }

    pub fn require_manager(&self) -> HandlerResult {
        require(self.has_server(), Refusal::NeedsServer)?;
        require(self.request.actor.manages_server, Refusal::NeedsManageServer)
    }

    pub fn require_server_moderator(&self) -> HandlerResult {
        require(self.has_server(), Refusal::NeedsServer)?;
        require(self.is_server_moderator() || self.is_moderator(), Refusal::NeedsModerator)?;
        require(self.is_server_moderator(), Refusal::NeedsServerModerator)
    }
}

//! Who gave a command, where and how, and the way to answer them.

use futures_util::future::BoxFuture;

use crate::common::{ChannelId, Location, MessageId, PlayerId, RoleId, ServerId};
use crate::game::GameRef;
use crate::locale::Locale;
use crate::reply::{Answer, ListRefusal, Permission, RoleProblem};
use crate::settings::{Settings, Who};
use crate::store::Champion;

pub struct Request {
    /// Discord's id of the message or the interaction, which tells when it was sent.
    pub id: Option<MessageId>,
    pub location: Location,
    pub actor: Actor,
    pub input: Input,
    /// The game that a control belongs to.
    pub target: Option<GameRef>,
    /// The message that the control is on.
    pub message: Option<MessageId>,
    /// Whether only the asker can see that message.
    pub is_on_private_message: bool,
    pub mentioned: Vec<Mentioned>,
    /// What the bot lacks to post here unasked. Slash commands and presses reach it all the same.
    pub missing_permission: Option<Permission>,
    pub responder: Box<dyn Responder>,
}

pub struct Mentioned {
    pub id: PlayerId,
    pub name: String,
    pub is_bot: bool,
}

/// A person, with their permissions in the channel at that moment.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    pub id: PlayerId,
    /// As it shows in this server.
    pub name: String,
    /// The language of their Discord, if it is known and the bot speaks it.
    pub locale: Option<Locale>,
    pub manages_server: bool,
    pub manages_messages: bool,
    /// By their roles, whatever this channel allows or denies.
    pub manages_messages_everywhere: bool,
    /// Whether they can notify any role, both by their roles and in this channel.
    pub mentions_everyone: bool,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A message that the whole channel can read, and that cannot be answered in private.
    Typed,
    /// A message that was typed while the bot was away. Its author's roles are not known.
    Missed,
    Slash,
    /// A button, a menu or a form.
    Control,
}

impl Input {
    pub(super) fn can_be_private(self) -> bool {
        matches!(self, Self::Slash | Self::Control)
    }
}

/// Who typed a message that has to be deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Moderator,
    /// Somebody else who may set words.
    Setter,
    /// Somebody whose word will not be played.
    Member,
}

pub type Download<'a> = BoxFuture<'a, Result<Vec<u8>, ListRefusal>>;

/// The way back to whoever made a request.
pub trait Responder: Send + Sync {
    /// Called exactly once, and for each session in the order in which things happened.
    fn answer(self: Box<Self>, answer: Answer);

    /// Begins to delete the message that was typed, unless that has begun.
    fn delete_message(&self, _author: Author) {}

    /// Whether that deletion has worked, which takes a few seconds at most to tell.
    fn is_message_gone(&self) -> BoxFuture<'static, bool> {
        Box::pin(async { true })
    }

    /// The files that came with the request. Awaiting one fetches it.
    fn attachments(&self) -> Vec<Download<'_>> {
        Vec::new()
    }

    /// `None` in a terminal.
    fn servers(&self) -> Option<&dyn Servers> {
        None
    }
}

/// What only Discord knows of a server's channels and roles.
pub trait Servers: Send + Sync {
    /// Another channel of `server`, if there is one, and `actor` as they would be there.
    fn elsewhere(
        &self,
        server: ServerId,
        actor: &Actor,
        channel: ChannelId,
    ) -> Option<(Location, Actor)>;

    /// Whether anybody can notify `role`, or `None` if the server has no such role.
    fn is_mentionable(&self, server: ServerId, role: RoleId) -> Option<bool>;

    /// Whether the bot can notify any role at `location`.
    fn mentions_everyone(&self, location: Location) -> bool;

    /// The highest role of somebody who may manage roles, or `None` for the owner, who is above all.
    fn highest_role(&self, server: ServerId, actor: &Actor) -> Result<Option<RoleId>, RoleProblem>;

    /// Whether the bot can give `role`, and may for somebody whose highest is `highest_role`.
    fn check_prize(
        &self,
        server: ServerId,
        role: RoleId,
        highest_role: Option<RoleId>,
    ) -> Result<(), RoleProblem>;

    /// Fails if `role` can moderate the server, or any channel that the bot can see.
    fn check_powers(
        &self,
        server: ServerId,
        role: RoleId,
    ) -> BoxFuture<'_, Result<(), RoleProblem>>;

    /// Whether the server has channels whose permissions Discord keeps from the bot.
    fn has_hidden_channels(&self, server: ServerId) -> bool;

    /// Gives or takes the role.
    fn set_champion(
        &self,
        champion: Champion,
        has_role: bool,
    ) -> BoxFuture<'_, Result<(), RoleProblem>>;
}

impl Actor {
    pub fn moderates(&self, settings: &Settings) -> bool {
        self.manages_messages || self.holds(settings.role)
    }

    pub fn may_set_words(&self, settings: &Settings) -> bool {
        settings.setters == Who::Everyone || self.moderates(settings)
    }

    pub fn holds(&self, role: Option<RoleId>) -> bool {
        role.is_some_and(|role| self.roles.contains(&role))
    }
}

impl Request {
    /// Whether a game's control was used on a message that only the asker sees.
    pub fn is_on_private_board(&self) -> bool {
        self.is_on_private_message && self.target.is_some()
    }

    /// One that no control made.
    pub fn new(
        location: Location,
        actor: Actor,
        input: Input,
        responder: Box<dyn Responder>,
    ) -> Self {
        Self {
            id: None,
            location,
            actor,
            input,
            target: None,
            message: None,
            is_on_private_message: false,
            mentioned: Vec::new(),
            missing_permission: None,
            responder,
        }
    }
}

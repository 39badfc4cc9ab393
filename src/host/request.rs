//! Who gave a command, where and how, and the way to answer them.

use futures_util::future::BoxFuture;

use crate::command::Command;
use crate::common::{ChannelId, Location, MessageId, PlayerId, RoleId, ServerId};
use crate::game::GameRef;
use crate::locale::Locale;
use crate::reply::{Answer, ListRefusal, Permission, Receipt, RoleProblem};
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
    /// Nobody asked: it is a [`Task`].
    None,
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

    /// How many results of games are still waiting to be shown in this channel.
    fn unsent_results(&self) -> usize {
        0
    }

    /// The files that came with the request. Awaiting one fetches it.
    fn attachments(&self) -> Vec<Download<'_>> {
        Vec::new()
    }

    /// Another channel of the same server, if there is one, and `actor` as they would be there.
    fn elsewhere(&self, _actor: &Actor, _channel: ChannelId) -> Option<(Location, Actor)> {
        None
    }

    fn roles(&self) -> Option<&dyn Roles> {
        None
    }
}

/// What the champion role needs of Discord.
pub trait Roles: Send + Sync {
    /// The highest role of somebody who may manage roles, or `None` for the owner, who is above all.
    fn highest_of(&self, server: ServerId, actor: &Actor) -> Result<Option<RoleId>, RoleProblem>;

    /// Whether the bot can give `role`, and may for somebody whose highest is `setter_role`.
    fn check(
        &self,
        server: ServerId,
        role: RoleId,
        setter_role: Option<RoleId>,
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
    fn set(&self, champion: Champion, has_role: bool) -> BoxFuture<'_, Result<(), RoleProblem>>;
}

/// Takes the answer to a task that has nothing to say.
pub struct Silent;

impl Responder for Silent {
    fn answer(self: Box<Self>, _: Answer) {}
}

/// What waits in a queue.
pub struct Job {
    pub action: Action,
    pub request: Request,
    pub urgency: Urgency,
}

/// Which jobs a full queue drops first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Chat,
    /// From somebody whose letters do not count yet.
    LoneLetter,
    Command,
    /// Never dropped, since nobody would repeat it.
    Task,
}

pub enum Action {
    Command(Command),
    Task(Task),
}

/// What the host does in a channel without being asked.
#[derive(Clone, Copy)]
pub enum Task {
    /// Something may be due.
    Due,
    /// A message that was kept until it was seen has been posted.
    Seen(Receipt),
    /// The same, but the bot may not post it.
    Forbidden(Receipt),
    /// The channel's daily post may be due.
    Announce,
    /// The server's champion role may have to move.
    Champion,
    /// A game's first board could not be shown.
    VoidUnseen,
    /// The message of the request has been dealt with.
    MarkRead,
    /// A server has added the bot.
    Welcome,
    /// The bot has left the server.
    Close,
    /// The channel has been deleted.
    Delete,
}

impl Job {
    pub fn command(&self) -> Option<&Command> {
        match &self.action {
            Action::Command(command) => Some(command),
            Action::Task(_) => None,
        }
    }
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

    pub(super) fn for_task(location: Location, responder: Box<dyn Responder>) -> Self {
        Self::new(location, Actor::default(), Input::None, responder)
    }
}

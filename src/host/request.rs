//! A command with all that the host needs to know about who gave it, and how to answer them.

use futures_util::future::BoxFuture;

use crate::command::{Command, Lists, Mistake, Play};
use crate::game::{Place, Target};
use crate::ids::{PlayerId, RoleId, Venue};
use crate::reply::{Answer, ListRefusal};
use crate::settings::Settings;
use crate::words::list::ListInfo;

pub struct Request {
    pub venue: Venue,
    pub actor: Actor,
    pub via: Via,
    /// The game that a control belongs to.
    pub target: Option<Target>,
    pub command: Command,
    pub caller: Box<dyn Caller>,
}

/// A person, with their standing in the channel at that moment.
#[derive(Clone, Debug, Default)]
pub struct Actor {
    pub id: PlayerId,
    pub manages_server: bool,
    pub manages_messages: bool,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// A message that the whole channel can read, and that cannot be answered in private.
    Typed,
    Slash,
    /// A button, a menu or a form.
    Control,
    /// The bot's own doing.
    Itself,
}

/// The way back to whoever made a request.
pub trait Caller: Send + Sync {
    /// Called exactly once, and for each table in the order in which things happened.
    fn answer(self: Box<Self>, answer: Answer);

    /// How many results of games are still waiting to be shown in this channel.
    fn unsent_results(&self) -> usize {
        0
    }

    /// Fetches the file that came with the request.
    fn attachment(&self) -> BoxFuture<'_, Result<Vec<u8>, ListRefusal>> {
        Box::pin(async { Err(ListRefusal::NoFile) })
    }
}

/// Takes the answer to a request that nobody is waiting for.
pub struct Nobody;

impl Caller for Nobody {
    fn answer(self: Box<Self>, _: Answer) {}
}

impl Actor {
    pub fn moderates(&self, settings: &Settings) -> bool {
        self.manages_messages || settings.role.is_some_and(|role| self.roles.contains(&role))
    }

    pub(super) fn may_play(&self, list: &ListInfo, settings: &Settings) -> bool {
        list.open || self.moderates(settings)
    }
}

impl Request {
    /// A request of the bot's own.
    pub fn internal(venue: Venue, play: Play, caller: impl Caller + 'static) -> Self {
        let (actor, command) = (Actor::default(), Command::Play(play));
        Self { venue, actor, via: Via::Itself, target: None, command, caller: Box::new(caller) }
    }

    /// The table that a [`Play`] is meant for.
    pub(super) fn place(&self, settings: &Settings) -> Place {
        match (self.target, &self.command) {
            (Some(target), _) => target.place,
            (None, Command::Play(Play::Daily(language))) => {
                Place::Daily(self.actor.id, language.unwrap_or(settings.language))
            }
            (None, Command::Play(Play::Practice(_))) => Place::Practice(self.actor.id),
            (None, _) => Place::Channel(self.venue.channel),
        }
    }

    /// Whether a moderator's message has to be deleted, unless it proves harmless. It is safest
    /// to assume so, because the request may fail before anybody can tell.
    pub(super) fn may_show_words(&self, settings: &Settings) -> bool {
        let carries_words = match &self.command {
            Command::Play(Play::Start(rest)) => !rest.is_empty(),
            Command::Lists(Lists::Import { .. })
            | Command::Unclear(
                Mistake::Lists | Mistake::Command { nearest: Some("start" | "custom"), .. },
            ) => true,
            _ => false,
        };
        carries_words && self.via == Via::Typed && self.actor.moderates(settings)
    }
}

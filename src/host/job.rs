//! What waits in a queue: somebody's command, or a task that nobody asked for.

use super::request::{Request, Responder};
use crate::command::Command;
use crate::common::{Location, MessageId, Moment, Nonce, PlayerId};
use crate::game::{Delivery, SessionKey};
use crate::store::Schedule;

pub enum Job {
    Command(Command, Box<Request>, Urgency),
    /// With the way to post what comes of it, if anything can.
    Task(Task, Option<Box<dyn Responder>>),
}

/// Which commands a full queue drops first. It never drops a task, since nobody would repeat that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Chat,
    /// From somebody whose letters do not count yet.
    LoneLetter,
    Command,
}

#[derive(Clone, Copy)]
pub struct Task {
    pub key: SessionKey,
    pub location: Location,
    pub cause: Cause,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
pub enum Cause {
    /// A timer may have run out, or a message may be owed.
    Due,
    Scheduled(Schedule),
    /// Somebody has joined a challenge or finished it, perhaps by pressing this card.
    Played(Option<MessageId>),
    /// A challenge's card no longer shows how far its players have come.
    CardBehind,
    /// Discord has taken, refused or failed a message that was owed.
    Delivered(Nonce, Delivery),
    /// Nobody could guess since then.
    Downtime(Moment),
    /// The same, and whatever was being sent went with the last process.
    Restart(Moment),
    /// The channel's messages have been dealt with up to this one.
    Read(MessageId),
    /// This message shows a secret word, and Discord has yet to delete it.
    NotDeleted(MessageId),
    ServerJoined,
    ServerLeft,
    ChannelDeleted,
}

impl Task {
    pub fn in_channel(location: Location, cause: Cause) -> Self {
        Self { key: SessionKey::at(location), location, cause }
    }
}

impl Job {
    /// Who sent it, and how urgent it is. `None` for a task.
    pub fn sender(&self) -> Option<(PlayerId, Urgency)> {
        match self {
            Self::Command(_, request, urgency) => Some((request.actor.id, *urgency)),
            Self::Task(..) => None,
        }
    }
}

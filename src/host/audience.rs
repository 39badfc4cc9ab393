//! Who sees a reply.

use super::{Input, Request};
use crate::command::Command;
use crate::game::{Audience, GameRef};
use crate::reply::Reply;

impl Input {
    /// Who sees what comes of `command`, unless it is refused. Discord has to be told that before
    /// a slow command is done.
    pub fn audience(self, command: &Command, target: Option<GameRef>) -> Audience {
        match command {
            _ if !self.can_be_private() => Audience::Channel,
            Command::Share => Audience::Channel,
            Command::Daily(_)
            | Command::Practice(_)
            | Command::Team(_)
            | Command::Config(..)
            | Command::Lists(_)
            | Command::ResetTop { .. }
            | Command::Forget { .. }
            | Command::Open(_)
            | Command::Categories
            | Command::Help(_)
            | Command::Unclear(_) => Audience::Asker,
            _ => target.map_or(Audience::Channel, |target| target.key.policy().audience),
        }
    }

    pub(super) fn can_be_private(self) -> bool {
        matches!(self, Self::Slash | Self::Control)
    }
}

pub fn of(reply: &Reply, command: Option<&Command>, request: &Request) -> Audience {
    match (reply, command) {
        (Reply::Refused(..), _) if request.input.can_be_private() => Audience::Asker,
        (Reply::Duel(_), _) => Audience::Channel,
        (_, Some(command)) => request.input.audience(command, request.target),
        (_, None) => Audience::Channel,
    }
}

//! Who sees a reply.

use super::{Input, Request};
use crate::command::Command;
use crate::game::{Audience, GameRef};
use crate::reply::Reply;
use crate::settings::Style;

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
            | Command::RemoveFromTop { .. }
            | Command::PlayerStats(None)
            | Command::Ban(..)
            | Command::Unban(_)
            | Command::ListBans(_)
            | Command::Me
            | Command::SetOwnStyle(_)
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

pub fn address(
    replies: Vec<Reply>,
    command: Option<&Command>,
    request: &Request,
    own_style: Option<Style>,
) -> Vec<(Audience, Reply)> {
    let mut addressed = Vec::new();
    for reply in replies {
        let audience = match (&reply, command) {
            (Reply::Refused(..), _) if request.input.can_be_private() => Audience::Asker,
            (Reply::CannotPost(_), _) => Audience::Asker,
            (_, Some(Command::Status)) if own_style == Some(Style::Plain) => Audience::Asker,
            (Reply::Duel(_), _) | (_, None) => Audience::Channel,
            (_, Some(command)) => request.input.audience(command, request.target),
        };
        // A private copy of the channel's board is kept up to date by the moves that are made on it.
        if let (Reply::Board(event, board), Audience::Channel) = (&reply, audience)
            && request.is_on_private_message
            && request.target.is_some()
        {
            addressed.push((Audience::Asker, Reply::Board(event.clone(), board.clone())));
        }
        addressed.push((audience, reply));
    }
    addressed
}

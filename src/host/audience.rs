//! Who sees a reply.

use super::request::{Input, Request};
use crate::command::Command;
use crate::command::traits::SeenBy;
use crate::game::{Audience, GameRef};
use crate::reply::{Addressed, Receipt, Reply};
use crate::settings::Style;

type Replies = Vec<(Reply, Option<Receipt>)>;

impl Input {
    /// Who sees what comes of `command`, unless it is refused. Discord has to be told that before
    /// a slow command is done.
    pub fn audience(self, command: &Command, target: Option<GameRef>) -> Audience {
        match command.traits().seen_by {
            _ if !self.can_be_private() => Audience::Channel,
            SeenBy::Everybody => Audience::Channel,
            SeenBy::Asker => Audience::Asker,
            SeenBy::Players | SeenBy::PlayersOrPlainReader => {
                target.map_or(Audience::Channel, |target| target.key.audience())
            }
        }
    }
}

/// What nobody asked for is for everybody.
pub fn to_channel(replies: Replies) -> impl Iterator<Item = Addressed> {
    let public = |(reply, receipt)| Addressed { audience: Audience::Channel, reply, receipt };
    replies.into_iter().map(public)
}

pub fn address(
    replies: Replies,
    command: &Command,
    request: &Request,
    own_style: Option<Style>,
) -> Vec<Addressed> {
    let is_for_plain_reader =
        command.traits().seen_by == SeenBy::PlayersOrPlainReader && own_style == Some(Style::Plain);
    let mut addressed = Vec::new();
    for (reply, receipt) in replies {
        let audience = match &reply {
            Reply::Refused(..) | Reply::CannotPost(_) | Reply::AnnouncementRefused
                if request.input.can_be_private() =>
            {
                Audience::Asker
            }
            Reply::Panel(_) => Audience::Asker,
            _ if is_for_plain_reader => Audience::Asker,
            _ => request.input.audience(command, request.target),
        };
        // A private copy of the channel's board is kept up to date by the moves that are made on it.
        if let (Reply::Board(event, board), Audience::Channel) = (&reply, audience)
            && request.is_on_private_board()
        {
            let reply = Reply::Board(event.clone(), board.clone());
            addressed.push(Addressed { audience: Audience::Asker, reply, receipt: None });
        }
        addressed.push(Addressed { audience, reply, receipt });
    }
    addressed
}

//! The lowest board of a channel, which is the only one that may be edited.

use std::time::Duration;

use serenity::all::MessageId;
use tokio::time::Instant;

use super::backlog::Post;
use crate::common::{DAY, MINUTE};
use crate::game::GameRef;
use crate::view::{Message, Priority};

/// A board with this many messages under it is off a phone's screen.
const BURIED_UNDER: u32 = 6;

/// After a restart it is unknown, so the next board is posted and not edited.
#[derive(Clone, Copy)]
pub struct LowestBoard {
    /// `None` if Discord did not say, or if an edit of it may still be on its way.
    pub id: Option<MessageId>,
    pub posted_at: Instant,
    pub messages_since: u32,
    target: GameRef,
    has_container: bool,
    keep_for: Duration,
}

impl LowestBoard {
    /// `None` unless `message`, which has just been posted, is a board.
    pub fn posted(message: &Message, id: Option<MessageId>) -> Option<Self> {
        let board = message.board.as_ref()?;
        let keep_for = if board.is_last { MINUTE } else { DAY };
        let (target, has_container) = (board.target, message.container.is_some());
        Some(Self {
            id,
            posted_at: Instant::now(),
            messages_since: 0,
            target,
            has_container,
            keep_for,
        })
    }

    pub fn edited(&mut self, message: &Message, has_landed: bool) {
        self.id = self.id.filter(|_| has_landed);
        self.has_container |= message.container.is_some();
        if message.board.as_ref().is_some_and(|board| board.is_last) {
            self.keep_for = self.posted_at.elapsed() + MINUTE;
        }
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.posted_at.elapsed() < self.keep_for
    }

    /// Whether `post` may take its place: it is a press on this very board, or a typed move in a
    /// channel that prefers edits. A result has to be seen by those who are chatting below.
    pub fn may_show(&self, post: &Post) -> bool {
        let (Some(id), Some(board)) = (self.id, &post.message.board) else { return false };
        let is_in_sight = self.messages_since < BURIED_UNDER;
        let is_wanted = match &post.interaction {
            Some(interaction) => {
                interaction.pressed().is_some_and(|pressed| pressed.id == id)
                    && (is_in_sight || !board.is_last)
            }
            None => post.may_edit && post.message.priority == Priority::Move && is_in_sight,
        };
        is_wanted && board.target == self.target && post.message.can_replace(self.has_container)
    }
}

//! The replies that wait for one channel, and how they become messages.

use std::collections::VecDeque;

use tokio::time::Instant;

use super::deletions::Deletion;
use crate::common::{PlayerId, flood};
use crate::game::GameRef;
use crate::view::{self, Message, Priority};

/// Refusals and information that may wait, in all and for one person. Moves and results need no
/// limit of their own: a game has only so many, and none starts while results are piling up.
const MAX_INFO: usize = 32;
const MAX_INFO_EACH: usize = 4;

pub struct Post {
    pub message: Message,
    pub author: PlayerId,
    /// Whether the channel prefers one edited board to a board for each guess.
    pub may_edit: bool,
    /// The deletion of the message that this answers.
    pub deletion: Option<Deletion>,
    pub asked_at: Instant,
}

/// One message's worth of posts.
pub struct Batch {
    pub message: Message,
    /// Whether it is only moves, and so can replace the board that is showing.
    pub is_edit: bool,
    pub asked_at: Instant,
}

#[derive(Default)]
pub struct Backlog {
    posts: VecDeque<Post>,
    /// Of the batch that is on its way: its priority, and whether it is an edit.
    sending: Option<(Priority, bool)>,
}

impl Post {
    /// Whether it may be dropped. A game's first board decides whether the game counts.
    fn is_info(&self) -> bool {
        self.message.priority <= Priority::Info
            && !self.message.board.as_ref().is_some_and(|board| board.is_first)
    }
}

impl Backlog {
    pub fn push(&mut self, post: Post) {
        let needs_room = post.is_info() && self.posts.len() >= MAX_INFO_EACH;
        self.posts.insert(self.place_for(post.author), post);
        if needs_room {
            let heaviest = flood::heaviest(
                self.posts.iter().map(|post| post.is_info().then_some(post.author)),
            );
            let is_full = heaviest.len() > MAX_INFO_EACH
                || self.posts.iter().filter(|post| post.is_info()).count() > MAX_INFO;
            if let Some(&oldest) = heaviest.first().filter(|_| is_full) {
                // The warning about a secret that is still showing must not go with it.
                let deletion = self.posts.remove(oldest).and_then(|shed| shed.deletion);
                if let Some(newest) =
                    self.posts.back_mut().filter(|newest| newest.deletion.is_none())
                {
                    newest.deletion = deletion;
                }
            }
        }
    }

    /// At the back, but ahead of information for others who already have some waiting. Nothing passes
    /// a board, since an older one must never be shown after a newer.
    fn place_for(&self, author: PlayerId) -> usize {
        let gives_way = |at: usize, post: &Post| {
            post.author != author
                && post.is_info()
                && post.message.board.is_none()
                && self.posts.range(..at).any(|own| own.author == post.author && own.is_info())
        };
        let last_firm = self.posts.iter().enumerate().rfind(|&(at, post)| !gives_way(at, post));
        last_firm.map_or(0, |(at, _)| at + 1)
    }

    pub fn len(&self) -> usize {
        self.posts.len()
    }

    pub fn unsent_results(&self) -> usize {
        let priorities = self
            .posts
            .iter()
            .map(|post| post.message.priority)
            .chain(self.sending.map(|(priority, _)| priority));
        priorities.filter(|&priority| priority == Priority::Result).count()
    }

    /// The deletion that the next message has to report on.
    pub fn next_deletion(&mut self) -> Option<Deletion> {
        self.posts.front_mut()?.deletion.take()
    }

    /// Takes as many posts from the front as make one message.
    pub fn take(&mut self) -> Option<Batch> {
        let first = self.posts.pop_front()?;
        let is_edit = |post: &Post| {
            post.may_edit
                && post.message.priority == Priority::Move
                && post.message.board.as_ref().is_some_and(|board| !board.is_first)
        };
        let (mut all_edits, asked_at) = (is_edit(&first), first.asked_at);
        let mut messages = vec![first.message];
        while let Some(post) = self.posts.pop_front_if(|next| {
            next.deletion.is_none() && view::fit_together(&messages, &next.message)
        }) {
            all_edits &= is_edit(&post);
            messages.push(post.message);
        }
        let message = view::merge(messages)?;
        self.sending = Some((message.priority, all_edits));
        Some(Batch { message, is_edit: all_edits, asked_at })
    }

    pub fn sent(&mut self) {
        self.sending = None;
    }

    /// A game's first board was not shown. If another of its boards is waiting, that becomes the
    /// first, and this returns true.
    pub fn pass_on_first(&mut self, target: GameRef) -> bool {
        let mut boards = self.posts.iter_mut().filter_map(|post| post.message.board.as_mut());
        boards.find(|board| board.target == target).map(|board| board.is_first = true).is_some()
    }

    /// An interaction has shown `newer` without waiting here. No older board may follow it.
    pub fn overtake(&mut self, newer: &Message) {
        let Some(board) = &newer.board else { return };
        let mut is_repeated = false;
        for post in &mut self.posts {
            if post.message.board.as_ref().is_some_and(|older| older.target == board.target) {
                post.message.board = Some(board.clone());
                post.message.controls.clone_from(&newer.controls);
                is_repeated = true;
            }
        }
        // An edit that is on its way may land on the same message after the interaction's.
        if !is_repeated && self.sending.is_some_and(|(_, is_edit)| is_edit) {
            let message = Message { priority: Priority::Move, ..newer.clone() };
            self.push(Post {
                message,
                author: PlayerId::default(),
                may_edit: true,
                deletion: None,
                asked_at: Instant::now(),
            });
        }
    }
}

#[cfg(test)]
mod tests;

//! The replies that wait for one channel, and how they become messages.

use std::collections::VecDeque;

use tokio::time::Instant;

use super::erasure::Erasure;
use crate::game::Target;
use crate::ids::PlayerId;
use crate::queue;
use crate::view::{self, Screen, Weight};

/// Refusals and chatter that may wait, in all and for one person. Moves and results need no
/// limit of their own: a game has only so many, and none starts while results are piling up.
const MAX_CHATTER: usize = 32;
const MAX_CHATTER_EACH: usize = 4;

pub struct Post {
    pub screen: Screen,
    pub author: PlayerId,
    /// Whether the channel prefers one edited board to a board for each guess.
    pub may_edit: bool,
    /// The deletion of the message that this answers.
    pub erasure: Option<Erasure>,
    pub asked_at: Instant,
}

/// One message's worth of posts.
pub struct Batch {
    pub screen: Screen,
    /// Whether it is only moves, and so can replace the board that is showing.
    pub is_edit: bool,
    pub asked_at: Instant,
}

#[derive(Default)]
pub struct Backlog {
    posts: VecDeque<Post>,
    /// Of the batch that is on its way: its weight, and whether it is an edit.
    sending: Option<(Weight, bool)>,
}

impl Post {
    /// Whether it may be dropped. A game's first board decides whether the game counts.
    fn is_chatter(&self) -> bool {
        self.screen.weight <= Weight::Chatter
            && !self.screen.board.as_ref().is_some_and(|board| board.is_first)
    }
}

impl Backlog {
    pub fn push(&mut self, post: Post) {
        let needs_room = post.is_chatter() && self.posts.len() >= MAX_CHATTER_EACH;
        self.posts.insert(self.place_for(post.author), post);
        if needs_room {
            let heaviest = queue::heaviest(
                self.posts.iter().map(|post| post.is_chatter().then_some(post.author)),
            );
            let is_full = heaviest.len() > MAX_CHATTER_EACH
                || self.posts.iter().filter(|post| post.is_chatter()).count() > MAX_CHATTER;
            if let Some(&oldest) = heaviest.first().filter(|_| is_full) {
                // The warning about a secret that is still showing must not go with it.
                let erasure = self.posts.remove(oldest).and_then(|shed| shed.erasure);
                if let Some(newest) =
                    self.posts.back_mut().filter(|newest| newest.erasure.is_none())
                {
                    newest.erasure = erasure;
                }
            }
        }
    }

    /// At the back, but ahead of chatter for others who already have some waiting. Nothing passes
    /// a board, since an older one must never be shown after a newer.
    fn place_for(&self, author: PlayerId) -> usize {
        let gives_way = |at: usize, post: &Post| {
            post.author != author
                && post.is_chatter()
                && post.screen.board.is_none()
                && self.posts.range(..at).any(|own| own.author == post.author && own.is_chatter())
        };
        let last_firm = self.posts.iter().enumerate().rfind(|&(at, post)| !gives_way(at, post));
        last_firm.map_or(0, |(at, _)| at + 1)
    }

    pub fn len(&self) -> usize {
        self.posts.len()
    }

    pub fn unsent_results(&self) -> usize {
        let weights = self
            .posts
            .iter()
            .map(|post| post.screen.weight)
            .chain(self.sending.map(|(weight, _)| weight));
        weights.filter(|&weight| weight == Weight::Result).count()
    }

    /// The deletion that the next message has to report on.
    pub fn next_erasure(&mut self) -> Option<Erasure> {
        self.posts.front_mut()?.erasure.take()
    }

    /// Takes as many posts from the front as make one message.
    pub fn take(&mut self) -> Option<Batch> {
        let first = self.posts.pop_front()?;
        let is_edit = |post: &Post| {
            post.may_edit
                && post.screen.weight == Weight::Move
                && post.screen.board.as_ref().is_some_and(|board| !board.is_first)
        };
        let (mut all_edits, asked_at) = (is_edit(&first), first.asked_at);
        let mut screens = vec![first.screen];
        while let Some(post) = self.posts.pop_front_if(|next| {
            next.erasure.is_none() && view::fit_together(&screens, &next.screen)
        }) {
            all_edits &= is_edit(&post);
            screens.push(post.screen);
        }
        let screen = view::merge(screens)?;
        self.sending = Some((screen.weight, all_edits));
        Some(Batch { screen, is_edit: all_edits, asked_at })
    }

    pub fn sent(&mut self) {
        self.sending = None;
    }

    /// A game's first board was not shown. If another of its boards is waiting, that becomes the
    /// first, and this returns true.
    pub fn pass_on_first(&mut self, target: Target) -> bool {
        let mut boards = self.posts.iter_mut().filter_map(|post| post.screen.board.as_mut());
        boards.find(|board| board.target == target).map(|board| board.is_first = true).is_some()
    }

    /// An interaction has shown `newer` without waiting here. No older board may follow it.
    pub fn overtake(&mut self, newer: &Screen) {
        let Some(board) = &newer.board else { return };
        let mut is_repeated = false;
        for post in &mut self.posts {
            if post.screen.board.as_ref().is_some_and(|older| older.target == board.target) {
                post.screen.board = Some(board.clone());
                post.screen.controls.clone_from(&newer.controls);
                is_repeated = true;
            }
        }
        // An edit that is on its way may land on the same message after the interaction's.
        if !is_repeated && self.sending.is_some_and(|(_, is_edit)| is_edit) {
            let screen = Screen { weight: Weight::Move, ..newer.clone() };
            self.push(Post {
                screen,
                author: PlayerId::default(),
                may_edit: true,
                erasure: None,
                asked_at: Instant::now(),
            });
        }
    }
}

#[cfg(test)]
mod tests;

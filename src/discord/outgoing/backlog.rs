//! The replies that wait for one channel, and how they become messages.

use std::collections::VecDeque;
use std::time::Duration;

use serenity::all::MessageId;
use tokio::time::Instant;

use super::interaction_reply::InteractionReply;
use crate::common::{PlayerId, flood};
use crate::reply::Receipt;
use crate::view::{self, Message, Priority};

/// Refusals and information that may wait, in all and for one person. Moves and results need no
/// limit of their own: a game has only so many, and none starts while results are piling up.
const MAX_INFO: usize = 32;
const MAX_INFO_EACH: usize = 4;
/// Information that has waited this long goes next, though a board is waiting too.
const INFO_PATIENCE: Duration = Duration::from_secs(5);

/// One reply, or several that have been merged.
pub struct Post {
    pub message: Message,
    pub author: PlayerId,
    /// Whether the channel prefers one edited board to a board for each guess.
    pub may_edit: bool,
    /// The interaction that it answers, and that can carry it.
    pub interaction: Option<InteractionReply>,
    pub asked_at: Instant,
}

#[derive(Default)]
pub struct Backlog {
    posts: VecDeque<Post>,
    /// The channel's newest message, if one has come while the bot was sending.
    pub newest_message: Option<MessageId>,
}

impl Post {
    pub fn new(message: Message) -> Self {
        let (author, asked_at) = (PlayerId::default(), Instant::now());
        Self { message, author, may_edit: false, interaction: None, asked_at }
    }

    /// Whether it may be dropped. What is owed never is.
    fn is_info(&self) -> bool {
        self.message.priority <= Priority::Info
            && self.interaction.is_none()
            && self.message.receipt.is_none()
    }

    fn is_play(&self) -> bool {
        self.message.is_play()
    }

    /// A press can be acknowledged without a trace, but a slash command needs a message.
    fn needs_own_message(&self) -> bool {
        self.interaction.as_ref().is_some_and(|reply| reply.pressed().is_none())
    }
}

impl Backlog {
    pub fn push(&mut self, post: Post) {
        let is_repeat = |waiting: &Post| waiting.message == post.message;
        if !post.is_play() && self.posts.iter().any(is_repeat) {
            return;
        }
        let needs_room = post.is_info() && self.posts.len() >= MAX_INFO_EACH;
        let place =
            if post.is_play() { self.place_for_play() } else { self.place_for(post.author) };
        self.posts.insert(place, post);
        if needs_room {
            self.shed_info();
        }
    }

    /// Puts back what could not be shown, to go before all else as a message of its own.
    pub fn push_front(&mut self, message: Message) {
        self.posts.push_front(Post::new(message));
    }

    /// After the last board, and after refusals that can share its message.
    fn place_for_play(&self) -> usize {
        let is_overdue =
            self.posts.front().is_some_and(|post| post.asked_at.elapsed() >= INFO_PATIENCE);
        let after =
            self.posts.iter().rposition(Post::is_play).map_or(is_overdue.into(), |at| at + 1);
        let following = self.posts.range(after..);
        after + following.take_while(|post| post.message.priority == Priority::Refusal).count()
    }

    /// At the back, but ahead of information for others who already have some waiting.
    fn place_for(&self, author: PlayerId) -> usize {
        let gives_way = |at: usize, post: &Post| {
            post.author != author
                && !post.is_play()
                && self.posts.range(..at).any(|own| own.author == post.author && own.is_info())
        };
        let last_firm = self.posts.iter().enumerate().rfind(|&(at, post)| !gives_way(at, post));
        last_firm.map_or(0, |(at, _)| at + 1)
    }

    fn shed_info(&mut self) {
        let heaviest =
            flood::heaviest(self.posts.iter().map(|post| post.is_info().then_some(post.author)));
        let is_full = heaviest.len() > MAX_INFO_EACH
            || self.posts.iter().filter(|post| post.is_info()).count() > MAX_INFO;
        if let Some(&oldest) = heaviest.first().filter(|_| is_full) {
            self.posts.remove(oldest);
        }
    }

    pub fn len(&self) -> usize {
        self.posts.len()
    }

    pub fn has_interaction(&self) -> bool {
        self.posts.iter().any(|post| post.interaction.is_some())
    }

    /// Merges as many posts from the front as make one message. The last interaction among them
    /// carries it, and it may be an edit if `is_edit` holds for each.
    pub fn take(&mut self, is_edit: impl Fn(&Post) -> bool) -> Option<Post> {
        let mut merged = self.posts.pop_front()?;
        merged.may_edit = is_edit(&merged);
        let mut messages = vec![merged.message.clone()];
        while !merged.needs_own_message()
            && let Some(post) =
                self.posts.pop_front_if(|next| view::fit_together(&messages, &next.message))
        {
            merged.may_edit &= is_edit(&post);
            merged.interaction = post.interaction.or(merged.interaction);
            messages.push(post.message);
        }
        merged.message = view::merge(messages)?;
        Some(merged)
    }

    /// Takes out the messages that are owed, except those that an interaction can still carry.
    pub fn take_owed(&mut self) -> Vec<Receipt> {
        let receipt = |post: &Post| post.message.receipt.filter(|_| post.interaction.is_none());
        let receipts = self.posts.iter().filter_map(receipt).collect();
        self.posts.retain(|post| receipt(post).is_none());
        receipts
    }
}

#[cfg(test)]
mod tests;

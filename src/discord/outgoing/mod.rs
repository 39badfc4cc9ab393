//! From rendered messages to posts, edits, deletions and answers to interactions.

pub mod backlog;
pub mod deletions;
pub mod edits;
pub mod interaction_reply;
pub mod json;
pub mod outbox;

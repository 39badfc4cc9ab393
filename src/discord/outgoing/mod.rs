//! From rendered messages to posts, edits, deletions and answers to interactions.

pub mod backlog;
pub mod deletions;
pub mod in_turn;
pub mod interaction_reply;
pub mod json;
mod lowest_board;
pub mod outbox;
pub mod rehearsal;
mod servers;

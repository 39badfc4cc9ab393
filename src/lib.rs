//! Hangman for Discord and the terminal.
//!
//! The library's public API is the rules [`engine`]. The rest is the `hangman` program, in which
//! `!guess x` takes this path:
//!
//! 1. serenity hands the message to `discord::gateway::events`.
//! 2. `discord::incoming::messages` has `command` parse it into `Command::Guess("x")`.
//! 3. `Host::submit` puts that in the channel's queue.
//! 4. The one `match` in `host::handlers` sends it to `handlers::guess`.
//! 5. That copies the channel's engine out of `Host::channels`, a `DashMap<ChannelId, Channel>`,
//!    and plays the letter by the rules in `game`.
//! 6. `host::transaction` saves the copy through `store`, puts it back in the map, and answers
//!    with a `Reply`.
//! 7. `view` draws the reply as a board, and `discord::outgoing` posts it.

pub mod engine;

mod cli;
mod command;
mod common;
mod discord;
mod game;
mod host;
mod locale;
mod reply;
mod settings;
mod store;
mod view;
mod words;

/// The `hangman` program. It is public only so that the binary can call it.
#[doc(hidden)]
pub use cli::main;

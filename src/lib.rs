//! Hangman for Discord and the terminal.
//!
//! The library's public API is the rules [`engine`]. The rest is the `hangman` program.

pub mod engine;

mod catalogue;
mod cli;
mod clock;
mod command;
mod discord;
mod game;
mod host;
mod ids;
mod language;
mod metrics;
mod queue;
mod reply;
mod settings;
mod shards;
mod store;
mod text;
mod view;
mod words;

/// The `hangman` program. It is public only so that the binary can call it.
#[doc(hidden)]
pub use cli::main;

//! A stand-in Discord, and the means to talk through it to the real `hangman` binary.
//!
//! ```ignore
//! conversation!(a_miss_costs_a_life, async |stage| {
//!     stage.boot().await;
//!     stage.moderator.ask("!hangman start ||banana||").await;
//!     let board = stage.alice.ask("!guess s").await.board();
//!     assert_eq!(board.guesses_left, Some(5));
//! });
//! ```
//!
//! A [`Stage`] is one test's own Discord, folder and database, so tests run side by side. On it
//! a [`Speaker`] types and presses in a [`Room`] of a [`Server`], and a [`Bot`] answers with
//! [`Message`]s. [`Discord`] itself can be slowed, limited and broken.
//!
//! Whatever waits has a deadline and panics when it passes. A failed test prints the chat and the
//! bot's log. A test also fails, at its end, if the bot broke one of Discord's rules on the way.

// The tests and the benchmark each use their own part of this.
#![allow(dead_code, unused_imports, unused_macros)]

mod board;
mod bot;
mod database;
mod discord;
mod games;
mod interaction;
mod launch;
mod reply;
mod room;
mod server;
mod slash;
mod speaker;
mod stage;

pub use board::{Board, Totals};
pub use bot::Bot;
pub use discord::world::BOT;
pub use discord::{
    Callback, Discord, Event, Failure, Fault, File, GatewayCounts, Hangup, Limit, Message,
    PATIENCE, Request, Route, Settings, TOKEN,
};
pub use interaction::{Form, Interaction};
pub use launch::Launch;
pub use reply::Control;
pub use room::Room;
pub use server::Server;
pub use slash::{Argument, Choice, Slash};
pub use speaker::Speaker;
pub use stage::Stage;

/// Declares one conversation as two tests: `NAME::sqlite`, and `NAME::postgres`, which is ignored
/// unless asked for because it needs the server that `TEST_POSTGRES_URL` names.
macro_rules! conversation {
    ($(#[$attribute:meta])* $name:ident, $script:expr $(,)?) => {
        $(#[$attribute])*
        async fn $name(stage: $crate::support::Stage) {
            stage.perform($script).await;
        }

        $(#[$attribute])*
        mod $name {
            #[tokio::test]
            async fn sqlite() {
                super::$name($crate::support::Stage::new().await).await;
            }

            #[tokio::test]
            #[ignore = "needs a PostgreSQL server in TEST_POSTGRES_URL"]
            async fn postgres() {
                super::$name($crate::support::Stage::on_postgres().await).await;
            }
        }
    };
}
pub(crate) use conversation;

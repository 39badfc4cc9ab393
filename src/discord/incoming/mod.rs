//! From what people do in Discord to commands for the host.

mod attachment;
mod autocomplete;
pub mod channel_responder;
pub mod guild_cache;
pub mod interactions;
pub mod joins;
pub mod messages;
pub mod registration;
mod slash;
mod users;

//! Discord's HTTP API: the client, its limits, and what it says of the application.

pub mod application;
pub mod application_edits;
mod client;
mod failure;
mod rate_limits;
pub mod rejections;
mod token;

pub use self::client::{API, Rest, Retries, Success};
pub use self::failure::{Failure, code};
pub use self::token::Token;

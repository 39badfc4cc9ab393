//! The connection to Discord's gateway, and the events that come over it.

mod connection;
mod events;
mod watchdog;

pub use self::connection::{SHUTDOWN_TIMEOUT, run};
pub use self::watchdog::ConnectionState;

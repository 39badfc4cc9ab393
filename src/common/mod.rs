//! Small types and helpers that every layer uses. They depend on nothing else in the crate.

mod calendar;
mod clock;
pub mod embedded;
pub mod flood;
mod ids;
mod language;
mod metrics;
mod shards;
pub mod text;
mod threads;

pub use self::calendar::{Day, Period};
pub use self::clock::{Clock, DAY, MINUTE, Moment, parse_span, system_clock};
pub use self::ids::{
    ChallengeId, ChannelId, Fingerprint, GameId, Location, MessageId, Nonce, PlayerId, RoleId,
    ServerId,
};
pub use self::language::WordLanguage;
pub use self::metrics::{Fault, METRICS};
pub use self::shards::{MAX_SHARDS, Shards};
pub use self::threads::off_thread;

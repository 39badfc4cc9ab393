//! Small types and helpers that every layer uses. They depend on nothing else in the crate.

mod clock;
pub mod flood;
mod ids;
mod language;
mod metrics;
mod shards;
pub mod text;

pub use self::clock::{Clock, DAY, Day, MINUTE, Moment, Period, parse_span, system_clock};
pub use self::ids::{ChannelId, GameId, Location, MessageId, PlayerId, RoleId, ServerId};
pub use self::language::WordLanguage;
pub use self::metrics::{Fault, METRICS};
pub use self::shards::{MAX_SHARDS, Shards};

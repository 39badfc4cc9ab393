//! Wall-clock time as a value.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Tells the time. Tests pass in one that they control.
pub type Clock = Arc<dyn Fn() -> Moment + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| Moment(jiff::Timestamp::now().as_millisecond()))
}

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub const NEVER: Self = Self(i64::MAX);

    /// Time passed since `earlier`; zero if that is still to come.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1_000)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

/// Reads a span such as `90s` or `1 day`, to the whole second.
pub fn parse_span(text: &str) -> Option<Duration> {
    // humantime panics on some sums of huge numbers.
    let is_modest = text.chars().filter(char::is_ascii_digit).count() <= 9;
    let span = is_modest.then(|| humantime::parse_duration(text).ok())??;
    Some(Duration::from_secs(span.as_secs()))
}

fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

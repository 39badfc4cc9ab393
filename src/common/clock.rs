//! Wall-clock time as a value, and the calendar periods that leaderboards follow.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use time::{Date, OffsetDateTime};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Tells the time. Tests pass in one that they control.
pub type Clock = Arc<dyn Fn() -> Moment + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| Moment(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    /// Time passed since `earlier`; zero if that is still to come.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1_000)
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(millis(DAY)))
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

/// A UTC day, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn date(self) -> Date {
        let seconds = self.0.saturating_mul(DAY.as_secs().cast_signed());
        OffsetDateTime::from_unix_timestamp(seconds).map_or(Date::MAX, OffsetDateTime::date)
    }
}

/// The stretch of time that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    /// Names the period that `day` falls in, as it is stored: `2026-W52`, `2026-12` or `all`.
    pub fn label(self, day: Day) -> String {
        let date = day.date();
        match self {
            Self::Week => {
                let (year, week, _) = date.to_iso_week_date();
                format!("{year}-W{week:02}")
            }
            Self::Month => format!("{}-{:02}", date.year(), u8::from(date.month())),
            Self::All => "all".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_are_named_as_they_are_stored() {
        let new_year_2027 = Day(20_819);
        let labels = Period::VARIANTS.iter().map(|period| period.label(new_year_2027));
        assert_eq!(labels.collect::<Vec<_>>(), ["2026-W53", "2027-01", "all"]);
    }

    #[test]
    fn no_time_is_out_of_range() {
        for moment in [Moment(i64::MIN), Moment(-1), Moment(i64::MAX)] {
            assert_eq!((moment - Duration::MAX).since(moment + Duration::MAX), Duration::ZERO);
            for period in Period::VARIANTS {
                assert!(!period.label(moment.day().previous()).is_empty());
            }
        }
    }
}

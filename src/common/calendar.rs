//! Days, weeks and months, which turn at a time zone's midnight.

use jiff::civil::{Date, Time, date};
use jiff::tz::{TimeZone, offset};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{DAY, Moment};

/// A date, counted in days from 1970. It is the same date in every time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

const EPOCH: Date = date(1970, 1, 1);
const DAY_SECONDS: i64 = DAY.as_secs().cast_signed();

impl Moment {
    pub fn day_in(self, zone: &TimeZone) -> Day {
        let timestamp = Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::MAX);
        Day(zone.to_datetime(timestamp).date().duration_since(EPOCH).as_secs() / DAY_SECONDS)
    }
}

impl Day {
    /// The earliest date that it still is anywhere.
    pub fn earliest(now: Moment) -> Self {
        now.day_in(&TimeZone::fixed(offset(-12)))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_secs(self.0.saturating_mul(DAY_SECONDS)))
    }

    /// A time that a clock change skips comes that much later, and one that it repeats comes the
    /// first time round.
    pub fn at(self, time: Time, zone: &TimeZone) -> Moment {
        let timestamp = zone.to_timestamp(self.date().to_datetime(time));
        Moment(timestamp.unwrap_or(Timestamp::MAX).as_millisecond())
    }

    pub fn start(self, zone: &TimeZone) -> Moment {
        self.at(Time::MIN, zone)
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        self.plus((-self.date().weekday().to_monday_zero_offset()).into())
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
        let format = match self {
            Self::Week => "%G-W%V",
            Self::Month => "%Y-%m",
            Self::All => "all",
        };
        day.date().strftime(format).to_string()
    }

    /// A day of the period before the one that `day` falls in.
    pub fn before(self, day: Day) -> Day {
        match self {
            Self::Week => day.plus(-7),
            Self::Month => day.plus((-day.date().day()).into()),
            Self::All => day,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn periods_are_named_as_they_are_stored() {
        let new_year_2027 = Day(20_819);
        let labels = Period::VARIANTS.iter().map(|period| period.label(new_year_2027));
        assert_eq!(labels.collect::<Vec<_>>(), ["2026-W53", "2027-01", "all"]);
    }

    #[test]
    fn no_time_is_out_of_range() {
        let zone = TimeZone::get("Pacific/Kiritimati").unwrap();
        for moment in [Moment(i64::MIN), Moment(-1), Moment(i64::MAX)] {
            assert_eq!((moment - Duration::MAX).since(moment + Duration::MAX), Duration::ZERO);
            let day = moment.day_in(&zone).monday().start(&zone).day_in(&zone);
            for period in Period::VARIANTS {
                assert!(!period.label(period.before(day)).is_empty());
            }
        }
    }
}

//! The time zones that somebody may set, which are places and UTC.
//!
//! A zone such as `EST` or `Etc/GMT+2` ignores summer time, and the second is even two hours west
//! of Greenwich. Whoever types one is offered places instead. One that is stored still works.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::{self, TimeZone};

use crate::common::{DAY, Moment, text};

const UTC: &str = "UTC";
/// A place for nearly every rule that people live by, the better known first.
const WELL_KNOWN: &str = "America/New_York America/Chicago America/Denver America/Los_Angeles \
    Europe/London Europe/Berlin Europe/Athens Europe/Moscow Europe/Istanbul America/Sao_Paulo \
    America/Mexico_City Asia/Kolkata Asia/Shanghai Asia/Tokyo Australia/Sydney Asia/Seoul \
    Asia/Singapore Asia/Manila Asia/Jakarta Asia/Bangkok Asia/Dubai Asia/Karachi Asia/Dhaka \
    Asia/Tehran Asia/Jerusalem Asia/Hong_Kong Asia/Kathmandu Asia/Kabul Asia/Yangon Asia/Makassar \
    Asia/Jayapura Africa/Johannesburg Africa/Cairo Africa/Lagos Africa/Nairobi Africa/Maputo \
    Africa/Abidjan Europe/Lisbon Europe/Dublin America/Bogota America/Panama America/Phoenix \
    America/Argentina/Buenos_Aires America/Santiago America/Caracas America/Halifax \
    America/St_Johns America/Anchorage America/Noronha Atlantic/Azores Australia/Perth \
    Australia/Brisbane Australia/Adelaide Australia/Darwin Pacific/Auckland Pacific/Honolulu \
    Pacific/Fiji Pacific/Noumea Pacific/Pago_Pago Pacific/Tongatapu Pacific/Kiritimati";

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let all = tz::db().available().map(|name| name.as_str().to_owned());
    let places = all.filter(|name| {
        !name.starts_with("Etc/") && name.contains(char::is_lowercase) && name != "Factory"
    });
    let mut names: Vec<String> = [UTC].into_iter().chain(well_known()).map(str::to_owned).collect();
    let others: Vec<String> = places.filter(|name| !names.contains(name)).collect();
    names.extend(others);
    names
});

fn well_known() -> impl Iterator<Item = &'static str> {
    WELL_KNOWN.split(' ')
}

pub fn names() -> Vec<String> {
    NAMES.clone()
}

/// The zone that `typed` names, in full or by its city alone.
pub fn named(typed: &str) -> Option<&'static str> {
    let typed = spelling(text::without_punctuation(typed));
    let typed = if typed == "etc/utc" { "utc" } else { &typed };
    let whole = NAMES.iter().find(|name| name.eq_ignore_ascii_case(typed));
    whole
        .or_else(|| NAMES.iter().find(|name| has_city(name) && city(name) == typed))
        .map(String::as_str)
}

/// The places that fit an abbreviation or an offset, or else the one that is a slip away.
pub fn suggestions(typed: &str, now: Moment) -> Vec<&'static str> {
    let fitting = fitting(typed, now);
    if !fitting.is_empty() {
        return fitting;
    }
    let cities = || NAMES.iter().filter(|name| has_city(name));
    let nearest = text::nearest(&city(typed), cities().map(|name| city(name)));
    cities().find(|name| Some(city(name)) == nearest).map(String::as_str).into_iter().collect()
}

/// The places that use an abbreviation such as `EST` in some season, or that have an offset such as
/// `GMT+2` now.
pub fn fitting(typed: &str, now: Moment) -> Vec<&'static str> {
    let typed = text::without_punctuation(typed).replace(' ', "").to_uppercase();
    let offset = offset_seconds(&typed);
    let at = |moment: Moment| Timestamp::from_millisecond(moment.0).unwrap_or_default();
    let fits = |zone: TimeZone| match offset {
        Some(seconds) => zone.to_offset(at(now)).seconds() == seconds,
        None => [0, 120, 240].into_iter().any(|days| {
            let info = zone.to_offset_info(at(now + DAY * days));
            // Americans also say "ET" for EST and EDT together.
            let abbreviation = info.abbreviation();
            abbreviation == typed || abbreviation.replacen("ST", "T", 1) == typed
        }),
    };
    well_known().filter(|name| TimeZone::get(name).is_ok_and(&fits)).collect()
}

/// Reads `GMT+2`, `UTC-03:30` or `+0545` as people mean it: east of Greenwich is positive.
fn offset_seconds(typed: &str) -> Option<i32> {
    let signed = typed.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '/');
    let (sign, time) = match signed.strip_prefix(['-', '−', '–']) {
        Some(time) => (-1, time),
        None => (1, signed.strip_prefix('+')?),
    };
    let unbroken = || time.split_at_checked(time.len().checked_sub(2).filter(|&at| at > 0)?);
    let (hours, minutes) = time.split_once([':', '.']).or_else(unbroken).unwrap_or((time, "0"));
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    Some(sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60)
}

/// In a name such as `US/Central`, the last part is no place by itself.
fn has_city(name: &str) -> bool {
    let regions = ["US/", "Canada/", "Brazil/", "Mexico/", "Chile/"];
    let states = ["North", "South", "West", "ACT", "NSW", "LHI"];
    name.contains('/')
        && !name.strip_prefix("Australia/").is_some_and(|state| states.contains(&state))
        && !regions.iter().any(|region| name.starts_with(region))
}

fn city(name: &str) -> String {
    spelling(name.rsplit('/').next().unwrap_or(name))
}

fn spelling(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    const JANUARY: Moment = Moment(1_768_000_000_000);

    #[test]
    fn a_place_or_utc_is_taken_and_nothing_else() {
        for (typed, zone) in [
            ("europe/berlin.", Some("Europe/Berlin")),
            ("new york", Some("America/New_York")),
            ("US/Eastern", Some("US/Eastern")),
            ("Etc/UTC", Some("UTC")),
            ("central", None),
            ("EST", None),
            ("WEST", None),
            ("CET", None),
            ("EST5EDT", None),
            ("Etc/GMT+2", None),
        ] {
            assert_eq!(named(typed), zone, "{typed}");
        }
    }

    #[test]
    fn an_abbreviation_an_offset_or_a_slip_gets_places() {
        for (typed, first) in [
            ("EST", "America/New_York"),
            ("pdt", "America/Los_Angeles"),
            ("CT", "America/Chicago"),
            ("CEST", "Europe/Berlin"),
            ("GMT", "Europe/London"),
            ("GMT+2", "Europe/Athens"),
            ("utc - 3", "America/Sao_Paulo"),
            ("+0530", "Asia/Kolkata"),
            ("UTC+5:45", "Asia/Kathmandu"),
            ("Europe/Berln", "Europe/Berlin"),
        ] {
            assert_eq!(suggestions(typed, JANUARY).first(), Some(&first), "{typed}");
        }
        assert!(suggestions("GMT+99é", JANUARY).is_empty());
    }

    #[test]
    fn every_name_that_is_offered_is_a_zone() {
        assert!(names().iter().all(|name| TimeZone::get(name).is_ok()));
    }
}

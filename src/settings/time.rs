//! The kinds of value that have to do with time.

use std::time::Duration;

use jiff::civil::Time;
use jiff::tz::TimeZone;

use super::value::{Allowed, OFF, TIMEOUTS, Value};
use crate::common::{MINUTE, parse_span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout(pub Duration);

impl Value for Timeout {
    fn allowed() -> Allowed {
        Allowed::Timeout
    }

    fn parse(text: &str) -> Option<Self> {
        let minutes = text.parse().ok().map(|minutes: u32| MINUTE * minutes);
        minutes.or_else(|| parse_span(text)).filter(|span| TIMEOUTS.contains(span)).map(Self)
    }

    fn show(&self) -> String {
        humantime::format_duration(self.0).to_string()
    }
}

/// From `MIN` to `MAX` seconds, or off. A bare number is seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<const MIN: u64, const MAX: u64>(pub Option<Duration>);

impl<const MIN: u64, const MAX: u64> Value for Span<MIN, MAX> {
    fn allowed() -> Allowed {
        Allowed::Span(Duration::from_secs(MIN), Duration::from_secs(MAX))
    }

    fn parse(text: &str) -> Option<Self> {
        let span = text.parse().ok().map(Duration::from_secs).or_else(|| parse_span(text));
        let span = span.filter(|span| (MIN..=MAX).contains(&span.as_secs()));
        (text == OFF || span.is_some()).then_some(Self(span))
    }

    fn show(&self) -> String {
        self.0.map_or(OFF.to_owned(), |span| humantime::format_duration(span).to_string())
    }
}

/// A time of day: `09:00`, `9.30`, `9h30`, `21` or `9 pm`.
impl Value for Option<Time> {
    fn allowed() -> Allowed {
        Allowed::TimeOfDay
    }

    fn parse(text: &str) -> Option<Self> {
        let typed =
            text.replace(' ', "").replace(".m.", "m").replace(".m", "m").replace(['.', 'h'], ":");
        let formats = ["%H:%M", "%H", "%H:", "%I:%M%p", "%I%p"];
        let time = formats.iter().find_map(|format| Time::strptime(format, &typed).ok());
        (text == OFF || time.is_some()).then_some(time)
    }

    fn show(&self) -> String {
        self.map_or(OFF.to_owned(), |time| format!("{:02}:{:02}", time.hour(), time.minute()))
    }
}

impl Value for TimeZone {
    fn allowed() -> Allowed {
        Allowed::TimeZone
    }

    fn parse(text: &str) -> Option<Self> {
        Self::get(&text.replace(' ', "_")).ok().filter(|zone| zone.iana_name().is_some())
    }

    fn show(&self) -> String {
        self.iana_name().unwrap_or_default().to_owned()
    }
}

use strum::VariantArray;

use super::*;
use crate::common::{ChannelId, Location, ServerId};

#[test]
fn values_are_read_as_people_type_them() {
    for (key, typed, stored) in [
        (Key::Lives, "3", "3"),
        (Key::Lives, "12", "12"),
        (Key::Lives, "８", "8"),
        (Key::Lives, "8.", "8"),
        (Key::Timeout, "1 minute", "1m"),
        (Key::Timeout, "45", "45m"),
        (Key::Timeout, "1H 30M", "1h 30m"),
        (Key::Timeout, "7 days", "7days"),
        (Key::Pause, "0", "0"),
        (Key::Pause, "60 seconds", "60"),
        (Key::Prefix, ".", "."),
        (Key::Prefix, "Hang.", "hang."),
        (Key::Style, "Plain.", "plain"),
        (Key::Role, "42", "<@&42>"),
        (Key::Role, "<@&42>", "<@&42>"),
        (Key::Role, "off", "none"),
    ] {
        assert_eq!(key.canonical(typed).as_deref(), Some(stored), "{key:?} {typed}");
    }
}

#[test]
fn values_past_a_limit_or_of_another_kind_are_refused() {
    for (key, values) in [
        (Key::Lives, &["2", "13", "-6", "6.5", "six", "99999999999999999999"][..]),
        (Key::Timeout, &["0", "59s", "7days 1s", "4294967295", "999999999999years", "soon"]),
        (Key::Pause, &["61", "-1"]),
        (Key::Prefix, &["toolong", "`", "@", "/", "||", "! !"]),
        (Key::Role, &["@everyone", "<@42>", "teachers"]),
        (Key::Category, &["two words", "`"]),
    ] {
        for typed in values {
            assert_eq!(key.canonical(typed), None, "{key:?} {typed}");
        }
    }
}

#[test]
fn every_default_and_suggestion_reads_back_as_itself() {
    for &key in Key::VARIANTS {
        for value in key.allowed().suggestions().into_iter().chain([Settings::default().get(key)]) {
            assert_eq!(key.canonical(&value), Some(value), "{key:?}");
        }
        assert_eq!(key.canonical(""), None, "{key:?}");
    }
}

#[test]
fn the_nearest_override_wins_until_it_is_reset() {
    let (server, parent, channel) = (ServerId(1), ChannelId(2), ChannelId(3));
    let thread = Location { server, channel, parent: Some(parent), without_bot: false };
    let overrides = Overrides::default();
    let set = |channel, value: Option<&str>| {
        let (scope, value) = (Scope { server, channel }, value.map(str::to_owned));
        overrides.apply(Override { scope, key: Key::Lives, value });
        (overrides.settings(thread).lives.0, overrides.level(thread, Key::Lives))
    };
    assert_eq!(set(Some(channel), Some("3")), (3, Level::Channel));
    assert_eq!(set(Some(parent), Some("4")), (3, Level::Channel));
    assert_eq!(set(None, Some("5")), (3, Level::Channel));
    assert_eq!(set(Some(channel), None), (4, Level::Parent));
    assert_eq!(set(Some(parent), None), (5, Level::Server));
    assert_eq!(set(None, None), (6, Level::Default));
}

//! The operator's settings. `.env.example` documents each of them.

use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::{Context, anyhow};
use tracing_subscriber::filter::{LevelFilter, Targets};

use super::env_value;
use crate::common::Shards;
use crate::discord::Token;
use crate::store::Database;

/// An environment variable. Empty counts as unset.
pub struct Variable {
    pub name: &'static str,
    pub default: &'static str,
}

macro_rules! variables {
    ($($name:ident = $default:literal;)*) => {
        $(pub const $name: Variable = Variable { name: stringify!($name), default: $default };)*

        const ALL: &[Variable] = &[$($name),*];
    };
}

variables! {
    DISCORD_TOKEN = "";
    DATABASE_URL = "hangman.db";
    DISCORD_GLOBAL_RATE = "50";
    DISCORD_SHARDS = "auto";
    METRICS_ADDR = "off";
    RUST_LOG = "info";
    LOG_FORMAT = "text";
}

impl Variable {
    fn as_given(&self) -> String {
        std::env::var_os(self.name).unwrap_or_default().to_string_lossy().trim().to_owned()
    }

    /// `docker run --env-file` and Windows' `set` leave a value's quotes on it, and Docker also
    /// leaves a comment.
    fn text(&self) -> String {
        let given = self.as_given();
        let bare = env_value::bare_value(&given).unwrap_or(&given);
        Some(bare).filter(|text| !text.is_empty()).unwrap_or(self.default).into()
    }

    /// `parse` is given the value in lower case.
    fn read<T>(&self, should_be: &str, parse: impl FnOnce(&str) -> Option<T>) -> anyhow::Result<T> {
        let text = self.text();
        parse(&text.to_lowercase())
            .ok_or_else(|| anyhow!("{} is {text:?}, but should be {should_be}", self.name))
    }
}

pub fn is_ours(name: &str) -> bool {
    ALL.iter().any(|variable| variable.name == name)
}

pub fn token() -> anyhow::Result<Option<Token>> {
    Some(DISCORD_TOKEN.text())
        .filter(|text| !text.is_empty())
        .map(|text| Token::parse(&text))
        .transpose()
}

/// The value may hold a password, so the error does not repeat it.
pub fn database() -> anyhow::Result<Database> {
    Database::parse(&DATABASE_URL.text()).context("DATABASE_URL cannot be used")
}

/// The same with any quotes and comment left on, which is how a file may once have been named.
pub fn database_as_given() -> Option<Database> {
    Database::parse(&DATABASE_URL.as_given()).ok()
}

/// Requests a second, for the whole bot.
pub fn global_rate() -> anyhow::Result<f64> {
    DISCORD_GLOBAL_RATE.read("a whole number of requests a second, such as 50", |text| {
        text.parse::<u32>().ok().filter(|&rate| rate > 0).map(f64::from)
    })
}

/// `None` leaves the number to Discord.
pub fn shards() -> anyhow::Result<Option<Shards>> {
    DISCORD_SHARDS.read("auto, or a range and a total such as 0-3/8", |text| match text {
        "auto" => Some(None),
        _ => text.parse().ok().map(Some),
    })
}

pub fn metrics_address() -> anyhow::Result<Option<SocketAddr>> {
    METRICS_ADDR.read("off, or an address and a port such as 127.0.0.1:9090", |text| match text {
        "off" => Some(None),
        _ => text.to_socket_addrs().ok()?.next().map(Some),
    })
}

pub fn log_filter() -> anyhow::Result<Targets> {
    RUST_LOG.read("a level such as info, or a list such as warn,hangman=debug", |text| {
        // A misspelled level would be taken for a target, and silence everything else.
        let is_sound = |part: &str| {
            part.contains('=') || part.starts_with("hangman") || part.parse::<LevelFilter>().is_ok()
        };
        text.parse().ok().filter(|_| text.split(',').all(is_sound))
    })
}

pub fn logs_as_json() -> anyhow::Result<bool> {
    LOG_FORMAT.read("text or json", |text| match text {
        "text" => Some(false),
        "json" => Some(true),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_example_file_lists_every_setting_with_its_default() {
        let lines = include_str!("../../.env.example").lines();
        let listed: Vec<_> = lines
            .filter(|line| !line.starts_with("# "))
            .filter_map(|line| line.trim_start_matches('#').split_once('='))
            .collect();
        let known: Vec<_> =
            super::ALL.iter().map(|variable| (variable.name, variable.default)).collect();
        assert_eq!(listed, known);
    }
}

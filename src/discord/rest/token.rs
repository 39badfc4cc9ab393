//! The bot's token.

use anyhow::ensure;
use secrecy::{ExposeSecret, SecretString};

use crate::common::text;

/// It cannot be printed, and is always fit to be an HTTP header.
#[derive(Clone)]
pub struct Token(SecretString);

impl Token {
    pub const WHERE_TO_GET: &str = "open https://discord.com/developers/applications, pick your application, and press Bot, then Reset Token";

    /// Takes a token however it was pasted: in quotes, with stray spaces, or after `Bot `.
    pub fn parse(pasted: &str) -> anyhow::Result<Self> {
        let tidy = text::tidy(pasted);
        let unquoted = tidy.trim_matches(['"', '\'', '“', '”', '‘', '’', '<', '>', ' ']);
        let token = unquoted.strip_prefix("Bot ").unwrap_or(unquoted);
        ensure!(
            !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN is not a token; for a new one, {}",
            Self::WHERE_TO_GET
        );
        Ok(Self(token.into()))
    }

    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }

    /// As it goes into a request.
    pub fn header(&self) -> String {
        format!("Bot {}", self.expose())
    }

    pub fn rejected() -> anyhow::Error {
        anyhow::anyhow!(
            "Discord rejected the token in DISCORD_TOKEN; for a new one, {}",
            Self::WHERE_TO_GET
        )
    }
}

//! The language of a word, a list or a game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinystr::{TinyAsciiStr, tinystr};

/// A language's code, such as `es`, as it is stored. It may be one that has no built-in words.
///
/// The language that the bot's messages are in is a `Locale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WordLanguage(TinyAsciiStr<12>);

impl WordLanguage {
    pub const ENGLISH: Self = Self(tinystr!(12, "en"));

    pub fn code(&self) -> &str {
        &self.0
    }

    /// Whether its letters follow the one rule for all scripts, which the public engine has too.
    pub fn has_simple_folding(self) -> bool {
        matches!(self.code(), "en" | "es" | "de" | "fr" | "pt" | "ru")
    }
}

impl Default for WordLanguage {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for WordLanguage {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let is_code = code
            .split('-')
            .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        code.parse().ok().filter(|_| is_code).map(Self).ok_or(())
    }
}

//! Why a request to Discord failed.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use crate::game::Delivery;

/// Discord's own error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10_003;
    pub const UNKNOWN_MEMBER: u32 = 10_007;
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const UNKNOWN_ROLE: u32 = 10_011;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40_060;
    pub const MISSING_ACCESS: u32 = 50_001;
    pub const CLOSED_DIRECT_MESSAGES: u32 = 50_007;
    pub const NOT_A_TEXT_CHANNEL: u32 = 50_008;
    pub const INVALID_BODY: u32 = 50_035;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const TWO_FACTOR: u32 = 60_003;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;
    pub const LINK_FILTER: u32 = 240_000;
}

/// It never holds a URL, which may have a token in it, nor anything that was being sent.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord refused it ({status}, code {code}{fields})")]
    Refused { status: StatusCode, code: u32, fields: FieldErrors },
    #[error("Discord could not be reached ({0})")]
    Unreachable(String),
    #[error(
        "Discord's rate limit (429) says to wait {} seconds; a long wait means that it has blocked this machine's address, as happens on shared hosts",
        .0.as_secs()
    )]
    RateLimited(Duration),
    #[error("it was held back, since Discord has refused too many requests")]
    Withheld,
}

/// What a 400 found wrong, such as `components.0.label: BASE_TYPE_MAX_LENGTH`. Discord's own
/// sentences are left out, since they can quote a value, and that may be a secret word.
#[derive(Clone, Debug)]
pub struct FieldErrors(Vec<String>);

impl FieldErrors {
    const MAX_SHOWN: usize = 5;

    /// `errors` is shaped like the request, with a list named `_errors` in each field at fault.
    pub fn of(errors: &Value) -> Self {
        let mut found = Self(Vec::new());
        found.add(errors, "");
        found
    }

    fn add(&mut self, node: &Value, path: &str) {
        for (name, inner) in node.as_object().into_iter().flatten() {
            match inner.as_array() {
                Some(errors) => {
                    let codes = errors.iter().filter_map(|error| error["code"].as_str());
                    self.0.extend(codes.map(|code| format!("{}: {code}", path.trim_matches('.'))));
                }
                None => self.add(inner, &format!("{path}.{name}")),
            }
        }
    }
}

impl fmt::Display for FieldErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().take(Self::MAX_SHOWN).try_for_each(|error| write!(f, "; {error}"))
    }
}

impl Failure {
    /// Whether it is worth trying again later.
    pub fn delivery(&self) -> Delivery {
        match self {
            Self::Refused { .. } | Self::Withheld => Delivery::Refused,
            Self::Unreachable(_) | Self::RateLimited(_) => Delivery::Failed,
        }
    }

    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

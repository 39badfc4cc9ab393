//! The languages that the bot speaks and has words in.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    Es,
    De,
    Fr,
    Pt,
    Ru,
}

impl Language {
    /// The two-letter code, which also names its word folder and its catalogue.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language of a locale such as `pt-BR`, if it is one of ours.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split('-').next()?.parse().ok()
    }
}

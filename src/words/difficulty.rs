//! How hard a word is. words/README.md gives the method and the evidence for it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{alphabet, language};
use crate::common::WordLanguage;
use crate::engine::folding::Folding;

/// The misses that a word is worth for not being an everyday one.
const RARITY_MISSES: usize = 2;
const EASY_UP_TO: usize = 4;
const MEDIUM_UP_TO: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Measures any phrase, in a few microseconds.
    pub fn of(phrase: &str, language: WordLanguage) -> Self {
        let is_common =
            language::builtin(language).is_some_and(|builtin| builtin.is_common(phrase));
        let rarity = if is_common { 0 } else { RARITY_MISSES };
        match solver_misses(phrase, language) + rarity {
            score if score <= EASY_UP_TO => Self::Easy,
            score if score <= MEDIUM_UP_TO => Self::Medium,
            _ => Self::Hard,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The misses of a solver that guesses the commonest letters first, and can read the word once
/// two thirds of it show.
fn solver_misses(phrase: &str, language: WordLanguage) -> usize {
    let folding = Folding::loose(language);
    let keys = alphabet::keys(phrase, folding);
    let (mut shown, mut misses) = (0, 0);
    for letter in alphabet::keyboard(phrase, folding).commonest_first {
        if shown * 3 >= keys.len() * 2 {
            break;
        }
        match keys.iter().filter(|&&key| key == letter).count() {
            0 => misses += 1,
            found => shown += found,
        }
    }
    misses
}

//! A word or phrase that is fit to play, and its clue.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::common::text;
use crate::engine::folding::letters_and_signs;

pub const MIN_LETTERS: usize = 2;
pub const MAX_PHRASE_CHARS: usize = 100;
pub const MAX_CLUE_CHARS: usize = 200;

/// Why a phrase or its clue cannot be played. It never holds the text itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfit {
    TooFewLetters,
    TooLong,
    ClueTooLong,
}

/// A phrase as its setter spelled it, with its clue. `Debug` shows neither.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    phrase: String,
    clue: Option<String>,
}

impl Entry {
    /// Cleans up and checks what somebody typed. An empty clue is no clue.
    pub fn new(phrase: &str, clue: &str) -> Result<Self, Unfit> {
        // On a board an underscore would pass for a blank, and a backtick could end the block.
        let phrase = text::tidy(&text::plain(phrase).replace('_', " ").replace('`', "'"));
        let clue = text::tidy(clue);
        if letters_and_signs(&phrase).chars().count() < MIN_LETTERS {
            Err(Unfit::TooFewLetters)
        } else if phrase.chars().count() > MAX_PHRASE_CHARS {
            Err(Unfit::TooLong)
        } else if clue.chars().count() > MAX_CLUE_CHARS {
            Err(Unfit::ClueTooLong)
        } else {
            Ok(Self { phrase, clue: Some(clue).filter(|clue| !clue.is_empty()) })
        }
    }

    pub fn phrase(&self) -> &str {
        &self.phrase
    }

    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    pub fn bytes(&self) -> usize {
        self.phrase.len() + self.clue().map_or(0, str::len)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Entry(..)")
    }
}

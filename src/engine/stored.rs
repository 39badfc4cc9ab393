//! The engine's stored form, kept apart so that serde is no part of the public API.

use serde::{Deserialize, Serialize};

use super::{Folding, Hangman, State};

/// For `#[serde(with = "StoredHangman")]`. These names are in people's databases.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Hangman")]
pub struct StoredHangman {
    state: State,
    word: String,
    lives: usize,
    folding: Folding,
    letters: Vec<char>,
    words: Vec<String>,
    forfeits: usize,
    attempted: usize,
    correct: usize,
    incorrect: usize,
}

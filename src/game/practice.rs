//! In practice, a lost word comes back until it is won.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::points::WordScore;
use super::word::Verdict;
use crate::common::ServerId;
use crate::words::Entry;

/// So many other words come first.
const WORDS_BETWEEN: usize = 3;
const MAX_RETRIES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    /// Where the word was dealt. A list's words stay in their own server.
    pub server: ServerId,
    /// It starts afresh with other words, and after a day without practice.
    #[serde(default)]
    pub score: WordScore,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    retries: Vec<Retry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    entry: Entry,
    /// The words that have begun since it was lost.
    waited: usize,
}

impl Attempt<Practice> {
    /// Notes how the word has ended, if it has.
    pub fn note_result(&mut self) {
        let (Some(game), Some(verdict)) = (&self.round.game, self.round.verdict()) else { return };
        self.mode.score.played += 1;
        self.mode.score.solved += usize::from(verdict == Verdict::Won);
        let (entry, retries) = (&game.puzzle.entry, &mut self.mode.retries);
        retries.retain(|retry| retry.entry.phrase() != entry.phrase());
        if verdict == Verdict::Lost {
            retries.push(Retry { entry: entry.clone(), waited: 0 });
        }
        retries.drain(..retries.len().saturating_sub(MAX_RETRIES));
    }

    /// Counts a word as begun, and gives the lost ones whose turn it is, oldest first.
    pub fn next_retries(&mut self) -> Vec<Entry> {
        self.mode.retries.iter_mut().for_each(|retry| retry.waited += 1);
        let due = self.mode.retries.iter().filter(|retry| retry.waited > WORDS_BETWEEN);
        due.map(|retry| retry.entry.clone()).collect()
    }
}

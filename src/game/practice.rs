//! In practice, a lost word comes back until it is won.

use serde::{Deserialize, Serialize};

use super::{Session, SessionKey, Verdict};
use crate::words::Entry;

/// So many other words come first.
const WORDS_BETWEEN: usize = 3;
const MAX_RETRIES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    entry: Entry,
    /// The words that have begun since it was lost.
    waited: usize,
}

impl Session {
    pub(super) fn note_for_retry(&mut self, verdict: Verdict) {
        if let (SessionKey::Practice(_), Some(game), Verdict::Won | Verdict::Lost) =
            (self.key, &self.game, verdict)
        {
            let entry = game.puzzle.entry.clone();
            self.retries.retain(|retry| retry.entry.phrase() != entry.phrase());
            self.retries.extend((verdict == Verdict::Lost).then_some(Retry { entry, waited: 0 }));
            self.retries.drain(..self.retries.len().saturating_sub(MAX_RETRIES));
        }
    }

    /// Counts a word as begun, and gives the lost ones whose turn it is, oldest first.
    pub fn next_retries(&mut self) -> Vec<Entry> {
        self.retries.iter_mut().for_each(|retry| retry.waited += 1);
        let due = self.retries.iter().filter(|retry| retry.waited > WORDS_BETWEEN);
        due.map(|retry| retry.entry.clone()).collect()
    }
}

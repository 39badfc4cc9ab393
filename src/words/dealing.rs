//! Picks words without repeats.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::{Candidate, Entry};
use crate::common::Day;

/// The daily word cannot come back within this many days.
const DAILY_ROTATION: u64 = 60;

/// The words that a session has had from one list or language, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlayedWords(Vec<String>);

impl PlayedWords {
    /// Deals one of `candidates` that has not been dealt. Once all have been, they go back in.
    pub fn deal<'a>(
        &mut self,
        candidates: &[Candidate<'a>],
        rng: &mut impl Rng,
    ) -> Option<Candidate<'a>> {
        let dealt: HashSet<&str> = self.0.iter().map(String::as_str).collect();
        let candidate = match candidates.iter().filter(|it| !dealt.contains(it.phrase)).choose(rng)
        {
            Some(candidate) => candidate,
            None => {
                let used_up: HashSet<&str> = candidates.iter().map(|it| it.phrase).collect();
                // The new round must not open with the word that closed the old one.
                let last = self.0.iter().rfind(|word| used_up.contains(word.as_str()))?;
                let candidate = candidates
                    .iter()
                    .filter(|it| it.phrase != last)
                    .choose(rng)
                    .or(candidates.first())?;
                self.0.retain(|word| !used_up.contains(word.as_str()));
                candidate
            }
        };
        self.0.push(candidate.phrase.to_owned());
        Some(*candidate)
    }

    /// Forgets words that have left the list, so that these never outgrow it.
    pub fn keep_only(&mut self, list: &[Entry]) {
        let listed: HashSet<&str> = list.iter().map(Entry::phrase).collect();
        self.0.retain(|word| listed.contains(word.as_str()));
    }
}

/// The word of `day`. Without `secret` it cannot be worked out, even from earlier days' words.
///
/// Words are ranked by a keyed hash, so a list that changes in an upgrade seldom changes the day's.
pub fn daily<'a>(candidates: &[Candidate<'a>], secret: u64, day: Day) -> Option<Candidate<'a>> {
    let day = day.0.cast_unsigned();
    let hash = |salt, candidate: &Candidate<'_>| {
        SipHasher13::new_with_keys(secret, salt).hash(candidate.phrase.as_bytes())
    };
    let in_turn =
        |candidate: &Candidate<'_>| hash(0, candidate) % DAILY_ROTATION == day % DAILY_ROTATION;
    candidates.iter().min_by_key(|it| (!in_turn(it), hash(day, it))).copied()
}

//! Picks words without repeats.

use std::collections::{HashMap, HashSet};

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::Candidate;
use super::pool::Pool;
use crate::common::Day;

/// How many words are drawn at random before all are looked through.
const DRAWS: usize = 200;

/// The words that a session has had from one list or language, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlayedWords(Vec<String>);

impl PlayedWords {
    /// Deals a word of `pool` that has not been dealt. Once all have been, they go back in.
    pub fn deal<'a>(&mut self, pool: &'a Pool, rng: &mut impl Rng) -> Option<Candidate<'a>> {
        if self.0.len() > pool.len() {
            // Words have left the list. Forgetting them keeps these from outgrowing it.
            let listed: HashSet<&str> = pool.all().map(|word| word.phrase).collect();
            self.0.retain(|word| listed.contains(word.as_str()));
        }
        let (dealt, may_deal) =
            (HashSet::<&str>::from_iter(self.0.iter().map(String::as_str)), pool.filter());
        let is_fresh = |word: &Candidate<'_>| !dealt.contains(word.phrase) && may_deal(word);
        // Drawing at random costs the same in any list, and nearly always finds one.
        let fresh = (0..DRAWS.min(pool.len()))
            .find_map(|_| pool.get(rng.random_range(..pool.len())).filter(is_fresh))
            .or_else(|| pool.all().filter(is_fresh).choose(rng));
        let word = match fresh {
            Some(word) => word,
            None => self.start_over(pool, rng)?,
        };
        self.0.push(word.phrase.to_owned());
        Some(word)
    }

    /// Deals `count` different words, or all that `pool` has if those are fewer.
    pub fn deal_several<'a>(
        &mut self,
        pool: &'a Pool,
        count: usize,
        rng: &mut impl Rng,
    ) -> Vec<Candidate<'a>> {
        let (count, mut phrases) = (pool.candidates().take(count).count(), HashSet::new());
        // If the words run out on the way, each that was dealt before that can come once more.
        let deals = (0..2 * count).map_while(|_| self.deal(pool, rng));
        deals.filter(|word| phrases.insert(word.phrase)).take(count).collect()
    }

    fn start_over<'a>(&mut self, pool: &'a Pool, rng: &mut impl Rng) -> Option<Candidate<'a>> {
        let used_up: HashSet<&str> = pool.candidates().map(|word| word.phrase).collect();
        // The new round must not open with the word that closed the old one.
        let last = self.0.iter().rfind(|word| used_up.contains(word.as_str()))?;
        let others = pool.candidates().filter(|word| word.phrase != last);
        let word = others.choose(rng).or_else(|| pool.candidates().next());
        self.0.retain(|word| !used_up.contains(word.as_str()));
        word
    }
}

/// Where a word stands in a shuffled list. It keeps that place whatever is added or removed.
pub fn shuffled_place(phrase: &str, seed: u64) -> u64 {
    SipHasher13::new_with_keys(seed, 0).hash(phrase.as_bytes())
}

/// A word for `day`. Without `secret` it cannot be worked out, even from earlier days' words.
///
/// `last_days` says when each word was last the daily one. Once all have been, the oldest comes again.
pub fn daily<'a>(
    candidates: &[Candidate<'a>],
    last_days: &HashMap<String, Day>,
    secret: u64,
    day: Day,
) -> Option<Candidate<'a>> {
    let hasher = SipHasher13::new_with_keys(secret, day.0.cast_unsigned());
    let words = candidates.iter().filter(|word| word.is_dealt_unasked);
    words
        .min_by_key(|word| (last_days.get(word.phrase), hasher.hash(word.phrase.as_bytes())))
        .copied()
}

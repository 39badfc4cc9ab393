//! Picks words without repeats.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::{Card, Entry};
use crate::clock::Day;

/// The daily word cannot come back within this many days.
const DAILY_ROTATION: u64 = 60;

/// The words that a table has had from one list or language, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck(Vec<String>);

impl Deck {
    /// Deals one of `cards` that has not been dealt. Once all have been, they go back in.
    pub fn deal<'a>(&mut self, cards: &[Card<'a>], rng: &mut impl Rng) -> Option<Card<'a>> {
        let dealt: HashSet<&str> = self.0.iter().map(String::as_str).collect();
        let card = match cards.iter().filter(|card| !dealt.contains(card.phrase)).choose(rng) {
            Some(card) => card,
            None => {
                let used_up: HashSet<&str> = cards.iter().map(|card| card.phrase).collect();
                // The new round must not open with the word that closed the old one.
                let last = self.0.iter().rfind(|word| used_up.contains(word.as_str()))?;
                let card =
                    cards.iter().filter(|card| card.phrase != last).choose(rng).or(cards.first())?;
                self.0.retain(|word| !used_up.contains(word.as_str()));
                card
            }
        };
        self.0.push(card.phrase.to_owned());
        Some(*card)
    }

    /// Forgets words that have left the list, so that a deck never outgrows it.
    pub fn keep_only(&mut self, list: &[Entry]) {
        let listed: HashSet<&str> = list.iter().map(Entry::phrase).collect();
        self.0.retain(|word| listed.contains(word.as_str()));
    }
}

/// The word of `day`. Without `secret` it cannot be worked out, even from earlier days' words.
///
/// Words are ranked by a keyed hash, so a list that changes in an upgrade seldom changes the day's.
pub fn daily<'a>(cards: &[Card<'a>], secret: u64, day: Day) -> Option<Card<'a>> {
    let day = day.0.cast_unsigned();
    let hash = |salt, card: &Card<'_>| {
        SipHasher13::new_with_keys(secret, salt).hash(card.phrase.as_bytes())
    };
    let in_turn = |card: &Card<'_>| hash(0, card) % DAILY_ROTATION == day % DAILY_ROTATION;
    cards.iter().min_by_key(|card| (!in_turn(card), hash(day, card))).copied()
}

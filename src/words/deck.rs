//! Picks words without repeats, and without remembering which were played.

use siphasher::sip::SipHasher13;

use super::Card;
use crate::clock::Day;

/// The daily word cannot come back within this many days.
const DAILY_ROTATION: u64 = 60;

/// A shuffle and a place in it.
///
/// Words are dealt in the order of their keyed hashes, so two numbers describe a list of any
/// length, and adding or removing a word disturbs no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    pub seed: u64,
    /// The hash of the word dealt last.
    pub cursor: u64,
}

impl Deck {
    pub fn shuffled(seed: u64) -> Self {
        Self { seed, cursor: 0 }
    }

    /// Deals the next of `cards`. When they are used up, it starts over shuffled by `next_seed`.
    pub fn deal<'a>(&mut self, cards: &[Card<'a>], next_seed: u64) -> Option<Card<'a>> {
        let (last, old) = (self.cursor, *self);
        let card = match cards
            .iter()
            .filter(|card| old.rank(card) > last)
            .min_by_key(|card| old.rank(card))
        {
            Some(card) => card,
            None => {
                *self = Self::shuffled(next_seed);
                let opening = |deck: &Self| cards.iter().min_by_key(|card| deck.rank(card));
                // The new round must not open with the word that closed the old one.
                while cards.len() > 1
                    && old.rank(opening(self)?) == last
                    && self.seed.wrapping_sub(next_seed) < 64
                {
                    self.seed = self.seed.wrapping_add(1);
                }
                opening(self)?
            }
        };
        self.cursor = self.rank(card);
        Some(*card)
    }

    fn rank(&self, card: &Card<'_>) -> u64 {
        hash(self.seed, 0, card)
    }
}

/// The word of `day`. Without `secret` it cannot be worked out, even from earlier days' words.
pub fn daily<'a>(cards: &[Card<'a>], secret: u64, day: Day) -> Option<Card<'a>> {
    let day = day.0.cast_unsigned();
    let in_turn = |card: &Card<'_>| hash(secret, 0, card) % DAILY_ROTATION == day % DAILY_ROTATION;
    cards.iter().min_by_key(|card| (!in_turn(card), hash(secret, day, card))).copied()
}

fn hash(key: u64, salt: u64, card: &Card<'_>) -> u64 {
    SipHasher13::new_with_keys(key, salt).hash(card.phrase.as_bytes())
}

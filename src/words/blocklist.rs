//! The words that a server keeps out of its games.

use std::collections::BTreeMap;
use std::ops::Bound::{Included, Unbounded};

use crate::engine::folding::{Folding, is_vowel_sign};

pub const MAX_BLOCKED: usize = 1_000;

/// Each blocked word as it was typed, under its spelling. Case, accents and spaces do not count.
#[derive(Clone, Default)]
pub struct Blocklist(BTreeMap<String, String>);

impl Blocklist {
    /// Blocks `word`, and says whether it was allowed until now.
    pub fn insert(&mut self, word: &str) -> bool {
        let before = self.len();
        self.0.entry(spelling(word)).or_insert_with(|| word.to_owned());
        self.len() > before
    }

    /// Allows `word` again, and returns it as it was blocked.
    pub fn remove(&mut self, word: &str) -> Option<String> {
        self.0.remove(&spelling(word))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(spelling, word)| spelling.len() + word.len()).sum()
    }

    /// Whether `phrase`, or any run of its words, is blocked.
    pub fn blocks(&self, phrase: &str) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let words = phrase
            .split(|c: char| !c.is_alphabetic() && !is_vowel_sign(c))
            .filter(|word| !word.is_empty());
        let words: Vec<String> = words.map(spelling).collect();
        (0..words.len()).any(|first| self.blocks_start_of(&words[first..]))
    }

    /// A run grows only while some blocked word begins with it, so most end at their first word.
    fn blocks_start_of(&self, words: &[String]) -> bool {
        let mut run = String::new();
        for word in words {
            run.push_str(word);
            match self.0.range::<str, _>((Included(run.as_str()), Unbounded)).next() {
                Some((blocked, _)) if *blocked == run => return true,
                Some((blocked, _)) if blocked.starts_with(&run) => {}
                _ => break,
            }
        }
        false
    }
}

impl FromIterator<String> for Blocklist {
    fn from_iter<Words: IntoIterator<Item = String>>(words: Words) -> Self {
        Self(words.into_iter().map(|word| (spelling(&word), word)).collect())
    }
}

fn spelling(word: &str) -> String {
    Folding::default().spelling(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocklist(words: &[&str]) -> Blocklist {
        words.iter().map(|&word| word.to_owned()).collect()
    }

    #[test]
    fn a_blocked_word_is_found_in_a_phrase_but_not_inside_another_word() {
        let blocked = blocklist(&["Café", "ice cream", "ice age", "ไม้"]);
        for phrase in ["ไม้", "CAFE", "cafe au lait", "Ice-cream", "an ice, ice c.r.e.a.m cone"]
        {
            assert!(blocked.blocks(phrase), "{phrase}");
        }
        for phrase in ["ไม", "cafeteria", "ice", "ice creamery", "nice cream"] {
            assert!(!blocked.blocks(phrase), "{phrase}");
        }
    }

    /// Trying every run of these words would take days.
    #[test]
    fn a_blocked_word_is_found_at_the_end_of_a_very_long_phrase() {
        let phrase = "da.".repeat(100_000);
        assert!(!blocklist(&["darn"]).blocks(&phrase));
        assert!(blocklist(&["darn"]).blocks(&format!("{phrase}rn")));
    }
}

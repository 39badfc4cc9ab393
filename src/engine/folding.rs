//! Which letters count as the same guess.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cldr::{self, Alphabet};
pub use super::letter::{Accents, is_letter};
use crate::common::WordLanguage;

/// `text` in lower case, with accents joined to their letters.
fn lower(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// The letters of `text`, in a lower case that takes no account of its language.
pub fn letters(text: &str) -> String {
    let mut letters = lower(text);
    letters.retain(is_letter);
    letters
}

/// Maps each letter to its *key*: the guess that finds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Folding {
    pub language: WordLanguage,
    pub accents: Accents,
}

impl Folding {
    /// Tells letters apart by everything but case.
    pub const STRICT: Self = Self { language: WordLanguage::ENGLISH, accents: Accents::Strict };

    pub fn loose(language: WordLanguage) -> Self {
        Self { language, accents: Accents::Loose }
    }

    /// In Turkish, the small letter of `I` is `ı`.
    pub fn lower(self, text: &str) -> String {
        if self.language.has_simple_folding() {
            lower(text)
        } else {
            cldr::lower(text, self.language)
        }
    }

    pub fn letters(self, text: &str) -> String {
        letters(&self.lower(text))
    }

    pub fn key(self, letter: char) -> char {
        if self.language.has_simple_folding() {
            return self.original_key(letter);
        }
        let small = if letter.is_uppercase() {
            self.letters(&letter.to_string()).chars().next()
        } else {
            None
        };
        let small = small.unwrap_or(letter);
        // Strict play is about accents. It still takes an Arabic ك for the Persian ک.
        let variant = || {
            Alphabet::of(self.language, Accents::Loose)
                .key(small)
                .filter(|_| cldr::is_unaccented(small))
        };
        Alphabet::of(self.language, self.accents).key(small).or_else(variant).unwrap_or(small)
    }

    /// Whether `text` is another way to write `word`, as "Kaese" is for "Käse".
    pub fn is_other_spelling(self, text: &str, word: &str) -> bool {
        let has_others = !self.language.has_simple_folding() || self.language.code() == "de";
        has_others
            && Alphabet::of(self.language, self.accents)
                .compare_words(&self.letters(text), word)
                .is_eq()
    }

    /// The original languages have one rule for all scripts, which stored games rely on.
    fn original_key(self, letter: char) -> char {
        if letter.is_ascii() {
            return letter.to_ascii_lowercase();
        }
        // Going through the capital joins forms that share one: ς with σ, ı with i, ß with s.
        let capital = letter.to_lowercase().flat_map(char::to_uppercase);
        let small = capital.flat_map(char::to_lowercase).nfc().find(|&c| is_letter(c));
        match small.unwrap_or(letter) {
            // Hebrew's final forms, each of which stands just before its letter.
            last @ ('ך' | 'ם' | 'ן' | 'ף' | 'ץ') => {
                char::from_u32(u32::from(last) + 1).unwrap_or(last)
            }
            small if self.accents == Accents::Strict => small,
            own @ ('й' | 'ї' | 'ў') => own,
            'ñ' if self.language.code() == "es" => 'ñ',
            small => without_accent(small),
        }
    }

    /// What whole-word guesses are compared by: keys alone, with the original languages' ligatures written out.
    pub fn spelling(self, text: &str) -> String {
        let mut text = self.letters(text);
        if self.language.has_simple_folding() {
            text = text.replace('ß', "ss").replace('œ', "oe").replace('æ', "ae");
        }
        text.chars().map(|c| self.key(c)).collect()
    }
}

fn without_accent(letter: char) -> char {
    let mut parts = std::iter::once(letter).nfd();
    // A Korean syllable comes apart too, but into letters rather than accents.
    let base = parts.next().filter(|&base| is_letter(base) && parts.all(is_combining_mark));
    match base.unwrap_or(letter) {
        'æ' => 'a',
        'đ' | 'ð' => 'd',
        'ħ' => 'h',
        'ł' => 'l',
        'ø' | 'œ' => 'o',
        base => base,
    }
}

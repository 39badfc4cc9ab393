//! Which letters count as the same guess.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::alphabet::Alphabet;
use super::cldr;
pub use super::letter::{Accents, is_letter, is_vowel_sign};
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

/// The same with their vowel signs, which is all that a word is spelled with.
pub fn letters_and_signs(text: &str) -> String {
    let mut spelled = lower(text);
    spelled.retain(|c| is_letter(c) || is_vowel_sign(c));
    spelled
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
        if is_vowel_sign(letter) {
            return letter;
        } else if self.language.has_simple_folding() {
            return self.original_key(letter);
        }
        let small = if letter.is_uppercase() {
            self.letters(&letter.to_string()).chars().next()
        } else {
            None
        };
        let small = small.unwrap_or(letter);
        Alphabet::of(self.language).key(small, self.accents).unwrap_or(small)
    }

    /// Whether `text` is another way to write `word`, as "Kaese" is for "Käse".
    pub fn is_other_spelling(self, text: &str, word: &str) -> bool {
        let has_others = !self.language.has_simple_folding() || self.language.code() == "de";
        let text = letters_and_signs(&self.lower(text));
        // With as many letters, it is for the keys to say which are the same.
        has_others
            && text.chars().count() != word.chars().count()
            && Alphabet::of(self.language).sorts_alike(&text, word, self.accents)
    }

    /// The original languages have one rule for all scripts, which stored games rely on.
    fn original_key(self, letter: char) -> char {
        if letter.is_ascii() {
            return letter.to_ascii_lowercase();
        } else if letter == 'ı' && self.accents == Accents::Strict {
            return letter;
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
        let mut text = letters_and_signs(&self.lower(text));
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

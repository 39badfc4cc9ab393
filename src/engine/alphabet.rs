//! Which of a language's letters are guesses of their own, and which are forms of another.

use std::cmp::{Ordering, Reverse};
use std::sync::LazyLock;

use dashmap::DashMap;
use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationType;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::cldr;
use super::letter::Accents;
use crate::common::WordLanguage;

/// Writers of the Arabic script use the letters of each group for one another, whatever the order
/// of a dictionary says. The first that a language has stands for the rest.
const ARABIC_VARIANTS: [&str; 5] = ["اأإآٱ", "هةہۃ", "كک", "يیىئ", "وؤ"];

/// It sorts with alef, but stands alone in a word.
const HAMZA: char = 'ء';

pub struct Alphabet {
    /// One orders letters by all but their accents, and the other by those too.
    loose: Option<CollatorBorrowed<'static>>,
    strict: Option<CollatorBorrowed<'static>>,
    /// All that the language has, in its own order.
    letters: Vec<char>,
    /// Those that head a section of its dictionaries.
    index: Vec<char>,
}

impl Alphabet {
    /// It is worked out once, when its language is first played.
    pub fn of(language: WordLanguage) -> &'static Self {
        static KNOWN: LazyLock<DashMap<WordLanguage, &'static Alphabet>> =
            LazyLock::new(DashMap::new);
        *KNOWN.entry(language).or_insert_with(|| Box::leak(Box::new(Self::new(language))))
    }

    fn new(language: WordLanguage) -> Self {
        let collator = |strength| {
            let mut options = CollatorOptions::default();
            options.strength = Some(strength);
            let mut preferences = CollatorPreferences::from(cldr::identifier(language));
            // The order of German phone books takes "ae" for "ä".
            preferences.collation_type =
                (language.code() == "de").then_some(CollationType::Phonebk);
            CollatorBorrowed::try_new(preferences, options).ok()
        };
        let mut alphabet = Self {
            loose: collator(Strength::Primary),
            strict: collator(Strength::Secondary),
            letters: Vec::new(),
            index: cldr::index_letters(language),
        };
        let mut letters = cldr::letters(language);
        letters.sort_by(|&a, &b| alphabet.order(a, b));
        letters.dedup();
        alphabet.letters = letters;
        alphabet
    }

    /// The guess that finds `letter`, unless the language has nothing like it.
    pub fn key(&self, letter: char, accents: Accents) -> Option<char> {
        let is_known = |letter: &char| self.letters.contains(letter);
        let has_accent = !is_unaccented(letter);
        if is_known(&letter)
            && (self.is_its_own(letter) || (has_accent && accents == Accents::Strict))
        {
            return Some(letter);
        }
        // Strict play is about accents. It still takes an Arabic ك for the Persian ک.
        let accents = if has_accent { accents } else { Accents::Loose };
        if let Some(group) = ARABIC_VARIANTS.iter().find(|group| group.contains(letter)) {
            return group.chars().find(is_known).filter(|_| accents == Accents::Loose);
        }
        let start =
            self.letters.partition_point(|&own| self.compare(own, letter, Accents::Loose).is_lt());
        let group = self.letters[start..].iter().copied();
        let group = group.take_while(|&own| self.compare(own, letter, Accents::Loose).is_eq());
        let is_alike = |&own: &char| self.compare(own, letter, accents).is_eq();
        // The nearest form wins, and then the plainest. A small kana comes just before its ordinary one.
        group.filter(is_alike).max_by_key(|&own| {
            let nearness =
                (self.is_its_own(own) && is_base_of(own, letter)).then(|| own.nfd().count());
            let kana = (own.script() == Script::Hiragana).then_some(own);
            (nearness, is_unaccented(own), self.index.contains(&own), kana, Reverse(own))
        })
    }

    /// Whether a reader counts `letter` as one of the alphabet, however it is sorted: it heads a
    /// section of a dictionary, or it is one such as `ø` or `ð` that no accent makes.
    fn is_its_own(&self, letter: char) -> bool {
        self.index.contains(&letter)
            || letter == HAMZA
            || (is_unaccented(letter)
                && matches!(letter.script(), Script::Latin | Script::Cyrillic))
    }

    /// Signs that sort before the first letter, such as Japanese ー, go to the end.
    pub fn sort(&self, letters: &mut [char]) {
        let first = self.letters.iter().find(|letter| self.index.contains(letter));
        let is_sign = |letter| {
            first.is_some_and(|&first| self.compare(letter, first, Accents::Loose).is_lt())
        };
        letters.sort_by(|&a, &b| is_sign(a).cmp(&is_sign(b)).then(self.order(a, b)));
    }

    pub fn sorts_alike(&self, a: &str, b: &str, accents: Accents) -> bool {
        self.compare_words(a, b, accents).is_eq()
    }

    fn order(&self, a: char, b: char) -> Ordering {
        self.compare(a, b, Accents::Strict).then(a.cmp(&b))
    }

    fn compare(&self, a: char, b: char, accents: Accents) -> Ordering {
        self.compare_words(a.encode_utf8(&mut [0; 4]), b.encode_utf8(&mut [0; 4]), accents)
    }

    fn compare_words(&self, a: &str, b: &str, accents: Accents) -> Ordering {
        let collator = if accents == Accents::Loose { &self.loose } else { &self.strict };
        collator.as_ref().map_or_else(|| a.cmp(b), |collator| collator.compare(a, b))
    }
}

fn is_unaccented(letter: char) -> bool {
    letter.nfd().count() == 1
}

/// Whether `letter` is `base` with further accents, as Vietnamese `ấ` is `â`.
fn is_base_of(base: char, letter: char) -> bool {
    base.nfd().all(|part| letter.nfd().any(|own| own == part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_language_each_index_letter_is_a_key_and_each_letter_has_one() {
        for language in cldr::languages() {
            let alphabet = Alphabet::of(language);
            assert!(alphabet.loose.is_some() && alphabet.strict.is_some(), "{language:?}");
            for (&letter, accents) in alphabet
                .letters
                .iter()
                .flat_map(|letter| [(letter, Accents::Loose), (letter, Accents::Strict)])
            {
                let key = alphabet
                    .key(letter, accents)
                    .unwrap_or_else(|| panic!("{language:?} {letter}"));
                assert_eq!(alphabet.key(key, accents), Some(key), "{language:?} {letter}");
                assert!(
                    key == letter || !alphabet.index.contains(&letter),
                    "{language:?} {letter}"
                );
            }
        }
    }
}

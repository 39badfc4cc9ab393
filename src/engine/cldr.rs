//! What Unicode's CLDR knows of a language: its script, its letters, their case and their order.

use std::cmp::{Ordering, Reverse};
use std::sync::LazyLock;

use dashmap::DashMap;
use icu_casemap::CaseMapper;
use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationType;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::letter::{Accents, is_letter};
use crate::common::{WordLanguage, text};

/// A language's letters, one for each group that counts as the same guess.
pub struct Alphabet {
    collator: Option<CollatorBorrowed<'static>>,
    /// In the alphabet's order.
    keys: Vec<char>,
    /// The letter that a dictionary begins with.
    first: Option<char>,
}

impl Alphabet {
    /// It is worked out once, when its language is first played.
    pub fn of(language: WordLanguage, accents: Accents) -> &'static Self {
        static KNOWN: LazyLock<DashMap<(WordLanguage, Accents), &'static Alphabet>> =
            LazyLock::new(DashMap::new);
        *KNOWN
            .entry((language, accents))
            .or_insert_with(|| Box::leak(Box::new(Self::new(language, accents))))
    }

    fn new(language: WordLanguage, accents: Accents) -> Self {
        let mut options = CollatorOptions::default();
        options.strength =
            Some(if accents == Accents::Loose { Strength::Primary } else { Strength::Secondary });
        let mut preferences = CollatorPreferences::from(identifier(language));
        // The order of German phone books takes "ae" for "ä".
        preferences.collation_type = (language.code() == "de").then_some(CollationType::Phonebk);
        let mut alphabet = Self {
            collator: CollatorBorrowed::try_new(preferences, options).ok(),
            keys: Vec::new(),
            first: None,
        };
        let index = ExemplarCharacters::try_new_index(&identifier(language).into()).ok();
        let heads_a_section = |letter: char| {
            // The small letter of Greek's Σ is σ, and not the final ς.
            let mut capitals =
                letter.to_uppercase().filter(|capital| capital.to_lowercase().eq([letter]));
            capitals.any(|capital| index.is_some_and(|index| index.contains(capital)))
        };
        // The plainest form stands for its group. A small kana comes just before its ordinary one.
        let plainness = |&letter: &char| {
            let kana = (letter.script() == Script::Hiragana).then_some(letter);
            (is_unaccented(letter), heads_a_section(letter), kana, Reverse(letter))
        };
        let mut letters = letters(language);
        letters.sort_by(|&a, &b| alphabet.compare(a, b));
        let groups = letters.chunk_by(|&a, &b| alphabet.compare(a, b).is_eq());
        alphabet.keys =
            groups.filter_map(|group| group.iter().copied().max_by_key(plainness)).collect();
        alphabet.first = alphabet.keys.iter().copied().find(|&key| heads_a_section(key));
        alphabet
    }

    /// The letter of this alphabet that `letter` is a form of, if any.
    pub fn key(&self, letter: char) -> Option<char> {
        let found = self.keys.binary_search_by(|&key| self.compare(key, letter));
        found.ok().map(|at| self.keys[at])
    }

    /// Signs that sort before the first letter, such as Japanese ー, go to the end.
    pub fn sort(&self, letters: &mut [char]) {
        let is_sign = |letter| self.first.is_some_and(|first| self.compare(letter, first).is_lt());
        letters
            .sort_by(|&a, &b| is_sign(a).cmp(&is_sign(b)).then(self.compare(a, b)).then(a.cmp(&b)));
    }

    fn compare(&self, a: char, b: char) -> Ordering {
        self.compare_words(a.encode_utf8(&mut [0; 4]), b.encode_utf8(&mut [0; 4]))
    }

    pub fn compare_words(&self, a: &str, b: &str) -> Ordering {
        self.collator.as_ref().map_or_else(|| a.cmp(b), |collator| collator.compare(a, b))
    }
}

pub fn is_unaccented(letter: char) -> bool {
    letter.nfd().count() == 1
}

pub fn identifier(language: WordLanguage) -> LanguageIdentifier {
    language.code().parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

fn likeliest(mut identifier: LanguageIdentifier) -> LanguageIdentifier {
    LocaleExpander::new_extended().maximize(&mut identifier);
    identifier
}

/// The language that a code such as `sv`, `pt-BR` or `sr_Latn` names. Its region is dropped.
pub fn language(code: &str) -> Option<WordLanguage> {
    let typed: LanguageIdentifier = code.replace('_', "-").parse().ok()?;
    let plain: WordLanguage = typed.language.as_str().parse().ok()?;
    // Too many everyday words of three letters are also the code of some language.
    let is_known = if plain.code().len() == 2 {
        script(plain).is_some()
    } else {
        own_letters(plain).next().is_some()
    };
    let variant =
        typed.script.and_then(|script| in_script(plain, Script::from_short_name(script.as_str())?));
    is_known.then_some(variant.unwrap_or(plain))
}

/// Every language that has a code of two letters.
pub fn languages() -> impl Iterator<Item = WordLanguage> {
    ('a'..='z').flat_map(|first| {
        ('a'..='z').filter_map(move |second| language(&format!("{first}{second}")))
    })
}

/// The script of `letter`, counting the three that Japanese mixes as one.
pub fn script_of(letter: char) -> Script {
    if letter.is_ascii_alphabetic() {
        return Script::Latin;
    }
    match letter.script() {
        Script::Hiragana | Script::Katakana => Script::Han,
        // The mark for a long vowel, which both kana share.
        Script::Common if letter == 'ー' => Script::Han,
        script => script,
    }
}

fn script(language: WordLanguage) -> Option<Script> {
    match likeliest(identifier(language)).script?.as_str() {
        "Jpan" | "Hans" | "Hant" => Some(Script::Han),
        "Kore" => Some(Script::Hangul),
        name => Script::from_short_name(name),
    }
}

/// `language` as it is written in `wanted`, if it ever is.
pub fn in_script(language: WordLanguage, wanted: Script) -> Option<WordLanguage> {
    if script(language) == Some(wanted) {
        return Some(language);
    }
    let variant =
        format!("{}-{}", identifier(language).language, wanted.short_name()).to_lowercase();
    variant
        .parse()
        .ok()
        .filter(|&language| own_letters(language).any(|letter| letter.script() == wanted))
}

fn unknown_in(script: Script) -> Option<LanguageIdentifier> {
    format!("und-{}", script.short_name()).parse().ok()
}

/// The language that is most often written in `script`.
pub fn commonest_language(script: Script) -> Option<WordLanguage> {
    let language = likeliest(unknown_in(script)?).language.as_str().parse().ok()?;
    in_script(language, script).or(Some(language))
}

pub fn is_right_to_left(script: Script) -> bool {
    unknown_in(script)
        .is_some_and(|locale| LocaleDirectionality::new_extended().is_right_to_left(&locale))
}

fn own_letters(language: WordLanguage) -> impl Iterator<Item = char> {
    let set = ExemplarCharacters::try_new_main(&identifier(language).into()).ok();
    let ranges: Vec<_> = set.iter().flat_map(|set| set.code_points().iter_ranges()).collect();
    // Hungarian has a y only in pairs such as "gy".
    let pairs: Vec<char> =
        set.iter().flat_map(|set| set.strings().iter()).flat_map(str::chars).collect();
    ranges.into_iter().flatten().filter_map(char::from_u32).chain(pairs).filter(|&c| is_letter(c))
}

/// The small letters of a language, without the thousands of Chinese and Korean. One that CLDR has
/// none for gets those of its script's commonest language.
pub fn letters(language: WordLanguage) -> Vec<char> {
    // For Somali it lists the consonants alone.
    let has_own = own_letters(language).any(|letter| letter == 'a' || !letter.is_ascii());
    let source =
        script(language).filter(|_| !has_own).and_then(commonest_language).unwrap_or(language);
    let can_be_a_key = |letter: &char| {
        !matches!(letter.script(), Script::Han | Script::Hangul)
            && !letter.is_uppercase()
            && text::plain(&letter.to_string()).chars().eq([*letter])
    };
    own_letters(source).filter(can_be_a_key).collect()
}

pub fn lower(text: &str, language: WordLanguage) -> String {
    CaseMapper::new().lowercase_to_string(text, &identifier(language)).nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_an_order_in_which_each_key_finds_itself() {
        for language in languages() {
            let alphabet = Alphabet::of(language, Accents::Loose);
            assert!(alphabet.collator.is_some(), "{language:?}");
            assert!(
                alphabet.keys.iter().all(|&key| alphabet.key(key) == Some(key)),
                "{language:?}"
            );
        }
    }
}

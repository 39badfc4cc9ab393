//! Holds every shipped entry to the rules in `words/README.md`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use strum::VariantArray;

use crate::engine::folding::{Accents, Folding};
use crate::language::Language;
use crate::words::{Card, Entry, alphabet, builtin, list};
use crate::{catalogue, command::wish};

const MAX_CLUE: usize = 90;
/// Words that share this many opening letters are taken to share a stem.
const STEM: usize = 5;

fn assert_none(problem: &str, is_bad: impl Fn(&Card<'_>, Language) -> bool) {
    let bad_in = |&language| {
        builtin::cards(language)
            .iter()
            .filter(|card| is_bad(card, language))
            .map(|card| card.phrase)
            .collect::<Vec<_>>()
    };
    let bad: Vec<_> = Language::VARIANTS.iter().flat_map(bad_in).collect();
    assert!(bad.is_empty(), "{problem}: {bad:?}");
}

fn spelled_words(text: &str, language: Language) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .map(|word| Folding::loose(language).spelling(word))
        .collect()
}

#[test]
fn every_line_of_every_file_is_an_entry() {
    for &language in Language::VARIANTS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words").join(language.code());
        let lines: usize = fs::read_dir(folder)
            .unwrap()
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap().lines().count())
            .sum();
        assert_eq!(builtin::cards(language).len(), lines, "{language:?}");
    }
}

#[test]
fn each_language_has_enough_words_and_categories() {
    for &language in Language::VARIANTS {
        let (words, categories) = if language == Language::En { (5_000, 15) } else { (500, 5) };
        let cards = builtin::cards(language);
        let full = builtin::categories(language)
            .filter(|name| cards.iter().filter(|card| card.category == *name).count() >= 60);
        assert!(cards.len() >= words && full.count() >= categories, "{language:?}");
        assert!(
            builtin::categories(language)
                .all(|name| list::is_name(name) && !wish::is_reserved(name))
        );
    }
}

#[test]
fn entries_are_already_clean_and_in_nfc() {
    assert_none("changed by cleaning", |card, _| {
        !Entry::new(card.phrase, card.clue)
            .is_ok_and(|entry| entry.phrase() == card.phrase && entry.clue() == Some(card.clue))
    });
    assert_none("clue too long", |card, _| card.clue.chars().count() > MAX_CLUE);
}

#[test]
fn entries_are_winnable_in_their_languages_own_alphabet() {
    assert_none("foreign letters", |card, language| {
        let sample = if language == Language::Ru { "а" } else { "a" };
        [Accents::Loose, Accents::Strict].into_iter().any(|accents| {
            let folding = Folding { language, accents };
            alphabet::alphabet(card.phrase, folding) != alphabet::alphabet(sample, folding)
        })
    });
}

#[test]
fn no_word_and_no_clue_stands_twice() {
    for &language in Language::VARIANTS {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for card in builtin::cards(language) {
            assert!(
                words.insert(Folding::loose(language).spelling(card.phrase)),
                "{} twice",
                card.phrase
            );
            assert!(clues.insert(card.clue), "the clue of {} twice", card.phrase);
        }
    }
}

#[test]
fn no_clue_gives_its_word_away() {
    assert_none("leaking clues", |card, language| {
        let (words, clue) =
            (spelled_words(card.phrase, language), spelled_words(card.clue, language));
        let stem = |word: &str| {
            (word.chars().count() >= STEM).then(|| word.chars().take(STEM).collect::<String>())
        };
        // In a phrase, little words such as "the" give nothing away.
        let mut telling = words.iter().filter(|word| words.len() == 1 || word.chars().count() >= 4);
        telling.any(|word| {
            clue.iter().any(|said| {
                said.contains(word) || (stem(word).is_some() && stem(word) == stem(said))
            })
        })
    });
}

#[test]
fn no_boards_label_gives_its_word_away() {
    assert_none("named by the label", |card, language| {
        let label = [
            catalogue::category_name(language, card.category),
            catalogue::difficulty_name(language, card.difficulty),
            catalogue::language_name(language, language),
        ];
        label.iter().any(|name| name.to_lowercase() == card.phrase.to_lowercase())
    });
}

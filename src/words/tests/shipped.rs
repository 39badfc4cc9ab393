//! Holds every shipped entry to the rules in `words/README.md`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::command::options;
use crate::common::{WordLanguage, embedded};
use crate::engine::folding::Folding;
use crate::locale::Locale;
use crate::words::{
    Candidate, Difficulty, Entry, Source, alphabet, builtin, language, list, small_talk,
};

const MAX_CLUE: usize = 90;
/// Words that share this many opening letters are taken to share a stem.
const STEM: usize = 5;

fn assert_none(problem: &str, is_bad: impl Fn(&Candidate<'_>, WordLanguage) -> bool) {
    let bad_in = |language| {
        builtin::candidates(language)
            .iter()
            .filter(|candidate| is_bad(candidate, language))
            .map(|candidate| candidate.phrase)
            .collect::<Vec<_>>()
    };
    let bad: Vec<_> = language::all().flat_map(bad_in).collect();
    assert!(bad.is_empty(), "{problem}: {bad:?}");
}

fn spelled_words(text: &str, language: WordLanguage) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .map(|word| Folding::loose(language).spelling(word))
        .collect()
}

#[test]
fn every_line_of_every_file_is_an_entry() {
    for language in language::all() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words").join(language.code());
        let lines: usize = fs::read_dir(folder)
            .unwrap()
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap().lines().count())
            .sum();
        assert_eq!(builtin::candidates(language).len(), lines, "{language:?}");
    }
}

#[test]
fn each_language_has_enough_words_and_categories() {
    for language in language::all() {
        let words = if language == WordLanguage::ENGLISH { 7_500 } else { 2_000 };
        let candidates = builtin::candidates(language);
        let full = builtin::categories(language).filter(|name| {
            candidates.iter().filter(|candidate| candidate.category == *name).count() >= 40
        });
        assert!(candidates.len() >= words && full.count() >= 20, "{language:?}");
        assert!(
            builtin::categories(language)
                .all(|name| list::is_name(name) && !options::is_reserved(name))
        );
    }
}

#[test]
fn entries_are_already_clean_and_in_nfc() {
    assert_none("changed by cleaning", |candidate, _| {
        !Entry::new(candidate.phrase, candidate.clue).is_ok_and(|entry| {
            entry.phrase() == candidate.phrase && entry.clue() == Some(candidate.clue)
        })
    });
    assert_none("clue too long", |candidate, _| candidate.clue.chars().count() > MAX_CLUE);
    assert_none("too short or too long", |candidate, _| {
        candidate.phrase.matches(char::is_alphabetic).count() < 3
            || candidate.phrase.chars().count() > 35
    });
}

#[test]
fn entries_are_winnable_in_their_languages_own_alphabet() {
    assert_none("foreign letters", |candidate, language| {
        let folding = Folding::loose(language);
        let keyboard = alphabet::keyboard(candidate.phrase, folding).letters;
        let keys = alphabet::keys(candidate.phrase, folding);
        // Polish has no v, but it has Vanuatu.
        let strays = keys.iter().filter(|key| !keyboard.contains(key));
        strays.count() > usize::from(builtin::NAMES.contains(&candidate.category))
    });
}

#[test]
fn no_word_and_no_clue_stands_twice() {
    for language in language::all() {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for candidate in builtin::candidates(language) {
            assert!(
                words.insert(Folding::loose(language).spelling(candidate.phrase)),
                "{} twice",
                candidate.phrase
            );
            assert!(clues.insert(candidate.clue), "the clue of {} twice", candidate.phrase);
        }
    }
}

#[test]
fn no_clue_gives_its_word_away() {
    assert_none("leaking clues", |candidate, language| {
        let (words, clue) =
            (spelled_words(candidate.phrase, language), spelled_words(candidate.clue, language));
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
    assert_none("named by the label", |candidate, language| {
        let label = [
            Locale::of(language).category_name(candidate.category),
            Locale::of(language).difficulty_name(candidate.difficulty()),
            Locale::of(language).language_name(language),
        ];
        label.iter().any(|name| name.to_lowercase() == candidate.phrase.to_lowercase())
    });
}

#[test]
fn every_grade_has_words_and_every_language_all_the_countries() {
    for language in language::all() {
        let words = builtin::candidates(language);
        for grade in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let count = words.iter().filter(|word| word.difficulty() == grade).count();
            assert!(count >= 150, "{language:?} {grade:?}: {count}");
        }
        assert_eq!(
            builtin::candidates_in(language, Some("countries")).count(),
            195,
            "{language:?}"
        );
    }
}

#[test]
fn names_are_at_most_a_quarter_of_what_is_dealt_unasked() {
    for language in language::all() {
        let (words, code) = (builtin::candidates(language), language.code());
        let is_name = |word: &&Candidate<'_>| builtin::NAMES.contains(&word.category);
        let unasked = words.iter().filter(|word| word.is_dealt_unasked);
        assert!(unasked.clone().filter(is_name).count() * 4 <= unasked.count(), "{code}");
        let niche = words.iter().filter(is_name).filter(|word| !word.is_dealt_unasked);
        assert_eq!(
            niche.count(),
            embedded::text(&format!("words/{code}.niche")).lines().count(),
            "{code}"
        );
    }
}

#[test]
fn every_alias_names_a_category_and_hides_none() {
    for locale in Locale::all() {
        for (alias, name) in locale.category_aliases() {
            let read = options::StartOptions::read(&alias.replace('-', " "), locale, &[]);
            assert_eq!(
                read.map(|options| options.source),
                Ok(Some(Source::Category(name.clone()))),
                "{alias}"
            );
            assert!(builtin::has_category(WordLanguage::ENGLISH, &name));
        }
    }
}

#[test]
fn every_language_has_its_small_talk_and_its_questions() {
    for language in language::all() {
        let lines = embedded::text(&format!("words/{}.chat", language.code())).lines();
        let (questions, remarks): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains('*'));
        assert!(questions.len() >= 30 && remarks.len() >= 400, "{}", language.code());
        for question in questions {
            let asked = small_talk::asked_about(&question.replace('*', "zebra"), language);
            assert!(asked.contains(&"zebra".to_owned()), "{question}");
        }
    }
}

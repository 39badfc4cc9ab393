//! The lists under `words/`, embedded in the binary and read in place.

use std::collections::HashSet;
use std::sync::OnceLock;

use include_dir::{Dir, File, include_dir};
use strum::VariantArray;

use super::{Card, Difficulty};
use crate::language::Language;

static WORDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");

/// What is worked out about a language the first time that it is needed.
type PerLanguage<T> = [OnceLock<T>; Language::VARIANTS.len()];

fn files(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let folder = WORDS.get_dir(language.code());
    folder.into_iter().flat_map(Dir::files).filter_map(|file| {
        let name = file.path().file_stem()?.to_str().filter(|name| !name.starts_with('.'))?;
        Some((name, file.contents_utf8()?))
    })
}

/// The names of a language's categories.
pub fn categories(language: Language) -> impl Iterator<Item = &'static str> {
    static NAMES: PerLanguage<Vec<&str>> = [const { OnceLock::new() }; _];
    NAMES[language as usize]
        .get_or_init(|| files(language).map(|(name, _)| name).collect())
        .iter()
        .copied()
}

pub fn has_category(language: Language, name: &str) -> bool {
    categories(language).any(|category| category == name)
}

/// The names of all languages' categories, each once.
pub fn all_categories() -> Vec<&'static str> {
    let mut names: Vec<_> = Language::VARIANTS.iter().copied().flat_map(categories).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Every word of a language.
pub fn cards(language: Language) -> &'static [Card<'static>] {
    static CARDS: PerLanguage<Vec<Card<'_>>> = [const { OnceLock::new() }; _];
    CARDS[language as usize].get_or_init(|| {
        let lines =
            files(language).flat_map(|(name, text)| text.lines().map(move |line| (name, line)));
        let card = |(category, line): (&'static str, &'static str)| {
            let (phrase, clue) = line.split_once('\t')?;
            Some(Card { phrase, clue, category, difficulty: Difficulty::of(phrase, language) })
        };
        lines.filter_map(card).collect()
    })
}

/// The words of one category, or with `None` of all.
pub fn cards_in(language: Language, category: Option<&str>) -> impl Iterator<Item = Card<'static>> {
    cards(language)
        .iter()
        .copied()
        .filter(move |card| category.is_none_or(|name| name == card.category))
}

/// Whether `phrase`, or else each word in it, is an everyday one.
pub fn is_common(phrase: &str, language: Language) -> bool {
    static COMMON: PerLanguage<HashSet<&str>> = [const { OnceLock::new() }; _];
    let common = COMMON[language as usize].get_or_init(|| {
        let file = WORDS.get_file(format!("{}.common", language.code()));
        file.and_then(File::contents_utf8).unwrap_or_default().lines().collect()
    });
    let phrase = phrase.to_lowercase();
    let mut words =
        phrase.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 1);
    common.contains(phrase.as_str()) || words.all(|word| common.contains(word))
}

//! The words under `words/`, which are embedded in the binary and read in place.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, OnceLock};

use super::{Candidate, language};
use crate::common::{WordLanguage, embedded};

/// The categories of titles and names, which are fair only with the category showing.
pub const NAMES: [&str; 11] = [
    "anime",
    "books",
    "cities",
    "countries",
    "famous",
    "films",
    "games",
    "holidays",
    "landmarks",
    "musicians",
    "tv",
];

/// These are dealt only when they are asked for.
pub const DULL: [&str; 3] = ["adjectives", "ideas", "verbs"];

fn files(language: WordLanguage) -> impl Iterator<Item = (&'static str, &'static str)> {
    language::builtin(language).into_iter().flat_map(|builtin| &builtin.categories).copied()
}

/// The names of a language's categories.
pub fn categories(language: WordLanguage) -> impl Iterator<Item = &'static str> {
    files(language).map(|(name, _)| name)
}

pub fn has_category(language: WordLanguage, name: &str) -> bool {
    categories(language).any(|category| category == name)
}

/// The names of all languages' categories, each once.
pub fn all_categories() -> Vec<&'static str> {
    let mut names: Vec<_> = language::all().flat_map(categories).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Every word of a language. They are read the first time that they are asked for.
pub fn candidates(language: WordLanguage) -> &'static [Candidate<'static>] {
    static READ: LazyLock<HashMap<WordLanguage, OnceLock<Vec<Candidate<'_>>>>> =
        LazyLock::new(|| language::all().map(|language| (language, OnceLock::new())).collect());
    let read = |(category, text): (&'static str, &'static str)| {
        text.lines().filter_map(move |line| {
            let (phrase, clue) = line.split_once('\t')?;
            Some(Candidate {
                phrase,
                clue,
                category,
                language,
                grade: None,
                is_dealt_unasked: false,
            })
        })
    };
    let Some(words) = READ.get(&language) else { return &[] };
    words.get_or_init(|| {
        let niche: HashSet<&str> =
            embedded::text(&format!("words/{}.niche", language.code())).lines().collect();
        let marked = |word: Candidate<'static>| {
            let is_dealt_unasked = !DULL.contains(&word.category) && !niche.contains(word.phrase);
            Candidate { is_dealt_unasked, ..word }
        };
        files(language).flat_map(read).map(marked).collect()
    })
}

/// The words of one category, or with `None` of all.
pub fn candidates_in(
    language: WordLanguage,
    category: Option<&str>,
) -> impl Iterator<Item = Candidate<'static>> {
    let all = candidates(language).iter().copied();
    all.filter(move |word| category.is_none_or(|name| name == word.category))
}

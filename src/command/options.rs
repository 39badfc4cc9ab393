//! The options of `start`, `match` and `practice`: a category, a difficulty and a language, in
//! any order, in English or in the channel's language.

use strum::VariantArray;
use unicode_normalization::char::is_combining_mark;

use crate::common::{WordLanguage, text, text::without_punctuation};
use crate::engine::cldr;
use crate::engine::folding::Folding;
use crate::locale::{self, Locale};
use crate::words::{ANY, CATEGORY_MARK, Difficulty, LANGUAGE_MARK, Source, builtin, language};

/// The words that `config` takes as flags, wherever they stand.
pub const HERE: [&str; 2] = ["here", "channel"];
pub const RESET: [&str; 2] = ["reset", "default"];
const SHUFFLE: [&str; 3] = ["shuffle", "shuffled", "random"];
/// Enough for "a random game of hard animals in Spanish please". Anything longer is a phrase.
const MAX_WORDS: usize = 10;

/// What was asked for. The channel's settings fill in the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StartOptions {
    pub source: Option<Source>,
    pub difficulty: Option<Difficulty>,
    pub language: Option<WordLanguage>,
}

/// The text was not a set of options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotOptions {
    /// The options that it nearly was.
    pub nearest: Option<String>,
}

#[derive(Clone)]
enum Term {
    Source(Source),
    Difficulty(Difficulty),
    Language(WordLanguage),
}

impl StartOptions {
    /// Reads `text`. One of the server's `lists` hides a built-in category of the same name.
    pub fn read(text: &str, locale: Locale, lists: &[&str]) -> Result<Self, NotOptions> {
        let text = text::plain(text).to_lowercase();
        let mut words = words(&text);
        // A list that was named "week 12" is called "week-12".
        let joined = words.join("-");
        if lists.contains(&joined.as_str()) {
            words = vec![&joined];
        }
        if words.is_empty() {
            return Ok(Self::default());
        } else if words.len() > MAX_WORDS {
            return Err(NotOptions { nearest: None });
        }
        let named = words.iter().find_map(|word| language(word));
        let terms = terms([Locale::ENGLISH, locale, named.map_or(locale, Locale::of)], lists);
        let (mut options, mut meant) = (Self::default(), Vec::new());
        let (mut slipped, mut doubled, mut follows_filler) = (false, false, false);
        let loosely = |word: &str| {
            let word = unaccented(word);
            terms.iter().find(|(name, _)| unaccented(name) == word)
        };
        let fillers = locale.words_with_english("start-fillers");
        let is_filler = |word: &str| {
            !word.contains(char::is_alphanumeric)
                || fillers.iter().any(|filler| unaccented(filler) == unaccented(word))
        };
        let mut words = words.into_iter().peekable();
        while let Some(first) = words.next() {
            // A name of two words, such as "video games".
            let second = words.next_if(|second| {
                !lists.contains(&first)
                    && !lists.contains(second)
                    && loosely(&format!("{first}-{second}")).is_some()
            });
            let word = &second.map_or(first.to_owned(), |second| format!("{first}-{second}"));
            let exact = terms.iter().find(|(name, _)| name == word);
            let found = exact.or_else(|| loosely(word));
            // In "un juego de animales", "de" is not the code of German.
            let joins_two_words =
                follows_filler && words.peek().is_some() && !lists.contains(&first);
            follows_filler = is_filler(word) && (found.is_none() || joins_two_words);
            if follows_filler {
                continue;
            }
            slipped |= found.is_none();
            let near = || {
                let nearest = text::nearest(word, terms.iter().map(|(name, _)| name))?;
                terms.iter().find(|(name, _)| name == nearest)
            };
            match found.or_else(near) {
                Some((name, term)) if options.add(term.clone()) => meant.push(name.as_str()),
                Some(_) => doubled = true,
                // As in "class sv", which is how the list was imported.
                None if matches!(options.source, Some(Source::List(_)))
                    && any_language(word).is_some() => {}
                None => return Err(NotOptions { nearest: None }),
            }
        }
        match (slipped, doubled) {
            (false, false) => Ok(options),
            // "good food" is a phrase, not two tries at one category.
            (true, true) => Err(NotOptions { nearest: None }),
            _ => Err(NotOptions { nearest: Some(meant.join(" ")) }),
        }
    }

    /// False if it already has an option of that kind.
    fn add(&mut self, term: Term) -> bool {
        match term {
            Term::Source(source) => self.source.replace(source).is_none(),
            Term::Difficulty(difficulty) => self.difficulty.replace(difficulty).is_none(),
            Term::Language(language) => self.language.replace(language).is_none(),
        }
    }
}

/// Takes the last number out of `text`, as in `animals 5`. One that makes no sense counts as 0.
pub fn split_count(text: &str) -> (String, Option<usize>) {
    let (rest, count) = split_last(text, is_number);
    (rest, count.map(|count| count.parse().unwrap_or(0)))
}

/// Takes the word that asks for a shuffle out of `text`.
pub fn split_shuffle(text: &str, is_list: impl Fn(&str) -> bool) -> (String, bool) {
    let (rest, found) = split_last(text, |word| {
        let word = word.to_lowercase();
        SHUFFLE.contains(&word.as_str()) && !is_list(&word)
    });
    (rest, found.is_some())
}

fn split_last(text: &str, is_wanted: impl Fn(&str) -> bool) -> (String, Option<String>) {
    let text = text::plain(text);
    let mut words = words(&text);
    let found =
        words.iter().rposition(|word| is_wanted(word)).map(|at| words.remove(at).to_owned());
    (words.join(" "), found)
}

pub(super) fn is_number(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',']).map(without_punctuation).filter(|word| !word.is_empty()).collect()
}

/// The built-in language that `word` names: by its code, or by its English or its own name.
pub fn language(word: &str) -> Option<WordLanguage> {
    named(word, language::all())
}

/// The same for any language.
pub fn any_language(word: &str) -> Option<WordLanguage> {
    cldr::language(&unmarked(word)).or_else(|| named(word, languages()))
}

/// The languages that have a name, the built-in ones first.
pub fn languages() -> impl Iterator<Item = WordLanguage> {
    let is_other = |&code: &WordLanguage| {
        language::builtin(code).is_none() && Locale::ENGLISH.language_name(code) != code.code()
    };
    language::all().chain(cldr::languages().filter(is_other))
}

fn named(word: &str, mut among: impl Iterator<Item = WordLanguage>) -> Option<WordLanguage> {
    let word = unaccented(&unmarked(word));
    among.find(|&language| {
        let names = || [Locale::ENGLISH.language_name(language), locale::own_name(language)];
        word == language.code() || names().iter().any(|name| unaccented(name) == word)
    })
}

fn unmarked(word: &str) -> String {
    without_punctuation(word.trim()).trim_start_matches(LANGUAGE_MARK).to_owned()
}

/// Whether a list called `name` would hide an option that controls rely on.
pub fn is_reserved(name: &str) -> bool {
    name == ANY
        || HERE.contains(&name)
        || RESET.contains(&name)
        || name.parse::<Difficulty>().is_ok()
}

fn terms(locales: [Locale; 3], lists: &[&str]) -> Vec<(String, Term)> {
    let list = |name: &&str| (name.to_string(), Term::Source(Source::List(name.to_string())));
    let mut terms: Vec<_> = lists.iter().map(list).collect();
    terms.push((ANY.to_owned(), Term::Source(Source::Any)));
    for language in language::all() {
        let code = language.code();
        let names = [code.to_owned(), format!("{LANGUAGE_MARK}{code}"), locale::own_name(language)];
        terms.extend(names.map(|name| (name, Term::Language(language))));
    }
    for name in builtin::all_categories() {
        terms.push((format!("{CATEGORY_MARK}{name}"), Term::Source(Source::Category(name.into()))));
    }
    for (n, locale) in locales.into_iter().enumerate() {
        if locales[..n].contains(&locale) {
            continue;
        }
        for name in builtin::all_categories() {
            terms.push((locale.category_name(name), Term::Source(Source::Category(name.into()))));
        }
        for (alias, name) in locale.category_aliases() {
            terms.push((alias, Term::Source(Source::Category(name))));
        }
        for &difficulty in Difficulty::VARIANTS {
            terms.push((locale.difficulty_name(difficulty), Term::Difficulty(difficulty)));
        }
        terms
            .extend(language::all().map(|code| (locale.language_name(code), Term::Language(code))));
    }
    terms.into_iter().map(|(name, term)| (name.to_lowercase(), term)).collect()
}

fn unaccented(name: &str) -> String {
    // A Turkish İ keeps its dot as a separate mark when it is put in lower case.
    name.chars().filter(|&c| !is_combining_mark(c)).map(|c| Folding::default().key(c)).collect()
}

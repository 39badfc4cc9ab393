//! Tells everyday chat from a try at the word. All that it knows is in the files `words/*.chat`.

use std::sync::LazyLock;

use super::{Candidate, builtin, language};
use crate::common::{WordLanguage, embedded};
use crate::engine::folding::Folding;

/// Stands for the guess in a line such as `is it *`.
const GUESS: char = '*';

/// The words before and after a guess, in every language.
static QUESTIONS: LazyLock<Vec<[Vec<String>; 2]>> = LazyLock::new(|| {
    let questions = language::all().flat_map(lines).filter_map(|line| line.split_once(GUESS));
    questions.map(|(before, after)| [spellings(before), spellings(after)]).collect()
});

fn lines(language: WordLanguage) -> impl Iterator<Item = &'static str> {
    embedded::text(&format!("words/{}.chat", language.code())).lines()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic))
}

/// People leave out accents, capitals and apostrophes when they chat.
fn spellings(text: &str) -> Vec<String> {
    words(text).map(|word| Folding::default().spelling(word)).collect()
}

/// What `message` may be asking about. For "is it a roof?" that is "a roof?" and "roof?".
pub fn asked_about(message: &str) -> Vec<String> {
    let (typed, spelled): (Vec<&str>, _) = (words(message).collect(), spellings(message));
    let guess = |[before, after]: &[Vec<String>; 2]| {
        let between = spelled.strip_prefix(&before[..])?.strip_suffix(&after[..])?;
        (!between.is_empty()).then(|| typed[before.len()..][..between.len()].join(" "))
    };
    QUESTIONS.iter().filter_map(guess).collect()
}

/// Whether `message` is nothing but words such as "cool" or "thank you".
pub fn is_small_talk(message: &str, language: WordLanguage) -> bool {
    let is_remark = |word: &String| {
        let letters: Vec<char> = word.chars().collect();
        let is_drawn_out = letters.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
        is_drawn_out || is_said_in(language, word) || is_borrowed(word, language)
    };
    let mut words = spellings(message);
    words.retain(|word| word.chars().count() > 1);
    !words.is_empty() && words.iter().all(is_remark)
}

/// Whether `letter` stands for a word, as in "y?" for "why?".
pub fn is_short_for_a_word(letter: char, language: WordLanguage) -> bool {
    is_said_in(language, &Folding::default().key(letter).to_string())
}

/// English chat is spoken in every language.
fn is_said_in(language: WordLanguage, word: &str) -> bool {
    [language, WordLanguage::ENGLISH].into_iter().any(|language| is_listed(language, word))
}

/// The Italian "dove" is small talk, but in an English game it is a try.
fn is_borrowed(word: &str, language: WordLanguage) -> bool {
    let is_the_word = |entry: &Candidate<'_>| entry.phrase.to_lowercase() == word;
    language::all().any(|other| is_listed(other, word))
        && !language::builtin(language).is_some_and(|builtin| builtin.is_common(word))
        && !builtin::candidates(language).iter().any(is_the_word)
}

fn is_listed(language: WordLanguage, word: &str) -> bool {
    let mut remarks = lines(language).filter(|line| !line.contains(GUESS));
    remarks.any(|line| Folding::default().spelling(line) == word)
}

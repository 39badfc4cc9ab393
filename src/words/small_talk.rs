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

/// What `message` may be asking about. For "hmm is it a roof?" that is "a roof?" and "roof?".
pub fn asked_about(message: &str, language: WordLanguage) -> Vec<String> {
    let (typed, spelled): (Vec<&str>, _) = (words(message).collect(), spellings(message));
    let mut guesses = Vec::new();
    // One word of small talk may stand before the question, and one after it.
    for (first, left_off) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let end = spelled.len().saturating_sub(left_off);
        let Some(question) = spelled.get(first..end) else { continue };
        let guess = |[before, after]: &[Vec<String>; 2]| {
            let between = question.strip_prefix(&before[..])?.strip_suffix(&after[..])?;
            (!between.is_empty()).then(|| typed[first + before.len()..][..between.len()].join(" "))
        };
        let found: Vec<String> = QUESTIONS.iter().filter_map(guess).collect();
        let mut around = spelled[..first].iter().chain(&spelled[end..]);
        if !found.is_empty() && around.all(|word| is_remark(word, language)) {
            guesses.extend(found);
        }
    }
    guesses
}

/// Whether `message` is nothing but words such as "cool" or "thank you".
pub fn is_small_talk(message: &str, language: WordLanguage) -> bool {
    let mut words = spellings(message);
    words.retain(|word| word.chars().count() > 1);
    !words.is_empty() && words.iter().all(|word| is_remark(word, language))
}

/// Whether the letter in `message` stands for a word, as in "y?" or "how about u?".
pub fn has_letter_for_a_word(message: &str, language: WordLanguage) -> bool {
    is_said_in(language, &Folding::default().spelling(message))
}

/// The Italian "dove" is small talk, and "dodo" could be laughter, but in an English game each is a try.
fn is_remark(word: &str, language: WordLanguage) -> bool {
    let is_the_word = |entry: &Candidate<'_>| entry.phrase.to_lowercase() == word;
    let is_own_word = || {
        language::builtin(language).is_some_and(|builtin| builtin.is_common(word))
            || builtin::candidates(language).iter().any(is_the_word)
    };
    let is_borrowed = || language::all().any(|other| is_listed(other, word));
    is_said_in(language, word)
        || ((is_drawn_out(word, language) || is_borrowed()) && !is_own_word())
}

/// Such as "sooo", "yess" or "hahah".
fn is_drawn_out(word: &str, language: WordLanguage) -> bool {
    let letters: Vec<char> = word.chars().collect();
    match letters[..] {
        _ if letters.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]) => true,
        [_, _, _, _, ..] if letters.windows(3).all(|run| run[0] == run[2]) => true,
        [.., last, again] if last == again => {
            is_said_in(language, &word[..word.len() - again.len_utf8()])
        }
        _ => false,
    }
}

/// English chat is spoken in every language.
fn is_said_in(language: WordLanguage, word: &str) -> bool {
    [language, WordLanguage::ENGLISH].into_iter().any(|language| is_listed(language, word))
}

fn is_listed(language: WordLanguage, word: &str) -> bool {
    let mut remarks = lines(language).filter(|line| !line.contains(GUESS));
    remarks.any(|line| Folding::default().spelling(line) == word)
}

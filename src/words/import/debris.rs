//! Files that are made for a program, whose words come with things that are no part of them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Pair, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Debris {
    /// As in a spelling dictionary's `apple/SM`.
    Flags,
    /// As in a frequency list's `apple 5123`.
    Counts,
    Markup,
}

const MARKUP: [&str; 11] =
    ["</", "/>", "<br", "&nbsp;", "[sound:", "{{", "[[", "](", "\":", "[ ]", "[x]"];
/// The reader does not cut at these, since sentences in Chinese, Japanese and Arabic have them too.
const OTHER_SEPARATORS: [char; 6] = ['，', '：', '；', '\u{3000}', '،', '؛'];

/// Where a header names the clues, all but markup is taken to be meant.
pub fn check(pairs: &[Pair], names_its_clues: bool) -> Result<(), Unreadable> {
    // The first line that has it, if more than one in `share` do.
    let usual = |share: usize, has_it: &dyn Fn(&Pair) -> bool| {
        let found: Vec<&Pair> = pairs.iter().filter(|pair| has_it(pair)).collect();
        // "Apollo 11" and "Apollo 13" are one word with numbers that belong to it.
        let words: HashSet<_> =
            found.iter().map(|pair| pair.word.replace(char::is_numeric, "")).collect();
        (words.len() > 1 && found.len() * share > pairs.len()).then(|| found[0].line)
    };
    let has_markup = |pair: &Pair| {
        MARKUP.iter().any(|mark| pair.word.contains(mark) || pair.clue.contains(mark))
    };
    let has_array = |pair: &&Pair| {
        pair.clue.starts_with('[') && pair.clue.contains(',') && pair.clue.contains(']')
    };
    // A dictionary starts with the number of its words, many of which have no flags.
    let is_dictionary = pairs.first().is_some_and(|pair| pair.word.parse::<u32>().is_ok());
    let fault = if let Some(line) = usual(2, &has_markup) {
        Unreadable::Debris(line, Debris::Markup)
    } else if names_its_clues {
        return Ok(());
    } else if let Some(line) =
        usual(3, &|pair| has_flags(&pair.word) || (is_dictionary && pair.word.contains('/')))
    {
        Unreadable::Debris(line, Debris::Flags)
    } else if let Some(line) = usual(2, &|pair| pairs.len() > 2 && has_count(pair)) {
        Unreadable::Debris(line, Debris::Counts)
    } else if let Some(line) =
        usual(2, &|pair| pair.clue.is_empty() && pair.word.contains(OTHER_SEPARATORS))
    {
        Unreadable::TooManyColumns(line)
    } else if pairs.iter().filter(has_array).count() * 2 > pairs.len() {
        Unreadable::TooManyColumns(pairs[0].line)
    } else {
        return Ok(());
    };
    Err(fault)
}

/// In `he/she` and `Lehrer/Lehrerin`, a word follows the slash.
fn has_flags(word: &str) -> bool {
    let Some((word, flags)) = word.split_once('/') else { return false };
    let is_a_word = flags.chars().skip(1).all(|c| c.is_alphabetic() && !c.is_uppercase())
        && (flags.chars().count() > 2
            || !flags.starts_with(|c: char| c.is_uppercase() || c.is_numeric()));
    let is_pronunciation = word.ends_with(' ') && flags.ends_with('/');
    is_pronunciation || (!word.contains(' ') && !flags.contains([' ', '/', '-']) && !is_a_word)
}

/// A number of one or two digits makes a fair clue, and a year does too.
fn has_count(Pair { word, clue, .. }: &Pair) -> bool {
    let number =
        |text: &str| text.replace(',', "").parse::<f64>().ok().filter(|figure| figure.is_finite());
    let is_count = |figure: f64| {
        figure.fract() != 0.0 || (figure >= 100.0 && !(1000.0..=2100.0).contains(&figure))
    };
    match word.split(' ').collect::<Vec<_>>()[..] {
        [first, second] => number(second).is_some() || number(first).is_some_and(is_count),
        [_, _, .., last] if number(last).is_some_and(is_count) => true,
        _ => number(clue).is_some_and(is_count),
    }
}

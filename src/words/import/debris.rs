//! Files that are made for a program, whose words come with things that are no part of them.

use std::collections::HashSet;

use super::{Pair, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debris {
    /// As in a spelling dictionary's `apple/SM`.
    Flags,
    /// As in a frequency list's `apple 5123`.
    Counts,
    Markup,
}

const MARKUP: [&str; 9] = ["</", "/>", "<br", "&nbsp;", "[sound:", "{{", "[[", "](", "\":"];

/// Under a header, slashes and numbers are taken to be meant.
pub fn check(pairs: &[Pair], has_header: bool) -> Result<(), Unreadable> {
    let refuse = |debris, share: usize, has_it: &dyn Fn(&Pair) -> bool| {
        let found: Vec<&Pair> = pairs.iter().filter(|pair| has_it(pair)).collect();
        // "Apollo 11" and "Apollo 13" are one word with numbers that belong to it.
        let words: HashSet<_> =
            found.iter().map(|it| it.word.replace(char::is_numeric, "")).collect();
        let is_usual = words.len() > 1 && found.len() * share > pairs.len();
        if is_usual { Err(Unreadable::Debris(found[0].line, debris)) } else { Ok(()) }
    };
    refuse(Debris::Markup, 2, &|it| {
        MARKUP.iter().any(|mark| it.word.contains(mark) || it.clue.contains(mark))
    })?;
    // Many of a dictionary's words have no flags.
    refuse(Debris::Flags, 3, &|it| !has_header && has_flags(&it.word))?;
    refuse(Debris::Counts, 2, &|it| !has_header && pairs.len() > 2 && has_count(it))
}

/// In `he/she` and `Lehrer/Lehrerin`, a word follows the slash.
fn has_flags(word: &str) -> bool {
    let Some((word, flags)) = word.split_once('/') else { return false };
    let is_a_word = flags.chars().skip(1).all(|c| c.is_alphabetic() && !c.is_uppercase())
        && (flags.chars().count() > 2
            || !flags.starts_with(|c: char| c.is_uppercase() || c.is_numeric()));
    !word.contains(' ') && !flags.contains([' ', '/', '-']) && !is_a_word
}

/// A number of one or two digits makes a fair clue, and a year does too.
fn has_count(Pair { word, clue, .. }: &Pair) -> bool {
    let number = |text: &str| text.replace(',', "").parse::<f64>().ok().filter(|it| it.is_finite());
    let is_count = |it: f64| it.fract() != 0.0 || (it >= 100.0 && !(1000.0..=2100.0).contains(&it));
    match word.split(' ').collect::<Vec<_>>()[..] {
        [first, second] => number(second).is_some() || number(first).is_some_and(is_count),
        _ => number(clue).is_some_and(is_count),
    }
}

//! Signs that a file has not been read as it was meant. Each leads to a question, and not to a guess.

use std::collections::HashSet;

use encoding_rs::WINDOWS_1252;

use super::choices::{ClueColumn, WordColumn};
use super::entries::Pair;
use super::fault::Doubt;
use super::layout::Layout;
use super::separator::{self, DELIMITERS, Separator};
use super::table::Row;
use super::{marker, notes};
use crate::common::WordLanguage;
use crate::engine::cldr::{self, Exemplars};
use crate::words::alphabet;

const MARKUP: [&str; 12] =
    ["</", "/>", "<br", "&nbsp;", "[sound:", "{{", "[[", "](", "\":", "\",\"", "[ ]", "[x]"];
/// The reader does not cut at these, since sentences in Chinese, Japanese and Arabic have them too.
const OTHER_SEPARATORS: [char; 6] = ['，', '：', '；', '\u{3000}', '،', '؛'];

/// The first line on which what would start a clue may be the phrase's own punctuation, if few
/// lines have it. Such a list is best read without cutting its lines.
pub fn stray_cut(layout: &Layout<'_>) -> Option<usize> {
    let WordColumn::One(word) = layout.word else { return None };
    let count =
        |counts: &dyn Fn(&Row) -> bool| layout.body.iter().filter(|row| counts(row)).count();
    let is_cut = |row: &Row| row.cells.len() > word + 1;
    let is_phrase = |row: &Row| row.runs_on(word + 1) && marker::skip(row.cell(word)).contains(' ');
    let (cut, all) = (count(&is_cut), layout.body.len());
    let are_proverbs = all > 2 && count(&is_phrase) * 2 > cut;
    let mut rows =
        layout.body.iter().filter(|_| layout.header.is_none_or(|header| header.cells.len() < 2));
    let row = match layout.sheet.separator {
        Some(Separator::Usual(',')) if cut * 2 <= all || are_proverbs => {
            rows.find(|row| row.runs_on(word + 1))
        }
        Some(Separator::Usual('-')) if cut * 2 < all => rows.find(|row| is_cut(row)),
        _ => None,
    };
    row.map(|row| row.line)
}

/// Notes lines that do not fit the separator or the header.
pub fn about_lines(layout: &mut Layout<'_>) {
    let sign = match layout.sheet.separator {
        Some(Separator::Usual(sign)) => sign,
        Some(Separator::Other(_)) => return layout.doubt(Doubt::Separator, |_| true),
        Some(Separator::None) | None => return,
    };
    let width = layout.header.map(|header| header.cells.len()).filter(|&width| width > 1);
    layout.doubt(Doubt::Separator, |row| has_other_separator(row, sign, width.is_some()));
    let (Some(width), WordColumn::One(word)) = (width, layout.word) else { return };
    let surplus = |row: &Row| row.filled().filter(|&column| column >= width).collect::<Vec<_>>();
    match layout.clue {
        // In `ready, set, go,Starts a race` it is the phrase that was cut.
        ClueColumn::One(clue, _) if clue + 1 >= width => layout.doubt(Doubt::Separator, |row| {
            row.runs_on(word + 1) && surplus(row).into_iter().any(|column| !row.runs_on(column))
        }),
        _ => layout.doubt(Doubt::Columns, |row| !surplus(row).is_empty()),
    }
}

fn has_other_separator(row: &Row, sign: char, has_header: bool) -> bool {
    let is_whole = row.cells.len() == 1;
    match separator::on_line(&row.source).first() {
        None | Some(' ') => false,
        Some(&own) if own == sign => false,
        Some(':' | '=') => is_whole && !DELIMITERS.contains(&sign),
        Some(',' | '-') => is_whole,
        Some(_) => is_whole || !has_header,
    }
}

/// Files that are made for a program have things that are no part of their words. Where a header
/// names the clues, all but markup is taken to be meant.
pub fn stray_signs(pairs: &[Pair], names_its_clues: bool) -> Option<Doubt> {
    // The first line that has it, if more than one in `share` do.
    let usual = |share: usize, has_it: &dyn Fn(&Pair) -> bool| {
        let found: Vec<&Pair> = pairs.iter().filter(|pair| has_it(pair)).collect();
        // "Apollo 11" and "Apollo 13" are one word with numbers that belong to it.
        let words: HashSet<_> =
            found.iter().map(|pair| pair.word.replace(char::is_numeric, "")).collect();
        (words.len() > 1 && found.len() * share > pairs.len())
            .then(|| Doubt::StraySigns(found[0].line))
    };
    let has_markup = |pair: &Pair| {
        MARKUP.iter().any(|mark| pair.word.contains(mark) || pair.clue.contains(mark))
    };
    let has_signs = |pair: &Pair| {
        pair.word.contains(['/', '[', '{'])
            || (pair.clue.is_empty() && notes::split(&pair.word).0.contains(" ("))
            || (pair.clue.is_empty() && pair.word.contains(OTHER_SEPARATORS))
    };
    let is_code = |pair: &&Pair| pair.clue.starts_with('[') && pair.clue.contains(',');
    let unnamed = || {
        let code = pairs.first().filter(is_code).map(|pair| Doubt::StraySigns(pair.line));
        usual(3, &has_signs)
            .or_else(|| usual(2, &|pair| pairs.len() > 2 && has_count(pair)))
            .or(code)
    };
    usual(2, &has_markup).or_else(|| if names_its_clues { None } else { unnamed() })
}

/// In `Animals: dog, cat, cow` it is the clue that holds the words.
pub fn lists_for_clues(layout: &Layout<'_>, pairs: &[Pair]) -> Option<Doubt> {
    let is_a_list = |pair: &Pair| {
        pair.clue.split(',').count() > 2
            && pair.clue.split(',').all(|item| item.trim().split(' ').count() <= 2)
    };
    let are_lists = layout.names.clue.is_none() && pairs.len() > 1 && pairs.iter().all(is_a_list);
    are_lists.then(|| Doubt::Columns(pairs[0].line))
}

/// As in a frequency list. A number of one or two digits makes a fair clue, and a year does too.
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

/// Looks for a letter that the list's `language` lacks. Borrowed words have some, so those count only
/// if the file's encoding `was_guessed`. Without a language, any that has all the letters will do.
pub fn foreign_letter(
    pairs: &[Pair],
    language: Option<WordLanguage>,
    was_guessed: bool,
) -> Option<Doubt> {
    let odd: Vec<&Pair> = pairs.iter().filter(|pair| !pair.word.is_ascii()).collect();
    // "Ã©" is what becomes of "é" when one program misreads a file and saves it again.
    let is_garbled = |pair: &&&Pair| {
        let (bytes, _, has_others) = WINDOWS_1252.encode(&pair.word);
        (!has_others && str::from_utf8(&bytes).is_ok())
            || (was_guessed && has_sign_for_letter(&pair.word))
    };
    let first_foreign = |language| {
        let letters = Exemplars::of(language, !was_guessed);
        odd.iter().find(|pair| !letters.can_spell(&pair.word))
    };
    let text: String = odd.iter().map(|pair| pair.word.as_str()).collect();
    let likeliest = alphabet::language_of_list(&text, language.unwrap_or_default());
    let is_told = language == Some(likeliest);
    let is_explained = || {
        !is_told && (!was_guessed || cldr::languages().any(|other| first_foreign(other).is_none()))
    };
    let found = odd
        .iter()
        .find(is_garbled)
        .or_else(|| first_foreign(likeliest).filter(|_| !is_explained()));
    found.map(|pair| Doubt::ForeignLetter(pair.line))
}

/// As in `K„se`, which is how a file from DOS or an old Mac reads.
fn has_sign_for_letter(word: &str) -> bool {
    let is_odd = |c: char| !c.is_ascii() && !c.is_alphabetic() && !"’´–—·\u{A0}\u{AD}".contains(c);
    let chars: Vec<char> = word.chars().collect();
    chars
        .windows(3)
        .any(|near| near[0].is_alphabetic() && is_odd(near[1]) && near[2].is_alphabetic())
}

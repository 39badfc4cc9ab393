//! The letters that a game offers. They follow its language and its word's script, and never the
//! word's own letters.

use std::cmp::Reverse;
use std::sync::LazyLock;

use dashmap::DashMap;
use unicode_script::{Script, UnicodeScript};

use super::language;
use super::phrase::MIN_LETTERS;
use crate::common::WordLanguage;
use crate::engine::alphabet::Alphabet;
use crate::engine::cldr::{self, Exemplars, script_of};
use crate::engine::folding::{Folding, is_letter};

/// As many as four menus hold.
pub const MAX_LETTERS: usize = 100;
/// Where a letter ranks that no built-in language tells the frequency of.
const MIDDLING: usize = 13;

/// The larger languages that are written in the Arabic or the Cyrillic script, beside the commonest.
const OTHER_ALPHABETS: [&str; 7] = ["fa", "ur", "uk", "be", "sr", "mk", "kk"];

/// Empty if no keyboard could hold the script.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keyboard {
    /// In the alphabet's order.
    pub letters: Vec<char>,
    pub commonest_first: Vec<char>,
}

/// The scripts that `text` is written in, its main one first. A lone letter from another is a stray.
fn scripts(text: &str) -> Vec<Script> {
    let mut counts: Vec<(Script, usize)> = Vec::new();
    let all = text.chars().filter(|&c| is_letter(c)).map(script_of);
    for script in all.filter(|script| !matches!(script, Script::Common | Script::Inherited)) {
        match counts.iter_mut().find(|(known, _)| *known == script) {
            Some((_, count)) => *count += 1,
            None => counts.push((script, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let counted =
        counts.into_iter().enumerate().filter(|&(at, (_, count))| at == 0 || count >= MIN_LETTERS);
    counted.map(|(_, (script, _))| script).collect()
}

/// `expected` if `text` is in its script, and otherwise the likeliest language of the main script.
pub fn language_of(text: &str, expected: WordLanguage) -> WordLanguage {
    let scripts = scripts(text);
    let kana = text
        .chars()
        .map(|c| c.script())
        .find(|script| matches!(script, Script::Hiragana | Script::Katakana));
    let commonest = || {
        cldr::commonest_language(
            scripts.first().map(|&first| kana.filter(|_| first == Script::Han).unwrap_or(first))?,
        )
    };
    scripts
        .iter()
        .find_map(|&script| cldr::in_script(expected, script))
        .or_else(|| commonest().map(|commonest| one_that_can_spell(text, commonest)))
        .unwrap_or(expected)
}

/// The commonest language of a script lacks letters that others have, as Arabic lacks Persian's.
fn one_that_can_spell(text: &str, commonest: WordLanguage) -> WordLanguage {
    let others = OTHER_ALPHABETS.into_iter().filter_map(|code| code.parse().ok());
    let can_spell = |&language: &WordLanguage| Exemplars::of(language, false).can_spell(text);
    [commonest].into_iter().chain(others).find(can_spell).unwrap_or(commonest)
}

/// The same for many words, among which a few in another script change nothing.
pub fn language_of_list(text: &str, expected: WordLanguage) -> WordLanguage {
    let main = scripts(text).first().copied();
    language_of(&text.replace(|c| Some(script_of(c)) != main, ""), expected)
}

pub fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && scripts(text).first().is_some_and(|&script| cldr::is_right_to_left(script))
}

/// Whether `letter` is of a script that `word` uses. Marks shared by scripts always are.
pub fn same_script(word: &str, letter: char) -> bool {
    let wanted = script_of(letter);
    matches!(wanted, Script::Common | Script::Inherited)
        || word.chars().any(|c| script_of(c) == wanted)
}

/// The key of each letter in `phrase`.
pub fn keys(phrase: &str, folding: Folding) -> Vec<char> {
    folding.letters(phrase).chars().map(|c| folding.key(c)).collect()
}

pub fn keyboard(phrase: &str, folding: Folding) -> Keyboard {
    static KNOWN: LazyLock<DashMap<(Folding, Script), Keyboard>> = LazyLock::new(DashMap::new);
    let has_ideographs = || phrase.chars().any(|c| c.script() == Script::Han);
    let mut whole = Keyboard::default();
    for script in
        scripts(phrase).into_iter().take_while(|&script| script != Script::Han || !has_ideographs())
    {
        let part = KNOWN.entry((folding, script)).or_insert_with(|| for_script(folding, script));
        if part.letters.is_empty() || whole.letters.len() + part.letters.len() > MAX_LETTERS {
            break;
        }
        whole.letters.extend(&part.letters);
        whole.commonest_first.extend(&part.commonest_first);
    }
    whole
}

fn for_script(folding: Folding, script: Script) -> Keyboard {
    let commonest =
        || cldr::commonest_language(if script == Script::Han { Script::Hiragana } else { script });
    let Some(language) = cldr::in_script(folding.language, script).or_else(commonest) else {
        return Keyboard::default();
    };
    let own = cldr::letters(language)
        .into_iter()
        .filter(|&letter| [script, Script::Common].contains(&script_of(letter)));
    let mut letters: Vec<char> = own.map(|letter| folding.key(letter)).collect();
    Alphabet::of(language).sort(&mut letters);
    letters.dedup();

    let mut builtins = language::builtin(language).into_iter().chain(language::builtins());
    let frequency =
        builtins.find(|builtin| builtin.letters.starts_with(|c| script_of(c) == script));
    let unranked = if frequency.is_some_and(|builtin| builtin.language == language) {
        usize::MAX
    } else {
        MIDDLING
    };
    let mut commonest_first = letters.clone();
    commonest_first.sort_by_key(|&letter| {
        frequency
            .and_then(|builtin| builtin.letters.chars().position(|c| c == letter))
            .unwrap_or(unranked)
    });
    Keyboard { letters, commonest_first }
}

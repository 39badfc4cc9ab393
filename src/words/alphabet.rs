//! The letters that a game offers. They follow the word's script without giving the word away.

use unicode_script::{Script, UnicodeScript};

use super::language::{self, Letters};
use crate::common::{WordLanguage, text};
use crate::engine::folding::{Accents, Folding, is_letter, letters};

/// As many as four menus hold, and no fewer than the longest phrase can use.
pub const MAX_LETTERS: usize = 100;

const GREEK: Letters = ("αοιετσνηυρπκμλωδγχθφβξζψ", "άέήίόύώϊϋΐΰ");

/// The script of `letter`, counting the three that Japanese mixes as one.
pub fn script(letter: char) -> Script {
    match letter.script() {
        Script::Hiragana | Script::Katakana => Script::Han,
        // The mark for a long vowel, which both kana share.
        Script::Common if letter == 'ー' => Script::Han,
        script => script,
    }
}

/// Whether `letter` is of a script that `word` uses. Marks shared by scripts always are.
pub fn same_script(word: &str, letter: char) -> bool {
    let wanted = script(letter);
    matches!(wanted, Script::Common | Script::Inherited)
        || word.chars().any(|c| script(c) == wanted)
}

/// The key of each letter in `phrase`.
pub fn keys(phrase: &str, folding: Folding) -> Vec<char> {
    letters(phrase).chars().map(|c| folding.key(c)).collect()
}

/// Every key of `phrase` among enough others to hide them, commonest first.
pub fn alphabet(phrase: &str, folding: Folding) -> Vec<char> {
    let mut needed = keys(phrase, folding);
    needed.sort_unstable();
    needed.dedup();
    let known = known_letters(&needed, folding);
    // A letter from no known alphabet comes with its neighbours in Unicode, as many as fit.
    [64, 16, 4, 1]
        .into_iter()
        .map(|block| with_neighbours(&known, &needed, block, folding))
        .find(|letters| letters.len() <= MAX_LETTERS)
        .unwrap_or(needed)
}

/// Puts letters in the alphabet's order.
pub fn sort(letters: &mut [char], _: WordLanguage) {
    letters.sort_unstable_by_key(|&letter| (Folding::default().key(letter), letter));
}

/// For each script among `needed`, the game's own alphabet or else the first that is known.
fn known_letters(needed: &[char], folding: Folding) -> Vec<char> {
    let builtins = language::builtin(folding.language).into_iter().chain(language::builtins());
    let alphabets = builtins.map(|builtin| builtin.letters).chain([GREEK]);
    let strict = folding.accents == Accents::Strict;
    [Script::Latin, Script::Cyrillic, Script::Greek]
        .into_iter()
        .filter(|&wanted| needed.iter().any(|&key| script(key) == wanted))
        .filter_map(|wanted| {
            alphabets.clone().find(|(plain, _)| plain.starts_with(|c| script(c) == wanted))
        })
        .flat_map(|(plain, accented)| plain.chars().chain(accented.chars().filter(move |_| strict)))
        .collect()
}

fn with_neighbours(known: &[char], needed: &[char], block: u32, folding: Folding) -> Vec<char> {
    let can_be_guessed = |c: char| {
        is_letter(c) && folding.key(c) == c && text::plain(&c.to_string()).chars().eq([c])
    };
    let mut letters = known.to_vec();
    for &key in needed {
        if !letters.contains(&key) {
            let first = u32::from(key) / block * block;
            for c in (first..first + block).filter_map(char::from_u32) {
                let fits = c == key || (script(c) == script(key) && can_be_guessed(c));
                if fits && !letters.contains(&c) {
                    letters.push(c);
                }
            }
        }
    }
    letters
}

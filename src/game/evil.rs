//! Evil mode: the bot changes its word to dodge guesses, among the words that fit the board.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Origin, Puzzle, Session};
use crate::common::WordLanguage;
use crate::engine::LIVES;
use crate::engine::folding::{Folding, is_letter};
use crate::words::list::Blocklist;
use crate::words::{Candidate, Difficulty, Entry, builtin};

/// Longer words leave the bot too few to choose from.
const LENGTHS: RangeInclusive<usize> = 4..=8;
/// A length that takes more or fewer could need lives that no game can have, so another is drawn.
const SUITABLE_MISSES: RangeInclusive<usize> = 4..=10;
const MAX_DRAWS: usize = 12;

/// A built-in word, and each of its letters with the key that finds it.
struct Word {
    candidate: &'static Candidate<'static>,
    letters: Vec<(char, char)>,
}

fn words(folding: Folding, lengths: RangeInclusive<usize>, blocked: &Blocklist) -> Vec<Word> {
    let is_plain = |it: &&Candidate<'_>| {
        lengths.contains(&it.phrase.chars().count())
            && it.phrase.chars().all(is_letter)
            && !builtin::NAMES.contains(&it.category)
    };
    let word = |candidate: &'static Candidate<'_>| {
        let letters =
            folding.letters(candidate.phrase).chars().map(|it| (it, folding.key(it))).collect();
        Word { candidate, letters }
    };
    let plain = builtin::candidates(folding.language).iter().filter(is_plain);
    plain.filter(|it| !blocked.blocks(it.phrase)).map(word).collect()
}

impl Word {
    /// What the board would show of it, if these keys had been guessed.
    fn shown(&self, keys: &[char]) -> Vec<Option<char>> {
        self.letters.iter().map(|(letter, key)| keys.contains(key).then_some(*letter)).collect()
    }

    fn entry(&self) -> Option<Entry> {
        Entry::new(self.candidate.phrase, self.candidate.clue).ok()
    }
}

/// The most words that would all show the same for `key`. Of equal groups, the one that shows least.
fn dodge_letter(words: Vec<&Word>, key: char) -> Vec<&Word> {
    let mut groups: BTreeMap<_, Vec<&Word>> = BTreeMap::new();
    words.into_iter().for_each(|word| groups.entry(word.shown(&[key])).or_default().push(word));
    let best = groups.into_iter().max_by_key(|(shown, group)| {
        (group.len(), shown.iter().filter(|letter| letter.is_none()).count())
    });
    best.map(|(_, group)| group).unwrap_or_default()
}

/// A first word, and the lives to play it with.
///
/// A short word can take twice the misses of a long one, and languages differ as much. So the lives
/// are the median misses of a player who knows every word, in three trial games of this length.
pub fn deal(folding: Folding, blocked: &Blocklist, rng: &mut impl Rng) -> Option<(Puzzle, usize)> {
    let all = words(folding, LENGTHS, blocked);
    let like = |first: &Word| -> Vec<&Word> {
        all.iter().filter(|it| it.letters.len() == first.letters.len()).collect()
    };
    let firsts: Vec<&Word> = all.sample(rng, MAX_DRAWS).collect();
    let suits = |first: &&&Word| SUITABLE_MISSES.contains(&trial_misses(like(first), rng));
    let first = firsts.iter().find(suits).or(firsts.first())?;
    let mut misses = [(); 3].map(|()| trial_misses(like(first), rng));
    misses.sort_unstable();
    // In a small language every trial goes alike, and its misses would always lose.
    let lives = misses[1] + usize::from(rng.random_ratio(1, 3));
    Some((puzzle(first.entry()?, folding.language), lives.clamp(*LIVES.start(), *LIVES.end())))
}

fn puzzle(entry: Entry, language: WordLanguage) -> Puzzle {
    Puzzle { difficulty: Difficulty::Hard, ..Puzzle::new(entry, language, Origin::Evil) }
}

/// The player favours the letters that are in most of the words that are still possible.
fn trial_misses(mut words: Vec<&Word>, rng: &mut impl Rng) -> usize {
    let (mut tried, mut misses) = (Vec::new(), 0);
    loop {
        let mut counts: BTreeMap<char, f64> = BTreeMap::new();
        for word in &words {
            let keys: BTreeSet<char> = word
                .letters
                .iter()
                .map(|&(_, key)| key)
                .filter(|key| !tried.contains(key))
                .collect();
            keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1.0);
        }
        let counts = Vec::from_iter(counts);
        let Ok(&(key, _)) = counts.choose_weighted(rng, |(_, count)| count.powi(8)) else {
            return misses;
        };
        tried.push(key);
        words = dodge_letter(words, key);
        misses += usize::from(words.iter().all(|word| word.letters.iter().all(|it| it.1 != key)));
    }
}

impl Session {
    pub fn is_evil(&self) -> bool {
        self.running().is_some_and(|game| game.puzzle.origin == Origin::Evil)
    }

    /// Changes to a word that makes `guess` as poor a guess as the board allows.
    pub fn dodge(&mut self, guess: &str, blocked: &Blocklist, rng: &mut impl Rng) {
        let (folding, possible) = (self.engine.folding(), self.possible_words(blocked));
        let mut words: Vec<&Word> = possible.iter().collect();
        match folding.letters(guess).chars().collect::<Vec<_>>()[..] {
            [letter] => words = dodge_letter(words, folding.key(letter)),
            _ => {
                words.retain(|it| folding.spelling(it.candidate.phrase) != folding.spelling(guess))
            }
        }
        if let (Some(entry), Some(game)) =
            (words.choose(rng).and_then(|word| word.entry()), &mut self.game)
        {
            self.engine.replace_word(entry.phrase());
            game.puzzle.entry = entry;
        }
    }

    /// Whether the bot could still get away from its present word.
    pub(super) fn can_dodge(&self) -> bool {
        self.is_evil() && self.possible_words(&Blocklist::default()).len() > 1
    }

    fn possible_words(&self, blocked: &Blocklist) -> Vec<Word> {
        let (engine, length) = (&self.engine, self.engine.len());
        let board = engine.get_word().chars().zip(engine.found());
        let board: Vec<_> = board.map(|(letter, found)| found.then_some(letter)).collect();
        let mut words = words(engine.folding(), length..=length, blocked);
        words.retain(|it| {
            it.shown(engine.letters_guessed()) == board && !engine.has_tried(it.candidate.phrase)
        });
        words
    }
}

#[cfg(test)]
mod tests;

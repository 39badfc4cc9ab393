//! Evil mode: the bot changes its word to dodge guesses, among the words that fit the board.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use dashmap::DashMap;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::round::Round;
use super::word::{Origin, Puzzle};
use crate::common::WordLanguage;
use crate::engine::LIVES;
use crate::engine::folding::{Folding, is_letter};
use crate::words::blocklist::Blocklist;
use crate::words::{Candidate, Difficulty, Entry, builtin};

/// Longer words leave the bot too few to choose from.
const LENGTHS: RangeInclusive<usize> = 4..=8;
/// A length that takes more or fewer could need lives that no game can have, so another is drawn.
const SUITABLE_MISSES: RangeInclusive<usize> = 4..=10;
const MAX_DRAWS: usize = 12;
/// How many trial games are played for each length.
const TRIALS: usize = 24;

/// A built-in word, and each of its letters with the key that finds it.
struct Word {
    candidate: &'static Candidate<'static>,
    letters: Vec<(char, char)>,
}

/// A language's words of one length. Working them out for each game would hold up other games.
#[derive(Default)]
struct Family {
    words: OnceLock<Vec<Word>>,
    trial_misses: OnceLock<Vec<usize>>,
}

fn family(folding: Folding, length: usize) -> &'static Family {
    static KNOWN: LazyLock<DashMap<(Folding, usize), &Family>> = LazyLock::new(DashMap::new);
    *KNOWN.entry((folding, length)).or_insert_with(|| Box::leak(Box::default()))
}

fn words(folding: Folding, length: usize) -> &'static [Word] {
    let is_plain = |candidate: &&Candidate<'_>| {
        candidate.phrase.chars().count() == length
            && candidate.phrase.chars().all(is_letter)
            && !builtin::NAMES.contains(&candidate.category)
    };
    let word = |candidate: &'static Candidate<'_>| {
        let letters = folding.letters(candidate.phrase);
        let letters = letters.chars().map(|letter| (letter, folding.key(letter))).collect();
        Word { candidate, letters }
    };
    let read = || builtin::candidates(folding.language).iter().filter(is_plain).map(word).collect();
    family(folding, length).words.get_or_init(read)
}

/// The misses of one of the trial games with words of this length.
fn draw_misses(folding: Folding, length: usize, rng: &mut impl Rng) -> usize {
    let play = || {
        let mut rng = StdRng::seed_from_u64(length as u64);
        let mut trial = || trial_misses(words(folding, length).iter().collect(), &mut rng);
        (0..TRIALS).map(|_| trial()).collect()
    };
    family(folding, length).trial_misses.get_or_init(play)[rng.random_range(..TRIALS)]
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
    let mut all: Vec<&Word> = LENGTHS.flat_map(|length| words(folding, length)).collect();
    all.shuffle(rng);
    let allowed = all.into_iter().filter(|word| !blocked.blocks(word.candidate.phrase));
    let firsts: Vec<&Word> = allowed.take(MAX_DRAWS).collect();
    let mut misses_at = |word: &Word| draw_misses(folding, word.letters.len(), rng);
    let suitable = firsts.iter().find(|first| SUITABLE_MISSES.contains(&misses_at(first)));
    let first = suitable.or(firsts.first())?;
    let mut misses = [(); 3].map(|()| misses_at(first));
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
        misses +=
            usize::from(words.iter().all(|word| word.letters.iter().all(|&(_, own)| own != key)));
    }
}

impl Round {
    pub fn is_evil(&self) -> bool {
        self.running().is_some_and(|game| game.puzzle.origin == Origin::Evil)
    }

    /// Changes to a word that makes `guess` as poor a guess as the board allows.
    pub fn dodge(&mut self, guess: &str, blocked: &Blocklist, rng: &mut impl Rng) {
        let (folding, mut words) = (self.engine.folding(), self.possible_words(blocked));
        match folding.letters(guess).chars().collect::<Vec<_>>()[..] {
            [letter] => words = dodge_letter(words, folding.key(letter)),
            _ => {
                let guess = folding.spelling(guess);
                words.retain(|word| folding.spelling(word.candidate.phrase) != guess);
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

    fn possible_words(&self, blocked: &Blocklist) -> Vec<&'static Word> {
        let engine = &self.engine;
        let board = engine.get_word().chars().zip(engine.found());
        let board: Vec<_> = board.map(|(letter, found)| found.then_some(letter)).collect();
        let is_possible = |word: &&Word| {
            word.shown(engine.letters_guessed()) == board
                && !engine.has_tried(word.candidate.phrase)
                && !blocked.blocks(word.candidate.phrase)
        };
        words(engine.folding(), engine.len()).iter().filter(is_possible).collect()
    }
}

#[cfg(test)]
mod tests;

//! The rules of hangman: one word, its guesses, and counts over all words played.
//!
//! Nothing here does I/O, reads a clock or draws a random number.
//!
//! ```
//! use hangman::engine::{Hangman, Outcome};
//!
//! let mut hangman = Hangman::new();
//! hangman.set_word("Banana!");
//! assert_eq!(hangman.guess('a'), Outcome::Found);
//! assert_eq!(hangman.guess('s'), Outcome::Missed);
//! assert_eq!(hangman.guess('n'), Outcome::Found);
//! assert_eq!(hangman.guess('B'), Outcome::Win);
//! assert_eq!(hangman.num_words_correct(), 1);
//! ```

pub(crate) mod alphabet;
pub(crate) mod cldr;
pub(crate) mod folding;
mod letter;
pub(crate) mod stored;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::folding::{Folding, is_letter, letters, letters_and_signs};

/// How many lives a game may have.
pub(crate) const LIVES: RangeInclusive<usize> = 3..=12;
pub(crate) const DEFAULT_LIVES: usize = 6;

/// What a guess did. The first three change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No word is being guessed.
    Error,
    /// Not a letter; or, for a whole word, not of the word's length.
    BadChr,
    /// Already guessed.
    Dup,
    /// The letter is in the word, and others are still hidden.
    Found,
    /// Wrong, and lives remain.
    Missed,
    /// The word is complete.
    Win,
    /// Wrong, and that was the last life.
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Initial,
    Guessing,
    Complete,
}

/// A game of hangman that is played word after word.
///
/// It begins *initial*, with no word, and never returns there. [`set_word`](Self::set_word) makes
/// it *guessing*, and a win or a loss makes it *complete*. `Debug` leaves the word out.
#[derive(Clone, PartialEq, Eq)]
pub struct Hangman {
    state: State,
    word: String,
    lives: usize,
    folding: Folding,
    /// Keys, in the order guessed.
    letters: Vec<char>,
    /// Spellings of the whole-word guesses.
    words: Vec<String>,
    /// Lives spent on something other than a miss.
    forfeits: usize,
    attempted: usize,
    correct: usize,
    incorrect: usize,
}

impl Hangman {
    /// A game with six lives a word and no word yet.
    ///
    /// ```
    /// # use hangman::engine::{Hangman, Outcome};
    /// let mut hangman = Hangman::new();
    /// assert_eq!(hangman.get_word(), "");
    /// assert_eq!(hangman.guess('a'), Outcome::Error);
    /// ```
    pub fn new() -> Self {
        Self {
            state: State::Initial,
            word: String::new(),
            lives: DEFAULT_LIVES,
            folding: Folding::default(),
            letters: Vec::new(),
            words: Vec::new(),
            forfeits: 0,
            attempted: 0,
            correct: 0,
            incorrect: 0,
        }
    }

    /// A game with `lives` lives a word, or `None` unless that is from 3 to 12.
    ///
    /// ```
    /// # use hangman::engine::Hangman;
    /// assert_eq!(Hangman::with_lives(12).map(|game| game.lives_left()), Some(12));
    /// assert!(Hangman::with_lives(13).is_none());
    /// ```
    pub fn with_lives(lives: usize) -> Option<Self> {
        LIVES.contains(&lives).then(|| Self { lives, ..Self::new() })
    }

    /// Starts on `word`, lower-cased and without its non-letters. If it has no letter, nothing
    /// happens at all.
    ///
    /// A word that was still being guessed counts as incorrect. If nobody had guessed at it, it
    /// is incorrect without having been attempted:
    ///
    /// ```
    /// # use hangman::engine::Hangman;
    /// let mut hangman = Hangman::new();
    /// hangman.set_word("fig");
    /// hangman.set_word("Ice-Cream");
    /// assert_eq!(hangman.get_word(), "icecream");
    /// assert_eq!((hangman.num_words_attempted(), hangman.num_words_incorrect()), (0, 1));
    /// ```
    pub fn set_word(&mut self, word: &str) {
        let word = letters_and_signs(word);
        if !word.contains(is_letter) {
            return;
        }
        if self.is_guessing() {
            self.incorrect += 1;
        }
        self.state = State::Guessing;
        self.word = word;
        self.letters.clear();
        self.words.clear();
        self.forfeits = 0;
    }

    /// Guesses a letter of any alphabet, in either case. A plain letter finds its accented forms.
    ///
    /// ```
    /// # use hangman::engine::{Hangman, Outcome};
    /// let mut hangman = Hangman::new();
    /// hangman.set_word("café");
    /// assert_eq!(hangman.guess('E'), Outcome::Found);
    /// assert_eq!(hangman.guess('é'), Outcome::Dup);
    /// assert_eq!(hangman.guess('7'), Outcome::BadChr);
    /// assert!(hangman.is_found(3));
    /// assert_eq!(hangman.get_word(), "café");
    /// ```
    pub fn guess(&mut self, letter: char) -> Outcome {
        let key = self.folding.key(letter);
        if !self.is_guessing() {
            Outcome::Error
        } else if !is_letter(letter) {
            Outcome::BadChr
        } else if self.letters.contains(&key) {
            Outcome::Dup
        } else {
            self.note_attempt();
            self.letters.push(key);
            self.conclude(self.occurrences(key) > 0)
        }
    }

    /// Guesses the whole word, ignoring case, accents and all but letters. A wrong word costs one
    /// life. It makes the word attempted, but counts as no letter.
    ///
    /// ```
    /// # use hangman::engine::{Hangman, Outcome};
    /// let mut hangman = Hangman::new();
    /// hangman.set_word("ice cream");
    /// assert_eq!(hangman.guess_word("ice"), Outcome::BadChr);
    /// assert_eq!(hangman.guess_word("ice cubes"), Outcome::Missed);
    /// assert_eq!(hangman.guess_word("Ice-Cubes"), Outcome::Dup);
    /// assert_eq!(hangman.guess_word("Ice cream!"), Outcome::Win);
    /// assert_eq!((hangman.lives_left(), hangman.num_letters_guessed()), (5, 0));
    /// ```
    pub fn guess_word(&mut self, word: &str) -> Outcome {
        let answer = self.answer();
        let spelling =
            if self.is_answer(word) { answer.clone() } else { self.folding.spelling(word) };
        // "Straße" has six blanks and is also spelled with seven letters: both lengths fit.
        let fits = letters(word).chars().count() == self.len()
            || letters(&spelling).chars().count() == letters(&answer).chars().count();
        if !self.is_guessing() {
            Outcome::Error
        } else if !fits {
            Outcome::BadChr
        } else if self.words.contains(&spelling) {
            Outcome::Dup
        } else {
            let right = spelling == answer;
            self.note_attempt();
            self.words.push(spelling);
            self.conclude(right)
        }
    }

    /// The latest word, or an empty string before the first.
    pub fn get_word(&self) -> &str {
        &self.word
    }

    /// Whether the `n`th letter of the word, counted from 0, has been found. False past its end.
    pub fn is_found(&self, n: usize) -> bool {
        self.found().nth(n).unwrap_or(false)
    }

    /// How many more misses would lose this word.
    pub fn lives_left(&self) -> usize {
        let wrong_words = self.words.len() - usize::from(self.was_named());
        self.lives.saturating_sub(self.num_letters_incorrect() + wrong_words + self.forfeits)
    }

    /// Distinct letters guessed at this word.
    pub fn num_letters_guessed(&self) -> usize {
        self.letters.len()
    }

    /// Distinct letters guessed that are in this word.
    pub fn num_letters_correct(&self) -> usize {
        self.letters.iter().filter(|&&key| self.occurrences(key) > 0).count()
    }

    /// Distinct letters guessed that are not in this word.
    pub fn num_letters_incorrect(&self) -> usize {
        self.num_letters_guessed() - self.num_letters_correct()
    }

    /// Words that got at least one accepted guess.
    pub fn num_words_attempted(&self) -> usize {
        self.attempted
    }

    /// Words won.
    pub fn num_words_correct(&self) -> usize {
        self.correct
    }

    /// Words lost, or replaced while being guessed.
    pub fn num_words_incorrect(&self) -> usize {
        self.incorrect
    }
}

/// What the bot needs beyond the public contract.
impl Hangman {
    /// Like [`set_word`](Self::set_word), under rules of its own.
    pub(crate) fn set_word_with(&mut self, word: &str, lives: usize, folding: Folding) {
        self.set_word(&folding.lower(word));
        self.lives = lives;
        self.folding = folding;
    }

    /// Swaps the word for one that shows the same for every guess so far.
    pub(crate) fn replace_word(&mut self, word: &str) {
        self.word = self.folding.letters(word);
    }

    pub(crate) fn has_tried(&self, word: &str) -> bool {
        !self.words.is_empty() && self.words.contains(&self.folding.spelling(word))
    }

    /// Takes a life that was not lost to a miss. The caller leaves at least one.
    pub(crate) fn forfeit_life(&mut self) {
        self.note_attempt();
        self.forfeits += 1;
    }

    /// Ends the word as incorrect.
    pub(crate) fn give_up(&mut self) {
        if self.is_guessing() {
            self.state = State::Complete;
            self.incorrect += 1;
        }
    }

    /// Ends the word as if it had never been set.
    pub(crate) fn void(&mut self) {
        if self.is_guessing() {
            self.state = State::Complete;
            self.attempted = self.attempted.saturating_sub(self.is_touched().into());
        }
    }

    pub(crate) fn is_guessing(&self) -> bool {
        self.state == State::Guessing
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.letters.len() + self.words.len() + self.forfeits > 0
    }

    pub(crate) fn is_answer(&self, text: &str) -> bool {
        self.folding.spelling(text) == self.answer()
            || self.folding.is_other_spelling(text, &self.word)
    }

    /// Whether the letters so far leave `text` possible. It has to be as long as the word.
    pub(crate) fn allows(&self, text: &str) -> bool {
        let keys: Vec<char> =
            self.folding.letters(text).chars().map(|letter| self.folding.key(letter)).collect();
        let is_guessed = |key: &char| self.letters.contains(key);
        let agrees =
            |(own, key): (char, &char)| own == *key || !(is_guessed(&own) || is_guessed(key));
        keys.len() == self.len() && self.keys().zip(&keys).all(agrees)
    }

    pub(crate) fn len(&self) -> usize {
        self.word.chars().filter(|&c| is_letter(c)).count()
    }

    pub(crate) fn lives(&self) -> usize {
        self.lives
    }

    pub(crate) fn folding(&self) -> Folding {
        self.folding
    }

    pub(crate) fn letters_guessed(&self) -> &[char] {
        &self.letters
    }

    pub(crate) fn occurrences(&self, key: char) -> usize {
        self.keys().filter(|&other| other == key).count()
    }

    /// For each letter of the word, whether it has been found.
    pub(crate) fn found(&self) -> impl Iterator<Item = bool> {
        let named = self.was_named();
        self.keys().map(move |key| named || self.letters.contains(&key))
    }

    /// The distinct keys of the word that have not been guessed, from left to right.
    pub(crate) fn hidden(&self) -> Vec<char> {
        let mut hidden = Vec::new();
        for key in self.keys() {
            if !self.letters.contains(&key) && !hidden.contains(&key) {
                hidden.push(key);
            }
        }
        hidden
    }

    fn keys(&self) -> impl Iterator<Item = char> {
        self.word.chars().filter(|&c| is_letter(c)).map(|letter| self.folding.key(letter))
    }

    fn answer(&self) -> String {
        self.folding.spelling(&self.word)
    }

    /// Whether the word was guessed whole.
    fn was_named(&self) -> bool {
        self.words.last().is_some_and(|last| *last == self.answer())
    }

    fn note_attempt(&mut self) {
        if !self.is_touched() {
            self.attempted += 1;
        }
    }

    fn conclude(&mut self, right: bool) -> Outcome {
        if self.found().all(|found| found) {
            self.state = State::Complete;
            self.correct += 1;
            Outcome::Win
        } else if self.lives_left() == 0 {
            self.give_up();
            Outcome::Lose
        } else if right {
            Outcome::Found
        } else {
            Outcome::Missed
        }
    }
}

impl Default for Hangman {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Hangman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hangman")
            .field("state", &self.state)
            .field("lives_left", &self.lives_left())
            .finish_non_exhaustive()
    }
}

//! What players may see of a game. Until it ends, a board does not hold the word at all.

use unicode_normalization::char::is_combining_mark;

use super::key::{GameRef, SessionKey};
use super::matches::Progress;
use super::points::{Streak, Tally, WordScore};
use super::round::Round;
use super::word::{Game, NoPoints, Origin, Setter, Verdict};
use crate::common::{Moment, PlayerId, WordLanguage};
use crate::engine::folding::is_letter;
use crate::words::alphabet::Keyboard;
use crate::words::{Difficulty, alphabet};

/// Stands for a hidden letter.
pub const BLANK: char = '_';

/// A channel's lifetime figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub attempted: usize,
    pub won: usize,
    pub lost: usize,
    pub streak: Streak,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub target: GameRef,
    pub origin: Origin,
    pub category: Option<String>,
    pub difficulty: Difficulty,
    pub language: WordLanguage,
    pub progress: Option<Progress>,
    /// The member whose word it is.
    pub setter: Option<PlayerId>,
    pub no_points: Option<NoPoints>,
    /// The team of whoever moved last.
    pub team: Option<usize>,
    pub countdown: Option<Countdown>,
    /// The phrase in lower case, with a [`BLANK`] for each hidden letter. Once the game is over, none
    /// is hidden.
    pub masked: String,
    pub clue: Option<String>,
    pub lives: usize,
    pub lives_left: usize,
    pub tried: Vec<char>,
    /// Those of `tried` that are not in the word.
    pub missed: Vec<char>,
    pub wrong_words: Vec<String>,
    pub keyboard: Keyboard,
    pub is_right_to_left: bool,
    pub can_hint: bool,
    /// Whether any player may ask for another word.
    pub can_skip: bool,
    /// `None` in a private round.
    pub totals: Option<Totals>,
    /// The running score of practice.
    pub score: Option<WordScore>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    /// The word's time is up then.
    Clock(Moment),
    NextGame(Moment),
    NextDaily(Moment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub verdict: Verdict,
    pub phrase: String,
    pub winner: Option<PlayerId>,
    /// Everybody who earned points, best first.
    pub credits: Vec<Credit>,
    /// Whether somebody earned none because they can read the word's list.
    pub had_list_reader: bool,
}

/// Somebody's points, and what earned them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: usize,
    pub letters: usize,
    pub has_finished: bool,
}

impl Totals {
    pub(super) fn of(round: &Round, streak: Streak) -> Self {
        Self {
            attempted: round.engine.num_words_attempted(),
            won: round.engine.num_words_correct(),
            lost: round.engine.num_words_incorrect(),
            streak,
        }
    }
}

impl Round {
    /// The board of the session `key`. `progress` is that of the word's match or challenge.
    pub fn board(&self, key: SessionKey, progress: Option<Progress>) -> Option<Board> {
        let game = self.game.as_ref()?;
        let (phrase, tried) = (game.puzzle.entry.phrase(), self.engine.letters_guessed());
        Some(Board {
            target: GameRef { key, game: self.game_id },
            origin: game.puzzle.origin.clone(),
            category: game.puzzle.category.clone(),
            difficulty: game.puzzle.difficulty,
            language: game.puzzle.language,
            progress,
            setter: match (game.puzzle.setter, game.puzzle.no_points) {
                (Setter::Player(member), Some(NoPoints::MembersWord)) => Some(member),
                _ => None,
            },
            no_points: game.puzzle.no_points,
            team: None,
            countdown: None,
            masked: mask(
                &self.engine.folding().lower(phrase),
                self.engine.found().map(|found| found || game.verdict.is_some()),
            ),
            clue: game.visible_clue().map(str::to_owned),
            lives: self.engine.lives(),
            lives_left: self.engine.lives_left(),
            tried: tried.to_vec(),
            missed: tried
                .iter()
                .copied()
                .filter(|&letter| self.engine.occurrences(letter) == 0)
                .collect(),
            wrong_words: game.wrong_words.clone(),
            keyboard: alphabet::keyboard(phrase, self.engine.folding()),
            is_right_to_left: alphabet::is_right_to_left(phrase),
            can_hint: self.next_hint(game).is_ok(),
            can_skip: false,
            totals: None,
            score: None,
            ending: ending(game, key.is_scored(), progress.is_some()),
        })
    }
}

fn ending(game: &Game, is_scored: bool, is_in_match: bool) -> Option<Ending> {
    let verdict = game.verdict?;
    let credit = |(player, Tally { points, letters, solved, .. })| {
        let counts = is_scored && points > 0 && (is_in_match || game.earns_points(Some(player)));
        counts.then_some(Credit { player, points, letters, has_finished: solved > 0 })
    };
    Some(Ending {
        verdict,
        phrase: game.puzzle.entry.phrase().to_owned(),
        winner: game.winner(),
        had_list_reader: !game.list_readers.is_empty() && !is_in_match,
        credits: game.tallies().into_iter().filter_map(credit).collect(),
    })
}

fn mask(phrase: &str, mut found: impl Iterator<Item = bool>) -> String {
    let mut hiding = false;
    let cell = |c: char| {
        if is_letter(c) {
            hiding = found.next() != Some(true);
            Some(if hiding { BLANK } else { c })
        } else {
            // An accent or a vowel sign shows only with its letter.
            hiding &= is_combining_mark(c);
            (!hiding).then_some(c)
        }
    };
    phrase.chars().filter_map(cell).collect()
}

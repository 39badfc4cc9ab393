//! Guesses and hints.

use std::time::Duration;

use super::{Game, Mark, Move, Setter, Table, Verdict};
use crate::clock::Moment;
use crate::engine::Outcome;
use crate::engine::folding::letters;
use crate::ids::PlayerId;
use crate::words::alphabet;

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    /// A letter, and how often it is in the word.
    Letter(char, usize),
    WrongWord(String),
    Solved,
    ClueHint,
    LetterHint(char),
}

/// A move that was refused. It costs nothing and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    NoGame,
    Setter,
    /// The pause after a miss has this long to run.
    Paused(Duration),
    NotALetter,
    OtherScript(char),
    RepeatedLetter(char),
    RepeatedWord,
    /// The word has this many letters.
    WrongLength(usize),
    HintOnLastLife,
    HintOnLastLetter,
    HintsUsed,
}

impl Table {
    /// Guesses the one letter in `text`, or else all of it as the word. Guesses are refused for
    /// `pause` after a miss.
    pub fn guess(
        &mut self,
        player: PlayerId,
        text: &str,
        now: Moment,
        pause: Duration,
    ) -> Result<Played, BadMove> {
        self.check_turn(player, now, pause)?;
        let letters: Vec<char> = letters(text).chars().collect();
        if let Some(&foreign) =
            letters.iter().find(|&&c| !alphabet::same_script(self.engine.get_word(), c))
        {
            return Err(BadMove::OtherScript(foreign));
        }
        let (outcome, played, mark) = match letters[..] {
            [] => return Err(BadMove::NotALetter),
            [letter] => self.guess_letter(letter)?,
            _ => self.guess_word(text)?,
        };
        self.note(player, mark, now);
        match outcome {
            Outcome::Win => self.conclude(Verdict::Won),
            Outcome::Lose => self.conclude(Verdict::Lost),
            _ => {}
        }
        Ok(played)
    }

    /// Trades a life for the clue, or for one letter once the clue shows.
    pub fn hint(
        &mut self,
        player: PlayerId,
        now: Moment,
        pause: Duration,
    ) -> Result<Played, BadMove> {
        let letter = self.next_hint(self.check_turn(player, now, pause)?)?;
        self.engine.forfeit_life();
        let (played, mark) = match letter {
            Some(letter) => {
                self.engine.guess(letter);
                (Played::LetterHint(letter), Mark::LetterHint)
            }
            None => (Played::ClueHint, Mark::ClueHint),
        };
        self.note(player, mark, now);
        Ok(played)
    }

    /// Whether `text` is the answer, letter for letter.
    pub fn is_answer(&self, text: &str) -> bool {
        self.running().is_some() && self.engine.is_answer(text)
    }

    /// The letter that a hint would reveal, or `None` if it would show the clue.
    pub(super) fn next_hint(&self, game: &Game) -> Result<Option<char>, BadMove> {
        if self.engine.lives_left() <= 1 {
            Err(BadMove::HintOnLastLife)
        } else if game.puzzle.entry.clue().is_some() && game.visible_clue().is_none() {
            Ok(None)
        } else if game.marks().any(|mark| mark == Mark::LetterHint) {
            Err(BadMove::HintsUsed)
        } else if let [first, _, ..] = self.engine.hidden()[..] {
            Ok(Some(first))
        } else {
            Err(BadMove::HintOnLastLetter)
        }
    }

    /// The running game, if `player` may move in it now.
    pub fn check_turn(
        &self,
        player: PlayerId,
        now: Moment,
        pause: Duration,
    ) -> Result<&Game, BadMove> {
        let game = self.running().ok_or(BadMove::NoGame)?;
        let wait =
            game.missed_at.map_or(Duration::ZERO, |miss| pause.saturating_sub(now.since(miss)));
        if game.puzzle.setter == Setter::Player(player) {
            Err(BadMove::Setter)
        } else if !wait.is_zero() {
            Err(BadMove::Paused(wait))
        } else {
            Ok(game)
        }
    }

    fn guess_letter(&mut self, letter: char) -> Result<(Outcome, Played, Mark), BadMove> {
        let key = self.engine.folding().key(letter);
        let count = self.engine.occurrences(key);
        match self.engine.guess(letter) {
            Outcome::Dup => Err(BadMove::RepeatedLetter(key)),
            Outcome::BadChr | Outcome::Error => Err(BadMove::NotALetter),
            outcome => Ok((
                outcome,
                Played::Letter(key, count),
                if count > 0 { Mark::Hit } else { Mark::Miss },
            )),
        }
    }

    fn guess_word(&mut self, text: &str) -> Result<(Outcome, Played, Mark), BadMove> {
        match self.engine.guess_word(text) {
            Outcome::Dup => Err(BadMove::RepeatedWord),
            Outcome::BadChr | Outcome::Error => Err(BadMove::WrongLength(self.engine.len())),
            Outcome::Win => {
                Ok((Outcome::Win, Played::Solved, Mark::Solve(self.engine.hidden().len())))
            }
            outcome => Ok((outcome, Played::WrongWord(text.to_owned()), Mark::Miss)),
        }
    }

    fn note(&mut self, player: PlayerId, mark: Mark, now: Moment) {
        if let Some(game) = &mut self.game {
            game.moves.push(Move { by: Some(player), mark });
            if mark == Mark::Miss {
                game.missed_at = Some(now);
            }
        }
    }
}

//! Guesses and hints.

use std::ops::RangeInclusive;

use unicode_normalization::char::is_combining_mark;

use super::limits::{HeldBack, MoveLimits};
use super::round::Round;
use super::word::{Game, Mark, Move, Origin, Setter, Verdict};
use crate::common::{Moment, PlayerId};
use crate::engine::Outcome;
use crate::engine::folding::letters;
use crate::words::alphabet;

/// A wrong word is repeated only this far.
const MAX_ECHO_CHARS: usize = 40;
const JAMO: RangeInclusive<char> = '\u{1100}'..='\u{11FF}';

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    /// A letter, and how often it is in the word.
    Letter(char, usize),
    /// `None` if it is not to be repeated.
    WrongWord(Option<String>),
    Solved,
    ClueHint,
    LetterHint(char),
}

/// A move that was refused. It costs nothing and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    NoGame,
    /// A match is waiting for its next word, which with a clock comes at this time.
    BetweenWords(Option<Moment>),
    Setter,
    HeldBack(HeldBack),
    NotALetter,
    OtherScript(char),
    /// A part of a Korean syllable. Only whole ones are guessed.
    Jamo,
    RepeatedLetter(char),
    RepeatedWord,
    /// The board already shows that this is not the answer.
    RuledOut,
    /// The word has this many letters.
    WrongLength(usize),
    HintOnLastLife,
    HintOnLastLetter,
    HintsUsed,
}

impl From<HeldBack> for BadMove {
    fn from(why: HeldBack) -> Self {
        Self::HeldBack(why)
    }
}

impl Round {
    /// Guesses the one letter in `text`, or else all of it as the word.
    pub fn guess(
        &mut self,
        player: PlayerId,
        text: &str,
        now: Moment,
        limits: MoveLimits,
    ) -> Result<Played, BadMove> {
        let game = self.game_open_to(player)?;
        let letters: Vec<char> = self.engine.folding().letters(text).chars().collect();
        self.check_misses(game, player, limits, letters.len() > 1)?;
        // A wait saves lives, and the answer costs none. Refused, it would be there to copy.
        if !self.engine.is_answer(text) {
            self.check_waits(game, player, now, limits)?;
        }
        self.check_script(text)?;
        let (outcome, played, mark) = match letters[..] {
            [] => return Err(BadMove::NotALetter),
            [letter] if JAMO.contains(&letter) && self.engine.occurrences(letter) == 0 => {
                return Err(BadMove::Jamo);
            }
            [letter] => self.guess_letter(letter)?,
            _ => self.guess_word(text)?,
        };
        self.record_move(player, mark, now);
        match outcome {
            Outcome::Win => self.conclude(Verdict::Won),
            Outcome::Lose => self.conclude(Verdict::Lost),
            _ => {}
        }
        Ok(played)
    }

    /// For somebody who plays by pressing: once only letters that have no key are hidden, they are
    /// given, and the word is won.
    pub fn give_stray_letters(&mut self) {
        let Some(game) = self.running().filter(|game| game.marks().last() == Some(Mark::Hit))
        else {
            return;
        };
        let strays = self.stray_letters(game);
        if strays == self.engine.hidden() {
            strays.into_iter().for_each(|letter| _ = self.engine.guess(letter));
            self.conclude(Verdict::Won);
        }
    }

    /// The hidden letters that the game's keyboard, if it has one, has no key for.
    fn stray_letters(&self, game: &Game) -> Vec<char> {
        let keys = alphabet::keyboard(game.puzzle.entry.phrase(), self.engine.folding()).letters;
        let mut hidden = self.engine.hidden();
        hidden.retain(|letter| !keys.is_empty() && !keys.contains(letter));
        hidden
    }

    /// Trades a life for the clue, or for one letter once the clue shows.
    pub fn hint(
        &mut self,
        player: PlayerId,
        now: Moment,
        limits: MoveLimits,
    ) -> Result<Played, BadMove> {
        let game = self.game_open_to(player)?;
        self.check_misses(game, player, limits, false)?;
        self.check_waits(game, player, now, limits)?;
        // A letter without a key goes first, so that whoever taps is left with one to press.
        let stray = self.stray_letters(game).first().copied();
        let letter = self.next_hint(game)?.map(|first| stray.unwrap_or(first));
        self.engine.forfeit_life();
        let (played, mark) = match letter {
            Some(letter) => {
                self.engine.guess(letter);
                (Played::LetterHint(letter), Mark::LetterHint)
            }
            None => (Played::ClueHint, Mark::ClueHint),
        };
        self.record_move(player, mark, now);
        Ok(played)
    }

    /// The first hidden letter, or `None` if a hint would show the clue.
    pub(super) fn next_hint(&self, game: &Game) -> Result<Option<char>, BadMove> {
        if self.engine.lives_left() <= 1 {
            Err(BadMove::HintOnLastLife)
        } else if game.puzzle.entry.clue().is_some()
            && game.visible_clue().is_none()
            && game.puzzle.origin != Origin::Evil
        {
            Ok(None)
        } else if game.marks().any(|mark| mark == Mark::LetterHint) {
            Err(BadMove::HintsUsed)
        } else if let [first, _, ..] = self.engine.hidden()[..] {
            Ok(Some(first))
        } else {
            Err(BadMove::HintOnLastLetter)
        }
    }

    /// The running game, unless `player` knows its word.
    pub fn game_open_to(&self, player: PlayerId) -> Result<&Game, BadMove> {
        match self.running() {
            Some(game) if game.puzzle.setter == Setter::Player(player) => Err(BadMove::Setter),
            Some(game) => Ok(game),
            None => Err(BadMove::NoGame),
        }
    }

    pub(super) fn check_script(&self, text: &str) -> Result<(), BadMove> {
        let is_foreign = |&letter: &char| !alphabet::same_script(self.engine.get_word(), letter);
        letters(text)
            .chars()
            .find(is_foreign)
            .map_or(Ok(()), |letter| Err(BadMove::OtherScript(letter)))
    }

    /// Lists a wrong word on the board. That is apart from guessing it, since one that the server
    /// has blocked must not be repeated.
    pub fn list_wrong_word(&mut self, word: &str) {
        self.game.iter_mut().for_each(|game| game.wrong_words.push(word.to_owned()));
    }

    fn guess_letter(&mut self, letter: char) -> Result<(Outcome, Played, Mark), BadMove> {
        let key = self.engine.folding().key(letter);
        let count = self.engine.occurrences(key);
        match self.engine.guess(letter) {
            Outcome::Dup => Err(BadMove::RepeatedLetter(key)),
            Outcome::BadChr | Outcome::Error => Err(BadMove::NotALetter),
            outcome if count > 0 => Ok((outcome, Played::Letter(key, count), Mark::Hit)),
            outcome => Ok((outcome, Played::Letter(key, 0), Mark::Miss)),
        }
    }

    fn guess_word(&mut self, text: &str) -> Result<(Outcome, Played, Mark), BadMove> {
        let has_its_length = letters(text).chars().count() == self.engine.len();
        if has_its_length && !self.engine.allows(text) && !self.engine.is_answer(text) {
            return Err(BadMove::RuledOut);
        }
        match self.engine.guess_word(text) {
            Outcome::Dup => Err(BadMove::RepeatedWord),
            Outcome::BadChr | Outcome::Error => Err(BadMove::WrongLength(self.engine.len())),
            Outcome::Win => {
                Ok((Outcome::Win, Played::Solved, Mark::Solve(self.engine.hidden().len())))
            }
            outcome => Ok((outcome, Played::WrongWord(Some(echo(text))), Mark::Miss)),
        }
    }

    fn record_move(&mut self, player: PlayerId, mark: Mark, now: Moment) {
        if let Some(game) = &mut self.game {
            game.moves.push(Move { by: Some(player), mark });
            if mark == Mark::Miss {
                game.missed_at = game.missed_at.max(Some(now));
            }
        }
    }
}

/// Only the letters of a wrong word are repeated, so that it cannot be a link or a ping.
fn echo(word: &str) -> String {
    let words = word
        .split(|c: char| !c.is_alphabetic() && !is_combining_mark(c))
        .filter(|word| !word.is_empty());
    let mut echo = words.collect::<Vec<_>>().join(" ");
    if let Some((end, _)) = echo.char_indices().nth(MAX_ECHO_CHARS) {
        echo.replace_range(end.., "…");
    }
    echo
}

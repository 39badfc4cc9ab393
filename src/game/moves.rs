//! Guesses and hints.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::round::Round;
use super::word::{Game, Mark, Move, Origin, Setter, Verdict};
use crate::common::{Moment, PlayerId};
use crate::engine::Outcome;
use crate::engine::folding::letters;
use crate::words::alphabet;

/// A wrong word is repeated only this far.
const MAX_ECHO_CHARS: usize = 40;
const JAMO: RangeInclusive<char> = '\u{1100}'..='\u{11FF}';

/// What a channel has set to keep one person from spending everybody's lives. The default is no limit.
#[derive(Clone, Copy, Default)]
pub struct MoveLimits {
    /// After each miss.
    pub pause: Duration,
    /// The misses that one player may make.
    pub misses: Option<usize>,
}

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
    /// The pause after a miss has this long to run.
    Paused(Duration),
    /// The player has made their misses, and may only try the whole answer.
    OnlyTheAnswer,
    /// They have tried that too.
    OutOfGuesses,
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
        // A pause saves lives, and the answer costs none. Refused, it would be there to copy.
        if !self.engine.is_answer(text) {
            self.check_pause(game, now, limits.pause)?;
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
        let keys = alphabet::keyboard(game.puzzle.entry.phrase(), self.engine.folding()).letters;
        let hidden = self.engine.hidden();
        if !keys.is_empty() && !hidden.iter().any(|letter| keys.contains(letter)) {
            hidden.into_iter().for_each(|letter| _ = self.engine.guess(letter));
            self.conclude(Verdict::Won);
        }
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
        self.check_pause(game, now, limits.pause)?;
        let letter = self.next_hint(game)?;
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

    /// The letter that a hint would reveal, or `None` if it would show the clue.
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

    fn check_pause(&self, game: &Game, now: Moment, pause: Duration) -> Result<(), BadMove> {
        // A guess that is read late may have been typed before the miss.
        let miss = game.missed_at.filter(|&miss| miss <= now);
        let wait = miss.map_or(Duration::ZERO, |miss| pause.saturating_sub(now.since(miss)));
        if wait.is_zero() { Ok(()) } else { Err(BadMove::Paused(wait)) }
    }

    pub(super) fn check_misses(
        &self,
        game: &Game,
        player: PlayerId,
        limits: MoveLimits,
        is_whole_word: bool,
    ) -> Result<(), BadMove> {
        let fingerprint = player.fingerprint(self.game_id.0.into());
        let forgotten = game.forgotten_misses.iter().filter(|&&other| other == fingerprint).count();
        match limits.misses.map(|limit| (game.misses_of(player) + forgotten).cmp(&limit)) {
            Some(Ordering::Greater) => Err(BadMove::OutOfGuesses),
            Some(Ordering::Equal) if !is_whole_word => Err(BadMove::OnlyTheAnswer),
            _ => Ok(()),
        }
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
    let words = word.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let mut echo = words.collect::<Vec<_>>().join(" ");
    if let Some((end, _)) = echo.char_indices().nth(MAX_ECHO_CHARS) {
        echo.replace_range(end.., "…");
    }
    echo
}

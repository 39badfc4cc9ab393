//! An engine, and the word that is being played on it.

use serde::{Deserialize, Serialize};

use super::word::{Game, Puzzle, Rules, Verdict};
use crate::common::{GameId, PlayerId};
use crate::engine::Hangman;
use crate::engine::folding::Folding;
use crate::engine::stored::StoredHangman;

/// It takes guesses and hints and makes a board, in the same way in a channel and in private. Each
/// word goes on the same engine, which keeps the lifetime counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    #[serde(with = "StoredHangman")]
    pub engine: Hangman,
    /// Names the latest game, even once that has been dropped.
    pub game_id: GameId,
    pub game: Option<Game>,
}

impl Round {
    /// Starts a game. One that is still running is stopped first.
    pub fn begin(&mut self, id: GameId, puzzle: Puzzle, rules: Rules, starter: Option<PlayerId>) {
        self.end_early(Verdict::Abandoned);
        let folding = Folding { language: puzzle.language, accents: rules.accents };
        self.engine.set_word_with(puzzle.entry.phrase(), rules.lives, folding);
        self.game_id = id;
        self.game = Some(Game::new(puzzle, starter, rules.shows_clue));
    }

    /// The game, unless it is over.
    pub fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.verdict.is_none())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.game.as_ref()?.verdict
    }

    /// How many of the word's letters show.
    pub fn letters_showing(&self) -> usize {
        self.engine.found().filter(|&is_found| is_found).count()
    }

    /// Lives spent on the latest word, on hints too.
    pub fn misses(&self) -> usize {
        self.engine.lives() - self.engine.lives_left()
    }

    /// Ends a running game with `verdict` if anybody has made a move, and voids it otherwise.
    pub fn end_early(&mut self, verdict: Verdict) {
        if self.engine.is_touched() {
            self.engine.give_up();
            self.conclude(verdict);
        } else {
            self.void();
        }
    }

    /// Ends a running game as if it had never been played.
    pub fn void(&mut self) {
        self.engine.void();
        self.conclude(Verdict::Void);
    }

    /// After a repair of a damaged row, a game that has lost its engine or its word does not count.
    pub fn drop_broken_game(&mut self) {
        if self.running().is_some() != self.engine.is_guessing() {
            self.game = None;
            self.engine.void();
        }
    }

    pub(super) fn conclude(&mut self, verdict: Verdict) {
        if let Some(game) = &mut self.game {
            game.verdict.get_or_insert(verdict);
        }
    }

    /// Erases `player` from the game. Their moves stay, as nobody's.
    pub(super) fn forget(&mut self, player: PlayerId) {
        if let Some(game) = &mut self.game {
            game.forget(player, player.fingerprint(self.game_id.0.into()));
        }
    }
}

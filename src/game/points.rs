//! What a finished game adds to the records of those who played it.
//!
//! A player gets one point for each different letter they reveal and three for finishing the
//! word; double for a medium word and triple for a hard one. Only a game that is played to its
//! end earns points.

use serde::{Deserialize, Serialize};

use super::word::{Game, GameResult, Mark, Move, Setter, Verdict};
use crate::common::PlayerId;
use crate::words::Difficulty;

const FINISH_POINTS: usize = 3;
/// A choice of fewer built-in words than this earns no points.
pub const FEWEST_WORDS: usize = 30;

/// Sums over games, for a player or a whole server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
    pub guesses: usize,
    pub right_guesses: usize,
    /// The different letters that were revealed. Records do not keep this.
    pub letters: usize,
    /// Words finished with one's own guess.
    pub solved: usize,
    pub points: usize,
}

/// Somebody's points, in a game, a match or a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub points: usize,
}

/// So many words solved, of those that were played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordScore {
    pub solved: usize,
    pub played: usize,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    /// Counts a game, unless it is still running.
    pub fn count(&mut self, verdict: Option<Verdict>) {
        match verdict.map(Verdict::result) {
            Some(GameResult::Won) => self.current += 1,
            Some(GameResult::Lost) => self.current = 0,
            Some(GameResult::Void) | None => {}
        }
        self.best = self.best.max(self.current);
    }
}

impl Game {
    /// Who made the winning move.
    pub fn winner(&self) -> Option<PlayerId> {
        self.last_mover().filter(|_| self.verdict == Some(Verdict::Won))
    }

    /// Whether the points of `player`, or with `None` of the server, reach the records and the
    /// leaderboards. A match's own standings count them either way.
    pub fn earns_points(&self, player: Option<PlayerId>) -> bool {
        self.puzzle.no_points.is_none()
            && player.is_none_or(|player| !self.list_readers.contains(&player))
    }

    /// Each player's share of the game, highest first. Empty unless the game counts.
    pub fn tallies(&self) -> Vec<(PlayerId, Tally)> {
        let mut players: Vec<PlayerId> = self.moves.iter().filter_map(|made| made.by).collect();
        players.sort_unstable();
        players.dedup();
        let share = |player| Some((player, self.tally(|made| made.by == Some(player))?));
        let mut tallies: Vec<_> = players.into_iter().filter_map(share).collect();
        tallies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.points));
        tallies
    }

    /// Whether the game ends the streak of `player`. One that was cut short does so only for
    /// whoever `gave_up` on it.
    pub fn ends_streak_of(&self, player: PlayerId, gave_up: Option<PlayerId>) -> bool {
        match self.verdict {
            Some(Verdict::Lost) => true,
            Some(Verdict::Abandoned) => gave_up == Some(player),
            Some(Verdict::Won | Verdict::OutOfTime | Verdict::Void) | None => false,
        }
    }

    /// The game as a whole, if it counts.
    pub fn total(&self) -> Option<Tally> {
        self.tally(|_| true)
    }

    fn tally(&self, counts: impl Fn(&Move) -> bool) -> Option<Tally> {
        let verdict = self.verdict.filter(|&verdict| verdict != Verdict::Void)?;
        let won = verdict == Verdict::Won;
        let solved = usize::from(won && self.moves.last().is_some_and(&counts));
        let mut tally = Tally { games: 1, wins: won.into(), solved, ..Tally::default() };
        for made in self.moves.iter().filter(|made| counts(made)) {
            let letters = match made.mark {
                Mark::Hit => 1,
                Mark::Solve(hidden) => hidden,
                Mark::Miss => 0,
                Mark::ClueHint | Mark::LetterHint => continue,
            };
            tally.guesses += 1;
            tally.right_guesses += usize::from(letters > 0);
            tally.letters += letters;
        }
        if verdict != Verdict::Abandoned && self.puzzle.setter != Setter::Forgotten {
            tally.points =
                (tally.letters + solved * FINISH_POINTS) * multiplier(self.puzzle.difficulty);
        }
        Some(tally)
    }
}

fn multiplier(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => 3,
    }
}

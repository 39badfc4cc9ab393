//! What one player plays in private: the daily word, practice, or their part in a challenge.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::timer::Timer;
use super::word::{Puzzle, Rules};
use crate::common::{GameId, Moment, PlayerId};

/// `Mode` is [`Daily`](super::Daily), [`Practice`](super::Practice) or a challenge's
/// [`Entrant`](super::Entrant), and holds what only that kind of attempt needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt<Mode> {
    /// A finished game stays, to be shown again.
    pub round: Round,
    /// It runs from when the word was dealt, and no move restarts it.
    pub timer: Timer,
    pub mode: Mode,
}

impl<Mode> Attempt<Mode> {
    pub fn begin(&mut self, id: GameId, puzzle: Puzzle, rules: Rules, by: PlayerId, now: Moment) {
        self.round.begin(id, puzzle, rules, Some(by));
        self.timer = Timer::new(now, rules.timeout);
    }

    pub fn takes_moves(&self, now: Moment) -> bool {
        self.round.running().is_some() && now < self.timer.ends_at()
    }
}

//! The daily word's rules, its streak, and sharing its result.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::owed::Delivery;
use super::points::Streak;
use super::word::{Origin, Rules, Verdict};
use crate::common::{DAY, Day, MINUTE, Moment};
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Accents;

/// A word that was begun this recently is finished first, even if midnight has passed since.
const TIME_TO_FINISH: Duration = Duration::from_hours(2);

impl Rules {
    /// The same for everybody, whatever their server has set.
    pub const DAILY: Self =
        Self { lives: DEFAULT_LIVES, accents: Accents::Loose, timeout: DAY, shows_clue: false };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub streak: Streak,
    pub sharing: Sharing,
}

/// A result is shared once. It counts as shared when Discord has taken it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sharing {
    #[default]
    NotYet,
    SentAt(Moment),
    Done,
}

impl Sharing {
    /// A minute without word of a share means that it went with a kill.
    pub fn is_possible(self, now: Moment) -> bool {
        match self {
            Self::NotYet => true,
            Self::SentAt(sent) => now.since(sent) >= MINUTE,
            Self::Done => false,
        }
    }

    pub fn settle(&mut self, delivery: Delivery) {
        if matches!(self, Self::SentAt(_)) {
            *self = if delivery == Delivery::Taken { Self::Done } else { Self::NotYet };
        }
    }
}

impl Attempt<Daily> {
    /// The day whose word was played last.
    pub fn day(&self) -> Option<Day> {
        match self.round.game.as_ref()?.puzzle.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// Whether this is still the player's word, so that they get no other.
    pub fn is_current(&self, today: Day, now: Moment) -> bool {
        self.day().is_some_and(|day| day >= today)
            || (self.takes_moves(now) && now.since(self.timer.from) < TIME_TO_FINISH)
    }

    /// The streak as of `today`. A day that passed without a win has broken it.
    pub fn streak_on(&self, today: Day, now: Moment) -> Streak {
        let is_won = self.round.verdict() == Some(Verdict::Won);
        let holds = self.is_current(today, now) || (is_won && self.day() == Some(today.plus(-1)));
        let streak = self.mode.streak;
        Streak { current: if holds { streak.current } else { 0 }, ..streak }
    }
}

//! The daily word's rules, its streak, and sharing its result.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::owed::Delivery;
use super::points::Streak;
use super::word::{Origin, Rules, Verdict};
use crate::common::{DAY, Day, MINUTE, Moment};
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Accents;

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

    /// The streak as of `today`. A day that passed without a win has broken it.
    pub fn streak_on(&self, today: Day) -> Streak {
        let is_won = self.round.verdict() == Some(Verdict::Won);
        let holds = self.day().is_some_and(|day| day >= today || (is_won && day == today.plus(-1)));
        let streak = self.mode.streak;
        Streak { current: if holds { streak.current } else { 0 }, ..streak }
    }
}

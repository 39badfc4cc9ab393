//! The daily word's rules and its streak.

use super::{Origin, Rules, Session, Streak, Verdict};
use crate::common::{DAY, Day};
use crate::engine::DEFAULT_LIVES;
use crate::engine::folding::Accents;

impl Rules {
    /// The same for everybody, whatever their server has set.
    pub const DAILY: Self =
        Self { lives: DEFAULT_LIVES, accents: Accents::Loose, timeout: DAY, shows_clue: false };
}

impl Session {
    /// The day whose word was played last.
    pub fn daily_date(&self) -> Option<Day> {
        match self.game.as_ref()?.puzzle.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// The streak as of `today`. A day that passed without a win has broken it.
    pub fn daily_streak(&self, today: Day) -> Streak {
        let won = self.game.as_ref().is_some_and(|game| game.verdict == Some(Verdict::Won));
        let holds =
            self.daily_date().is_some_and(|day| day >= today || (won && day == today.plus(-1)));
        Streak { current: if holds { self.streak.current } else { 0 }, ..self.streak }
    }
}

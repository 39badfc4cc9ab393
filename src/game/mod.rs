//! Hangman as people play it. A [`Round`] is an engine with its word. Everybody in a [`Channel`]
//! shares one, and an [`Attempt`] holds one that a player has to themselves.

mod attempt;
mod board;
mod challenge;
mod channel;
mod chat;
mod daily;
mod entrant;
pub mod evil;
mod key;
mod limits;
mod matches;
mod moves;
mod owed;
pub mod points;
mod practice;
mod round;
#[cfg(test)]
mod tests;
mod timer;
mod word;

pub use self::attempt::Attempt;
pub use self::board::{BLANK, Board, Countdown, Credit, Ending, Totals};
pub use self::challenge::{Challenge, ChallengeKind, ChallengeNews, Stage, Terms};
pub use self::channel::{Channel, News, Next};
pub use self::chat::{Addressee, Bare, lone_letter};
pub use self::daily::{Daily, Sharing};
pub use self::entrant::{Entrant, Scorecard, WordResult, most_missed};
pub use self::key::{Audience, GameRef, SessionKey};
pub use self::limits::{HeldBack, MoveLimits};
pub use self::matches::{Bookmark, EarlyEnd, MAX_TEAMS, Match, Progress, Team};
pub use self::moves::{BadMove, Played};
pub use self::owed::{Delivery, Owed};
pub use self::points::{Streak, WordScore};
pub use self::practice::Practice;
pub use self::round::Round;
pub use self::timer::MIN_DOWNTIME;
pub use self::word::{Game, GameResult, Mark, NoPoints, Origin, Puzzle, Rules, Setter, Verdict};

//! What the host has to say about a challenge.

use crate::game::{Challenge, Scorecard};
use crate::words::Entry;

/// A challenge as it stands. It holds the words, so each reply says how many of them may show.
pub struct ChallengeState {
    pub challenge: Challenge,
    /// Best first.
    pub ranking: Vec<Scorecard>,
    pub can_close: bool,
}

#[derive(Clone, Copy)]
pub enum ChallengeReply {
    /// The card, as a new message. It shows no letter.
    Offered,
    /// The same, in place of the card that is there.
    Progress,
    /// With all the words.
    Result,
    Report {
        /// The first so many may show. The asker has yet to play the others.
        words: usize,
        /// Whether seeing them has cost the asker their place, should they play.
        unranks: bool,
    },
}

/// What one player is told once they have finished, or once the challenge has.
pub struct OwnScore {
    pub solved: usize,
    pub of: usize,
    pub missed: Vec<Entry>,
    pub is_ranked: bool,
}

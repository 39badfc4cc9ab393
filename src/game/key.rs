//! What names a session, and one game in it.

use crate::common::{ChallengeId, ChannelId, GameId, Location, PlayerId, WordLanguage};

/// A session is a run of play that is stored as one row and has one queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SessionKey {
    /// A [`Channel`](super::Channel).
    Channel(ChannelId),
    /// The same, for a channel or a group that the bot is not in.
    WithoutBot(ChannelId),
    /// An [`Attempt`](super::Attempt) at the daily word.
    Daily(PlayerId, WordLanguage),
    /// An [`Attempt`](super::Attempt) for practice.
    Practice(PlayerId),
    /// A [`Challenge`](super::Challenge), which may be a duel.
    Challenge(ChallengeId),
    /// An [`Attempt`](super::Attempt) at a challenge.
    Entrant(ChallengeId, PlayerId),
}

/// One particular game, as its controls name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub key: SessionKey,
    pub game: GameId,
}

/// Who sees something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    /// Only whoever gave the command.
    Asker,
}

impl SessionKey {
    /// The session that everybody at `location` shares.
    pub fn at(location: Location) -> Self {
        if location.without_bot {
            Self::WithoutBot(location.channel)
        } else {
            Self::Channel(location.channel)
        }
    }

    /// Who sees its boards or its card.
    pub fn audience(self) -> Audience {
        match self {
            Self::Channel(_) | Self::WithoutBot(_) | Self::Challenge(_) => Audience::Channel,
            Self::Daily(..) | Self::Practice(_) | Self::Entrant(..) => Audience::Asker,
        }
    }

    /// Whether its games count for records and, in a server, for leaderboards.
    pub fn is_scored(self) -> bool {
        matches!(self, Self::Channel(_) | Self::WithoutBot(_))
    }
}

//! The kinds of session, and all that differs between them.

use crate::common::{ChannelId, Location, PlayerId, WordLanguage};

/// Names a session: a channel's, which everybody plays, or one player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SessionKey {
    Channel(ChannelId),
    /// A channel or a group that the bot is not in.
    WithoutBot(ChannelId),
    Daily(PlayerId, WordLanguage),
    Practice(PlayerId),
    /// The duel that this player has offered. So nobody has two open at once.
    Duel(PlayerId),
}

/// Who sees something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    /// Only whoever gave the command.
    Asker,
}

pub struct Policy {
    /// Who sees its boards.
    pub audience: Audience,
    /// Whether its games count for records and leaderboards.
    pub is_scored: bool,
    /// Whether the `pause` and `misses` settings hold.
    pub has_limits: bool,
    /// Whether each move restarts the timer. If not, a game has a fixed time from its start.
    pub moves_restart_timer: bool,
    /// Whether a finished game is kept, to be shown again and shared.
    pub keeps_last_game: bool,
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

    pub fn policy(self) -> Policy {
        match self {
            Self::Channel(_) => Policy {
                audience: Audience::Channel,
                is_scored: true,
                has_limits: true,
                moves_restart_timer: true,
                keeps_last_game: false,
            },
            Self::WithoutBot(channel) => {
                Policy { is_scored: false, ..Self::Channel(channel).policy() }
            }
            Self::Daily(..) | Self::Practice(_) | Self::Duel(_) => Policy {
                audience: Audience::Asker,
                is_scored: false,
                has_limits: false,
                moves_restart_timer: false,
                keeps_last_game: true,
            },
        }
    }
}

impl Default for SessionKey {
    fn default() -> Self {
        Self::Channel(ChannelId::default())
    }
}

//! What a job changes in the host's memory. An effect is applied only once the job has been saved.

use super::Host;
use super::list_cache::Stale;
use crate::common::{ChallengeId, Location, METRICS, Moment, PlayerId, ServerId};
use crate::game::{Challenge, Channel, GameResult};
use crate::settings::{Key, Override};
use crate::store::{Change, LastBoard, LastRun, Schedule, Session};

pub enum Effect {
    Channel(Box<Session<Channel>>),
    Challenge(Box<Session<Option<Challenge>>>),
    CardBehind(ChallengeId),
    LastBoard(Location, PlayerId, Option<LastBoard>),
    Setting(Override),
    /// Until then, or else for good.
    Ban(ServerId, PlayerId, Option<Moment>),
    Unban(ServerId, PlayerId),
    Ran(Schedule, LastRun),
    Stale(ServerId, Stale),
    GameStarted,
    Guessed,
    GameFinished(GameResult),
}

impl Effect {
    /// What has to be written for it. A session's own write is apart, since it guards all the others.
    pub fn change(&self) -> Option<Change> {
        match *self {
            Self::Setting(ref setting) => Some(Change::setting(setting)),
            Self::Ban(server, player, ends_at) => Some(Change::ban(server, player, ends_at)),
            Self::Unban(server, player) => Some(Change::unban(server, player)),
            Self::Ran(schedule, last) => Some(Change::last_run(schedule, last)),
            Self::LastBoard(location, player, board) => {
                Some(Change::last_board(location, player, board))
            }
            Self::Channel(_)
            | Self::Challenge(_)
            | Self::CardBehind(_)
            | Self::Stale(..)
            | Self::GameStarted
            | Self::Guessed
            | Self::GameFinished(_) => None,
        }
    }

    pub fn apply(self, host: &Host) {
        match self {
            Self::Channel(channel) => host.remember_if_newer(channel),
            Self::Challenge(challenge) => host.remember_challenge(&challenge),
            Self::CardBehind(id) => host.plan_card_edit(id),
            Self::LastBoard(location, player, Some(board)) => {
                host.last_boards.insert((location.channel, player), board);
            }
            Self::LastBoard(location, player, None) => {
                host.last_boards.remove(&(location.channel, player));
            }
            Self::Setting(setting) => {
                let (server, key) = (setting.scope.server, setting.key);
                host.overrides.apply(setting);
                if key == Key::Timezone {
                    host.replan(server);
                }
            }
            Self::Ban(server, player, ends_at) => _ = host.bans.insert((server, player), ends_at),
            Self::Unban(server, player) => _ = host.bans.remove(&(server, player)),
            Self::Ran(schedule, last) => host.plan(schedule, last),
            Self::Stale(server, stale) => host.lists.remove(server, stale),
            Self::GameStarted => _ = METRICS.games_started.inc(),
            Self::Guessed => _ = METRICS.guesses.inc(),
            Self::GameFinished(result) => METRICS.game_finished(result.into()),
        }
    }
}

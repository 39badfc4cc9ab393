//! The private board that a player last played on in a channel, which is where `/guess` goes.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, sql};
use super::{Change, Result, Store};
use crate::command::control;
use crate::common::{ChannelId, Location, Moment, PlayerId, ServerId, Shards};
use crate::game::GameRef;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LastBoard {
    pub target: GameRef,
    /// When its game runs out of time.
    pub until: Moment,
}

impl Store {
    pub async fn last_boards(
        &self,
        shards: Shards,
    ) -> Result<Vec<((ChannelId, PlayerId), LastBoard)>> {
        let read = |row: &AnyRow| {
            let (player, channel) = (PlayerId(row.unsigned(0)?), ChannelId(row.unsigned(1)?));
            let (is_own, until) =
                (shards.owns(ServerId(row.unsigned(2)?)), Moment(row.try_get(4)?));
            let target = control::split(&row.text(3)?, Location::default(), player)
                .and_then(|(target, _)| target.filter(|_| is_own));
            Ok(target.map(|target| ((channel, player), LastBoard { target, until })))
        };
        let query =
            sql!("SELECT player_id, channel_id, server_id, board, keep_until FROM last_boards");
        Ok(self.read(query, read).await?.into_iter().flatten().collect())
    }
}

impl Change {
    /// `None` sends the player's `/guess` back to the channel's own game.
    pub fn last_board(location: Location, player: PlayerId, board: Option<LastBoard>) -> Self {
        Self(vec![match board {
            Some(LastBoard { target, until }) => sql!(
                "INSERT INTO last_boards (player_id, channel_id, server_id, board, keep_until)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (player_id, channel_id) DO UPDATE SET board = $4, keep_until = $5";
                player, location.channel, location.server, control::id(Some(target), ""), until
            ),
            None => sql!(
                "DELETE FROM last_boards WHERE player_id = $1 AND channel_id = $2";
                player, location.channel
            ),
        }])
    }
}

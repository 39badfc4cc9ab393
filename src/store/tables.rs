//! Game tables.

use futures_util::TryStreamExt;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Statement, sql};
use super::{Result, Store};
use crate::clock::Moment;
use crate::game::{Place, Table};
use crate::ids::{ChannelId, PlayerId, ServerId};
use crate::shards::Shards;

pub fn key(place: Place) -> (String, u64) {
    match place {
        Place::Channel(channel) => ("channel".to_owned(), channel.0),
        Place::Practice(player) => ("practice".to_owned(), player.0),
        Place::Daily(player, language) => (format!("daily-{}", language.code()), player.0),
    }
}

/// Reads a row that starts with `revision, state`.
fn table(place: Place, row: &AnyRow) -> Result<Table> {
    // Refusing a damaged state would jam its channel for good.
    let mut table: Table =
        serde_json::from_str(&row.try_get::<String, _>(1)?).unwrap_or_else(|_| {
            let channel = if let Place::Channel(channel) = place { Some(channel.0) } else { None };
            tracing::error!(channel, "a stored game is damaged, so its table starts afresh");
            Table::default()
        });
    table.place = place;
    table.revision = row.try_get(0)?;
    Ok(table)
}

/// Reads a row of `revision, state, id`.
fn channel_table(row: &AnyRow) -> Result<Table> {
    table(Place::Channel(ChannelId(row.unsigned(2)?)), row)
}

impl Store {
    /// The table at `place`; a fresh one if nobody has played there.
    pub async fn table(&self, place: Place) -> Result<Table> {
        let (kind, id) = key(place);
        let query =
            sql!("SELECT revision, state FROM game_tables WHERE kind = $1 AND id = $2", kind, id);
        Ok(self
            .read(query, |row| table(place, row))
            .await?
            .pop()
            .unwrap_or_else(|| Table::new(place)))
    }

    /// The channels of these shards that have a game or a match going on.
    pub async fn live_tables(&self, shards: Shards) -> Result<Vec<Table>> {
        let query = sql!(
            "SELECT revision, state, id, server_id FROM game_tables
             WHERE kind = 'channel' AND expires_at IS NOT NULL"
        );
        let mut rows = query.query().fetch(&self.readers);
        let mut tables = Vec::new();
        while let Some(row) = rows.try_next().await? {
            if shards.owns(ServerId(row.unsigned(3)?)) {
                tables.push(channel_table(&row)?);
            }
        }
        tables.retain(Table::is_live);
        Ok(tables)
    }

    /// Every channel whose game or match may name `player`, whichever process hosts it.
    pub async fn tables_naming(&self, player: PlayerId) -> Result<Vec<Table>> {
        let query = sql!(
            "SELECT revision, state, id FROM game_tables
             WHERE kind = 'channel' AND expires_at IS NOT NULL AND state LIKE $1",
            format!("%{player}%")
        );
        self.read(query, channel_table).await
    }
}

/// Touches no row if the table was saved by somebody else since it was read.
pub fn save(table: &Table) -> Result<Statement> {
    let (kind, id) = key(table.place);
    let (state, server, expires_at) =
        (serde_json::to_string(table)?, table.venue.server, table.expires_at());
    Ok(if table.revision == 0 {
        sql!(
            "INSERT INTO game_tables (kind, id, server_id, expires_at, state, revision)
             VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT DO NOTHING",
            kind,
            id,
            server,
            expires_at,
            state
        )
    } else if table.place.is_private() {
        sql!(
            "UPDATE game_tables SET server_id = $3, expires_at = $4, state = $5, revision = revision + 1
             WHERE kind = $1 AND id = $2 AND revision = $6",
            kind, id, server, expires_at, state, table.revision
        )
    } else {
        // A channel never changes server. Leaving that column alone spares its index a write.
        sql!(
            "UPDATE game_tables SET expires_at = $3, state = $4, revision = revision + 1
             WHERE kind = $1 AND id = $2 AND revision = $5",
            kind,
            id,
            expires_at,
            state,
            table.revision
        )
    })
}

pub fn delete_private(player: PlayerId) -> impl Iterator<Item = Statement> {
    Place::all_private(player).map(key).flat_map(|(kind, id)| {
        [
            sql!("DELETE FROM game_tables WHERE kind = $1 AND id = $2", kind.as_str(), id),
            sql!("DELETE FROM decks WHERE kind = $1 AND id = $2", kind, id),
        ]
    })
}

pub fn purge_practice(now: Moment) -> Statement {
    sql!("DELETE FROM game_tables WHERE kind = 'practice' AND expires_at <= $1", now)
}

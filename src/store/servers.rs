//! What is kept about servers and about the installation: settings, departures, heartbeats.

use std::time::Duration;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::layout::TABLES;
use super::sessions::ENTRANT;
use super::sql::{Columns, Statement, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{ChannelId, DAY, Day, Moment, ServerId, Shards};
use crate::game::Challenge;
use crate::settings::{Override, Scope};

const KEEP_UNUSED: Duration = DAY.saturating_mul(30);

impl Store {
    pub async fn settings(&self) -> Result<Vec<Override>> {
        let read = |row: &AnyRow| {
            let channel = row.optional_id(1)?.map(ChannelId);
            let (scope, value) =
                (Scope { server: ServerId(row.unsigned(0)?), channel }, row.try_get(3)?);
            Ok(row.text(2)?.parse().ok().map(|key| Override { scope, key, value }))
        };
        let query = sql!("SELECT server_id, channel_id, name, value FROM settings");
        Ok(self.read(query, read).await?.into_iter().flatten().collect())
    }

    /// Every server that something is stored for.
    pub async fn servers(&self) -> Result<Vec<ServerId>> {
        let selects: Vec<_> = server_tables()
            .map(|table| format!("SELECT server_id FROM {table} WHERE server_id <> 0"))
            .collect();
        self.read(Statement::assembled(selects.join(" UNION "), Vec::new()), |row| {
            Ok(ServerId(row.unsigned(0)?))
        })
        .await
    }

    /// The servers that removed the bot, and when.
    pub async fn departures(&self) -> Result<Vec<(ServerId, Moment)>> {
        let query = sql!("SELECT server_id, left_at FROM departures");
        self.read(query, |row| Ok((ServerId(row.unsigned(0)?), Moment(row.try_get(1)?)))).await
    }

    pub async fn heartbeats(&self) -> Result<Vec<(Shards, Moment)>> {
        self.read(sql!("SELECT shards, seen_at FROM heartbeats"), |row| {
            let shards = row.text(0)?.parse().map_err(|()| StoreError::Malformed)?;
            Ok((shards, Moment(row.try_get(1)?)))
        })
        .await
    }

    /// A number of this installation's own. The first process to ask makes it `candidate`, for all
    /// and ever.
    pub async fn constant(&self, name: &str, candidate: u64) -> Result<u64> {
        let insert = sql!(
            "INSERT INTO constants (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            name, candidate
        );
        self.writer.write(None, vec![insert]).await?;
        let query = sql!("SELECT value FROM constants WHERE name = $1"; name);
        self.read_one(query, |row| Ok(row.unsigned(0)?)).await?.ok_or(StoreError::Malformed)
    }
}

fn server_tables() -> impl Iterator<Item = &'static str> {
    TABLES.iter().filter(|table| table.has_column("server_id")).map(|table| table.name)
}

impl Change {
    pub fn setting(Override { scope, key, value }: &Override) -> Self {
        let (server, channel) = (scope.server, scope.channel.unwrap_or_default());
        Self(vec![match value {
            Some(value) => sql!(
                "INSERT INTO settings (server_id, channel_id, name, value) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (server_id, channel_id, name) DO UPDATE SET value = $4";
                server, channel, key.name(), value.as_str()
            ),
            None => sql!(
                "DELETE FROM settings WHERE server_id = $1 AND channel_id = $2 AND name = $3";
                server, channel, key.name()
            ),
        }])
    }

    pub fn departed(server: ServerId, at: Moment) -> Self {
        Self(vec![sql!(
            "INSERT INTO departures (server_id, left_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            server, at
        )])
    }

    pub fn returned(server: ServerId) -> Self {
        Self(vec![sql!("DELETE FROM departures WHERE server_id = $1"; server)])
    }

    pub fn purge_server(server: ServerId) -> Self {
        let texts =
            server_tables().map(|table| format!("DELETE FROM {table} WHERE server_id = $1"));
        Self(texts.map(|text| Statement::assembled(text, vec![server.into()])).collect())
    }

    /// Drops what is past its time. A place without the bot, and a practice round with words that are
    /// to come back, stay for [`KEEP_UNUSED`].
    pub fn purge_expired(now: Moment) -> Self {
        Self(vec![
            sql!(
                "DELETE FROM sessions WHERE kind IN ('without-bot', 'practice') AND expires_at <= $1";
                now - KEEP_UNUSED
            ),
            sql!(
                "DELETE FROM played_words WHERE kind = 'without-bot'
                 AND id NOT IN (SELECT id FROM sessions WHERE kind = 'without-bot')"
            ),
            sql!(
                r#"DELETE FROM sessions WHERE kind = 'practice' AND expires_at <= $1 AND state NOT LIKE '%"retries":%'"#;
                now
            ),
            sql!(
                "DELETE FROM sessions WHERE kind IN (SELECT $1 || CAST(id AS TEXT) FROM sessions
                 WHERE kind = 'challenge' AND expires_at <= $2)";
                ENTRANT, now - Challenge::KEEP_FOR
            ),
            sql!(
                "DELETE FROM sessions WHERE kind = 'challenge' AND expires_at <= $1";
                now - Challenge::KEEP_FOR
            ),
            sql!("DELETE FROM last_boards WHERE keep_until <= $1"; now),
            sql!("DELETE FROM bans WHERE ends_at <= $1"; now),
            sql!("DELETE FROM pending_imports WHERE keep_until <= $1"; now),
            sql!("DELETE FROM shortcut_changes WHERE keep_until <= $1"; now),
            sql!("DELETE FROM list_changes WHERE keep_until <= $1"; now),
            sql!("DELETE FROM forgotten_dailies WHERE day < $1"; Day::earliest(now)),
        ])
    }

    pub fn heartbeat(shards: Shards, at: Moment) -> Self {
        Self(vec![sql!(
            "INSERT INTO heartbeats (shards, seen_at) VALUES ($1, $2)
             ON CONFLICT (shards) DO UPDATE SET seen_at = $2";
            shards.to_string(), at
        )])
    }
}

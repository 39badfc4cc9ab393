//! Sessions, which are the rows of `game_tables`.

use futures_util::TryStreamExt;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Statement, sql};
use super::{Result, Store};
use crate::common::{ChannelId, PlayerId, ServerId, Shards};
use crate::game::{Session, SessionKey};

/// A row's `kind` and `id`.
pub fn row_key(key: SessionKey) -> (String, u64) {
    match key {
        SessionKey::Channel(channel) => ("channel".to_owned(), channel.0),
        SessionKey::Practice(player) => ("practice".to_owned(), player.0),
        SessionKey::Daily(player, language) => (format!("daily-{}", language.code()), player.0),
    }
}

/// Reads a row that starts with `revision, state`.
fn session(key: SessionKey, row: &AnyRow) -> Result<Session> {
    // Refusing a damaged state would jam its channel for good.
    let mut session: Session = serde_json::from_str(&row.text(1)?).unwrap_or_else(|_| {
        let channel = if let SessionKey::Channel(channel) = key { Some(channel.0) } else { None };
        tracing::error!(channel, "a stored game is damaged, so its session starts afresh");
        Session::default()
    });
    session.key = key;
    session.revision = row.try_get(0)?;
    Ok(session)
}

/// Reads a row of `revision, state, id`.
fn channel_session(row: &AnyRow) -> Result<Session> {
    session(SessionKey::Channel(ChannelId(row.unsigned(2)?)), row)
}

impl Store {
    /// The session of `key`; a fresh one if nobody has played there.
    pub async fn session(&self, key: SessionKey) -> Result<Session> {
        let (kind, id) = row_key(key);
        let query =
            sql!("SELECT revision, state FROM game_tables WHERE kind = $1 AND id = $2"; kind, id);
        self.rows(query).await?.first().map_or(Ok(Session::new(key)), |row| session(key, row))
    }

    /// The channels of these shards that have a game or a match going on.
    pub async fn live_sessions(&self, shards: Shards) -> Result<Vec<Session>> {
        let query = sql!(
            "SELECT revision, state, id, server_id FROM game_tables
             WHERE kind = 'channel' AND expires_at IS NOT NULL"
        );
        let mut rows = query.query().fetch(&self.readers);
        let mut sessions = Vec::new();
        while let Some(row) = rows.try_next().await? {
            if shards.owns(ServerId(row.unsigned(3)?)) {
                sessions.push(channel_session(&row)?);
            }
        }
        sessions.retain(Session::is_live);
        Ok(sessions)
    }

    /// Every channel whose game or match may name `player`, whichever process hosts it.
    pub async fn sessions_naming(&self, player: PlayerId) -> Result<Vec<Session>> {
        let query = sql!(
            "SELECT revision, state, id FROM game_tables
             WHERE kind = 'channel' AND expires_at IS NOT NULL AND state LIKE $1";
            format!("%{player}%")
        );
        self.read(query, channel_session).await
    }
}

/// Touches no row if the session was saved by somebody else since it was read.
pub fn save(session: &Session) -> Result<Statement> {
    let (kind, id) = row_key(session.key);
    let (state, server, expires_at) =
        (serde_json::to_string(session)?, session.location.server, session.expires_at());
    Ok(if session.revision == 0 {
        sql!(
            "INSERT INTO game_tables (kind, id, server_id, expires_at, state, revision)
             VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT DO NOTHING";
            kind, id, server, expires_at, state
        )
    } else if !matches!(session.key, SessionKey::Channel(_)) {
        sql!(
            "UPDATE game_tables SET server_id = $3, expires_at = $4, state = $5, revision = revision + 1
             WHERE kind = $1 AND id = $2 AND revision = $6";
            kind, id, server, expires_at, state, session.revision
        )
    } else {
        // A channel never changes server. Leaving that column alone spares its index a write.
        sql!(
            "UPDATE game_tables SET expires_at = $3, state = $4, revision = revision + 1
             WHERE kind = $1 AND id = $2 AND revision = $5";
            kind, id, expires_at, state, session.revision
        )
    })
}

//! Sessions, which are the rows of `game_tables`.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Statement, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{ChannelId, PlayerId, ServerId, Shards};
use crate::game::{Session, SessionKey};

/// A row's `kind` and `id`.
pub fn row_key(key: SessionKey) -> (String, u64) {
    match key {
        SessionKey::Channel(channel) => ("channel".to_owned(), channel.0),
        SessionKey::WithoutBot(channel) => ("without-bot".to_owned(), channel.0),
        SessionKey::Duel(challenger) => ("duel".to_owned(), challenger.0),
        SessionKey::Practice(player) => ("practice".to_owned(), player.0),
        SessionKey::Daily(player, language) => (format!("daily-{}", language.code()), player.0),
    }
}

/// Reads a row of `revision, state, server_id, id, kind`.
fn session(row: &AnyRow, key: SessionKey) -> Result<Session> {
    let mut session: Session = row.json(1)?;
    let is_sound = agrees_with_row(&session, &row.text(4)?, row.unsigned(2)?, row.unsigned(3)?);
    (session.key, session.revision) = (key, row.try_get(0)?);
    is_sound.then_some(session).ok_or(StoreError::Malformed)
}

/// Whether a channel's session says the same of where it is as its row does.
pub fn agrees_with_row(session: &Session, kind: &str, server: u64, id: u64) -> bool {
    kind != "channel" || (session.location.server.0, session.location.channel.0) == (server, id)
}

fn shared_session(row: &AnyRow) -> Result<Session> {
    let id = row.unsigned(3)?;
    let key = match row.text(4)?.as_str() {
        "channel" => SessionKey::Channel(ChannelId(id)),
        "duel" => SessionKey::Duel(PlayerId(id)),
        _ => SessionKey::WithoutBot(ChannelId(id)),
    };
    session(row, key)
}

impl Store {
    /// The session of `key`; a fresh one if nobody has played there.
    pub async fn session(&self, key: SessionKey) -> Result<Session> {
        let mut stored = self.stored_session(key).await?;
        // Version 0.1.0 took a group for a direct message.
        if let (None, SessionKey::WithoutBot(channel)) = (&stored, key) {
            stored = self.stored_session(SessionKey::Channel(channel)).await?;
            stored.take_if(|old| old.location.has_server());
            stored
                .iter_mut()
                .for_each(|it| (it.key, it.revision, it.location.without_bot) = (key, 0, true));
        }
        Ok(stored.unwrap_or_else(|| Session::new(key)))
    }

    async fn stored_session(&self, key: SessionKey) -> Result<Option<Session>> {
        let (kind, id) = row_key(key);
        let query = sql!(
            "SELECT revision, state, server_id, id, kind FROM game_tables WHERE kind = $1 AND id = $2";
            kind, id
        );
        Ok(self.read(query, |row| session(row, key)).await?.pop())
    }

    /// The channels and duels of these shards that have something going on.
    pub async fn live_sessions(&self, shards: Shards) -> Result<Vec<Session>> {
        let query = sql!(
            "SELECT revision, state, server_id, id, kind FROM game_tables
             WHERE kind IN ('channel', 'duel') AND expires_at IS NOT NULL"
        );
        let own = |row: &AnyRow| {
            shards.owns(ServerId(row.unsigned(2)?)).then(|| shared_session(row)).transpose()
        };
        Ok(self.read(query, own).await?.into_iter().flatten().collect())
    }

    /// Every channel whose game or match may name `player`, whichever process hosts it.
    pub async fn sessions_naming(&self, player: PlayerId) -> Result<Vec<Session>> {
        let query = sql!(
            "SELECT revision, state, server_id, id, kind FROM game_tables
             WHERE kind IN ('channel', 'without-bot', 'duel') AND expires_at IS NOT NULL AND state LIKE $1";
            format!("%{player}%")
        );
        self.read(query, shared_session).await
    }

    /// The channels and threads of a server that something is stored for.
    pub async fn channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let query = sql!(
            "SELECT id FROM game_tables WHERE server_id = $1 AND kind = 'channel'
             UNION SELECT channel_id FROM settings WHERE server_id = $1 AND channel_id <> 0";
            server
        );
        self.read(query, |row| Ok(ChannelId(row.unsigned(0)?))).await
    }

    /// The threads of `channel` that have been played in.
    pub async fn threads(&self, server: ServerId, channel: ChannelId) -> Result<Vec<ChannelId>> {
        let query = sql!(
            "SELECT id FROM game_tables WHERE server_id = $1 AND kind = 'channel' AND state LIKE $2";
            server, format!(r#"%"parent":{channel}%"#)
        );
        self.read(query, |row| Ok(ChannelId(row.unsigned(0)?))).await
    }
}

impl Change {
    pub fn delete_channel(server: ServerId, channel: ChannelId) -> Self {
        Self(vec![
            sql!("DELETE FROM game_tables WHERE kind = 'channel' AND id = $1"; channel),
            sql!("DELETE FROM decks WHERE kind = 'channel' AND id = $1"; channel),
            sql!("DELETE FROM settings WHERE server_id = $1 AND channel_id = $2"; server, channel),
            sql!("DELETE FROM last_runs WHERE server_id = $1 AND channel_id = $2"; server, channel),
        ])
    }
}

/// Touches no row if the session was saved by somebody else since it was read.
pub fn save(session: &Session) -> Result<Statement> {
    let (kind, id) = row_key(session.key);
    let (state, server, expires_at) =
        (serde_json::to_string(session)?, session.location.server, session.due_at());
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

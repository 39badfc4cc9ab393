//! Sessions. Each is one row, whose state is the JSON of a channel, a challenge or an attempt.

use std::ops::{Deref, DerefMut};

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Statement, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{ChallengeId, ChannelId, Moment, PlayerId, ServerId, Shards};
use crate::game::{Attempt, Challenge, Channel, Daily, Entrant, Practice, SessionKey};

/// Begins the kind of an attempt at a challenge. The challenge's id follows.
pub const ENTRANT: &str = "entrant-";

/// A session's state, as it was read from its row.
#[derive(Clone)]
pub struct Session<S> {
    pub key: SessionKey,
    /// How often it has been saved. A save from a copy that is out of date is refused.
    pub revision: i64,
    pub state: S,
}

impl<S> Deref for Session<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S> DerefMut for Session<S> {
    fn deref_mut(&mut self) -> &mut S {
        &mut self.state
    }
}

/// What a row can hold. The default is the state of a session that has no row.
pub trait State: Default + Serialize + DeserializeOwned {
    /// The server that takes it along when it is purged.
    fn server(&self) -> ServerId;

    /// When it is next due or, if the host keeps no time for it, when it falls out of use.
    fn expires_at(&self, now: Moment) -> Option<Moment>;

    /// Whether it says the same of where it is as its row does.
    fn agrees_with_row(&self, _kind: &str, _server: u64, _id: u64) -> bool {
        true
    }
}

impl State for Channel {
    fn server(&self) -> ServerId {
        self.location.server
    }

    fn expires_at(&self, now: Moment) -> Option<Moment> {
        self.due_at().or(self.location.without_bot.then_some(now))
    }

    fn agrees_with_row(&self, kind: &str, server: u64, id: u64) -> bool {
        let (own_kind, own_id) = row_key(self.key());
        (own_kind.as_str(), self.location.server.0, own_id) == (kind, server, id)
    }
}

/// `None` if there is no such challenge, or nothing could be saved of its damaged row.
impl State for Option<Challenge> {
    fn server(&self) -> ServerId {
        self.as_ref().map_or(ServerId::NONE, |challenge| challenge.location.server)
    }

    fn expires_at(&self, _: Moment) -> Option<Moment> {
        self.as_ref().map(|challenge| challenge.due_at().unwrap_or(challenge.ends_at()))
    }

    fn agrees_with_row(&self, _kind: &str, _server: u64, id: u64) -> bool {
        self.as_ref().is_none_or(|challenge| challenge.id.0 == id)
    }
}

/// It is purged with its challenge.
impl State for Attempt<Entrant> {
    fn server(&self) -> ServerId {
        self.mode.server
    }

    fn expires_at(&self, _: Moment) -> Option<Moment> {
        None
    }
}

impl State for Attempt<Daily> {
    fn server(&self) -> ServerId {
        ServerId::NONE
    }

    fn expires_at(&self, _: Moment) -> Option<Moment> {
        Some(self.timer.ends_at())
    }
}

impl State for Attempt<Practice> {
    fn server(&self) -> ServerId {
        self.mode.server
    }

    fn expires_at(&self, _: Moment) -> Option<Moment> {
        Some(self.timer.ends_at())
    }
}

/// A row's `kind` and `id`.
pub fn row_key(key: SessionKey) -> (String, u64) {
    match key {
        SessionKey::Channel(channel) => ("channel".to_owned(), channel.0),
        SessionKey::WithoutBot(channel) => ("without-bot".to_owned(), channel.0),
        SessionKey::Challenge(id) => ("challenge".to_owned(), id.0),
        SessionKey::Entrant(id, player) => (format!("{ENTRANT}{id}"), player.0),
        SessionKey::Practice(player) => ("practice".to_owned(), player.0),
        SessionKey::Daily(player, language) => (format!("daily-{}", language.code()), player.0),
    }
}

/// Whether `json` is a state that a row of this kind, server and id can have.
pub fn is_sound(json: &str, kind: &str, server: u64, id: u64) -> bool {
    match kind {
        "channel" | "without-bot" => parse::<Channel>(json, kind, server, id).is_some(),
        "challenge" => parse::<Option<Challenge>>(json, kind, server, id).is_some(),
        _ if kind.starts_with(ENTRANT) => {
            parse::<Attempt<Entrant>>(json, kind, server, id).is_some()
        }
        "practice" => parse::<Attempt<Practice>>(json, kind, server, id).is_some(),
        _ => parse::<Attempt<Daily>>(json, kind, server, id).is_some(),
    }
}

fn parse<S: State>(json: &str, kind: &str, server: u64, id: u64) -> Option<S> {
    serde_json::from_str(json).ok().filter(|state: &S| state.agrees_with_row(kind, server, id))
}

/// Reads a row of `kind, id, server_id, revision, state`.
fn session<S: State>(row: &AnyRow, key: SessionKey) -> Result<Session<S>> {
    let state = parse(&row.text(4)?, &row.text(0)?, row.unsigned(2)?, row.unsigned(1)?);
    Ok(Session { key, revision: row.try_get(3)?, state: state.ok_or(StoreError::Malformed)? })
}

/// The key in a row that begins with `kind, id`, and that holds a channel or a challenge.
fn public_key(row: &AnyRow) -> Result<SessionKey> {
    let id = row.unsigned(1)?;
    Ok(match row.text(0)?.as_str() {
        "channel" => SessionKey::Channel(ChannelId(id)),
        "challenge" => SessionKey::Challenge(ChallengeId(id)),
        _ => SessionKey::WithoutBot(ChannelId(id)),
    })
}

impl Store {
    /// The session of `key`, whose kind has to be that of `S`; a fresh one if it has no row.
    pub async fn session<S: State>(&self, key: SessionKey) -> Result<Session<S>> {
        let (kind, id) = row_key(key);
        let query = sql!(
            "SELECT kind, id, server_id, revision, state FROM sessions WHERE kind = $1 AND id = $2";
            kind, id
        );
        let stored = self.read_one(query, |row| session(row, key)).await?;
        Ok(stored.unwrap_or_else(|| Session { key, revision: 0, state: S::default() }))
    }

    /// The channels of these shards in which something is due.
    pub async fn live_channels(&self, shards: Shards) -> Result<Vec<Session<Channel>>> {
        self.live_sessions("channel", shards).await
    }

    pub async fn live_challenges(&self, shards: Shards) -> Result<Vec<Session<Option<Challenge>>>> {
        self.live_sessions("challenge", shards).await
    }

    async fn live_sessions<S: State>(&self, kind: &str, shards: Shards) -> Result<Vec<Session<S>>> {
        let query = sql!(
            r#"SELECT kind, id, server_id, revision, state FROM sessions
             WHERE kind = $1 AND expires_at IS NOT NULL AND state NOT LIKE '%"stage":"done"%'"#;
            kind
        );
        let own = |row: &AnyRow| {
            let is_own = shards.owns(ServerId(row.unsigned(2)?));
            is_own.then(|| session(row, public_key(row)?)).transpose()
        };
        Ok(self.read(query, own).await?.into_iter().flatten().collect())
    }

    /// Every channel and challenge that may name `player`, whichever process hosts it.
    pub async fn sessions_naming(&self, player: PlayerId) -> Result<Vec<SessionKey>> {
        let query = sql!(
            "SELECT kind, id FROM sessions
             WHERE kind IN ('channel', 'without-bot', 'challenge') AND expires_at IS NOT NULL AND state LIKE $1";
            format!("%{player}%")
        );
        self.read(query, public_key).await
    }

    /// The channels and threads of a server that something is stored for.
    pub async fn channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let query = sql!(
            "SELECT id FROM sessions WHERE server_id = $1 AND kind = 'channel'
             UNION SELECT channel_id FROM settings WHERE server_id = $1 AND channel_id <> 0";
            server
        );
        self.read(query, |row| Ok(ChannelId(row.unsigned(0)?))).await
    }

    /// The threads of `channel` that have been played in.
    pub async fn threads(&self, server: ServerId, channel: ChannelId) -> Result<Vec<ChannelId>> {
        let query = sql!(
            "SELECT id FROM sessions WHERE server_id = $1 AND kind = 'channel' AND state LIKE $2";
            server, format!(r#"%"parent":{channel}%"#)
        );
        self.read(query, |row| Ok(ChannelId(row.unsigned(0)?))).await
    }
}

impl Change {
    pub fn delete_channel(server: ServerId, channel: ChannelId) -> Self {
        Self(vec![
            sql!("DELETE FROM sessions WHERE kind = 'channel' AND id = $1"; channel),
            sql!("DELETE FROM played_words WHERE kind = 'channel' AND id = $1"; channel),
            sql!("DELETE FROM settings WHERE server_id = $1 AND channel_id = $2"; server, channel),
            sql!("DELETE FROM last_runs WHERE server_id = $1 AND channel_id = $2"; server, channel),
        ])
    }
}

/// The write of a session's new state. It fails if somebody else has saved since that was read.
pub struct Save(pub(super) Statement);

/// For a new session that is made beside the one which guards the transaction.
impl From<Save> for Change {
    fn from(save: Save) -> Self {
        Self(vec![save.0])
    }
}

impl<S: State> Session<S> {
    /// Makes this copy the next revision, which it is once the save has been committed.
    pub fn save(&mut self, now: Moment) -> Result<Save> {
        let (kind, id) = row_key(self.key);
        let state = serde_json::to_string(&self.state)?;
        let (server, expires_at, read_at) = (self.server(), self.expires_at(now), self.revision);
        self.revision += 1;
        Ok(Save(if read_at == 0 {
            sql!(
                "INSERT INTO sessions (kind, id, server_id, expires_at, state, revision)
                 VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT DO NOTHING";
                kind, id, server, expires_at, state
            )
        } else if matches!(self.key, SessionKey::Channel(_)) {
            // A channel never changes server. Leaving that column alone spares its index a write.
            sql!(
                "UPDATE sessions SET expires_at = $3, state = $4, revision = revision + 1
                 WHERE kind = $1 AND id = $2 AND revision = $5";
                kind, id, expires_at, state, read_at
            )
        } else {
            sql!(
                "UPDATE sessions SET server_id = $3, expires_at = $4, state = $5, revision = revision + 1
                 WHERE kind = $1 AND id = $2 AND revision = $6";
                kind, id, server, expires_at, state, read_at
            )
        }))
    }
}

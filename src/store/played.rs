//! Which words each session has had.

use super::sessions::row_key;
use super::sql::sql;
use super::{Change, Result, Store};
use crate::common::ServerId;
use crate::game::SessionKey;
use crate::words::dealing::PlayedWords;
use crate::words::{Source, Topic};

/// All built-in words of a language share a row, so that no choice of options brings one back early.
fn source(topic: &Topic) -> String {
    match &topic.source {
        Source::List(name) => list_source(name),
        Source::Any | Source::Category(_) => topic.language.code().to_owned(),
    }
}

pub fn list_source(name: &str) -> String {
    format!("list:{name}")
}

impl Store {
    pub async fn played_words(
        &self,
        key: SessionKey,
        server: ServerId,
        topic: &Topic,
    ) -> Result<PlayedWords> {
        let (kind, id) = row_key(key);
        let query = sql!(
            "SELECT words FROM played_words WHERE kind = $1 AND id = $2 AND server_id = $3 AND source = $4";
            kind, id, server, source(topic)
        );
        Ok(self.read_json(query).await?.unwrap_or_default())
    }
}

impl Change {
    pub fn played_words(
        key: SessionKey,
        server: ServerId,
        topic: &Topic,
        words: &PlayedWords,
    ) -> Result<Self> {
        let ((kind, id), words) = (row_key(key), serde_json::to_string(words)?);
        Ok(Self(vec![sql!(
            "INSERT INTO played_words (kind, id, server_id, source, words) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (kind, id, server_id, source) DO UPDATE SET words = $5";
            kind, id, server, source(topic), words
        )]))
    }
}

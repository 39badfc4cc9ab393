//! Servers' own word lists and blocked words.

use sqlx::Row;

use super::played::list_source;
use super::sql::{Columns, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{ServerId, off_thread};
use crate::words::Entry;
use crate::words::blocklist::Blocklist;
use crate::words::list::ListInfo;

impl Store {
    /// A server's lists, by name.
    pub async fn lists(&self, server: ServerId) -> Result<Vec<ListInfo>> {
        let query = sql!(
            "SELECT name, language, is_open, size FROM word_lists WHERE server_id = $1 ORDER BY name";
            server
        );
        self.read(query, |row| {
            Ok(ListInfo {
                name: row.try_get(0)?,
                language: row.text(1)?.parse().map_err(|()| StoreError::Malformed)?,
                open: row.unsigned(2)? != 0,
                size: row.count(3)?,
            })
        })
        .await
    }

    /// A list's entries, in file order; none if there is no such list.
    pub async fn entries(&self, server: ServerId, name: &str) -> Result<Vec<Entry>> {
        let query =
            sql!("SELECT entries FROM word_lists WHERE server_id = $1 AND name = $2"; server, name);
        Ok(self.read_json(query).await?.unwrap_or_default())
    }

    pub async fn blocklist(&self, server: ServerId) -> Result<Blocklist> {
        let query = sql!("SELECT word FROM blocked_words WHERE server_id = $1"; server);
        let words = self.read(query, |row| Ok(row.text(0)?)).await?;
        Ok(off_thread(move || words.into_iter().collect()).await)
    }
}

impl Change {
    pub async fn save_list(server: ServerId, list: &ListInfo, entries: Vec<Entry>) -> Result<Self> {
        let json = off_thread(move || serde_json::to_string(&entries)).await?;
        Ok(Self(vec![sql!(
            "INSERT INTO word_lists (server_id, name, language, is_open, size, entries) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (server_id, name) DO UPDATE SET language = $3, is_open = $4, size = $5, entries = $6";
            server, list.name.as_str(), list.language.code(), list.open, list.size, json
        )]))
    }

    pub fn open_list(server: ServerId, name: &str, open: bool) -> Self {
        Self(vec![sql!(
            "UPDATE word_lists SET is_open = $3 WHERE server_id = $1 AND name = $2";
            server, name, open
        )])
    }

    pub fn delete_list(server: ServerId, name: &str) -> Self {
        Self(vec![
            sql!("DELETE FROM word_lists WHERE server_id = $1 AND name = $2"; server, name),
            sql!("DELETE FROM played_words WHERE server_id = $1 AND source = $2"; server, list_source(name)),
        ])
    }

    pub fn block(server: ServerId, word: &str, blocked: bool) -> Self {
        Self(vec![if blocked {
            sql!(
                "INSERT INTO blocked_words (server_id, word) VALUES ($1, $2) ON CONFLICT DO NOTHING";
                server, word
            )
        } else {
            sql!("DELETE FROM blocked_words WHERE server_id = $1 AND word = $2"; server, word)
        }])
    }
}

//! Servers' own word lists and blocked words.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::played::list_source;
use super::sql::{Columns, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{Moment, ServerId, WordLanguage, off_thread};
use crate::words::Entry;
use crate::words::blocklist::Blocklist;
use crate::words::list::{ListInfo, Report};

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

    /// The last import into a list, if that is the list's last change and can still be undone.
    pub async fn last_import(
        &self,
        server: ServerId,
        name: &str,
        now: Moment,
    ) -> Result<Option<Report>> {
        let query = sql!("SELECT report FROM list_imports WHERE server_id = $1 AND name = $2 AND keep_until > $3"; server, name, now);
        Ok(self.read(query, |row| row.json(0)).await?.pop())
    }

    /// A list as it was before that import.
    pub async fn list_before_import(
        &self,
        server: ServerId,
        name: &str,
    ) -> Result<Option<(WordLanguage, Vec<Entry>)>> {
        let query = sql!("SELECT language, entries FROM list_imports WHERE server_id = $1 AND name = $2"; server, name);
        let list = |row: &AnyRow| {
            Ok((row.text(0)?.parse().map_err(|()| StoreError::Malformed)?, row.json(1)?))
        };
        Ok(self.read(query, list).await?.pop())
    }

    pub async fn blocklist(&self, server: ServerId) -> Result<Blocklist> {
        let query = sql!("SELECT word FROM blocked_words WHERE server_id = $1"; server);
        let words = self.read(query, |row| Ok(row.text(0)?)).await?;
        Ok(off_thread(move || words.into_iter().collect()).await)
    }
}

impl Change {
    /// Copies the list as it is, so this goes before the change that replaces it.
    pub fn import(
        server: ServerId,
        name: &str,
        report: &Report,
        keep_until: Moment,
    ) -> Result<Self> {
        Ok(Self(vec![sql!(
            "INSERT INTO list_imports (server_id, name, keep_until, report, language, entries) VALUES ($1, $2, $3, $4,
             COALESCE((SELECT language FROM word_lists WHERE server_id = $1 AND name = $2), 'en'),
             COALESCE((SELECT entries FROM word_lists WHERE server_id = $1 AND name = $2), '[]'))";
            server, name, keep_until, serde_json::to_string(report)?
        )]))
    }

    pub fn forget_import(server: ServerId, name: &str) -> Self {
        Self(vec![
            sql!("DELETE FROM list_imports WHERE server_id = $1 AND name = $2"; server, name),
        ])
    }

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
            sql!("DELETE FROM decks WHERE server_id = $1 AND source = $2"; server, list_source(name)),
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

//! The changes to lists that can still be undone, each with what it takes to undo it.

use super::sql::{Columns, sql};
use super::{Change, Result, Store, StoreError};
use crate::common::{Moment, ServerId, off_thread};
use crate::words::Entry;
use crate::words::list::ListInfo;
use crate::words::report::Report;

pub struct ListChange {
    /// Its place among the list's changes.
    pub number: usize,
    pub report: Report,
    /// The list as it was before.
    pub before: ListInfo,
}

impl Store {
    /// The newest change to a list that can still be undone.
    pub async fn last_list_change(
        &self,
        server: ServerId,
        name: &str,
        now: Moment,
    ) -> Result<Option<ListChange>> {
        let query = sql!(
            "SELECT number, report, language, is_open, size FROM list_changes
             WHERE server_id = $1 AND name = $2 AND keep_until > $3 ORDER BY number DESC LIMIT 1";
            server, name, now
        );
        let changes = self.read(query, |row| {
            let before = ListInfo {
                name: name.to_owned(),
                language: row.text(2)?.parse().map_err(|()| StoreError::Malformed)?,
                open: row.unsigned(3)? != 0,
                size: row.count(4)?,
            };
            Ok(ListChange { number: row.count(0)?, report: row.json(1)?, before })
        });
        Ok(changes.await?.pop())
    }

    /// The entries that a change took away or, if it was an addition, that it added.
    pub async fn kept_entries(&self, server: ServerId, change: &ListChange) -> Result<Vec<Entry>> {
        let query = sql!(
            "SELECT entries FROM list_changes WHERE server_id = $1 AND name = $2 AND number = $3";
            server, change.before.name.as_str(), change.number
        );
        Ok(self.read_json(query).await?.unwrap_or_default())
    }

    /// How many changes a server can still undo, and how many bytes are kept for them.
    pub async fn kept_totals(&self, server: ServerId, now: Moment) -> Result<(usize, usize)> {
        let query = sql!(
            "SELECT COUNT(*), CAST(COALESCE(SUM(octet_length(entries)), 0) AS BIGINT) FROM list_changes
             WHERE server_id = $1 AND keep_until > $2";
            server, now
        );
        let mut totals = self.read(query, |row| Ok((row.count(0)?, row.count(1)?))).await?;
        Ok(totals.pop().unwrap_or_default())
    }
}

impl Change {
    /// Keeps `entries`, which are those that [`Store::kept_entries`] will give.
    pub async fn list_change(
        server: ServerId,
        list: &ListInfo,
        report: &Report,
        entries: Vec<Entry>,
        keep_until: Moment,
    ) -> Result<Self> {
        let size = entries.len();
        let entries = off_thread(move || serde_json::to_string(&entries)).await?;
        Ok(Self(vec![sql!(
            "INSERT INTO list_changes (server_id, name, number, keep_until, report, language, is_open, size, entries)
             VALUES ($1, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM list_changes WHERE server_id = $1 AND name = $2),
                     $3, $4, $5, $6, $7, $8)";
            server, list.name.as_str(), keep_until, serde_json::to_string(report)?, list.language.code(), list.open, size, entries
        )]))
    }

    pub fn list_change_undone(server: ServerId, change: &ListChange) -> Self {
        Self(vec![sql!(
            "DELETE FROM list_changes WHERE server_id = $1 AND name = $2 AND number = $3";
            server, change.before.name.as_str(), change.number
        )])
    }
}

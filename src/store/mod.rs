//! Storage, on SQLite or PostgreSQL with the same SQL.
//!
//! Reads go to a small pool. Writes are [`Change`]s, which one writer commits in batches.

pub mod backup;
mod daily_words;
mod damage;
mod database;
mod deadline;
mod entrants;
mod files;
mod forgetting;
mod last_boards;
mod layout;
mod leaderboards;
mod list_changes;
mod lists;
mod lock;
mod members;
mod pending_imports;
mod played;
mod records;
mod schedules;
mod schema;
mod servers;
mod sessions;
mod shortcuts;
mod sql;
#[cfg(test)]
mod tests;
mod upgrade;
mod writer;

use std::sync::Arc;

use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;
use sqlx::any::AnyRow;
use tokio::sync::Mutex;

pub use self::daily_words::DailyWord;
pub use self::database::Database;
use self::deadline::Reader;
pub use self::last_boards::LastBoard;
pub use self::lock::Lock;
pub use self::pending_imports::PendingImport;
pub use self::schedules::{Champion, ChampionSetup, LastRun, Schedule};
pub use self::schema::Condition;
pub use self::sessions::{Save, Session, State};
pub use self::shortcuts::SettingChange;
use self::sql::{Columns, Statement, sql};
use self::writer::Writer;
use crate::common::off_thread;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the game was changed elsewhere since it was read")]
    Conflict,
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    /// The parser's own message is left out, since it may quote a secret word.
    #[error("a stored row cannot be read")]
    Malformed,
    #[error("the database is closed")]
    Closed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Malformed,
            error => Self::Database(Arc::new(error)),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Malformed
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// Something to write, apart from a session's own state. Each file here makes those of its tables.
pub struct Change(Vec<Statement>);

#[derive(Clone)]
pub struct Store {
    database: Database,
    readers: AnyPool,
    writer: Writer,
    repairing: Arc<Mutex<()>>,
}

impl Store {
    /// Opens a database that has been checked and migrated, and creates it if it is new.
    pub async fn open(database: &Database) -> anyhow::Result<Self> {
        let connection = schema::prepare(database).await?;
        Ok(Self {
            database: database.clone(),
            repairing: Arc::default(),
            readers: database.readers()?,
            writer: Writer::spawn(database.clone(), connection),
        })
    }

    /// Stores a session and `changes` together or not at all, and returns once that is durable.
    pub async fn commit(&self, session: Option<Save>, changes: Vec<Change>) -> Result<()> {
        let statements: Vec<_> = changes.into_iter().flat_map(|change| change.0).collect();
        if session.is_none() && statements.is_empty() {
            return Ok(());
        }
        self.writer.write(session.map(|save| save.0), statements).await
    }

    /// Whether the latest write failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// Whether the database answers, and takes writes.
    pub async fn is_healthy(&self) -> bool {
        !self.is_failing()
            && self.read(sql!("SELECT 1 FROM heartbeats LIMIT 1"), |_| Ok(())).await.is_ok()
    }

    /// Finishes writing and closes every connection. On SQLite, that leaves one whole file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Runs a query and turns each row into a value. If it meets a damaged row, that is repaired.
    async fn read<T>(
        &self,
        statement: Statement,
        value: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.repairing_damage(|| self.fetch(statement.clone(), &value)).await
    }

    /// Like [`read`](Self::read), for a query that finds one row at most.
    async fn read_one<T>(
        &self,
        statement: Statement,
        value: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.read(statement, value).await?.pop())
    }

    /// The count that a query finds, or 0 without a row.
    async fn read_count(&self, query: Statement) -> Result<usize> {
        Ok(self.read_one(query, |row| Ok(row.count(0)?)).await?.unwrap_or_default())
    }

    /// The same for two.
    async fn read_counts(&self, query: Statement) -> Result<(usize, usize)> {
        Ok(self
            .read_one(query, |row| Ok((row.count(0)?, row.count(1)?)))
            .await?
            .unwrap_or_default())
    }

    /// Like [`read`](Self::read), for one cell of JSON that can take megabytes.
    async fn read_json<T>(&self, statement: Statement) -> Result<Option<T>>
    where
        T: DeserializeOwned + Send + 'static,
    {
        self.repairing_damage(|| async {
            let mut cells = self.fetch(statement.clone(), |row| Ok(row.text(0)?)).await?;
            let Some(json) = cells.pop() else { return Ok(None) };
            Ok(Some(off_thread(move || serde_json::from_str(&json)).await?))
        })
        .await
    }

    async fn repairing_damage<T, Reading>(&self, read: impl Fn() -> Reading) -> Result<T>
    where
        Reading: Future<Output = Result<T>>,
    {
        match read().await {
            Err(StoreError::Malformed) => Box::pin(self.repair()).await?,
            done => return done,
        }
        read().await
    }

    async fn fetch<T>(
        &self,
        statement: Statement,
        value: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut reader = Reader(self.readers.acquire().await?);
        let (mut rows, mut values) = (statement.query().fetch(reader.connection()), Vec::new());
        while let Some(row) = self.database.in_time(rows.try_next()).await? {
            values.push(value(&row)?);
        }
        Ok(values)
    }
}

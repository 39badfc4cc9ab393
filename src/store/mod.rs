//! Storage, on SQLite or PostgreSQL with the same SQL.
//!
//! Reads go to a small pool. Writes are [`Change`]s, which one writer commits in batches.

pub mod backup;
mod change;
mod database;
mod decks;
mod layout;
mod lists;
mod lock;
mod records;
mod schema;
mod servers;
mod sql;
mod tables;
mod writer;

use std::sync::Arc;

use sqlx::AnyPool;
use sqlx::any::AnyRow;

pub use self::change::Change;
pub use self::database::Database;
pub use self::lock::Lock;
pub use self::schema::Condition;
use self::sql::{Statement, sql};
use self::writer::Writer;
use crate::game::Table;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the game was changed elsewhere since it was read")]
    Conflict,
    #[error("{0}")]
    Database(Arc<sqlx::Error>),
    /// The parser's own message is left out, since it may quote a secret word.
    #[error("a stored game or list cannot be read")]
    Malformed,
    #[error("the database is closed")]
    Closed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Malformed
    }
}

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writer: Writer,
}

impl Store {
    /// Opens a database that has passed [`Database::check`], creating or migrating it.
    pub async fn open(database: &Database) -> anyhow::Result<Self> {
        let connection = schema::prepare(database).await?;
        Ok(Self {
            readers: database.readers()?,
            writer: Writer::spawn(database.clone(), connection),
        })
    }

    /// Stores `table` and `changes` together or not at all, and returns once that is durable.
    pub async fn commit(&self, mut table: Option<&mut Table>, changes: &[Change]) -> Result<()> {
        let save = table.as_deref().map(tables::save).transpose()?;
        let mut statements = Vec::new();
        for change in changes {
            statements.extend(change.statements()?);
        }
        if save.is_some() || !statements.is_empty() {
            self.writer.write(save, statements).await?;
        }
        if let Some(table) = &mut table {
            table.revision += 1;
        }
        Ok(())
    }

    /// Whether the latest write failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// Whether the database answers, and takes writes.
    pub async fn is_healthy(&self) -> bool {
        let reads = self.rows(sql!("SELECT seen_at FROM heartbeats LIMIT 1")).await.is_ok();
        // After a failed write, an idle bot would not learn by itself that the fault is over.
        reads
            && (!self.writer.is_failing()
                || self.writer.write(None, servers::probe()).await.is_ok())
    }

    /// Finishes writing and closes every connection. On SQLite, that leaves one whole file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn rows(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        Ok(statement.query().fetch_all(&self.readers).await?)
    }

    /// Runs a query and turns each row into a value.
    async fn read<T>(
        &self,
        statement: Statement,
        value: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(statement).await?.iter().map(value).collect()
    }
}

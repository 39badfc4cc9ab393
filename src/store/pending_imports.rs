//! Word files that wait for a moderator to say how they are to be read. The message that brought
//! one has been deleted, so its bytes are kept here.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::sql::{Columns, Param, sql};
use super::{Change, Result, Store};
use crate::common::{Moment, ServerId, WordLanguage};

/// A file, and what was asked to be done with it.
pub struct PendingImport {
    /// The list that it is for.
    pub name: String,
    /// If one was named.
    pub language: Option<WordLanguage>,
    pub is_addition: bool,
    pub file: Vec<u8>,
}

impl Store {
    pub async fn pending_import(
        &self,
        server: ServerId,
        id: u32,
        now: Moment,
    ) -> Result<Option<PendingImport>> {
        let query = sql!(
            "SELECT name, named_language, is_addition, bytes FROM pending_imports
             WHERE server_id = $1 AND id = $2 AND keep_until > $3";
            server, i64::from(id), now
        );
        let upload = |row: &AnyRow| {
            let (language, is_addition) = (row.text(1)?.parse().ok(), row.unsigned(2)? != 0);
            Ok(PendingImport { name: row.text(0)?, language, is_addition, file: row.try_get(3)? })
        };
        self.read_one(query, upload).await
    }

    /// How many files wait for other lists than `name`.
    pub async fn other_pending_imports(
        &self,
        server: ServerId,
        name: &str,
        now: Moment,
    ) -> Result<usize> {
        let query = sql!(
            "SELECT COUNT(*) FROM pending_imports WHERE server_id = $1 AND name <> $2 AND keep_until > $3";
            server, name, now
        );
        self.read_count(query).await
    }
}

impl Change {
    /// It takes the place of a file that is waiting for the same list.
    pub fn pending_import(
        server: ServerId,
        id: u32,
        upload: PendingImport,
        keep_until: Moment,
    ) -> Self {
        let PendingImport { name, language, is_addition, file } = upload;
        Self(vec![sql!(
            "INSERT INTO pending_imports (server_id, name, id, named_language, is_addition, keep_until, bytes)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (server_id, name) DO UPDATE
             SET id = $3, named_language = $4, is_addition = $5, keep_until = $6, bytes = $7";
            server, name, i64::from(id), language.as_ref().map_or("", WordLanguage::code), is_addition, keep_until, Param::Bytes(file)
        )])
    }

    pub fn drop_pending_import(server: ServerId, name: &str) -> Self {
        Self(vec![
            sql!("DELETE FROM pending_imports WHERE server_id = $1 AND name = $2"; server, name),
        ])
    }
}

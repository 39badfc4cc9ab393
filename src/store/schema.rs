//! The schema: checking a database before touching it, and bringing it up to date.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection};

use super::deadline::within;
use super::layout::TABLES;
use super::{Database, Lock, files, upgrade};
use crate::common::Shards;

static MIGRATOR: Migrator = sqlx::migrate!();
/// One statement of a migration may have to go through a whole table.
const MAX_MIGRATION_TIME: Duration = Duration::from_secs(60 * 60);

/// The state of a database that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Not there yet, or without tables.
    New,
    /// From an earlier version. It has to be migrated before it is opened.
    Outdated,
    Current,
}

impl Database {
    /// Looks the database over without changing it.
    pub async fn inspect(&self) -> anyhow::Result<Condition> {
        let condition = async {
            if let Self::File(path) = self
                && !has_content(path)?
            {
                return Ok(Condition::New);
            }
            let mut connection = self.connect_read_only().await.map_err(explain)?;
            let condition = self.in_time(examine(&mut connection, self)).await;
            let _ = self.in_time(connection.close()).await;
            condition
        };
        condition.await.with_context(|| self.unusable())
    }

    /// Fails, having changed nothing, unless the bot can use this database.
    pub async fn check(&self) -> anyhow::Result<Condition> {
        self.check_writable()?;
        let condition = self.inspect().await?;
        self.in_time(self.check_encoding()).await.with_context(|| self.unusable())?;
        Ok(condition)
    }

    /// Migrates an outdated database, all or nothing. That takes every shard's lock, because a
    /// process of the older version would take the new rows for damage.
    pub async fn migrate(&self) -> anyhow::Result<()> {
        if self.inspect().await? != Condition::Outdated {
            return Ok(());
        }
        let lock = Lock::take(self, Shards::all(1)).await;
        // Another process of this version may have got there first.
        if self.inspect().await? != Condition::Outdated {
            return Ok(());
        }
        let _lock = lock.context(
            "this version has to migrate the database, so stop every process of the older one",
        )?;
        let migrating = async {
            let mut connection = self.connect().await.map_err(explain)?;
            let mut transaction = connection.begin().await?;
            let latest =
                sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
            let latest: i64 = latest.fetch_one(&mut *transaction).await?;
            MIGRATOR.run_direct(None, &mut *transaction, false).await?;
            if latest.cast_unsigned() < upgrade::VERSION {
                upgrade::run(&mut transaction).await?;
            }
            transaction.commit().await?;
            anyhow::Ok(connection.close().await?)
        };
        within(MAX_MIGRATION_TIME, migrating).await.with_context(|| self.unusable())
    }

    /// Another encoding would refuse a move because of an emoji in the player's name.
    async fn check_encoding(&self) -> anyhow::Result<()> {
        if self.is_postgres() {
            let query = sqlx::query_scalar("SELECT current_setting('server_encoding')");
            let encoding: String = query.fetch_one(&mut self.connect().await?).await?;
            ensure!(
                encoding == "UTF8",
                "its encoding is {encoding}, and not UTF-8; make a new one with `createdb --encoding=UTF8 --template=template0`, \
                 and move any games there with `hangman export` and `hangman import`"
            );
        }
        Ok(())
    }

    /// Fails unless the bot could write to the database's file and folder.
    fn check_writable(&self) -> anyhow::Result<()> {
        let Self::File(path) = self else { return Ok(()) };
        let folder = path.parent().unwrap_or(path);
        ensure!(
            folder.exists(),
            "{}: its folder does not exist; create it, or change DATABASE_URL",
            self.unusable()
        );
        let check = || {
            if let Ok(file) = fs::metadata(path) {
                ensure!(!file.permissions().readonly(), "the file is read-only");
                OpenOptions::new().write(true).open(path)?;
            }
            tempfile::tempfile_in(folder)?;
            Ok(())
        };
        let fix = "it cannot be written; give this user the file and its folder, or set DATABASE_URL to another place";
        check().context(fix).with_context(|| self.unusable())
    }

    fn unusable(&self) -> String {
        format!("cannot use the database {self}")
    }
}

/// Creates the tables of a new database. An outdated one has to have been migrated.
pub async fn prepare(database: &Database) -> anyhow::Result<AnyConnection> {
    let migrated = async {
        if let Database::File(path) = database {
            // Closing a file would drop the locks that SQLite has on it, so one that exists is not opened.
            if !path.exists() {
                files::open_or_create(path)?;
            }
        }
        let mut connection = database.connect().await.map_err(explain)?;
        if let Database::File(_) = database {
            sqlx::raw_sql("PRAGMA journal_mode = WAL")
                .execute(&mut connection)
                .await
                .map_err(explain)?;
        }
        let migrating = MIGRATOR.run_direct(None, &mut connection, false);
        within(MAX_MIGRATION_TIME, migrating).await?;
        anyhow::Ok(connection)
    };
    migrated.await.with_context(|| database.unusable())
}

async fn table_names(
    connection: &mut AnyConnection,
    database: &Database,
) -> anyhow::Result<Vec<String>> {
    let query = if database.is_postgres() {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    };
    sqlx::query_scalar(query).fetch_all(connection).await.map_err(explain)
}

async fn examine(connection: &mut AnyConnection, database: &Database) -> anyhow::Result<Condition> {
    let postgres = database.is_postgres();
    if !postgres {
        let check = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection);
        let report: String = check.await.map_err(explain)?;
        ensure!(report == "ok", DAMAGED);
    }
    let tables = table_names(connection, database).await?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        // A new PostgreSQL database may hold its provider's tables.
        ensure!(
            postgres || tables.is_empty(),
            "it belongs to another program; set DATABASE_URL to a file of its own"
        );
        return Ok(Condition::New);
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations")
            .fetch_all(connection)
            .await
            .map_err(explain)?;
    for (version, checksum) in &applied {
        match MIGRATOR.iter().find(|known| known.version == *version) {
            Some(known) => ensure!(
                *known.checksum == **checksum,
                "its tables were made by another program or another build"
            ),
            None => bail!(
                "it was written by a newer version of hangman; upgrade, or import an export made by this version"
            ),
        }
    }
    if applied.len() < MIGRATOR.iter().len() {
        return Ok(Condition::Outdated);
    }
    ensure!(TABLES.iter().all(|ours| tables.iter().any(|table| table == ours.name)), DAMAGED);
    Ok(Condition::Current)
}

const DAMAGED: &str =
    "it is damaged, or is not a database; move it aside, then import a backup or start afresh";

/// Says the cause once: sqlx repeats it at each level of its error.
fn explain(error: sqlx::Error) -> anyhow::Error {
    const CORRUPT_OR_NOT_A_DATABASE: [&str; 2] = ["11", "26"];
    match error.as_database_error().and_then(|error| error.code()) {
        Some(code) if CORRUPT_OR_NOT_A_DATABASE.contains(&&*code) => anyhow::anyhow!(DAMAGED),
        _ => anyhow::anyhow!(
            "{error}; check DATABASE_URL, and that the database is up and this user may use it"
        ),
    }
}

fn has_content(path: &Path) -> anyhow::Result<bool> {
    let Ok(file) = fs::metadata(path) else { return Ok(false) };
    ensure!(file.is_file(), "it is not a file; set DATABASE_URL to a file's path");
    // SQLite would take a file of one byte for an empty one, and write over it.
    ensure!(file.len() != 1, DAMAGED);
    Ok(file.len() > 0)
}

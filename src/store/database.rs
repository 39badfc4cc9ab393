//! Where the database is, and how to connect to it.

use std::fmt;
use std::path::{self, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions, install_default_drivers};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, ConnectOptions};
use url::Url;

use super::deadline::{MAX_SILENCE, within};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const READERS: u32 = 3;

/// `FULL` makes a commit survive a power cut, which on macOS also takes `fullfsync`.
/// `secure_delete` overwrites what is erased.
const SQLITE_SETUP: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608";
/// In KiB for each connection. The system caches the file too, so more would only cost memory.
const SQLITE_CACHE: &str = "PRAGMA cache_size = -128";
/// How long a write waits for somebody else's lock.
pub const LOCK_WAIT: Duration = Duration::from_secs(4);

/// It has no `Debug`, and `Display` leaves out the password.
#[derive(Clone)]
pub enum Database {
    File(PathBuf),
    Postgres(Url),
    /// Lasts as long as the store that opened it. The number tells one from another.
    Memory(u64),
}

impl Database {
    /// Reads a `postgres://` URL, a `sqlite:` URL or a file's path.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            let fix = "it should look like postgres://user:password@host/database, with special characters percent-encoded";
            let url: Url = text.parse().context(fix)?;
            // A bare `/`, `?` or `#` in a password would turn it into a part that is displayed.
            let is_split = text.contains('@') && url.username().is_empty() && url.port().is_some();
            ensure!(!is_split && !url.path().contains('@'), fix);
            return Ok(Self::Postgres(url));
        }
        let path = match text.strip_prefix("sqlite://").or(text.strip_prefix("sqlite:")) {
            Some(url) => {
                // In `sqlite:///C:/games.db`, the third slash is no part of the path.
                let url = url
                    .strip_prefix('/')
                    .filter(|path| cfg!(windows) && path.get(1..2) == Some(":"))
                    .unwrap_or(url);
                percent_decode_str(url.split('?').next().unwrap_or(url)).decode_utf8_lossy()
            }
            None if ["://", "host=", "dbname=", "password="]
                .iter()
                .any(|sign| text.to_lowercase().contains(sign)) =>
            {
                bail!("it must be a file's path, a sqlite: URL or a postgres:// URL")
            }
            None => text.into(),
        };
        if path == ":memory:" {
            bail!("a database in memory would forget every game; give a file's path");
        }
        Ok(Self::File(path::absolute(&*path).context("it names no file")?))
    }

    pub fn in_memory() -> Self {
        Self::Memory(rand::random())
    }

    /// Fails unless PostgreSQL lets this user make tables, which each start needs.
    pub async fn check_rights(&self) -> anyhow::Result<()> {
        const MAY_CREATE: &str = "SELECT 1 WHERE has_schema_privilege(current_schema(), 'CREATE')
            AND current_setting('transaction_read_only') = 'off'";
        if self.is_postgres() {
            let mut connection = self.connect().await?;
            let rows = self.in_time(sqlx::raw_sql(MAY_CREATE).fetch_all(&mut connection)).await?;
            ensure!(
                !rows.is_empty(),
                "cannot create tables in the database {self}; make this user its owner, and do not use a read-only replica"
            );
        }
        Ok(())
    }

    /// Fails if the server says nothing for too long. SQLite has no connection to lose, and may
    /// need longer on a slow disk.
    pub(super) async fn in_time<T, E: From<sqlx::Error>>(
        &self,
        answer: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        if self.is_postgres() { within(MAX_SILENCE, answer).await } else { answer.await }
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(super) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        self.connect_in("rw").await
    }

    /// A connection that sees the database as of its first query, whatever others write or migrate
    /// meanwhile. On SQLite, it cannot change the file, even by closing.
    pub(super) async fn connect_read_only(&self) -> sqlx::Result<AnyConnection> {
        const SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        let mut connection = self.connect_in("ro").await?;
        let begin = if self.is_postgres() { SNAPSHOT } else { "BEGIN" };
        self.in_time(sqlx::raw_sql(begin).execute(&mut connection)).await?;
        Ok(connection)
    }

    pub(super) fn readers(&self) -> sqlx::Result<AnyPool> {
        let pool =
            AnyPoolOptions::new().max_connections(READERS).acquire_timeout(Duration::from_secs(4));
        let pool = if self.is_postgres() {
            pool
        } else {
            pool.test_before_acquire(false).after_connect(|connection, _| {
                Box::pin(async { sqlx::raw_sql(SQLITE_CACHE).execute(connection).await.map(drop) })
            })
        };
        Ok(pool.connect_lazy_with(self.options("rw")?))
    }

    /// Copies SQLite's write-ahead log into the database file, and says whether none of it is left.
    /// It waits for nobody, so a long export can hold some back.
    ///
    /// The log still has the old pages after that. With `wipe` it is also emptied, which is done
    /// only after an erasure, since a log that has to grow again makes commits slower.
    pub(super) async fn checkpoint(
        &self,
        connection: Option<&mut AnyConnection>,
        wipe: bool,
    ) -> bool {
        let (Self::File(_), Some(connection)) = (self, connection) else { return true };
        let pragma =
            if wipe { "PRAGMA wal_checkpoint(TRUNCATE)" } else { "PRAGMA wal_checkpoint(PASSIVE)" };
        let _ = self.set_lock_wait(connection, Duration::ZERO).await;
        let frames = sqlx::query_as(pragma).fetch_one(&mut *connection).await;
        let _ = self.set_lock_wait(connection, LOCK_WAIT).await;
        frames.is_ok_and(|(busy, logged, copied): (i64, i64, i64)| busy == 0 && logged == copied)
    }

    pub(super) async fn set_lock_wait(
        &self,
        connection: &mut AnyConnection,
        wait: Duration,
    ) -> sqlx::Result<()> {
        let setting = if self.is_postgres() { "SET lock_timeout" } else { "PRAGMA busy_timeout" };
        sqlx::raw_sql(AssertSqlSafe(format!("{setting} = {}", wait.as_millis())))
            .execute(connection)
            .await
            .map(drop)
    }

    async fn connect_in(&self, mode: &str) -> sqlx::Result<AnyConnection> {
        let options = self.options(mode)?;
        within(CONNECT_TIMEOUT, async {
            let mut connection = options.connect().await?;
            self.set_lock_wait(&mut connection, LOCK_WAIT).await?;
            if !self.is_postgres() {
                sqlx::raw_sql(SQLITE_SETUP).execute(&mut connection).await?;
                sqlx::raw_sql(SQLITE_CACHE).execute(&mut connection).await?;
            }
            Ok(connection)
        })
        .await
    }

    fn options(&self, sqlite_mode: &str) -> sqlx::Result<AnyConnectOptions> {
        install_default_drivers();
        let url = match self {
            Self::Postgres(url) => url.to_string(),
            Self::Memory(id) => format!("sqlite:file:hangman-{id}?mode=memory"),
            Self::File(path) => {
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode={sqlite_mode}")
            }
        };
        Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory(_) => f.write_str("in memory"),
            Self::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(f, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout::TABLES;
    use super::super::schema::prepare;
    use super::*;

    fn shown(text: &str) -> String {
        Database::parse(text)
            .map_or_else(|error| format!("{error:#}"), |database| database.to_string())
    }

    #[test]
    fn a_file_may_be_named_by_its_path_or_by_a_url() {
        let path = path::absolute("my games.db").unwrap().display().to_string();
        for text in ["my games.db", "sqlite:my%20games.db", "sqlite://my games.db?mode=rwc"] {
            assert_eq!(shown(text), path);
        }
    }

    #[test]
    fn what_names_no_lasting_database_is_refused() {
        for text in ["mysql://host/db", "sqlite::memory:", ":memory:", "sqlite:", "postgres://h:p"]
        {
            assert!(Database::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn no_part_of_a_password_is_ever_shown() {
        assert_eq!(shown("postgresql://me:pw@host:5433/db?password=pw"), "postgres://host:5433/db");
        for password in ["777", "777/777", "777#777", "777?777", "/777", "7@777/777", "x777/"] {
            let shown = shown(&format!("postgres://me:{password}@host/db"));
            assert!(!shown.contains("777"), "{shown}");
        }
    }

    #[tokio::test]
    async fn the_list_of_tables_matches_the_migrated_schema() {
        let mut connection = prepare(&Database::in_memory()).await.unwrap();
        let query =
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                     WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'";
        let mut migrated: Vec<String> =
            sqlx::query_scalar(query).fetch_all(&mut connection).await.unwrap();
        let mut listed: Vec<String> = TABLES
            .iter()
            .flat_map(|table| table.column_names().map(|column| format!("{}.{column}", table.name)))
            .collect();
        migrated.sort();
        listed.sort();
        assert_eq!(listed, migrated);
    }
}

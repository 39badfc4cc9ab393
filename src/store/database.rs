//! Where the database is, and how to connect to it.

use std::fmt;
use std::path::{self, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions, install_default_drivers};
use sqlx::{AnyConnection, AnyPool, ConnectOptions};
use tokio::time::timeout;
use url::Url;

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
const READERS: u32 = 3;

/// `FULL` makes a commit survive a power cut, and `secure_delete` overwrites what is erased.
const SQLITE_SETUP: &str = "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 4000; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608";
const POSTGRES_SETUP: &str = "SET lock_timeout = '4s'";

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
            return Ok(Self::Postgres(text.parse().context(fix)?));
        }
        let path = match text.strip_prefix("sqlite://").or(text.strip_prefix("sqlite:")) {
            Some(url) => {
                percent_decode_str(url.split('?').next().unwrap_or(url)).decode_utf8_lossy()
            }
            None if text.contains("://") => {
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

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(super) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        self.connect_in("rw").await
    }

    /// On SQLite, this connection cannot change the file, even by closing.
    pub(super) async fn connect_read_only(&self) -> sqlx::Result<AnyConnection> {
        self.connect_in("ro").await
    }

    pub(super) fn readers(&self) -> sqlx::Result<AnyPool> {
        let pool =
            AnyPoolOptions::new().max_connections(READERS).acquire_timeout(Duration::from_secs(4));
        Ok(pool.test_before_acquire(self.is_postgres()).connect_lazy_with(self.options("rw")?))
    }

    async fn connect_in(&self, mode: &str) -> sqlx::Result<AnyConnection> {
        let options = self.options(mode)?;
        let mut connection = timeout(CONNECT_PATIENCE, options.connect())
            .await
            .map_err(|late| sqlx::Error::Io(late.into()))??;
        sqlx::raw_sql(if self.is_postgres() { POSTGRES_SETUP } else { SQLITE_SETUP })
            .execute(&mut connection)
            .await?;
        Ok(connection)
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

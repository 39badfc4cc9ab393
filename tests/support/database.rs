//! The database that the bot under test uses.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use url::Url;

/// The SQLite file that the bot makes by default.
pub const SQLITE_FILE: &str = "hangman.db";

/// A PostgreSQL database made for one test. A test that fails leaves it behind, to be looked at.
pub struct Postgres {
    server: String,
    name: String,
}

impl Postgres {
    /// Creates an empty database on the server that `TEST_POSTGRES_URL` names.
    pub async fn create() -> Self {
        let database = Self {
            server: std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL to be set"),
            name: format!("hangman_test_{:016x}", rand::random::<u64>()),
        };
        let statement = format!("CREATE DATABASE {}", database.name);
        database.administer(statement).await;
        database
    }

    /// Its address.
    pub fn url(&self) -> String {
        let mut url = Url::parse(&self.server).expect("a URL in TEST_POSTGRES_URL");
        url.set_path(&self.name);
        url.into()
    }

    /// Drops it, whoever is still connected.
    pub async fn remove(&self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        self.administer(statement).await;
    }

    async fn administer(&self, statement: String) {
        let mut connection = connect(&self.server).await;
        let done = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection);
        done.await.expect("the right to create and drop databases");
        let _ = connection.close().await;
    }
}

/// The address of the SQLite file in `folder`. Connecting creates it if need be.
pub fn sqlite_url(folder: &Path) -> String {
    format!("sqlite:{}?mode=rwc", folder.join(SQLITE_FILE).display())
}

/// Connects to a database of either kind.
pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let connection = AnyConnection::connect(url).await;
    connection.expect("a connection to the test's database")
}

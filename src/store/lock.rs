//! Keeps two processes from hosting the same servers.
//!
//! The system or the database server lets go of these locks when their process dies, so there is
//! never one to clean up.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::{AnyConnection, Connection};
use tokio::time::{sleep, timeout};

use super::Database;
use super::sql::{Columns, sql};
use crate::shards::{MAX_SHARDS, Shards};

/// An advisory lock's two keys are this plus the number of shards, and the shard.
const LOCK_SPACE: i64 = 0x4847_0000;
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_PATIENCE: Duration = Duration::from_secs(10);

/// After a network fault, the server may hold on to our own old session, and so to its locks.
/// These make it notice within about 20 seconds.
const NOTICE_DEATH: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3";
const RETAKE_ATTEMPTS: usize = 30;

pub struct Lock(Held);

enum Held {
    File { _handle: Option<File> },
    Session { connection: Box<AnyConnection>, database: Database, shards: Shards },
}

impl Lock {
    pub async fn take(database: &Database, shards: Shards) -> anyhow::Result<Self> {
        Ok(Self(match database {
            Database::Memory(_) => Held::File { _handle: None },
            Database::File(path) => Held::File { _handle: Some(lock_file(path)?) },
            Database::Postgres(_) => {
                let mut session = lock_shards(database, shards).await;
                if matches!(session, Ok(None)) {
                    // The process that this one replaces may have died a moment ago.
                    sleep(CHECK_EVERY).await;
                    session = lock_shards(database, shards).await;
                }
                let session =
                    session.with_context(|| format!("cannot lock the database {database}"))?;
                let connection = Box::new(session.ok_or_else(|| overlap(database, shards))?);
                Held::Session { connection, database: database.clone(), shards }
            }
        }))
    }

    /// Keeps the lock, retaking it after the database restarts. Returns only if it is lost for good.
    pub async fn hold(&mut self) -> anyhow::Error {
        let Held::Session { connection, database, shards } = &mut self.0 else {
            return std::future::pending().await;
        };
        loop {
            while let Ok(Ok(())) = timeout(CHECK_PATIENCE, connection.ping()).await {
                sleep(CHECK_EVERY).await;
            }
            tracing::warn!("lost the database; moves are refused until it is back");
            let mut refusals = 0;
            **connection = loop {
                match lock_shards(database, *shards).await {
                    Ok(Some(session)) => break session,
                    Ok(None) if refusals == RETAKE_ATTEMPTS => return overlap(database, *shards),
                    Ok(None) => refusals += 1,
                    Err(_) => {}
                }
                sleep(CHECK_EVERY).await;
            };
            tracing::info!("the database is back, and the shards are locked again");
        }
    }
}

fn lock_file(database: &Path) -> anyhow::Result<File> {
    let mut path = database.canonicalize().unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(".lock");
    let failed = || format!("cannot lock {}", path.display());
    let file = File::options().append(true).create(true).open(&path).with_context(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(error).with_context(failed),
        Err(TryLockError::WouldBlock) => Err(anyhow!(
            "another hangman process is already using the database {}; stop it first (to run several, use PostgreSQL)",
            database.display()
        )),
    }
}

/// A session that holds a lock on each shard, or `None` if another process has some of the servers.
async fn lock_shards(database: &Database, shards: Shards) -> sqlx::Result<Option<AnyConnection>> {
    let mut connection = database.connect().await?;
    sqlx::raw_sql(NOTICE_DEATH).execute(&mut connection).await?;
    let (first, last) = (i64::from(*shards.ids().start()), i64::from(*shards.ids().end()));
    let take = sql!(
        "SELECT COUNT(*) FROM generate_series($2, $3) AS shard
         WHERE NOT pg_try_advisory_lock(CAST($1 AS INTEGER), CAST(shard AS INTEGER))",
        LOCK_SPACE + i64::from(shards.total()),
        first,
        last
    );
    let mut clash = take.query().fetch_one(&mut connection).await?.count(0)? > 0;
    // Others may divide the servers into a different number of shards.
    let others = sql!(
        "SELECT CAST(classid AS BIGINT) - $1, CAST(objid AS BIGINT) FROM pg_locks
         WHERE locktype = 'advisory' AND objsubid = 2 AND pid <> pg_backend_pid()
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        LOCK_SPACE
    );
    for row in others.query().fetch_all(&mut connection).await? {
        let [total, shard] =
            [row.unsigned(0)?, row.unsigned(1)?].map(|n| u32::try_from(n).unwrap_or(MAX_SHARDS));
        clash |= Shards::new(shard, shard, total).is_some_and(|theirs| theirs.overlaps(shards));
    }
    if clash {
        connection.close().await?;
        return Ok(None);
    }
    Ok(Some(connection))
}

fn overlap(database: &Database, shards: Shards) -> anyhow::Error {
    anyhow!(
        "another hangman process on the database {database} is already running shards that overlap {shards}; \
         stop it, or give each process its own range in DISCORD_SHARDS"
    )
}

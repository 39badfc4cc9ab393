//! Keeps two processes from hosting the same servers.
//!
//! The system or the database server lets go of these locks when their process dies, so there is
//! never one to clean up.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use backon::{ConstantBuilder, Retryable};
use sqlx::{AnyConnection, Connection};
use tokio::time::{sleep, timeout};

use super::sql::{Columns, sql};
use super::{Database, files};
use crate::common::{MAX_SHARDS, Shards};

/// An advisory lock's two keys are this plus the number of shards, and the shard.
const LOCK_SPACE: i64 = 0x4847_0000;
const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECK_TIMEOUT: Duration = Duration::from_secs(10);

/// After a network fault, the server may hold on to our own old session, and so to its locks.
/// These make it notice within about 20 seconds.
const NOTICE_DEATH: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3";

/// A process that has just died, or that is being refused itself, may hold locks for a moment.
const RETRIES: usize = 2;

#[derive(Debug, thiserror::Error)]
#[error("another process has some of the servers")]
struct Taken;

pub struct Lock(Held);

enum Held {
    File { _handle: File },
    Session { connection: Option<Box<AnyConnection>>, claim: Claim },
}

impl Lock {
    pub async fn take(database: &Database, shards: Shards) -> anyhow::Result<Self> {
        Ok(Self(match database {
            Database::Memory(_) => bail!("a database in memory cannot be shared"),
            Database::File(path) => Held::File { _handle: lock_file(path)? },
            Database::Postgres(_) => {
                let name = format!("hangman {shards} {:08x}", rand::random::<u32>());
                let claim = Claim { database: database.clone(), shards, name };
                let session = claim.acquire().await;
                let session =
                    session.with_context(|| format!("cannot lock the database {database}"))?;
                Held::Session { connection: Some(session.ok_or_else(|| claim.overlap())?), claim }
            }
        }))
    }

    /// Keeps the lock, retaking it after the database restarts. Returns only if it is lost for good.
    pub async fn hold(&mut self) -> anyhow::Error {
        let Held::Session { connection, claim } = &mut self.0 else {
            return std::future::pending().await;
        };
        while let Some(session) = connection {
            while let Ok(Ok(())) = timeout(CHECK_TIMEOUT, session.ping()).await {
                sleep(CHECK_EVERY).await;
            }
            tracing::warn!("lost the database; no move can be saved until it is back");
            // A server that was only slow still has this session, and frees its locks when it ends.
            *connection = None;
            *connection = loop {
                match claim.acquire().await {
                    Ok(session) => break session,
                    Err(error) => tracing::debug!("the shards cannot be locked yet: {error}"),
                }
                sleep(CHECK_EVERY).await;
            };
            if connection.is_some() {
                tracing::info!("the database is back, and the shards are locked again");
            }
        }
        claim.overlap()
    }
}

fn lock_file(database: &Path) -> anyhow::Result<File> {
    let mut path = database.canonicalize().unwrap_or_else(|_| database.to_owned()).into_os_string();
    path.push(".lock");
    let failed = || format!("cannot lock {}", path.display());
    let file = files::open_or_create(Path::new(&path)).with_context(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(error).with_context(failed),
        Err(TryLockError::WouldBlock) => Err(anyhow!(
            "another hangman process is already using the database {}; stop it first (to run several, use PostgreSQL)",
            database.display()
        )),
    }
}

/// One process's claim to some shards on PostgreSQL.
struct Claim {
    database: Database,
    shards: Shards,
    /// Tells our own sessions from those of others, in `pg_stat_activity`.
    name: String,
}

impl Claim {
    /// A session that holds a lock on each shard, or `None` if another process has some of the servers.
    async fn acquire(&self) -> anyhow::Result<Option<Box<AnyConnection>>> {
        let attempt = || async {
            let mut connection = self.database.connect().await?;
            if timeout(CHECK_TIMEOUT, self.lock(&mut connection)).await?? {
                return Ok(Box::new(connection));
            }
            self.database.in_time(connection.close()).await?;
            bail!(Taken)
        };
        let retries = ConstantBuilder::new().with_delay(CHECK_EVERY).with_max_times(RETRIES);
        match attempt.retry(retries).when(anyhow::Error::is::<Taken>).await {
            Err(error) if error.is::<Taken>() => Ok(None),
            session => session.map(Some),
        }
    }

    /// Whether this session now has the shards' servers to itself.
    async fn lock(&self, connection: &mut AnyConnection) -> anyhow::Result<bool> {
        let (shards, name) = (self.shards, self.name.as_str());
        let old = sql!("SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = $1"; name);
        let old = old.query().fetch_one(&mut *connection).await?.count(0)?;
        ensure!(old == 0, "the server has yet to end our last session");
        sqlx::raw_sql(NOTICE_DEATH).execute(&mut *connection).await?;
        let take = sql!(
            "SELECT COUNT(*) FROM generate_series($2, $3) AS shard
             WHERE NOT pg_try_advisory_lock(CAST($1 AS INTEGER), CAST(shard AS INTEGER))";
            LOCK_SPACE + i64::from(shards.total()), i64::from(*shards.ids().start()), i64::from(*shards.ids().end())
        );
        let mut clash = take.query().fetch_one(&mut *connection).await?.count(0)? > 0;
        // Others may divide the servers into a different number of shards.
        let others = sql!(
            "SELECT CAST(classid AS BIGINT) - $1, CAST(objid AS BIGINT) FROM pg_locks
             WHERE locktype = 'advisory' AND objsubid = 2 AND pid <> pg_backend_pid()
               AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
            LOCK_SPACE
        );
        for row in others.query().fetch_all(&mut *connection).await? {
            let [total, shard] = [row.unsigned(0)?, row.unsigned(1)?]
                .map(|n| u32::try_from(n).unwrap_or(MAX_SHARDS));
            clash |= Shards::new(shard, shard, total).is_some_and(|theirs| theirs.overlaps(shards));
        }
        if !clash {
            let sign = sql!("SELECT set_config('application_name', $1, false)"; name);
            sign.query().execute(connection).await?;
        }
        Ok(!clash)
    }

    fn overlap(&self) -> anyhow::Error {
        let Self { database, shards, .. } = self;
        anyhow!(
            "another hangman process is already using the database {database}, for shards that overlap {shards}; \
             stop it first (to run several, give each its own range in DISCORD_SHARDS)"
        )
    }
}

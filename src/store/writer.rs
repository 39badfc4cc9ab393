//! The one writer. It commits all that is waiting in one transaction, so a busy bot pays for one
//! disk sync per batch rather than one per guess.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::database::LOCK_WAIT;
use super::deadline::within;
use super::sql::{Statement, sql};
use super::{Database, Result, StoreError};

const MAX_BATCH: usize = 256;
const PROBE_EVERY: Duration = Duration::from_secs(1);
/// People copy the database file alone, so a write reaches that file within this time.
const CHECKPOINT_AFTER: Duration = Duration::from_secs(4);
const SHORT_LOCK_WAIT: Duration = Duration::from_millis(50);
/// A server that has gone silent is given up on after this long.
const TIMEOUT: Duration = Duration::from_secs(30);

struct Work {
    /// If this touches no row, the work is in conflict and the rest is not done.
    guard: Option<Statement>,
    statements: Vec<Statement>,
}

type Write = (Work, oneshot::Sender<Result<()>>);

#[derive(Clone)]
pub struct Writer {
    writes: mpsc::Sender<Write>,
    failing: Arc<AtomicBool>,
    closing: CancellationToken,
}

impl Writer {
    pub fn spawn(database: Database, connection: AnyConnection) -> Self {
        let (writes, mut queue) = mpsc::channel::<Write>(MAX_BATCH);
        let writer = Self { writes, failing: Arc::default(), closing: CancellationToken::new() };
        let (failing, closing) = (writer.failing.clone(), writer.closing.clone());
        tokio::spawn(async move {
            let mut connection = Some(connection);
            let (mut batch, mut checkpoint_at) = (Vec::new(), Some(Instant::now()));
            // The last process may have been killed between an erasure and its checkpoint.
            let mut has_erased = true;
            loop {
                let was_failing = failing.load(Ordering::Relaxed);
                tokio::select! {
                    biased;
                    () = closing.cancelled() => break,
                    () = sleep_until(checkpoint_at.unwrap_or_else(Instant::now)), if checkpoint_at.is_some() => {
                        let is_done = database.checkpoint(connection.as_mut(), has_erased).await;
                        has_erased &= !is_done;
                        checkpoint_at = (!is_done).then(|| Instant::now() + CHECKPOINT_AFTER);
                        continue;
                    }
                    count = queue.recv_many(&mut batch, MAX_BATCH) => if count == 0 { break },
                    () = sleep(PROBE_EVERY), if was_failing => batch.push(probe()),
                }
                checkpoint_at.get_or_insert_with(|| Instant::now() + CHECKPOINT_AFTER);
                let (work, waiting): (Vec<Work>, Vec<_>) = batch.drain(..).unzip();
                has_erased |= work.iter().flat_map(|work| &work.statements).any(Statement::erases);
                let committing = commit(&database, &mut connection, work, was_failing);
                let done = within(TIMEOUT, committing).await.map_err(StoreError::from);
                failing.store(done.is_err(), Ordering::Relaxed);
                for (n, waiter) in waiting.into_iter().enumerate() {
                    let _ = waiter.send(match &done {
                        Ok(applied) if applied[n] => Ok(()),
                        Ok(_) => Err(StoreError::Conflict),
                        Err(error) => Err(error.clone()),
                    });
                }
            }
            if let Some(connection) = connection {
                let _ = database.in_time(connection.close()).await;
            }
        });
        writer
    }

    pub async fn write(&self, guard: Option<Statement>, statements: Vec<Statement>) -> Result<()> {
        let (done, result) = oneshot::channel();
        self.writes
            .send((Work { guard, statements }, done))
            .await
            .map_err(|_| StoreError::Closed)?;
        result.await.map_err(|_| StoreError::Closed)?
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.writes.closed().await;
    }
}

/// A write that leaves nothing behind. After a failure, only a write can tell that storage is back.
fn probe() -> Write {
    let statements = vec![
        sql!("INSERT INTO constants (name, value) VALUES ('probe', 0) ON CONFLICT DO NOTHING"),
        sql!("DELETE FROM constants WHERE name = 'probe'"),
    ];
    (Work { guard: None, statements }, oneshot::channel().0)
}

/// Says for each piece of work whether it applied. The connection is put back only after a
/// success, so whatever a failure left half done goes with it.
async fn commit(
    database: &Database,
    slot: &mut Option<AnyConnection>,
    batch: Vec<Work>,
    was_failing: bool,
) -> sqlx::Result<Vec<bool>> {
    let mut kept = slot.take();
    // A server may have restarted since the last write. That must not cost anybody a move.
    if let Some(connection) = kept.as_mut().filter(|_| database.is_postgres())
        && database.in_time(connection.ping()).await.is_err()
    {
        kept = None;
    }
    let mut connection = match kept {
        Some(connection) => connection,
        None => database.connect().await?,
    };
    // If each waiting move sat out a lock in full, their channel would fall far behind.
    if was_failing {
        database.set_lock_wait(&mut connection, SHORT_LOCK_WAIT).await?;
    }
    // A lone statement is its own transaction, which saves two round trips on most guesses.
    let applied = if matches!(&batch[..], [work] if work.statements.is_empty()) {
        apply(&mut connection, batch).await?
    } else {
        let mut transaction = connection.begin().await?;
        let applied = apply(&mut transaction, batch).await?;
        transaction.commit().await?;
        applied
    };
    if !was_failing || database.set_lock_wait(&mut connection, LOCK_WAIT).await.is_ok() {
        *slot = Some(connection);
    }
    Ok(applied)
}

async fn apply(connection: &mut AnyConnection, batch: Vec<Work>) -> sqlx::Result<Vec<bool>> {
    let mut applied = Vec::with_capacity(batch.len());
    for Work { guard, statements } in batch {
        let holds = match guard {
            Some(guard) => guard.query().execute(&mut *connection).await?.rows_affected() > 0,
            None => true,
        };
        if holds {
            for statement in statements {
                statement.query().execute(&mut *connection).await?;
            }
        }
        applied.push(holds);
    }
    Ok(applied)
}

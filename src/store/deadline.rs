//! Deadlines. After a failover, a connection to PostgreSQL can stay open and say nothing for good.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection};
use tokio::runtime::Handle;
use tokio::time::timeout;

/// How long the server may take over one answer, or over the next row of one.
pub const MAX_SILENCE: Duration = Duration::from_secs(10);

pub async fn within<T, E: From<sqlx::Error>>(
    limit: Duration,
    answer: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    timeout(limit, answer).await.map_err(|late| sqlx::Error::Io(late.into()))?
}

/// A connection from the readers' pool. sqlx tests one before it takes it back, without a deadline,
/// so a silent one would keep its place in the pool for good.
pub struct Reader(pub PoolConnection<Any>);

impl Reader {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.0
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        let returning = self.0.return_to_pool();
        if let Ok(runtime) = Handle::try_current() {
            runtime.spawn(async { timeout(MAX_SILENCE, returning).await });
        }
    }
}

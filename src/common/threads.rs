//! All servers share one thread, so work whose cost follows a list's size goes to another.

use std::future::pending;
use std::panic::resume_unwind;

use tokio::task::spawn_blocking;

/// Runs `work` where no guess waits for it. If it panics, so does the caller.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(done) => done,
        Err(Ok(panic)) => resume_unwind(panic),
        // The runtime cancels work only as the program ends.
        Err(Err(_)) => pending().await,
    }
}

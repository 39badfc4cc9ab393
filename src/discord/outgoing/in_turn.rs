//! Requests that have to go one after another.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

/// A lock for each key that is in use. They are fair, so work is done in the order of asking.
#[derive(Default)]
pub struct Turns<Key: Eq + Hash>(DashMap<Key, Arc<Mutex<()>>>);

impl<Key: Copy + Eq + Hash> Turns<Key> {
    pub async fn in_turn<T>(&self, key: Key, work: impl Future<Output = T>) -> T {
        let lock = self.0.entry(key).or_default().clone();
        let turn = lock.lock_owned().await;
        let done = work.await;
        drop(turn);
        self.0.remove_if(&key, |_, lock| Arc::strong_count(lock) == 1);
        done
    }

    /// How much work is under way or waiting.
    pub fn count(&self, key: Key) -> usize {
        self.0.get(&key).map_or(0, |lock| Arc::strong_count(&lock) - 1)
    }
}

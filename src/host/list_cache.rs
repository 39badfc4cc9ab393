//! Servers' lists and blocked words, each read and prepared once however many games use it.
//!
//! They change only through their server's own process, which then removes them from here.

use std::sync::Arc;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use crate::common::{ServerId, off_thread};
use crate::store::{Store, StoreError};
use crate::words::blocklist::Blocklist;
use crate::words::list::{self, GradedList, ListInfo, MAX_LIST_BYTES};

/// Roughly what an entry or a blocked word takes in memory, beside its text.
const ENTRY_BYTES: usize = 100;
const LIST_CAPACITY: usize = 4 * MAX_LIST_BYTES;
const BLOCKLIST_CAPACITY: usize = 4 << 20;

pub struct ListCache {
    store: Store,
    lists: Cache<(ServerId, String), Arc<GradedList>, ByBytes>,
    blocklists: Cache<ServerId, Arc<Blocklist>, ByBytes>,
}

/// What a command has changed, and so has to be read again.
pub enum Stale {
    List(String),
    Blocklist,
}

impl ListCache {
    pub fn new(store: Store) -> Self {
        Self { store, lists: cache(LIST_CAPACITY), blocklists: cache(BLOCKLIST_CAPACITY) }
    }

    pub async fn list(
        &self,
        server: ServerId,
        list: ListInfo,
    ) -> Result<Arc<GradedList>, StoreError> {
        let key = (server, list.name);
        let graded = async {
            let entries = self.store.entries(server, &key.1).await?;
            Ok(off_thread(move || Arc::new(list::grade(entries, list.language))).await)
        };
        self.lists.get_or_insert_async(&key, graded).await
    }

    pub async fn blocklist(&self, server: ServerId) -> Result<Arc<Blocklist>, StoreError> {
        let read = async { Ok(Arc::new(self.store.blocklist(server).await?)) };
        self.blocklists.get_or_insert_async(&server, read).await
    }

    pub fn remove(&self, server: ServerId, stale: Stale) {
        match stale {
            Stale::List(name) => drop(self.lists.remove(&(server, name))),
            Stale::Blocklist => drop(self.blocklists.remove(&server)),
        }
    }

    pub fn clear(&self) {
        self.lists.clear();
        self.blocklists.clear();
    }
}

#[derive(Clone)]
struct ByBytes;

impl<Key> Weighter<Key, Arc<GradedList>> for ByBytes {
    fn weight(&self, _: &Key, list: &Arc<GradedList>) -> u64 {
        list.iter().fold(ENTRY_BYTES, |sum, (entry, _)| sum + entry.bytes() + ENTRY_BYTES) as u64
    }
}

impl<Key> Weighter<Key, Arc<Blocklist>> for ByBytes {
    fn weight(&self, _: &Key, blocked: &Arc<Blocklist>) -> u64 {
        (blocked.bytes() + (blocked.len() + 1) * ENTRY_BYTES) as u64
    }
}

fn cache<Key: Eq + std::hash::Hash, Value: Clone>(bytes: usize) -> Cache<Key, Value, ByBytes>
where
    ByBytes: Weighter<Key, Value>,
{
    // Each shard would get a part of the capacity, and the biggest list has to fit in one.
    let mut options = OptionsBuilder::new();
    let options = options.shards(1).estimated_items_capacity(100).weight_capacity(bytes as u64);
    let options = options.build().expect("the options above are valid");
    Cache::with_options(
        options,
        ByBytes,
        DefaultHashBuilder::default(),
        DefaultLifecycle::default(),
    )
}

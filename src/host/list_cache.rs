//! Servers' lists that are being played, each read and graded once however many deal from it.

use std::sync::Arc;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use crate::common::ServerId;
use crate::words::list::{GradedList, MAX_LIST_BYTES};

/// Roughly what an entry takes in memory, beside its text.
const ENTRY_BYTES: usize = 100;
const CAPACITY: usize = 4 * MAX_LIST_BYTES;

/// A list changes only through its server's own process, which then removes it from here.
pub type ListCache = Cache<(ServerId, String), Arc<GradedList>, ByBytes>;

#[derive(Clone)]
pub struct ByBytes;

impl<Key> Weighter<Key, Arc<GradedList>> for ByBytes {
    fn weight(&self, _: &Key, list: &Arc<GradedList>) -> u64 {
        list.iter().fold(ENTRY_BYTES, |sum, (entry, _)| sum + entry.bytes() + ENTRY_BYTES) as u64
    }
}

pub fn new() -> ListCache {
    // Each shard would get a part of the capacity, and the biggest list has to fit in one.
    let mut options = OptionsBuilder::new();
    let options = options.shards(1).estimated_items_capacity(100).weight_capacity(CAPACITY as u64);
    let options = options.build().expect("the options above are valid");
    Cache::with_options(
        options,
        ByBytes,
        DefaultHashBuilder::default(),
        DefaultLifecycle::default(),
    )
}

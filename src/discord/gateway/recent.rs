//! The ids of the latest commands, since Discord may deliver one twice.

use hashlink::LruCache;

/// Ids can arrive out of order, so the highest would not do.
pub struct Recent(LruCache<u64, ()>);

impl Recent {
    const KEPT: usize = 7_000;

    pub fn new() -> Self {
        Self(LruCache::new(Self::KEPT))
    }

    pub fn contains(&self, id: u64) -> bool {
        self.0.contains_key(&id)
    }

    /// Remembers `id`, and says whether it is new.
    pub fn insert(&mut self, id: u64) -> bool {
        self.0.insert(id, ()).is_none()
    }
}

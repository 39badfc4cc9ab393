//! The ids of the latest commands, since Discord may deliver one twice.

use std::collections::HashSet;
use std::mem;

/// Ids can arrive out of order, so the highest would not do.
#[derive(Default)]
pub struct Recent {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl Recent {
    /// At least this many are remembered, and at most twice as many.
    const KEPT: usize = 7_000;

    pub fn contains(&self, id: u64) -> bool {
        self.newer.contains(&id) || self.older.contains(&id)
    }

    /// Remembers `id`, and says whether it is new.
    pub fn insert(&mut self, id: u64) -> bool {
        if self.newer.len() >= Self::KEPT {
            mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::Recent;

    #[test]
    fn recent_ids_are_remembered_in_any_order_and_old_ones_are_let_go() {
        let (mut recent, kept) = (Recent::default(), Recent::KEPT as u64);
        assert!((0..5 * kept).rev().all(|id| recent.insert(id)));
        assert!(recent.newer.len() + recent.older.len() <= 2 * Recent::KEPT);
        assert!((0..kept).all(|id| !recent.insert(id)));
    }
}

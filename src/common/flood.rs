//! Who loses a place when a queue is full: whoever has most in it. So nobody needs a rate limit
//! of their own.

use std::collections::HashMap;

use super::PlayerId;

/// The positions, oldest first, of whoever owns the most of `owners`. On a tie, that is whoever
/// came last. Items without an owner are never dropped.
pub fn heaviest(owners: impl Iterator<Item = Option<PlayerId>>) -> Vec<usize> {
    let mut positions: HashMap<PlayerId, Vec<usize>> = HashMap::new();
    for (at, owner) in owners.enumerate() {
        if let Some(owner) = owner {
            positions.entry(owner).or_default().push(at);
        }
    }
    positions.into_values().max_by_key(|own| (own.len(), own.last().copied())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_owns_most_or_else_came_last() {
        let cases: [(&[u64], &[usize]); 4] =
            [(&[], &[]), (&[1, 2, 1, 3], &[0, 2]), (&[1, 2, 2, 1], &[0, 3]), (&[0, 1, 0], &[1])];
        for (owners, expected) in cases {
            let owners = owners.iter().map(|&id| (id > 0).then_some(PlayerId(id)));
            assert_eq!(heaviest(owners), expected);
        }
    }
}

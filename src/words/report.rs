//! The report of a change to a list.

use serde::{Deserialize, Serialize};

use super::Entry;
use super::import::Skipped;

/// What a change to a list did, for its moderator to look over or undo.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    /// Tells it from other changes to the same list.
    pub id: u32,
    /// Whether there was no such list before.
    pub is_new: bool,
    /// Whether the list kept all that it had.
    #[serde(default)]
    pub is_addition: bool,
    /// If one entry was removed: where it stood.
    #[serde(default)]
    pub removed_at: Option<usize>,
    /// The first few of each.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

//! How much one file may hold.

pub const MAX_FILE_BYTES: usize = 2 << 20;
pub const MAX_FILE_ENTRIES: usize = 20_000;
/// Room for titles and comments beside a full list, before a file is refused unread.
pub const MAX_ROWS: usize = 2 * MAX_FILE_ENTRIES;
/// From each sheet's first cell to its last one with something in it, over all sheets.
pub const MAX_SHEET_CELLS: usize = 250_000;
/// A longer cell is far past any limit, and not worth cleaning up first.
pub const MAX_CELL_BYTES: usize = 4_096;

//! Reads a word list as people save it. Every format becomes sheets of rows, a layout says where
//! their words and clues are, and wherever that rests on a guess the reading has a [`Doubt`].

mod anki;
pub mod child;
mod choices;
mod doubts;
mod entries;
mod export;
mod fault;
mod grid;
mod headings;
mod json;
mod layout;
mod limits;
mod lines;
mod marker;
mod notes;
mod ods;
mod outline;
mod reading;
mod reshaping;
mod rows;
mod separator;
mod table;
#[cfg(test)]
mod tests;
mod xlsx;

pub use self::choices::{Choices, ClueColumn, LoneRow, Sheets, WordColumn};
pub use self::export::{table_to_csv, to_csv};
pub use self::fault::{Doubt, Skip, Skipped, Unreadable};
pub use self::limits::{MAX_FILE_BYTES, MAX_FILE_ENTRIES, MAX_SHEET_CELLS};
pub use self::outline::Outline;
pub use self::reading::{Reading, read_typed};
pub use self::separator::Separator;

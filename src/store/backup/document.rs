//! The frame of an export, and a parser that hands over its rows without keeping them.

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

const FORMAT: &str = "hangman-export";
const VERSION: u64 = 3;

/// How an export of any version begins.
pub const OPENING: &str = r#"{"format":"hangman-export","#;
pub const CLOSING: &str = "\n]}\n";

pub fn opening() -> String {
    format!(r#"{OPENING}"version":{VERSION},"rows":["#)
}

#[derive(Serialize, Deserialize)]
pub struct Line {
    pub table: String,
    pub values: Map<String, Value>,
}

/// Passes each row to `take`, which says whether to go on. Returns the export's version.
pub fn parse(file: impl Read, take: impl FnMut(Line) -> bool) -> anyhow::Result<u64> {
    const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
    let mut file = BufReader::new(file);
    if file.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        file.consume(BYTE_ORDER_MARK.len());
    }
    let mut json = serde_json::Deserializer::from_reader(file);
    let version = json.deserialize_map(Document(take))?;
    json.end()?;
    Ok(version)
}

struct Document<F>(F);

impl<'de, F: FnMut(Line) -> bool> Visitor<'de> for Document<F> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a file written by `hangman export`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<u64, A::Error> {
        let (mut is_ours, mut version, mut has_rows) = (false, None, false);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "format" => is_ours = map.next_value::<String>()? == FORMAT,
                "version" => match map.next_value::<u64>()? {
                    known @ 1..=VERSION => version = Some(known),
                    _ => {
                        return Err(Error::custom(
                            "it is from a newer version of hangman; upgrade first",
                        ));
                    }
                },
                "rows" => has_rows = map.next_value_seed(Rows(&mut self.0)).map(|()| true)?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let version = version.filter(|_| is_ours && has_rows);
        version.ok_or_else(|| Error::custom("`hangman export` did not write it"))
    }
}

struct Rows<F>(F);

impl<'de, F: FnMut(Line) -> bool> DeserializeSeed<'de> for Rows<F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de, F: FnMut(Line) -> bool> Visitor<'de> for Rows<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<(), A::Error> {
        while let Some(line) = rows.next_element()? {
            if !self.0(line) {
                return Err(Error::custom("the import was stopped"));
            }
        }
        Ok(())
    }
}

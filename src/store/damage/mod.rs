//! Rows that cannot be read. Such a row is replaced by what can be saved of it, and its bytes are
//! kept in the table `damaged`.

mod salvage;

use futures_util::{Stream, StreamExt, TryStreamExt};
use sqlx::{AnyConnection, Connection, Row};

use super::deadline::Reader;
use super::layout::{Kind, SqlTable, TABLES};
use super::sql::{Columns, Param, Statement, sql};
use super::{Database, Result, Store, sessions};
use crate::common::{Shards, WordLanguage, text};
use crate::words::Entry;
use crate::words::report::Report;

/// The columns that tell an operator which row it is.
const NAMING: [&str; 7] = ["kind", "id", "server_id", "channel_id", "player_id", "name", "shards"];

/// A row's columns and their values.
pub type Values = Vec<(&'static str, Param)>;

/// A row as bytes, which can be read whatever they are. `None` is SQL's null.
pub struct RawRow {
    table: &'static SqlTable,
    cells: Vec<Option<Vec<u8>>>,
    /// SQLite lets a column hold a blob, whatever its type.
    has_stray_blob: bool,
}

impl Database {
    /// Names the rows that are damaged, and then those that were damaged and have been set aside.
    pub async fn damage(&self) -> anyhow::Result<(Vec<String>, Vec<String>)> {
        let mut connection = self.connect_read_only().await?;
        let found = self.damaged_rows(&mut connection).await?;
        let places = sql!("SELECT place FROM damaged").query().fetch_all(&mut connection);
        let mut set_aside = Vec::new();
        for row in self.in_time(places).await? {
            set_aside.push(text::tidy(&row.text(0)?));
        }
        self.in_time(connection.close()).await?;
        Ok((found.iter().map(RawRow::place).collect(), set_aside))
    }

    pub(super) fn raw_rows<'a>(
        &self,
        connection: &'a mut AnyConnection,
        table: &'static SqlTable,
    ) -> impl Stream<Item = sqlx::Result<RawRow>> + use<'a> {
        let columns: Vec<_> = table.columns.iter().map(|&column| self.as_bytes(column)).collect();
        let loose =
            table.columns.iter().filter(|column| column.1 != Kind::Bytes && !self.is_postgres());
        let blobs: String =
            loose.map(|(name, _)| format!(" + (typeof({name}) = 'blob')")).collect();
        let select =
            format!("SELECT CAST(0{blobs} AS BIGINT), {} FROM {}", columns.join(", "), table.name);
        Statement::assembled(select, Vec::new()).query().fetch(connection).map(move |row| {
            let row = row?;
            let cells = (1..row.len()).map(|n| row.try_get(n)).collect::<sqlx::Result<_>>()?;
            Ok(RawRow { table, cells, has_stray_blob: row.count(0)? > 0 })
        })
    }

    async fn damaged_rows(&self, connection: &mut AnyConnection) -> sqlx::Result<Vec<RawRow>> {
        let mut damaged = Vec::new();
        for table in TABLES {
            let mut rows = self.raw_rows(connection, table);
            while let Some(row) = self.in_time(rows.try_next()).await? {
                damaged.extend(row.values().is_none().then_some(row));
            }
        }
        Ok(damaged)
    }

    fn as_bytes(&self, (column, kind): (&str, Kind)) -> String {
        match (self.is_postgres(), kind) {
            (true, Kind::Bytes) => column.to_owned(),
            (true, _) => format!("convert_to(CAST({column} AS TEXT), 'UTF8')"),
            (false, _) => format!("CAST({column} AS BLOB)"),
        }
    }

    /// Touches no row if this one has been written since it was read.
    fn delete(&self, row: &RawRow) -> Statement {
        let (mut tests, mut params) = (Vec::new(), Vec::new());
        for (&column, cell) in row.table.columns.iter().zip(&row.cells) {
            if let Some(bytes) = cell {
                params.push(Param::Bytes(bytes.clone()));
                tests.push(format!("{} = ${}", self.as_bytes(column), params.len()));
            }
        }
        let text = format!("DELETE FROM {} WHERE {}", row.table.name, tests.join(" AND "));
        Statement::assembled(text, params)
    }
}

impl Store {
    /// Repairs every damaged row. This reads the whole database, so it runs only once a read has
    /// met one.
    pub(super) async fn repair(&self) -> Result<()> {
        let _one_at_a_time = self.repairing.lock().await;
        let mut reader = Reader(self.readers.acquire().await?);
        for row in self.database.damaged_rows(reader.connection()).await? {
            tracing::error!("a stored row is damaged, and is set aside: {}", row.place());
            let rows = row.replacements().into_iter();
            let inserts = rows.map(|(table, values)| Statement::insert(table, values)).collect();
            self.writer.write(Some(self.database.delete(&row)), inserts).await?;
        }
        Ok(())
    }
}

impl RawRow {
    /// Its values, unless it is damaged.
    pub fn values(&self) -> Option<Values> {
        let value = |&(column, kind): &_| Some((column, self.value(column, kind)?));
        self.table.columns.iter().map(value).collect::<Option<_>>().filter(|_| !self.has_stray_blob)
    }

    /// The rows that take a damaged one's place, each with its table.
    pub fn replacements(&self) -> Vec<(&'static str, Values)> {
        let cells: Vec<&[u8]> =
            self.table.column_names().map(|column| self.bytes(column)).collect();
        let original = vec![
            ("server_id", self.number("server_id").unwrap_or_default().into()),
            ("place", self.place().into()),
            ("bytes", Param::Bytes(cells.join(&b'\t'))),
        ];
        let saved = salvage::row(self).map(|values| (self.table.name, values));
        saved.into_iter().chain([("damaged", original)]).collect()
    }

    /// Such as `sessions kind=channel id=42`. It holds no word.
    pub fn place(&self) -> String {
        let naming = self.table.column_names().filter(|column| NAMING.contains(column));
        let show = |column| format!(" {column}={}", String::from_utf8_lossy(self.bytes(column)));
        text::tidy(&format!("{}{}", self.table.name, naming.map(show).collect::<String>()))
    }

    fn value(&self, column: &str, kind: Kind) -> Option<Param> {
        let Some(bytes) = self.cell(column) else { return Some(Param::Int(None)) };
        match kind {
            Kind::Bytes => Some(Param::Bytes(bytes.to_vec())),
            Kind::Id | Kind::Number => self.number(column).map(Param::from),
            Kind::Text if column == "state" && !self.is_sound_state(bytes)? => None,
            Kind::Text => {
                str::from_utf8(bytes).ok().filter(|text| is_sound(column, text)).map(Param::from)
            }
        }
    }

    fn is_sound_state(&self, state: &[u8]) -> Option<bool> {
        let (server, id) =
            (self.number("server_id")?.cast_unsigned(), self.number("id")?.cast_unsigned());
        let kind = str::from_utf8(self.bytes("kind")).ok()?;
        Some(sessions::is_sound(str::from_utf8(state).ok()?, kind, server, id))
    }

    fn number(&self, column: &str) -> Option<i64> {
        str::from_utf8(self.bytes(column)).ok()?.parse().ok()
    }

    fn bytes(&self, column: &str) -> &[u8] {
        self.cell(column).unwrap_or_default()
    }

    fn cell(&self, column: &str) -> Option<&[u8]> {
        self.cells.get(self.table.column_names().position(|name| name == column)?)?.as_deref()
    }
}

/// Whether the bot can use this text. A session's state depends on its row, and is checked apart.
pub fn is_sound(column: &str, text: &str) -> bool {
    match column {
        "entries" => serde_json::from_str::<Vec<Entry>>(text).is_ok(),
        "report" => serde_json::from_str::<Report>(text).is_ok(),
        "words" => serde_json::from_str::<Vec<String>>(text).is_ok(),
        "shards" => text.parse::<Shards>().is_ok(),
        "language" => text.parse::<WordLanguage>().is_ok(),
        // PostgreSQL cannot hold this character.
        _ => !text.contains('\0'),
    }
}

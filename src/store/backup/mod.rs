//! The whole database as one JSON document, written and read a row at a time:
//!
//! ```json
//! {"format":"hangman-export","version":3,"rows":[
//! {"table":"blocked_words","values":{"server_id":"42","word":"moist"}}
//! ]}
//! ```

mod document;

use std::io::{Read, Write};

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};
use serde_json::Value;
use sqlx::{AnyConnection, Connection};
use tokio::sync::mpsc;

pub use self::document::OPENING;
use self::document::{CLOSING, Line};
use super::damage::{Values, is_sound};
use super::layout::{Kind, SqlTable, TABLES};
use super::schema::{self, Condition};
use super::sql::{Param, Statement};
use super::{Database, Lock, upgrade};
use crate::common::Shards;

/// Bytes are written as text, with these and all that is not ASCII percent-encoded.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');
/// A bot that has started once has rows in these, and its database still counts as empty.
const HOUSEKEEPING: [&str; 2] = ["heartbeats", "constants"];

/// Writes a snapshot, even while the bot runs. Tells `progress` the rows so far, and returns them.
pub async fn export(
    database: &Database,
    out: &mut impl Write,
    progress: impl Fn(u64),
) -> anyhow::Result<u64> {
    match database.inspect().await? {
        Condition::Current => {}
        Condition::New => bail!(
            "there is nothing to export at {database}; run this in the bot's folder, or set DATABASE_URL"
        ),
        Condition::Outdated => bail!(
            "the database {database} is from an earlier version; export it with that version, or start the bot once to migrate it"
        ),
    }
    let mut snapshot = database.connect_read_only().await?;
    let mut count = 0;
    out.write_all(document::opening().as_bytes())?;
    for table in TABLES {
        let mut rows = database.raw_rows(&mut snapshot, table);
        while let Some(row) = database.in_time(rows.try_next()).await? {
            let sound = row.values().map(|values| vec![(table.name, values)]);
            for (table, values) in sound.unwrap_or_else(|| row.replacements()) {
                out.write_all(if count == 0 { b"\n" } else { b",\n" })?;
                serde_json::to_writer(&mut *out, &line(table, values))?;
                count += 1;
                progress(count);
            }
        }
    }
    database.in_time(snapshot.close()).await?;
    out.write_all(CLOSING.as_bytes())?;
    Ok(count)
}

/// Loads an export into an empty database, all or nothing. Counts as [`export`] does.
pub async fn import(
    database: &Database,
    file: impl Read + Send + 'static,
    progress: impl Fn(u64),
) -> anyhow::Result<u64> {
    database.check().await?;
    database.migrate().await?;
    let _lock = Lock::take(database, Shards::all(1)).await?;
    let mut connection = schema::prepare(database).await?;
    let mut transaction = database.in_time(connection.begin()).await?;
    database.in_time(make_room(&mut transaction, database)).await?;
    let (sender, mut lines) = mpsc::channel(16);
    let parsing = tokio::task::spawn_blocking(move || {
        document::parse(file, |line| sender.blocking_send(line).is_ok())
    });
    let mut count = 0;
    while let Some(line) = lines.recv().await {
        count += 1;
        let inserted =
            async { anyhow::Ok(insert(line)?.query().execute(&mut *transaction).await?) };
        database
            .in_time(inserted)
            .await
            .with_context(|| format!("row {count} cannot be loaded"))?;
        progress(count);
    }
    let version = parsing.await?.context("it is not a whole export that this version can read")?;
    if version < upgrade::VERSION {
        upgrade::run(&mut transaction).await?;
    }
    database.in_time(transaction.commit()).await?;
    database.in_time(connection.close()).await?;
    Ok(count)
}

async fn make_room(connection: &mut AnyConnection, database: &Database) -> anyhow::Result<()> {
    for SqlTable { name, .. } in TABLES {
        let ours = HOUSEKEEPING.contains(name);
        let text = if ours {
            format!("DELETE FROM {name}")
        } else {
            format!("SELECT 1 FROM {name} LIMIT 1")
        };
        let rows =
            Statement::assembled(text, Vec::new()).query().fetch_all(&mut *connection).await?;
        ensure!(
            rows.is_empty(),
            "the database {database} is not empty; set DATABASE_URL to a new one"
        );
    }
    Ok(())
}

fn column(table: &str, name: &str) -> Option<(&'static str, Kind)> {
    let table = TABLES.iter().find(|known| known.name == table)?;
    table.columns.iter().copied().find(|(column, _)| *column == name)
}

fn line(table: &str, values: Values) -> Line {
    let values = values.into_iter().map(|(name, value)| {
        let value = match (value, column(table, name)) {
            // Many JSON tools would round a number this large.
            (Param::Int(Some(id)), Some((_, Kind::Id))) => id.to_string().into(),
            (Param::Int(number), _) => number.into(),
            (Param::Text(text), _) => text.into(),
            (Param::Bytes(bytes), _) => percent_encode(&bytes, ESCAPED).to_string().into(),
        };
        (name.to_owned(), value)
    });
    Line { table: table.to_owned(), values: values.collect() }
}

/// A column that the row lacks is left to its default, as in an export from an earlier version.
fn insert(Line { table, values }: Line) -> anyhow::Result<Statement> {
    let table = upgrade::table_name(&table);
    let table = TABLES.iter().find(|known| known.name == table).context("its table is unknown")?;
    let values = values.into_iter().map(|(name, value)| {
        let (column, kind) = column(table.name, upgrade::column_name(&name))
            .context("it has a column that this version does not know")?;
        let param = match (kind, value) {
            // Damage to a session or to its played words is repaired when they are read.
            (Kind::Text, Value::String(text)) => {
                (column == "words" || is_sound(column, &text)).then(|| text.into())
            }
            (Kind::Bytes, Value::String(text)) => {
                Some(Param::Bytes(percent_decode_str(&text).collect()))
            }
            (Kind::Id, Value::String(digits)) => digits.parse::<i64>().ok().map(Param::from),
            (Kind::Id | Kind::Number, Value::Number(number)) => number.as_i64().map(Param::from),
            (Kind::Number, Value::Null) => Some(Param::Int(None)),
            _ => None,
        };
        Ok((column, param.with_context(|| format!("its {column} is malformed"))?))
    });
    Ok(Statement::insert(table.name, values.collect::<anyhow::Result<_>>()?))
}

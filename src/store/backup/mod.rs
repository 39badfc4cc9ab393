//! The whole database as one JSON document, written and read a row at a time:
//!
//! ```json
//! {"format":"hangman-export","version":1,"rows":[
//! {"table":"blocked_words","values":{"server_id":"42","word":"moist"}}
//! ]}
//! ```

mod document;

use std::io::{Read, Write};

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Row};
use tokio::sync::mpsc;

pub use self::document::OPENING;
use self::document::{CLOSING, Line};
use super::layout::{Kind, SqlTable, TABLES};
use super::schema::{self, Condition};
use super::sql::{Param, Statement};
use super::{Database, Lock};
use crate::common::{Shards, WordLanguage};
use crate::words::Entry;

/// A bot that has started once has rows in these, and its database still counts as empty.
const HOUSEKEEPING: [&str; 2] = ["heartbeats", "secrets"];

/// Writes a snapshot, even while the bot runs. Tells `progress` the rows so far, and returns them.
pub async fn export(
    database: &Database,
    out: &mut impl Write,
    progress: impl Fn(u64),
) -> anyhow::Result<u64> {
    match database.inspect().await? {
        Condition::New => bail!(
            "there is nothing to export at {database}; run this in the bot's folder, or set DATABASE_URL"
        ),
        Condition::Outdated => bail!(
            "the database {database} is from an earlier version; start the bot once to migrate it"
        ),
        Condition::Current => {}
    }
    let mut snapshot = database.connect_read_only().await?;
    let mut count = 0;
    out.write_all(document::opening().as_bytes())?;
    for table in TABLES {
        let columns = table.column_names().collect::<Vec<_>>().join(", ");
        let select = format!("SELECT {columns} FROM {}", table.name);
        let mut rows = Statement::assembled(select, Vec::new()).query().fetch(&mut snapshot);
        while let Some(row) = rows.try_next().await? {
            out.write_all(if count == 0 { b"\n" } else { b",\n" })?;
            serde_json::to_writer(&mut *out, &line(table, &row)?)?;
            count += 1;
            progress(count);
        }
    }
    snapshot.close().await?;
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
    let _lock = Lock::take(database, Shards::all(1)).await?;
    let mut connection = schema::prepare(database).await?;
    let mut transaction = connection.begin().await?;
    make_room(&mut transaction, database).await?;
    let (sender, mut lines) = mpsc::channel(16);
    let parsing = tokio::task::spawn_blocking(move || {
        document::parse(file, |line| sender.blocking_send(line).is_ok())
    });
    let mut count = 0;
    while let Some(line) = lines.recv().await {
        count += 1;
        let inserted =
            async { anyhow::Ok(insert(line)?.query().execute(&mut *transaction).await?) };
        inserted.await.with_context(|| format!("row {count} cannot be loaded"))?;
        progress(count);
    }
    parsing.await?.context("it is not a whole export that this version can read")?;
    transaction.commit().await?;
    connection.close().await?;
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

fn line(table: &SqlTable, row: &AnyRow) -> sqlx::Result<Line> {
    let values = table.columns.iter().enumerate().map(|(n, &(column, kind))| {
        let value = match kind {
            Kind::Text => row.try_get::<String, _>(n)?.into(),
            // Many JSON tools would round a number this large.
            Kind::Id => row.try_get::<i64, _>(n)?.to_string().into(),
            Kind::Number => row.try_get::<Option<i64>, _>(n)?.into(),
        };
        Ok((column.to_owned(), value))
    });
    Ok(Line { table: table.name.to_owned(), values: values.collect::<sqlx::Result<_>>()? })
}

/// A column that the row lacks is left to its default, as in an export from an earlier version.
fn insert(Line { table, values }: Line) -> anyhow::Result<Statement> {
    let table = TABLES.iter().find(|known| known.name == table).context("its table is unknown")?;
    let (mut columns, mut params) = (Vec::new(), Vec::new());
    for (name, value) in values {
        let known = table.columns.iter().find(|(column, _)| *column == name);
        let &(column, kind) = known.context("it has a column that this version does not know")?;
        let param = match (kind, value) {
            (Kind::Text, Value::String(text)) if is_sound(column, &text) => Some(Param::Text(text)),
            (Kind::Id, Value::String(digits)) => digits.parse::<i64>().ok().map(Param::from),
            (Kind::Id | Kind::Number, Value::Number(number)) => number.as_i64().map(Param::from),
            (Kind::Number, Value::Null) => Some(Param::Int(None)),
            _ => None,
        };
        params.push(param.with_context(|| format!("its {column} is malformed"))?);
        columns.push(column);
    }
    let marks: Vec<String> = (1..=params.len()).map(|n| format!("${n}")).collect();
    let (columns, marks) = (columns.join(", "), marks.join(", "));
    let text = format!("INSERT INTO {} ({columns}) VALUES ({marks})", table.name);
    Ok(Statement::assembled(text, params))
}

/// Whether the bot will be able to use this text. It copes with a damaged game, so one of those
/// must not make a whole backup useless.
fn is_sound(column: &str, text: &str) -> bool {
    match column {
        "entries" => serde_json::from_str::<Vec<Entry>>(text).is_ok(),
        "shards" => text.parse::<Shards>().is_ok(),
        "language" => text.parse::<WordLanguage>().is_ok(),
        _ => true,
    }
}

//! SQL statements as values, in the dialect that SQLite and PostgreSQL share.

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, Row, SqlSafeStr, SqlStr};

use crate::common::{ChannelId, Day, Fingerprint, Moment, PlayerId, RoleId, ServerId};

/// The schema has only these column types.
#[derive(Clone)]
pub enum Param {
    Int(Option<i64>),
    Text(String),
    Bytes(Vec<u8>),
}

macro_rules! params_from {
    ($($kind:ty => |$value:ident| $param:expr;)*) => {$(
        impl From<$kind> for Param {
            fn from($value: $kind) -> Self {
                $param
            }
        }
    )*};
}

params_from! {
    i64 => |n| Self::Int(Some(n));
    u64 => |n| n.cast_signed().into();
    usize => |n| (n as u64).into();
    bool => |flag| i64::from(flag).into();
    Moment => |moment| moment.0.into();
    Option<Moment> => |moment| Self::Int(moment.map(|moment| moment.0));
    ServerId => |id| id.0.into();
    ChannelId => |id| id.0.into();
    PlayerId => |id| id.0.into();
    RoleId => |id| id.0.into();
    Fingerprint => |fingerprint| i64::from(fingerprint.0).into();
    Day => |day| day.0.into();
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
}

#[derive(Clone)]
pub struct Statement {
    text: SqlStr,
    params: Vec<Param>,
}

impl Statement {
    pub fn new(text: &'static str, params: Vec<Param>) -> Self {
        Self { text: text.into_sql_str(), params }
    }

    /// For text put together from the schema's own names, and never from input.
    pub fn assembled(text: String, params: Vec<Param>) -> Self {
        Self { text: AssertSqlSafe(text).into_sql_str(), params }
    }

    pub fn insert(table: &str, values: Vec<(&str, Param)>) -> Self {
        let (columns, params): (Vec<_>, Vec<_>) = values.into_iter().unzip();
        let marks: Vec<String> = (1..=params.len()).map(|n| format!("${n}")).collect();
        let (columns, marks) = (columns.join(", "), marks.join(", "));
        Self::assembled(format!("INSERT INTO {table} ({columns}) VALUES ({marks})"), params)
    }

    pub fn erases(&self) -> bool {
        self.text.as_str().starts_with("DELETE")
    }

    /// Asks SQLite how it would carry this out.
    #[cfg(test)]
    pub fn explained(self) -> Self {
        Self::assembled(format!("EXPLAIN QUERY PLAN {}", self.text.as_str()), self.params)
    }

    pub fn query(self) -> Query<'static, Any, AnyArguments> {
        self.params.into_iter().fold(sqlx::query(self.text), |query, param| match param {
            Param::Int(number) => query.bind(number),
            Param::Text(text) => query.bind(text),
            Param::Bytes(bytes) => query.bind(bytes),
        })
    }
}

/// A [`Statement`] from its text and, after a semicolon, the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:literal $(; $($param:expr),+)?) => {
        $crate::store::sql::Statement::new($text, vec![$($($param.into()),+)?])
    };
}
pub(super) use sql;

pub trait Columns {
    fn json<T: DeserializeOwned>(&self, column: usize) -> super::Result<T> {
        Ok(serde_json::from_str(&self.text(column)?)?)
    }

    fn text(&self, column: usize) -> sqlx::Result<String>;

    /// An unsigned number, which is stored in a signed column.
    fn unsigned(&self, column: usize) -> sqlx::Result<u64>;

    /// An id, where 0 stands for none.
    fn optional_id(&self, column: usize) -> sqlx::Result<Option<u64>> {
        Ok(Some(self.unsigned(column)?).filter(|&id| id != 0))
    }

    fn count(&self, column: usize) -> sqlx::Result<usize> {
        Ok(self.unsigned(column)?.try_into().unwrap_or(usize::MAX))
    }
}

impl Columns for AnyRow {
    fn text(&self, column: usize) -> sqlx::Result<String> {
        self.try_get(column)
    }

    fn unsigned(&self, column: usize) -> sqlx::Result<u64> {
        self.try_get(column).map(i64::cast_unsigned)
    }
}

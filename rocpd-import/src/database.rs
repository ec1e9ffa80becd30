//! Another profiler's SQLite file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use rocpd_model::definition::quoted;
use rocpd_model::{Account, Text};
use rusqlite::types::ValueRef;

use crate::{Error, Result};

pub(crate) struct Database<'a> {
    connection: rusqlite::Connection,
    path: &'a Path,
    /// The columns of each table.
    tables: BTreeMap<String, Vec<String>>,
}

/// A row, whose cells may have any type whatever their columns say.
pub(crate) struct Cells<'a>(&'a rusqlite::Row<'a>);

impl Cells<'_> {
    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Option<T> {
        match self.0.get_ref(column).ok()? {
            ValueRef::Integer(number) => number.try_into().ok(),
            _ => self.text(column).parse::<i64>().ok()?.try_into().ok(),
        }
    }

    pub fn text(&self, column: usize) -> Cow<'_, str> {
        match self.0.get_ref(column) {
            Ok(ValueRef::Text(bytes)) => String::from_utf8_lossy(bytes),
            Ok(ValueRef::Integer(number)) => number.to_string().into(),
            Ok(ValueRef::Real(number)) => number.to_string().into(),
            _ => Cow::default(),
        }
    }

    /// Three columns, from `first` on.
    pub fn axes(&self, first: usize) -> Option<[u64; 3]> {
        Some([self.number(first)?, self.number(first + 1)?, self.number(first + 2)?])
    }
}

impl<'a> Database<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        let mut database =
            Self { connection: rocpd_model::open_read_only(path)?, path, tables: BTreeMap::new() };
        let mut tables = BTreeMap::<String, Vec<String>>::new();
        let sql = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c \
            WHERE t.type = 'table' AND t.rootpage > 0 AND t.name NOT LIKE 'sqlite!_%' ESCAPE '!'";
        database.each(sql, |row| {
            tables.entry(row.text(0).into()).or_default().push(row.text(1).into());
            Ok(())
        })?;
        database.tables = tables;
        Ok(database)
    }

    pub fn tables(&self) -> impl Iterator<Item = &str> {
        self.tables.keys().map(String::as_str)
    }

    pub fn has_table(&self, table: &str) -> bool {
        self.tables.contains_key(table)
    }

    pub fn columns(&self, table: &str) -> &[String] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    pub fn has_column(&self, table: &str, column: &str) -> bool {
        self.columns(table).iter().any(|own| own.eq_ignore_ascii_case(column))
    }

    /// A table with exactly these columns, for a FROM clause. What the file lacks is NULL or empty.
    pub fn table(&self, table: &str, columns: &str) -> String {
        let select = |column: &str| {
            let value =
                if self.has_column(table, column) { quoted(column) } else { "NULL".to_owned() };
            format!("{value} AS {}", quoted(column))
        };
        let columns: Vec<String> = columns.split_whitespace().map(select).collect();
        let from = if self.has_table(table) {
            format!("FROM {}", quoted(table))
        } else {
            "WHERE 0".to_owned()
        };
        format!("(SELECT {} {from})", columns.join(", "))
    }

    pub fn each(&self, sql: &str, mut take: impl FnMut(Cells<'_>) -> Result<()>) -> Result<()> {
        let refuse = |cause: rusqlite::Error| match cause.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull | rusqlite::ErrorCode::CannotOpen) => {
                Error::temporary(cause)
            }
            _ => Error::file(
                self.path,
                format!("it cannot be read ({cause}): export or copy it again"),
            ),
        };
        let mut statement = self.connection.prepare(sql).map_err(refuse)?;
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next().map_err(refuse)? {
            take(Cells(row))?;
        }
        Ok(())
    }

    /// Runs a statement that gives no rows.
    pub fn run(&self, sql: &str) -> Result<()> {
        self.each(sql, |_| Ok(()))
    }

    /// The one number that a query gives.
    pub fn number(&self, sql: &str) -> Result<Option<i64>> {
        let mut number = None;
        self.each(sql, |row| {
            number = row.number(0);
            Ok(())
        })?;
        Ok(number)
    }

    /// The one text that a query gives, unless it is empty.
    pub fn text(&self, sql: &str) -> Result<Option<Text>> {
        let mut text = None;
        self.each(sql, |row| {
            text = Some(Text::from(row.text(0)));
            Ok(())
        })?;
        Ok(text.filter(|text| !text.is_empty()))
    }

    /// Counts the rows of a table as left out.
    pub fn leave_out(&self, table: &str, account: &mut Account) -> Result<()> {
        let count = self.number(&format!("SELECT COUNT(*) FROM {}", self.table(table, "rowid")))?;
        account.leave_out(&format!("rows of {table}"), count.unwrap_or(0).cast_unsigned());
        Ok(())
    }
}

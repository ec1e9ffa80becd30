//! The baselines. They insert the rows of a file that the writer has made, and have every advantage:
//! the rows are ready in memory with their ids, columns at their defaults are left out, and all
//! goes into one transaction, a table at a time, with the indexes last.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use diesel::connection::SimpleConnection;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::sql_types::{BigInt, Double, Nullable, Text};
use diesel::sqlite::Sqlite;
use diesel::{Connection as _, QueryResult, SqliteConnection};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ffi};

const ROWS_IN_A_STATEMENT: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'static String),
}

struct Table {
    name: String,
    create: String,
    indexes: String,
    columns: Vec<String>,
    cells: Vec<Cell>,
}

/// The tables of a file, each after those that it points at.
pub struct Replay(Vec<Table>);

fn texts(connection: &Connection, sql: &str) -> Result<Vec<String>> {
    Ok(connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// The names of a file's tables, each after those that it points at.
pub fn tables_in_order(connection: &Connection) -> Result<Vec<String>> {
    let mut waiting = texts(
        connection,
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'rocpd%'",
    )?;
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let name = waiting.remove(0);
        let targets =
            texts(connection, &format!("SELECT \"table\" FROM pragma_foreign_key_list('{name}')"))?;
        if targets.iter().any(|target| waiting.contains(target)) {
            waiting.push(name)
        } else {
            order.push(name)
        }
    }
    Ok(order)
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let (connection, mut known) = (Connection::open(path)?, HashSet::<&'static String>::new());
        let mut load = |name: String| {
            let mut columns = Vec::new();
            let mut info = connection
                .prepare("SELECT name, IFNULL(dflt_value, 'NULL') FROM pragma_table_info(?)")?;
            for column in info.query_map([&name], |row| <(String, String)>::try_from(row))? {
                let (column, default) = column?;
                let differs = format!(
                    "SELECT 1 FROM {name} WHERE \"{column}\" IS NOT {}",
                    default.replace('"', "'")
                );
                columns.extend(connection.prepare(&differs)?.exists([])?.then_some(column));
            }
            let mut cells = Vec::new();
            if !columns.is_empty() {
                let mut select = connection
                    .prepare(&format!("SELECT \"{}\" FROM {name}", columns.join("\", \"")))?;
                let mut rows = select.raw_query();
                while let Some(row) = rows.next()? {
                    for column in 0..columns.len() {
                        cells.push(match row.get_ref(column)? {
                            ValueRef::Null => Cell::Null,
                            ValueRef::Integer(number) => Cell::Integer(number),
                            ValueRef::Real(number) => Cell::Real(number),
                            text => {
                                let text = text.as_str()?.to_owned();
                                let text = known
                                    .get(&text)
                                    .copied()
                                    .unwrap_or_else(|| Box::leak(Box::new(text)));
                                known.insert(text);
                                Cell::Text(text)
                            }
                        });
                    }
                }
            }
            let create = texts(
                &connection,
                &format!("SELECT sql FROM sqlite_master WHERE name = '{name}'"),
            )?
            .concat();
            let indexes = format!(
                "SELECT sql || ';' FROM sqlite_master WHERE type = 'index' AND sql NOTNULL AND tbl_name = '{name}'"
            );
            let indexes = texts(&connection, &indexes)?.concat();
            Ok(Table { name, create, indexes, columns, cells })
        };
        tables_in_order(&connection)?.into_iter().map(&mut load).collect::<Result<_>>().map(Self)
    }

    fn filled(&self) -> impl Iterator<Item = &Table> {
        self.0.iter().filter(|table| !table.cells.is_empty())
    }

    pub fn rows(&self) -> usize {
        self.filled().map(|table| table.cells.len() / table.columns.len()).sum()
    }

    /// The SQL that makes the tables.
    pub fn creates(&self) -> String {
        self.0.iter().map(|table| table.create.clone() + ";").collect()
    }

    /// The SQL that ends a baseline.
    fn indexes_and_commit(&self) -> String {
        self.0.iter().map(|table| table.indexes.as_str()).chain(["COMMIT"]).collect()
    }

    /// 64 rows to a statement through the C API, with foreign keys off. Text is not copied, and a
    /// parameter that keeps its value is not bound again.
    #[allow(unsafe_code)]
    pub fn by_tuned_sql(&self, path: &Path) -> Result<()> {
        let connection = Connection::open(path)?;
        connection.execute_batch(&format!(
            "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -16384; BEGIN; {}",
            self.creates()
        ))?;
        for Table { name, columns, cells, .. } in self.filled() {
            let (full, rest) =
                cells.split_at(cells.len() - cells.len() % (ROWS_IN_A_STATEMENT * columns.len()));
            for (rows, cells) in [(ROWS_IN_A_STATEMENT, full), (1, rest)] {
                let values =
                    vec![format!("({})", vec!["?"; columns.len()].join(",")); rows].join(",");
                let sql = format!(
                    "INSERT OR FAIL INTO {name} (\"{}\") VALUES {values}\0",
                    columns.join("\", \"")
                );
                let (mut statement, mut bound) =
                    (std::ptr::null_mut(), vec![Cell::Null; rows * columns.len()]);
                // SAFETY: the statement is used only between its making and its end, and texts are static.
                unsafe {
                    ensure!(
                        ffi::sqlite3_prepare_v2(
                            connection.handle(),
                            sql.as_ptr().cast(),
                            -1,
                            &raw mut statement,
                            std::ptr::null_mut()
                        ) == 0
                    );
                    for cells in cells.chunks(bound.len()) {
                        for ((place, cell), last) in (1..).zip(cells).zip(&mut bound) {
                            match (std::mem::replace(last, *cell), *cell) {
                                (Cell::Text(old), Cell::Text(new)) if std::ptr::eq(old, new) => 0,
                                (_, Cell::Text(text)) => ffi::sqlite3_bind_text(
                                    statement,
                                    place,
                                    text.as_ptr().cast(),
                                    text.len() as i32,
                                    ffi::SQLITE_STATIC(),
                                ),
                                (old, new) if old == new => 0,
                                (_, Cell::Null) => ffi::sqlite3_bind_null(statement, place),
                                (_, Cell::Integer(number)) => {
                                    ffi::sqlite3_bind_int64(statement, place, number)
                                }
                                (_, Cell::Real(number)) => {
                                    ffi::sqlite3_bind_double(statement, place, number)
                                }
                            };
                        }
                        ensure!(
                            ffi::sqlite3_step(statement) == ffi::SQLITE_DONE,
                            "an insert into {name} failed"
                        );
                        ffi::sqlite3_reset(statement);
                    }
                    ffi::sqlite3_finalize(statement);
                }
            }
        }
        Ok(connection.execute_batch(&self.indexes_and_commit())?)
    }

    /// A statement for each row through Diesel, with foreign keys on.
    pub fn by_plain_diesel(&self, path: &Path) -> Result<()> {
        let mut connection =
            SqliteConnection::establish(path.to_str().context("the path is not UTF-8")?)?;
        connection.batch_execute(&format!(
            "PRAGMA foreign_keys = ON; PRAGMA cache_size = -16384; BEGIN; {}",
            self.creates()
        ))?;
        for table in self.filled() {
            for cells in table.cells.chunks(table.columns.len()) {
                connection.execute_returning_count(&Insert { table, cells })?;
            }
        }
        Ok(connection.batch_execute(&self.indexes_and_commit())?)
    }
}

/// What `insert_into(table).values(...)` comes to, for a table whose name is not known at compile
/// time. Diesel caches either by its text.
struct Insert<'a> {
    table: &'a Table,
    cells: &'a [Cell],
}

impl QueryId for Insert<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl QueryFragment<Sqlite> for Insert<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql("INSERT INTO ");
        out.push_identifier(&self.table.name)?;
        for (position, column) in self.table.columns.iter().enumerate() {
            out.push_sql(if position == 0 { " (" } else { ", " });
            out.push_identifier(column)?;
        }
        for (position, cell) in self.cells.iter().enumerate() {
            out.push_sql(if position == 0 { ") VALUES (" } else { ", " });
            match cell {
                Cell::Null => out.push_bind_param::<Nullable<BigInt>, Option<i64>>(&None),
                Cell::Integer(number) => out.push_bind_param::<BigInt, _>(number),
                Cell::Real(number) => out.push_bind_param::<Double, _>(number),
                Cell::Text(text) => out.push_bind_param::<Text, _>(*text),
            }?;
        }
        out.push_sql(")");
        Ok(())
    }
}

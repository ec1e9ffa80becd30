//! Builds large indexes as pages. Most of their keys are almost in order already, which SQLite's
//! own sorter makes no use of.
//!
//! It takes three commits, and the file is valid after each. The first adds an empty index that is
//! `WHERE 0`, which no query uses and no change touches. The second fills its pages, and the third
//! gives it its real name and SQL. Whatever does not fit is left to `CREATE INDEX`.

use std::io;

use rusqlite::{Connection, OptionalExtension};

use super::store::{Store, commit_pages};
use crate::Result;
use crate::data::cells::Class;
use crate::database::{self, quoted};
use crate::error::At;
use crate::pages;
use crate::pages::index::{self, Part};
use crate::pages::scan::{Pages, TableCursor};
use crate::pages::transpose::Records;
use crate::sort::Sorter;

/// For fewer, the three commits cost more than they save.
const FEWEST_ROWS: i64 = 20_000;
const ROWS_AT_ONCE: usize = 4096;

/// An index on columns as they are, in rising order. The row id is not among them, since a record
/// does not hold it.
struct PlainIndex {
    name: String,
    sql: String,
    table: String,
    /// The positions of its columns in the table.
    columns: Vec<usize>,
}

/// Says how many it has built.
pub(super) fn build_large(store: &Store) -> Result<u64> {
    let mut built = 0;
    for index in large_indexes(store).at(&store.path)? {
        let draft = format!("{} (unfinished)", index.name);
        let drop_draft = format!("DROP INDEX IF EXISTS {}", quoted(&draft));
        let roots = store.transaction(|connection| {
            connection.execute_batch(&drop_draft)?;
            add_draft(connection, &index, &draft)
        })?;
        let is_durable = !store.is_private;
        let counter = commit_pages(&store.connection(), &store.path, is_durable, |connection| {
            let is_filled = fill(connection, &index, roots, is_durable)?;
            Ok(pages::change_counter(connection).filter(|_| is_filled))
        });
        let finished = store.transaction(|connection| {
            // Another client's commit meanwhile may have changed the table.
            if !matches!(counter, Ok(Some(it)) if Some(it) == pages::change_counter(connection)) {
                return connection.execute_batch(&drop_draft).map(|()| 0);
            }
            rewrite(connection, &draft, &index.name, &index.table, &index.sql).map(|()| 1)
        });
        built += counter.and(finished)?;
    }
    Ok(built)
}

/// What SQLite makes of the version's indexes in an empty database, for tables that are large.
fn large_indexes(store: &Store) -> rusqlite::Result<Vec<PlainIndex>> {
    let (connection, definition, partition) =
        (store.connection(), store.definition, store.partition());
    let mut large = Vec::new();
    for table in
        definition.tables.iter().filter(|it| !it.needs_sqlite && !definition.indexes.is_empty())
    {
        let (id, name) = (quoted(table.id()), partition.table(table.name));
        let sql = format!(
            "SELECT (SELECT MAX({id}) FROM {name}) - (SELECT MIN({id}) FROM {name}) >= {FEWEST_ROWS}"
        );
        if connection.query_row(&sql, [], |row| row.get::<_, Option<bool>>(0))? == Some(true) {
            large.push(format!("{}{}", table.name, partition.suffix));
        }
    }
    if large.is_empty() {
        return Ok(Vec::new());
    }
    let empty = Connection::open_in_memory()?;
    for table in definition.tables {
        empty.execute_batch(&partition.fill(table.create))?;
    }
    database::create_indexes(&empty, definition, partition)?;
    let sql_of = |database: &Connection, name: &str| -> rusqlite::Result<Option<String>> {
        let sql = "SELECT sql FROM sqlite_master WHERE name = ?";
        database.query_row(sql, [name], |row| row.get(0)).optional()
    };
    let mut list = empty
        .prepare("SELECT name FROM pragma_index_list(?) WHERE origin = 'c' AND NOT partial")?;
    let mut parts = empty.prepare(
        "SELECT IIF(NOT desc AND coll = 'BINARY' AND NOT pk, cid, NULL) \
         FROM pragma_index_xinfo(?) LEFT JOIN pragma_table_info(?) USING (cid) WHERE key ORDER BY seqno",
    )?;
    let mut indexes = Vec::new();
    for table in large {
        for name in list.query_map([&table], |row| row.get::<_, String>(0))? {
            let name = name?;
            let columns = parts.query_map((&name, &table), |row| {
                Ok(row.get::<_, Option<u16>>(0)?.map(usize::from))
            })?;
            let is_as_defined = sql_of(&connection, &table)? == sql_of(&empty, &table)?;
            if let Some(columns) = columns.collect::<rusqlite::Result<_>>()?
                && let Some(sql) = sql_of(&empty, &name)?
                && is_as_defined
                && sql_of(&connection, &name)?.is_none()
            {
                indexes.push(PlainIndex { name, sql, table: table.clone(), columns });
            }
        }
    }
    Ok(indexes)
}

/// Gives the schema's cookie, and the roots of the table and of the draft. A table `WITHOUT ROWID`
/// has the pages of an index, and `CREATE INDEX` would scan the table for nothing.
fn add_draft(
    connection: &Connection,
    index: &PlainIndex,
    draft: &str,
) -> rusqlite::Result<[u32; 3]> {
    connection
        .execute_batch(&format!("CREATE TABLE {} (a PRIMARY KEY) WITHOUT ROWID", quoted(draft)))?;
    let sql = format!("CREATE INDEX {} ON {} (0) WHERE 0", quoted(draft), quoted(&index.table));
    rewrite(connection, draft, draft, &index.table, &sql)?;
    let root = |name: &str| {
        connection.query_row("SELECT rootpage FROM sqlite_master WHERE name = ?", [name], |row| {
            row.get(0)
        })
    };
    Ok([schema_cookie(connection)?, root(&index.table)?, root(draft)?])
}

fn schema_cookie(connection: &Connection) -> rusqlite::Result<u32> {
    connection.query_row("PRAGMA schema_version", [], |row| row.get(0)).map(i32::cast_unsigned)
}

/// Makes the object called `old` an index, and has every connection read the schema again.
fn rewrite(
    connection: &Connection,
    old: &str,
    name: &str,
    table: &str,
    sql: &str,
) -> rusqlite::Result<()> {
    let cookie = schema_cookie(connection)?.wrapping_add(1).cast_signed();
    connection.execute_batch("PRAGMA writable_schema = ON")?;
    let update =
        "UPDATE sqlite_master SET type = 'index', name = ?, tbl_name = ?, sql = ? WHERE name = ?";
    let updated = connection.execute(update, [name, table, sql, old]);
    let raised = connection.execute_batch(&format!("PRAGMA schema_version = {cookie}"));
    connection.execute_batch("PRAGMA writable_schema = RESET").and(updated).and(raised)
}

/// Says whether it has filled the draft.
fn fill(
    connection: &Connection,
    index: &PlainIndex,
    [cookie, table_root, root]: [u32; 3],
    is_durable: bool,
) -> io::Result<bool> {
    let Some(mut pages) = Pages::of(connection, cookie) else { return Ok(false) };
    let mut records = Records::new(index.columns.iter().max().map_or(0, |last| last + 1));
    let (mut cursor, mut sorter, mut parts) =
        (TableCursor::new(table_root), Sorter::default(), None);
    loop {
        records.clear();
        if cursor.scan(&mut pages, &mut records, ROWS_AT_ONCE, 4 << 20).is_none() {
            return Ok(false);
        } else if records.ids.is_empty() {
            break;
        }
        let Some((own_parts, numbers)) = key_columns(&records, &index.columns) else {
            return Ok(false);
        };
        if *parts.get_or_insert_with(|| own_parts.clone()) != own_parts {
            return Ok(false);
        }
        for (row, id) in records.ids.iter().enumerate() {
            let number = |position: usize| numbers.get(position).map_or(0, |column| column[row]);
            sorter.push([number(0), number(1), *id])?;
        }
    }
    index::fill(connection, cookie, is_durable, root, &parts.unwrap_or_default(), sorter.finish()?)
}

/// The parts of an entry, and the numbers among them. There can be two numbers, and one short text
/// that all rows have, such as the guid.
fn key_columns(records: &Records, columns: &[usize]) -> Option<(Vec<Part>, Vec<Vec<i64>>)> {
    let (mut parts, mut numbers) = (Vec::new(), Vec::new());
    for column in columns {
        let cells = records.column(*column, false);
        if cells.are_only(Class::Integer, Class::Null) && !cells.words.contains(&index::NULL) {
            parts.push(Part::Number(numbers.len()));
            numbers.push(
                (0..cells.len()).map(|row| cells.integer(row).unwrap_or(index::NULL)).collect(),
            );
        } else if cells.are_all(Class::Text) && cells.strings.len() == 1 {
            let text =
                Some(cells.strings.get(0)).filter(|text| text.len() <= index::LONGEST_TEXT)?;
            parts.push(Part::Text(text.to_vec()));
        } else {
            return None;
        }
    }
    let fits = numbers.len() <= 2
        && parts.len() <= numbers.len() + 1
        && !records.ids.contains(&index::NULL);
    parts.push(Part::Number(2));
    fits.then_some((parts, numbers))
}

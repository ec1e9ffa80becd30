//! Builds large indexes as pages. Most of their keys are almost in order already, which SQLite's
//! own sorter makes no use of.
//!
//! It takes three commits, and the file is valid after each. The first adds an empty index that is
//! `WHERE 0`, which no query uses and no change touches. The second fills its pages, and the third
//! gives it its real name and SQL. Whatever does not fit is left to `CREATE INDEX`.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::Builder;

use rusqlite::{Connection, OptionalExtension};

use super::store::{Store, commit_pages};
use crate::Result;
use crate::data::cells::Class;
use crate::database::{self, quoted};
use crate::error::At;
use crate::output::Syncing;
use crate::pages;
use crate::pages::index::{self, Part};
use crate::pages::scan::{Pages, TableCursor};
use crate::pages::transpose::Records;
use crate::sort::{Key, Sorted, Sorter};

/// For fewer, the three commits cost more than they save.
const MIN_ROWS: i64 = 20_000;
const ROWS_PER_BATCH: usize = 4096;
const BATCHES_AHEAD: usize = 4;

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
        let counter = commit_pages(&store.connection(), &store.path, |connection| {
            let is_filled = fill(connection, &index, roots, store.syncing)?;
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
    for table in definition
        .tables
        .iter()
        .filter(|table| !table.needs_sqlite && !definition.indexes.is_empty())
    {
        let (id, name) = (quoted(table.id()), partition.table(table.name));
        let sql = format!(
            "SELECT (SELECT MAX({id}) FROM {name}) - (SELECT MIN({id}) FROM {name}) >= {MIN_ROWS}"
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

/// Says whether it has filled the draft. This thread reads and writes the pages, and another sorts.
fn fill(
    connection: &Connection,
    index: &PlainIndex,
    [cookie, table_root, root]: [u32; 3],
    syncing: Syncing,
) -> io::Result<bool> {
    let Some(pages) = Pages::of(connection, cookie) else { return Ok(false) };
    std::thread::scope(|scope| {
        let helper = || Builder::new().name("rocpd-sort".to_owned());
        let (sender, scanned) = sync_channel(BATCHES_AHEAD);
        let Ok(sorting) = helper().spawn_scoped(scope, || sort_keys(scanned, &index.columns))
        else {
            return Ok(false);
        };
        let is_scanned = scan(pages, table_root, &index.columns, sender);
        let sorted = sorting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        let Some((parts, sorted)) = sorted.filter(|_| is_scanned) else { return Ok(false) };

        let (sender, keys) = sync_channel(BATCHES_AHEAD);
        let Ok(merging) = helper().spawn_scoped(scope, || send_keys(sorted, sender)) else {
            return Ok(false);
        };
        // The keys must not seem complete if that thread has failed.
        let ending = std::iter::once_with(|| {
            merging.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            Ok(Vec::new())
        });
        let keys = keys.into_iter().map(Ok).chain(ending);
        index::fill(connection, cookie, syncing, root, &parts, keys)
    })
}

/// Sends a table's records as far as the `columns` go, and says whether that was all of them.
fn scan(mut pages: Pages<'_>, root: u32, columns: &[usize], sender: SyncSender<Records>) -> bool {
    let mut cursor = TableCursor::new(root);
    loop {
        let mut records = Records::new(columns.iter().max().map_or(0, |last| last + 1));
        if cursor.scan(&mut pages, &mut records, ROWS_PER_BATCH, 1 << 20).is_none() {
            return false;
        } else if records.ids.is_empty() {
            return true;
        } else if sender.send(records).is_err() {
            return false;
        }
    }
}

/// The parts of the entries, and their keys. `None` if the values are not fit to be keys.
fn sort_keys(
    scanned: Receiver<Records>,
    columns: &[usize],
) -> io::Result<Option<(Vec<Part>, Sorted)>> {
    let (mut sorter, mut parts) = (Sorter::default(), None);
    for records in scanned {
        let Some((own_parts, numbers)) = key_columns(&records, columns) else { return Ok(None) };
        if *parts.get_or_insert_with(|| own_parts.clone()) != own_parts {
            return Ok(None);
        }
        for (row, id) in records.ids.iter().enumerate() {
            let number = |position: usize| numbers.get(position).map_or(0, |column| column[row]);
            sorter.push([number(0), number(1), *id])?;
        }
    }
    Ok(Some((parts.unwrap_or_default(), sorter.finish()?)))
}

fn send_keys(mut sorted: Sorted, sender: SyncSender<Vec<Key>>) -> io::Result<()> {
    loop {
        let mut keys = Vec::with_capacity(ROWS_PER_BATCH);
        for key in sorted.by_ref().take(ROWS_PER_BATCH) {
            keys.push(key?);
        }
        if keys.is_empty() || sender.send(keys).is_err() {
            return Ok(());
        }
    }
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
                Some(cells.strings.get(0)).filter(|text| text.len() <= index::MAX_TEXT_BYTES)?;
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

//! Makes a change whole or not at all, and finds out which foreign key it broke.
//!
//! SQLite says only that some key failed, and has undone the statement by then. So its check is put
//! off to the end of the change, when the dangling key can still be looked at.

use std::collections::BTreeSet;

use diesel::connection::AnsiTransactionManager;
use rusqlite::ffi;

use super::Connection;
use crate::database::{PartitionName, quoted};
use crate::definition::Definition;
use crate::profile::editor::Editor;
use crate::{Error, Result, Schema};

const FAILED: &str = "FOREIGN KEY constraint failed";

impl<V: Schema> Connection<V> {
    /// Runs `work` in a savepoint, so that it can also be part of the caller's transaction.
    pub(super) fn atomically<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let in_savepoint = |connection: &mut Self| {
            connection.execute_sql("SAVEPOINT rocpd")?;
            let result = work(connection);
            // Some failures end the whole transaction.
            if !connection.is_outside_transaction()? {
                let undo = if result.is_ok() { "" } else { "ROLLBACK TO rocpd;" };
                connection.execute_sql(&format!("{undo} RELEASE rocpd"))?;
            }
            result
        };
        if self.is_outside_transaction()? {
            // A transaction that has only read cannot wait for another writer.
            let begin = |diesel: &mut _| {
                AnsiTransactionManager::begin_transaction_sql(diesel, "BEGIN IMMEDIATE")
            };
            self.in_transaction(begin, in_savepoint)
        } else {
            in_savepoint(self)
        }
    }

    pub(super) fn is_outside_transaction(&mut self) -> Result<bool> {
        self.directly(|sqlite| Ok(sqlite.is_autocommit()))
    }

    /// Runs `work`, which changes `table`. A broken rule is told without the partition's suffix.
    pub(super) fn change<T>(
        &mut self,
        table: &'static str,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.require_writable()?;
        // A key that the schema has deferred may dangle until the caller's transaction ends.
        let may_dangle = V::DEFINITION.has_deferred_keys && !self.is_outside_transaction()?;
        self.with_editor(|editor| editor.written.take());
        let mut result = self.atomically(|connection| {
            if may_dangle { work(connection) } else { connection.checking_keys(table, work) }
        });
        if let Err(Error::Rule { reason, .. } | Error::Sqlite { message: reason, .. }) = &mut result
        {
            for partition in self.written_partitions() {
                for table in V::DEFINITION.tables {
                    *reason =
                        reason.replace(&format!("{}{}", table.name, partition.suffix), table.name);
                }
            }
        }
        result
    }

    fn written_partitions(&mut self) -> Vec<PartitionName> {
        self.with_editor(Editor::written_partitions).unwrap_or(vec![PartitionName::PLAIN])
    }

    fn checking_keys<T>(
        &mut self,
        table: &'static str,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let is_put_off = self.directly(|sqlite| {
            sqlite.query_row("PRAGMA defer_foreign_keys", [], |row| row.get(0))
        })?;
        if is_put_off {
            return work(self);
        }
        self.execute_sql("PRAGMA defer_foreign_keys = ON")?;
        let result = work(self).and_then(|value| self.refuse_dangling_key(table).map(|()| value));
        let restored = self.execute_sql("PRAGMA defer_foreign_keys = OFF");
        result.and_then(|value| restored.map(|()| value))
    }

    fn refuse_dangling_key(&mut self, table: &'static str) -> Result<()> {
        let partitions = self.written_partitions();
        let reason = self.directly(|sqlite| {
            if !has_broken_a_key(sqlite) {
                return Ok(None);
            }
            // The file may have had dangling keys before.
            let after = dangling_keys(sqlite, V::DEFINITION, &partitions)?;
            sqlite.execute_batch("ROLLBACK TO rocpd")?;
            let before = dangling_keys(sqlite, V::DEFINITION, &partitions)?;
            let new = after.difference(&before).next();
            Ok(Some(new.map_or(FAILED.to_owned(), |(key, _)| format!("{FAILED}: {key}"))))
        })?;
        reason.map_or(Ok(()), |reason| Err(Error::Rule { table, reason }))
    }
}

#[allow(unsafe_code)]
fn has_broken_a_key(sqlite: &rusqlite::Connection) -> bool {
    let (mut now, mut most) = (0, 0);
    // SAFETY: The handle is open, and both numbers outlive the call.
    unsafe {
        let status = ffi::SQLITE_DBSTATUS_DEFERRED_FKS;
        ffi::sqlite3_db_status(sqlite.handle(), status, &raw mut now, &raw mut most, 0);
    }
    now != 0
}

/// Each value of a key that points at no row, in words, with the number of rows that have it.
fn dangling_keys(
    sqlite: &rusqlite::Connection,
    definition: &Definition,
    partitions: &[PartitionName],
) -> rusqlite::Result<BTreeSet<(String, i64)>> {
    // A key that names no columns points at the primary key.
    let mut keys = sqlite.prepare(
        "SELECT id, \"table\", \"from\", \
            IFNULL(\"to\", (SELECT name FROM pragma_table_info(k.\"table\") WHERE pk = k.seq + 1)) \
        FROM pragma_foreign_key_list(?) AS k ORDER BY id, seq",
    )?;
    let mut dangling = BTreeSet::new();
    let names_in = |partition: &PartitionName| {
        let suffix = partition.suffix.clone();
        definition.tables.iter().map(move |table| format!("{}{suffix}", table.name))
    };
    for child in partitions.iter().flat_map(names_in) {
        let parts: Vec<(i64, String, String, String)> =
            keys.query_map([&child], |row| row.try_into())?.collect::<Result<_, _>>()?;
        for key in parts.chunk_by(|a, b| a.0 == b.0) {
            let (mut names, mut values, mut given, mut equal) = (vec![], vec![], vec![], vec![]);
            for (_, _, own, target) in key {
                let column = format!("c.{}", quoted(own));
                names.push(own.as_str());
                values.push(format!("quote({column})"));
                given.push(format!("{column} IS NOT NULL"));
                equal.push(format!("p.{} = {column}", quoted(target)));
            }
            let (parent, names) = (&key[0].1, names.join(", "));
            let mut select = sqlite.prepare(&format!(
                "SELECT concat_ws(', ', {}), COUNT(*) FROM {} AS c \
                WHERE {} AND NOT EXISTS (SELECT 1 FROM {} AS p WHERE {}) GROUP BY 1",
                values.join(", "),
                quoted(&child),
                given.join(" AND "),
                quoted(parent),
                equal.join(" AND "),
            ))?;
            for found in select.query_map([], |row| row.try_into())? {
                let (value, count): (String, i64) = found?;
                let words = format!("{child}.{names} = {value} would point at no row of {parent}");
                dangling.insert((words, count));
            }
        }
    }
    Ok(dangling)
}

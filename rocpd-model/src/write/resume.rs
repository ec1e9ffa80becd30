//! Loads the ids and interned values of an existing partition into a new batch.

use rusqlite::config::DbConfig;

use super::Sink;
use super::batch::Batch;
use crate::database::quoted;
use crate::error::At;
use crate::generated::versions::METADATA_TABLE;
use crate::{KindRole, Result, Value};

impl Sink {
    /// Begins an empty batch, whose ids follow those in the file.
    pub(super) fn resume(&mut self) -> Result<()> {
        let (definition, partition) = (self.version.definition(), self.store.partition());
        let (mut batch, connection) =
            (Batch::new(definition, &partition.guid), self.store.connection());
        for (position, table) in definition.tables.iter().enumerate() {
            if table.name == METADATA_TABLE || table.without_row_id.is_some() {
                continue;
            }
            let (id, name) = (quoted(table.id()), partition.table(table.name));
            let highest =
                connection
                    .query_row(&format!("SELECT MAX({id}) FROM {name}"), [], |row| row.get(0));
            let Some(highest) = highest.at(&self.store.path)? else { continue };
            batch.note_stored_ids(position, highest);
            let layout = self.version.layouts().iter().find(|layout| layout.table == table.name);
            let role = layout.map(|layout| layout.role);
            let is_interned = role == Some(KindRole::Interned)
                || self
                    .version
                    .layouts()
                    .iter()
                    .any(|layout| layout.interned.contains(&table.name));
            // A value of a unique table is looked up when it is needed.
            let is_cached = is_interned && table.unique.is_empty();
            if role == Some(KindRole::Registered) || is_cached {
                let columns: String = table
                    .data_columns()
                    .map(|column| format!(", {}", quoted(column.name)))
                    .collect();
                let mut note_rows = || -> rusqlite::Result<()> {
                    let mut select =
                        connection.prepare(&format!("SELECT {id}{columns} FROM {name}"))?;
                    let (width, mut rows) = (select.column_count(), select.raw_query());
                    while let Some(row) = rows.next()? {
                        let values: Vec<Value<'_>> =
                            (1..width).map(|at| Value::of(row.get_ref_unwrap(at))).collect();
                        if is_cached {
                            batch.note_interned(position, row.get(0)?, &values);
                        } else {
                            batch.note_registered(position, row.get(0)?, &values);
                        }
                    }
                    Ok(())
                };
                note_rows().at(&self.store.path)?;
            }
        }
        drop(connection);
        self.batch = batch;
        Ok(())
    }

    /// Prepares a new partition to be a copy of one that `has_table`. That one's rows include those
    /// which the schema's own INSERTs and triggers made, so these must not be made again.
    pub(crate) fn prepare_for_copy(&mut self, has_table: impl Fn(&str) -> bool) -> Result<()> {
        let (connection, mut has_changed) = (self.store.connection(), false);
        let mut copied = self.batch.tables.iter().filter(|pending| has_table(pending.table.name));
        let set_triggers =
            |are_on| connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, are_on);
        for pending in copied.clone().filter(|pending| {
            pending.highest_id.is_some() || pending.table.without_row_id.is_some()
        }) {
            let delete =
                format!("DELETE FROM {}", self.store.partition().table(pending.table.name));
            set_triggers(false)
                .and_then(|_| connection.execute_batch(&delete))
                .at(&self.store.path)?;
            has_changed = true;
        }
        set_triggers(!copied.any(|pending| pending.table.is_filled_by_trigger))
            .at(&self.store.path)?;
        drop(connection);
        if has_changed { self.resume() } else { Ok(()) }
    }
}

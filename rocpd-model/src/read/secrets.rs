//! Makes a reader hide the tokens and passwords that its file holds.

use std::path::Path;

use super::{Partition, Reader};
use crate::data::cells::Cells;
use crate::definition::Table;
use crate::generated::versions::METADATA_TABLE;
use crate::privacy::{Secrets, is_environment, rewrite_texts};
use crate::records::Process;
use crate::{ColumnBatch, ColumnQuery, Kind, Result};

impl Reader {
    /// Opens a file for output that others may see. The [`Secrets`] of each partition's processes
    /// read as a placeholder in all records and tags. Only `Process.environment` reads as it is
    /// stored, and so does anything that is read by SQL.
    pub fn open_hiding_secrets(path: impl AsRef<Path>) -> Result<Self> {
        let mut reader = Self::open(path)?;
        let found: Vec<Secrets> = reader.partitions().map(find_secrets).collect::<Result<_>>()?;
        for (schema, secrets) in reader.schemas.iter_mut().zip(found) {
            for (tag, value) in &mut schema.tags {
                hide_in_tag(&secrets, tag, value);
            }
            schema.secrets = secrets;
        }
        // What the search could not read exactly is counted when a caller reads it.
        reader.account.take();
        Ok(reader)
    }
}

fn hide_in_tag(secrets: &Secrets, tag: &mut String, value: &mut String) {
    let mut own = Secrets::default();
    own.add_variable(tag, value);
    if let Some(hidden) = own.hide(value, true) {
        *value = hidden;
    }
    for text in [tag, value] {
        if let Some(hidden) = secrets.hide(text, false) {
            *text = hidden;
        }
    }
}

fn find_secrets(partition: Partition<'_>) -> Result<Secrets> {
    let mut secrets = Secrets::default();
    for (tag, value) in partition.tags() {
        secrets.add_variable(tag, value);
    }
    for batch in partition.batches(&ColumnQuery::whole(Process::DESCRIPTION))? {
        rewrite_texts(&mut batch?, &mut |_, text| {
            secrets.add_text(text);
            None
        });
    }
    Ok(secrets)
}

impl Partition<'_> {
    /// Hides them in the cells of a table as it is stored, the environment included.
    pub(crate) fn hide_secrets_in_cells(self, table: &Table, columns: &mut [Cells]) {
        let secrets = &self.schema.secrets;
        if secrets.is_empty() {
            return;
        }
        let processes = self.version().layout(Process::KIND).map(|layout| layout.table);
        let is_setting = [processes, Some(METADATA_TABLE)].contains(&Some(table.name));
        for cells in columns {
            cells
                .rewrite_strings(|bytes| secrets.hide(&String::from_utf8_lossy(bytes), is_setting));
        }
    }

    pub(super) fn hide_secrets(self, mut batch: ColumnBatch) -> ColumnBatch {
        let secrets = &self.schema.secrets;
        if !secrets.is_empty() {
            rewrite_texts(&mut batch, &mut |field, text| {
                if is_environment(field) {
                    return None;
                }
                let is_setting = field.is_private && Process::DESCRIPTION.fields.contains(field);
                secrets.hide(text, is_setting)
            });
        }
        batch
    }
}

//! Counts what a file holds that no record carries over.

use super::copy::is_copied;
use crate::database::quoted;
use crate::generated::versions::METADATA_TABLE;
use crate::{Account, Description, Partition, Reader, Result};

/// Counts the rows of the partition's tables that its version does not have. They may be records
/// of a later version.
pub(super) fn count_unknown_records(source: Partition<'_>, account: &mut Account) -> Result<()> {
    count_unknown(source, false, account)
}

fn count_unknown(source: Partition<'_>, in_columns: bool, account: &mut Account) -> Result<()> {
    let schema = source.schema;
    for unknown in schema.unknown_to(schema.version) {
        if unknown.column.is_some() != in_columns {
            continue;
        }
        let (unit, counted) =
            unknown.column.map_or(("rows", "*".to_owned()), |column| ("values", quoted(column)));
        let count = source.number(&format!(
            "SELECT COUNT({counted}) FROM {}",
            schema.name.table(unknown.table)
        ))?;
        account.leave_out(
            &format!("{unit} of the unknown {unknown}"),
            count.unwrap_or(0).cast_unsigned(),
        );
    }
    Ok(())
}

/// Counts the values of unknown columns, and the rows that no record refers to.
pub(super) fn count(source: Partition<'_>, account: &mut Account) -> Result<()> {
    count_unknown(source, true, account)?;
    let schema = source.schema;
    for table in schema.version.definition().tables {
        let layout = schema.version.layouts().iter().find(|layout| layout.table == table.name);
        let kind = layout.and_then(|layout| Description::named(layout.kind));
        if table.name == METADATA_TABLE
            || !schema.has_table(table.name)
            || kind.is_some_and(is_copied)
        {
            continue;
        }
        let key = layout.and_then(|layout| table.column(layout.parent?));
        let count = match key.and_then(|key| Some((key.name, key.references?))) {
            Some((key, parent)) => source.count_orphans(table.name, key, parent)?,
            None => source.unused_ids(table.name)?.len(),
        };
        account.leave_out(&format!("rows of {} that belong to no record", table.name), count);
    }
    Ok(())
}

/// Counts the rows of the tables that other programs have added to the file.
pub(super) fn count_unknown_tables(reader: &Reader, account: &mut Account) -> Result<()> {
    for table in &reader.unknown_tables {
        let count =
            reader.first_partition().number(&format!("SELECT COUNT(*) FROM {}", quoted(table)))?;
        let what = format!("rows of the unknown table {}", table.escape_debug());
        account.leave_out(&what, count.unwrap_or(0).cast_unsigned());
    }
    Ok(())
}

//! Counts what a file holds that no record carries over.

use crate::account::Change;
use crate::database::quoted;
use crate::definition::Table;
use crate::generated::kinds::visit_kinds;
use crate::generated::versions::METADATA_TABLE;
use crate::kind::{Interned, KindVisitor, Registered, Storable};
use crate::read::query::{id_column, is_unused};
use crate::{Account, Partition, Reader, RecordKind, Result};

pub(super) fn count(source: Partition<'_>, account: &mut Account) -> Result<()> {
    let survey = source.survey;
    let mut drop_rows = |what: String, table: &str, condition: String| {
        let count = source.number(&format!(
            "SELECT COUNT(*) FROM {} WHERE {condition}",
            survey.with_row_ids(table)
        ))?;
        account.count(Change::Dropped, &what, count.unwrap_or(0).cast_unsigned());
        Ok(())
    };
    for unknown in survey.unknown_to(survey.version) {
        let (unit, condition) = match unknown.column {
            Some(column) => ("values", format!("{} IS NOT NULL", quoted(column))),
            None => ("rows", "1".to_owned()),
        };
        drop_rows(format!("{unit} of the unknown {unknown}"), unknown.table, condition)?;
    }
    let mut copied = CopiedKinds(Vec::new());
    visit_kinds(&mut copied)?;
    let tables = survey.version.definition().tables.iter();
    for table in tables.filter(|table| table.name != METADATA_TABLE && survey.has_table(table.name))
    {
        let layout = survey.version.layouts().iter().find(|layout| layout.table == table.name);
        if layout.is_some_and(|layout| copied.0.contains(&layout.kind)) {
            continue;
        }
        let is_orphan = layout.and_then(|layout| is_orphan(source, table, layout.parent?));
        let condition =
            is_orphan.unwrap_or_else(|| is_unused(survey, table.name, &quoted(table.id())));
        drop_rows(
            format!("rows of {} that belong to no record", table.name),
            table.name,
            condition,
        )?;
    }
    Ok(())
}

fn is_orphan(source: Partition<'_>, table: &Table, key: &str) -> Option<String> {
    let parent = table.column(key)?.references?;
    let (key, id) = (quoted(key), quoted(id_column(source.survey, parent)));
    Some(format!(
        "{key} IS NULL OR {key} NOT IN (SELECT {id} FROM {})",
        source.survey.name.table(parent)
    ))
}

/// Counts the rows of the tables that other programs have added to the file.
pub(super) fn count_strays(reader: &Reader, account: &mut Account) -> Result<()> {
    for table in &reader.strays {
        let count =
            reader.first_partition().number(&format!("SELECT COUNT(*) FROM {}", quoted(table)))?;
        let what = format!("rows of the unknown table {}", table.escape_debug());
        account.count(Change::Dropped, &what, count.unwrap_or(0).cast_unsigned());
    }
    Ok(())
}

/// The kinds whose every row is copied, or counted, for its own sake.
struct CopiedKinds(Vec<&'static str>);

impl KindVisitor for CopiedKinds {
    fn registered<T: Registered>(&mut self) -> Result<()> {
        self.shared::<T>()
    }

    fn interned<T: Interned>(&mut self) -> Result<()> {
        self.shared::<T>()
    }

    fn shared<T: Storable>(&mut self) -> Result<()> {
        self.0.push(T::KIND);
        Ok(())
    }

    fn record<T: RecordKind>(&mut self) -> Result<()> {
        self.shared::<T>()
    }
}

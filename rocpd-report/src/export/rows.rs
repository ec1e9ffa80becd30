//! The flat tables a row at a time, for a query.

use rocpd_model::{Description, Value};

use super::flat;
use crate::Result;
use crate::inputs::Visit;
use crate::markers::Markers;

pub(crate) fn kinds_with_tables() -> impl Iterator<Item = &'static Description> {
    flat::kinds()
}

pub(crate) fn column_titles(kind: &'static Description) -> Result<Vec<String>> {
    let markers = Markers::default();
    let plan = flat::plan(kind, &markers)?;
    let titles = flat::ORIGIN_COLUMNS.into_iter().chain(plan.titles());
    Ok(titles.map(|(title, _)| title.to_owned()).collect())
}

/// The rows come from the input itself, since a converted copy may have no place for them.
pub(crate) fn each_row(
    visit: &Visit<'_>,
    kind: &'static Description,
    mut take: impl FnMut(&[Value<'_>]) -> Result<()>,
) -> Result<()> {
    if !visit.whole.has_any(kind)? {
        return Ok(());
    }
    let markers = Markers::in_partition(visit.whole, visit.renames_kernels)?;
    let mut plan = flat::plan(kind, &markers)?;
    if kind.start.is_some() && visit.window != (i64::MIN..i64::MAX) {
        plan.query = plan.query.window(visit.window.clone());
    }
    for batch in visit.whole.batches(&plan.query)? {
        let table = flat::with_origin(plan.table(&batch?), visit.whole.guid(), &visit.origin);
        for row in 0..table.len {
            take(&table.columns.iter().map(|column| column.cells.value(row)).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}

//! A flat, typed table for each kind, with a file for each partition.

mod file;
mod names;

use std::path::Path;

use file::{ParquetFile, to_arrow};
use foldhash::HashSet;
use rocpd_model::{OutputFolder, ToValue, Value};

use super::table::{CellType, Table};
use super::{Export, Exported, account_for, batches, flat};
use crate::inputs::Visit;
use crate::markers::Markers;
use crate::pipeline::map_in_order;
use crate::{Inputs, Result};

const PARTITIONS: &str = "partitions";

pub(super) fn export(options: Export, inputs: &mut Inputs<'_>, path: &Path) -> Result<Exported> {
    let mut folder = OutputFolder::new(path, options.overwrite, inputs.protected().clone())?;
    let (mut taken, mut records) = (HashSet::default(), 0);
    inputs.try_each(|visit| {
        let names = names::file_names(visit, &mut taken)?;
        for table in flat::kinds().map(|kind| kind.export_name).chain([PARTITIONS]) {
            names.iter().try_for_each(|name| folder.outdate(&format!("{table}/{name}")))?;
        }
        records += export_partition(visit, &names[0], &mut folder)?;
        Ok(())
    })?;
    Ok(Exported { files: folder.keep()?, records })
}

fn export_partition(visit: &Visit<'_>, name: &str, folder: &mut OutputFolder) -> Result<u64> {
    let (partition, origin, markers) = (visit.partition, &visit.origin, Markers::of(visit)?);
    let guid = partition.guid();
    let mut create = |table: &str| folder.create(&format!("{table}/{name}")).map(ParquetFile::new);
    let mut exported = Vec::new();
    for kind in flat::kinds() {
        if partition.has_any(kind)? {
            let (plan, mut file) = (flat::plan(kind, &markers)?, create(kind.export_name)?);
            let convert = |batch| to_arrow(flat::with_origin(plan.table(&batch), guid, origin));
            map_in_order(batches(visit, &plan.query)?, convert, |batch| file.add(batch))?;
            exported.push((kind.name, file.finish()?));
        }
    }
    let records = account_for(visit, &exported)?;
    let mut facts = Table::of_one_row();
    facts.push_constant("pid", CellType::Integer, origin.pid.value());
    facts.push_constant("schema_version", CellType::Text, Value::Text(partition.version().name()));
    facts.push_constant("writer_state", CellType::Text, partition.tag("writer_state").value());
    facts.push_constant("records", CellType::Unsigned, records.value());
    facts.push_constant("dropped_records", CellType::Unsigned, partition.dropped_records().value());
    let mut file = create(PARTITIONS)?;
    file.add(to_arrow(flat::with_origin(facts, guid, origin)))?;
    file.finish().map(|_| records)
}

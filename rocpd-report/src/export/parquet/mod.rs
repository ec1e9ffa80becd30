//! A flat, typed table for each kind of record, with a file for each partition.

mod table;

use std::path::Path;

use rocpd_model::records::*;
use rocpd_model::{Field, Kind, Whole};
use table::Table;

use super::flat::{Cell, Source, Timed, row};
use super::folder::Folder;
use super::{Export, Exported, account_for};
use crate::things::stored_text;
use crate::{Inputs, Result};

type Cells = [(&'static str, Cell)];

/// The files of one partition, which are written one after another.
struct Files<'a> {
    source: &'a Source<'a>,
    folder: &'a mut Folder,
    open: Option<Table>,
    origin: &'a Cells,
}

pub(super) fn export(options: Export, inputs: &mut Inputs<'_>, path: &Path) -> Result<Exported> {
    let (mut folder, mut records) = (Folder::new(path, options.overwrite)?, 0);
    inputs.try_each(|visit| {
        let origin = row!["guid": visit.partition.guid(), "rank": visit.origin.rank, "host": visit.origin.host.as_ref()];
        let files = Files { source: &Source::new(visit)?, folder: &mut folder, open: None, origin: &origin };
        files.write_all().map(|count| records += count)
    })?;
    Ok(Exported { files: folder.keep()?, records })
}

impl Files<'_> {
    fn add(&mut self, name: &str, cells: &Cells, more: &Cells) -> Result<()> {
        let table = match &mut self.open {
            Some(table) => table,
            none => {
                let digest = self.source.visit.origin.fingerprint.digest();
                none.insert(Table::new(
                    self.folder.create(&format!("{name}/{digest:016x}.parquet"))?,
                ))
            }
        };
        table.add(&[self.origin, cells, more])
    }

    fn end(&mut self) -> Result<()> {
        self.open.take().map_or(Ok(()), Table::finish)
    }

    fn records<K: Timed, const N: usize>(
        &mut self,
        name: &str,
        own: impl Fn(&K) -> Result<[(&'static str, Cell); N]>,
    ) -> Result<(&'static str, u64)> {
        let source = self.source;
        let count = source.each::<K>(false, |it| {
            let common = row![
                "id": it.handle.id(), "name": &it.name, "category": it.category.as_ref(), "start_ns": it.start, "end_ns": it.end,
                "duration_ns": it.end.checked_sub(it.start), "pid": it.pid, "tid": it.tid,
                "agent": source.things.agent_number(it.place.agent)?, "queue_id": it.place.queue, "stream_id": it.place.stream,
                "event_id": it.event, "stack_id": it.stack_id, "parent_stack_id": it.parent_stack_id, "details": it.details.as_ref(),
            ];
            self.add(name, &common, &own(&it.record)?)
        })?;
        self.end().map(|()| count)
    }

    fn write_all(mut self) -> Result<u64> {
        let (things, visit) = (&self.source.things, self.source.visit);
        let exported = [
            self.records("kernel_dispatches", |it: &KernelDispatch| {
                Ok(row![
                    "dispatch_id": it.dispatch_id, "kernel_id": it.kernel, "grid_size_x": it.grid_size_x, "grid_size_y": it.grid_size_y,
                    "grid_size_z": it.grid_size_z, "workgroup_size_x": it.workgroup_size_x, "workgroup_size_y": it.workgroup_size_y,
                    "workgroup_size_z": it.workgroup_size_z, "lds_bytes": it.group_segment_size, "scratch_bytes": it.private_segment_size,
                    "graph_exec_id": it.graph_exec_id, "graph_node_id": it.graph_node_id,
                ])
            })?,
            self.records("memory_copies", |it: &MemoryCopy| {
                Ok(row![
                    "bytes": it.size, "src_agent": things.agent_number(it.src_agent)?, "dst_agent": things.agent_number(it.dst_agent)?,
                    "src_address": it.src_address, "dst_address": it.dst_address,
                ])
            })?,
            self.records("memory_allocations", |it: &MemoryAllocation| {
                Ok(row!["type": stored_text(&it.r#type), "level": stored_text(&it.level), "bytes": it.size, "address": it.address])
            })?,
            self.records("regions", |_: &Region| Ok([]))?,
            self.records("samples", |_: &Sample| Ok([]))?,
            self.records("graph_launches", |it: &GraphLaunch| {
                Ok(row!["graph_exec_id": it.graph_exec_id, "kernel_dispatch_count": it.kernel_dispatch_count])
            })?,
            self.records("hip_events", |it: &HipEvent| Ok(row!["hip_event_handle": it.hip_event_handle, "source_queue_id": it.source_queue_id]))?,
            self.counter_values()?,
        ];
        self.arguments()?;
        let records = account_for(visit, &exported)?;
        let facts = row![
            "pid": visit.origin.pid, "schema_version": visit.partition.version().name(), "writer_state": visit.partition.tag("writer_state"),
            "records": records, "dropped_records": visit.partition.dropped_records(),
        ];
        self.add("partitions", &facts, &[])?;
        self.end().map(|()| records)
    }

    fn counter_values(&mut self) -> Result<(&'static str, u64)> {
        let (Source { things, visit, .. }, mut count) = (self.source, 0);
        for row in visit.partition.scan((Field::handle(), Whole, PmcEvent::EVENT))? {
            let (handle, it, event) = row?;
            let agent =
                things.agent_number(things.get(it.pmc)?.and_then(|counter| counter.agent))?;
            let cells = row![
                "id": handle.id(), "name": things.counter_name(it.pmc)?, "value": it.value, "counter_id": it.pmc, "agent": agent,
                "event_id": event, "sample_id": it.sample,
            ];
            self.add("counter_values", &cells, &[])?;
            visit.tick();
            count += 1;
        }
        self.end().map(|()| (PmcEvent::KIND, count))
    }

    fn arguments(&mut self) -> Result<()> {
        let partition = self.source.visit.partition;
        if partition.count::<Arg>()? == 0 {
            return Ok(());
        }
        for entry in partition.read::<Event>()? {
            let (handle, event) = entry?;
            for (index, it) in (0..).zip(&event.args) {
                let cells = row![
                    "event_id": handle.id(), "position": it.position.unwrap_or(index), "type": &it.r#type, "name": &it.name, "value": it.value.as_ref(),
                ];
                self.add("arguments", &cells, &[])?;
            }
        }
        self.end()
    }
}

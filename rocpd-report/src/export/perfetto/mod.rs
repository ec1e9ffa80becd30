//! Perfetto's native trace: slices on threads and queues, counters, and flows from launch to work.

mod annotations;
mod counters;
mod events;
mod flows;
mod lanes;
mod proto;
mod slices;
mod trace;
mod tracks;

use std::io::Write;
use std::path::Path;

use flows::Flows;
use foldhash::HashMap;
use rocpd_model::records::PmcEvent;
use rocpd_model::{Description, Kind, OutputFile};
use slices::{Counts, Placer, SlicePlan};
use trace::Trace;
use tracks::{Processes, Tracks};

use super::{Export, Exported, account_for, batches};
use crate::error::At;
use crate::pipeline::map_in_order;
use crate::{Inputs, Result};

pub(super) fn export(options: Export, inputs: &Inputs<'_>, path: &Path) -> Result<Exported> {
    let output = inputs.protected().output(path, options.overwrite)?;
    let (mut file, mut trace) = (output.open()?, Trace::new());
    let (mut pids, mut records) = (Processes::default(), 0);
    inputs.try_each(|recording| {
        records +=
            export_partition(&mut Tracks::new(recording, &mut trace, &mut pids), &mut file, path)?;
        Ok(())
    })?;
    file.write_all(&trace.waiting).at(path)?;
    output.keep()?;
    Ok(Exported { files: vec![path.to_owned()], records })
}

fn export_partition(tracks: &mut Tracks<'_>, file: &mut OutputFile, path: &Path) -> Result<u64> {
    let (recording, partition) = (tracks.recording, tracks.recording.partition);
    let (markers, mut flows) = (recording.markers()?, Flows::new(recording));
    let (mut exported, mut invalid) = (Vec::new(), 0);
    for kind in Description::records().filter(|kind| *kind != PmcEvent::DESCRIPTION) {
        if !partition.has_any(kind)? {
            continue;
        }
        let span = if kind.start.is_none() { partition.time_span()? } else { None };
        let mut placer = Placer {
            tracks,
            flows: &mut flows,
            first_time: span.map_or(0, |span| 0.max(*span.start())),
            lanes: HashMap::default(),
            counts: Counts::default(),
        };
        let plan = SlicePlan::new(kind, recording, &markers)?;
        let placed =
            batches(recording, &plan.plan.query)?.map(|batch| plan.place(batch?, &mut placer));
        map_in_order(
            placed,
            |placed| plan.encode(placed),
            |bytes| file.write_all(&bytes).at(path),
        )?;
        exported.extend([
            (kind.name, placer.counts.records),
            (PmcEvent::KIND, placer.counts.counter_values),
        ]);
        invalid += placer.counts.invalid;
    }
    exported.push((PmcEvent::KIND, counters::write_sampled(tracks, file, path)?));
    counters::write_memory(tracks, file, path)?;
    if invalid > 0 {
        recording.notice(format!(
            "{invalid} records end before they start or start before 0, and are instants marked invalid_times"
        ));
    }
    account_for(recording, &exported)
}

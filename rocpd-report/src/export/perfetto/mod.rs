//! Perfetto's native trace: slices on threads and queues, counters, and flows from launch to work.

mod proto;
mod trace;
mod tracks;

use std::collections::hash_map::Entry;
use std::fs::File;
use std::path::Path;

use foldhash::{HashMap, HashSet};
use proto::{DebugAnnotation, TrackEvent};
use rocpd_model::records::*;
use rocpd_model::{Field, Filter, Handle, Kind, Output, Text};
use serde_json::Value;
use trace::{Lanes, Trace};
use tracks::Tracks;

use super::flat::{Cell, Flat, Place, Source, Timed, row};
use super::{Export, Exported, account_for};
use crate::error::At;
use crate::links::{Attached, Counters, Launches};
use crate::{Inputs, Result};

type Annotations<'a> = [(&'a str, Cell)];

pub(super) fn export(options: Export, inputs: &mut Inputs<'_>, path: &Path) -> Result<Exported> {
    let output = Output::new(path, options.overwrite)?;
    let mut trace = File::create(output.temporary_path()).and_then(Trace::new).at(path)?;
    let (mut pids, mut records) = (HashSet::default(), 0);
    inputs.try_each(|visit| {
        let (source, launches) = (&Source::new(visit)?, Launches::of(visit.partition)?);
        let tracks = Tracks::new(source, &mut trace, path, &mut pids);
        let exporter = Exporter {
            source,
            tracks,
            launches,
            flow_mask: visit.origin.fingerprint.digest(),
            lanes: HashMap::default(),
            flagged: 0,
        };
        exporter.run().map(|count| records += count)
    })?;
    trace.finish().at(path)?;
    output.keep()?;
    Ok(Exported { files: vec![path.to_owned()], records })
}

struct Exporter<'a> {
    source: &'a Source<'a>,
    tracks: Tracks<'a>,
    launches: Launches,
    /// Keeps the flows of different partitions apart.
    flow_mask: u64,
    /// The tracks of the kind that is being written.
    lanes: HashMap<Place, Lanes>,
    /// The records whose times Perfetto cannot show.
    flagged: u64,
}

fn annotation((name, cell): &(&str, Cell)) -> Option<DebugAnnotation> {
    let mut annotation =
        DebugAnnotation { name: Some((*name).to_owned()), ..DebugAnnotation::default() };
    match cell {
        Cell::Integer(number) => annotation.int_value = Some((*number)?),
        Cell::Unsigned(number) => annotation.uint_value = Some((*number)?),
        Cell::Real(number) => annotation.double_value = Some((*number)?),
        Cell::Text(text) => annotation.string_value = Some(text.as_ref()?.to_string()),
    }
    Some(annotation)
}

fn json_cell(value: Value) -> Cell {
    match value {
        Value::String(text) => text.as_str().into(),
        Value::Number(number) if number.is_i64() => number.as_i64().into(),
        Value::Number(number) if number.is_u64() => number.as_u64().into(),
        Value::Number(number) => number.as_f64().into(),
        other => other.to_string().as_str().into(),
    }
}

fn on_agent(place: Place, agent: Option<Handle<Agent>>) -> Place {
    Place { process: place.process, agent, ..Place::default() }
}

impl Exporter<'_> {
    fn run(mut self) -> Result<u64> {
        let Source { things, visit, .. } = self.source;
        let mut counters = Counters::new(visit.partition, KernelDispatch::by_time())?;
        let mut values = Attached::new::<PmcEvent>(
            visit.partition,
            Sample::EVENT.each(PmcEvent::PMC),
            Sample::by_time(),
        )?;
        let exported = [
            self.kind(|this, it: &Flat<Region>, arguments| {
                this.slice(it, Place { thread: it.place.thread, ..on_agent(it.place, None) }, None, &[arguments])
            })?,
            self.kind(|this, it, arguments| this.dispatch(it, arguments, &counters.take(it.handle, things)?))?,
            self.kind(|this, it: &Flat<MemoryCopy>, arguments| {
                let MemoryCopy { dst_agent, src_agent, agent, size, .. } = it.record;
                let own = row!["bytes": size, "source": things.agent_number(src_agent)?, "destination": things.agent_number(dst_agent)?];
                this.slice(it, on_agent(it.place, things.first_gpu([dst_agent, src_agent, agent])?), Some("copies"), &[&own, arguments])
            })?,
            self.kind(|this, it: &Flat<MemoryAllocation>, arguments| {
                let own = row!["bytes": it.record.size, "address": it.record.address];
                this.slice(it, on_agent(it.place, it.place.agent), Some("allocations"), &[&own, arguments])
            })?,
            self.kind(|this, it: &Flat<GraphLaunch>, arguments| {
                let own = row!["graph_exec_id": it.record.graph_exec_id, "kernels": it.record.kernel_dispatch_count];
                this.slice(it, on_agent(it.place, it.place.agent), Some("graph launches"), &[&own, arguments])
            })?,
            self.kind(|this, it: &Flat<HipEvent>, arguments| {
                let own = row!["hip_event_handle": it.record.hip_event_handle];
                this.slice(it, on_agent(it.place, it.place.agent), Some("HIP events"), &[&own, arguments])
            })?,
            self.kind(|this, it: &Flat<Sample>, arguments| {
                // A sample with values is shown by them, on their counters' tracks.
                let has_values = values.take(it.handle).try_fold(false, |any, counter| counter.map(|it| any || it.is_some()))?;
                if has_values { Ok(()) } else { this.slice(it, on_agent(it.place, it.place.agent), Some("samples"), &[arguments]) }
            })?,
            (PmcEvent::KIND, counters.count),
            self.sampled_values(&Filter::all(), PmcEvent::SAMPLE.then(Sample::TIMESTAMP), PmcEvent::SAMPLE.then(Sample::NAME))?,
            self.sampled_values(
                &Filter::all().equals(PmcEvent::SAMPLE, None),
                PmcEvent::EVENT.each(Sample::TIMESTAMP),
                PmcEvent::EVENT.each(Sample::NAME),
            )?,
        ];
        if self.flagged > 0 {
            visit.notice(format!("{} records end before they start or start before 0, and are instants marked invalid_times", self.flagged));
        }
        account_for(visit, &exported)
    }

    /// Gives each `K` to `write`, with its event's arguments.
    fn kind<K: Timed>(
        &mut self,
        mut write: impl FnMut(&mut Self, &Flat<K>, &Annotations<'_>) -> Result<()>,
    ) -> Result<(&'static str, u64)> {
        let (source, fields) = (self.source, (K::EVENT.each(Arg::NAME), K::EVENT.each(Arg::VALUE)));
        let mut arguments = Attached::new::<Arg>(source.visit.partition, fields, K::by_time())?;
        self.lanes.clear();
        source.each(true, |it| {
            let rows = arguments.take(it.handle).collect::<rocpd_model::Result<Vec<_>>>()?;
            let cells: Vec<_> = rows
                .iter()
                .filter_map(|(name, value)| {
                    Some((name.as_deref()?, value.as_deref().unwrap_or_default().into()))
                })
                .collect();
            write(self, it, &cells)
        })
    }

    /// Writes a record on its thread, or on a device's track for its `sort`.
    fn slice<K>(
        &mut self,
        it: &Flat<K>,
        place: Place,
        sort: Option<&str>,
        annotations: &[&Annotations<'_>],
    ) -> Result<()> {
        let mut event = TrackEvent {
            categories: it.category.iter().map(ToString::to_string).collect(),
            ..TrackEvent::default()
        };
        let ids = row!["stack_id": it.stack_id.filter(|id| *id != 0), "stream": it.place.stream];
        event
            .debug_annotations
            .extend(annotations.iter().copied().flatten().chain(&ids).filter_map(annotation));
        let details = it
            .details
            .as_ref()
            .and_then(|json| serde_json::from_str::<serde_json::Map<_, _>>(json).ok());
        for (name, value) in details.into_iter().flatten() {
            if event.debug_annotations.iter().all(|known| known.name.as_ref() != Some(&name)) {
                event.debug_annotations.extend(annotation(&(&name, json_cell(value))));
            }
        }
        if let Some(id) = it.stack_id.filter(|id| self.launches.position(*id).is_some()) {
            event.flow_ids.push(id ^ self.flow_mask);
        }
        let start = it.start.max(0).cast_unsigned();
        let is_valid = (0..=it.end).contains(&it.start);
        if !is_valid {
            self.flagged += 1;
            event.debug_annotations.extend(
                row!["invalid_times": &*format!("{} to {}", it.start, it.end)]
                    .iter()
                    .filter_map(annotation),
            );
        }
        let lanes = match (self.lanes.entry(place), sort) {
            (Entry::Occupied(known), _) => known.into_mut(),
            (Entry::Vacant(entry), Some(sort)) => entry.insert(self.tracks.device(place, sort)?),
            (Entry::Vacant(entry), None) => entry.insert(self.tracks.thread(place)?),
        };
        let end = if is_valid { it.end.cast_unsigned() } else { start };
        self.tracks.trace.slice(lanes, &it.name, (start, end), event).at(self.tracks.path)
    }

    fn dispatch(
        &mut self,
        it: &Flat<KernelDispatch>,
        arguments: &Annotations<'_>,
        counters: &[(Text, f64)],
    ) -> Result<()> {
        let record = &it.record;
        let own = row![
            "dispatch_id": record.dispatch_id,
            "grid": &*format!("{} x {} x {}", record.grid_size_x, record.grid_size_y, record.grid_size_z),
            "workgroup": &*format!("{} x {} x {}", record.workgroup_size_x, record.workgroup_size_y, record.workgroup_size_z),
            "lds_bytes": record.group_segment_size, "scratch_bytes": record.private_segment_size,
        ];
        let values: Vec<_> =
            counters.iter().map(|(name, value)| (name.as_str(), Cell::from(*value))).collect();
        let place = Place { queue: it.place.queue, ..on_agent(it.place, it.place.agent) };
        self.slice(it, place, Some("kernels"), &[&own, &values, arguments])?;
        for (name, value) in counters {
            let track = self.tracks.counter(place, name, None)?;
            self.tracks
                .trace
                .value(track, it.start.max(0).cast_unsigned(), *value)
                .at(self.tracks.path)?;
        }
        Ok(())
    }

    /// Writes the counter values that find a `time`, and the name of a `series`, by some way.
    fn sampled_values(
        &mut self,
        filter: &Filter<PmcEvent>,
        time: Field<PmcEvent, Option<i64>>,
        series: Field<PmcEvent, Option<Text>>,
    ) -> Result<(&'static str, u64)> {
        let (Source { things, visit, .. }, mut count) = (self.source, 0);
        if visit.partition.count::<Sample>()? == 0 {
            return Ok((PmcEvent::KIND, 0));
        }
        for row in
            visit.partition.scan_where((time, PmcEvent::VALUE, PmcEvent::PMC, series), filter)?
        {
            let (Some(time @ 0..), Some(value), handle, series) = row? else { continue };
            let (counter, name) = (things.get(handle)?, things.counter_name(handle)?);
            let place = counter.as_ref().map(|it| Place {
                process: it.process,
                agent: it.agent,
                ..Place::default()
            });
            let name = series
                .filter(|series| *series != name)
                .map_or_else(|| name.to_string(), |series| format!("{name} ({series})"));
            let track = self.tracks.counter(
                place.unwrap_or_default(),
                &name,
                counter.as_ref().and_then(|it| it.units.as_deref()),
            )?;
            self.tracks.trace.value(track, time.cast_unsigned(), value).at(self.tracks.path)?;
            count += 1;
        }
        Ok((PmcEvent::KIND, count))
    }
}

//! Counter values, which show on their counters' tracks at the time of their dispatch or sample.

use std::io::Write;
use std::path::Path;

use rocpd_model::records::{KernelDispatch, PmcEvent, Sample};
use rocpd_model::{ColumnBatch, ColumnQuery, Filter, Kind, OutputFile, Partition};

use super::events;
use super::tracks::{Place, Tracks};
use crate::Result;
use crate::error::At;
use crate::recording::counters::{self, Sums};
use crate::recording::live_bytes;

/// The column of a kind's batches that has its counter values.
pub(super) enum CounterColumn {
    None,
    OfDispatches(usize),
    OfSamples(usize),
}

/// The sums of a batch of dispatches, and the track of each.
#[derive(Default)]
pub(super) struct Attached {
    pub sums: Sums,
    tracks: Vec<u64>,
}

impl CounterColumn {
    pub fn new(query: &mut ColumnQuery, partition: Partition<'_>) -> Result<Self> {
        Ok(match query.kind().name {
            _ if !partition.has_any(PmcEvent::DESCRIPTION)? => Self::None,
            KernelDispatch::KIND => Self::OfDispatches(counters::add_to(query)?),
            Sample::KIND => Self::OfSamples(counters::add_to(query)?),
            _ => Self::None,
        })
    }

    /// Whether a row is a sample that its values show, and that so needs no slice.
    #[inline]
    pub fn stand_for(&self, batch: &ColumnBatch, row: usize) -> bool {
        let Self::OfSamples(column) = self else { return false };
        batch[*column].lists().is_some_and(|lists| !lists.get(row).is_empty())
    }

    pub fn read(&self, batch: &ColumnBatch) -> Attached {
        let Self::OfDispatches(column) = self else { return Attached::default() };
        Attached { sums: Sums::of(batch, *column), tracks: Vec::new() }
    }
}

impl Attached {
    /// Finds the tracks for the next row.
    #[inline]
    pub fn place(
        &mut self,
        row: usize,
        place: impl Fn() -> Place,
        tracks: &mut Tracks<'_>,
    ) -> Result<()> {
        for (name, _) in self.sums.of_row(row) {
            self.tracks.push(tracks.counter(place(), name, None)?);
        }
        Ok(())
    }

    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, row: usize, time: u64) {
        for place in self.sums.places(row) {
            events::counter_value(out, self.tracks[place], time, self.sums.sums[place].1);
        }
    }
}

/// Writes the bytes that are allocated on each GPU over time.
pub(super) fn write_memory(
    tracks: &mut Tracks<'_>,
    file: &mut OutputFile,
    path: &Path,
) -> Result<()> {
    live_bytes::follow(tracks.recording.partition, |live| {
        if live.time < 0 {
            return Ok(());
        }
        let place = Place { process: live.process, agent: Some(live.gpu), ..Place::default() };
        let track = tracks.counter(place, "allocated memory", Some("bytes"))?;
        write_value(tracks, (track, live.time.cast_unsigned(), live.bytes as f64), file, path)
    })
}

fn write_value(
    tracks: &mut Tracks<'_>,
    (track, time, value): (u64, u64, f64),
    file: &mut OutputFile,
    path: &Path,
) -> Result<()> {
    events::counter_value(&mut tracks.trace.waiting, track, time, value);
    if tracks.trace.waiting.len() > 1 << 20 {
        file.write_all(&std::mem::take(&mut tracks.trace.waiting)).at(path)?;
    }
    Ok(())
}

/// Writes the values that have a sample, by their own key or by its event, and gives their number.
pub(super) fn write_sampled(
    tracks: &mut Tracks<'_>,
    file: &mut OutputFile,
    path: &Path,
) -> Result<u64> {
    let (partition, mut count) = (tracks.recording.partition, 0);
    if !partition.has_any(Sample::DESCRIPTION)? {
        return Ok(0);
    }
    let by_key = (PmcEvent::SAMPLE.then(Sample::TIMESTAMP), PmcEvent::SAMPLE.then(Sample::NAME));
    let by_event = (PmcEvent::EVENT.each(Sample::TIMESTAMP), PmcEvent::EVENT.each(Sample::NAME));
    for (sample, filter) in
        [(by_key, Filter::all()), (by_event, Filter::all().equals(PmcEvent::SAMPLE, None))]
    {
        for row in partition.scan_where((sample, PmcEvent::VALUE, PmcEvent::PMC), &filter)? {
            let ((Some(time @ 0..), series), Some(value), handle) = row? else { continue };
            let (counter, name) = (
                tracks.recording.entities.get(handle)?,
                tracks.recording.entities.counter_name(handle)?,
            );
            let place = counter.as_ref().map(|pmc| Place {
                process: pmc.process,
                agent: pmc.agent,
                ..Place::default()
            });
            let name = match series.filter(|series| *series != name) {
                Some(series) => format!("{name} ({series})"),
                None => name.to_string(),
            };
            let unit = counter.as_ref().and_then(|pmc| pmc.units.as_deref());
            let track = tracks.counter(place.unwrap_or_default(), &name, unit)?;
            write_value(tracks, (track, time.cast_unsigned(), value), file, path)?;
            count += 1;
        }
    }
    Ok(count)
}

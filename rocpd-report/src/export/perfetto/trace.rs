//! Writes tracks, slices and counter values as Perfetto's packets. It knows nothing of rocpd.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use foldhash::HashMap;
use rocpd_model::Text;

use super::proto::*;

/// Longer names are written once, and then referred to.
const LONGEST_INLINE_NAME: usize = 128;
const MOST_INTERNED_NAMES: usize = 20_000;

pub(super) struct Trace {
    out: BufWriter<File>,
    bytes: Vec<u8>,
    tracks: u64,
    names: HashMap<Text, u64>,
}

/// The tracks of one thread or queue. Perfetto's slices must nest, so one that would cross another
/// goes on a further track, and keeps its times.
pub(super) struct Lanes {
    further: TrackDescriptor,
    may_nest: bool,
    /// Each track, with the ends of its open slices.
    lanes: Vec<(u64, Vec<u64>)>,
}

impl Lanes {
    /// `further` describes the tracks that are added to `first`.
    pub fn new(first: Option<u64>, further: TrackDescriptor, may_nest: bool) -> Self {
        Self {
            further,
            may_nest,
            lanes: first.map(|track| (track, Vec::new())).into_iter().collect(),
        }
    }

    /// Slices come by their start, and the longer first.
    fn track_for(&mut self, start: u64, end: u64, trace: &mut Trace) -> io::Result<u64> {
        for (track, open) in &mut self.lanes {
            while open.pop_if(|end| *end <= start).is_some() {}
            if open.last().is_none_or(|outer| self.may_nest && end <= *outer) {
                open.push(end);
                return Ok(*track);
            }
        }
        Ok(self.lanes.push_mut((trace.track(self.further.clone())?, vec![end])).0)
    }
}

impl Trace {
    pub fn new(file: File) -> io::Result<Self> {
        let out = BufWriter::with_capacity(1 << 16, file);
        let mut trace = Self { out, bytes: Vec::new(), tracks: 0, names: HashMap::default() };
        trace.write(TracePacket {
            sequence_flags: Some(INCREMENTAL_STATE_CLEARED),
            ..TracePacket::default()
        })?;
        Ok(trace)
    }

    fn write(&mut self, mut packet: TracePacket) -> io::Result<()> {
        packet.trusted_packet_sequence_id = Some(1);
        self.bytes.clear();
        // A trace is its packets, each as field 1.
        prost::encoding::message::encode(1, &packet, &mut self.bytes);
        self.out.write_all(&self.bytes)
    }

    pub fn track(&mut self, mut descriptor: TrackDescriptor) -> io::Result<u64> {
        self.tracks += 1;
        descriptor.uuid = Some(self.tracks);
        self.write(TracePacket { track_descriptor: Some(descriptor), ..TracePacket::default() })?;
        Ok(self.tracks)
    }

    fn event(time: u64, track: u64, r#type: i32, event: TrackEvent) -> TracePacket {
        let event = TrackEvent { r#type: Some(r#type), track_uuid: Some(track), ..event };
        TracePacket { timestamp: Some(time), track_event: Some(event), ..TracePacket::default() }
    }

    pub fn slice(
        &mut self,
        lanes: &mut Lanes,
        name: &Text,
        (start, end): (u64, u64),
        mut event: TrackEvent,
    ) -> io::Result<()> {
        let (track, mut interned_data) = (lanes.track_for(start, end, self)?, None);
        let next = self.names.len() as u64 + 1;
        if name.len() > LONGEST_INLINE_NAME {
            event.name_iid = self.names.get(name).copied();
            if event.name_iid.is_none() && self.names.len() < MOST_INTERNED_NAMES {
                self.names.insert(name.clone(), next);
                event.name_iid = Some(next);
                interned_data = Some(InternedData {
                    event_names: vec![EventName { iid: Some(next), name: Some(name.to_string()) }],
                });
            }
        }
        event.name = event.name_iid.is_none().then(|| name.to_string());
        let sequence_flags = event.name_iid.map(|_| NEEDS_INCREMENTAL_STATE);
        let begin =
            Self::event(start, track, if start == end { INSTANT } else { SLICE_BEGIN }, event);
        self.write(TracePacket { interned_data, sequence_flags, ..begin })?;
        // Perfetto sorts by time, and keeps the order of what has the same time.
        if start == end {
            Ok(())
        } else {
            self.write(Self::event(end, track, SLICE_END, TrackEvent::default()))
        }
    }

    pub fn value(&mut self, track: u64, time: u64, value: f64) -> io::Result<()> {
        self.write(Self::event(
            time,
            track,
            COUNTER,
            TrackEvent { double_counter_value: Some(value), ..TrackEvent::default() },
        ))
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

//! Tells Perfetto of tracks and of long names. It knows nothing of rocpd.

use foldhash::HashMap;
use rocpd_model::Text;

use super::proto::*;

/// Longer names are written once, and then referred to.
const MAX_INLINE_NAME_LENGTH: usize = 128;
const MAX_INTERNED_NAMES: usize = 20_000;

pub(super) struct Trace {
    /// The packets that must reach the file before any event that refers to them.
    pub waiting: Vec<u8>,
    tracks: u64,
    names: HashMap<Text, u64>,
}

impl Trace {
    pub fn new() -> Self {
        let mut trace = Self { waiting: Vec::new(), tracks: 0, names: HashMap::default() };
        trace.write(TracePacket {
            sequence_flags: Some(INCREMENTAL_STATE_CLEARED),
            ..TracePacket::default()
        });
        // Track 0 is the root, and says how processes and threads are ordered.
        let (process_ordering, thread_ordering) =
            (Some(ORDERING_EXPLICIT), Some(ORDERING_EXPLICIT));
        let root = TrackDescriptor {
            uuid: Some(0),
            process_ordering,
            thread_ordering,
            ..TrackDescriptor::default()
        };
        trace.write(TracePacket { track_descriptor: Some(root), ..TracePacket::default() });
        trace
    }

    fn write(&mut self, mut packet: TracePacket) {
        packet.trusted_packet_sequence_id = Some(1);
        // A trace is its packets, each as field 1.
        prost::encoding::message::encode(1, &packet, &mut self.waiting);
    }

    pub fn track(&mut self, mut descriptor: TrackDescriptor) -> u64 {
        self.tracks += 1;
        descriptor.uuid = Some(self.tracks);
        self.write(TracePacket { track_descriptor: Some(descriptor), ..TracePacket::default() });
        self.tracks
    }

    /// The number by which events refer to a name, if they do.
    pub fn name_id(&mut self, name: &Text) -> Option<u64> {
        if name.len() <= MAX_INLINE_NAME_LENGTH {
            return None;
        } else if !self.names.contains_key(name) && self.names.len() < MAX_INTERNED_NAMES {
            let id = self.names.len() as u64 + 1;
            self.names.insert(name.clone(), id);
            let event_names = vec![EventName { iid: Some(id), name: Some(name.to_string()) }];
            self.write(TracePacket {
                interned_data: Some(InternedData { event_names }),
                ..TracePacket::default()
            });
        }
        self.names.get(name).copied()
    }
}

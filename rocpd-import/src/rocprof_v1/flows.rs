//! Links launches to their work in rocprof's JSON, which has no ids for that. A flow begins at a
//! time within the call, and ends in the microsecond in which the work starts.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::json::{Event, number};
use crate::stage::{Record, RecordKind};

#[derive(Default)]
pub(super) struct Flows {
    /// What to add to an event's microseconds, to get those of its `BeginNs`.
    offset: i64,
    count: u64,
    /// The number of each flow, by its thread and its first time.
    starts: BTreeMap<(i64, i64), u64>,
    /// The same by its last time, or 0 where several end at once.
    ends: HashMap<i64, u64>,
}

impl Flows {
    /// Takes the offset from an event that begins at `start` nanoseconds.
    pub fn calibrate(&mut self, event: &Event<'_>, start: i64) {
        if let Some(time) = number(event.ts) {
            self.offset = (start / 1000).saturating_sub(time);
        }
    }

    /// The two events of a flow come one after the other.
    pub fn add(&mut self, event: &Event<'_>) {
        let Some(time) = number(event.ts) else { return };
        if event.ph == "s" {
            self.count += 1;
            self.starts.insert((number(event.tid).unwrap_or(0), time), self.count);
        } else {
            self.ends.entry(time).and_modify(|flow| *flow = 0).or_insert(self.count);
        }
    }

    /// The number of the flow that a record begins or ends.
    pub fn correlation(&self, record: &Record<'_>) -> Option<u64> {
        let [start, end] =
            [record.start, record.end].map(|time| (time / 1000).saturating_sub(self.offset));
        match record.kind {
            RecordKind::Kernel(_) | RecordKind::Copy(_) => self.ends.get(&start).copied(),
            RecordKind::Range { .. } if may_launch(record.name) && start <= end => {
                let thread = record.thread?;
                self.starts.range((thread, start)..=(thread, end)).next().map(|(_, flow)| *flow)
            }
            _ => None,
        }
    }
}

/// Other calls can fall in the same microsecond as a launch.
fn may_launch(call: &str) -> bool {
    call.starts_with("hip") && ["Launch", "Memcpy", "Memset"].iter().any(|word| call.contains(word))
}

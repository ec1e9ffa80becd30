//! Asks the driver for the times of complete work, and hands that on.
//!
//! A callback for each event would cost more, and can run after the program's own wait has returned.

use std::collections::VecDeque;
use std::path::Path;

use foldhash::HashMap;

use super::api::{self, About, Object, Status};
use super::entry::Entry;
use super::journal::Journal;
use super::layer::Layer;
use crate::session::lock;

/// Work that has been enqueued. Its times are still those of its call.
pub struct Pending {
    pub event: Object,
    pub entry: Entry,
}

pub struct Collector {
    pub journal: Journal,
    /// By the number of their queue.
    incomplete: HashMap<u64, VecDeque<Pending>>,
    /// What to add to each device's clock to get the host's.
    offsets: HashMap<u64, i64>,
    entries: Vec<Entry>,
}

enum Outcome {
    /// When it was queued, began and ended.
    Complete([i64; 3]),
    Incomplete,
    Failed,
}

fn outcome(event: Object) -> Outcome {
    // SAFETY: the layer holds a reference to the event.
    unsafe {
        let time = |name| api::number::<i64>(About::Profiling, event, name);
        match api::number::<Status>(About::Event, event, api::EVENT_STATUS) {
            Some(1..) => Outcome::Incomplete,
            Some(0) => match [api::TIME_QUEUED, api::TIME_START, api::TIME_END].map(time) {
                [Some(queued), Some(start), Some(end)] => Outcome::Complete([queued, start, end]),
                _ => Outcome::Failed,
            },
            _ => Outcome::Failed,
        }
    }
}

impl Collector {
    pub fn new(profile: &Path) -> Self {
        Self {
            journal: Journal::new(profile),
            incomplete: HashMap::default(),
            offsets: HashMap::default(),
            entries: Vec::new(),
        }
    }

    pub fn incomplete(&self) -> usize {
        self.incomplete.values().map(VecDeque::len).sum()
    }

    /// Most queues run their work in order, so unless it `is_thorough` it stops at the first that is not done.
    pub fn collect(&mut self, layer: &Layer, is_thorough: bool) {
        let (mut entries, mut lost) = (std::mem::take(&mut self.entries), 0);
        let mut state = lock(&layer.state);
        std::mem::swap(&mut entries, &mut state.entries);
        state.pending.retain(|queue, new| {
            let is_in_use = !new.is_empty();
            self.incomplete.entry(*queue).or_default().append(new);
            is_in_use
        });
        drop(state);
        for queue in self.incomplete.values_mut() {
            for _ in 0..queue.len() {
                let Some(mut pending) = queue.pop_front() else { break };
                match (outcome(pending.event), pending.entry.work()) {
                    (Outcome::Incomplete, _) if is_thorough => {
                        queue.push_back(pending);
                        continue;
                    }
                    (Outcome::Incomplete, _) => {
                        queue.push_front(pending);
                        break;
                    }
                    (Outcome::Complete([queued, start, end]), Some((call, place))) => {
                        // Work is queued during its call. The offset moves only as far as it must for that to hold.
                        let offset = self.offsets.entry(place.device).or_default();
                        *offset = (*offset)
                            .max(call.start.saturating_sub(queued))
                            .min(call.end.saturating_sub(queued));
                        (call.start, call.end) =
                            (start.saturating_add(*offset), end.saturating_add(*offset));
                        entries.push(pending.entry);
                    }
                    _ => lost += 1,
                }
                // SAFETY: this is the layer's reference.
                unsafe { api::release(pending.event) };
            }
        }
        if is_thorough {
            self.incomplete.retain(|_, queue| !queue.is_empty());
        }
        if lost > 0 {
            let _ = layer.session.recorder.count_lost(lost);
        }
        self.deliver(layer, &mut entries);
        self.entries = entries;
    }

    pub fn deliver(&mut self, layer: &Layer, entries: &mut Vec<Entry>) {
        self.journal.write(entries);
        for entry in entries.drain(..) {
            layer.session.offer(entry);
        }
    }
}

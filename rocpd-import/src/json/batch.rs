//! Carries events from the thread that finds them in the JSON to the one that interprets them.

use std::mem::replace;
use std::ops::Range;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};

use super::compact;
use super::events::{Event, Raw};
use super::numbers::blank_zero_fractions;
use crate::{Error, Result};

/// A batch goes once it has this many bytes or events.
const BATCH_BYTES: usize = 256 << 10;
const BATCH_EVENTS: usize = 2048;
const BATCHES_AHEAD: usize = 4;

/// Where an event's members are in its batch. One that it lacks is empty.
#[derive(Default)]
pub(super) struct Members {
    pub ph: Range<usize>,
    pub cat: Range<usize>,
    pub name: Range<usize>,
    pub pid: Range<usize>,
    pub tid: Range<usize>,
    pub ts: Range<usize>,
    pub dur: Range<usize>,
    pub args: Range<usize>,
}

impl Members {
    /// Adds an event's members to the end of `text`.
    pub fn copy(event: &Event<'_>, text: &mut Vec<u8>) -> Self {
        let mut add = |member: &str| {
            text.extend_from_slice(member.as_bytes());
            text.len() - member.len()..text.len()
        };
        Self {
            ph: add(&event.ph),
            cat: add(&event.cat),
            name: add(&event.name),
            pid: add(event.pid.map_or("", Raw::get)),
            tid: add(event.tid.map_or("", Raw::get)),
            ts: add(event.ts.map_or("", Raw::get)),
            dur: add(event.dur.map_or("", Raw::get)),
            args: add(&compact(event.args.map_or("", Raw::get))),
        }
    }

    pub fn event(self, text: &str) -> Event<'_> {
        // A tool that saves the events as a table writes null for what one lacks.
        let raw = |place: Range<usize>| match text[place].trim_ascii_end() {
            "" | "null" => None,
            json => Some(Raw(json)),
        };
        Event {
            ph: text[self.ph].into(),
            cat: text[self.cat].into(),
            name: text[self.name].into(),
            pid: raw(self.pid),
            tid: raw(self.tid),
            ts: raw(self.ts),
            dur: raw(self.dur),
            args: raw(self.args),
        }
    }
}

/// The members of some events, one after another, and where they are.
type Contents = (Vec<u8>, Vec<Members>);

/// The batch that is being filled.
pub(super) struct Batch {
    pub text: Vec<u8>,
    events: Vec<Members>,
    sender: SyncSender<Contents>,
    /// Buffers that the other thread has returned for reuse.
    emptied: Receiver<Contents>,
}

impl Batch {
    /// Adds an event whose members are in `text`.
    #[inline]
    pub fn push(&mut self, members: Members) -> Result<()> {
        self.events.push(members);
        let is_full = self.text.len() >= BATCH_BYTES || self.events.len() >= BATCH_EVENTS;
        if is_full { self.send() } else { Ok(()) }
    }

    fn send(&mut self) -> Result<()> {
        let (text, events) = self.emptied.try_recv().unwrap_or_default();
        let (text, events) = (replace(&mut self.text, text), replace(&mut self.events, events));
        self.sender.send((text, events)).map_err(|_| Error::Stopped)
    }
}

/// Runs `find` on this thread, and on another gives its events to `take`, in their order.
pub(super) fn hand_over<T>(
    find: impl FnOnce(&mut Batch) -> Result<T>,
    mut take: impl FnMut(&Event<'_>) -> Result<()> + Send,
    not_text: impl Fn() -> Error + Send,
) -> Result<T> {
    let (sender, batches) = sync_channel::<Contents>(BATCHES_AHEAD);
    let (give_back, emptied) = channel();
    std::thread::scope(|scope| {
        let taking = scope.spawn(move || {
            for (mut bytes, mut events) in batches {
                for members in &events {
                    for place in [&members.pid, &members.tid, &members.args] {
                        blank_zero_fractions(&mut bytes[place.clone()]);
                    }
                }
                let text = str::from_utf8(&bytes).map_err(|_| not_text())?;
                for members in events.drain(..) {
                    take(&members.event(text))?;
                }
                bytes.clear();
                // Do not reuse a buffer that grew for one huge event.
                bytes.shrink_to(2 * BATCH_BYTES);
                let _ = give_back.send((bytes, events));
            }
            Ok(())
        });
        let mut batch = Batch { text: Vec::new(), events: Vec::new(), sender, emptied };
        let found = find(&mut batch).and_then(|found| batch.send().map(|()| found));
        drop(batch);
        // If `take` fails, `find` fails as a result, so the error of `take` is the one to report.
        taking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(found)
    })
}

//! The `trace.json` that XLA's profiler writes for JAX, on AMD and NVIDIA GPUs. It holds one
//! process, whose host and GPUs each appear as a process of their own.

mod args;
mod tracks;

use std::path::Path;

use args::Args;
use memchr::memmem;
use rocpd_model::Account;
use tracks::{Track, Tracks};

use super::Format;
use super::feed::Feed;
use super::json::{Event, Json, identity, number};
use super::source::Source;
use super::stage::{Launch, Process, Record, RecordKind, Stage, runtime_category};
use crate::{Error, Result};

/// XLA keeps only so many events, by its version, and does not say that it has dropped the rest.
const EVENT_LIMITS: [u64; 2] = [1_000_000, 5_000_000];
const TPU: &str = "it is a trace of TPUs, and only those of GPUs can be read";

/// Whether a Chrome trace that begins with `head` is XLA's.
pub(crate) fn is_trace(head: &[u8]) -> bool {
    let has = |text: &str| memmem::find(head, text.as_bytes()).is_some();
    let names_device = has("\"process_name\"") && (has(tracks::HOST) || has(tracks::GPU));
    let is_from_kineto = has("\"schemaVersion\"") || has("\"deviceProperties\"");
    !is_from_kineto && (names_device || has("\"highres-ticks\"") || has("\"kernel_details\""))
}

struct Events {
    tracks: Tracks,
    stage: Stage<()>,
    account: Account,
    count: u64,
    /// Whether a process or thread was named after events that may have needed its name.
    has_late_names: bool,
}

pub(crate) fn read(source: &Source, path: &Path, feed: &mut Feed) -> Result<()> {
    let mut events = Events::read(source, path, Tracks::default())?;
    // XLA writes the names first, but a tool that sorts the events may not.
    if events.has_late_names {
        events = Events::read(source, path, events.tracks)?;
    }
    if events.tracks.has_tpu {
        return Err(Error::file(path, TPU));
    } else if events.count > 0 && events.stage.keys().is_empty() {
        return Err(Error::file(path, "none of its events is of the host or a GPU"));
    }
    if EVENT_LIMITS.contains(&events.count) {
        let what = format!(
            "end of the recording, which JAX cut off after {} events: raise \
            TF_PROFILER_TRACE_VIEWER_MAX_EVENTS",
            events.count
        );
        events.account.leave_out(&what, 1);
    }
    feed.account.merge(&events.account);
    // The host's pid is the same made-up number in every trace.
    let process =
        Process { thread_names: events.tracks.thread_names(), ..Process::new(Format::Jax, 0) };
    events.stage.emit(&[()], &process, feed, |_| true)
}

impl Events {
    fn read(source: &Source, path: &Path, tracks: Tracks) -> Result<Self> {
        let mut events = Self {
            tracks,
            stage: Stage::new(),
            account: Account::default(),
            count: 0,
            has_late_names: false,
        };
        let malformed = source.read_ahead(path, |text| {
            Json::new(text, path).trace_events(|event| events.add(event))
        })?;
        events.account.merge(&malformed);
        Ok(events)
    }

    fn leave_out(&mut self, what: &str) -> Result<()> {
        self.account.leave_out(what, 1);
        Ok(())
    }

    fn add(&mut self, event: &Event<'_>) -> Result<()> {
        let args = match event.details().map(serde_json::from_str) {
            Some(Ok(args)) => args,
            Some(Err(_)) => {
                self.account.leave_out("arguments that cannot be read, by their events", 1);
                Args::default()
            }
            None => Args::default(),
        };
        let pid = identity(event.pid).unwrap_or(0);
        let tid = identity(event.tid).unwrap_or(0);
        let span = match &*event.ph {
            "X" => event.span(),
            "i" | "I" => event.instant(),
            "M" => {
                let is_new = match (&*event.name, &args.name) {
                    ("process_name", Some(name)) => self.tracks.name_process(pid, name),
                    ("thread_name", Some(name)) => self.tracks.name_thread(pid, tid, name),
                    _ => false,
                };
                self.has_late_names |= is_new && self.count > 0;
                return Ok(());
            }
            // The last event is an empty object, and flows only draw the launches.
            "" | "s" | "t" | "f" => return Ok(()),
            phase => return self.leave_out(&format!("events of the phase {phase:?}")),
        };
        self.count += 1;
        let Some(span) = span else { return self.leave_out("events without a usable time") };
        let correlation = number(args.correlation_id).unwrap_or(0);
        let details = event.details();
        match self.tracks.get(pid, tid, args.describe_work()) {
            Track::Thread => {
                let thread = Some(tid);
                self.stage.add_launch((), correlation, Launch { thread, ..Launch::default() });
                let kind =
                    RecordKind::Range { process: None, category: category(&event.name, &args) };
                let record = Record::new(span, &event.name, kind);
                self.stage.push((), &Record { thread, correlation, details, ..record })
            }
            Track::Stream(place) => {
                let Some(kind) = args.work(&event.name, place) else { return Ok(()) };
                // On ROCm a kernel goes by the symbol of its descriptor.
                let name = event.name.strip_suffix(".kd").unwrap_or(&event.name);
                let operator = args.operator();
                let label = operator.as_deref();
                let record = Record::new(span, name, kind);
                self.stage.push((), &Record { correlation, details, label, ..record })
            }
            Track::Derived => Ok(()),
            Track::Unknown => self.leave_out("events of neither the host nor a GPU"),
        }
    }
}

/// The category of an event on a host thread.
fn category(name: &str, args: &Args<'_>) -> &'static str {
    if args.correlation_id.is_some() {
        // Some versions call a launch by the name of its kernel.
        runtime_category(name).unwrap_or("runtime")
    } else if args.step_num.is_some() {
        "step_annotation"
    } else if name.starts_with('$') {
        "python_function"
    } else {
        "user_annotation"
    }
}

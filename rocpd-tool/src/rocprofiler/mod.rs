//! The rocprofiler-sdk tool: its start and its end.
//!
//! A process can hold several copies of the SDK, as when PyTorch's wheel brings one beside the
//! system's, and each configures the tool. So each gets a [`Tool`] of its own, in a slot that its
//! callbacks know by a constant, and all write to one file.

mod abi;
mod callbacks;
mod child_exit;
mod counters;
mod flusher;
mod markers;
mod records;
mod sdk;
mod services;
mod streams;

use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use foldhash::HashMap;
use markers::RangeId;
use rocpd_capture::items::{Device, Region};
use rocpd_model::Text;
pub use sdk::sdk_major_version;
use sdk::{ArgumentSdk, CounterSdk, Library, Sdk, StoppingSdk};
use services::{Callbacks, Running};

use crate::notes::Note;
use crate::session::{Session, guarded, lock, lock_soon, warn};

/// The rocprofiler-sdk that is supported. Version 0 numbers its kinds differently, which no size
/// check would show.
pub const SDK_MAJOR_VERSION: u32 = 1;
const SLOTS: usize = 4;

struct Tool {
    slot: usize,
    session: &'static Session,
    library: Library,
    sdk: Sdk,
    /// Each agent by its handle, which differs from run to run.
    agents: Vec<(u64, Device)>,
    /// The numbers of two kinds that only later releases have.
    graph_kind: Option<u32>,
    event_kind: Option<u32>,
    stopping_sdk: Result<StoppingSdk, &'static str>,
    argument_sdk: Option<ArgumentSdk>,
    counter_sdk: Option<CounterSdk>,
    /// The counters to collect on each agent, once a dispatch there has asked.
    counter_sets: Mutex<HashMap<u64, Option<u64>>>,
    names: Mutex<HashMap<(u32, i32), (Text, Text)>>,
    /// The ROCTx ranges that are open.
    ranges: Mutex<HashMap<RangeId, Region>>,
    /// The numbers of streams, where the SDK's own cannot be had.
    streams: Mutex<streams::Numbers>,
    /// The SDK's running total of lost records, as last seen.
    lost: AtomicU64,
    /// It is there from the start of tracing to its end.
    running: Mutex<Option<Running>>,
    switch: Mutex<services::Switch>,
    /// Whether the context for work is started. It changes only under the lock of `switch`.
    is_on: AtomicBool,
}

static SESSION: OnceLock<Option<Session>> = OnceLock::new();
static LIBRARIES: [OnceLock<Library>; SLOTS] = [const { OnceLock::new() }; SLOTS];
static TOOLS: [OnceLock<Tool>; SLOTS] = [const { OnceLock::new() }; SLOTS];
/// How many copies of the SDK are being traced.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// The session, unless this is a forked child, which has inherited its parent's buffer and locks.
fn session() -> Option<&'static Session> {
    SESSION.get()?.as_ref().filter(|session| !session.recorder.is_forked())
}

fn tool(slot: usize) -> Option<&'static Tool> {
    session().and(TOOLS[slot].get())
}

/// The same, for a callback that shows that this process itself uses a runtime.
fn tool_in_use(slot: usize) -> Option<&'static Tool> {
    static HAS_SAID: AtomicBool = AtomicBool::new(false);
    let is_forked = SESSION.get()?.as_ref()?.recorder.is_forked();
    if is_forked && !HAS_SAID.swap(true, Ordering::Relaxed) {
        warn(format!(
            "process {} was forked after ROCm had started, and is not recorded: start it as a new \
             program (in Python, with the start method \"spawn\")",
            std::process::id()
        ));
    }
    tool(slot)
}

/// Whether this process's AMD devices are being traced here.
pub(crate) fn is_active() -> bool {
    session().is_some() && RUNNING.load(Ordering::Relaxed) > 0
}

/// Ends the file, if an SDK has not done so.
pub(crate) fn finish() -> Option<()> {
    session().map(Session::finish)
}

/// The SDK calls this when it loads the library.
#[unsafe(no_mangle)]
unsafe extern "C" fn rocprofiler_configure(
    version: u32,
    version_text: *const c_char,
    _priority: u32,
    client: *mut abi::ClientId,
) -> *const abi::ConfigureResult {
    const fn result<const SLOT: usize>() -> abi::ConfigureResult {
        let size = size_of::<abi::ConfigureResult>();
        abi::ConfigureResult {
            size,
            initialize: initialize::<SLOT>,
            finalize: finalize::<SLOT>,
            tool_data: 0,
        }
    }
    static RESULTS: [abi::ConfigureResult; SLOTS] =
        [result::<0>(), result::<1>(), result::<2>(), result::<3>()];
    // The text is a constant of the SDK that calls, and so tells which that is.
    let Some(slot) = guarded(|| take_slot(Library::holding(version_text.cast(), version))) else {
        return null();
    };
    // SAFETY: the SDK gives a client id of this version, for the tool to name.
    unsafe { (*client).name = c"rocpd-rs".as_ptr() };
    &raw const RESULTS[slot]
}

fn take_slot(library: Library) -> Option<usize> {
    Note::SdkLoaded.leave();
    let major = library.version / 10_000;
    if major != SDK_MAJOR_VERSION {
        warn(format!(
            "rocprofiler-sdk {major}.x is not supported, only {SDK_MAJOR_VERSION}.x; nothing is recorded from it"
        ));
        return None;
    } else if LIBRARIES.iter().any(|known| known.get() == Some(&library)) {
        return None;
    }
    let slot = LIBRARIES.iter().position(|free| free.set(library).is_ok());
    if slot.is_none() {
        warn(format!(
            "the program has over {SLOTS} copies of rocprofiler-sdk; nothing is recorded from the others"
        ));
    }
    slot
}

extern "C" fn initialize<const SLOT: usize>(_finalize: *const c_void, _data: *mut c_void) -> c_int {
    guarded(|| start(SLOT, Callbacks::of::<SLOT>())).map_or(-1, |()| 0)
}

fn start(slot: usize, callbacks: Callbacks) -> Option<()> {
    let library = *LIBRARIES[slot].get()?;
    let missing = |name: &&str| warn(format!("rocprofiler-sdk has no {name}; nothing is recorded"));
    let sdk = Sdk::find(library).inspect_err(missing).ok()?;
    SESSION.get_or_init(Session::start);
    let Some(session) = session() else { return tool_in_use(slot).map(drop) };
    let agents = sdk
        .agents()
        .map_err(|failure| warn(format!("{failure}; its devices have no names")))
        .unwrap_or_default();
    agents.iter().for_each(|(_, device)| session.offer(device.clone()));
    let missing =
        |name: &&str| warn(format!("rocprofiler-sdk has no {name}; no counters are collected"));
    let wants_counters = !session.settings.counters.is_empty();
    let counter_sdk =
        wants_counters.then(|| CounterSdk::find(library).inspect_err(missing).ok()).flatten();
    let (graph_kind, event_kind) = (sdk.later_kind("HIP_GRAPH"), sdk.later_kind("HIP_EVENT"));
    let tool = TOOLS[slot].get_or_init(|| Tool {
        slot,
        session,
        library,
        sdk,
        agents,
        graph_kind,
        event_kind,
        stopping_sdk: StoppingSdk::find(library),
        argument_sdk: ArgumentSdk::find(library).ok(),
        counter_sdk,
        counter_sets: Mutex::default(),
        names: Mutex::default(),
        ranges: Mutex::default(),
        streams: Mutex::default(),
        lost: AtomicU64::new(0),
        running: Mutex::new(None),
        switch: Mutex::default(),
        is_on: AtomicBool::new(false),
    });
    tool.configure(callbacks)
        .map_err(|failure| warn(format!("{failure}; nothing is recorded from it")))
        .ok()?;
    RUNNING.fetch_add(1, Ordering::Relaxed);
    flusher::start(tool);
    child_exit::watch(tool);
    Some(())
}

extern "C" fn finalize<const SLOT: usize>(_data: *mut c_void) {
    guarded(|| {
        let tool = tool(SLOT)?;
        let running = lock_soon(&tool.running)?.take()?;
        lock(&tool.switch).contexts = None;
        // A lossless buffer has two halves, and each flush takes one.
        for _ in 0..2 {
            tool.flush(running.buffer).unwrap_or_else(|failure| {
                warn(format!("{failure}; the last records may be missing"))
            });
        }
        tool.close_open_ranges();
        if RUNNING.fetch_sub(1, Ordering::Relaxed) == 1 {
            tool.session.finish();
        }
        Some(())
    });
}

impl Tool {
    fn device(&self, handle: u64) -> u64 {
        self.agents.iter().find(|(own, _)| *own == handle).map_or(handle, |(_, device)| device.id)
    }

    /// Each copy of the SDK counts from 1, so the numbers of later ones are moved apart.
    fn own(&self, id: u64) -> u64 {
        if id == 0 { 0 } else { id ^ (self.slot as u64) << 48 }
    }
}

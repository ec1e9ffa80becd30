//! The rocprofiler-sdk tool: its start, its choice of services, and its end.

mod abi;
mod records;
mod sdk;

use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;
use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use abi::{Status, buffer, callback, operation, request};
use foldhash::HashMap;
use rocpd_capture::Domain;
use rocpd_capture::items::{Counter, Device};
use rocpd_model::Text;
use rocpd_model::records::AgentType;
pub use sdk::sdk_major_version;
use sdk::{CounterSdk, NO_DATA, Sdk};

use crate::session::{Session, guarded, lock, warn};

/// The rocprofiler-sdk that is supported. Version 0 numbers its kinds differently, which no size
/// check would show.
pub const SDK_MAJOR_VERSION: u32 = 1;
const BUFFER_BYTES: usize = 1 << 20;
/// The SDK has no timer of its own.
const BETWEEN_FLUSHES: Duration = Duration::from_millis(250);

const KINDS: [(Domain, &[u32]); 8] = [
    (Domain::Kernel, &[buffer::DISPATCH]),
    (Domain::Copy, &[buffer::COPY]),
    (Domain::Allocation, &[buffer::ALLOCATION]),
    (Domain::Scratch, &[buffer::SCRATCH]),
    (Domain::Marker, &[buffer::MARKER_RANGE]),
    (Domain::Hip, &[buffer::HIP_RUNTIME, buffer::HIP_COMPILER]),
    (Domain::Hsa, &[buffer::HSA_CORE, buffer::HSA_AMD, buffer::HSA_IMAGE, buffer::HSA_FINALIZE]),
    (Domain::Rccl, &[buffer::RCCL]),
];

struct Tool {
    session: Session,
    sdk: Sdk,
    /// Each agent by its handle, which differs from run to run.
    agents: Vec<(u64, Device)>,
    counter_sdk: Option<CounterSdk>,
    /// The counters to collect on each agent, once a dispatch there has asked.
    counter_sets: Mutex<HashMap<u64, Option<u64>>>,
    names: Mutex<HashMap<(u32, i32), (Text, Text)>>,
    /// The text of each range whose record has not come yet, by correlation.
    markers: Mutex<HashMap<u64, Text>>,
    /// The SDK's running total of lost records, as last seen.
    lost: AtomicU64,
    /// The buffer, for as long as it may be flushed.
    buffer: Mutex<Option<u64>>,
}

static TOOL: OnceLock<Tool> = OnceLock::new();

/// The tool, unless this is a forked child, which has inherited its parent's buffer and locks.
fn tool() -> Option<&'static Tool> {
    TOOL.get().filter(|tool| !tool.session.recorder.is_forked())
}

/// Whether this process's AMD devices are being traced here.
pub(crate) fn is_active() -> bool {
    tool().is_some()
}

/// The SDK calls this when it loads the library.
#[unsafe(no_mangle)]
unsafe extern "C" fn rocprofiler_configure(
    version: u32,
    _version_text: *const c_char,
    _priority: u32,
    client: *mut abi::ClientId,
) -> *const abi::ConfigureResult {
    static RESULT: abi::ConfigureResult = abi::ConfigureResult {
        size: size_of::<abi::ConfigureResult>(),
        initialize,
        finalize,
        tool_data: 0,
    };
    let major = version / 10_000;
    if major != SDK_MAJOR_VERSION {
        warn(format!(
            "rocprofiler-sdk {major}.x is not supported, only {SDK_MAJOR_VERSION}.x; nothing is recorded"
        ));
        return null();
    }
    // SAFETY: the SDK gives a client id of this version, for the tool to name.
    unsafe { (*client).name = c"rocpd-rs".as_ptr() };
    &raw const RESULT
}

extern "C" fn initialize(_finalize: *const c_void, _data: *mut c_void) -> c_int {
    let start = || {
        let missing =
            |name: &&str| warn(format!("rocprofiler-sdk has no {name}; nothing is recorded"));
        let (sdk, session) = (Sdk::find().inspect_err(missing).ok()?, Session::start()?);
        let agents = sdk.agents();
        agents.iter().for_each(|(_, device)| session.offer(device.clone()));
        let missing =
            |name: &&str| warn(format!("rocprofiler-sdk has no {name}; no counters are collected"));
        let wants_counters = !session.settings.counters.is_empty();
        let counter_sdk =
            wants_counters.then(|| CounterSdk::find().inspect_err(missing).ok()).flatten();
        let (counter_sets, names, markers, lost, buffer) = Default::default();
        let tool = TOOL.get_or_init(|| Tool {
            session,
            sdk,
            agents,
            counter_sdk,
            counter_sets,
            names,
            markers,
            lost,
            buffer,
        });
        let configured = tool.configure().inspect_err(|failure| {
            warn(format!("{failure}; nothing is recorded"));
            tool.session.finish();
        });
        configured.ok()
    };
    guarded(start).map_or(-1, |()| 0)
}

extern "C" fn finalize(_data: *mut c_void) {
    guarded(|| {
        let tool = tool()?;
        let buffer = lock(&tool.buffer).take()?;
        tool.flush(buffer);
        tool.session.finish();
        Some(())
    });
}

fn check(what: &str, status: Status) -> Result<(), String> {
    if status == 0 {
        Ok(())
    } else {
        Err(format!("rocprofiler-sdk refused {what} with status {status}"))
    }
}

impl Tool {
    fn configure(&'static self) -> Result<(), String> {
        let (sdk, settings) = (&self.sdk, &self.session.settings);
        let (mut context, mut buffer) = (0, 0);
        // A service that is refused costs only its own records.
        let optional = |what: &str, status: Status| check(what, status).map_err(warn).is_ok();
        // SAFETY: each call has the arguments that the SDK documents, and it copies the lists.
        unsafe {
            check("a context", (sdk.create_context)(&raw mut context))?;
            let (bytes, handle) = (BUFFER_BYTES, &raw mut buffer);
            check(
                "a buffer",
                (sdk.create_buffer)(
                    context,
                    bytes,
                    bytes / 2,
                    buffer::LOSSLESS,
                    records::on_buffer,
                    NO_DATA,
                    handle,
                ),
            )?;
            let follow = |what: &str, kind: u32, operations: &[u32]| {
                let (list, count) = (operations.as_ptr().cast(), operations.len());
                optional(
                    what,
                    (sdk.configure_callback_tracing_service)(
                        context,
                        kind,
                        list,
                        count,
                        records::on_callback,
                        NO_DATA,
                    ),
                )
            };
            follow(
                "kernel names",
                callback::CODE_OBJECT,
                &[operation::LOAD, operation::REGISTER_SYMBOL],
            );
            if follow("streams", callback::STREAM, &[operation::SET_STREAM]) {
                let kinds =
                    [request::DISPATCH, request::COPY, request::SCRATCH, request::ALLOCATION];
                let configure = sdk.configure_external_correlation_id_request_service;
                optional(
                    "stream ids",
                    configure(context, kinds.as_ptr(), kinds.len(), records::on_request, NO_DATA),
                );
            }
            for (domain, kinds) in KINDS {
                // Counter values need their dispatches.
                let is_needed = domain == Domain::Kernel && self.counter_sdk.is_some();
                for &kind in
                    kinds.iter().filter(|_| is_needed || settings.domains.contains(&domain))
                {
                    let Some(operations) = self.chosen_operations(domain, kind) else { continue };
                    let list = if operations.is_empty() { null() } else { operations.as_ptr() };
                    let status = (sdk.configure_buffer_tracing_service)(
                        context,
                        kind,
                        list,
                        operations.len(),
                        buffer,
                    );
                    if optional(&sdk.names(kind, 0).0, status) && domain == Domain::Marker {
                        follow("marker text", callback::MARKER_RANGE, &records::MARKS_WITH_TEXT);
                    }
                }
            }
            if let Some(counters) = &self.counter_sdk {
                optional(
                    "counters",
                    (counters.configure_buffer_dispatch_counting_service)(
                        context,
                        buffer,
                        on_counting,
                        NO_DATA,
                    ),
                );
            }
            check("to start", (sdk.start_context)(context))?;
        }
        *lock(&self.buffer) = Some(buffer);
        let flusher = std::thread::Builder::new().name("rocpd-flusher".to_owned());
        flusher.spawn(|| self.flush_regularly()).map(drop).map_err(|error| error.to_string())
    }

    /// The operations to trace, where an empty list means all, or `None` for none.
    fn chosen_operations(&self, domain: Domain, kind: u32) -> Option<Vec<i32>> {
        let settings = &self.session.settings;
        if settings.operations.is_empty()
            || ![Domain::Hip, Domain::Hsa, Domain::Rccl].contains(&domain)
        {
            return Some(Vec::new());
        }
        let mut operations = self.sdk.operations(kind);
        operations
            .retain(|operation| settings.keeps_operation(&self.sdk.names(kind, *operation).1));
        Some(operations).filter(|operations| !operations.is_empty())
    }

    fn flush(&self, buffer: u64) {
        // SAFETY: it is this tool's buffer. One that is busy is flushed the next time.
        unsafe { (self.sdk.flush_buffer)(buffer) };
    }

    fn flush_regularly(&self) {
        loop {
            std::thread::sleep(BETWEEN_FLUSHES);
            // The lock is held throughout, so that `finalize` never returns during a flush.
            match *lock(&self.buffer) {
                Some(buffer) => self.flush(buffer),
                None => return,
            }
        }
    }

    fn device(&self, handle: u64) -> u64 {
        self.agents.iter().find(|(own, _)| *own == handle).map_or(handle, |(_, device)| device.id)
    }

    /// Asks the SDK to collect those of the chosen counters that an agent has.
    fn counter_set(&self, agent: u64) -> Option<u64> {
        let (sdk, wanted) = (self.counter_sdk.as_ref()?, &self.session.settings.counters);
        let (_, device) = self
            .agents
            .iter()
            .find(|(own, it)| *own == agent && it.r#type == Some(AgentType::Gpu))?;
        let mut counters = sdk.counters_of(agent);
        counters.retain(|counter| wanted.iter().any(|name| *name == counter.name));
        for name in
            wanted.iter().filter(|name| counters.iter().all(|counter| counter.name != **name))
        {
            warn(format!("agent {} has no counter {name}", device.id));
        }
        let ids: Vec<u64> = counters.iter().map(|counter| counter.id).collect();
        counters
            .into_iter()
            .for_each(|counter| self.session.offer(Counter { device: Some(device.id), ..counter }));
        let mut set = 0;
        // SAFETY: the SDK copies the list, and fills in the handle.
        let create = |_| unsafe {
            (sdk.create_counter_config)(agent, ids.as_ptr(), ids.len(), &raw mut set)
        };
        let status = ids.first().map(create)?;
        check("these counters together", status).map_err(warn).ok().map(|()| set)
    }
}

unsafe extern "C" fn on_counting(
    request: abi::CountingRequest,
    set: *mut u64,
    _: *mut u64,
    _: *mut c_void,
) {
    let agent = request.dispatch_info.agent_id;
    let choose = || {
        tool().and_then(|tool| {
            *lock(&tool.counter_sets).entry(agent).or_insert_with(|| tool.counter_set(agent))
        })
    };
    if let Some(chosen) = guarded(choose) {
        // SAFETY: the SDK gives a place for the answer.
        unsafe { set.write(chosen) };
    }
}

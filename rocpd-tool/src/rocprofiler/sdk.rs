//! The SDK's functions, found at run time, and safe forms of those that answer questions.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};

use rocpd_capture::items::{Counter, Device, kind_label, operation_label};
use rocpd_model::Text;
use rocpd_model::records::AgentType;

use super::abi::{self, Status, info};
use crate::session::copy_text;

type Data = *mut c_void;
pub type OnBuffer = unsafe extern "C" fn(u64, u64, *const *const abi::Header, usize, Data, u64);
pub type OnCallback = unsafe extern "C" fn(abi::Callback, *mut u64, Data);
pub type OnRequest = unsafe extern "C" fn(u64, u64, u32, i32, u64, *mut u64, Data) -> c_int;
pub type OnCounting = unsafe extern "C" fn(abi::CountingRequest, *mut u64, *mut u64, Data);
type OnArgument = unsafe extern "C" fn(
    u32,
    i32,
    u32,
    *const c_void,
    i32,
    *const c_char,
    *const c_char,
    *const c_char,
    i32,
    Data,
) -> c_int;
type OnAgents = unsafe extern "C" fn(u32, *const *const c_void, usize, Data) -> Status;
type OnOperation = unsafe extern "C" fn(u32, i32, Data) -> c_int;
type OnCounters = unsafe extern "C" fn(u64, *const u64, usize, Data) -> Status;

/// Declares a struct of functions, each of which is `rocprofiler_` and its name.
macro_rules! functions {
    ($table:ident { $($name:ident($($argument:ty),*),)* }) => {
        pub struct $table { $(pub $name: unsafe extern "C" fn($($argument),*) -> Status,)* }

        impl $table {
            /// The error is the name of a function that is missing.
            pub fn find(library: Library) -> Result<Self, &'static str> {
                Ok(Self { $($name: {
                    let address = library.symbol(concat!("rocprofiler_", stringify!($name), "\0"))?;
                    // SAFETY: this is the function's type in major version 1.
                    unsafe { std::mem::transmute::<Data, unsafe extern "C" fn($($argument),*) -> Status>(address) }
                },)* })
            }
        }
    };
}

functions!(Sdk {
    query_available_agents(u32, OnAgents, usize, Data),
    create_context(*mut u64),
    start_context(u64),
    create_buffer(u64, usize, usize, u32, OnBuffer, Data, *mut u64),
    flush_buffer(u64),
    configure_buffer_tracing_service(u64, u32, *const i32, usize, u64),
    configure_callback_tracing_service(u64, u32, *const i32, usize, OnCallback, Data),
    configure_external_correlation_id_request_service(u64, *const u32, usize, OnRequest, Data),
    query_buffer_tracing_kind_name(u32, *mut *const c_char, *mut u64),
    query_buffer_tracing_kind_operation_name(u32, i32, *mut *const c_char, *mut u64),
    iterate_buffer_tracing_kind_operations(u32, OnOperation, Data),
});

functions!(CounterSdk {
    iterate_agent_supported_counters(u64, OnCounters, Data),
    query_counter_info(u64, u32, *mut abi::CounterInfo),
    create_counter_config(u64, *const u64, usize, *mut u64),
    configure_buffer_dispatch_counting_service(u64, u64, OnCounting, Data),
    query_record_counter_id(u64, *mut u64),
});

functions!(StoppingSdk { stop_context(u64), });

functions!(FinalizingSdk { is_finalized(*mut c_int), });

functions!(ArgumentSdk {
    iterate_callback_tracing_kind_operation_args(abi::Callback, OnArgument, i32, Data),
});

functions!(VersionSdk { get_version(*mut u32, *mut u32, *mut u32), });

/// The smallest agent of any release 1.x ends here. The SDK refuses to give more than it has.
const AGENT_BYTES: usize =
    std::mem::offset_of!(abi::Agent, logical_node_type_id) + size_of::<i32>();

pub fn check(what: &str, status: Status) -> Result<(), String> {
    if status == 0 {
        Ok(())
    } else {
        Err(format!("rocprofiler-sdk refused {what} with status {status}"))
    }
}

/// One copy of the SDK.
#[derive(Clone, Copy, PartialEq)]
pub struct Library {
    /// From `dlopen`, or 0 for whichever has its symbols global.
    handle: usize,
    /// As in 10203 for 1.2.3.
    pub version: u32,
}

impl Library {
    /// The one that an address lies in.
    pub fn holding(address: *const c_void, version: u32) -> Self {
        // SAFETY: all zeros are a valid answer, and nothing is loaded that was not before.
        let handle = unsafe {
            let mut found: libc::Dl_info = std::mem::zeroed();
            let is_found = libc::dladdr(address, &raw mut found) != 0;
            if is_found {
                libc::dlopen(found.dli_fname, libc::RTLD_LAZY | libc::RTLD_NOLOAD)
            } else {
                null_mut()
            }
        };
        Self { handle: handle as usize, version }
    }

    fn symbol(self, name: &'static str) -> Result<Data, &'static str> {
        // SAFETY: the names end in NUL, and the handle is never closed.
        let address = unsafe { libc::dlsym(self.handle as Data, name.as_ptr().cast()) };
        if address.is_null() { Err(name.trim_end_matches('\0')) } else { Ok(address) }
    }
}

impl FinalizingSdk {
    /// Whether it has begun to end, and is not done.
    pub fn is_finalizing(&self) -> bool {
        let mut state = 0;
        // SAFETY: it only fills in the state.
        let status = unsafe { (self.is_finalized)(&raw mut state) };
        status == 0 && state < 0
    }
}

impl ArgumentSdk {
    /// The address of the stream that a HIP call was given, if it has one.
    ///
    /// # Safety
    /// The SDK has just given this call.
    pub unsafe fn stream(&self, call: abi::Callback) -> Option<u64> {
        // The value is taken from its text, since its address is that of a copy which is gone.
        unsafe extern "C" fn look(
            _: u32,
            _: i32,
            _: u32,
            _: *const c_void,
            _: i32,
            _: *const c_char,
            name: *const c_char,
            value: *const c_char,
            _: i32,
            found: Data,
        ) -> c_int {
            // SAFETY: the SDK gives C strings, and the `found` below.
            unsafe {
                if name.is_null() || ![c"stream", c"hStream"].contains(&CStr::from_ptr(name)) {
                    return 0;
                }
                let address = copy_text(value).and_then(|digits| {
                    u64::from_str_radix(digits.trim_start_matches("0x"), 16).ok()
                });
                *found.cast::<Option<u64>>() = Some(address.unwrap_or(0));
            }
            1
        }
        let mut found: Option<u64> = None;
        // SAFETY: the callback runs within the call.
        let status = unsafe {
            (self.iterate_callback_tracing_kind_operation_args)(
                call,
                look,
                0,
                (&raw mut found).cast(),
            )
        };
        found.filter(|_| status == 0)
    }
}

/// Loads a rocprofiler-sdk and asks for its major version, or says why it does not load.
///
/// Loading runs the library's own code, so a launcher should do this in a process of its own.
pub fn sdk_major_version(library: &Path) -> Result<u32, String> {
    let path = std::ffi::CString::new(library.as_os_str().as_encoded_bytes())
        .map_err(|e| e.to_string())?;
    // SAFETY: the path is a C string, and this function has had one type in all versions.
    unsafe {
        let handle = libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_GLOBAL);
        if handle.is_null() {
            return Err(copy_text(libc::dlerror()).unwrap_or_default().into());
        }
        let sdk = VersionSdk::find(Library { handle: handle as usize, version: 0 });
        let [mut major, mut minor, mut patch] = [0; 3];
        let get = sdk.map_err(|name| format!("it has no {name}"))?.get_version;
        check("to give its version", get(&raw mut major, &raw mut minor, &raw mut patch))?;
        Ok(major)
    }
}

/// # Safety
/// `first` points at `count` elements, or `count` is 0.
pub unsafe fn slice<'a, T>(first: *const T, count: usize) -> &'a [T] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } }
}

impl Sdk {
    /// Each agent, with the handle by which records refer to it.
    pub fn agents(&self) -> Result<Vec<(u64, Device)>, String> {
        unsafe extern "C" fn collect(
            _: u32,
            agents: *const *const c_void,
            count: usize,
            list: Data,
        ) -> Status {
            // SAFETY: the SDK gives `count` agents, and the `list` below.
            unsafe {
                let agents = slice(agents, count)
                    .iter()
                    .filter_map(|agent| abi::read_sized(*agent, AGENT_BYTES));
                (*list.cast::<Vec<(u64, Device)>>()).extend(agents.map(|agent| describe(&agent)));
            }
            0
        }
        let mut list: Vec<(u64, Device)> = Vec::new();
        // SAFETY: the callback runs within the call.
        let status = unsafe {
            (self.query_available_agents)(
                info::AGENT_VERSION,
                collect,
                AGENT_BYTES,
                (&raw mut list).cast(),
            )
        };
        check("its agents", status).map(|()| list)
    }

    /// A kind that release 1.0.0 lacks, by its name. It may get any number after those.
    pub fn later_kind(&self, name: &str) -> Option<u32> {
        (abi::buffer::MARKER_RANGE + 1..64)
            .find(|kind| self.kind_name(*kind).is_some_and(|own| own.ends_with(name)))
    }

    fn kind_name(&self, kind: u32) -> Option<Text> {
        // SAFETY: it only fills in its last two arguments.
        answer(|text, length| unsafe { (self.query_buffer_tracing_kind_name)(kind, text, length) })
    }

    pub fn operations(&self, kind: u32) -> Result<Vec<i32>, String> {
        unsafe extern "C" fn collect(_: u32, operation: i32, list: Data) -> c_int {
            // SAFETY: it is the `list` below.
            unsafe { (*list.cast::<Vec<i32>>()).push(operation) };
            0
        }
        let mut list: Vec<i32> = Vec::new();
        // SAFETY: the callback runs within the call.
        let status = unsafe {
            (self.iterate_buffer_tracing_kind_operations)(kind, collect, (&raw mut list).cast())
        };
        check("a list of operations", status).map(|()| list)
    }

    /// The names of a kind and of one of its operations.
    pub fn names(&self, kind: u32, operation: i32) -> (Text, Text) {
        // SAFETY: it only fills in its last two arguments.
        let name = answer(|text, length| unsafe {
            (self.query_buffer_tracing_kind_operation_name)(kind, operation, text, length)
        });
        let kind_name = self.kind_name(kind).unwrap_or_else(|| kind_label(kind));
        let name =
            name.unwrap_or_else(|| operation_label(&kind_name, operation.cast_unsigned().into()));
        (kind_name, name)
    }
}

fn answer(ask: impl FnOnce(*mut *const c_char, *mut u64) -> Status) -> Option<Text> {
    let (mut text, mut length) = (null(), 0);
    // SAFETY: after a success it is null or a static string.
    (ask(&raw mut text, &raw mut length) == 0)
        .then(|| unsafe { copy_text(text) })?
        .filter(|name| !name.is_empty())
}

/// # Safety
/// The agent's strings are still there.
unsafe fn describe(agent: &abi::Agent) -> (u64, Device) {
    // SAFETY: the caller's promise.
    let [name, vendor, product, model] =
        [agent.name, agent.vendor_name, agent.product_name, agent.model_name]
            .map(|text| unsafe { copy_text(text) });
    macro_rules! properties {
        ($($field:ident)*) => { serde_json::json!({ $(stringify!($field): agent.$field,)* }) };
    }
    let details = properties!(node_id logical_node_id cpu_cores_count simd_count max_waves_per_simd
        lds_size_in_kb wave_front_size num_xcc cu_count gfx_target_version vendor_id device_id
        location_id max_engine_clk_fcompute);
    let device = Device {
        id: agent.node_id.into(),
        r#type: match agent.r#type {
            info::CPU => Some(AgentType::Cpu),
            info::GPU => Some(AgentType::Gpu),
            _ => None,
        },
        logical_index: Some(agent.logical_node_id.into()),
        type_index: Some(agent.logical_node_type_id.into()),
        name,
        vendor,
        product,
        model,
        details: Some(details.to_string().into()),
    };
    (agent.id, device)
}

impl CounterSdk {
    pub fn counters_of(&self, agent: u64) -> Result<Vec<Counter>, String> {
        unsafe extern "C" fn collect(_: u64, ids: *const u64, count: usize, list: Data) -> Status {
            // SAFETY: the SDK gives `count` ids, and the list below.
            unsafe { (*list.cast::<Vec<u64>>()).extend(slice(ids, count)) };
            0
        }
        let mut ids: Vec<u64> = Vec::new();
        // SAFETY: the callback runs within the call.
        check("a list of counters", unsafe {
            (self.iterate_agent_supported_counters)(agent, collect, (&raw mut ids).cast())
        })?;
        // SAFETY: all zeros are a valid info, and the SDK fills it with static strings.
        let describe = |id: u64| unsafe {
            let mut found: abi::CounterInfo = std::mem::zeroed();
            ((self.query_counter_info)(id, info::COUNTER_VERSION, &raw mut found) == 0)
                .then_some(())?;
            let [description, block, expression] =
                [found.description, found.block, found.expression].map(|text| copy_text(text));
            Some(Counter {
                id,
                device: None,
                name: copy_text(found.name)?,
                description,
                block,
                expression,
            })
        };
        Ok(ids.into_iter().filter_map(describe).collect())
    }

    /// The counter that a value is an instance of.
    pub fn counter_of(&self, instance: u64) -> Option<u64> {
        let mut id = 0;
        // SAFETY: it only fills in the id.
        (unsafe { (self.query_record_counter_id)(instance, &raw mut id) } == 0).then_some(id)
    }
}

pub const NO_DATA: Data = null_mut();

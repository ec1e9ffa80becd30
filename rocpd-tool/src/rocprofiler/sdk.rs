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
type OnAgents = unsafe extern "C" fn(u32, *const *const c_void, usize, Data) -> Status;
type OnOperation = unsafe extern "C" fn(u32, i32, Data) -> c_int;
type OnCounters = unsafe extern "C" fn(u64, *const u64, usize, Data) -> Status;

/// Declares a struct of functions, each of which is `rocprofiler_` and its name.
macro_rules! functions {
    ($table:ident { $($name:ident($($argument:ty),*),)* }) => {
        pub struct $table { $(pub $name: unsafe extern "C" fn($($argument),*) -> Status,)* }

        impl $table {
            /// The error is the name of a function that is missing.
            pub fn find() -> Result<Self, &'static str> {
                Ok(Self { $($name: {
                    let address = symbol(concat!("rocprofiler_", stringify!($name), "\0"))?;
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

fn symbol(name: &'static str) -> Result<Data, &'static str> {
    // SAFETY: the names end in NUL, and nothing is loaded that was not before.
    let find = |library: Data| {
        Some(unsafe { libc::dlsym(library, name.as_ptr().cast()) }).filter(|found| !found.is_null())
    };
    // A program may have loaded the SDK without making its symbols global.
    let in_private = |file: &CStr| {
        // SAFETY: as above.
        let library = unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
        if library.is_null() { None } else { find(library) }
    };
    let files = [c"librocprofiler-sdk.so.1", c"librocprofiler-sdk.so"];
    find(libc::RTLD_DEFAULT)
        .or_else(|| files.into_iter().find_map(in_private))
        .ok_or(name.trim_end_matches('\0'))
}

/// Loads a rocprofiler-sdk and asks for its major version, or says why it does not load.
///
/// Loading runs the library's own code, so a launcher should do this in a process of its own.
pub fn sdk_major_version(library: &Path) -> Result<u32, String> {
    let path = std::ffi::CString::new(library.as_os_str().as_encoded_bytes())
        .map_err(|e| e.to_string())?;
    // SAFETY: the path is a C string, and this function has had one type in all versions.
    unsafe {
        if libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_GLOBAL).is_null() {
            return Err(copy_text(libc::dlerror()).unwrap_or_default().into());
        }
        let address =
            symbol("rocprofiler_get_version\0").map_err(|name| format!("it has no {name}"))?;
        let get = std::mem::transmute::<
            Data,
            unsafe extern "C" fn(*mut u32, *mut u32, *mut u32) -> Status,
        >(address);
        let [mut major, mut minor, mut patch] = [0; 3];
        get(&raw mut major, &raw mut minor, &raw mut patch);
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
    pub fn agents(&self) -> Vec<(u64, Device)> {
        unsafe extern "C" fn collect(
            _: u32,
            agents: *const *const c_void,
            count: usize,
            list: Data,
        ) -> Status {
            // SAFETY: the SDK gives `count` agents, and the `list` below.
            unsafe {
                let needed = std::mem::offset_of!(abi::Agent, runtime_visibility);
                let agents =
                    slice(agents, count).iter().filter_map(|agent| abi::read_sized(*agent, needed));
                (*list.cast::<Vec<(u64, Device)>>()).extend(agents.map(|agent| describe(&agent)));
            }
            0
        }
        let mut list: Vec<(u64, Device)> = Vec::new();
        // SAFETY: the callback runs within the call.
        unsafe {
            (self.query_available_agents)(
                info::AGENT_VERSION,
                collect,
                size_of::<abi::Agent>(),
                (&raw mut list).cast(),
            );
        }
        list
    }

    pub fn operations(&self, kind: u32) -> Vec<i32> {
        unsafe extern "C" fn collect(_: u32, operation: i32, list: Data) -> c_int {
            // SAFETY: it is the `list` below.
            unsafe { (*list.cast::<Vec<i32>>()).push(operation) };
            0
        }
        let mut list: Vec<i32> = Vec::new();
        // SAFETY: the callback runs within the call.
        unsafe {
            (self.iterate_buffer_tracing_kind_operations)(kind, collect, (&raw mut list).cast())
        };
        list
    }

    /// The names of a kind and of one of its operations.
    pub fn names(&self, kind: u32, operation: i32) -> (Text, Text) {
        let answer = |ask: &dyn Fn(*mut *const c_char, *mut u64) -> Status| {
            let (mut text, mut length) = (null(), 0);
            // SAFETY: after a success it is null or a static string.
            (ask(&raw mut text, &raw mut length) == 0)
                .then(|| unsafe { copy_text(text) })?
                .filter(|name| !name.is_empty())
        };
        // SAFETY: both only fill in their last two arguments.
        let kind_name = answer(&|text, length| unsafe {
            (self.query_buffer_tracing_kind_name)(kind, text, length)
        });
        let name = answer(&|text, length| unsafe {
            (self.query_buffer_tracing_kind_operation_name)(kind, operation, text, length)
        });
        let kind_name = kind_name.unwrap_or_else(|| kind_label(kind));
        let name =
            name.unwrap_or_else(|| operation_label(&kind_name, operation.cast_unsigned().into()));
        (kind_name, name)
    }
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
    pub fn counters_of(&self, agent: u64) -> Vec<Counter> {
        unsafe extern "C" fn collect(_: u64, ids: *const u64, count: usize, list: Data) -> Status {
            // SAFETY: the SDK gives `count` ids, and the list below.
            unsafe { (*list.cast::<Vec<u64>>()).extend(slice(ids, count)) };
            0
        }
        let mut ids: Vec<u64> = Vec::new();
        // SAFETY: the callback runs within the call.
        unsafe { (self.iterate_agent_supported_counters)(agent, collect, (&raw mut ids).cast()) };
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
        ids.into_iter().filter_map(describe).collect()
    }

    /// The counter that a value is an instance of.
    pub fn counter_of(&self, instance: u64) -> Option<u64> {
        let mut id = 0;
        // SAFETY: it only fills in the id.
        (unsafe { (self.query_record_counter_id)(instance, &raw mut id) } == 0).then_some(id)
    }
}

pub const NO_DATA: Data = null_mut();

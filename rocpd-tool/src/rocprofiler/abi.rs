//! The structs and numbers of rocprofiler-sdk 1.x. Enums are plain integers, since newer releases
//! add values. A struct ends with the last field that is used.

use std::ffi::{c_char, c_int, c_void};

/// Declares C structs. Each names the SDK's type, and its fields have the SDK's names.
macro_rules! structs {
    ($($name:ident = $c_name:literal { $($field:ident: $type:ty,)* })*) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            pub struct $name { $(pub $field: $type,)* }
        )*

        /// Each struct's name and size, with the name, offset and size of its fields.
        #[cfg(test)]
        const LAYOUTS: &[(&str, usize, &[(&str, usize, usize)])] = &[$((
            $c_name,
            size_of::<$name>(),
            &[$((stringify!($field), std::mem::offset_of!($name, $field), size_of::<$type>()),)*],
        ),)*];
    };
}

/// Declares the values of C enums. Each names the SDK's constant.
macro_rules! values {
    ($($module:ident { $($name:ident = $value:literal $c_name:literal,)* })*) => {
        $(pub mod $module { $(pub const $name: u32 = $value;)* })*

        #[cfg(test)]
        const VALUES: &[(&str, u32)] = &[$($(($c_name, $value),)*)*];
    };
}

pub type Status = c_int;
pub type Initialize = unsafe extern "C" fn(*const c_void, *mut c_void) -> c_int;
pub type Finalize = unsafe extern "C" fn(*mut c_void);

structs! {
    ClientId = "client_id_t" { size: usize, name: *const c_char, handle: u32, }
    ConfigureResult = "tool_configure_result_t" { size: usize, initialize: Initialize, finalize: Finalize, tool_data: usize, }
    Header = "record_header_t" { category: u32, kind: u32, payload: *const c_void, }
    Correlation = "correlation_id_t" { internal: u64, external: u64, ancestor: u64, }
    AsyncCorrelation = "async_correlation_id_t" { internal: u64, external: u64, }
    Dim3 = "dim3_t" { x: u32, y: u32, z: u32, }
    DispatchInfo = "kernel_dispatch_info_t" {
        size: u64, agent_id: u64, queue_id: u64, kernel_id: u64, dispatch_id: u64,
        private_segment_size: u32, group_segment_size: u32, workgroup_size: Dim3, grid_size: Dim3,
        reserved_padding: [u8; 56],
    }
    Agent = "agent_v0_t" {
        size: u64, id: u64, r#type: u32, cpu_cores_count: u32, simd_count: u32, _counts: [u32; 5],
        max_waves_per_simd: u32, lds_size_in_kb: u32, _sync: [u32; 2], wave_front_size: u32,
        num_xcc: u32, cu_count: u32, _arrays: [u32; 6], gfx_target_version: u32, vendor_id: u16,
        device_id: u16, location_id: u32, _engines: [u32; 7], max_engine_clk_fcompute: u32,
        _limits: [u64; 13], name: *const c_char, vendor_name: *const c_char,
        product_name: *const c_char, model_name: *const c_char, node_id: u32, logical_node_id: i32,
        logical_node_type_id: i32,
    }
    Callback = "callback_tracing_record_t" {
        context_id: u64, thread_id: u64, correlation_id: Correlation, kind: u32, operation: i32,
        phase: u32, payload: *const c_void,
    }
    CodeObject = "callback_tracing_code_object_load_data_t" {
        size: u64, code_object_id: u64, agent_id: u64, hsa_agent: u64, uri: *const c_char,
        load_base: u64, load_size: u64, load_delta: i64, storage_type: u32,
    }
    Symbol = "callback_tracing_code_object_kernel_symbol_register_data_t" {
        size: u64, kernel_id: u64, code_object_id: u64, kernel_name: *const c_char, kernel_object: u64,
        kernarg_segment_size: u32, kernarg_segment_alignment: u32, group_segment_size: u32,
        private_segment_size: u32, sgpr_count: u32, arch_vgpr_count: u32, accum_vgpr_count: u32,
    }
    Marker = "callback_tracing_marker_api_data_t" { size: u64, args: [*const c_char; 2], retval: u64, }
    Stream = "callback_tracing_hip_stream_data_t" { size: u64, stream_id: u64, }
    Call = "buffer_tracing_hip_api_record_t buffer_tracing_hsa_api_record_t buffer_tracing_rccl_api_record_t" {
        size: u64, kind: u32, operation: i32, correlation_id: Correlation, start_timestamp: u64,
        end_timestamp: u64, thread_id: u64,
    }
    Dispatch = "buffer_tracing_kernel_dispatch_record_t" {
        size: u64, kind: u32, operation: i32, correlation_id: AsyncCorrelation, thread_id: u64,
        start_timestamp: u64, end_timestamp: u64, dispatch_info: DispatchInfo,
    }
    MemoryCopy = "buffer_tracing_memory_copy_record_t" {
        size: u64, kind: u32, operation: i32, correlation_id: AsyncCorrelation, thread_id: u64,
        start_timestamp: u64, end_timestamp: u64, dst_agent_id: u64, src_agent_id: u64, bytes: u64,
        dst_address: u64, src_address: u64,
    }
    Allocation = "buffer_tracing_memory_allocation_record_t" {
        size: u64, kind: u32, operation: i32, correlation_id: Correlation, thread_id: u64,
        start_timestamp: u64, end_timestamp: u64, agent_id: u64, address: u64, allocation_size: u64,
    }
    Scratch = "buffer_tracing_scratch_memory_record_t" {
        size: u64, kind: u32, operation: i32, correlation_id: Correlation, agent_id: u64, queue_id: u64,
        thread_id: u64, start_timestamp: u64, end_timestamp: u64, flags: u32, allocation_size: u64,
    }
    CountingRequest = "dispatch_counting_service_data_t" {
        size: u64, correlation_id: AsyncCorrelation, start_timestamp: u64, end_timestamp: u64,
        dispatch_info: DispatchInfo,
    }
    // These two came after the release that the others are checked against, so they name no type.
    GraphLaunch = "" {
        size: u64, kind: u32, operation: i32, correlation_id: Correlation, thread_id: u64,
        start_timestamp: u64, end_timestamp: u64, agent_id: u64, queue_id: u64, graph_exec_id: u64,
        kernel_dispatch_count: u64,
    }
    HipEvent = "" {
        size: u64, kind: u32, operation: i32, correlation_id: AsyncCorrelation, thread_id: u64,
        start_timestamp: u64, end_timestamp: u64, agent_id: u64, queue_id: u64, hip_event_handle: u64,
        source_queue_id: u64,
    }
    CounterValue = "counter_record_t" { id: u64, counter_value: f64, dispatch_id: u64, user_data: u64, agent_id: u64, }
    CounterInfo = "counter_info_v0_t" {
        id: u64, name: *const c_char, description: *const c_char, block: *const c_char,
        expression: *const c_char, _flags: u8,
    }
}

values! {
    status {
        BUSY = 14 "STATUS_ERROR_BUFFER_BUSY",
    }
    category {
        TRACING = 1 "BUFFER_CATEGORY_TRACING",
        COUNTERS = 3 "BUFFER_CATEGORY_COUNTERS",
    }
    buffer {
        LOSSLESS = 2 "BUFFER_POLICY_LOSSLESS",
        HSA_CORE = 1 "BUFFER_TRACING_HSA_CORE_API",
        HSA_AMD = 2 "BUFFER_TRACING_HSA_AMD_EXT_API",
        HSA_IMAGE = 3 "BUFFER_TRACING_HSA_IMAGE_EXT_API",
        HSA_FINALIZE = 4 "BUFFER_TRACING_HSA_FINALIZE_EXT_API",
        HIP_RUNTIME = 5 "BUFFER_TRACING_HIP_RUNTIME_API",
        HIP_COMPILER = 6 "BUFFER_TRACING_HIP_COMPILER_API",
        COPY = 10 "BUFFER_TRACING_MEMORY_COPY",
        DISPATCH = 11 "BUFFER_TRACING_KERNEL_DISPATCH",
        SCRATCH = 12 "BUFFER_TRACING_SCRATCH_MEMORY",
        RCCL = 14 "BUFFER_TRACING_RCCL_API",
        ALLOCATION = 16 "BUFFER_TRACING_MEMORY_ALLOCATION",
        MARKER_RANGE = 32 "BUFFER_TRACING_MARKER_CORE_RANGE_API",
        COUNTER_HEADER = 1 "COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER",
        COUNTER_VALUE = 2 "COUNTER_RECORD_VALUE",
    }
    callback {
        HIP_RUNTIME = 5 "CALLBACK_TRACING_HIP_RUNTIME_API",
        MARKER_CORE = 7 "CALLBACK_TRACING_MARKER_CORE_API",
        MARKER_CONTROL = 8 "CALLBACK_TRACING_MARKER_CONTROL_API",
        MARKER_NAME = 9 "CALLBACK_TRACING_MARKER_NAME_API",
        CODE_OBJECT = 10 "CALLBACK_TRACING_CODE_OBJECT",
        STREAM = 20 "CALLBACK_TRACING_HIP_STREAM",
        MARKER_RANGE = 21 "CALLBACK_TRACING_MARKER_CORE_RANGE_API",
        ENTER = 1 "CALLBACK_PHASE_ENTER",
        EXIT = 2 "CALLBACK_PHASE_EXIT",
    }
    operation {
        LOAD = 1 "CODE_OBJECT_LOAD",
        REGISTER_SYMBOL = 2 "CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER",
        SET_STREAM = 3 "HIP_STREAM_SET",
        PAUSE = 0 "MARKER_CONTROL_API_ID_roctxProfilerPause",
        RESUME = 1 "MARKER_CONTROL_API_ID_roctxProfilerResume",
        NAME_THREAD = 0 "MARKER_NAME_API_ID_roctxNameOsThread",
        MARK = 0 "MARKER_CORE_RANGE_API_ID_roctxMarkA",
        THREAD_RANGE = 1 "MARKER_CORE_RANGE_API_ID_roctxThreadRangeA",
        START_RANGE = 3 "MARKER_CORE_API_ID_roctxRangeStartA",
        STOP_RANGE = 4 "MARKER_CORE_API_ID_roctxRangeStop",
    }
    info {
        AGENT_VERSION = 1 "AGENT_INFO_VERSION_0",
        COUNTER_VERSION = 1 "COUNTER_INFO_VERSION_0",
        CPU = 1 "AGENT_TYPE_CPU",
        GPU = 2 "AGENT_TYPE_GPU",
        FILE = 1 "CODE_OBJECT_STORAGE_TYPE_FILE",
        MEMORY = 2 "CODE_OBJECT_STORAGE_TYPE_MEMORY",
    }
}

/// Copies a struct that begins with its size. What a smaller one lacks is zero, and one that ends
/// before byte `needed` gives `None`.
///
/// # Safety
/// `payload` is null or points at that many bytes, and all zeros are a valid `T`.
pub unsafe fn read_sized<T: Copy>(payload: *const c_void, needed: usize) -> Option<T> {
    if payload.is_null() {
        return None;
    }
    // SAFETY: the caller's promise. No more is copied than either side has.
    unsafe {
        let size = usize::try_from(payload.cast::<u64>().read_unaligned()).ok()?;
        let mut value = std::mem::MaybeUninit::<T>::zeroed();
        payload
            .cast::<u8>()
            .copy_to_nonoverlapping(value.as_mut_ptr().cast(), size.min(size_of::<T>()));
        (size >= needed).then(|| value.assume_init())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    #[ignore = "needs the reference material"]
    fn reference_layouts_and_values_are_those_of_the_sdk() {
        let text =
            std::fs::read(rocpd_tests::reference("capture/rocprofiler-sdk-abi.json")).unwrap();
        let abi: Value = serde_json::from_slice(&text).unwrap();
        // These pass by value, or the SDK fills them, so they must be whole.
        let whole = [
            "callback_tracing_record_t",
            "dispatch_counting_service_data_t",
            "counter_info_v0_t",
            "tool_configure_result_t",
        ];
        for (names, size, fields) in LAYOUTS {
            for name in names.split_whitespace() {
                let theirs = &abi["structs"][format!("rocprofiler_{name}")];
                let their_size = theirs["size"].as_u64().unwrap() as usize;
                assert!(
                    *size == their_size || (*size < their_size && !whole.contains(&name)),
                    "{name}"
                );
                for (field, offset, size) in fields.iter().filter(|field| !field.0.starts_with('_'))
                {
                    let theirs = &theirs["fields"][field.trim_start_matches("r#")];
                    assert_eq!(
                        (&theirs["offset"], &theirs["size"]),
                        (&(*offset).into(), &(*size).into()),
                        "{name}.{field}"
                    );
                }
            }
        }
        for (name, value) in VALUES {
            let mut enums = abi["enums"].as_object().unwrap().values();
            assert_eq!(
                enums.find_map(|values| values.get(format!("ROCPROFILER_{name}"))),
                Some(&(*value).into()),
                "{name}"
            );
        }
    }
}

// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 3.0.3.

#[allow(unused_imports)]
use super::tables::*;

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoCodeObjectTable;
    use super::InfoNodeTable;

    /// The loaded binaries, with their device and some facts out of their JSON.
    code_objects {
        /// The row's id, unique within its partition.
        id -> Key<InfoCodeObjectTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// Where it was loaded from.
        uri -> Nullable<Text>,
        /// The address at which it was loaded.
        load_base -> Nullable<BigInt>,
        /// How many bytes it occupies.
        load_size -> Nullable<BigInt>,
        /// The loaded address minus the address in the binary.
        load_delta -> Nullable<BigInt>,
        /// Whether it came from a file or from memory.
        storage_type_str -> Nullable<Text>,
        /// The column `code_object_size`.
        code_object_size -> Nullable<BigInt>,
        /// The column `storage_type`.
        storage_type -> Nullable<BigInt>,
        /// The column `memory_base`.
        memory_base -> Nullable<BigInt>,
        /// The column `memory_size`.
        memory_size -> Nullable<BigInt>,
    }
}

/// The loaded binaries, with their device and some facts out of their JSON.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = code_objects)]
pub struct CodeObjectsRow {
    /// The row's id, unique within its partition.
    pub id: InfoCodeObjectId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Where it was loaded from.
    pub uri: Option<String>,
    /// The address at which it was loaded.
    pub load_base: Option<i64>,
    /// How many bytes it occupies.
    pub load_size: Option<i64>,
    /// The loaded address minus the address in the binary.
    pub load_delta: Option<i64>,
    /// Whether it came from a file or from memory.
    pub storage_type_str: Option<InfoCodeObjectStorageType>,
    /// The column `code_object_size`.
    pub code_object_size: Option<i64>,
    /// The column `storage_type`.
    pub storage_type: Option<i64>,
    /// The column `memory_base`.
    pub memory_base: Option<i64>,
    /// The column `memory_size`.
    pub memory_size: Option<i64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoCodeObjectTable;
    use super::InfoKernelSymbolTable;
    use super::InfoNodeTable;

    /// The kernels that were loaded, with some facts out of their JSON.
    kernel_symbols {
        /// The row's id, unique within its partition.
        id -> Key<InfoKernelSymbolTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The binary that holds it.
        code_object_id -> Key<InfoCodeObjectTable>,
        /// The symbol as the linker knows it.
        kernel_name -> Nullable<Text>,
        /// The demangled name, which reports show.
        display_name -> Nullable<Text>,
        /// The address of its kernel descriptor.
        kernel_object -> Nullable<BigInt>,
        /// The size of its arguments, in bytes.
        kernarg_segment_size -> Nullable<BigInt>,
        /// The alignment of its arguments, in bytes.
        kernarg_segment_alignment -> Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        group_segment_size -> Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        private_segment_size -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// The column `kernel_symbol_size`.
        kernel_symbol_size -> Nullable<BigInt>,
        /// The column `kernel_id`.
        kernel_id -> Nullable<BigInt>,
        /// The column `kernel_code_entry_byte_offset`.
        kernel_code_entry_byte_offset -> Nullable<BigInt>,
        /// The column `formatted_kernel_name`.
        formatted_kernel_name -> Nullable<Text>,
        /// The column `demangled_kernel_name`.
        demangled_kernel_name -> Nullable<Text>,
        /// The column `truncated_kernel_name`.
        truncated_kernel_name -> Nullable<Text>,
        /// The column `kernel_address`.
        kernel_address -> Nullable<BigInt>,
    }
}

/// The kernels that were loaded, with some facts out of their JSON.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernel_symbols)]
pub struct KernelSymbolsRow {
    /// The row's id, unique within its partition.
    pub id: InfoKernelSymbolId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
    /// The symbol as the linker knows it.
    pub kernel_name: Option<String>,
    /// The demangled name, which reports show.
    pub display_name: Option<String>,
    /// The address of its kernel descriptor.
    pub kernel_object: Option<i64>,
    /// The size of its arguments, in bytes.
    pub kernarg_segment_size: Option<i64>,
    /// The alignment of its arguments, in bytes.
    pub kernarg_segment_alignment: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub group_segment_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub private_segment_size: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// How many vector registers it uses.
    pub arch_vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// The column `kernel_symbol_size`.
    pub kernel_symbol_size: Option<i64>,
    /// The column `kernel_id`.
    pub kernel_id: Option<i64>,
    /// The column `kernel_code_entry_byte_offset`.
    pub kernel_code_entry_byte_offset: Option<i64>,
    /// The column `formatted_kernel_name`.
    pub formatted_kernel_name: Option<String>,
    /// The column `demangled_kernel_name`.
    pub demangled_kernel_name: Option<String>,
    /// The column `truncated_kernel_name`.
    pub truncated_kernel_name: Option<String>,
    /// The column `kernel_address`.
    pub kernel_address: Option<i64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;

    /// The processes, each with its machine.
    processes {
        /// The row's id, unique within its partition.
        nid -> Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id -> Text,
        /// The operating system, as `uname -s` prints it.
        system_name -> Nullable<Text>,
        /// The machine's name on the network.
        hostname -> Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release -> Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version -> Nullable<Text>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The operating system's id of the parent process.
        ppid -> Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// When the profiler started, in nanoseconds.
        init -> Nullable<BigInt>,
        /// When it began, in nanoseconds.
        start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end -> Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        fini -> Nullable<BigInt>,
        /// The command line.
        command -> Nullable<Text>,
    }
}

/// The processes, each with its machine.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = processes)]
pub struct ProcessesRow {
    /// The row's id, unique within its partition.
    pub nid: InfoNodeId,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// The operating system, as `uname -s` prints it.
    pub system_name: Option<String>,
    /// The machine's name on the network.
    pub hostname: Option<String>,
    /// The kernel release, as `uname -r` prints it.
    pub system_release: Option<String>,
    /// The kernel build, as `uname -v` prints it.
    pub system_version: Option<String>,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// When the profiler started, in nanoseconds.
    pub init: Option<i64>,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// When the profiler stopped, in nanoseconds.
    pub fini: Option<i64>,
    /// The command line.
    pub command: Option<String>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;

    /// The threads, each with its process and machine.
    threads {
        /// The row's id, unique within its partition.
        nid -> Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id -> Text,
        /// The operating system, as `uname -s` prints it.
        system_name -> Nullable<Text>,
        /// The machine's name on the network.
        hostname -> Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release -> Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version -> Nullable<Text>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The operating system's id of the parent process.
        ppid -> Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it began, in nanoseconds.
        start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end -> Nullable<BigInt>,
        /// A label for the thread.
        name -> Nullable<Text>,
    }
}

/// The threads, each with its process and machine.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = threads)]
pub struct ThreadsRow {
    /// The row's id, unique within its partition.
    pub nid: InfoNodeId,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub machine_id: String,
    /// The operating system, as `uname -s` prints it.
    pub system_name: Option<String>,
    /// The machine's name on the network.
    pub hostname: Option<String>,
    /// The kernel release, as `uname -r` prints it.
    pub system_release: Option<String>,
    /// The kernel build, as `uname -v` prints it.
    pub system_version: Option<String>,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The operating system's id of the parent process.
    pub ppid: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub end: Option<i64>,
    /// A label for the thread.
    pub name: Option<String>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::RegionTable;

    /// The spans of time on host threads. `extdata` is the event's.
    regions {
        /// The row's id, unique within its partition.
        id -> Key<RegionTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
    }
}

/// The spans of time on host threads. `extdata` is the event's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = regions)]
pub struct RegionsRow {
    /// The row's id, unique within its partition.
    pub id: RegionId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::RegionTable;

    /// The arguments of regions. `id` is the region's.
    region_args {
        /// The row's id, unique within its partition.
        id -> Key<RegionTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The name of its type.
        #[sql_name = "type"]
        r#type -> Text,
        /// The name of the parameter.
        name -> Text,
        /// The value, as text.
        value -> Nullable<Text>,
    }
}

/// The arguments of regions. `id` is the region's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = region_args)]
pub struct RegionArgsRow {
    /// The row's id, unique within its partition.
    pub id: RegionId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The name of its type.
    pub r#type: String,
    /// The name of the parameter.
    pub name: String,
    /// The value, as text.
    pub value: Option<String>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::SampleTable;

    /// The samples on tracks that have a thread, each named by its track.
    samples {
        /// The row's id, unique within its partition.
        id -> Key<SampleTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The text.
        name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it happened, in nanoseconds.
        timestamp -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
    }
}

/// The samples on tracks that have a thread, each named by its track.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = samples)]
pub struct SamplesRow {
    /// The row's id, unique within its partition.
    pub id: SampleId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it happened, in nanoseconds.
    pub timestamp: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::SampleTable;

    /// The samples, as regions of no length.
    sample_regions {
        /// The row's id, unique within its partition.
        id -> Key<SampleTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The text.
        name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it happened, in nanoseconds.
        start -> BigInt,
        /// When it happened, in nanoseconds.
        #[sql_name = "END"]
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
    }
}

/// The samples, as regions of no length.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = sample_regions)]
pub struct SampleRegionsRow {
    /// The row's id, unique within its partition.
    pub id: SampleId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it happened, in nanoseconds.
    pub start: i64,
    /// When it happened, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;

    /// Regions and samples in one list. A region and a sample can have the same `id`.
    regions_and_samples {
        /// The row's id, unique within its partition.
        id -> BigInt,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The text.
        name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
    }
}

/// Regions and samples in one list. A region and a sample can have the same `id`.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = regions_and_samples)]
pub struct RegionsAndSamplesRow {
    /// The row's id, unique within its partition.
    pub id: i64,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
}

#[cfg(feature = "wide-views")]
diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoCodeObjectTable;
    use super::InfoKernelSymbolTable;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::KernelDispatchTable;

    /// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
    kernels {
        /// The row's id, unique within its partition.
        id -> Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// The text.
        category -> Nullable<Text>,
        /// The text.
        region -> Text,
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// The binary that holds it.
        code_object_id -> Key<InfoCodeObjectTable>,
        /// The kernel that ran.
        kernel_id -> Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id -> BigInt,
        /// The stream.
        stream_id -> Key<InfoStreamTable>,
        /// The hardware queue.
        queue_id -> Key<InfoQueueTable>,
        /// A label, such as `Queue 1`.
        queue -> Nullable<Text>,
        /// A label, such as `Stream 1`.
        stream -> Nullable<Text>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_x -> BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y -> BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z -> BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x -> BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y -> BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z -> BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_size -> Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size -> Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_size -> Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
    }
}

#[cfg(feature = "wide-views")]
/// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernels)]
pub struct KernelsRow {
    /// The row's id, unique within its partition.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The text.
    pub category: Option<String>,
    /// The text.
    pub region: String,
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The stream.
    pub stream_id: InfoStreamId,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// A label, such as `Queue 1`.
    pub queue: Option<String>,
    /// A label, such as `Stream 1`.
    pub stream: Option<String>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_z: i64,
    /// The work-items in a workgroup, along x.
    pub workgroup_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_z: i64,
    /// The local data share of a workgroup in this run, in bytes.
    pub lds_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// How many vector registers it uses.
    pub vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub static_lds_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub static_scratch_size: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoPmcTable;

    /// The counters that belong to a device.
    pmc_info {
        /// The row's id, unique within its partition.
        id -> Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// 1 if its value never changes.
        is_constant -> Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived -> Nullable<BigInt>,
        /// The name by which users ask for it.
        name -> Text,
        /// What it counts, in a line.
        description -> Nullable<Text>,
        /// The hardware block that it belongs to.
        block -> Nullable<Text>,
        /// The formula of a derived counter.
        expression -> Nullable<Text>,
    }
}

/// The counters that belong to a device.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = pmc_info)]
pub struct PmcInfoRow {
    /// The row's id, unique within its partition.
    pub id: InfoPmcId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// The name by which users ask for it.
    pub name: String,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::InfoPmcTable;
    use super::PmcEventTable;

    /// The counter values of dispatches, one row for each hardware instance. `name` is the
    /// kernel's.
    pmc_events {
        /// The row's id, unique within its partition.
        id -> Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The counter.
        pmc_id -> Key<InfoPmcTable>,
        /// The row's id, unique within its partition.
        event_id -> Key<EventTable>,
        /// The text.
        category -> Nullable<Text>,
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The runtime's number for this dispatch.
        dispatch_id -> BigInt,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The name by which users ask for it.
        counter_name -> Text,
        /// What the counter read.
        counter_value -> Nullable<Double>,
    }
}

/// The counter values of dispatches, one row for each hardware instance. `name` is the
/// kernel's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = pmc_events)]
pub struct PmcEventsRow {
    /// The row's id, unique within its partition.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// The row's id, unique within its partition.
    pub event_id: EventId,
    /// The text.
    pub category: Option<String>,
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The name by which users ask for it.
    pub counter_name: String,
    /// What the counter read.
    pub counter_value: Option<f64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;

    /// The arguments of all events. `extdata` is the argument's.
    events_args {
        /// The row's id, unique within its partition.
        event_id -> Key<EventTable>,
        /// The text.
        category -> Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Its place in the argument list, from 0.
        arg_position -> BigInt,
        /// The name of its type.
        arg_type -> Text,
        /// The name of the parameter.
        arg_name -> Text,
        /// The value, as text.
        arg_value -> Nullable<Text>,
        /// The call stack, innermost frame first.
        call_stack -> Text,
        /// The source locations that the event is attributed to.
        line_info -> Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The arguments of all events. `extdata` is the argument's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = events_args)]
pub struct EventsArgsRow {
    /// The row's id, unique within its partition.
    pub event_id: EventId,
    /// The text.
    pub category: Option<String>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Its place in the argument list, from 0.
    pub arg_position: i64,
    /// The name of its type.
    pub arg_type: String,
    /// The name of the parameter.
    pub arg_name: String,
    /// The value, as text.
    pub arg_value: Option<String>,
    /// The call stack, innermost frame first.
    pub call_stack: String,
    /// The source locations that the event is attributed to.
    pub line_info: String,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::ArgTable;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::InfoStreamTable;

    /// The arguments named `stream`, each with the stream that its JSON names.
    stream_args {
        /// The row's id, unique within its partition.
        argument_id -> Key<ArgTable>,
        /// The call that took the argument.
        event_id -> Key<EventTable>,
        /// Its place in the argument list, from 0.
        arg_position -> BigInt,
        /// The name of its type.
        arg_type -> Text,
        /// The value, as text.
        arg_value -> Nullable<Text>,
        /// The row's id, unique within its partition.
        stream_id -> Key<InfoStreamTable>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The arguments named `stream`, each with the stream that its JSON names.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = stream_args)]
pub struct StreamArgsRow {
    /// The row's id, unique within its partition.
    pub argument_id: ArgId,
    /// The call that took the argument.
    pub event_id: EventId,
    /// Its place in the argument list, from 0.
    pub arg_position: i64,
    /// The name of its type.
    pub arg_type: String,
    /// The value, as text.
    pub arg_value: Option<String>,
    /// The row's id, unique within its partition.
    pub stream_id: InfoStreamId,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::MemoryCopyTable;

    /// The copies that have a thread and both devices.
    memory_copies {
        /// The row's id, unique within its partition.
        id -> Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The text.
        name -> Text,
        /// The text.
        region_name -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
        /// A label, such as `Queue 1`.
        queue_name -> Nullable<Text>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        dst_device -> Nullable<Text>,
        /// Its number among all devices of the machine.
        dst_agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        dst_agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        dst_agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        dst_agent_type -> Nullable<Text>,
        /// Where the bytes went.
        dst_address -> Nullable<BigInt>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        src_device -> Nullable<Text>,
        /// Its number among all devices of the machine.
        src_agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        src_agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        src_agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        src_agent_type -> Nullable<Text>,
        /// Where the bytes came from.
        src_address -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
    }
}

/// The copies that have a thread and both devices.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_copies)]
pub struct MemoryCopiesRow {
    /// The row's id, unique within its partition.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The text.
    pub name: String,
    /// The text.
    pub region_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub dst_device: Option<String>,
    /// Its number among all devices of the machine.
    pub dst_agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub dst_agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub dst_agent_type_index: Option<i64>,
    /// The kind of device.
    pub dst_agent_type: Option<InfoAgentType>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub src_device: Option<String>,
    /// Its number among all devices of the machine.
    pub src_agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub src_agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub src_agent_type_index: Option<i64>,
    /// The kind of device.
    pub src_agent_type: Option<InfoAgentType>,
    /// Where the bytes came from.
    pub src_address: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::MemoryAllocateTable;

    /// The allocations and releases that have a thread, scratch memory included.
    memory_allocations {
        /// The row's id, unique within its partition.
        id -> Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The text.
        category -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        #[sql_name = "type"]
        r#type -> Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level -> Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name -> Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// Where the memory begins.
        address -> Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
    }
}

/// The allocations and releases that have a thread, scratch memory included.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_allocations)]
pub struct MemoryAllocationsRow {
    /// The row's id, unique within its partition.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub agent_name: Option<String>,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::MemoryAllocateTable;

    /// The allocations and releases of scratch memory, earliest first.
    scratch_memory {
        /// The row's id, unique within its partition.
        id -> Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        operation -> Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name -> Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// The column `alloc_flags`.
        alloc_flags -> Nullable<Text>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// Where the memory begins.
        address -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id -> Nullable<BigInt>,
        /// The text.
        category -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        event_extdata -> Text,
    }
}

/// The allocations and releases of scratch memory, earliest first.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = scratch_memory)]
pub struct ScratchMemoryRow {
    /// The row's id, unique within its partition.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub operation: Option<MemoryAllocateType>,
    /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    pub agent_name: Option<String>,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The column `alloc_flags`.
    pub alloc_flags: Option<String>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub corr_id: Option<i64>,
    /// The text.
    pub category: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub event_extdata: String,
}

#[cfg(feature = "wide-views")]
diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoAgentTable;
    use super::InfoCodeObjectTable;
    use super::InfoKernelSymbolTable;
    use super::InfoNodeTable;
    use super::InfoPmcTable;
    use super::InfoQueueTable;
    use super::PmcEventTable;

    /// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
    /// first value.
    counters_collection {
        /// The column `id`.
        id -> Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The runtime's number for this dispatch.
        dispatch_id -> BigInt,
        /// The kernel that ran.
        kernel_id -> Key<InfoKernelSymbolTable>,
        /// The row's id, unique within its partition.
        event_id -> Key<EventTable>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> BigInt,
        /// The device.
        agent_id -> Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        agent_abs_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// The hardware queue.
        queue_id -> Key<InfoQueueTable>,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x -> BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y -> BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z -> BigInt,
        /// The column `grid_size`.
        grid_size -> BigInt,
        /// The demangled name, which reports show.
        kernel_name -> Nullable<Text>,
        /// The text.
        kernel_region -> Nullable<Text>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x -> BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y -> BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z -> BigInt,
        /// The column `workgroup_size`.
        workgroup_size -> BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_block_size -> Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size -> Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// The name by which users ask for it.
        counter_name -> Text,
        /// The name to use in formulas.
        counter_symbol -> Text,
        /// The library that reads it, such as `rocm`.
        component -> Nullable<Text>,
        /// What it counts, in a line.
        description -> Nullable<Text>,
        /// The hardware block that it belongs to.
        block -> Nullable<Text>,
        /// The formula of a derived counter.
        expression -> Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type -> Nullable<Text>,
        /// The row's id, unique within its partition.
        counter_id -> Key<InfoPmcTable>,
        /// The column `value`.
        value -> Nullable<Double>,
        /// When it began, in nanoseconds.
        start -> BigInt,
        /// When it ended, in nanoseconds.
        end -> BigInt,
        /// 1 if its value never changes.
        is_constant -> Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived -> Nullable<BigInt>,
        /// The column `duration`.
        duration -> BigInt,
        /// The text.
        category -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
        /// The binary that holds it.
        code_object_id -> Key<InfoCodeObjectTable>,
    }
}

#[cfg(feature = "wide-views")]
/// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
/// first value.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = counters_collection)]
pub struct CountersCollectionRow {
    /// The column `id`.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The runtime's number for this dispatch.
    pub dispatch_id: i64,
    /// The kernel that ran.
    pub kernel_id: InfoKernelSymbolId,
    /// The row's id, unique within its partition.
    pub event_id: EventId,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: i64,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: i64,
    /// The device.
    pub agent_id: InfoAgentId,
    /// Its number among all devices of the machine.
    pub agent_abs_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_log_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// The hardware queue.
    pub queue_id: InfoQueueId,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_size_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_size_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_size_z: i64,
    /// The column `grid_size`.
    pub grid_size: i64,
    /// The demangled name, which reports show.
    pub kernel_name: Option<String>,
    /// The text.
    pub kernel_region: Option<String>,
    /// The work-items in a workgroup, along x.
    pub workgroup_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_size_z: i64,
    /// The column `workgroup_size`.
    pub workgroup_size: i64,
    /// The local data share of a workgroup in this run, in bytes.
    pub lds_block_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// How many vector registers it uses.
    pub vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// The name by which users ask for it.
    pub counter_name: String,
    /// The name to use in formulas.
    pub counter_symbol: String,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The row's id, unique within its partition.
    pub counter_id: InfoPmcId,
    /// The column `value`.
    pub value: Option<f64>,
    /// When it began, in nanoseconds.
    pub start: i64,
    /// When it ended, in nanoseconds.
    pub end: i64,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// The column `duration`.
    pub duration: i64,
    /// The text.
    pub category: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
    /// The binary that holds it.
    pub code_object_id: InfoCodeObjectId,
}

diesel::view! {
    use diesel::sql_types::*;

    /// The time of each kernel, largest first. `total_duration` and `average` are microseconds.
    top_kernels {
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The column `total_calls`.
        total_calls -> BigInt,
        /// The column `total_duration`.
        total_duration -> Double,
        /// The column `average`.
        average -> Nullable<Double>,
        /// The column `percentage`.
        percentage -> Nullable<Double>,
    }
}

/// The time of each kernel, largest first. `total_duration` and `average` are microseconds.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = top_kernels)]
pub struct TopKernelsRow {
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The column `total_calls`.
    pub total_calls: i64,
    /// The column `total_duration`.
    pub total_duration: f64,
    /// The column `average`.
    pub average: Option<f64>,
    /// The column `percentage`.
    pub percentage: Option<f64>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoAgentTable;

    /// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
    /// work counts twice, so `Busy` can exceed 1.
    busy {
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The kind of device.
        #[sql_name = "type"]
        r#type -> Nullable<Text>,
        /// The column `GpuTime`.
        #[sql_name = "GpuTime"]
        gpu_time -> BigInt,
        /// The column `WallTime`.
        #[sql_name = "WallTime"]
        wall_time -> Nullable<BigInt>,
        /// The column `Busy`.
        #[sql_name = "Busy"]
        busy_ -> Nullable<Double>,
    }
}

/// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
/// work counts twice, so `Busy` can exceed 1.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = busy)]
pub struct BusyRow {
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device.
    pub r#type: Option<InfoAgentType>,
    /// The column `GpuTime`.
    pub gpu_time: i64,
    /// The column `WallTime`.
    pub wall_time: Option<i64>,
    /// The column `Busy`.
    pub busy_: Option<f64>,
}

diesel::view! {
    use diesel::sql_types::*;

    /// The time of each kernel, copy and region, largest first. `total_duration` and `average` are
    /// microseconds. Nested regions count twice.
    top {
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The column `total_calls`.
        total_calls -> BigInt,
        /// The column `total_duration`.
        total_duration -> Double,
        /// The column `average`.
        average -> Nullable<Double>,
        /// The column `percentage`.
        percentage -> Nullable<Double>,
    }
}

/// The time of each kernel, copy and region, largest first. `total_duration` and `average` are
/// microseconds. Nested regions count twice.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = top)]
pub struct TopRow {
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The column `total_calls`.
    pub total_calls: i64,
    /// The column `total_duration`.
    pub total_duration: f64,
    /// The column `average`.
    pub average: Option<f64>,
    /// The column `percentage`.
    pub percentage: Option<f64>,
}

// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 4.0.0.

#[allow(unused_imports)]
use super::tables::*;

#[cfg(feature = "wide-views")]
diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::StringTable;
    use super::TrackTable;

    /// The tracks, each with all that is known of its context. `node_hardware_version` is the
    /// machine's hardware name.
    tracks {
        /// The row's id, unique within its partition.
        id -> Key<TrackTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The track's name.
        track_name_id -> Nullable<Key<StringTable>>,
        /// The text.
        track_name -> Nullable<Text>,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// A label for the machine.
        node_name -> Nullable<Text>,
        /// A hash of the machine id.
        node_hash -> Nullable<BigInt>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        node_machine_id -> Nullable<Text>,
        /// The operating system, as `uname -s` prints it.
        node_system_name -> Nullable<Text>,
        /// The machine's name on the network.
        node_hostname -> Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        node_release -> Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        node_version -> Nullable<Text>,
        /// The processor architecture, as `uname -m` prints it.
        node_hardware_version -> Nullable<Text>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// A label for the process.
        process_name -> Nullable<Text>,
        /// The column `ppid`.
        ppid -> Nullable<BigInt>,
        /// When the profiler started, in nanoseconds.
        process_init -> Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        process_fini -> Nullable<BigInt>,
        /// When it began, in nanoseconds.
        process_start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        process_end -> Nullable<BigInt>,
        /// The command line.
        process_command -> Nullable<Text>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// A label for the thread.
        thread_name -> Nullable<Text>,
        /// When it began, in nanoseconds.
        thread_start -> Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        thread_end -> Nullable<BigInt>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The name to show for the device.
        agent_name -> Nullable<Text>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// A device id. Several devices can have the same one.
        agent_uuid -> Nullable<BigInt>,
        /// The device's family. For a GPU, the instruction set.
        agent_generic_name -> Nullable<Text>,
        /// The model, as the driver reports it.
        agent_model_name -> Nullable<Text>,
        /// The maker.
        agent_vendor_name -> Nullable<Text>,
        /// The name under which it is sold.
        agent_product_name -> Nullable<Text>,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
    }
}

#[cfg(feature = "wide-views")]
/// The tracks, each with all that is known of its context. `node_hardware_version` is the
/// machine's hardware name.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = tracks)]
pub struct TracksRow {
    /// The row's id, unique within its partition.
    pub id: TrackId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The track's name.
    pub track_name_id: Option<StringId>,
    /// The text.
    pub track_name: Option<String>,
    /// The machine.
    pub nid: InfoNodeId,
    /// A label for the machine.
    pub node_name: Option<String>,
    /// A hash of the machine id.
    pub node_hash: Option<i64>,
    /// What identifies the installation, such as the contents of `/etc/machine-id`.
    pub node_machine_id: Option<String>,
    /// The operating system, as `uname -s` prints it.
    pub node_system_name: Option<String>,
    /// The machine's name on the network.
    pub node_hostname: Option<String>,
    /// The kernel release, as `uname -r` prints it.
    pub node_release: Option<String>,
    /// The kernel build, as `uname -v` prints it.
    pub node_version: Option<String>,
    /// The processor architecture, as `uname -m` prints it.
    pub node_hardware_version: Option<String>,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// A label for the process.
    pub process_name: Option<String>,
    /// The column `ppid`.
    pub ppid: Option<i64>,
    /// When the profiler started, in nanoseconds.
    pub process_init: Option<i64>,
    /// When the profiler stopped, in nanoseconds.
    pub process_fini: Option<i64>,
    /// When it began, in nanoseconds.
    pub process_start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub process_end: Option<i64>,
    /// The command line.
    pub process_command: Option<String>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// A label for the thread.
    pub thread_name: Option<String>,
    /// When it began, in nanoseconds.
    pub thread_start: Option<i64>,
    /// When it ended, in nanoseconds.
    pub thread_end: Option<i64>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The name to show for the device.
    pub agent_name: Option<String>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// Its number among all devices of the machine.
    pub agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// A device id. Several devices can have the same one.
    pub agent_uuid: Option<i64>,
    /// The device's family. For a GPU, the instruction set.
    pub agent_generic_name: Option<String>,
    /// The model, as the driver reports it.
    pub agent_model_name: Option<String>,
    /// The maker.
    pub agent_vendor_name: Option<String>,
    /// The name under which it is sold.
    pub agent_product_name: Option<String>,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoCategoryTable;

    /// The events, each with its category's name.
    events {
        /// The row's id, unique within its partition.
        id -> Key<EventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id -> Nullable<Key<InfoCategoryTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The events, each with its category's name.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = events)]
pub struct EventsRow {
    /// The row's id, unique within its partition.
    pub id: EventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<InfoCategoryId>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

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
        agent_absolute_index -> Nullable<BigInt>,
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
    pub agent_absolute_index: Option<i64>,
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
    use super::InfoProcessTable;

    /// The processes, each with its machine.
    processes {
        /// The row's id, unique within its partition.
        id -> Key<InfoProcessTable>,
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
    pub id: InfoProcessId,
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
    use super::InfoThreadTable;

    /// The threads, each with its process and machine.
    threads {
        /// The row's id, unique within its partition.
        id -> Key<InfoThreadTable>,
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
    pub id: InfoThreadId,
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
    use super::TrackTable;

    /// The spans of time on host threads. `extdata` is the event's.
    regions {
        /// The row's id, unique within its partition.
        id -> Key<RegionTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id -> Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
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
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::SampleTable;
    use super::TrackTable;

    /// The instants on tracks. `extdata` is the event's.
    samples {
        /// The row's id, unique within its partition.
        id -> Key<SampleTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        timestamp -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context. Viewers label a row of samples by its track's name.
        track_id -> Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The instants on tracks. `extdata` is the event's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = samples)]
pub struct SamplesRow {
    /// The row's id, unique within its partition.
    pub id: SampleId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// Nanoseconds, on the profiler's clock.
    pub timestamp: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context. Viewers label a row of samples by its track's name.
    pub track_id: TrackId,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::SampleTable;
    use super::TrackTable;

    /// The samples, as regions of no length.
    sample_regions {
        /// The row's id, unique within its partition.
        id -> Key<SampleTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context. Viewers label a row of samples by its track's name.
        track_id -> Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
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
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context. Viewers label a row of samples by its track's name.
    pub track_id: TrackId,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::TrackTable;

    /// Regions and samples in one list. A region and a sample can have the same `id`.
    regions_and_samples {
        /// The row's id, unique within its partition.
        id -> BigInt,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id -> Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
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
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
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
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::KernelDispatchTable;
    use super::TrackTable;

    /// The dispatches. `grid_x`, `grid_y`, `grid_z` and `ocl_grid_size` count work-items, while
    /// the `grid_size` columns count whole workgroups. `lds_block_size` is rounded up to a
    /// multiple of 512 bytes.
    kernels {
        /// The row's id, unique within its partition.
        id -> Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        region -> Text,
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// Its number among all devices of the machine.
        agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index -> Nullable<BigInt>,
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
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream -> Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id -> Key<TrackTable>,
        /// The work-items, not workgroups, in the grid along x.
        grid_x -> BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y -> BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z -> BigInt,
        /// The column `ocl_grid_size`.
        ocl_grid_size -> BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x -> BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y -> BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z -> BigInt,
        /// The column `ocl_workgroup_size`.
        ocl_workgroup_size -> BigInt,
        /// The work-items in a workgroup, along x.
        block_size_x -> BigInt,
        /// The work-items in a workgroup, along y.
        block_size_y -> BigInt,
        /// The work-items in a workgroup, along z.
        block_size_z -> BigInt,
        /// The column `block_size`.
        block_size -> BigInt,
        /// The column `grid_size_x`.
        grid_size_x -> Nullable<BigInt>,
        /// The column `grid_size_y`.
        grid_size_y -> Nullable<BigInt>,
        /// The column `grid_size_z`.
        grid_size_z -> Nullable<BigInt>,
        /// The column `grid_size`.
        grid_size -> Nullable<BigInt>,
        /// The column `lds_block_size`.
        lds_block_size -> Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size -> Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_block_size -> Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

#[cfg(feature = "wide-views")]
/// The dispatches. `grid_x`, `grid_y`, `grid_z` and `ocl_grid_size` count work-items, while
/// the `grid_size` columns count whole workgroups. `lds_block_size` is rounded up to a
/// multiple of 512 bytes.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernels)]
pub struct KernelsRow {
    /// The row's id, unique within its partition.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub region: String,
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// Its number among all devices of the machine.
    pub agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_logical_index: Option<i64>,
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
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream: Option<String>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// The work-items, not workgroups, in the grid along x.
    pub grid_x: i64,
    /// The work-items, not workgroups, in the grid along y.
    pub grid_y: i64,
    /// The work-items, not workgroups, in the grid along z.
    pub grid_z: i64,
    /// The column `ocl_grid_size`.
    pub ocl_grid_size: i64,
    /// The work-items in a workgroup, along x.
    pub workgroup_x: i64,
    /// The work-items in a workgroup, along y.
    pub workgroup_y: i64,
    /// The work-items in a workgroup, along z.
    pub workgroup_z: i64,
    /// The column `ocl_workgroup_size`.
    pub ocl_workgroup_size: i64,
    /// The work-items in a workgroup, along x.
    pub block_size_x: i64,
    /// The work-items in a workgroup, along y.
    pub block_size_y: i64,
    /// The work-items in a workgroup, along z.
    pub block_size_z: i64,
    /// The column `block_size`.
    pub block_size: i64,
    /// The column `grid_size_x`.
    pub grid_size_x: Option<i64>,
    /// The column `grid_size_y`.
    pub grid_size_y: Option<i64>,
    /// The column `grid_size_z`.
    pub grid_size_z: Option<i64>,
    /// The column `grid_size`.
    pub grid_size: Option<i64>,
    /// The column `lds_block_size`.
    pub lds_block_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub static_lds_block_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub static_scratch_size: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// How many vector registers it uses.
    pub arch_vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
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
        agent_absolute_index -> Nullable<BigInt>,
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
    pub agent_absolute_index: Option<i64>,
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
    use super::InfoAgentTable;
    use super::InfoCategoryTable;
    use super::InfoPmcTable;
    use super::PmcEventTable;

    /// The counter values that have an event. `name` is the counter's.
    pmc_events {
        /// The row's id, unique within its partition.
        id -> Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The counter.
        pmc_id -> Key<InfoPmcTable>,
        /// The event of the dispatch or sample that was measured.
        event_id -> Nullable<Key<EventTable>>,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id -> Nullable<Key<InfoCategoryTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The name by which users ask for it.
        name -> Text,
        /// The name to use in formulas.
        symbol -> Text,
        /// What the counter read.
        value -> Nullable<Double>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        target_arch -> Nullable<Text>,
        /// The hardware's number for the counter.
        event_code -> Nullable<BigInt>,
        /// Which of several like counters this is.
        instance_id -> Nullable<BigInt>,
        /// The library that reads it, such as `rocm`.
        component -> Nullable<Text>,
        /// The unit of its values.
        units -> Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type -> Nullable<Text>,
        /// The hardware block that it belongs to.
        block -> Nullable<Text>,
        /// The formula of a derived counter.
        expression -> Nullable<Text>,
        /// 1 if its value never changes.
        is_constant -> Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived -> Nullable<BigInt>,
        /// What it counts, in a line.
        description -> Nullable<Text>,
        /// What it counts, in full.
        long_description -> Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        pmc_info_extdata -> Text,
        /// Anything else that the profiler knew, as JSON text.
        pmc_event_extdata -> Nullable<Text>,
    }
}

/// The counter values that have an event. `name` is the counter's.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = pmc_events)]
pub struct PmcEventsRow {
    /// The row's id, unique within its partition.
    pub id: PmcEventId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// The event of the dispatch or sample that was measured.
    pub event_id: Option<EventId>,
    /// The class of the event, such as `HIP_RUNTIME_API`.
    pub category_id: Option<InfoCategoryId>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The name by which users ask for it.
    pub name: String,
    /// The name to use in formulas.
    pub symbol: String,
    /// What the counter read.
    pub value: Option<f64>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub event_code: Option<i64>,
    /// Which of several like counters this is.
    pub instance_id: Option<i64>,
    /// The library that reads it, such as `rocm`.
    pub component: Option<String>,
    /// The unit of its values.
    pub units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub block: Option<String>,
    /// The formula of a derived counter.
    pub expression: Option<String>,
    /// 1 if its value never changes.
    pub is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub is_derived: Option<i64>,
    /// What it counts, in a line.
    pub description: Option<String>,
    /// What it counts, in full.
    pub long_description: Option<String>,
    /// Anything else that the profiler knew, as JSON text.
    pub pmc_info_extdata: String,
    /// Anything else that the profiler knew, as JSON text.
    pub pmc_event_extdata: Option<String>,
}

#[cfg(feature = "wide-views")]
diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoAgentTable;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::MemoryCopyTable;

    /// The copies that have both devices.
    memory_copies {
        /// The row's id, unique within its partition.
        id -> Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The text.
        region_name -> Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// The name to show for the device.
        dst_device -> Nullable<Text>,
        /// The row's id, unique within its partition.
        dst_agent_id -> Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        dst_agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        dst_agent_logical_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        dst_agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        dst_agent_type -> Nullable<Text>,
        /// Where the bytes went.
        dst_address -> Nullable<BigInt>,
        /// The name to show for the device.
        src_device -> Nullable<Text>,
        /// The row's id, unique within its partition.
        src_agent_id -> Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        src_agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        src_agent_logical_index -> Nullable<BigInt>,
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
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

#[cfg(feature = "wide-views")]
/// The copies that have both devices.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_copies)]
pub struct MemoryCopiesRow {
    /// The row's id, unique within its partition.
    pub id: MemoryCopyId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The text.
    pub region_name: Option<String>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// The name to show for the device.
    pub dst_device: Option<String>,
    /// The row's id, unique within its partition.
    pub dst_agent_id: InfoAgentId,
    /// Its number among all devices of the machine.
    pub dst_agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub dst_agent_logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub dst_agent_type_index: Option<i64>,
    /// The kind of device.
    pub dst_agent_type: Option<InfoAgentType>,
    /// Where the bytes went.
    pub dst_address: Option<i64>,
    /// The name to show for the device.
    pub src_device: Option<String>,
    /// The row's id, unique within its partition.
    pub src_agent_id: InfoAgentId,
    /// Its number among all devices of the machine.
    pub src_agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub src_agent_logical_index: Option<i64>,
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
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
}

diesel::view! {
    use diesel::sql_types::*;
    use ::rocpd_model::rows::Key;
    use super::EventTable;
    use super::InfoNodeTable;
    use super::InfoQueueTable;
    use super::InfoStreamTable;
    use super::MemoryAllocateTable;

    /// The allocations and releases, scratch memory included.
    memory_allocations {
        /// The row's id, unique within its partition.
        id -> Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        name -> Text,
        /// The text.
        region_name -> Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name -> Nullable<Text>,
        /// The amount of memory, in bytes.
        size -> BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        #[sql_name = "type"]
        r#type -> Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level -> Nullable<Text>,
        /// The name to show for the device.
        agent_name -> Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index -> Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index -> Nullable<BigInt>,
        /// The kind of device.
        agent_type -> Nullable<Text>,
        /// Where the memory begins.
        address -> Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata -> Text,
    }
}

/// The allocations and releases, scratch memory included.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_allocations)]
pub struct MemoryAllocationsRow {
    /// The row's id, unique within its partition.
    pub id: MemoryAllocateId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub name: String,
    /// The text.
    pub region_name: Option<String>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue_name: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream_name: Option<String>,
    /// The amount of memory, in bytes.
    pub size: i64,
    /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    pub r#type: Option<MemoryAllocateType>,
    /// Ordinary memory, a virtual range, or a kernel's scratch space.
    pub level: Option<MemoryAllocateLevel>,
    /// The name to show for the device.
    pub agent_name: Option<String>,
    /// Its number among all devices of the machine.
    pub agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_logical_index: Option<i64>,
    /// Its number among the devices of its kind.
    pub agent_type_index: Option<i64>,
    /// The kind of device.
    pub agent_type: Option<InfoAgentType>,
    /// Where the memory begins.
    pub address: Option<i64>,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
    /// Anything else that the profiler knew, as JSON text.
    pub extdata: String,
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
    use super::InfoStreamTable;
    use super::KernelDispatchTable;
    use super::TrackTable;

    /// The counter values of dispatches, one row for each hardware instance.
    kernel_pmc_events {
        /// The row's id, unique within its partition.
        id -> Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid -> Text,
        /// The machine.
        nid -> Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid -> Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid -> Nullable<BigInt>,
        /// The category, such as `HIP_RUNTIME_API`.
        category -> Nullable<Text>,
        /// The text.
        region -> Text,
        /// The demangled name, which reports show.
        name -> Nullable<Text>,
        /// The device.
        agent_id -> Nullable<Key<InfoAgentTable>>,
        /// Its number among all devices of the machine.
        agent_absolute_index -> Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index -> Nullable<BigInt>,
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
        /// The hardware queue.
        queue_id -> Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue -> Nullable<Text>,
        /// The stream.
        stream_id -> Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream -> Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start -> BigInt,
        /// Nanoseconds, on the profiler's clock.
        end -> BigInt,
        /// The column `duration`.
        duration -> BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id -> Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id -> Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id -> Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id -> Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id -> Nullable<BigInt>,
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
        /// The column `lds_block_size`.
        lds_block_size -> Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size -> Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_block_size -> Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size -> Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count -> Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count -> Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count -> Nullable<BigInt>,
        /// The counter.
        pmc_id -> Key<InfoPmcTable>,
        /// The name by which users ask for it.
        pmc_name -> Text,
        /// The name to use in formulas.
        pmc_symbol -> Text,
        /// What the counter read.
        pmc_value -> Nullable<Double>,
        /// The device.
        pmc_agent_id -> Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        pmc_target_arch -> Nullable<Text>,
        /// The hardware's number for the counter.
        pmc_event_code -> Nullable<BigInt>,
        /// Which of several like counters this is.
        pmc_instance_id -> Nullable<BigInt>,
        /// The library that reads it, such as `rocm`.
        pmc_component -> Nullable<Text>,
        /// The unit of its values.
        pmc_units -> Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        pmc_value_type -> Nullable<Text>,
        /// The hardware block that it belongs to.
        pmc_block -> Nullable<Text>,
        /// The formula of a derived counter.
        pmc_expression -> Nullable<Text>,
        /// 1 if its value never changes.
        pmc_is_constant -> Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        pmc_is_derived -> Nullable<BigInt>,
        /// What it counts, in a line.
        pmc_description -> Nullable<Text>,
        /// What it counts, in full.
        pmc_long_description -> Nullable<Text>,
    }
}

#[cfg(feature = "wide-views")]
/// The counter values of dispatches, one row for each hardware instance.
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernel_pmc_events)]
pub struct KernelPmcEventsRow {
    /// The row's id, unique within its partition.
    pub id: KernelDispatchId,
    /// The partition that the row belongs to.
    pub guid: String,
    /// The machine.
    pub nid: InfoNodeId,
    /// The operating system's id of the process. AMD's readers need the row id to equal it.
    pub pid: Option<i64>,
    /// The operating system's id of the thread. AMD's readers need the row id to equal it.
    pub tid: Option<i64>,
    /// The category, such as `HIP_RUNTIME_API`.
    pub category: Option<String>,
    /// The text.
    pub region: String,
    /// The demangled name, which reports show.
    pub name: Option<String>,
    /// The device.
    pub agent_id: Option<InfoAgentId>,
    /// Its number among all devices of the machine.
    pub agent_absolute_index: Option<i64>,
    /// Its number among the devices that the process can see.
    pub agent_logical_index: Option<i64>,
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
    /// The hardware queue.
    pub queue_id: Option<InfoQueueId>,
    /// A label, such as `Queue 1`.
    pub queue: Option<String>,
    /// The stream.
    pub stream_id: Option<InfoStreamId>,
    /// A label, such as `Stream 1`.
    pub stream: Option<String>,
    /// Nanoseconds, on the profiler's clock.
    pub start: i64,
    /// Nanoseconds, on the profiler's clock.
    pub end: i64,
    /// The column `duration`.
    pub duration: i64,
    /// The event, which holds the category and the correlation ids.
    pub event_id: Option<EventId>,
    /// The context: machine, process, thread and device.
    pub track_id: TrackId,
    /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
    pub stack_id: Option<i64>,
    /// The `stack_id` of the enclosing call. GPU work may repeat its own.
    pub parent_stack_id: Option<i64>,
    /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
    pub correlation_id: Option<i64>,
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
    /// The column `lds_block_size`.
    pub lds_block_size: Option<i64>,
    /// The scratch memory of a work-item in this run, in bytes.
    pub scratch_size: Option<i64>,
    /// The local data share that a workgroup always needs, in bytes.
    pub static_lds_block_size: Option<i64>,
    /// The scratch memory that a work-item always needs, in bytes.
    pub static_scratch_size: Option<i64>,
    /// How many scalar registers it uses.
    pub sgpr_count: Option<i64>,
    /// How many vector registers it uses.
    pub arch_vgpr_count: Option<i64>,
    /// How many accumulation registers it uses.
    pub accum_vgpr_count: Option<i64>,
    /// The counter.
    pub pmc_id: InfoPmcId,
    /// The name by which users ask for it.
    pub pmc_name: String,
    /// The name to use in formulas.
    pub pmc_symbol: String,
    /// What the counter read.
    pub pmc_value: Option<f64>,
    /// The device.
    pub pmc_agent_id: Option<InfoAgentId>,
    /// The kind of device that has the counter.
    pub pmc_target_arch: Option<InfoPmcTargetArch>,
    /// The hardware's number for the counter.
    pub pmc_event_code: Option<i64>,
    /// Which of several like counters this is.
    pub pmc_instance_id: Option<i64>,
    /// The library that reads it, such as `rocm`.
    pub pmc_component: Option<String>,
    /// The unit of its values.
    pub pmc_units: Option<String>,
    /// Whether a value stands alone, is a running total, or is a change.
    pub pmc_value_type: Option<InfoPmcValueType>,
    /// The hardware block that it belongs to.
    pub pmc_block: Option<String>,
    /// The formula of a derived counter.
    pub pmc_expression: Option<String>,
    /// 1 if its value never changes.
    pub pmc_is_constant: Option<i64>,
    /// 1 if it is computed from other counters.
    pub pmc_is_derived: Option<i64>,
    /// What it counts, in a line.
    pub pmc_description: Option<String>,
    /// What it counts, in full.
    pub pmc_long_description: Option<String>,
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

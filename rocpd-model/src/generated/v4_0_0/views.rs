// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 4.0.0.

#[allow(unused_imports)]
use super::tables::*;
#[allow(unused_imports)]
use ::rocpd_model::diesel;

#[cfg(feature = "wide-views")]
::rocpd_model::relation! {
    /// The tracks, each with all that is known of its context. `node_hardware_version` is the
    /// machine's hardware name.
    view tracks = "tracks" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<TrackTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The track's name.
        track_name_id = "track_name_id" at 0 2: Nullable<Key<StringTable>>,
        /// The text.
        track_name = "track_name" at 0 3: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// A label for the machine.
        node_name = "node_name" at 0 5: Nullable<Text>,
        /// A hash of the machine id.
        node_hash = "node_hash" at 0 6: Nullable<BigInt>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        node_machine_id = "node_machine_id" at 0 7: Nullable<Text>,
        /// The operating system, as `uname -s` prints it.
        node_system_name = "node_system_name" at 1 0: Nullable<Text>,
        /// The machine's name on the network.
        node_hostname = "node_hostname" at 1 1: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        node_release = "node_release" at 1 2: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        node_version = "node_version" at 1 3: Nullable<Text>,
        /// The processor architecture, as `uname -m` prints it.
        node_hardware_version = "node_hardware_version" at 1 4: Nullable<Text>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 5: Nullable<BigInt>,
        /// A label for the process.
        process_name = "process_name" at 1 6: Nullable<Text>,
        /// The column `ppid`.
        ppid = "ppid" at 1 7: Nullable<BigInt>,
        /// When the profiler started, in nanoseconds.
        process_init = "process_init" at 2 0: Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        process_fini = "process_fini" at 2 1: Nullable<BigInt>,
        /// When it began, in nanoseconds.
        process_start = "process_start" at 2 2: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        process_end = "process_end" at 2 3: Nullable<BigInt>,
        /// The command line.
        process_command = "process_command" at 2 4: Nullable<Text>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 2 5: Nullable<BigInt>,
        /// A label for the thread.
        thread_name = "thread_name" at 2 6: Nullable<Text>,
        /// When it began, in nanoseconds.
        thread_start = "thread_start" at 2 7: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        thread_end = "thread_end" at 3 0: Nullable<BigInt>,
        /// The device.
        agent_id = "agent_id" at 3 1: Nullable<Key<InfoAgentTable>>,
        /// The name to show for the device.
        agent_name = "agent_name" at 3 2: Nullable<Text>,
        /// The kind of device.
        agent_type = "agent_type" at 3 3: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 3 4: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index = "agent_logical_index" at 3 5: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 3 6: Nullable<BigInt>,
        /// A device id. Several devices can have the same one.
        agent_uuid = "agent_uuid" at 3 7: Nullable<BigInt>,
        /// The device's family. For a GPU, the instruction set.
        agent_generic_name = "agent_generic_name" at 4 0: Nullable<Text>,
        /// The model, as the driver reports it.
        agent_model_name = "agent_model_name" at 4 1: Nullable<Text>,
        /// The maker.
        agent_vendor_name = "agent_vendor_name" at 4 2: Nullable<Text>,
        /// The name under which it is sold.
        agent_product_name = "agent_product_name" at 4 3: Nullable<Text>,
        /// The hardware queue.
        queue_id = "queue_id" at 4 4: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 4 5: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 4 6: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 4 7: Nullable<Text>,
    }
    primary_key()
    numbers(node_hash, pid, ppid, process_init, process_fini, process_start, process_end, tid, thread_start, thread_end, agent_absolute_index, agent_logical_index, agent_type_index, agent_uuid)
}

#[cfg(feature = "wide-views")]
/// The tracks, each with all that is known of its context. `node_hardware_version` is the
/// machine's hardware name.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = tracks)]
pub struct TracksRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The events, each with its category's name.
    view events = "events" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<EventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id = "category_id" at 0 2: Nullable<Key<InfoCategoryTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 3: Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 0 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 0 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 0 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 0 7: Text,
    }
    primary_key()
    numbers(stack_id, parent_stack_id, correlation_id)
}

/// The events, each with its category's name.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = events)]
pub struct EventsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The loaded binaries, with their device and some facts out of their JSON.
    view code_objects = "code_objects" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoCodeObjectTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 0 4: Nullable<BigInt>,
        /// Where it was loaded from.
        uri = "uri" at 0 5: Nullable<Text>,
        /// The address at which it was loaded.
        load_base = "load_base" at 0 6: Nullable<BigInt>,
        /// How many bytes it occupies.
        load_size = "load_size" at 0 7: Nullable<BigInt>,
        /// The loaded address minus the address in the binary.
        load_delta = "load_delta" at 1 0: Nullable<BigInt>,
        /// Whether it came from a file or from memory.
        storage_type_str = "storage_type_str" at 1 1: Nullable<Text>,
        /// The column `code_object_size`.
        code_object_size = "code_object_size" at 1 2: Nullable<BigInt>,
        /// The column `storage_type`.
        storage_type = "storage_type" at 1 3: Nullable<BigInt>,
        /// The column `memory_base`.
        memory_base = "memory_base" at 1 4: Nullable<BigInt>,
        /// The column `memory_size`.
        memory_size = "memory_size" at 1 5: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, agent_absolute_index, load_base, load_size, load_delta, code_object_size, storage_type, memory_base, memory_size)
}

/// The loaded binaries, with their device and some facts out of their JSON.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = code_objects)]
pub struct CodeObjectsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The kernels that were loaded, with some facts out of their JSON.
    view kernel_symbols = "kernel_symbols" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoKernelSymbolTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 0 4: Key<InfoCodeObjectTable>,
        /// The symbol as the linker knows it.
        kernel_name = "kernel_name" at 0 5: Nullable<Text>,
        /// The demangled name, which reports show.
        display_name = "display_name" at 0 6: Nullable<Text>,
        /// The address of its kernel descriptor.
        kernel_object = "kernel_object" at 0 7: Nullable<BigInt>,
        /// The size of its arguments, in bytes.
        kernarg_segment_size = "kernarg_segment_size" at 1 0: Nullable<BigInt>,
        /// The alignment of its arguments, in bytes.
        kernarg_segment_alignment = "kernarg_segment_alignment" at 1 1: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        group_segment_size = "group_segment_size" at 1 2: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        private_segment_size = "private_segment_size" at 1 3: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 1 4: Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count = "arch_vgpr_count" at 1 5: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 1 6: Nullable<BigInt>,
        /// The column `kernel_symbol_size`.
        kernel_symbol_size = "kernel_symbol_size" at 1 7: Nullable<BigInt>,
        /// The column `kernel_id`.
        kernel_id = "kernel_id" at 2 0: Nullable<BigInt>,
        /// The column `kernel_code_entry_byte_offset`.
        kernel_code_entry_byte_offset = "kernel_code_entry_byte_offset" at 2 1: Nullable<BigInt>,
        /// The column `formatted_kernel_name`.
        formatted_kernel_name = "formatted_kernel_name" at 2 2: Nullable<Text>,
        /// The column `demangled_kernel_name`.
        demangled_kernel_name = "demangled_kernel_name" at 2 3: Nullable<Text>,
        /// The column `truncated_kernel_name`.
        truncated_kernel_name = "truncated_kernel_name" at 2 4: Nullable<Text>,
        /// The column `kernel_address`.
        kernel_address = "kernel_address" at 2 5: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, kernel_object, kernarg_segment_size, kernarg_segment_alignment, group_segment_size, private_segment_size, sgpr_count, arch_vgpr_count, accum_vgpr_count, kernel_symbol_size, kernel_id, kernel_code_entry_byte_offset, kernel_address)
}

/// The kernels that were loaded, with some facts out of their JSON.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernel_symbols)]
pub struct KernelSymbolsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The processes, each with its machine.
    view processes = "processes" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoProcessTable>,
        /// The row's id.
        nid = "nid" at 0 1: Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id = "machine_id" at 0 2: Text,
        /// The operating system, as `uname -s` prints it.
        system_name = "system_name" at 0 3: Nullable<Text>,
        /// The machine's name on the network.
        hostname = "hostname" at 0 4: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release = "system_release" at 0 5: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version = "system_version" at 0 6: Nullable<Text>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 7: Text,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 1 0: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 1: BigInt,
        /// When the profiler started, in nanoseconds.
        init = "init" at 1 2: Nullable<BigInt>,
        /// When it began, in nanoseconds.
        start = "start" at 1 3: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 4: Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        fini = "fini" at 1 5: Nullable<BigInt>,
        /// The command line.
        command = "command" at 1 6: Nullable<Text>,
    }
    primary_key()
    numbers(ppid, pid, init, start, end, fini)
}

/// The processes, each with its machine.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = processes)]
pub struct ProcessesRow {
    /// The row's id.
    pub id: InfoProcessId,
    /// The row's id.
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

::rocpd_model::relation! {
    /// The threads, each with its process and machine.
    view threads = "threads" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoThreadTable>,
        /// The row's id.
        nid = "nid" at 0 1: Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id = "machine_id" at 0 2: Text,
        /// The operating system, as `uname -s` prints it.
        system_name = "system_name" at 0 3: Nullable<Text>,
        /// The machine's name on the network.
        hostname = "hostname" at 0 4: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release = "system_release" at 0 5: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version = "system_version" at 0 6: Nullable<Text>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 7: Text,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 1 0: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 1: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 2: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 1 3: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 4: Nullable<BigInt>,
        /// A label for the thread.
        name = "name" at 1 5: Nullable<Text>,
    }
    primary_key()
    numbers(ppid, pid, tid, start, end)
}

/// The threads, each with its process and machine.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = threads)]
pub struct ThreadsRow {
    /// The row's id.
    pub id: InfoThreadId,
    /// The row's id.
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

::rocpd_model::relation! {
    /// The spans of time on host threads. `extdata` is the event's.
    view regions = "regions" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<RegionTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Text,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 0 7: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 1 3: Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 1 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 7: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, stack_id, parent_stack_id, correlation_id)
}

/// The spans of time on host threads. `extdata` is the event's.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = regions)]
pub struct RegionsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The instants on tracks. `extdata` is the event's.
    view samples = "samples" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<SampleTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Text,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        timestamp = "timestamp" at 0 7: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 0: Nullable<Key<EventTable>>,
        /// The context. Viewers label a row of samples by its track's name.
        track_id = "track_id" at 1 1: Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 2: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 3: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 1 4: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 5: Text,
    }
    primary_key()
    numbers(pid, tid, timestamp, stack_id, parent_stack_id, correlation_id)
}

/// The instants on tracks. `extdata` is the event's.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = samples)]
pub struct SamplesRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The samples, as regions of no length.
    view sample_regions = "sample_regions" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<SampleTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Text,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 0 7: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// The context. Viewers label a row of samples by its track's name.
        track_id = "track_id" at 1 3: Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 1 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 7: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, stack_id, parent_stack_id, correlation_id)
}

/// The samples, as regions of no length.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = sample_regions)]
pub struct SampleRegionsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// Regions and samples in one list. A region and a sample can have the same `id`.
    view regions_and_samples = "regions_and_samples" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: BigInt,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Text,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: Nullable<BigInt>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 0 7: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 1 3: Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 1 6: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 7: Text,
    }
    primary_key()
    numbers(id, pid, tid, start, end, duration, stack_id, parent_stack_id, correlation_id)
}

/// Regions and samples in one list. A region and a sample can have the same `id`.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = regions_and_samples)]
pub struct RegionsAndSamplesRow {
    /// The row's id.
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
::rocpd_model::relation! {
    /// The dispatches. `grid_x`, `grid_y`, `grid_z` and `ocl_grid_size` count work-items, while
    /// the `grid_size` columns count whole workgroups. `lds_block_size` is rounded up to a
    /// multiple of 512 bytes.
    view kernels = "kernels" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 4: Nullable<BigInt>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 5: Nullable<Text>,
        /// The text.
        region = "region" at 0 6: Text,
        /// The demangled name, which reports show.
        name = "name" at 0 7: Nullable<Text>,
        /// The device.
        agent_id = "agent_id" at 1 0: Nullable<Key<InfoAgentTable>>,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 1 1: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index = "agent_logical_index" at 1 2: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 3: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 4: Nullable<Text>,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 1 5: Key<InfoCodeObjectTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 1 6: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 1 7: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 2 0: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue = "queue" at 2 1: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 2 2: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream = "stream" at 2 3: Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 2 4: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 2 5: BigInt,
        /// The column `duration`.
        duration = "duration" at 2 6: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 2 7: Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 3 0: Key<TrackTable>,
        /// The work-items, not workgroups, in the grid along x.
        grid_x = "grid_x" at 3 1: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y = "grid_y" at 3 2: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z = "grid_z" at 3 3: BigInt,
        /// The column `ocl_grid_size`.
        ocl_grid_size = "ocl_grid_size" at 3 4: BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x = "workgroup_x" at 3 5: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y = "workgroup_y" at 3 6: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z = "workgroup_z" at 3 7: BigInt,
        /// The column `ocl_workgroup_size`.
        ocl_workgroup_size = "ocl_workgroup_size" at 4 0: BigInt,
        /// The work-items in a workgroup, along x.
        block_size_x = "block_size_x" at 4 1: BigInt,
        /// The work-items in a workgroup, along y.
        block_size_y = "block_size_y" at 4 2: BigInt,
        /// The work-items in a workgroup, along z.
        block_size_z = "block_size_z" at 4 3: BigInt,
        /// The column `block_size`.
        block_size = "block_size" at 4 4: BigInt,
        /// The column `grid_size_x`.
        grid_size_x = "grid_size_x" at 4 5: Nullable<BigInt>,
        /// The column `grid_size_y`.
        grid_size_y = "grid_size_y" at 4 6: Nullable<BigInt>,
        /// The column `grid_size_z`.
        grid_size_z = "grid_size_z" at 4 7: Nullable<BigInt>,
        /// The column `grid_size`.
        grid_size = "grid_size" at 5 0: Nullable<BigInt>,
        /// The column `lds_block_size`.
        lds_block_size = "lds_block_size" at 5 1: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 5 2: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_block_size = "static_lds_block_size" at 5 3: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size = "static_scratch_size" at 5 4: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 5 5: Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count = "arch_vgpr_count" at 5 6: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 5 7: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 6 0: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 6 1: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 6 2: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 6 3: Text,
    }
    primary_key()
    numbers(pid, tid, agent_absolute_index, agent_logical_index, agent_type_index, dispatch_id, start, end, duration, grid_x, grid_y, grid_z, ocl_grid_size, workgroup_x, workgroup_y, workgroup_z, ocl_workgroup_size, block_size_x, block_size_y, block_size_z, block_size, grid_size_x, grid_size_y, grid_size_z, grid_size, lds_block_size, scratch_size, static_lds_block_size, static_scratch_size, sgpr_count, arch_vgpr_count, accum_vgpr_count, stack_id, parent_stack_id, correlation_id)
}

#[cfg(feature = "wide-views")]
/// The dispatches. `grid_x`, `grid_y`, `grid_z` and `ocl_grid_size` count work-items, while
/// the `grid_size` columns count whole workgroups. `lds_block_size` is rounded up to a
/// multiple of 512 bytes.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernels)]
pub struct KernelsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The counters that belong to a device.
    view pmc_info = "pmc_info" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 0 4: Nullable<BigInt>,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 0 5: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 0 6: Nullable<BigInt>,
        /// The name by which users ask for it.
        name = "name" at 0 7: Text,
        /// What it counts, in a line.
        description = "description" at 1 0: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 1 1: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 1 2: Nullable<Text>,
    }
    primary_key()
    numbers(pid, agent_absolute_index, is_constant, is_derived)
}

/// The counters that belong to a device.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = pmc_info)]
pub struct PmcInfoRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The counter values that have an event. `name` is the counter's.
    view pmc_events = "pmc_events" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The counter.
        pmc_id = "pmc_id" at 0 2: Key<InfoPmcTable>,
        /// The event of the dispatch or sample that was measured.
        event_id = "event_id" at 0 3: Nullable<Key<EventTable>>,
        /// The class of the event, such as `HIP_RUNTIME_API`.
        category_id = "category_id" at 0 4: Nullable<Key<InfoCategoryTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 5: Nullable<Text>,
        /// The name by which users ask for it.
        name = "name" at 0 6: Text,
        /// The name to use in formulas.
        symbol = "symbol" at 0 7: Text,
        /// What the counter read.
        value = "value" at 1 0: Nullable<Double>,
        /// The device.
        agent_id = "agent_id" at 1 1: Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        target_arch = "target_arch" at 1 2: Nullable<Text>,
        /// The hardware's number for the counter.
        event_code = "event_code" at 1 3: Nullable<BigInt>,
        /// Which of several like counters this is.
        instance_id = "instance_id" at 1 4: Nullable<BigInt>,
        /// The library that reads it, such as `rocm`.
        component = "component" at 1 5: Nullable<Text>,
        /// The unit of its values.
        units = "units" at 1 6: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type = "value_type" at 1 7: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 2 0: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 2 1: Nullable<Text>,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 2 2: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 2 3: Nullable<BigInt>,
        /// What it counts, in a line.
        description = "description" at 2 4: Nullable<Text>,
        /// What it counts, in full.
        long_description = "long_description" at 2 5: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        pmc_info_extdata = "pmc_info_extdata" at 2 6: Text,
        /// Anything else that the profiler knew, as JSON text.
        pmc_event_extdata = "pmc_event_extdata" at 2 7: Nullable<Text>,
    }
    primary_key()
    numbers(value, event_code, instance_id, is_constant, is_derived)
}

/// The counter values that have an event. `name` is the counter's.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = pmc_events)]
pub struct PmcEventsRow {
    /// The row's id.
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
::rocpd_model::relation! {
    /// The copies that have both devices.
    view memory_copies = "memory_copies" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 4: Nullable<BigInt>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 0 5: Nullable<Key<EventTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 6: Nullable<Text>,
        /// The text.
        name = "name" at 0 7: Text,
        /// The text.
        region_name = "region_name" at 1 0: Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 1 1: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 1 2: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 3: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 1 5: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 1 6: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 1 7: Nullable<Text>,
        /// The amount of memory, in bytes.
        size = "size" at 2 0: BigInt,
        /// The name to show for the device.
        dst_device = "dst_device" at 2 1: Nullable<Text>,
        /// The row's id.
        dst_agent_id = "dst_agent_id" at 2 2: Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        dst_agent_absolute_index = "dst_agent_absolute_index" at 2 3: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        dst_agent_logical_index = "dst_agent_logical_index" at 2 4: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        dst_agent_type_index = "dst_agent_type_index" at 2 5: Nullable<BigInt>,
        /// The kind of device.
        dst_agent_type = "dst_agent_type" at 2 6: Nullable<Text>,
        /// Where the bytes went.
        dst_address = "dst_address" at 2 7: Nullable<BigInt>,
        /// The name to show for the device.
        src_device = "src_device" at 3 0: Nullable<Text>,
        /// The row's id.
        src_agent_id = "src_agent_id" at 3 1: Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        src_agent_absolute_index = "src_agent_absolute_index" at 3 2: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        src_agent_logical_index = "src_agent_logical_index" at 3 3: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        src_agent_type_index = "src_agent_type_index" at 3 4: Nullable<BigInt>,
        /// The kind of device.
        src_agent_type = "src_agent_type" at 3 5: Nullable<Text>,
        /// Where the bytes came from.
        src_address = "src_address" at 3 6: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 3 7: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 4 0: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 4 1: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 4 2: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, size, dst_agent_absolute_index, dst_agent_logical_index, dst_agent_type_index, dst_address, src_agent_absolute_index, src_agent_logical_index, src_agent_type_index, src_address, stack_id, parent_stack_id, correlation_id)
}

#[cfg(feature = "wide-views")]
/// The copies that have both devices.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_copies)]
pub struct MemoryCopiesRow {
    /// The row's id.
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
    /// The row's id.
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
    /// The row's id.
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

::rocpd_model::relation! {
    /// The allocations and releases, scratch memory included.
    view memory_allocations = "memory_allocations" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 4: Nullable<BigInt>,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 0 5: Nullable<Key<EventTable>>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 6: Nullable<Text>,
        /// The text.
        name = "name" at 0 7: Text,
        /// The text.
        region_name = "region_name" at 1 0: Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 1 1: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 1 2: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 3: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 1 5: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 1 6: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 1 7: Nullable<Text>,
        /// The amount of memory, in bytes.
        size = "size" at 2 0: BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        r#type = "type" at 2 1: Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level = "level" at 2 2: Nullable<Text>,
        /// The name to show for the device.
        agent_name = "agent_name" at 2 3: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 2 4: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index = "agent_logical_index" at 2 5: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 2 6: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 2 7: Nullable<Text>,
        /// Where the memory begins.
        address = "address" at 3 0: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 3 1: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 3 2: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 3 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 3 4: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, size, agent_absolute_index, agent_logical_index, agent_type_index, address, stack_id, parent_stack_id, correlation_id)
}

/// The allocations and releases, scratch memory included.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_allocations)]
pub struct MemoryAllocationsRow {
    /// The row's id.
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
::rocpd_model::relation! {
    /// The counter values of dispatches, one row for each hardware instance.
    view kernel_pmc_events = "kernel_pmc_events" in crate::V4_0_0 {
        /// The row's id.
        id = "id" at 0 0: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: Nullable<BigInt>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 4: Nullable<BigInt>,
        /// The category, such as `HIP_RUNTIME_API`.
        category = "category" at 0 5: Nullable<Text>,
        /// The text.
        region = "region" at 0 6: Text,
        /// The demangled name, which reports show.
        name = "name" at 0 7: Nullable<Text>,
        /// The device.
        agent_id = "agent_id" at 1 0: Nullable<Key<InfoAgentTable>>,
        /// Its number among all devices of the machine.
        agent_absolute_index = "agent_absolute_index" at 1 1: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_logical_index = "agent_logical_index" at 1 2: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 3: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 4: Nullable<Text>,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 1 5: Key<InfoCodeObjectTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 1 6: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 1 7: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 2 0: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue = "queue" at 2 1: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 2 2: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream = "stream" at 2 3: Nullable<Text>,
        /// Nanoseconds, on the profiler's clock.
        start = "start" at 2 4: BigInt,
        /// Nanoseconds, on the profiler's clock.
        end = "end" at 2 5: BigInt,
        /// The column `duration`.
        duration = "duration" at 2 6: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 2 7: Nullable<Key<EventTable>>,
        /// The context: machine, process, thread and device.
        track_id = "track_id" at 3 0: Key<TrackTable>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 3 1: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 3 2: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 3 3: Nullable<BigInt>,
        /// The work-items, not workgroups, in the grid along x.
        grid_x = "grid_x" at 3 4: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y = "grid_y" at 3 5: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z = "grid_z" at 3 6: BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x = "workgroup_x" at 3 7: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y = "workgroup_y" at 4 0: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z = "workgroup_z" at 4 1: BigInt,
        /// The column `lds_block_size`.
        lds_block_size = "lds_block_size" at 4 2: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 4 3: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_block_size = "static_lds_block_size" at 4 4: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size = "static_scratch_size" at 4 5: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 4 6: Nullable<BigInt>,
        /// How many vector registers it uses.
        arch_vgpr_count = "arch_vgpr_count" at 4 7: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 5 0: Nullable<BigInt>,
        /// The counter.
        pmc_id = "pmc_id" at 5 1: Key<InfoPmcTable>,
        /// The name by which users ask for it.
        pmc_name = "pmc_name" at 5 2: Text,
        /// The name to use in formulas.
        pmc_symbol = "pmc_symbol" at 5 3: Text,
        /// What the counter read.
        pmc_value = "pmc_value" at 5 4: Nullable<Double>,
        /// The device.
        pmc_agent_id = "pmc_agent_id" at 5 5: Nullable<Key<InfoAgentTable>>,
        /// The kind of device that has the counter.
        pmc_target_arch = "pmc_target_arch" at 5 6: Nullable<Text>,
        /// The hardware's number for the counter.
        pmc_event_code = "pmc_event_code" at 5 7: Nullable<BigInt>,
        /// Which of several like counters this is.
        pmc_instance_id = "pmc_instance_id" at 6 0: Nullable<BigInt>,
        /// The library that reads it, such as `rocm`.
        pmc_component = "pmc_component" at 6 1: Nullable<Text>,
        /// The unit of its values.
        pmc_units = "pmc_units" at 6 2: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        pmc_value_type = "pmc_value_type" at 6 3: Nullable<Text>,
        /// The hardware block that it belongs to.
        pmc_block = "pmc_block" at 6 4: Nullable<Text>,
        /// The formula of a derived counter.
        pmc_expression = "pmc_expression" at 6 5: Nullable<Text>,
        /// 1 if its value never changes.
        pmc_is_constant = "pmc_is_constant" at 6 6: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        pmc_is_derived = "pmc_is_derived" at 6 7: Nullable<BigInt>,
        /// What it counts, in a line.
        pmc_description = "pmc_description" at 7 0: Nullable<Text>,
        /// What it counts, in full.
        pmc_long_description = "pmc_long_description" at 7 1: Nullable<Text>,
    }
    primary_key()
    numbers(pid, tid, agent_absolute_index, agent_logical_index, agent_type_index, dispatch_id, start, end, duration, stack_id, parent_stack_id, correlation_id, grid_x, grid_y, grid_z, workgroup_x, workgroup_y, workgroup_z, lds_block_size, scratch_size, static_lds_block_size, static_scratch_size, sgpr_count, arch_vgpr_count, accum_vgpr_count, pmc_value, pmc_event_code, pmc_instance_id, pmc_is_constant, pmc_is_derived)
}

#[cfg(feature = "wide-views")]
/// The counter values of dispatches, one row for each hardware instance.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernel_pmc_events)]
pub struct KernelPmcEventsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The time of each kernel, largest first. `total_duration` and `average` are microseconds.
    view top_kernels = "top_kernels" in crate::V4_0_0 {
        /// The demangled name, which reports show.
        name = "name" at 0 0: Nullable<Text>,
        /// The column `total_calls`.
        total_calls = "total_calls" at 0 1: BigInt,
        /// The column `total_duration`.
        total_duration = "total_duration" at 0 2: Double,
        /// The column `average`.
        average = "average" at 0 3: Nullable<Double>,
        /// The column `percentage`.
        percentage = "percentage" at 0 4: Nullable<Double>,
    }
    primary_key()
    numbers(total_calls, total_duration, average, percentage)
}

/// The time of each kernel, largest first. `total_duration` and `average` are microseconds.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

::rocpd_model::relation! {
    /// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
    /// work counts twice, so `Busy` can exceed 1.
    view busy = "busy" in crate::V4_0_0 {
        /// The device.
        agent_id = "agent_id" at 0 0: Nullable<Key<InfoAgentTable>>,
        /// The kind of device.
        r#type = "type" at 0 1: Nullable<Text>,
        /// The column `GpuTime`.
        gpu_time = "GpuTime" at 0 2: BigInt,
        /// The column `WallTime`.
        wall_time = "WallTime" at 0 3: Nullable<BigInt>,
        /// The column `Busy`.
        busy_ = "Busy" at 0 4: Nullable<Double>,
    }
    primary_key()
    numbers(gpu_time, wall_time, busy_)
}

/// The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping
/// work counts twice, so `Busy` can exceed 1.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

::rocpd_model::relation! {
    /// The time of each kernel, copy and region, largest first. `total_duration` and `average` are
    /// microseconds. Nested regions count twice.
    view top = "top" in crate::V4_0_0 {
        /// The demangled name, which reports show.
        name = "name" at 0 0: Nullable<Text>,
        /// The column `total_calls`.
        total_calls = "total_calls" at 0 1: BigInt,
        /// The column `total_duration`.
        total_duration = "total_duration" at 0 2: Double,
        /// The column `average`.
        average = "average" at 0 3: Nullable<Double>,
        /// The column `percentage`.
        percentage = "percentage" at 0 4: Nullable<Double>,
    }
    primary_key()
    numbers(total_calls, total_duration, average, percentage)
}

/// The time of each kernel, copy and region, largest first. `total_duration` and `average` are
/// microseconds. Nested regions count twice.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

::rocpd_model::joinable!(events(category_id) -> rocpd_info_category(id));
::rocpd_model::joinable!(events(id) -> rocpd_event(id));
::rocpd_model::joinable!(code_objects(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(code_objects(id) -> rocpd_info_code_object(id));
::rocpd_model::joinable!(kernel_symbols(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(kernel_symbols(code_object_id) -> rocpd_info_code_object(id));
::rocpd_model::joinable!(kernel_symbols(id) -> rocpd_info_kernel_symbol(id));
::rocpd_model::joinable!(processes(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(processes(id) -> rocpd_info_process(id));
::rocpd_model::joinable!(threads(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(threads(id) -> rocpd_info_thread(id));
::rocpd_model::joinable!(regions(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(regions(track_id) -> rocpd_track(id));
::rocpd_model::joinable!(regions(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(regions(id) -> rocpd_region(id));
::rocpd_model::joinable!(samples(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(samples(track_id) -> rocpd_track(id));
::rocpd_model::joinable!(samples(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(samples(id) -> rocpd_sample(id));
::rocpd_model::joinable!(sample_regions(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(sample_regions(track_id) -> rocpd_track(id));
::rocpd_model::joinable!(sample_regions(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(sample_regions(id) -> rocpd_sample(id));
::rocpd_model::joinable!(regions_and_samples(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(regions_and_samples(track_id) -> rocpd_track(id));
::rocpd_model::joinable!(regions_and_samples(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(pmc_info(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(pmc_info(id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(category_id) -> rocpd_info_category(id));
::rocpd_model::joinable!(pmc_events(agent_id) -> rocpd_info_agent(id));
::rocpd_model::joinable!(pmc_events(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(pmc_events(id) -> rocpd_pmc_event(id));
::rocpd_model::joinable!(memory_allocations(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(memory_allocations(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(memory_allocations(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(memory_allocations(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(memory_allocations(id) -> rocpd_memory_allocate(id));
::rocpd_model::joinable!(busy(agent_id) -> rocpd_info_agent(id));
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_category rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc
    rocpd_info_code_object rocpd_info_kernel_symbol rocpd_info_address_range rocpd_info_source_code
    rocpd_info_pc rocpd_track rocpd_timestamp rocpd_event rocpd_arg rocpd_line_info rocpd_call_stack
    rocpd_pmc_event rocpd_region rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy
    rocpd_memory_allocate] events code_objects kernel_symbols processes threads regions samples
    sample_regions regions_and_samples pmc_info pmc_events memory_allocations top_kernels busy top
);

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(track_name_id) -> rocpd_string(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(agent_id) -> rocpd_info_agent(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(tracks(id) -> rocpd_track(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(agent_id) -> rocpd_info_agent(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(track_id) -> rocpd_track(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(event_id) -> rocpd_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(id) -> rocpd_kernel_dispatch(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(memory_copies(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(memory_copies(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(memory_copies(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(memory_copies(event_id) -> rocpd_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(memory_copies(id) -> rocpd_memory_copy(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(pmc_id) -> rocpd_info_pmc(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(track_id) -> rocpd_track(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(event_id) -> rocpd_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernel_pmc_events(id) -> rocpd_kernel_dispatch(id));

#[cfg(feature = "wide-views")]
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_category rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc
    rocpd_info_code_object rocpd_info_kernel_symbol rocpd_info_address_range rocpd_info_source_code
    rocpd_info_pc rocpd_track rocpd_timestamp rocpd_event rocpd_arg rocpd_line_info rocpd_call_stack
    rocpd_pmc_event rocpd_region rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy
    rocpd_memory_allocate events code_objects kernel_symbols processes threads regions samples
    sample_regions regions_and_samples pmc_info pmc_events memory_allocations top_kernels busy top]
    tracks kernels memory_copies kernel_pmc_events
);

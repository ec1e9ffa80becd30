// Generated from schema/3.0.2/ by `cargo xtask gen-schema`. Do not edit.

//! The views of schema 3.0.2.

#[allow(unused_imports)]
use super::tables::*;
#[allow(unused_imports)]
use ::rocpd_model::diesel;

::rocpd_model::relation! {
    /// The loaded binaries, with their device and some facts out of their JSON.
    view code_objects = "code_objects" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoCodeObjectTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 0 4: Nullable<BigInt>,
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
    numbers(pid, agent_abs_index, load_base, load_size, load_delta, code_object_size, storage_type, memory_base, memory_size)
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

::rocpd_model::relation! {
    /// The kernels that were loaded, with some facts out of their JSON.
    view kernel_symbols = "kernel_symbols" in crate::V3_0_2 {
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
    view processes = "processes" in crate::V3_0_2 {
        /// The row's id.
        nid = "nid" at 0 0: Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id = "machine_id" at 0 1: Text,
        /// The operating system, as `uname -s` prints it.
        system_name = "system_name" at 0 2: Nullable<Text>,
        /// The machine's name on the network.
        hostname = "hostname" at 0 3: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release = "system_release" at 0 4: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version = "system_version" at 0 5: Nullable<Text>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 6: Text,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 0 7: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 0: BigInt,
        /// When the profiler started, in nanoseconds.
        init = "init" at 1 1: Nullable<BigInt>,
        /// When it began, in nanoseconds.
        start = "start" at 1 2: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 3: Nullable<BigInt>,
        /// When the profiler stopped, in nanoseconds.
        fini = "fini" at 1 4: Nullable<BigInt>,
        /// The command line.
        command = "command" at 1 5: Nullable<Text>,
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
    view threads = "threads" in crate::V3_0_2 {
        /// The row's id.
        nid = "nid" at 0 0: Key<InfoNodeTable>,
        /// What identifies the installation, such as the contents of `/etc/machine-id`.
        machine_id = "machine_id" at 0 1: Text,
        /// The operating system, as `uname -s` prints it.
        system_name = "system_name" at 0 2: Nullable<Text>,
        /// The machine's name on the network.
        hostname = "hostname" at 0 3: Nullable<Text>,
        /// The kernel release, as `uname -r` prints it.
        system_release = "system_release" at 0 4: Nullable<Text>,
        /// The kernel build, as `uname -v` prints it.
        system_version = "system_version" at 0 5: Nullable<Text>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 6: Text,
        /// The operating system's id of the parent process.
        ppid = "ppid" at 0 7: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 0: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 1: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 1 2: Nullable<BigInt>,
        /// When it ended, in nanoseconds.
        end = "end" at 1 3: Nullable<BigInt>,
        /// A label for the thread.
        name = "name" at 1 4: Nullable<Text>,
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
    view regions = "regions" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<RegionTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Text,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 7: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 1 5: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
        /// The call stack, innermost frame first.
        call_stack = "call_stack" at 1 7: Text,
        /// The source locations that the event is attributed to.
        line_info = "line_info" at 2 0: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, stack_id, parent_stack_id, corr_id)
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

::rocpd_model::relation! {
    /// The arguments of regions. `id` is the region's.
    view region_args = "region_args" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<RegionTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// The name of its type.
        r#type = "type" at 0 4: Text,
        /// The name of the parameter.
        name = "name" at 0 5: Text,
        /// The value, as text.
        value = "value" at 0 6: Nullable<Text>,
    }
    primary_key()
    numbers(pid)
}

/// The arguments of regions. `id` is the region's.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = region_args)]
pub struct RegionArgsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The samples on tracks that have a thread, each named by its track.
    view samples = "samples" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<SampleTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: BigInt,
        /// When it happened, in nanoseconds.
        timestamp = "timestamp" at 0 7: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 0: Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 1: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 2: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 1 3: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 4: Text,
        /// The call stack, innermost frame first.
        call_stack = "call_stack" at 1 5: Text,
        /// The source locations that the event is attributed to.
        line_info = "line_info" at 1 6: Text,
    }
    primary_key()
    numbers(pid, tid, timestamp, stack_id, parent_stack_id, corr_id)
}

/// The samples on tracks that have a thread, each named by its track.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = samples)]
pub struct SamplesRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The samples, as regions of no length.
    view sample_regions = "sample_regions" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<SampleTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: BigInt,
        /// When it happened, in nanoseconds.
        start = "start" at 0 7: BigInt,
        /// When it happened, in nanoseconds.
        end = "END" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 1 5: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
        /// The call stack, innermost frame first.
        call_stack = "call_stack" at 1 7: Text,
        /// The source locations that the event is attributed to.
        line_info = "line_info" at 2 0: Text,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, stack_id, parent_stack_id, corr_id)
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

::rocpd_model::relation! {
    /// Regions and samples in one list. A region and a sample can have the same `id`.
    view regions_and_samples = "regions_and_samples" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: BigInt,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The text.
        name = "name" at 0 3: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 4: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 5: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 6: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 7: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 0: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 1: BigInt,
        /// The event, which holds the category and the correlation ids.
        event_id = "event_id" at 1 2: Nullable<Key<EventTable>>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 1 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 1 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 1 5: Nullable<BigInt>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 6: Text,
        /// The call stack, innermost frame first.
        call_stack = "call_stack" at 1 7: Text,
        /// The source locations that the event is attributed to.
        line_info = "line_info" at 2 0: Text,
    }
    primary_key()
    numbers(id, pid, tid, start, end, duration, stack_id, parent_stack_id, corr_id)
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
::rocpd_model::relation! {
    /// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
    view kernels = "kernels" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<KernelDispatchTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 2: BigInt,
        /// The text.
        category = "category" at 0 3: Nullable<Text>,
        /// The text.
        region = "region" at 0 4: Text,
        /// The demangled name, which reports show.
        name = "name" at 0 5: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 6: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 7: BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 0: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 1: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 2: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 3: Nullable<Text>,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 1 4: Key<InfoCodeObjectTable>,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 1 5: Key<InfoKernelSymbolTable>,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 1 6: BigInt,
        /// The stream.
        stream_id = "stream_id" at 1 7: Key<InfoStreamTable>,
        /// The hardware queue.
        queue_id = "queue_id" at 2 0: Key<InfoQueueTable>,
        /// A label, such as `Queue 1`.
        queue = "queue" at 2 1: Nullable<Text>,
        /// A label, such as `Stream 1`.
        stream = "stream" at 2 2: Nullable<Text>,
        /// When it began, in nanoseconds.
        start = "start" at 2 3: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 2 4: BigInt,
        /// The column `duration`.
        duration = "duration" at 2 5: BigInt,
        /// The work-items, not workgroups, in the grid along x.
        grid_x = "grid_x" at 2 6: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_y = "grid_y" at 2 7: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_z = "grid_z" at 3 0: BigInt,
        /// The work-items in a workgroup, along x.
        workgroup_x = "workgroup_x" at 3 1: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_y = "workgroup_y" at 3 2: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_z = "workgroup_z" at 3 3: BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_size = "lds_size" at 3 4: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 3 5: Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count = "vgpr_count" at 3 6: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 3 7: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 4 0: Nullable<BigInt>,
        /// The local data share that a workgroup always needs, in bytes.
        static_lds_size = "static_lds_size" at 4 1: Nullable<BigInt>,
        /// The scratch memory that a work-item always needs, in bytes.
        static_scratch_size = "static_scratch_size" at 4 2: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 4 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 4 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 4 5: Nullable<BigInt>,
    }
    primary_key()
    numbers(tid, pid, agent_abs_index, agent_log_index, agent_type_index, dispatch_id, start, end, duration, grid_x, grid_y, grid_z, workgroup_x, workgroup_y, workgroup_z, lds_size, scratch_size, vgpr_count, accum_vgpr_count, sgpr_count, static_lds_size, static_scratch_size, stack_id, parent_stack_id, corr_id)
}

#[cfg(feature = "wide-views")]
/// The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = kernels)]
pub struct KernelsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The counters that belong to a device.
    view pmc_info = "pmc_info" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<InfoPmcTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 0 4: Nullable<BigInt>,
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
    numbers(pid, agent_abs_index, is_constant, is_derived)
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

::rocpd_model::relation! {
    /// The counter values of dispatches, one row for each hardware instance. `name` is the
    /// kernel's.
    view pmc_events = "pmc_events" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The counter.
        pmc_id = "pmc_id" at 0 2: Key<InfoPmcTable>,
        /// The row's id.
        event_id = "event_id" at 0 3: Key<EventTable>,
        /// The text.
        category = "category" at 0 4: Nullable<Text>,
        /// The demangled name, which reports show.
        name = "name" at 0 5: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 6: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 7: BigInt,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 1 0: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 1 1: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 2: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 3: BigInt,
        /// The name by which users ask for it.
        counter_name = "counter_name" at 1 4: Text,
        /// What the counter read.
        counter_value = "counter_value" at 1 5: Nullable<Double>,
    }
    primary_key()
    numbers(pid, dispatch_id, start, end, duration, counter_value)
}

/// The counter values of dispatches, one row for each hardware instance. `name` is the
/// kernel's.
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
    /// The row's id.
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

::rocpd_model::relation! {
    /// The arguments of all events. `extdata` is the argument's.
    view events_args = "events_args" in crate::V3_0_2 {
        /// The row's id.
        event_id = "event_id" at 0 0: Key<EventTable>,
        /// The text.
        category = "category" at 0 1: Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 0 2: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 0 3: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 0 4: Nullable<BigInt>,
        /// Its place in the argument list, from 0.
        arg_position = "arg_position" at 0 5: BigInt,
        /// The name of its type.
        arg_type = "arg_type" at 0 6: Text,
        /// The name of the parameter.
        arg_name = "arg_name" at 0 7: Text,
        /// The value, as text.
        arg_value = "arg_value" at 1 0: Nullable<Text>,
        /// The call stack, innermost frame first.
        call_stack = "call_stack" at 1 1: Text,
        /// The source locations that the event is attributed to.
        line_info = "line_info" at 1 2: Text,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 3: Text,
    }
    primary_key()
    numbers(stack_id, parent_stack_id, correlation_id, arg_position)
}

/// The arguments of all events. `extdata` is the argument's.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = events_args)]
pub struct EventsArgsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The arguments named `stream`, each with the stream that its JSON names.
    view stream_args = "stream_args" in crate::V3_0_2 {
        /// The row's id.
        argument_id = "argument_id" at 0 0: Key<ArgTable>,
        /// The call that took the argument.
        event_id = "event_id" at 0 1: Key<EventTable>,
        /// Its place in the argument list, from 0.
        arg_position = "arg_position" at 0 2: BigInt,
        /// The name of its type.
        arg_type = "arg_type" at 0 3: Text,
        /// The value, as text.
        arg_value = "arg_value" at 0 4: Nullable<Text>,
        /// The row's id.
        stream_id = "stream_id" at 0 5: Key<InfoStreamTable>,
        /// The machine.
        nid = "nid" at 0 6: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 7: BigInt,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 1 0: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 1 1: Text,
    }
    primary_key()
    numbers(arg_position, pid)
}

/// The arguments named `stream`, each with the stream that its JSON names.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = stream_args)]
pub struct StreamArgsRow {
    /// The row's id.
    pub argument_id: ArgId,
    /// The call that took the argument.
    pub event_id: EventId,
    /// Its place in the argument list, from 0.
    pub arg_position: i64,
    /// The name of its type.
    pub arg_type: String,
    /// The value, as text.
    pub arg_value: Option<String>,
    /// The row's id.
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

::rocpd_model::relation! {
    /// The copies that have a thread and both devices.
    view memory_copies = "memory_copies" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryCopyTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 3: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 4: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 5: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 6: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 0 7: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 0: BigInt,
        /// The text.
        name = "name" at 1 1: Text,
        /// The text.
        region_name = "region_name" at 1 2: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 1 3: Nullable<Key<InfoStreamTable>>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 4: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 1 5: Nullable<Text>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 1 6: Nullable<Text>,
        /// The amount of memory, in bytes.
        size = "size" at 1 7: BigInt,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        dst_device = "dst_device" at 2 0: Nullable<Text>,
        /// Its number among all devices of the machine.
        dst_agent_abs_index = "dst_agent_abs_index" at 2 1: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        dst_agent_log_index = "dst_agent_log_index" at 2 2: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        dst_agent_type_index = "dst_agent_type_index" at 2 3: Nullable<BigInt>,
        /// The kind of device.
        dst_agent_type = "dst_agent_type" at 2 4: Nullable<Text>,
        /// Where the bytes went.
        dst_address = "dst_address" at 2 5: Nullable<BigInt>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        src_device = "src_device" at 2 6: Nullable<Text>,
        /// Its number among all devices of the machine.
        src_agent_abs_index = "src_agent_abs_index" at 2 7: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        src_agent_log_index = "src_agent_log_index" at 3 0: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        src_agent_type_index = "src_agent_type_index" at 3 1: Nullable<BigInt>,
        /// The kind of device.
        src_agent_type = "src_agent_type" at 3 2: Nullable<Text>,
        /// Where the bytes came from.
        src_address = "src_address" at 3 3: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 3 4: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 3 5: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 3 6: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, size, dst_agent_abs_index, dst_agent_log_index, dst_agent_type_index, dst_address, src_agent_abs_index, src_agent_log_index, src_agent_type_index, src_address, stack_id, parent_stack_id, corr_id)
}

/// The copies that have a thread and both devices.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_copies)]
pub struct MemoryCopiesRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The allocations and releases that have a thread, scratch memory included.
    view memory_allocations = "memory_allocations" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The text.
        category = "category" at 0 2: Nullable<Text>,
        /// The machine.
        nid = "nid" at 0 3: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 4: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 0 5: BigInt,
        /// When it began, in nanoseconds.
        start = "start" at 0 6: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 0 7: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 0: BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        r#type = "type" at 1 1: Nullable<Text>,
        /// Ordinary memory, a virtual range, or a kernel's scratch space.
        level = "level" at 1 2: Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name = "agent_name" at 1 3: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 4: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 5: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 6: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 7: Nullable<Text>,
        /// Where the memory begins.
        address = "address" at 2 0: Nullable<BigInt>,
        /// The amount of memory, in bytes.
        size = "size" at 2 1: BigInt,
        /// The hardware queue.
        queue_id = "queue_id" at 2 2: Nullable<Key<InfoQueueTable>>,
        /// A label, such as `Queue 1`.
        queue_name = "queue_name" at 2 3: Nullable<Text>,
        /// The stream.
        stream_id = "stream_id" at 2 4: Nullable<Key<InfoStreamTable>>,
        /// A label, such as `Stream 1`.
        stream_name = "stream_name" at 2 5: Nullable<Text>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 2 6: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 2 7: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 3 0: Nullable<BigInt>,
    }
    primary_key()
    numbers(pid, tid, start, end, duration, agent_abs_index, agent_log_index, agent_type_index, address, size, stack_id, parent_stack_id, corr_id)
}

/// The allocations and releases that have a thread, scratch memory included.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = memory_allocations)]
pub struct MemoryAllocationsRow {
    /// The row's id.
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

::rocpd_model::relation! {
    /// The allocations and releases of scratch memory, earliest first.
    view scratch_memory = "scratch_memory" in crate::V3_0_2 {
        /// The row's id.
        id = "id" at 0 0: Key<MemoryAllocateTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The machine.
        nid = "nid" at 0 2: Key<InfoNodeTable>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 0 3: BigInt,
        /// What was done. Pair a `FREE` with its allocation by address, since it may have no size.
        operation = "operation" at 0 4: Nullable<Text>,
        /// The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
        agent_name = "agent_name" at 0 5: Nullable<Text>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 0 6: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 0 7: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 0: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 1: Nullable<Text>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 2: Nullable<Key<InfoQueueTable>>,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 3: BigInt,
        /// The column `alloc_flags`.
        alloc_flags = "alloc_flags" at 1 4: Nullable<Text>,
        /// When it began, in nanoseconds.
        start = "start" at 1 5: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 1 6: BigInt,
        /// The column `duration`.
        duration = "duration" at 1 7: BigInt,
        /// The amount of memory, in bytes.
        size = "size" at 2 0: BigInt,
        /// Where the memory begins.
        address = "address" at 2 1: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 2 2: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 2 3: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 2 4: Nullable<BigInt>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        corr_id = "corr_id" at 2 5: Nullable<BigInt>,
        /// The text.
        category = "category" at 2 6: Nullable<Text>,
        /// Anything else that the profiler knew, as JSON text.
        event_extdata = "event_extdata" at 2 7: Text,
    }
    primary_key()
    numbers(pid, agent_abs_index, agent_log_index, agent_type_index, tid, start, end, duration, size, address, correlation_id, stack_id, parent_stack_id, corr_id)
}

/// The allocations and releases of scratch memory, earliest first.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[derive(Debug, Clone, PartialEq, diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = scratch_memory)]
pub struct ScratchMemoryRow {
    /// The row's id.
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
::rocpd_model::relation! {
    /// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
    /// first value.
    view counters_collection = "counters_collection" in crate::V3_0_2 {
        /// The column `id`.
        id = "id" at 0 0: Key<PmcEventTable>,
        /// The partition that the row belongs to.
        guid = "guid" at 0 1: Text,
        /// The runtime's number for this dispatch.
        dispatch_id = "dispatch_id" at 0 2: BigInt,
        /// The kernel that ran.
        kernel_id = "kernel_id" at 0 3: Key<InfoKernelSymbolTable>,
        /// The row's id.
        event_id = "event_id" at 0 4: Key<EventTable>,
        /// An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use `stack_id`.
        correlation_id = "correlation_id" at 0 5: Nullable<BigInt>,
        /// Links a call to the GPU work that it caused: both have the same value. 0 means none.
        stack_id = "stack_id" at 0 6: Nullable<BigInt>,
        /// The `stack_id` of the enclosing call. GPU work may repeat its own.
        parent_stack_id = "parent_stack_id" at 0 7: Nullable<BigInt>,
        /// The operating system's id of the process. AMD's readers need the row id to equal it.
        pid = "pid" at 1 0: BigInt,
        /// The operating system's id of the thread. AMD's readers need the row id to equal it.
        tid = "tid" at 1 1: BigInt,
        /// The device.
        agent_id = "agent_id" at 1 2: Key<InfoAgentTable>,
        /// Its number among all devices of the machine.
        agent_abs_index = "agent_abs_index" at 1 3: Nullable<BigInt>,
        /// Its number among the devices that the process can see.
        agent_log_index = "agent_log_index" at 1 4: Nullable<BigInt>,
        /// Its number among the devices of its kind.
        agent_type_index = "agent_type_index" at 1 5: Nullable<BigInt>,
        /// The kind of device.
        agent_type = "agent_type" at 1 6: Nullable<Text>,
        /// The hardware queue.
        queue_id = "queue_id" at 1 7: Key<InfoQueueTable>,
        /// The work-items, not workgroups, in the grid along x.
        grid_size_x = "grid_size_x" at 2 0: BigInt,
        /// The work-items, not workgroups, in the grid along y.
        grid_size_y = "grid_size_y" at 2 1: BigInt,
        /// The work-items, not workgroups, in the grid along z.
        grid_size_z = "grid_size_z" at 2 2: BigInt,
        /// The column `grid_size`.
        grid_size = "grid_size" at 2 3: BigInt,
        /// The demangled name, which reports show.
        kernel_name = "kernel_name" at 2 4: Nullable<Text>,
        /// The text.
        kernel_region = "kernel_region" at 2 5: Nullable<Text>,
        /// The work-items in a workgroup, along x.
        workgroup_size_x = "workgroup_size_x" at 2 6: BigInt,
        /// The work-items in a workgroup, along y.
        workgroup_size_y = "workgroup_size_y" at 2 7: BigInt,
        /// The work-items in a workgroup, along z.
        workgroup_size_z = "workgroup_size_z" at 3 0: BigInt,
        /// The column `workgroup_size`.
        workgroup_size = "workgroup_size" at 3 1: BigInt,
        /// The local data share of a workgroup in this run, in bytes.
        lds_block_size = "lds_block_size" at 3 2: Nullable<BigInt>,
        /// The scratch memory of a work-item in this run, in bytes.
        scratch_size = "scratch_size" at 3 3: Nullable<BigInt>,
        /// How many vector registers it uses.
        vgpr_count = "vgpr_count" at 3 4: Nullable<BigInt>,
        /// How many accumulation registers it uses.
        accum_vgpr_count = "accum_vgpr_count" at 3 5: Nullable<BigInt>,
        /// How many scalar registers it uses.
        sgpr_count = "sgpr_count" at 3 6: Nullable<BigInt>,
        /// The name by which users ask for it.
        counter_name = "counter_name" at 3 7: Text,
        /// The name to use in formulas.
        counter_symbol = "counter_symbol" at 4 0: Text,
        /// The library that reads it, such as `rocm`.
        component = "component" at 4 1: Nullable<Text>,
        /// What it counts, in a line.
        description = "description" at 4 2: Nullable<Text>,
        /// The hardware block that it belongs to.
        block = "block" at 4 3: Nullable<Text>,
        /// The formula of a derived counter.
        expression = "expression" at 4 4: Nullable<Text>,
        /// Whether a value stands alone, is a running total, or is a change.
        value_type = "value_type" at 4 5: Nullable<Text>,
        /// The row's id.
        counter_id = "counter_id" at 4 6: Key<InfoPmcTable>,
        /// The column `value`.
        value = "value" at 4 7: Nullable<Double>,
        /// When it began, in nanoseconds.
        start = "start" at 5 0: BigInt,
        /// When it ended, in nanoseconds.
        end = "end" at 5 1: BigInt,
        /// 1 if its value never changes.
        is_constant = "is_constant" at 5 2: Nullable<BigInt>,
        /// 1 if it is computed from other counters.
        is_derived = "is_derived" at 5 3: Nullable<BigInt>,
        /// The column `duration`.
        duration = "duration" at 5 4: BigInt,
        /// The text.
        category = "category" at 5 5: Nullable<Text>,
        /// The machine.
        nid = "nid" at 5 6: Key<InfoNodeTable>,
        /// Anything else that the profiler knew, as JSON text.
        extdata = "extdata" at 5 7: Text,
        /// The binary that holds it.
        code_object_id = "code_object_id" at 6 0: Key<InfoCodeObjectTable>,
    }
    primary_key()
    numbers(dispatch_id, correlation_id, stack_id, parent_stack_id, pid, tid, agent_abs_index, agent_log_index, agent_type_index, grid_size_x, grid_size_y, grid_size_z, grid_size, workgroup_size_x, workgroup_size_y, workgroup_size_z, workgroup_size, lds_block_size, scratch_size, vgpr_count, accum_vgpr_count, sgpr_count, value, start, end, is_constant, is_derived, duration)
}

#[cfg(feature = "wide-views")]
/// Each counter of each dispatch, summed over the hardware instances. `id` is that of the
/// first value.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// The row's id.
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
    /// The row's id.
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

::rocpd_model::relation! {
    /// The time of each kernel, largest first. `total_duration` and `average` are microseconds.
    view top_kernels = "top_kernels" in crate::V3_0_2 {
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
    view busy = "busy" in crate::V3_0_2 {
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
    view top = "top" in crate::V3_0_2 {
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

::rocpd_model::joinable!(code_objects(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(code_objects(id) -> rocpd_info_code_object(id));
::rocpd_model::joinable!(kernel_symbols(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(kernel_symbols(code_object_id) -> rocpd_info_code_object(id));
::rocpd_model::joinable!(kernel_symbols(id) -> rocpd_info_kernel_symbol(id));
::rocpd_model::joinable!(processes(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(threads(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(regions(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(regions(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(regions(id) -> rocpd_region(id));
::rocpd_model::joinable!(region_args(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(region_args(id) -> rocpd_region(id));
::rocpd_model::joinable!(samples(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(samples(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(samples(id) -> rocpd_sample(id));
::rocpd_model::joinable!(sample_regions(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(sample_regions(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(sample_regions(id) -> rocpd_sample(id));
::rocpd_model::joinable!(regions_and_samples(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(regions_and_samples(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(pmc_info(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(pmc_info(id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(pmc_events(pmc_id) -> rocpd_info_pmc(id));
::rocpd_model::joinable!(pmc_events(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(pmc_events(id) -> rocpd_pmc_event(id));
::rocpd_model::joinable!(events_args(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(stream_args(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(stream_args(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(stream_args(event_id) -> rocpd_event(id));
::rocpd_model::joinable!(stream_args(argument_id) -> rocpd_arg(id));
::rocpd_model::joinable!(memory_copies(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(memory_copies(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(memory_copies(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(memory_copies(id) -> rocpd_memory_copy(id));
::rocpd_model::joinable!(memory_allocations(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(memory_allocations(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(memory_allocations(stream_id) -> rocpd_info_stream(id));
::rocpd_model::joinable!(memory_allocations(id) -> rocpd_memory_allocate(id));
::rocpd_model::joinable!(scratch_memory(nid) -> rocpd_info_node(id));
::rocpd_model::joinable!(scratch_memory(queue_id) -> rocpd_info_queue(id));
::rocpd_model::joinable!(scratch_memory(id) -> rocpd_memory_allocate(id));
::rocpd_model::joinable!(busy(agent_id) -> rocpd_info_agent(id));
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch]
    code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args memory_copies memory_allocations
    scratch_memory top_kernels busy top
);

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(stream_id) -> rocpd_info_stream(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(kernels(id) -> rocpd_kernel_dispatch(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(nid) -> rocpd_info_node(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(agent_id) -> rocpd_info_agent(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(queue_id) -> rocpd_info_queue(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(counter_id) -> rocpd_info_pmc(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(code_object_id) -> rocpd_info_code_object(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(kernel_id) -> rocpd_info_kernel_symbol(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(event_id) -> rocpd_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::joinable!(counters_collection(id) -> rocpd_pmc_event(id));

#[cfg(feature = "wide-views")]
::rocpd_model::in_one_query!(
    [rocpd_metadata rocpd_string rocpd_info_node rocpd_info_process rocpd_info_thread
    rocpd_info_agent rocpd_info_queue rocpd_info_stream rocpd_info_pmc rocpd_info_code_object
    rocpd_info_kernel_symbol rocpd_track rocpd_event rocpd_arg rocpd_pmc_event rocpd_region
    rocpd_sample rocpd_kernel_dispatch rocpd_memory_copy rocpd_memory_allocate rocpd_graph_launch
    code_objects kernel_symbols processes threads regions region_args samples sample_regions
    regions_and_samples pmc_info pmc_events events_args stream_args memory_copies memory_allocations
    scratch_memory top_kernels busy top] kernels counters_collection
);

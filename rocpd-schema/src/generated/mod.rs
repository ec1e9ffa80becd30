// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! The templates of the known versions, oldest first.

/// The tables that are the same in every version.
pub(crate) const RECORD_TABLES: &str = r#"CREATE TABLE "arguments" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row whose list it is in.
    "event_id" INTEGER "Event" NOT NULL,
    -- Its place in the argument list, from 0. Leave it out for the element's place in its list.
    "position" INTEGER,
    -- The name of its type.
    "type" TEXT NOT NULL,
    -- The name of the parameter.
    "name" TEXT NOT NULL,
    -- The value, as text.
    "value" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT
);
CREATE TABLE "line_info" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row whose list it is in.
    "event_id" INTEGER "Event" NOT NULL,
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "source_code_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "source_code_process_id" INTEGER "Process",
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "source_code_address_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "source_code_address_process_id" INTEGER "Process",
    -- The address at which the binary was loaded.
    "source_code_address_address_base" INTEGER,
    -- The first address, base included.
    "source_code_address_address_low" INTEGER,
    -- The last address, base included.
    "source_code_address_address_high" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "source_code_address_extdata" TEXT,
    -- The path of the source file.
    "source_code_file" TEXT,
    -- The number of the excerpt's first line.
    "source_code_line_number" INTEGER,
    -- The source lines, as a JSON array of strings.
    "source_code_lines" TEXT,
    -- The instructions, as a JSON array of strings.
    "source_code_instructions" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "source_code_extdata" TEXT,
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_process_id" INTEGER "Process",
    -- The function's name.
    "pc_function" TEXT,
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_address_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_address_process_id" INTEGER "Process",
    -- The address at which the binary was loaded.
    "pc_address_address_base" INTEGER,
    -- The first address, base included.
    "pc_address_address_low" INTEGER,
    -- The last address, base included.
    "pc_address_address_high" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "pc_address_extdata" TEXT,
    -- The path of the source file.
    "pc_file" TEXT,
    -- The line in that file.
    "pc_line" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "pc_extdata" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT
);
CREATE TABLE "frames" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row whose list it is in.
    "event_id" INTEGER "Event" NOT NULL,
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_process_id" INTEGER "Process",
    -- The function's name.
    "pc_function" TEXT,
    -- The machine. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_address_node_id" INTEGER "Node",
    -- The process. Leave it out for that of the enclosing record, or for the only one there is.
    "pc_address_process_id" INTEGER "Process",
    -- The address at which the binary was loaded.
    "pc_address_address_base" INTEGER,
    -- The first address, base included.
    "pc_address_address_low" INTEGER,
    -- The last address, base included.
    "pc_address_address_high" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "pc_address_extdata" TEXT,
    -- The path of the source file.
    "pc_file" TEXT,
    -- The line in that file.
    "pc_line" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "pc_extdata" TEXT,
    -- Its distance from the innermost frame, which is 0. Leave it out for the element's place in its list.
    "depth" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT
);
CREATE TABLE "regions" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "Region" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The operating system's id of the parent process. Only in 4.0.0.
    "track_ppid" INTEGER,
    -- The track's name. Only in 4.0.0.
    "track_name" TEXT,
    -- Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    "track_extdata" TEXT
);
CREATE TABLE "samples" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "Sample" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- Anything else that the profiler knew of the track, as JSON text.
    "track_extdata" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The operating system's id of the parent process. Only in 4.0.0.
    "track_ppid" INTEGER,
    -- The track's name. Leave it out where it equals `name`. Only in 4.0.0.
    "track_name" TEXT
);
CREATE TABLE "counter_values" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "PmcEvent" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- The counter.
    "counter_id" INTEGER "Pmc",
    -- What the counter read.
    "value" REAL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The sample that gives the time of a streamed value. Only in 3.0.3, 3.0.4, 3.0.5.
    "sample_id" INTEGER "Sample",
    -- The compute die that was measured. Only in 3.0.3, 3.0.4.
    "xcc" INTEGER,
    -- The shader engine that was measured. Only in 3.0.3, 3.0.4.
    "shader_engine" INTEGER,
    -- Which copy of the hardware block was measured. Only in 3.0.3, 3.0.4.
    "instance" INTEGER
);
CREATE TABLE "kernel_dispatches" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "KernelDispatch" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- The kernel that ran.
    "kernel_id" INTEGER "KernelSymbol",
    -- The runtime's number for this dispatch.
    "dispatch_id" INTEGER NOT NULL,
    -- The scratch memory of a work-item in this run, in bytes.
    "scratch_bytes" INTEGER,
    -- The local data share of a workgroup in this run, in bytes.
    "lds_bytes" INTEGER,
    -- The work-items in a workgroup, along x.
    "workgroup_size_x" INTEGER NOT NULL,
    -- The work-items in a workgroup, along y.
    "workgroup_size_y" INTEGER NOT NULL,
    -- The work-items in a workgroup, along z.
    "workgroup_size_z" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along x.
    "grid_size_x" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along y.
    "grid_size_y" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along z.
    "grid_size_z" INTEGER NOT NULL,
    -- The label of the marked range that was open at the launch. The `kernels` view hides a row in which this is NULL, so no label is stored as empty text.
    "region_name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    "graph_exec_id" INTEGER,
    -- The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    "graph_node_id" INTEGER,
    -- The operating system's id of the parent process. Only in 4.0.0.
    "track_ppid" INTEGER,
    -- The track's name. Only in 4.0.0.
    "track_name" TEXT,
    -- Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    "track_extdata" TEXT
);
CREATE TABLE "memory_copies" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "MemoryCopy" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- The device that received the bytes.
    "dst_agent" INTEGER,
    -- Where the bytes went.
    "dst_address" INTEGER,
    -- The device that sent the bytes.
    "src_agent" INTEGER,
    -- Where the bytes came from.
    "src_address" INTEGER,
    -- The amount of memory, in bytes.
    "bytes" INTEGER NOT NULL,
    -- The label of the marked range that was open when this was requested.
    "region_name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The instantiated graph that this came from. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    "graph_exec_id" INTEGER,
    -- The node of that graph. Only in 3.0.2, 3.0.3, 3.0.4, 3.0.5.
    "graph_node_id" INTEGER,
    -- The operating system's id of the parent process. Only in 4.0.0.
    "track_ppid" INTEGER,
    -- The track's name. Only in 4.0.0.
    "track_name" TEXT,
    -- Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    "track_extdata" TEXT
);
CREATE TABLE "memory_allocations" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "MemoryAllocation" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    "type" TEXT,
    -- Ordinary memory, a virtual range, or a kernel's scratch space.
    "level" TEXT,
    -- Where the memory begins.
    "address" INTEGER,
    -- The amount of memory, in bytes.
    "bytes" INTEGER NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT,
    -- The operating system's id of the parent process. Only in 4.0.0.
    "track_ppid" INTEGER,
    -- The track's name. Only in 4.0.0.
    "track_name" TEXT,
    -- Anything else that the profiler knew of the track, as JSON text. Only in 4.0.0.
    "track_extdata" TEXT,
    -- The label of the marked range that was open when this was requested. Only in 4.0.0.
    "region_name" TEXT
);
CREATE TABLE "graph_launches" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "GraphLaunch" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- The instantiated graph that was launched.
    "graph_exec_id" INTEGER NOT NULL,
    -- How many kernels the launch ran.
    "kernel_dispatch_count" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT
);
CREATE TABLE "hip_events" (
    -- The partition that the row belongs to.
    "guid" TEXT NOT NULL,
    -- The process's rank in its job, if that was recorded.
    "rank" INTEGER,
    -- The name of the process's machine.
    "host" TEXT,
    -- The row's id.
    "id" INTEGER "HipEvent" NOT NULL,
    -- What it is called. A marker has the user's text.
    "name" TEXT NOT NULL,
    -- Its event's class.
    "category" TEXT,
    -- When it began.
    "start_ns" INTEGER NOT NULL,
    -- When it ended.
    "end_ns" INTEGER NOT NULL,
    -- How long it took.
    "duration_ns" INTEGER NOT NULL,
    -- The operating system's id of its process.
    "pid" INTEGER,
    -- The operating system's id of its thread.
    "tid" INTEGER,
    -- The number of its GPU or other device.
    "agent" INTEGER,
    -- Its queue.
    "queue_id" INTEGER "Queue",
    -- Its stream.
    "stream_id" INTEGER "Stream",
    -- Its event.
    "event_id" INTEGER "Event",
    -- What a call and its work share.
    "stack_id" INTEGER,
    -- That of the outer call.
    "parent_stack_id" INTEGER,
    -- Its event's JSON.
    "details" TEXT,
    -- The program's handle of the HIP event.
    "hip_event_handle" INTEGER NOT NULL,
    -- The row id of the queue on which the awaited event was recorded. No key enforces it.
    "source_queue_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" TEXT
);
"#;

/// Each version's name, with the path and the text of each of its scripts.
pub(crate) const TEMPLATES: &[(&str, &[(&str, &str)])] = &[
    (
        "3.0.0",
        &[
            (
                "schema/3.0.0/alias_views.sql",
                r#"-- Each table under its name without the suffix. In a file of several partitions, the writer
-- extends each of these to show the rows of all of them.

CREATE VIEW IF NOT EXISTS "rocpd_metadata" AS SELECT * FROM "rocpd_metadata{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_string" AS SELECT * FROM "rocpd_string{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_node" AS SELECT * FROM "rocpd_info_node{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_process" AS SELECT * FROM "rocpd_info_process{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_thread" AS SELECT * FROM "rocpd_info_thread{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_agent" AS SELECT * FROM "rocpd_info_agent{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_queue" AS SELECT * FROM "rocpd_info_queue{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_stream" AS SELECT * FROM "rocpd_info_stream{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_pmc" AS SELECT * FROM "rocpd_info_pmc{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_code_object" AS SELECT * FROM "rocpd_info_code_object{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_kernel_symbol" AS SELECT * FROM "rocpd_info_kernel_symbol{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_track" AS SELECT * FROM "rocpd_track{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_event" AS SELECT * FROM "rocpd_event{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_arg" AS SELECT * FROM "rocpd_arg{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_pmc_event" AS SELECT * FROM "rocpd_pmc_event{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_region" AS SELECT * FROM "rocpd_region{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_sample" AS SELECT * FROM "rocpd_sample{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_kernel_dispatch" AS SELECT * FROM "rocpd_kernel_dispatch{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_memory_copy" AS SELECT * FROM "rocpd_memory_copy{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_memory_allocate" AS SELECT * FROM "rocpd_memory_allocate{{uuid}}";
"#,
            ),
            (
                "schema/3.0.0/data_views.sql",
                r#"-- Records with their names and context filled in. Times are nanoseconds, and `pid` and `tid` are
-- the operating system's ids. Every join matches `guid` as well as `id`, so that partitions stay
-- apart. The names and columns are those that AMD's tools expect.

-- The loaded binaries, with their device and some facts out of their JSON.
CREATE VIEW IF NOT EXISTS "code_objects" AS
SELECT
    object.id,
    object.guid,
    object.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
    object.uri,
    object.load_base,
    object.load_size,
    object.load_delta,
    object.storage_type AS storage_type_str,
    JSON_EXTRACT(object.extdata, '$.size') AS code_object_size, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.storage_type') AS storage_type, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.memory_base') AS memory_base, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.memory_size') AS memory_size -- @type INTEGER
FROM rocpd_info_code_object AS object
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (object.guid, object.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (object.guid, object.pid);

-- The kernels that were loaded, with some facts out of their JSON.
-- @json_id kernel_id
CREATE VIEW IF NOT EXISTS "kernel_symbols" AS
SELECT
    symbol.id,
    symbol.guid,
    symbol.nid,
    process.pid,
    symbol.code_object_id,
    symbol.kernel_name,
    symbol.display_name,
    symbol.kernel_object,
    symbol.kernarg_segment_size,
    symbol.kernarg_segment_alignment,
    symbol.group_segment_size,
    symbol.private_segment_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    JSON_EXTRACT(symbol.extdata, '$.size') AS kernel_symbol_size, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.kernel_id') AS kernel_id, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.kernel_code_entry_byte_offset') AS kernel_code_entry_byte_offset, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.formatted_kernel_name') AS formatted_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.demangled_kernel_name') AS demangled_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.truncated_kernel_name') AS truncated_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.kernel_address.handle') AS kernel_address -- @type INTEGER
FROM rocpd_info_kernel_symbol AS symbol
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (symbol.guid, symbol.pid);

-- The processes, each with its machine.
CREATE VIEW IF NOT EXISTS "processes" AS
SELECT
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    process.init,
    process.start,
    process."end",
    process.fini,
    process.command
FROM rocpd_info_process AS process
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (process.guid, process.nid);

-- The threads, each with its process and machine.
CREATE VIEW IF NOT EXISTS "threads" AS
SELECT
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    thread.tid,
    thread.start,
    thread."end",
    thread.name
FROM rocpd_info_thread AS thread
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (thread.guid, thread.pid)
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (thread.guid, thread.nid);

-- The spans of time on host threads. `extdata` is the event's.
CREATE VIEW IF NOT EXISTS "regions" AS
SELECT
    region.id,
    region.guid,
    category.string AS category,
    label.string AS name,
    region.nid,
    process.pid,
    thread.tid,
    region.start,
    region."end",
    region."end" - region.start AS duration,
    region.event_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    event.extdata,
    event.call_stack,
    event.line_info
FROM rocpd_region AS region
JOIN rocpd_event AS event ON (event.guid, event.id) = (region.guid, region.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (region.guid, region.name_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (region.guid, region.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (region.guid, region.tid);

-- The arguments of regions. `id` is the region's.
CREATE VIEW IF NOT EXISTS "region_args" AS
SELECT
    region.id,
    region.guid,
    region.nid,
    process.pid,
    arg.type,
    arg.name,
    arg.value
FROM rocpd_region AS region
JOIN rocpd_arg AS arg ON (arg.guid, arg.event_id) = (region.guid, region.event_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (region.guid, region.pid);

-- The samples on tracks that have a thread, each named by its track.
CREATE VIEW IF NOT EXISTS "samples" AS
SELECT
    sample.id,
    sample.guid,
    category.string AS category,
    label.string AS name,
    track.nid,
    process.pid,
    thread.tid,
    sample.timestamp,
    sample.event_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    event.extdata,
    event.call_stack,
    event.line_info
FROM rocpd_sample AS sample
JOIN rocpd_event AS event ON (event.guid, event.id) = (sample.guid, sample.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_track AS track ON (track.guid, track.id) = (sample.guid, sample.track_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (track.guid, track.name_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (track.guid, track.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (track.guid, track.tid);

-- The samples, as regions of no length.
CREATE VIEW IF NOT EXISTS "sample_regions" AS
SELECT
    sample.id,
    sample.guid,
    sample.category,
    sample.name,
    sample.nid,
    sample.pid,
    sample.tid,
    sample.timestamp AS start,
    sample.timestamp AS "END",
    0 AS duration,
    sample.event_id,
    sample.stack_id,
    sample.parent_stack_id,
    sample.corr_id,
    sample.extdata,
    sample.call_stack,
    sample.line_info
FROM samples AS sample;

-- Regions and samples in one list. A region and a sample can have the same `id`.
CREATE VIEW IF NOT EXISTS "regions_and_samples" AS
SELECT * FROM regions
UNION ALL
SELECT * FROM sample_regions;

-- The dispatches that have a thread. `grid_x`, `grid_y` and `grid_z` count work-items.
CREATE VIEW IF NOT EXISTS "kernels" AS
SELECT
    dispatch.id,
    dispatch.guid,
    thread.tid,
    category.string AS category,
    label.string AS region,
    symbol.display_name AS name,
    dispatch.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    symbol.code_object_id,
    dispatch.kernel_id,
    dispatch.dispatch_id,
    dispatch.stream_id,
    dispatch.queue_id,
    queue.name AS queue,
    stream.name AS stream,
    dispatch.start,
    dispatch."end",
    dispatch."end" - dispatch.start AS duration,
    dispatch.grid_size_x AS grid_x,
    dispatch.grid_size_y AS grid_y,
    dispatch.grid_size_z AS grid_z,
    dispatch.workgroup_size_x AS workgroup_x,
    dispatch.workgroup_size_y AS workgroup_y,
    dispatch.workgroup_size_z AS workgroup_z,
    dispatch.group_segment_size AS lds_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.arch_vgpr_count AS vgpr_count,
    symbol.accum_vgpr_count,
    symbol.sgpr_count,
    symbol.group_segment_size AS static_lds_size,
    symbol.private_segment_size AS static_scratch_size,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_event AS event ON (event.guid, event.id) = (dispatch.guid, dispatch.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (dispatch.guid, dispatch.agent_id)
JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (dispatch.guid, dispatch.queue_id)
LEFT JOIN rocpd_info_stream AS stream
    ON (stream.guid, stream.id) = (dispatch.guid, dispatch.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (queue.guid, queue.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (dispatch.guid, dispatch.tid);

-- The counters that belong to a device.
CREATE VIEW IF NOT EXISTS "pmc_info" AS
SELECT
    pmc.id,
    pmc.guid,
    pmc.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
    pmc.is_constant,
    pmc.is_derived,
    pmc.name,
    pmc.description,
    pmc.block,
    pmc.expression
FROM rocpd_info_pmc AS pmc
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (pmc.guid, pmc.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (pmc.guid, pmc.pid);

-- The counter values of dispatches, one row for each hardware instance. `name` is the kernel's.
CREATE VIEW IF NOT EXISTS "pmc_events" AS
SELECT
    reading.id,
    reading.guid,
    reading.pmc_id,
    event.id AS event_id,
    category.string AS category,
    symbol.display_name AS name,
    dispatch.nid,
    process.pid,
    dispatch.dispatch_id,
    dispatch.start,
    dispatch."end",
    dispatch."end" - dispatch.start AS duration,
    pmc.name AS counter_name,
    reading.value AS counter_value
FROM rocpd_pmc_event AS reading
JOIN rocpd_event AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id)
JOIN rocpd_kernel_dispatch AS dispatch
    ON (dispatch.guid, dispatch.event_id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (dispatch.guid, dispatch.pid);

-- The arguments of all events. `extdata` is the argument's.
CREATE VIEW IF NOT EXISTS "events_args" AS
SELECT
    event.id AS event_id,
    category.string AS category,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    arg.position AS arg_position,
    arg.type AS arg_type,
    arg.name AS arg_name,
    arg.value AS arg_value,
    event.call_stack,
    event.line_info,
    arg.extdata
FROM rocpd_arg AS arg
JOIN rocpd_event AS event ON (event.guid, event.id) = (arg.guid, arg.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id);

-- The arguments named `stream`, each with the stream that its JSON names.
-- @json_id stream_id
CREATE VIEW IF NOT EXISTS "stream_args" AS
SELECT
    arg.id AS argument_id,
    arg.event_id,
    arg.position AS arg_position,
    arg.type AS arg_type,
    arg.value AS arg_value,
    stream.id AS stream_id,
    stream.nid,
    process.pid,
    stream.name AS stream_name,
    stream.extdata
FROM rocpd_arg AS arg
JOIN rocpd_info_stream AS stream
    ON stream.guid = arg.guid AND stream.id = JSON_EXTRACT(arg.extdata, '$.stream_id')
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (stream.guid, stream.pid)
WHERE arg.name = 'stream';

-- The copies that have a thread and both devices.
CREATE VIEW IF NOT EXISTS "memory_copies" AS
SELECT
    transfer.id,
    transfer.guid,
    category.string AS category,
    transfer.nid,
    process.pid,
    thread.tid,
    transfer.start,
    transfer."end",
    transfer."end" - transfer.start AS duration,
    operation.string AS name,
    label.string AS region_name,
    transfer.stream_id,
    transfer.queue_id,
    stream.name AS stream_name,
    queue.name AS queue_name,
    transfer.size,
    dst.name AS dst_device,
    dst.absolute_index AS dst_agent_abs_index,
    dst.logical_index AS dst_agent_log_index,
    dst.type_index AS dst_agent_type_index,
    dst.type AS dst_agent_type,
    transfer.dst_address,
    src.name AS src_device,
    src.absolute_index AS src_agent_abs_index,
    src.logical_index AS src_agent_log_index,
    src.type_index AS src_agent_type_index,
    src.type AS src_agent_type,
    transfer.src_address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_memory_copy AS transfer
JOIN rocpd_event AS event ON (event.guid, event.id) = (transfer.guid, transfer.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (transfer.guid, transfer.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (transfer.guid, transfer.region_name_id)
JOIN rocpd_info_agent AS dst ON (dst.guid, dst.id) = (transfer.guid, transfer.dst_agent_id)
JOIN rocpd_info_agent AS src ON (src.guid, src.id) = (transfer.guid, transfer.src_agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (transfer.guid, transfer.queue_id)
LEFT JOIN rocpd_info_stream AS stream
    ON (stream.guid, stream.id) = (transfer.guid, transfer.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (transfer.guid, transfer.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (transfer.guid, transfer.tid);

-- The allocations and releases that have a thread, scratch memory included.
CREATE VIEW IF NOT EXISTS "memory_allocations" AS
SELECT
    memory.id,
    memory.guid,
    category.string AS category,
    memory.nid,
    process.pid,
    thread.tid,
    memory.start,
    memory."end",
    memory."end" - memory.start AS duration,
    memory.type,
    memory.level,
    agent.name AS agent_name,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    memory.address,
    memory.size,
    memory.queue_id,
    queue.name AS queue_name,
    memory.stream_id,
    stream.name AS stream_name,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_memory_allocate AS memory
JOIN rocpd_event AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (memory.guid, memory.agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (memory.guid, memory.queue_id)
LEFT JOIN rocpd_info_stream AS stream ON (stream.guid, stream.id) = (memory.guid, memory.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (memory.guid, memory.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (memory.guid, memory.tid);

-- The allocations and releases of scratch memory, earliest first.
CREATE VIEW IF NOT EXISTS "scratch_memory" AS
SELECT
    memory.id,
    memory.guid,
    memory.nid,
    process.pid,
    memory.type AS operation,
    agent.name AS agent_name,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    memory.queue_id,
    thread.tid,
    JSON_EXTRACT(memory.extdata, '$.flags') AS alloc_flags, -- @type TEXT
    memory.start,
    memory."end",
    memory."end" - memory.start AS duration,
    memory.size,
    memory.address,
    event.correlation_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    category.string AS category,
    event.extdata AS event_extdata
FROM rocpd_memory_allocate AS memory
JOIN rocpd_event AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (memory.guid, memory.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (memory.guid, memory.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (memory.guid, memory.tid)
WHERE memory.level = 'SCRATCH'
ORDER BY memory.start;

-- Each counter of each dispatch, summed over the hardware instances. `id` is that of the first
-- value.
CREATE VIEW IF NOT EXISTS "counters_collection" AS
SELECT
    MIN(reading.id) AS id,
    reading.guid,
    dispatch.dispatch_id,
    dispatch.kernel_id,
    event.id AS event_id,
    event.correlation_id,
    event.stack_id,
    event.parent_stack_id,
    process.pid,
    thread.tid,
    dispatch.agent_id,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    dispatch.queue_id,
    dispatch.grid_size_x,
    dispatch.grid_size_y,
    dispatch.grid_size_z,
    dispatch.grid_size_x * dispatch.grid_size_y * dispatch.grid_size_z AS grid_size,
    symbol.display_name AS kernel_name,
    label.string AS kernel_region,
    dispatch.workgroup_size_x,
    dispatch.workgroup_size_y,
    dispatch.workgroup_size_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS workgroup_size,
    dispatch.group_segment_size AS lds_block_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.arch_vgpr_count AS vgpr_count,
    symbol.accum_vgpr_count,
    symbol.sgpr_count,
    pmc.name AS counter_name,
    pmc.symbol AS counter_symbol,
    pmc.component,
    pmc.description,
    pmc.block,
    pmc.expression,
    pmc.value_type,
    pmc.id AS counter_id,
    SUM(reading.value) AS value,
    dispatch.start,
    dispatch."end",
    pmc.is_constant,
    pmc.is_derived,
    dispatch."end" - dispatch.start AS duration,
    category.string AS category,
    dispatch.nid,
    event.extdata,
    symbol.code_object_id
FROM rocpd_pmc_event AS reading
JOIN rocpd_event AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id)
JOIN rocpd_kernel_dispatch AS dispatch
    ON (dispatch.guid, dispatch.event_id) = (reading.guid, reading.event_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (dispatch.guid, dispatch.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (dispatch.guid, dispatch.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (dispatch.guid, dispatch.tid)
GROUP BY reading.guid, dispatch.dispatch_id, pmc.name, dispatch.agent_id;
"#,
            ),
            (
                "schema/3.0.0/indexes.sql",
                r#"-- This version has no indexes beyond those of its UNIQUE columns.
"#,
            ),
            (
                "schema/3.0.0/metadata.sql",
                r#"-- The rows by which readers recognise a partition. The version comes from this folder's name.

INSERT INTO "rocpd_metadata{{uuid}}" ("tag", "value") VALUES
    ('schema_version', '{{schema_version}}'),
    ('schema_version_major', '{{schema_version_major}}'),
    ('schema_version_minor', '{{schema_version_minor}}'),
    ('schema_version_patch', '{{schema_version_patch}}'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}');
"#,
            ),
            (
                "schema/3.0.0/summary_views.sql",
                r#"-- Totals over all partitions, in the units that AMD's tools expect.

-- The time of each kernel, largest first. `total_duration` and `average` are microseconds.
CREATE VIEW IF NOT EXISTS "top_kernels" AS
WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;

-- The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping work
-- counts twice, so `Busy` can exceed 1.
CREATE VIEW IF NOT EXISTS "busy" AS
WITH work AS (
    SELECT guid, agent_id, start, "end" FROM rocpd_kernel_dispatch
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM rocpd_memory_copy
),
whole_run AS (SELECT MAX("end") - MIN(start) AS nanoseconds FROM work)
SELECT
    work.agent_id,
    agent.type,
    SUM(work."end" - work.start) AS GpuTime,
    whole_run.nanoseconds AS WallTime,
    CAST(SUM(work."end" - work.start) AS REAL) / whole_run.nanoseconds AS Busy
FROM work
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (work.guid, work.agent_id)
JOIN whole_run
GROUP BY work.agent_id, work.guid;

-- The time of each kernel, copy and region, largest first. `total_duration` and `average` are
-- microseconds. Nested regions count twice.
CREATE VIEW IF NOT EXISTS "top" AS
WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
    UNION ALL
    SELECT label.string, span."end" - span.start
    FROM (
        SELECT guid, name_id, start, "end" FROM rocpd_memory_copy
        UNION ALL
        SELECT guid, name_id, start, "end" FROM rocpd_region
    ) AS span
    JOIN rocpd_string AS label ON (label.guid, label.id) = (span.guid, span.name_id)
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;
"#,
            ),
            (
                "schema/3.0.0/tables.sql",
                r#"-- The tables of one partition. A file holds one partition for each profiled process, told apart
-- by the suffix of their table names. An `id` is unique only within its partition, and `guid` says
-- which partition a row belongs to.
--
-- AMD's strictest reader compares these definitions with its own as text. Keep the order of columns
-- and keys, the declared types, and the quoting of defaults and checks.

-- Facts about the partition as tag and value pairs, such as its schema version and its identifier.
-- @metadata
CREATE TABLE IF NOT EXISTS "rocpd_metadata{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    -- The name of the fact.
    "tag" TEXT NOT NULL,
    -- The fact, as text.
    "value" TEXT NOT NULL
);

-- A piece of text that other tables refer to, stored once.
-- @interned InternedString
CREATE TABLE IF NOT EXISTS "rocpd_string{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The text.
    -- @value
    "string" TEXT NOT NULL UNIQUE ON CONFLICT ABORT
);

-- A machine on which profiled processes ran.
-- @registered Node
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_node{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- A hash of the machine id.
    -- @unsigned
    -- @private
    "hash" BIGINT NOT NULL UNIQUE,
    -- What identifies the installation, such as the contents of `/etc/machine-id`.
    -- @private
    "machine_id" TEXT NOT NULL UNIQUE,
    -- The operating system, as `uname -s` prints it.
    "system_name" TEXT,
    -- The machine's name on the network.
    -- @private
    "hostname" TEXT,
    -- The kernel release, as `uname -r` prints it.
    "release" TEXT,
    -- The kernel build, as `uname -v` prints it.
    "version" TEXT,
    -- The processor architecture, as `uname -m` prints it.
    "hardware_name" TEXT,
    -- The machine's network domain.
    -- @private
    "domain_name" TEXT
);

-- A profiled process.
-- @registered Process
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_process{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The operating system's id of the parent process.
    "ppid" INTEGER,
    -- The operating system's id of the process. AMD's readers need the row id to equal it.
    -- @id
    "pid" INTEGER NOT NULL,
    -- When the profiler started, in nanoseconds.
    "init" BIGINT,
    -- When the profiler stopped, in nanoseconds.
    "fini" BIGINT,
    -- When it began, in nanoseconds.
    "start" BIGINT,
    -- When it ended, in nanoseconds.
    "end" BIGINT,
    -- The command line.
    -- @private
    "command" TEXT,
    -- The environment variables, as a JSON object. They can hold secrets.
    -- @private
    "environment" JSONB DEFAULT "{}" NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    -- @private
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A thread of a profiled process.
-- @registered Thread
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_thread{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The operating system's id of the parent process.
    "ppid" INTEGER,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The operating system's id of the thread. AMD's readers need the row id to equal it.
    -- @id
    "tid" INTEGER NOT NULL,
    -- A label for the thread.
    "name" TEXT,
    -- When it began, in nanoseconds.
    "start" BIGINT,
    -- When it ended, in nanoseconds.
    "end" BIGINT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A device that the runtime knows, such as a CPU socket or a GPU.
-- @registered Agent
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_agent{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The kind of device.
    "type" TEXT CHECK ("type" IN ('CPU', 'GPU')),
    -- Its number among all devices of the machine.
    "absolute_index" INTEGER,
    -- Its number among the devices that the process can see.
    "logical_index" INTEGER,
    -- Its number among the devices of its kind.
    "type_index" INTEGER,
    -- A device id. Several devices can have the same one.
    -- @unsigned
    "uuid" INTEGER,
    -- The device's name. For a GPU, rocprofv3 gives the instruction set, such as `gfx942`.
    "name" TEXT,
    -- The model, as the driver reports it.
    "model_name" TEXT,
    -- The maker.
    "vendor_name" TEXT,
    -- The name under which it is sold.
    "product_name" TEXT,
    -- A label for the device.
    "user_name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
-- @registered Queue
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_queue{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- A label, such as `Queue 1`.
    "name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
-- @registered Stream
-- @place
CREATE TABLE IF NOT EXISTS "rocpd_info_stream{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- A label, such as `Stream 1`.
    "name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- The description of a performance counter.
-- @registered Pmc
CREATE TABLE IF NOT EXISTS "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- The kind of device that has the counter.
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU')),
    -- The hardware's number for the counter.
    -- @unsigned
    "event_code" INT,
    -- Which of several like counters this is.
    -- @unsigned
    "instance_id" INTEGER,
    -- The name by which users ask for it.
    "name" TEXT NOT NULL,
    -- The name to use in formulas.
    "symbol" TEXT NOT NULL,
    -- What it counts, in a line.
    "description" TEXT,
    -- What it counts, in full.
    "long_description" TEXT DEFAULT "",
    -- The library that reads it, such as `rocm`.
    "component" TEXT,
    -- The unit of its values.
    "units" TEXT DEFAULT "",
    -- Whether a value stands alone, is a running total, or is a change.
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    -- The hardware block that it belongs to.
    "block" TEXT,
    -- The formula of a derived counter.
    "expression" TEXT,
    -- 1 if its value never changes.
    "is_constant" INTEGER,
    -- 1 if it is computed from other counters.
    "is_derived" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A binary of GPU code that a process loaded.
-- @registered CodeObject
CREATE TABLE IF NOT EXISTS "rocpd_info_code_object{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- Where it was loaded from.
    "uri" TEXT,
    -- The address at which it was loaded.
    -- @unsigned
    "load_base" BIGINT,
    -- How many bytes it occupies.
    -- @unsigned
    "load_size" BIGINT,
    -- The loaded address minus the address in the binary.
    "load_delta" BIGINT,
    -- Whether it came from a file or from memory.
    "storage_type" TEXT CHECK ("storage_type" IN ('FILE', 'MEMORY')),
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A kernel in a code object.
-- @registered KernelSymbol
-- @named_by display_name kernel_name
CREATE TABLE IF NOT EXISTS "rocpd_info_kernel_symbol{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The binary that holds it.
    "code_object_id" INTEGER NOT NULL,
    -- The symbol as the linker knows it.
    "kernel_name" TEXT,
    -- The demangled name, which reports show.
    "display_name" TEXT,
    -- The address of its kernel descriptor.
    -- @unsigned
    "kernel_object" INTEGER,
    -- The size of its arguments, in bytes.
    "kernarg_segment_size" INTEGER,
    -- The alignment of its arguments, in bytes.
    "kernarg_segment_alignment" INTEGER,
    -- The local data share that a workgroup always needs, in bytes.
    "group_segment_size" INTEGER,
    -- The scratch memory that a work-item always needs, in bytes.
    "private_segment_size" INTEGER,
    -- How many scalar registers it uses.
    "sgpr_count" INTEGER,
    -- How many vector registers it uses.
    "arch_vgpr_count" INTEGER,
    -- How many accumulation registers it uses.
    "accum_vgpr_count" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("code_object_id") REFERENCES "rocpd_info_code_object{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A row of a timeline: the context that the records on it have in common.
-- @interned Track
CREATE TABLE IF NOT EXISTS "rocpd_track{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER,
    -- The host thread.
    "tid" INTEGER,
    -- The track's name, which also names the samples on it.
    "name_id" INTEGER,
    -- Anything else that the profiler knew of the track, as JSON text.
    -- @prefixed
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
);

-- What every kind of record has in common. Several records can share an event, and the data views
-- show only records that have one.
-- @shared Event
CREATE TABLE IF NOT EXISTS "rocpd_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The class of the event, such as `HIP_RUNTIME_API`.
    "category_id" INTEGER,
    -- Links a call to the GPU work that it caused: both have the same value. 0 means none.
    -- @unsigned @link
    "stack_id" INTEGER,
    -- The `stack_id` of the enclosing call. GPU work may repeat its own.
    -- @unsigned @link
    "parent_stack_id" INTEGER,
    -- An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use
    -- `stack_id`.
    -- @unsigned @link
    "correlation_id" INTEGER,
    -- The call stack, innermost frame first.
    -- @list Frame
    "call_stack" JSONB DEFAULT "{}" NOT NULL,
    -- The source locations that the event is attributed to.
    -- @list LineInfo
    "line_info" JSONB DEFAULT "{}" NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("category_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
);

-- An argument of the call that an event describes.
-- @child Arg
-- @export arguments
CREATE TABLE IF NOT EXISTS "rocpd_arg{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The call that took the argument.
    -- @field args
    "event_id" INTEGER NOT NULL,
    -- Its place in the argument list, from 0.
    -- @position
    "position" INTEGER NOT NULL,
    -- The name of its type.
    "type" TEXT NOT NULL,
    -- The name of the parameter.
    "name" TEXT NOT NULL,
    -- The value, as text.
    "value" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One value of a counter. It has no time of its own, and takes that of the dispatch or sample whose
-- event it shares. A dispatch has one value for each hardware instance: add them up.
-- @record
-- @export counter_values @view pmc_events @named_by pmc
CREATE TABLE IF NOT EXISTS "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The event of the dispatch or sample that was measured.
    "event_id" INTEGER,
    -- The counter.
    -- @export counter_id
    "pmc_id" INTEGER NOT NULL,
    -- What the counter read.
    "value" REAL DEFAULT 0.0,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A span of time on a host thread, such as an API call or a marked range.
-- @record
-- @export regions @view regions
CREATE TABLE IF NOT EXISTS "rocpd_region{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread.
    "tid" INTEGER NOT NULL,
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- The function that was called, or the label of the range.
    "name_id" INTEGER NOT NULL,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- An instant on a track, such as a marker or the moment at which a counter was read.
-- @record
-- @export samples @view samples
CREATE TABLE IF NOT EXISTS "rocpd_sample{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context: machine, process, thread and device.
    "track_id" INTEGER NOT NULL,
    -- When it happened, in nanoseconds.
    "timestamp" BIGINT NOT NULL,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One run of a kernel on a GPU.
-- @record
-- @export kernel_dispatches @label kernels @view kernels @named_by kernel
CREATE TABLE IF NOT EXISTS "rocpd_kernel_dispatch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread that launched it.
    "tid" INTEGER,
    -- The device.
    "agent_id" INTEGER NOT NULL,
    -- The kernel that ran.
    "kernel_id" INTEGER NOT NULL,
    -- The runtime's number for this dispatch.
    -- @unsigned
    "dispatch_id" INTEGER NOT NULL,
    -- The hardware queue.
    "queue_id" INTEGER NOT NULL,
    -- The stream.
    "stream_id" INTEGER NOT NULL,
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- The scratch memory of a work-item in this run, in bytes.
    -- @export scratch_bytes
    "private_segment_size" INTEGER,
    -- The local data share of a workgroup in this run, in bytes.
    -- @export lds_bytes
    "group_segment_size" INTEGER,
    -- The work-items in a workgroup, along x.
    "workgroup_size_x" INTEGER NOT NULL,
    -- The work-items in a workgroup, along y.
    "workgroup_size_y" INTEGER NOT NULL,
    -- The work-items in a workgroup, along z.
    "workgroup_size_z" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along x.
    "grid_size_x" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along y.
    "grid_size_y" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along z.
    "grid_size_z" INTEGER NOT NULL,
    -- The label of the marked range that was open at the launch. The `kernels` view hides a row in
    -- which this is NULL, so no label is stored as empty text.
    -- @absent ''
    "region_name_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("kernel_id") REFERENCES "rocpd_info_kernel_symbol{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
-- @record
-- @export memory_copies @label copies @view memory_copies
CREATE TABLE IF NOT EXISTS "rocpd_memory_copy{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread.
    "tid" INTEGER,
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    "name_id" INTEGER NOT NULL,
    -- The device that received the bytes.
    -- @label destination
    "dst_agent_id" INTEGER,
    -- Where the bytes went.
    -- @unsigned
    "dst_address" INTEGER,
    -- The device that sent the bytes.
    -- @label source
    "src_agent_id" INTEGER,
    -- Where the bytes came from.
    -- @unsigned
    "src_address" INTEGER,
    -- The amount of memory, in bytes.
    -- @unsigned
    -- @export bytes
    "size" INTEGER NOT NULL,
    -- The hardware queue.
    "queue_id" INTEGER,
    -- The stream.
    "stream_id" INTEGER,
    -- The label of the marked range that was open when this was requested.
    "region_name_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("dst_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("src_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A call that reserved or released memory.
-- @record MemoryAllocation
-- @export memory_allocations @label allocations @view memory_allocations
CREATE TABLE IF NOT EXISTS "rocpd_memory_allocate{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread.
    "tid" INTEGER,
    -- The device.
    "agent_id" INTEGER,
    -- What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    "type" TEXT CHECK ("type" IN ('ALLOC', 'FREE', 'REALLOC', 'RECLAIM')),
    -- Ordinary memory, a virtual range, or a kernel's scratch space.
    "level" TEXT CHECK ("level" IN ('REAL', 'VIRTUAL', 'SCRATCH')),
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- Where the memory begins.
    -- @unsigned
    "address" INTEGER,
    -- The amount of memory, in bytes.
    -- @unsigned
    -- @export bytes
    "size" INTEGER NOT NULL,
    -- The hardware queue.
    "queue_id" INTEGER,
    -- The stream.
    "stream_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "3.0.1",
        &[
            (
                "schema/3.0.1/tables.sql",
                r#"-- Adds network cards as agents, and as what a counter measures.
--
-- @extends 3.0.0

CREATE TABLE IF NOT EXISTS "rocpd_info_agent{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "type" TEXT CHECK ("type" IN ('CPU', 'GPU', 'NIC')),
    "absolute_index" INTEGER,
    "logical_index" INTEGER,
    "type_index" INTEGER,
    "uuid" INTEGER,
    "name" TEXT,
    "model_name" TEXT,
    "vendor_name" TEXT,
    "product_name" TEXT,
    "user_name" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

CREATE TABLE IF NOT EXISTS "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "agent_id" INTEGER,
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU', 'NIC')),
    "event_code" INT,
    "instance_id" INTEGER,
    "name" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "description" TEXT,
    "long_description" TEXT DEFAULT "",
    "component" TEXT,
    "units" TEXT DEFAULT "",
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    "block" TEXT,
    "expression" TEXT,
    "is_constant" INTEGER,
    "is_derived" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "3.0.2",
        &[
            (
                "schema/3.0.2/tables.sql",
                r#"-- Adds HIP graphs.
--
-- @extends 3.0.1

CREATE TABLE IF NOT EXISTS "rocpd_kernel_dispatch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "agent_id" INTEGER NOT NULL,
    "kernel_id" INTEGER NOT NULL,
    "dispatch_id" INTEGER NOT NULL,
    "queue_id" INTEGER NOT NULL,
    "stream_id" INTEGER NOT NULL,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "private_segment_size" INTEGER,
    "group_segment_size" INTEGER,
    "workgroup_size_x" INTEGER NOT NULL,
    "workgroup_size_y" INTEGER NOT NULL,
    "workgroup_size_z" INTEGER NOT NULL,
    "grid_size_x" INTEGER NOT NULL,
    "grid_size_y" INTEGER NOT NULL,
    "grid_size_z" INTEGER NOT NULL,
    -- The instantiated graph that this came from.
    -- @unsigned
    "graph_exec_id" INTEGER DEFAULT 0 NOT NULL,
    -- The node of that graph.
    -- @unsigned
    "graph_node_id" INTEGER DEFAULT 0 NOT NULL,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("kernel_id") REFERENCES "rocpd_info_kernel_symbol{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

CREATE TABLE IF NOT EXISTS "rocpd_memory_copy{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "name_id" INTEGER NOT NULL,
    "dst_agent_id" INTEGER,
    "dst_address" INTEGER,
    "src_agent_id" INTEGER,
    "src_address" INTEGER,
    "size" INTEGER NOT NULL,
    "queue_id" INTEGER,
    "stream_id" INTEGER,
    -- The instantiated graph that this came from.
    -- @unsigned
    "graph_exec_id" INTEGER DEFAULT 0 NOT NULL,
    -- The node of that graph.
    -- @unsigned
    "graph_node_id" INTEGER DEFAULT 0 NOT NULL,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("dst_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("src_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One launch of an instantiated HIP graph.
-- @record
-- @export graph_launches
CREATE TABLE IF NOT EXISTS "rocpd_graph_launch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread.
    "tid" INTEGER,
    -- The device.
    "agent_id" INTEGER,
    -- The hardware queue.
    "queue_id" INTEGER,
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- The instantiated graph that was launched.
    -- @unsigned
    "graph_exec_id" INTEGER NOT NULL,
    -- How many kernels the launch ran.
    -- @label kernels
    "kernel_dispatch_count" INTEGER DEFAULT 0 NOT NULL,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "3.0.3",
        &[
            (
                "schema/3.0.3/tables.sql",
                r#"-- Adds streamed counter values, each with the place that was measured.
--
-- @extends 3.0.2

CREATE TABLE IF NOT EXISTS "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "agent_id" INTEGER,
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU', 'NIC')),
    "event_code" INT,
    "instance_id" INTEGER,
    "name" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "description" TEXT,
    "long_description" TEXT DEFAULT "",
    "component" TEXT,
    "units" TEXT DEFAULT "",
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    "block" TEXT,
    "expression" TEXT,
    "is_constant" INTEGER,
    "is_derived" INTEGER,
    -- 1 if the streaming performance monitor can sample it.
    "spm_support" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

CREATE TABLE IF NOT EXISTS "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER,
    -- The sample that gives the time of a streamed value.
    "sample_id" INTEGER,
    "pmc_id" INTEGER NOT NULL,
    "value" REAL DEFAULT 0.0,
    -- The compute die that was measured.
    "xcc" INTEGER,
    -- The shader engine that was measured.
    "shader_engine" INTEGER,
    -- Which copy of the hardware block was measured.
    "instance" INTEGER,
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("sample_id") REFERENCES "rocpd_sample{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "3.0.4",
        &[
            (
                "schema/3.0.4/tables.sql",
                r#"-- Adds HIP events.
--
-- @extends 3.0.3

-- An operation on a HIP event, such as recording it or waiting for it.
-- @record
-- @export hip_events @label 'HIP events'
CREATE TABLE IF NOT EXISTS "rocpd_hip_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The host thread.
    "tid" INTEGER,
    -- When it began, in nanoseconds.
    "start" BIGINT NOT NULL,
    -- When it ended, in nanoseconds.
    "end" BIGINT NOT NULL,
    -- The operation.
    "name_id" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- The hardware queue.
    "queue_id" INTEGER,
    -- The stream.
    "stream_id" INTEGER,
    -- The program's handle of the HIP event.
    -- @unsigned
    "hip_event_handle" BIGINT NOT NULL,
    -- The row id of the queue on which the awaited event was recorded. No key enforces it.
    "source_queue_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- The format has this table after the new one.
DROP TABLE "rocpd_graph_launch{{uuid}}";

CREATE TABLE IF NOT EXISTS "rocpd_graph_launch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "agent_id" INTEGER,
    "queue_id" INTEGER,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "graph_exec_id" INTEGER NOT NULL,
    "kernel_dispatch_count" INTEGER DEFAULT 0 NOT NULL,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "3.0.5",
        &[
            (
                "schema/3.0.5/tables.sql",
                r#"-- Moves the hardware location of a counter from each of its values to its description.
--
-- @extends 3.0.4
-- @removes rocpd_pmc_event.xcc rocpd_pmc_event.shader_engine rocpd_pmc_event.instance

-- The description of a performance counter.
-- @registered Pmc
CREATE TABLE IF NOT EXISTS "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- The kind of device that has the counter.
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU', 'NIC')),
    -- The hardware's number for the counter.
    -- @unsigned
    "event_code" INT,
    -- Which of several like counters this is.
    -- @unsigned
    "instance_id" INTEGER,
    -- The name by which users ask for it.
    "name" TEXT NOT NULL,
    -- The name to use in formulas.
    "symbol" TEXT NOT NULL,
    -- What it counts, in a line.
    "description" TEXT,
    -- What it counts, in full.
    "long_description" TEXT DEFAULT "",
    -- The library that reads it, such as `rocm`.
    "component" TEXT,
    -- The unit of its values.
    "units" TEXT DEFAULT "",
    -- Whether a value stands alone, is a running total, or is a change.
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    -- The hardware block that it belongs to.
    "block" TEXT,
    -- The formula of a derived counter.
    "expression" TEXT,
    -- 1 if its value never changes.
    "is_constant" INTEGER,
    -- 1 if it is computed from other counters.
    "is_derived" INTEGER,
    -- 1 if the streaming performance monitor can sample it.
    "spm_support" INTEGER,
    -- The compute die that was measured.
    "xcc" INTEGER,
    -- The shader engine that was measured.
    "shader_engine" INTEGER,
    -- The shader array that was measured.
    "shader_array" INTEGER,
    -- The workgroup processor that was measured.
    "wgp" INTEGER,
    -- Which copy of the hardware block was measured.
    "instance" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One value of a counter. It has no time of its own, and takes that of the dispatch or sample whose
-- event it shares. A dispatch has one value for each hardware instance: add them up.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The event of the dispatch or sample that was measured.
    "event_id" INTEGER,
    -- The sample that gives the time of a streamed value.
    "sample_id" INTEGER,
    -- The counter.
    "pmc_id" INTEGER NOT NULL,
    -- What the counter read.
    "value" REAL DEFAULT 0.0,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("sample_id") REFERENCES "rocpd_sample{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
    (
        "4.0.0",
        &[
            (
                "schema/4.0.0/alias_views.sql",
                r#"-- Each table under its name without the suffix. In a file of several partitions, the writer
-- extends each of these to show the rows of all of them.

CREATE VIEW IF NOT EXISTS "rocpd_metadata" AS SELECT * FROM "rocpd_metadata{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_string" AS SELECT * FROM "rocpd_string{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_node" AS SELECT * FROM "rocpd_info_node{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_process" AS SELECT * FROM "rocpd_info_process{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_thread" AS SELECT * FROM "rocpd_info_thread{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_category" AS SELECT * FROM "rocpd_info_category{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_agent" AS SELECT * FROM "rocpd_info_agent{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_queue" AS SELECT * FROM "rocpd_info_queue{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_stream" AS SELECT * FROM "rocpd_info_stream{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_pmc" AS SELECT * FROM "rocpd_info_pmc{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_code_object" AS SELECT * FROM "rocpd_info_code_object{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_kernel_symbol" AS SELECT * FROM "rocpd_info_kernel_symbol{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_address_range" AS SELECT * FROM "rocpd_info_address_range{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_source_code" AS SELECT * FROM "rocpd_info_source_code{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_info_pc" AS SELECT * FROM "rocpd_info_pc{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_track" AS SELECT * FROM "rocpd_track{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_timestamp" AS SELECT * FROM "rocpd_timestamp{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_event" AS SELECT * FROM "rocpd_event{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_arg" AS SELECT * FROM "rocpd_arg{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_line_info" AS SELECT * FROM "rocpd_line_info{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_call_stack" AS SELECT * FROM "rocpd_call_stack{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_pmc_event" AS SELECT * FROM "rocpd_pmc_event{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_region" AS SELECT * FROM "rocpd_region{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_sample" AS SELECT * FROM "rocpd_sample{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_kernel_dispatch" AS SELECT * FROM "rocpd_kernel_dispatch{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_memory_copy" AS SELECT * FROM "rocpd_memory_copy{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_memory_allocate" AS SELECT * FROM "rocpd_memory_allocate{{uuid}}";
"#,
            ),
            (
                "schema/4.0.0/data_views.sql",
                r#"-- Records with their names and context filled in. Times are nanoseconds, and `pid` and `tid` are
-- the operating system's ids. Every join matches `guid` as well as `id`, so that partitions stay
-- apart. The names and columns are those that AMD's tools expect.

-- The tracks, each with all that is known of its context. `node_hardware_version` is the machine's
-- hardware name.
CREATE VIEW IF NOT EXISTS "tracks" AS
SELECT
    track.id,
    track.guid,
    track.name_id AS track_name_id,
    label.string AS track_name,
    track.nid,
    node.name AS node_name,
    node.hash AS node_hash,
    node.machine_id AS node_machine_id,
    node.system_name AS node_system_name,
    node.hostname AS node_hostname,
    node.release AS node_release,
    node.version AS node_version,
    node.hardware_name AS node_hardware_version,
    process.pid,
    process.name AS process_name,
    COALESCE(track.ppid, process.ppid) AS ppid,
    process.init AS process_init,
    process.fini AS process_fini,
    process.start AS process_start,
    process."end" AS process_end,
    process.command AS process_command,
    thread.tid,
    thread.name AS thread_name,
    thread.start AS thread_start,
    thread."end" AS thread_end,
    track.agent_id,
    agent.name AS agent_name,
    agent.type AS agent_type,
    agent.absolute_index AS agent_absolute_index,
    agent.logical_index AS agent_logical_index,
    agent.type_index AS agent_type_index,
    agent.uuid AS agent_uuid,
    agent.generic_name AS agent_generic_name,
    agent.model_name AS agent_model_name,
    agent.vendor_name AS agent_vendor_name,
    agent.product_name AS agent_product_name,
    track.queue_id,
    queue.name AS queue_name,
    track.stream_id,
    stream.name AS stream_name
FROM rocpd_track AS track
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (track.guid, track.name_id)
LEFT JOIN rocpd_info_node AS node ON (node.guid, node.id) = (track.guid, track.nid)
LEFT JOIN rocpd_info_process AS process ON (process.guid, process.id) = (track.guid, track.pid)
LEFT JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (track.guid, track.tid)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (track.guid, track.agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (track.guid, track.queue_id)
LEFT JOIN rocpd_info_stream AS stream ON (stream.guid, stream.id) = (track.guid, track.stream_id);

-- The events, each with its category's name.
CREATE VIEW IF NOT EXISTS "events" AS
SELECT
    event.id,
    event.guid,
    event.category_id,
    category.name AS category,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_event AS event
LEFT JOIN rocpd_info_category AS category
    ON (category.guid, category.id) = (event.guid, event.category_id);

-- The loaded binaries, with their device and some facts out of their JSON.
CREATE VIEW IF NOT EXISTS "code_objects" AS
SELECT
    object.id,
    object.guid,
    object.nid,
    process.pid,
    agent.absolute_index AS agent_absolute_index,
    object.uri,
    object.load_base,
    object.load_size,
    object.load_delta,
    object.storage_type AS storage_type_str,
    JSON_EXTRACT(object.extdata, '$.size') AS code_object_size, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.storage_type') AS storage_type, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.memory_base') AS memory_base, -- @type INTEGER
    JSON_EXTRACT(object.extdata, '$.memory_size') AS memory_size -- @type INTEGER
FROM rocpd_info_code_object AS object
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (object.guid, object.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (object.guid, object.pid);

-- The kernels that were loaded, with some facts out of their JSON.
CREATE VIEW IF NOT EXISTS "kernel_symbols" AS
SELECT
    symbol.id,
    symbol.guid,
    symbol.nid,
    process.pid,
    symbol.code_object_id,
    symbol.kernel_name,
    symbol.display_name,
    symbol.kernel_object,
    symbol.kernarg_segment_size,
    symbol.kernarg_segment_alignment,
    symbol.group_segment_size,
    symbol.private_segment_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    JSON_EXTRACT(symbol.extdata, '$.size') AS kernel_symbol_size, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.kernel_id') AS kernel_id, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.kernel_code_entry_byte_offset') AS kernel_code_entry_byte_offset, -- @type INTEGER
    JSON_EXTRACT(symbol.extdata, '$.formatted_kernel_name') AS formatted_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.demangled_kernel_name') AS demangled_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.truncated_kernel_name') AS truncated_kernel_name, -- @type TEXT
    JSON_EXTRACT(symbol.extdata, '$.kernel_address.handle') AS kernel_address -- @type INTEGER
FROM rocpd_info_kernel_symbol AS symbol
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (symbol.guid, symbol.pid);

-- The processes, each with its machine.
CREATE VIEW IF NOT EXISTS "processes" AS
SELECT
    process.id,
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    process.init,
    process.start,
    process."end",
    process.fini,
    process.command
FROM rocpd_info_process AS process
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (process.guid, process.nid);

-- The threads, each with its process and machine.
CREATE VIEW IF NOT EXISTS "threads" AS
SELECT
    thread.id,
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    thread.tid,
    thread.start,
    thread."end",
    thread.name
FROM rocpd_info_thread AS thread
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (thread.guid, thread.pid)
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (thread.guid, thread.nid);

-- The spans of time on host threads. `extdata` is the event's.
CREATE VIEW IF NOT EXISTS "regions" AS
SELECT
    region.id,
    region.guid,
    event.category,
    label.string AS name,
    track.nid,
    track.pid,
    track.tid,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    region.event_id,
    region.track_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_region AS region
JOIN events AS event ON (event.guid, event.id) = (region.guid, region.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (region.guid, region.track_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (region.guid, region.name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (region.guid, region.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (region.guid, region.end_id);

-- The instants on tracks. `extdata` is the event's.
CREATE VIEW IF NOT EXISTS "samples" AS
SELECT
    sample.id,
    sample.guid,
    event.category,
    label.string AS name,
    track.nid,
    track.pid,
    track.tid,
    moment.value AS timestamp,
    sample.event_id,
    sample.track_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_sample AS sample
JOIN events AS event ON (event.guid, event.id) = (sample.guid, sample.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (sample.guid, sample.track_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (sample.guid, sample.name_id)
JOIN rocpd_timestamp AS moment ON (moment.guid, moment.id) = (sample.guid, sample.timestamp_id);

-- The samples, as regions of no length.
CREATE VIEW IF NOT EXISTS "sample_regions" AS
SELECT
    sample.id,
    sample.guid,
    sample.category,
    sample.name,
    sample.nid,
    sample.pid,
    sample.tid,
    sample.timestamp AS start,
    sample.timestamp AS "end",
    0 AS duration,
    sample.event_id,
    sample.track_id,
    sample.stack_id,
    sample.parent_stack_id,
    sample.correlation_id,
    sample.extdata
FROM samples AS sample;

-- Regions and samples in one list. A region and a sample can have the same `id`.
CREATE VIEW IF NOT EXISTS "regions_and_samples" AS
SELECT * FROM regions
UNION ALL
SELECT * FROM sample_regions;

-- The dispatches. `grid_x`, `grid_y`, `grid_z` and `ocl_grid_size` count work-items, while the
-- `grid_size` columns count whole workgroups. `lds_block_size` is rounded up to a multiple of 512
-- bytes.
CREATE VIEW IF NOT EXISTS "kernels" AS
SELECT
    dispatch.id,
    dispatch.guid,
    track.nid,
    track.pid,
    track.tid,
    event.category,
    label.string AS region,
    symbol.display_name AS name,
    track.agent_id,
    track.agent_absolute_index,
    track.agent_logical_index,
    track.agent_type_index,
    track.agent_type,
    symbol.code_object_id,
    dispatch.kernel_id,
    dispatch.dispatch_id,
    track.queue_id,
    track.queue_name AS queue,
    track.stream_id,
    track.stream_name AS stream,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    dispatch.event_id,
    dispatch.track_id,
    dispatch.grid_size_x AS grid_x,
    dispatch.grid_size_y AS grid_y,
    dispatch.grid_size_z AS grid_z,
    dispatch.grid_size_x * dispatch.grid_size_y * dispatch.grid_size_z AS ocl_grid_size,
    dispatch.workgroup_size_x AS workgroup_x,
    dispatch.workgroup_size_y AS workgroup_y,
    dispatch.workgroup_size_z AS workgroup_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS ocl_workgroup_size,
    dispatch.workgroup_size_x AS block_size_x,
    dispatch.workgroup_size_y AS block_size_y,
    dispatch.workgroup_size_z AS block_size_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS block_size,
    dispatch.grid_size_x / dispatch.workgroup_size_x AS grid_size_x,
    dispatch.grid_size_y / dispatch.workgroup_size_y AS grid_size_y,
    dispatch.grid_size_z / dispatch.workgroup_size_z AS grid_size_z,
    (dispatch.grid_size_x / dispatch.workgroup_size_x)
        * (dispatch.grid_size_y / dispatch.workgroup_size_y)
        * (dispatch.grid_size_z / dispatch.workgroup_size_z) AS grid_size,
    (dispatch.group_segment_size + 511) / 512 * 512 AS lds_block_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.group_segment_size AS static_lds_block_size,
    symbol.private_segment_size AS static_scratch_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_kernel_dispatch AS dispatch
JOIN events AS event ON (event.guid, event.id) = (dispatch.guid, dispatch.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (dispatch.guid, dispatch.track_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (dispatch.guid, dispatch.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (dispatch.guid, dispatch.end_id);

-- The counters that belong to a device.
CREATE VIEW IF NOT EXISTS "pmc_info" AS
SELECT
    pmc.id,
    pmc.guid,
    pmc.nid,
    process.pid,
    agent.absolute_index AS agent_absolute_index,
    pmc.is_constant,
    pmc.is_derived,
    pmc.name,
    pmc.description,
    pmc.block,
    pmc.expression
FROM rocpd_info_pmc AS pmc
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (pmc.guid, pmc.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (pmc.guid, pmc.pid);

-- The counter values that have an event. `name` is the counter's.
CREATE VIEW IF NOT EXISTS "pmc_events" AS
SELECT
    reading.id,
    reading.guid,
    reading.pmc_id,
    reading.event_id,
    event.category_id,
    event.category,
    pmc.name,
    pmc.symbol,
    reading.value,
    pmc.agent_id,
    pmc.target_arch,
    pmc.event_code,
    pmc.instance_id,
    pmc.component,
    pmc.units,
    pmc.value_type,
    pmc.block,
    pmc.expression,
    pmc.is_constant,
    pmc.is_derived,
    pmc.description,
    pmc.long_description,
    pmc.extdata AS pmc_info_extdata,
    reading.extdata AS pmc_event_extdata
FROM rocpd_pmc_event AS reading
JOIN events AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id);

-- The copies that have both devices.
CREATE VIEW IF NOT EXISTS "memory_copies" AS
SELECT
    transfer.id,
    transfer.guid,
    track.nid,
    track.pid,
    track.tid,
    transfer.event_id,
    event.category,
    operation.string AS name,
    label.string AS region_name,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    track.queue_id,
    track.queue_name,
    track.stream_id,
    track.stream_name,
    transfer.size,
    dst.name AS dst_device,
    dst.id AS dst_agent_id,
    dst.absolute_index AS dst_agent_absolute_index,
    dst.logical_index AS dst_agent_logical_index,
    dst.type_index AS dst_agent_type_index,
    dst.type AS dst_agent_type,
    transfer.dst_address,
    src.name AS src_device,
    src.id AS src_agent_id,
    src.absolute_index AS src_agent_absolute_index,
    src.logical_index AS src_agent_logical_index,
    src.type_index AS src_agent_type_index,
    src.type AS src_agent_type,
    transfer.src_address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_memory_copy AS transfer
JOIN events AS event ON (event.guid, event.id) = (transfer.guid, transfer.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (transfer.guid, transfer.track_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (transfer.guid, transfer.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (transfer.guid, transfer.region_name_id)
JOIN rocpd_info_agent AS dst ON (dst.guid, dst.id) = (transfer.guid, transfer.dst_agent_id)
JOIN rocpd_info_agent AS src ON (src.guid, src.id) = (transfer.guid, transfer.src_agent_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (transfer.guid, transfer.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (transfer.guid, transfer.end_id);

-- The allocations and releases, scratch memory included.
CREATE VIEW IF NOT EXISTS "memory_allocations" AS
SELECT
    memory.id,
    memory.guid,
    track.nid,
    track.pid,
    track.tid,
    memory.event_id,
    event.category,
    operation.string AS name,
    label.string AS region_name,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    track.queue_id,
    track.queue_name,
    track.stream_id,
    track.stream_name,
    memory.size,
    memory.type,
    memory.level,
    track.agent_name,
    track.agent_absolute_index,
    track.agent_logical_index,
    track.agent_type_index,
    track.agent_type,
    memory.address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_memory_allocate AS memory
JOIN events AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (memory.guid, memory.track_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (memory.guid, memory.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (memory.guid, memory.region_name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (memory.guid, memory.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (memory.guid, memory.end_id);

-- The counter values of dispatches, one row for each hardware instance.
CREATE VIEW IF NOT EXISTS "kernel_pmc_events" AS
SELECT
    kernel.id,
    kernel.guid,
    kernel.nid,
    kernel.pid,
    kernel.tid,
    kernel.category,
    kernel.region,
    kernel.name,
    kernel.agent_id,
    kernel.agent_absolute_index,
    kernel.agent_logical_index,
    kernel.agent_type_index,
    kernel.agent_type,
    kernel.code_object_id,
    kernel.kernel_id,
    kernel.dispatch_id,
    kernel.queue_id,
    kernel.queue,
    kernel.stream_id,
    kernel.stream,
    kernel.start,
    kernel."end",
    kernel.duration,
    kernel.event_id,
    kernel.track_id,
    kernel.stack_id,
    kernel.parent_stack_id,
    kernel.correlation_id,
    kernel.grid_x,
    kernel.grid_y,
    kernel.grid_z,
    kernel.workgroup_x,
    kernel.workgroup_y,
    kernel.workgroup_z,
    kernel.lds_block_size,
    kernel.scratch_size,
    kernel.static_lds_block_size,
    kernel.static_scratch_size,
    kernel.sgpr_count,
    kernel.arch_vgpr_count,
    kernel.accum_vgpr_count,
    reading.pmc_id,
    reading.name AS pmc_name,
    reading.symbol AS pmc_symbol,
    reading.value AS pmc_value,
    reading.agent_id AS pmc_agent_id,
    reading.target_arch AS pmc_target_arch,
    reading.event_code AS pmc_event_code,
    reading.instance_id AS pmc_instance_id,
    reading.component AS pmc_component,
    reading.units AS pmc_units,
    reading.value_type AS pmc_value_type,
    reading.block AS pmc_block,
    reading.expression AS pmc_expression,
    reading.is_constant AS pmc_is_constant,
    reading.is_derived AS pmc_is_derived,
    reading.description AS pmc_description,
    reading.long_description AS pmc_long_description
FROM kernels AS kernel
JOIN pmc_events AS reading ON (reading.guid, reading.event_id) = (kernel.guid, kernel.event_id);
"#,
            ),
            (
                "schema/4.0.0/indexes.sql",
                r#"-- The writer builds these when it finishes, which is faster than keeping them up to date.

CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("pid");
CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_guid_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("guid", "pid");
CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("tid");
CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_guid_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("guid", "tid");
CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_value_idx"
    ON "rocpd_timestamp{{uuid}}" ("value");
CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_track_id_idx"
    ON "rocpd_timestamp{{uuid}}" ("track_id");
CREATE INDEX IF NOT EXISTS "rocpd_event{{uuid}}_category_id_idx"
    ON "rocpd_event{{uuid}}" ("category_id");
CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("event_id");
CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_guid_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("guid", "event_id");
CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("event_id");
CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_guid_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("guid", "event_id");
"#,
            ),
            (
                "schema/4.0.0/metadata.sql",
                r#"-- The rows by which readers recognise a partition. The version comes from this folder's name.

INSERT INTO "rocpd_metadata{{uuid}}" ("tag", "value") VALUES
    ('schema_version', '{{schema_version}}'),
    ('schema_version_major', '{{schema_version_major}}'),
    ('schema_version_minor', '{{schema_version_minor}}'),
    ('schema_version_patch', '{{schema_version_patch}}'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}');
"#,
            ),
            (
                "schema/4.0.0/summary_views.sql",
                r#"-- Totals over all partitions, in the units that AMD's tools expect.

-- The time of each kernel, largest first. `total_duration` and `average` are microseconds.
CREATE VIEW IF NOT EXISTS "top_kernels" AS
WITH work AS (
    SELECT name, duration AS nanoseconds FROM kernels
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;

-- The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping work
-- counts twice, so `Busy` can exceed 1.
CREATE VIEW IF NOT EXISTS "busy" AS
WITH work AS (
    SELECT guid, agent_id, start, "end" FROM kernels
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM memory_copies
),
whole_run AS (SELECT MAX("end") - MIN(start) AS nanoseconds FROM work)
SELECT
    work.agent_id,
    agent.type,
    SUM(work."end" - work.start) AS GpuTime,
    whole_run.nanoseconds AS WallTime,
    CAST(SUM(work."end" - work.start) AS REAL) / whole_run.nanoseconds AS Busy
FROM work
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (work.guid, work.agent_id)
JOIN whole_run
GROUP BY work.agent_id, work.guid;

-- The time of each kernel, copy and region, largest first. `total_duration` and `average` are
-- microseconds. Nested regions count twice.
CREATE VIEW IF NOT EXISTS "top" AS
WITH work AS (
    SELECT name, duration AS nanoseconds FROM kernels
    UNION ALL
    SELECT name, duration FROM memory_copies
    UNION ALL
    SELECT name, duration FROM regions
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;
"#,
            ),
            (
                "schema/4.0.0/tables.sql",
                r#"-- The tables of one partition. A file holds one partition for each profiled process, told apart
-- by the suffix of their table names. An `id` is unique only within its partition, and `guid` says
-- which partition a row belongs to.
--
-- AMD's strictest reader compares these definitions with its own as text. Keep the order of columns
-- and keys, the declared types, and the quoting of defaults and checks.

-- Facts about the partition as tag and value pairs, such as its schema version and its identifier.
-- @metadata
CREATE TABLE IF NOT EXISTS "rocpd_metadata{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    -- The name of the fact.
    "tag" TEXT NOT NULL,
    -- The fact, as text.
    "value" TEXT NOT NULL
);

-- A piece of text that other tables refer to, stored once.
-- @interned InternedString
CREATE TABLE IF NOT EXISTS "rocpd_string{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The text.
    -- @value
    "string" TEXT NOT NULL UNIQUE ON CONFLICT ABORT
);

-- A machine on which profiled processes ran.
-- @registered Node
CREATE TABLE IF NOT EXISTS "rocpd_info_node{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- A hash of the machine id.
    -- @unsigned
    "hash" BIGINT NOT NULL UNIQUE,
    -- What identifies the installation, such as the contents of `/etc/machine-id`.
    "machine_id" TEXT NOT NULL UNIQUE,
    -- A label for the machine.
    -- @private
    "name" TEXT,
    -- The operating system, as `uname -s` prints it.
    "system_name" TEXT,
    -- The machine's name on the network.
    "hostname" TEXT,
    -- The kernel release, as `uname -r` prints it.
    "release" TEXT,
    -- The kernel build, as `uname -v` prints it.
    "version" TEXT,
    -- The processor architecture, as `uname -m` prints it.
    "hardware_name" TEXT,
    -- The machine's network domain.
    "domain_name" TEXT
);

-- A profiled process.
-- @registered Process
CREATE TABLE IF NOT EXISTS "rocpd_info_process{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The operating system's id of the parent process.
    "ppid" INTEGER,
    -- The operating system's id of the process. AMD's readers need the row id to equal it.
    -- @id
    "pid" INTEGER NOT NULL,
    -- A label for the process.
    -- @private
    "name" TEXT,
    -- When the profiler started, in nanoseconds.
    "init" BIGINT,
    -- When the profiler stopped, in nanoseconds.
    "fini" BIGINT,
    -- When it began, in nanoseconds.
    "start" BIGINT,
    -- When it ended, in nanoseconds.
    "end" BIGINT,
    -- The command line.
    "command" TEXT,
    -- The environment variables, as a JSON object. They can hold secrets.
    "environment" JSONB DEFAULT "{}" NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A thread of a profiled process.
-- @registered Thread
CREATE TABLE IF NOT EXISTS "rocpd_info_thread{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The operating system's id of the parent process.
    "ppid" INTEGER,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The operating system's id of the thread. AMD's readers need the row id to equal it.
    -- @id
    "tid" INTEGER NOT NULL,
    -- A label for the thread.
    "name" TEXT,
    -- When it began, in nanoseconds.
    "start" BIGINT,
    -- When it ended, in nanoseconds.
    "end" BIGINT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A class of events, such as the calls of one API. Names may repeat.
-- @interned Category
CREATE TABLE IF NOT EXISTS "rocpd_info_category{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The category, such as `HIP_RUNTIME_API`.
    -- @value
    "name" TEXT NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL
);

-- A device that the runtime knows, such as a CPU socket or a GPU.
-- @registered Agent
CREATE TABLE IF NOT EXISTS "rocpd_info_agent{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The kind of device.
    "type" TEXT CHECK ("type" IN ('CPU', 'GPU')),
    -- Its number among all devices of the machine.
    "absolute_index" INTEGER,
    -- Its number among the devices that the process can see.
    "logical_index" INTEGER,
    -- Its number among the devices of its kind.
    "type_index" INTEGER,
    -- A device id. Several devices can have the same one.
    -- @unsigned
    "uuid" INTEGER,
    -- The name to show for the device.
    "name" TEXT,
    -- The device's family. For a GPU, the instruction set.
    "generic_name" TEXT,
    -- The model, as the driver reports it.
    "model_name" TEXT,
    -- The maker.
    "vendor_name" TEXT,
    -- The name under which it is sold.
    "product_name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A hardware queue that feeds work to an agent. By custom, row 0 is the default queue.
-- @registered Queue
CREATE TABLE IF NOT EXISTS "rocpd_info_queue{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- A label, such as `Queue 1`.
    "name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A stream, in which a program orders its GPU work. By custom, row 0 is the default stream.
-- @registered Stream
CREATE TABLE IF NOT EXISTS "rocpd_info_stream{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- A label, such as `Stream 1`.
    "name" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- The description of a performance counter.
-- @registered Pmc
CREATE TABLE IF NOT EXISTS "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- The kind of device that has the counter.
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU')),
    -- The hardware's number for the counter.
    -- @unsigned
    "event_code" INT,
    -- Which of several like counters this is.
    -- @unsigned
    "instance_id" INTEGER,
    -- The name by which users ask for it.
    "name" TEXT NOT NULL,
    -- The name to use in formulas.
    "symbol" TEXT NOT NULL,
    -- A suffix that narrows what is counted.
    "qualifier" TEXT,
    -- What it counts, in a line.
    "description" TEXT,
    -- What it counts, in full.
    "long_description" TEXT DEFAULT "",
    -- The library that reads it, such as `rocm`.
    "component" TEXT,
    -- The unit of its values.
    "units" TEXT DEFAULT "",
    -- Whether a value stands alone, is a running total, or is a change.
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    -- The hardware block that it belongs to.
    "block" TEXT,
    -- The formula of a derived counter.
    "expression" TEXT,
    -- 1 if its value never changes.
    "is_constant" INTEGER,
    -- 1 if it is computed from other counters.
    "is_derived" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A binary of GPU code that a process loaded.
-- @registered CodeObject
CREATE TABLE IF NOT EXISTS "rocpd_info_code_object{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The device.
    "agent_id" INTEGER,
    -- Where it was loaded from.
    "uri" TEXT,
    -- The address at which it was loaded.
    -- @unsigned
    "load_base" BIGINT,
    -- How many bytes it occupies.
    -- @unsigned
    "load_size" BIGINT,
    -- The loaded address minus the address in the binary.
    "load_delta" BIGINT,
    -- Whether it came from a file or from memory.
    "storage_type" TEXT CHECK ("storage_type" IN ('FILE', 'MEMORY')),
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A kernel in a code object.
-- @registered KernelSymbol
CREATE TABLE IF NOT EXISTS "rocpd_info_kernel_symbol{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The binary that holds it.
    "code_object_id" INTEGER NOT NULL,
    -- The symbol as the linker knows it.
    "kernel_name" TEXT,
    -- The demangled name, which reports show.
    "display_name" TEXT,
    -- The address of its kernel descriptor.
    -- @unsigned
    "kernel_object" INTEGER,
    -- The size of its arguments, in bytes.
    "kernarg_segment_size" INTEGER,
    -- The alignment of its arguments, in bytes.
    "kernarg_segment_alignment" INTEGER,
    -- The local data share that a workgroup always needs, in bytes.
    "group_segment_size" INTEGER,
    -- The scratch memory that a work-item always needs, in bytes.
    "private_segment_size" INTEGER,
    -- How many scalar registers it uses.
    "sgpr_count" INTEGER,
    -- How many vector registers it uses.
    "arch_vgpr_count" INTEGER,
    -- How many accumulation registers it uses.
    "accum_vgpr_count" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("code_object_id") REFERENCES "rocpd_info_code_object{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A span of addresses in a loaded binary. The checks compare signed numbers, so a span cannot cross
-- 2^63.
-- @nested AddressRange @interned
CREATE TABLE IF NOT EXISTS "rocpd_info_address_range{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The address at which the binary was loaded.
    -- @unsigned
    "address_base" BIGINT,
    -- The first address, base included.
    -- @unsigned
    "address_low" BIGINT CHECK ("address_low" >= "address_base"),
    -- The last address, base included.
    -- @unsigned
    "address_high" BIGINT CHECK ("address_high" >= "address_low"),
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
);

-- An excerpt of source code, with the instructions that it compiled to.
-- @nested SourceCode @interned
CREATE TABLE IF NOT EXISTS "rocpd_info_source_code{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The addresses that it covers.
    "address_id" INTEGER,
    -- The path of the source file.
    "file" TEXT,
    -- The number of the excerpt's first line.
    "line_number" INTEGER,
    -- The source lines, as a JSON array of strings.
    "lines" JSONB DEFAULT "[]" NOT NULL,
    -- The instructions, as a JSON array of strings.
    "instructions" JSONB DEFAULT "[]" NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("address_id") REFERENCES "rocpd_info_address_range{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A place in a program: a function and, where known, its file and line.
-- @nested ProgramCounter @interned
CREATE TABLE IF NOT EXISTS "rocpd_info_pc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The process.
    "pid" INTEGER NOT NULL,
    -- The function's name.
    "function" TEXT NOT NULL,
    -- The addresses that it covers.
    "address_id" INTEGER,
    -- The path of the source file.
    "file" TEXT,
    -- The line in that file.
    "line" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("address_id") REFERENCES "rocpd_info_address_range{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A row of a timeline: the context that the records on it have in common.
-- @interned Track
CREATE TABLE IF NOT EXISTS "rocpd_track{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The machine.
    "nid" INTEGER NOT NULL,
    -- The operating system's id of the parent process.
    -- @prefixed
    "ppid" INTEGER,
    -- The process.
    "pid" INTEGER,
    -- The host thread.
    "tid" INTEGER,
    -- The device.
    "agent_id" INTEGER,
    -- The hardware queue.
    "queue_id" INTEGER,
    -- The stream.
    "stream_id" INTEGER,
    -- The track's name.
    -- @prefixed
    "name_id" INTEGER,
    -- Anything else that the profiler knew of the track, as JSON text.
    -- @prefixed
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A point in time. Each record adds rows of its own, though sharing them is legal.
CREATE TABLE IF NOT EXISTS "rocpd_timestamp{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- Nanoseconds, on the profiler's clock.
    -- @value
    "value" BIGINT NOT NULL,
    -- 0 for an instant, 1 for a start and 2 for an end.
    -- @by_key timestamp_id 0 start_id 1 end_id 2
    "phase" INTEGER CHECK ("phase" IN (0, 1, 2)),
    -- The track of the record that it belongs to. NULL if several tracks share it.
    "track_id" INTEGER,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE
);

-- What every kind of record has in common. Several records can share an event, and the data views
-- show only records that have one.
-- @shared Event
CREATE TABLE IF NOT EXISTS "rocpd_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The class of the event, such as `HIP_RUNTIME_API`.
    "category_id" INTEGER,
    -- Links a call to the GPU work that it caused: both have the same value. 0 means none.
    -- @unsigned
    "stack_id" INTEGER,
    -- The `stack_id` of the enclosing call. GPU work may repeat its own.
    -- @unsigned
    "parent_stack_id" INTEGER,
    -- An id chosen by the profiling tool, usually 0. To link a launch to its kernel, use
    -- `stack_id`.
    -- @unsigned
    "correlation_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("category_id") REFERENCES "rocpd_info_category{{uuid}}" ("id") ON UPDATE CASCADE
);

-- An argument of the call that an event describes.
-- @child Arg
CREATE TABLE IF NOT EXISTS "rocpd_arg{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The call that took the argument.
    -- @field args
    "event_id" INTEGER NOT NULL,
    -- Its place in the argument list, from 0.
    -- @position
    "position" INTEGER NOT NULL,
    -- The name of its type.
    "type" TEXT NOT NULL,
    -- The name of the parameter.
    "name" TEXT NOT NULL,
    -- The value, as text.
    "value" TEXT,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A source location that an event is attributed to.
-- @child LineInfo
CREATE TABLE IF NOT EXISTS "rocpd_line_info{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The event that is attributed here.
    "event_id" INTEGER NOT NULL,
    -- The source text.
    "source_code_id" INTEGER,
    -- The place in the program.
    "pc_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("source_code_id") REFERENCES "rocpd_info_source_code{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pc_id") REFERENCES "rocpd_info_pc{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A frame of an event's call stack.
-- @child Frame
-- @export frames
CREATE TABLE IF NOT EXISTS "rocpd_call_stack{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The event whose stack this is.
    "event_id" INTEGER NOT NULL,
    -- The place in the program.
    "pc_id" INTEGER,
    -- Its distance from the innermost frame, which is 0.
    -- @position
    "depth" INTEGER NOT NULL,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pc_id") REFERENCES "rocpd_info_pc{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One value of a counter. It has no time of its own, and takes that of the dispatch or sample whose
-- event it shares. A dispatch has one value for each hardware instance: add them up.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The event of the dispatch or sample that was measured.
    "event_id" INTEGER,
    -- The counter.
    "pmc_id" INTEGER NOT NULL,
    -- What the counter read.
    "value" REAL DEFAULT 0.0,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A span of time on a host thread, such as an API call or a marked range.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_region{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context: machine, process, thread and device.
    "track_id" INTEGER NOT NULL,
    -- The function that was called, or the label of the range.
    "name_id" INTEGER NOT NULL,
    -- When it began, in nanoseconds.
    "start_id" INTEGER NOT NULL,
    -- When it ended, in nanoseconds.
    "end_id" INTEGER NOT NULL,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- An instant on a track, such as a marker or the moment at which a counter was read.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_sample{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context. Viewers label a row of samples by its track's name.
    -- @implied track_name name
    "track_id" INTEGER NOT NULL,
    -- What was sampled.
    -- @fallback 'sample'
    "name_id" INTEGER NOT NULL,
    -- When it happened, in nanoseconds.
    "timestamp_id" INTEGER NOT NULL,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("timestamp_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One run of a kernel on a GPU.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_kernel_dispatch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context: machine, process, thread and device.
    "track_id" INTEGER NOT NULL,
    -- The kernel that ran.
    "kernel_id" INTEGER NOT NULL,
    -- The runtime's number for this dispatch.
    -- @unsigned
    "dispatch_id" INTEGER NOT NULL,
    -- When it began, in nanoseconds.
    "start_id" INTEGER NOT NULL,
    -- When it ended, in nanoseconds.
    "end_id" INTEGER NOT NULL,
    -- The scratch memory of a work-item in this run, in bytes.
    "private_segment_size" INTEGER,
    -- The local data share of a workgroup in this run, in bytes.
    "group_segment_size" INTEGER,
    -- The work-items in a workgroup, along x.
    "workgroup_size_x" INTEGER NOT NULL,
    -- The work-items in a workgroup, along y.
    "workgroup_size_y" INTEGER NOT NULL,
    -- The work-items in a workgroup, along z.
    "workgroup_size_z" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along x.
    "grid_size_x" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along y.
    "grid_size_y" INTEGER NOT NULL,
    -- The work-items, not workgroups, in the grid along z.
    "grid_size_z" INTEGER NOT NULL,
    -- The label of the marked range that was open at the launch. The `kernels` view hides a row in
    -- which this is NULL, so no label is stored as empty text.
    -- @absent ''
    "region_name_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("kernel_id") REFERENCES "rocpd_info_kernel_symbol{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A transfer of bytes between two addresses. A memset is a copy named `MEMORY_SET`.
-- @record
CREATE TABLE IF NOT EXISTS "rocpd_memory_copy{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context. Viewers show a copy on its destination's track.
    -- @implied agent dst_agent
    "track_id" INTEGER NOT NULL,
    -- When it began, in nanoseconds.
    "start_id" INTEGER NOT NULL,
    -- When it ended, in nanoseconds.
    "end_id" INTEGER NOT NULL,
    -- The operation, such as `MEMORY_COPY_HOST_TO_DEVICE`.
    "name_id" INTEGER NOT NULL,
    -- The device that received the bytes.
    "dst_agent_id" INTEGER,
    -- Where the bytes went.
    -- @unsigned
    "dst_address" INTEGER,
    -- The device that sent the bytes.
    "src_agent_id" INTEGER,
    -- Where the bytes came from.
    -- @unsigned
    "src_address" INTEGER,
    -- The amount of memory, in bytes.
    -- @unsigned
    "size" INTEGER NOT NULL,
    -- The label of the marked range that was open when this was requested.
    "region_name_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("dst_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("src_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);

-- A call that reserved or released memory.
-- @record MemoryAllocation
CREATE TABLE IF NOT EXISTS "rocpd_memory_allocate{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    -- The context: machine, process, thread and device.
    "track_id" INTEGER NOT NULL,
    -- What was done. Pair a `FREE` with its allocation by address, since it may have no size.
    "type" TEXT CHECK ("type" IN ('ALLOC', 'FREE', 'REALLOC', 'RECLAIM')),
    -- Ordinary memory, a virtual range, or a kernel's scratch space.
    "level" TEXT CHECK ("level" IN ('REAL', 'VIRTUAL', 'SCRATCH')),
    -- When it began, in nanoseconds.
    "start_id" INTEGER NOT NULL,
    -- When it ended, in nanoseconds.
    "end_id" INTEGER NOT NULL,
    -- The operation, such as `MEMORY_ALLOCATION_ALLOCATE`.
    -- @fallback 'memory_allocate'
    "name_id" INTEGER NOT NULL,
    -- Where the memory begins.
    -- @unsigned
    "address" INTEGER,
    -- The amount of memory, in bytes.
    -- @unsigned
    "size" INTEGER NOT NULL,
    -- The label of the marked range that was open when this was requested.
    "region_name_id" INTEGER,
    -- The event, which holds the category and the correlation ids.
    "event_id" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
);
"#,
            ),
        ],
    ),
];

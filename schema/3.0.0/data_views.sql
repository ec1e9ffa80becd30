-- Records with their names and context filled in. Times are nanoseconds, and `pid` and `tid` are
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

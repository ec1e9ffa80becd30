-- Records with their names and context filled in. Times are nanoseconds, and `pid` and `tid` are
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

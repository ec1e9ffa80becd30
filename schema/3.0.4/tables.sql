-- Adds NIC agents, HIP graphs, HIP events and streamed counter values. Files of 3.0.1 to 3.0.3
-- hold subsets of these tables, and are read as this version.
--
-- @extends 3.0.0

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
    "type" TEXT CHECK ("type" IN ('CPU', 'GPU', 'NIC')),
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
    -- The compute die that was measured.
    "xcc" INTEGER,
    -- The shader engine that was measured.
    "shader_engine" INTEGER,
    -- Which copy of the hardware block was measured.
    "instance" INTEGER,
    -- Anything else that the profiler knew, as JSON text.
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("sample_id") REFERENCES "rocpd_sample{{uuid}}" ("id") ON UPDATE CASCADE
);

-- One run of a kernel on a GPU.
-- @record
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
    -- The instantiated graph that this came from.
    -- @unsigned
    "graph_exec_id" INTEGER DEFAULT 0 NOT NULL,
    -- The node of that graph.
    -- @unsigned
    "graph_node_id" INTEGER DEFAULT 0 NOT NULL,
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
    -- The hardware queue.
    "queue_id" INTEGER,
    -- The stream.
    "stream_id" INTEGER,
    -- The instantiated graph that this came from.
    -- @unsigned
    "graph_exec_id" INTEGER DEFAULT 0 NOT NULL,
    -- The node of that graph.
    -- @unsigned
    "graph_node_id" INTEGER DEFAULT 0 NOT NULL,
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

-- An operation on a HIP event, such as recording it or waiting for it.
-- @record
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

-- One launch of an instantiated HIP graph.
-- @record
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

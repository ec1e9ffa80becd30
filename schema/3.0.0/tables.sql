-- The tables of one partition. A file holds one partition for each profiled process, told apart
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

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

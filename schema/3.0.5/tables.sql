-- Moves the hardware location of a counter from each of its values to its description.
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

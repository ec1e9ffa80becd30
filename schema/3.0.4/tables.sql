-- Adds HIP events.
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

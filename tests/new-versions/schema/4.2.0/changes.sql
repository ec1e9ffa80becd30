-- Changes to the tables that callers know.
-- @extends 4.0.0

DROP VIEW memory_allocations;
DROP TABLE rocpd_memory_allocate{{uuid}};

ALTER TABLE rocpd_region{{uuid}} RENAME TO rocpd_interval{{uuid}};
ALTER TABLE rocpd_info_queue{{uuid}} RENAME COLUMN name TO label;

DROP VIEW regions_and_samples;
DROP VIEW regions;
DROP VIEW top;
ALTER TABLE rocpd_info_node{{uuid}} DROP COLUMN domain_name;

CREATE UNIQUE INDEX one_of_each{{uuid}} ON rocpd_kernel_dispatch{{uuid}} (dispatch_id);

CREATE TABLE rocpd_pmc_event{{uuid}} (
    id INTEGER PRIMARY KEY,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    event_id INTEGER REFERENCES rocpd_event{{uuid}},
    pmc_id INTEGER NOT NULL REFERENCES rocpd_info_pmc{{uuid}},
    value BIGINT,
    extdata JSONB DEFAULT '{}'
);

CREATE TABLE rocpd_transfer_size{{uuid}} (id INTEGER PRIMARY KEY, size INTEGER NOT NULL);

-- @without name
CREATE TABLE rocpd_memory_copy{{uuid}} (
    id INTEGER PRIMARY KEY,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    track_id INTEGER NOT NULL REFERENCES rocpd_track{{uuid}},
    start BIGINT NOT NULL,
    duration BIGINT NOT NULL, -- @computed end - start
    transfer_id INTEGER NOT NULL REFERENCES rocpd_transfer_size{{uuid}},
    dst_agent_id INTEGER REFERENCES rocpd_info_agent{{uuid}},
    src_agent_id INTEGER REFERENCES rocpd_info_agent{{uuid}},
    event_id INTEGER REFERENCES rocpd_event{{uuid}}
);

DROP VIEW memory_copies;
DROP VIEW busy;

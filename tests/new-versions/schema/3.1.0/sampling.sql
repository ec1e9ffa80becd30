-- Program counter sampling, with the tables that AMD has planned for it, and no annotation of ours.
-- @extends 3.0.5

ALTER TABLE rocpd_event{{uuid}} ADD parent_id INTEGER REFERENCES rocpd_event{{uuid}};

CREATE TABLE rocpd_gpu_pc_sample{{uuid}} (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    timestamp BIGINT NOT NULL,
    nid INTEGER NOT NULL REFERENCES rocpd_info_node{{uuid}},
    pid INTEGER NOT NULL REFERENCES rocpd_info_process{{uuid}},
    tid INTEGER REFERENCES rocpd_info_thread{{uuid}},
    agent_id INTEGER REFERENCES rocpd_info_agent{{uuid}},
    event_id INTEGER NOT NULL REFERENCES rocpd_event{{uuid}},
    dispatch_id INTEGER,
    exec_mask TEXT,
    code_object_offset BIGINT,
    stall_reason INTEGER
);

CREATE TABLE rocpd_disassembly_data{{uuid}} (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    nid INTEGER NOT NULL REFERENCES rocpd_info_node{{uuid}},
    pid INTEGER NOT NULL REFERENCES rocpd_info_process{{uuid}},
    code_object_offset BIGINT,
    instruction TEXT
);

CREATE TABLE rocpd_info_blob_schema{{uuid}} (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    nid INTEGER NOT NULL REFERENCES rocpd_info_node{{uuid}},
    pid INTEGER NOT NULL REFERENCES rocpd_info_process{{uuid}},
    name TEXT NOT NULL,
    struct_size INTEGER
);

CREATE TABLE rocpd_info_blob_field{{uuid}} (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    schema_id INTEGER NOT NULL REFERENCES rocpd_info_blob_schema{{uuid}},
    name TEXT NOT NULL,
    "offset" INTEGER NOT NULL
);

CREATE TABLE rocpd_blob_event{{uuid}} (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    nid INTEGER NOT NULL REFERENCES rocpd_info_node{{uuid}},
    pid INTEGER NOT NULL REFERENCES rocpd_info_process{{uuid}},
    event_id INTEGER NOT NULL REFERENCES rocpd_event{{uuid}},
    schema_id INTEGER NOT NULL REFERENCES rocpd_info_blob_schema{{uuid}},
    blob BLOB NOT NULL
);

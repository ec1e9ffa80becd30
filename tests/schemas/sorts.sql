-- A table of each sort: with a start and an end, an instant or no time, and with an event or none.

CREATE TABLE rocpd_stall{{uuid}} (
    id INTEGER PRIMARY KEY,
    start BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    tid INTEGER REFERENCES rocpd_info_thread{{uuid}},
    event_id INTEGER REFERENCES rocpd_event{{uuid}},
    name TEXT
);

CREATE TABLE rocpd_blackout{{uuid}} (
    id INTEGER PRIMARY KEY,
    start BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    watts REAL
);

CREATE TABLE rocpd_tick{{uuid}} (id INTEGER PRIMARY KEY, timestamp BIGINT NOT NULL, beat INTEGER);

-- @record Remark
CREATE TABLE rocpd_remark{{uuid}} (
    id INTEGER PRIMARY KEY,
    event_id INTEGER REFERENCES rocpd_event{{uuid}},
    words TEXT
);

CREATE TABLE rocpd_setting{{uuid}} (
    id INTEGER PRIMARY KEY,
    knob TEXT,
    owner TEXT -- @private
);

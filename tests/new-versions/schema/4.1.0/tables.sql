-- New tables, in all the forms that SQLite has.
-- @extends 4.0.0

PRAGMA user_version = 41;

ALTER TABLE rocpd_info_queue{{uuid}} ADD COLUMN priority INTEGER CHECK (priority BETWEEN 0 AND 7);

CREATE TABLE rocpd_team{{uuid}} (
    id INTEGER PRIMARY KEY,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    members INTEGER NOT NULL,
    split_from_id INTEGER REFERENCES rocpd_team{{uuid}}
);

CREATE TABLE rocpd_exchange{{uuid}} (
    id INTEGER PRIMARY KEY,
    guid TEXT NOT NULL DEFAULT '{{guid}}',
    team_id INTEGER NOT NULL REFERENCES rocpd_team{{uuid}},
    start_id INTEGER NOT NULL REFERENCES rocpd_timestamp{{uuid}},
    within_id INTEGER REFERENCES rocpd_exchange{{uuid}},
    kernel_dispatch_id INTEGER REFERENCES rocpd_kernel_dispatch{{uuid}},
    payload BLOB
);

CREATE TABLE rocpd_wire{{uuid}} (
    source INTEGER NOT NULL REFERENCES rocpd_info_agent{{uuid}},
    target INTEGER NOT NULL REFERENCES rocpd_info_agent{{uuid}},
    lanes INTEGER,
    PRIMARY KEY (source, target)
) WITHOUT ROWID;

CREATE TABLE rocpd_wire_error{{uuid}} (
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    code INTEGER NOT NULL CHECK (code % 2 = 1),
    PRIMARY KEY (source, target, code) ON CONFLICT REPLACE,
    FOREIGN KEY (source, target) REFERENCES rocpd_wire{{uuid}}
);

CREATE TABLE rocpd_setting{{uuid}} (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL COLLATE NOCASE UNIQUE,
    value ANY
) STRICT;

INSERT INTO rocpd_setting{{uuid}} (name, value) VALUES ('built in', 1);

CREATE TABLE rocpd_pause{{uuid}} (
    id INTEGER PRIMARY KEY,
    start BIGINT NOT NULL,
    length BIGINT GENERATED ALWAYS AS ("end" - start) STORED,
    "end" BIGINT NOT NULL,
    doubled BIGINT AS (2 * length)
);

CREATE TABLE rocpd_oddity{{uuid}} (
    flag BOOLEAN NOT NULL DEFAULT TRUE,
    seen DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    amount DECIMAL(10, 5),
    letters NATIVE CHARACTER(70),
    big UNSIGNED BIG INT NOT NULL DEFAULT (6 * 7),
    untyped
);

CREATE TABLE rocpd_reading{{uuid}} (id INTEGER PRIMARY KEY, watts REAL NOT NULL);
CREATE TABLE rocpd_alarm{{uuid}} (id INTEGER PRIMARY KEY, watts REAL NOT NULL);

CREATE TABLE rocpd_kernel_cost{{uuid}} (
    kernel_id INTEGER PRIMARY KEY REFERENCES rocpd_info_kernel_symbol{{uuid}},
    cycles INTEGER NOT NULL
);

-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

CREATE TABLE "x_time{{uuid}}" (
    id INTEGER PRIMARY KEY,
    value INTEGER NOT NULL, -- @value
    clock TEXT NOT NULL
);
CREATE TABLE "x_span{{uuid}}" (id INTEGER PRIMARY KEY, start_id INTEGER REFERENCES "x_time{{uuid}}" (id), size INTEGER);

-- @extends 1.0.0
CREATE TABLE "x_span{{uuid}}" (
    id INTEGER PRIMARY KEY,
    size TEXT,
    owner TEXT NOT NULL,
    label TEXT NOT NULL -- @fallback 'none'
);

-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

CREATE TABLE "x_pair{{uuid}}" (
    id INTEGER PRIMARY KEY,
    "gridSize" INTEGER,
    grid_size INTEGER,
    kind TEXT CHECK (kind IN ('A_B', 'a-b'))
);
CREATE TABLE "x_option{{uuid}}" (id INTEGER PRIMARY KEY);
CREATE VIEW pair AS SELECT id FROM x_pair;

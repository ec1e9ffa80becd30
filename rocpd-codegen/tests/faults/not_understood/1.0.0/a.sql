-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

-- @regstered
CREATE TABLE "x_a{{uuid}}" (
    id INTEGER PRIMARY KEY,
    m INTEGER -- @fallback 'text'
);
-- @unsigned

CREATE VIEW x_a AS SELECT id FROM "x_a{{uuid}}";
CREATE TABLE x_plain (id INTEGER PRIMARY KEY);
ATTACH 'other.db' AS other;

-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

-- @regstered
CREATE TABLE "x_a{{uuid}}" (
    id INTEGER PRIMARY KEY,
    n INTEGER CHECK (n % 2 = 0),
    s TEXT COLLATE NOCASE,
    once TEXT UNIQUE,
    m INTEGER -- @fallback 'text'
);
-- @unsigned

CREATE VIEW v AS SELECT JSON_EXTRACT(s, '$.n') AS n, 1 + 1 FROM x_a;
CREATE VIEW x_a AS SELECT id FROM "x_a{{uuid}}";
CREATE TABLE x_plain (id INTEGER PRIMARY KEY);

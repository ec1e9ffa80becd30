-- Names that Rust or Diesel keep for themselves, and comments that try to be code:
-- ```
-- compile_error!("a comment became a doctest"); */ "] <b>[link]</b> {{uuid}}
-- ```
CREATE TABLE "match{{uuid}}" (
    "id" INTEGER PRIMARY KEY,
    "type" TEXT NOT NULL CHECK ("type" IN ('3D', 'self', 'it''s "quoted"')),
    "type_" INTEGER UNSIGNED NOT NULL,
    "end" POINT,
    "self" VARCHAR(8),
    "table" DOUBLE PRECISION,
    "gen" BLOB,
    "3d" BOOLEAN,
    "match" MONEY DEFAULT 1.5,
    "a ""b"" \ é" TEXT DEFAULT 'it''s'
);

CREATE TABLE setting{{uuid}} ("key" TEXT PRIMARY KEY, "level" INTEGER CHECK ("level" IN (-1, 0, 1)));

CREATE TABLE remark{{uuid}} ("out" INTEGER REFERENCES "match{{uuid}}", "value" TEXT);

CREATE VIEW "Flat Matches" AS SELECT m."type", COUNT(*) AS "Count" FROM "match" AS m GROUP BY m."type";

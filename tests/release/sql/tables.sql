-- @extends 3.0.0

CREATE TABLE "rocpd_remark{{uuid}}" (
    "id" INTEGER PRIMARY KEY,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "region_id" INTEGER NOT NULL REFERENCES "rocpd_region{{uuid}}" ("id"),
    "mood" TEXT NOT NULL CHECK ("mood" IN ('GOOD', 'BAD')),
    "cost" NUMERIC,
    "picture" BLOB
);

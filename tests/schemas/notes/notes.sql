-- @extends 3.0.0

-- What somebody had to say about a region.
CREATE TABLE "rocpd_note{{uuid}}" (
    "id" INTEGER PRIMARY KEY,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "region_id" INTEGER NOT NULL REFERENCES "rocpd_region{{uuid}}" ("id"),
    "text" TEXT NOT NULL
);

-- @extends 3.0.0

-- What somebody had to say about a region.
CREATE TABLE "rocpd_note{{uuid}}" (
    "id" INTEGER PRIMARY KEY,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "region_id" INTEGER NOT NULL REFERENCES "rocpd_region{{uuid}}" ("id"),
    "text" TEXT NOT NULL
);

CREATE VIEW "region_notes" AS
SELECT region."end" - region.start AS length, note.text
FROM rocpd_region AS region
LEFT JOIN rocpd_note AS note ON note.region_id = region.id;

CREATE TABLE "rocpd_label{{uuid}}" (
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "name" TEXT NOT NULL COLLATE NOCASE PRIMARY KEY,
    "weight" INTEGER NOT NULL,
    "doubled" INTEGER GENERATED ALWAYS AS (2 * "weight")
) WITHOUT ROWID;

CREATE TABLE "rocpd_label_use{{uuid}}" (
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "label" TEXT NOT NULL REFERENCES "rocpd_label{{uuid}}" ("name")
);

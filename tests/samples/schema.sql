-- A machine. @registered
CREATE TABLE IF NOT EXISTS "host{{uuid}}" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "name" TEXT NOT NULL UNIQUE, -- What it is called, in «any» script.
    "sort" TEXT CHECK ("sort" IN ('BIG', 'SMALL'))
);

CREATE TABLE "tick{{uuid}}" (
    "id" INTEGER PRIMARY KEY,
    "host_id" INTEGER NOT NULL,
    "low" BIGINT DEFAULT 0, -- @unsigned
    "high" BIGINT CHECK ("high" >= "low"),
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("host_id") REFERENCES "host{{uuid}}" ("id") ON UPDATE CASCADE
);

CREATE INDEX "tick{{uuid}}_idx" ON "tick{{uuid}}" ("host_id");

CREATE VIEW "ticks" AS
SELECT host.name, COUNT(*) AS calls, SUM(tick.high - tick.low) / 2.0 AS half
FROM tick LEFT JOIN host ON host.id = tick.host_id GROUP BY host.name;

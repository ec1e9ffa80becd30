-- The new tables, under their names without the suffix.

CREATE VIEW IF NOT EXISTS "rocpd_hip_event" AS SELECT * FROM "rocpd_hip_event{{uuid}}";
CREATE VIEW IF NOT EXISTS "rocpd_graph_launch" AS SELECT * FROM "rocpd_graph_launch{{uuid}}";

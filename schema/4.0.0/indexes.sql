-- The writer builds these when it finishes, which is faster than keeping them up to date.

CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("pid");
CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_guid_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("guid", "pid");
CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("tid");
CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_guid_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("guid", "tid");
CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_value_idx"
    ON "rocpd_timestamp{{uuid}}" ("value");
CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_track_id_idx"
    ON "rocpd_timestamp{{uuid}}" ("track_id");
CREATE INDEX IF NOT EXISTS "rocpd_event{{uuid}}_category_id_idx"
    ON "rocpd_event{{uuid}}" ("category_id");
CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("event_id");
CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_guid_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("guid", "event_id");
CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("event_id");
CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_guid_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("guid", "event_id");

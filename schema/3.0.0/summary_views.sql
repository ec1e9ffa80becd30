-- Totals over all partitions, in the units that AMD's tools expect.

-- The time of each kernel, largest first. `total_duration` and `average` are microseconds.
CREATE VIEW IF NOT EXISTS "top_kernels" AS
WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;

-- The work of each device, in nanoseconds: its dispatches and the copies to it. Overlapping work
-- counts twice, so `Busy` can exceed 1.
CREATE VIEW IF NOT EXISTS "busy" AS
WITH work AS (
    SELECT guid, agent_id, start, "end" FROM rocpd_kernel_dispatch
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM rocpd_memory_copy
),
whole_run AS (SELECT MAX("end") - MIN(start) AS nanoseconds FROM work)
SELECT
    work.agent_id,
    agent.type,
    SUM(work."end" - work.start) AS GpuTime,
    whole_run.nanoseconds AS WallTime,
    CAST(SUM(work."end" - work.start) AS REAL) / whole_run.nanoseconds AS Busy
FROM work
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (work.guid, work.agent_id)
JOIN whole_run
GROUP BY work.agent_id, work.guid;

-- The time of each kernel, copy and region, largest first. `total_duration` and `average` are
-- microseconds. Nested regions count twice.
CREATE VIEW IF NOT EXISTS "top" AS
WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
    UNION ALL
    SELECT label.string, span."end" - span.start
    FROM (
        SELECT guid, name_id, start, "end" FROM rocpd_memory_copy
        UNION ALL
        SELECT guid, name_id, start, "end" FROM rocpd_region
    ) AS span
    JOIN rocpd_string AS label ON (label.guid, label.id) = (span.guid, span.name_id)
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC;

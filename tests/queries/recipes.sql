-- name: top_kernels :many
SELECT symbol.display_name, count(*) AS calls, sum(dispatch.end - dispatch.start) AS total_ns
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_info_kernel_symbol AS symbol ON symbol.id = dispatch.kernel_id
GROUP BY symbol.display_name ORDER BY total_ns DESC LIMIT :limit;

-- name: time_by_stream :many
SELECT stream.guid, stream.name, sum(dispatch.end - dispatch.start) AS total_ns
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_info_stream AS stream ON stream.id = dispatch.stream_id
GROUP BY stream.id;

-- name: launches :many
SELECT kernels.name AS kernel, regions.name AS call, kernels.start - regions.start AS delay_ns
FROM kernels JOIN regions USING (stack_id)
WHERE stack_id <> 0 ORDER BY kernels.start;

-- name: counters_by_kernel :many
SELECT symbol.display_name, pmc.name AS counter, sum(sample.value) AS total
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_info_kernel_symbol AS symbol ON symbol.id = dispatch.kernel_id
JOIN rocpd_pmc_event AS sample USING (event_id)
JOIN rocpd_info_pmc AS pmc ON pmc.id = sample.pmc_id
GROUP BY symbol.display_name, pmc.name;

-- name: bytes_by_direction :many
SELECT source.type AS source, target.type AS target, sum(copy.size) AS bytes
FROM rocpd_memory_copy AS copy
JOIN rocpd_info_agent AS source ON source.id = copy.src_agent_id
JOIN rocpd_info_agent AS target ON target.id = copy.dst_agent_id
GROUP BY source.type, target.type;

-- name: last_process :optional
SELECT node.hostname, process.pid, max(dispatch.end) AS last_ns
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_info_node AS node ON node.id = dispatch.nid
JOIN rocpd_info_process AS process ON process.id = dispatch.pid
GROUP BY node.hostname, process.pid ORDER BY last_ns DESC LIMIT 1;

-- name: host_time :many
SELECT node.hostname, regions.name, avg(regions.duration) AS mean_ns
FROM regions JOIN rocpd_info_node AS node ON node.id = regions.nid
WHERE regions.category IN (:categories)
GROUP BY node.hostname, regions.name;

-- name: slow_dispatches :many
WITH timed AS (
    SELECT start, "end" - start AS duration, avg("end" - start) OVER (PARTITION BY kernel_id) AS mean
    FROM rocpd_kernel_dispatch
)
SELECT start FROM timed WHERE duration > mean ORDER BY start;

-- name: later_steps :many
-- @param first INTEGER
-- @column phase TEXT
SELECT extdata ->> '$.phase' AS phase FROM rocpd_kernel_dispatch WHERE extdata ->> '$.step' >= :first;

-- name: allocated :many
SELECT agent.id, agent.type, coalesce(sum(allocation.size), 0) AS bytes
FROM rocpd_info_agent AS agent
LEFT JOIN rocpd_memory_allocate AS allocation ON allocation.agent_id = agent.id
GROUP BY agent.id;

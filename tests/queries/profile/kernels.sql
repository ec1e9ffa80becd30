-- name: top_kernels :many
-- The kernels that take the most time.
SELECT name, count(*) AS calls, sum(duration_ns) AS total_ns
FROM kernel_dispatches
GROUP BY name ORDER BY total_ns DESC LIMIT :limit;

-- name: totals :many
SELECT name, sum(duration_ns) AS total_ns FROM kernel_dispatches GROUP BY name;

-- name: all_rows :many
SELECT id, name, start_ns, queue_id FROM kernel_dispatches;

-- name: by_id :one
SELECT name, start_ns FROM kernel_dispatches WHERE id = :id;

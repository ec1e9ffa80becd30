-- name: on_queue :one
SELECT sum(duration_ns) AS total_ns FROM kernel_dispatches WHERE queue_id = :queue;

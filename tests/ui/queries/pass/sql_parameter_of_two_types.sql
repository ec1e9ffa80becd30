-- name: kernels :many
SELECT name FROM kernel_dispatches WHERE queue_id = :queue OR stream_id = :stream;

-- name: kernels :many
SELECT name FROM kernel_dispatches WHERE queue_id = :id OR stream_id = :id;

-- name: kernels :many
SELECT name FROM kernel_dispatches;

-- name: copies :many
SELECT bytes FROM memory_copies;

-- name: kernels :many
SELECT nmae FROM kernel_dispatches;

-- name: copies :many
SELECT bytes FROM memory_copy;

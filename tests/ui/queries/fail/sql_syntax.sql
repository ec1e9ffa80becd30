-- name: kernels :many
SELECT name FROM kernel_dispatches ORDER name;

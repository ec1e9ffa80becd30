-- name: kernels :all
SELECT name FROM kernel_dispatches;

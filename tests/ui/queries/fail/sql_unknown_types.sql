-- name: kernels :many
SELECT extdata ->> 'phase' AS phase FROM kernel_dispatches WHERE extdata ->> 'step' = :step;

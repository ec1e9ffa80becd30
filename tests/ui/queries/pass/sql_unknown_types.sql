-- name: kernels :many
-- @param step INTEGER
-- @column phase TEXT
SELECT extdata ->> 'phase' AS phase FROM kernel_dispatches WHERE extdata ->> 'step' = :step;

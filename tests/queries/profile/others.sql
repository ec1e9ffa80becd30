-- name: dispatches :many
SELECT id, duration_ns FROM records.kernel_dispatches
WHERE name IN (:names) AND (:host IS NULL OR host = :host) ORDER BY start_ns;

-- name: dispatch :optional
SELECT name, sqrt(duration_ns) AS root, '{{uuid}} :id ?' AS text FROM kernel_dispatches WHERE id = :id;

-- name: by_ids :one
SELECT count(*), count(*) > 1 AS is_several FROM kernel_dispatches WHERE id IN (:ids);

-- name: region_named :one
SELECT start_ns FROM regions WHERE name = :name;

-- name: phases :many
-- @column phase INTEGER
SELECT extdata ->> 'phase' AS phase FROM kernel_dispatches;

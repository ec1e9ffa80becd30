-- name: starts :many
SELECT start FROM regions;

-- name: clear :exec
DELETE FROM regions;

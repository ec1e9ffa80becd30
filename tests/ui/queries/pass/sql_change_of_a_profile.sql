-- name: clear :exec
DELETE FROM rocpd_region;

-- name: starts :many
SELECT start FROM rocpd_region;

-- name: intern :one
INSERT INTO rocpd_string (string) VALUES (:string)
ON CONFLICT (string) DO UPDATE SET string = excluded.string RETURNING id, guid;

-- name: add_string :exec
INSERT INTO rocpd_string (id, string) VALUES (:id, :string) RETURNING id;

-- name: rename_strings :many
UPDATE rocpd_string SET string = string || :ending WHERE id IN (:ids) RETURNING string;

-- name: remove_only_string :one
DELETE FROM rocpd_string RETURNING string;

-- name: add_process :exec
INSERT INTO rocpd_info_process (nid, pid) VALUES (:node, :pid);

-- name: strings :many
SELECT string FROM rocpd_string ORDER BY id;

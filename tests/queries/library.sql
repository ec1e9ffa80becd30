-- name: add_book :one
INSERT INTO books VALUES (:isbn, :state, :is_lent, :weight, :cover, :extra, :published) RETURNING *;

-- name: lend :one
INSERT INTO loans (isbn, due) VALUES (?, ?) RETURNING id;

-- name: overdue :many
SELECT books.isbn, loans.due FROM books LEFT JOIN loans USING (isbn) WHERE due < :now OR due IS NULL
ORDER BY books.isbn;

-- name: matches :one
SELECT count(*) FILTER (WHERE isbn IN (:isbns)) AS by_isbn,
    count(*) FILTER (WHERE state IN (:states)) AS by_state,
    count(*) FILTER (WHERE weight IN (:weights)) AS by_weight,
    count(*) FILTER (WHERE cover IN (:covers)) AS by_cover,
    count(*) FILTER (WHERE extra IN (:extras)) AS by_extra,
    sqrt(count(*)) AS root
FROM books;

-- name: return_all :exec
DELETE FROM loans RETURNING id;

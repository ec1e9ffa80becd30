-- @dates
CREATE TABLE books (
    isbn TEXT PRIMARY KEY,
    state TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'worn')),
    is_lent BOOLEAN NOT NULL DEFAULT 0,
    weight REAL,
    cover BLOB,
    extra,
    published DATE
);

CREATE TABLE loans (
    id INTEGER PRIMARY KEY,
    isbn TEXT NOT NULL REFERENCES books,
    due DATETIME NOT NULL
);

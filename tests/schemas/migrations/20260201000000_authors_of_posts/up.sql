CREATE TABLE posts_new (
    id INTEGER PRIMARY KEY,
    author_id INTEGER NOT NULL REFERENCES authors (id),
    body TEXT NOT NULL
);
INSERT INTO posts_new SELECT id, 1, body FROM posts;
DROP TABLE posts;
ALTER TABLE posts_new RENAME TO posts;

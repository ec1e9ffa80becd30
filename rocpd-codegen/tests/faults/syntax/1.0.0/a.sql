-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

CREATE TABLE "x_broken{{uuid}}" (id INTEGER PRIMARY KEY, name TEXT NOT NUL);
CREATE TABLE "x_user{{uuid}}" (id INTEGER PRIMARY KEY, broken_id INTEGER REFERENCES "x_broken{{uuid}}" (id));
CREATE VIEW no_fault_of_its_own AS SELECT name FROM x_broken;
CREATE VIEW unfinished AS SELECT id FROM x_user WHERE;
VACUUM;
INSERT INTO "x_metadata{{uuid}}" (tag, value) VALUES ('guid', '{{giud}}');

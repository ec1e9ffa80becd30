-- @metadata
CREATE TABLE "x_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);

CREATE TABLE "x_track{{uuid}}" (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE "x_copy{{uuid}}" (
    id INTEGER PRIMARY KEY,
    track_id INTEGER NOT NULL,
    other_id INTEGER REFERENCES "x_track{{uuid}}" (number),
    FOREIGN KEY (track_id) REFERENCES "x_trak{{uuid}}" (id)
);
CREATE TABLE "x_lost{{uuid}}" (id INTEGER, FOREIGN KEY (lost_id) REFERENCES "x_track{{uuid}}" (id));
CREATE INDEX "x_copy{{uuid}}_pid_idx" ON "x_copy{{uuid}}" ("id", "pid");
CREATE VIEW names AS SELECT t.nmae, "absent" FROM x_track AS t WHERE u.id = 1;
CREATE VIEW nowhere AS SELECT id FROM x_tracks;
CREATE VIEW unclear AS SELECT id FROM x_track JOIN x_copy ON 1;
CREATE VIEW endless AS SELECT id FROM endless;

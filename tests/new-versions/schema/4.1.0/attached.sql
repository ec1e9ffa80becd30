-- This file comes before the tables that it names.

CREATE TRIGGER rocpd_watch AFTER INSERT ON rocpd_reading{{uuid}} BEGIN
    SELECT RAISE(ABORT, 'a device makes no power') WHERE NEW.watts < 0;
    INSERT INTO rocpd_alarm{{uuid}} (watts) SELECT NEW.watts WHERE NEW.watts > 500;
END;

CREATE TRIGGER rocpd_keep{{uuid}} BEFORE DELETE ON rocpd_region{{uuid}} BEGIN
    SELECT RAISE(ABORT, 'regions stay');
END;

CREATE INDEX by_message ON rocpd_event{{uuid}} (extdata ->> '$.message' DESC) WHERE stack_id > 0;

CREATE VIEW nesting (id, depth) AS
WITH RECURSIVE below AS (
    SELECT id, 0 AS depth FROM rocpd_exchange WHERE within_id IS NULL
    UNION ALL
    SELECT own.id, depth + 1 FROM rocpd_exchange AS own JOIN below ON own.within_id = below.id
)
SELECT * FROM below;

-- The rows by which readers recognise a partition. The version comes from this folder's name.

INSERT INTO "rocpd_metadata{{uuid}}" ("tag", "value") VALUES
    ('schema_version', '{{schema_version}}'),
    ('schema_version_major', '{{schema_version_major}}'),
    ('schema_version_minor', '{{schema_version_minor}}'),
    ('schema_version_patch', '{{schema_version_patch}}'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}');

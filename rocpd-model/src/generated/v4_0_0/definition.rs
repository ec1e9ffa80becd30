// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! What a file of schema 4.0.0 is made of.

use ::rocpd_model::definition as schema;

pub(crate) const DEFINITION: &schema::Definition = &schema::Definition {
    name: "4.0.0",
    has_suffixes: true,
    has_deferred_keys: false,
    tables: &[
        ROCPD_METADATA_TABLE,
        ROCPD_STRING_TABLE,
        ROCPD_INFO_NODE_TABLE,
        ROCPD_INFO_PROCESS_TABLE,
        ROCPD_INFO_THREAD_TABLE,
        ROCPD_INFO_CATEGORY_TABLE,
        ROCPD_INFO_AGENT_TABLE,
        ROCPD_INFO_QUEUE_TABLE,
        ROCPD_INFO_STREAM_TABLE,
        ROCPD_INFO_PMC_TABLE,
        ROCPD_INFO_CODE_OBJECT_TABLE,
        ROCPD_INFO_KERNEL_SYMBOL_TABLE,
        ROCPD_INFO_ADDRESS_RANGE_TABLE,
        ROCPD_INFO_SOURCE_CODE_TABLE,
        ROCPD_INFO_PC_TABLE,
        ROCPD_TRACK_TABLE,
        ROCPD_TIMESTAMP_TABLE,
        ROCPD_EVENT_TABLE,
        ROCPD_ARG_TABLE,
        ROCPD_LINE_INFO_TABLE,
        ROCPD_CALL_STACK_TABLE,
        ROCPD_PMC_EVENT_TABLE,
        ROCPD_REGION_TABLE,
        ROCPD_SAMPLE_TABLE,
        ROCPD_KERNEL_DISPATCH_TABLE,
        ROCPD_MEMORY_COPY_TABLE,
        ROCPD_MEMORY_ALLOCATE_TABLE,
    ],
    views: &[
        TRACKS_VIEW,
        EVENTS_VIEW,
        CODE_OBJECTS_VIEW,
        KERNEL_SYMBOLS_VIEW,
        PROCESSES_VIEW,
        THREADS_VIEW,
        REGIONS_VIEW,
        SAMPLES_VIEW,
        SAMPLE_REGIONS_VIEW,
        REGIONS_AND_SAMPLES_VIEW,
        KERNELS_VIEW,
        PMC_INFO_VIEW,
        PMC_EVENTS_VIEW,
        MEMORY_COPIES_VIEW,
        MEMORY_ALLOCATIONS_VIEW,
        KERNEL_PMC_EVENTS_VIEW,
        TOP_KERNELS_VIEW,
        BUSY_VIEW,
        TOP_VIEW,
    ],
    seeds: &[
        r#"INSERT INTO "rocpd_metadata{{uuid}}" ("tag", "value") VALUES
    ('schema_version', '4.0.0'),
    ('schema_version_major', '4'),
    ('schema_version_minor', '0'),
    ('schema_version_patch', '0'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}')"#,
    ],
    rules: &[],
    indexes: &[
        r#"CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("pid")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_info_process{{uuid}}_guid_pid_idx"
    ON "rocpd_info_process{{uuid}}" ("guid", "pid")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("tid")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_info_thread{{uuid}}_guid_tid_idx"
    ON "rocpd_info_thread{{uuid}}" ("guid", "tid")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_value_idx"
    ON "rocpd_timestamp{{uuid}}" ("value")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_timestamp{{uuid}}_track_id_idx"
    ON "rocpd_timestamp{{uuid}}" ("track_id")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_event{{uuid}}_category_id_idx"
    ON "rocpd_event{{uuid}}" ("category_id")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("event_id")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_arg{{uuid}}_guid_event_id_idx"
    ON "rocpd_arg{{uuid}}" ("guid", "event_id")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("event_id")"#,
        r#"CREATE INDEX IF NOT EXISTS "rocpd_pmc_event{{uuid}}_guid_event_id_idx"
    ON "rocpd_pmc_event{{uuid}}" ("guid", "event_id")"#,
    ],
    view_triggers: &[],
};

use crate::generated::v3_0_0::definition::ROCPD_METADATA_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_STRING_TABLE;

pub(crate) const ROCPD_INFO_NODE_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_node",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("hash").declared("BIGINT"),
        schema::Column::not_null("machine_id").declared("TEXT"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::nullable("system_name").declared("TEXT"),
        schema::Column::nullable("hostname").declared("TEXT"),
        schema::Column::nullable("release").declared("TEXT"),
        schema::Column::nullable("version").declared("TEXT"),
        schema::Column::nullable("hardware_name").declared("TEXT"),
        schema::Column::nullable("domain_name").declared("TEXT"),
    ],
    unique: &[&["hash"], &["machine_id"]],
    create: r#"CREATE TABLE "rocpd_info_node{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "hash" BIGINT NOT NULL UNIQUE,
    "machine_id" TEXT NOT NULL UNIQUE,
    "name" TEXT,
    "system_name" TEXT,
    "hostname" TEXT,
    "release" TEXT,
    "version" TEXT,
    "hardware_name" TEXT,
    "domain_name" TEXT
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_PROCESS_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_process",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::nullable("ppid"),
        schema::Column::not_null("pid"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::nullable("init").declared("BIGINT"),
        schema::Column::nullable("fini").declared("BIGINT"),
        schema::Column::nullable("start").declared("BIGINT"),
        schema::Column::nullable("end").declared("BIGINT"),
        schema::Column::nullable("command").declared("TEXT"),
        schema::Column::not_null("environment").declared("JSONB").default("'{}'"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_process{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "ppid" INTEGER,
    "pid" INTEGER NOT NULL,
    "name" TEXT,
    "init" BIGINT,
    "fini" BIGINT,
    "start" BIGINT,
    "end" BIGINT,
    "command" TEXT,
    "environment" JSONB DEFAULT "{}" NOT NULL,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    has_os_ids: true,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_INFO_THREAD_TABLE;

pub(crate) const ROCPD_INFO_CATEGORY_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_category",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("name").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_category{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "name" TEXT NOT NULL,
    "extdata" JSONB DEFAULT "{}" NOT NULL
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_AGENT_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_agent",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("type").declared("TEXT"),
        schema::Column::nullable("absolute_index"),
        schema::Column::nullable("logical_index"),
        schema::Column::nullable("type_index"),
        schema::Column::nullable("uuid"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::nullable("generic_name").declared("TEXT"),
        schema::Column::nullable("model_name").declared("TEXT"),
        schema::Column::nullable("vendor_name").declared("TEXT"),
        schema::Column::nullable("product_name").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_agent{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "type" TEXT CHECK ("type" IN ('CPU', 'GPU')),
    "absolute_index" INTEGER,
    "logical_index" INTEGER,
    "type_index" INTEGER,
    "uuid" INTEGER,
    "name" TEXT,
    "generic_name" TEXT,
    "model_name" TEXT,
    "vendor_name" TEXT,
    "product_name" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_INFO_QUEUE_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_STREAM_TABLE;

pub(crate) const ROCPD_INFO_PMC_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_pmc",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("target_arch").declared("TEXT"),
        schema::Column::nullable("event_code").declared("INT"),
        schema::Column::nullable("instance_id"),
        schema::Column::not_null("name").declared("TEXT"),
        schema::Column::not_null("symbol").declared("TEXT"),
        schema::Column::nullable("qualifier").declared("TEXT"),
        schema::Column::nullable("description").declared("TEXT"),
        schema::Column::nullable("long_description").declared("TEXT").default("''"),
        schema::Column::nullable("component").declared("TEXT"),
        schema::Column::nullable("units").declared("TEXT").default("''"),
        schema::Column::nullable("value_type").declared("TEXT"),
        schema::Column::nullable("block").declared("TEXT"),
        schema::Column::nullable("expression").declared("TEXT"),
        schema::Column::nullable("is_constant"),
        schema::Column::nullable("is_derived"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "agent_id" INTEGER,
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU')),
    "event_code" INT,
    "instance_id" INTEGER,
    "name" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "qualifier" TEXT,
    "description" TEXT,
    "long_description" TEXT DEFAULT "",
    "component" TEXT,
    "units" TEXT DEFAULT "",
    "value_type" TEXT CHECK ("value_type" IN ('ABS', 'ACCUM', 'RELATIVE')),
    "block" TEXT,
    "expression" TEXT,
    "is_constant" INTEGER,
    "is_derived" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_INFO_CODE_OBJECT_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_KERNEL_SYMBOL_TABLE;

pub(crate) const ROCPD_INFO_ADDRESS_RANGE_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_address_range",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("address_base").declared("BIGINT"),
        schema::Column::nullable("address_low").declared("BIGINT"),
        schema::Column::nullable("address_high").declared("BIGINT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_address_range{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "address_base" BIGINT,
    "address_low" BIGINT CHECK ("address_low" >= "address_base"),
    "address_high" BIGINT CHECK ("address_high" >= "address_low"),
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_SOURCE_CODE_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_source_code",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("address_id").references("rocpd_info_address_range"),
        schema::Column::nullable("file").declared("TEXT"),
        schema::Column::nullable("line_number"),
        schema::Column::not_null("lines").declared("JSONB").default("'[]'"),
        schema::Column::not_null("instructions").declared("JSONB").default("'[]'"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_source_code{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "address_id" INTEGER,
    "file" TEXT,
    "line_number" INTEGER,
    "lines" JSONB DEFAULT "[]" NOT NULL,
    "instructions" JSONB DEFAULT "[]" NOT NULL,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("address_id") REFERENCES "rocpd_info_address_range{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_PC_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_pc",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::not_null("function").declared("TEXT"),
        schema::Column::nullable("address_id").references("rocpd_info_address_range"),
        schema::Column::nullable("file").declared("TEXT"),
        schema::Column::nullable("line"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_pc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "function" TEXT NOT NULL,
    "address_id" INTEGER,
    "file" TEXT,
    "line" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("address_id") REFERENCES "rocpd_info_address_range{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_TRACK_TABLE: schema::Table = schema::Table {
    name: "rocpd_track",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::nullable("ppid"),
        schema::Column::nullable("pid").references("rocpd_info_process"),
        schema::Column::nullable("tid").references("rocpd_info_thread"),
        schema::Column::nullable("agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("queue_id").references("rocpd_info_queue"),
        schema::Column::nullable("stream_id").references("rocpd_info_stream"),
        schema::Column::nullable("name_id").references("rocpd_string"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_track{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "ppid" INTEGER,
    "pid" INTEGER,
    "tid" INTEGER,
    "agent_id" INTEGER,
    "queue_id" INTEGER,
    "stream_id" INTEGER,
    "name_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_TIMESTAMP_TABLE: schema::Table = schema::Table {
    name: "rocpd_timestamp",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("value").declared("BIGINT"),
        schema::Column::nullable("phase"),
        schema::Column::nullable("track_id").references("rocpd_track"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_timestamp{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "value" BIGINT NOT NULL,
    "phase" INTEGER CHECK ("phase" IN (0, 1, 2)),
    "track_id" INTEGER,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_EVENT_TABLE: schema::Table = schema::Table {
    name: "rocpd_event",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::nullable("category_id").references("rocpd_info_category"),
        schema::Column::nullable("stack_id").link(),
        schema::Column::nullable("parent_stack_id").link(),
        schema::Column::nullable("correlation_id").link(),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "category_id" INTEGER,
    "stack_id" INTEGER,
    "parent_stack_id" INTEGER,
    "correlation_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("category_id") REFERENCES "rocpd_info_category{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_ARG_TABLE;

pub(crate) const ROCPD_LINE_INFO_TABLE: schema::Table = schema::Table {
    name: "rocpd_line_info",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("event_id").references("rocpd_event"),
        schema::Column::nullable("source_code_id").references("rocpd_info_source_code"),
        schema::Column::nullable("pc_id").references("rocpd_info_pc"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_line_info{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER NOT NULL,
    "source_code_id" INTEGER,
    "pc_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("source_code_id") REFERENCES "rocpd_info_source_code{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pc_id") REFERENCES "rocpd_info_pc{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_CALL_STACK_TABLE: schema::Table = schema::Table {
    name: "rocpd_call_stack",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("event_id").references("rocpd_event"),
        schema::Column::nullable("pc_id").references("rocpd_info_pc"),
        schema::Column::not_null("depth"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_call_stack{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER NOT NULL,
    "pc_id" INTEGER,
    "depth" INTEGER NOT NULL,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pc_id") REFERENCES "rocpd_info_pc{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_PMC_EVENT_TABLE;

pub(crate) const ROCPD_REGION_TABLE: schema::Table = schema::Table {
    name: "rocpd_region",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("track_id").references("rocpd_track"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::not_null("start_id").references("rocpd_timestamp"),
        schema::Column::not_null("end_id").references("rocpd_timestamp"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_region{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "name_id" INTEGER NOT NULL,
    "start_id" INTEGER NOT NULL,
    "end_id" INTEGER NOT NULL,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_SAMPLE_TABLE: schema::Table = schema::Table {
    name: "rocpd_sample",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("track_id").references("rocpd_track"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::not_null("timestamp_id").references("rocpd_timestamp"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_sample{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "name_id" INTEGER NOT NULL,
    "timestamp_id" INTEGER NOT NULL,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("timestamp_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_KERNEL_DISPATCH_TABLE: schema::Table = schema::Table {
    name: "rocpd_kernel_dispatch",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("track_id").references("rocpd_track"),
        schema::Column::not_null("kernel_id").references("rocpd_info_kernel_symbol"),
        schema::Column::not_null("dispatch_id"),
        schema::Column::not_null("start_id").references("rocpd_timestamp"),
        schema::Column::not_null("end_id").references("rocpd_timestamp"),
        schema::Column::nullable("private_segment_size"),
        schema::Column::nullable("group_segment_size"),
        schema::Column::not_null("workgroup_size_x"),
        schema::Column::not_null("workgroup_size_y"),
        schema::Column::not_null("workgroup_size_z"),
        schema::Column::not_null("grid_size_x"),
        schema::Column::not_null("grid_size_y"),
        schema::Column::not_null("grid_size_z"),
        schema::Column::nullable("region_name_id").references("rocpd_string"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_kernel_dispatch{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "kernel_id" INTEGER NOT NULL,
    "dispatch_id" INTEGER NOT NULL,
    "start_id" INTEGER NOT NULL,
    "end_id" INTEGER NOT NULL,
    "private_segment_size" INTEGER,
    "group_segment_size" INTEGER,
    "workgroup_size_x" INTEGER NOT NULL,
    "workgroup_size_y" INTEGER NOT NULL,
    "workgroup_size_z" INTEGER NOT NULL,
    "grid_size_x" INTEGER NOT NULL,
    "grid_size_y" INTEGER NOT NULL,
    "grid_size_z" INTEGER NOT NULL,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("kernel_id") REFERENCES "rocpd_info_kernel_symbol{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_MEMORY_COPY_TABLE: schema::Table = schema::Table {
    name: "rocpd_memory_copy",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("track_id").references("rocpd_track"),
        schema::Column::not_null("start_id").references("rocpd_timestamp"),
        schema::Column::not_null("end_id").references("rocpd_timestamp"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::nullable("dst_agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("dst_address"),
        schema::Column::nullable("src_agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("src_address"),
        schema::Column::not_null("size"),
        schema::Column::nullable("region_name_id").references("rocpd_string"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_memory_copy{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "start_id" INTEGER NOT NULL,
    "end_id" INTEGER NOT NULL,
    "name_id" INTEGER NOT NULL,
    "dst_agent_id" INTEGER,
    "dst_address" INTEGER,
    "src_agent_id" INTEGER,
    "src_address" INTEGER,
    "size" INTEGER NOT NULL,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("dst_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("src_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_MEMORY_ALLOCATE_TABLE: schema::Table = schema::Table {
    name: "rocpd_memory_allocate",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("track_id").references("rocpd_track"),
        schema::Column::nullable("type").declared("TEXT"),
        schema::Column::nullable("level").declared("TEXT"),
        schema::Column::not_null("start_id").references("rocpd_timestamp"),
        schema::Column::not_null("end_id").references("rocpd_timestamp"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::nullable("address"),
        schema::Column::not_null("size"),
        schema::Column::nullable("region_name_id").references("rocpd_string"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_memory_allocate{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "type" TEXT CHECK ("type" IN ('ALLOC', 'FREE', 'REALLOC', 'RECLAIM')),
    "level" TEXT CHECK ("level" IN ('REAL', 'VIRTUAL', 'SCRATCH')),
    "start_id" INTEGER NOT NULL,
    "end_id" INTEGER NOT NULL,
    "name_id" INTEGER NOT NULL,
    "address" INTEGER,
    "size" INTEGER NOT NULL,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("start_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("end_id") REFERENCES "rocpd_timestamp{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("region_name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const TRACKS_VIEW: schema::View = schema::View::new(
    "tracks",
    r#"SELECT
    track.id,
    track.guid,
    track.name_id AS track_name_id,
    label.string AS track_name,
    track.nid,
    node.name AS node_name,
    node.hash AS node_hash,
    node.machine_id AS node_machine_id,
    node.system_name AS node_system_name,
    node.hostname AS node_hostname,
    node.release AS node_release,
    node.version AS node_version,
    node.hardware_name AS node_hardware_version,
    process.pid,
    process.name AS process_name,
    COALESCE(track.ppid, process.ppid) AS ppid,
    process.init AS process_init,
    process.fini AS process_fini,
    process.start AS process_start,
    process."end" AS process_end,
    process.command AS process_command,
    thread.tid,
    thread.name AS thread_name,
    thread.start AS thread_start,
    thread."end" AS thread_end,
    track.agent_id,
    agent.name AS agent_name,
    agent.type AS agent_type,
    agent.absolute_index AS agent_absolute_index,
    agent.logical_index AS agent_logical_index,
    agent.type_index AS agent_type_index,
    agent.uuid AS agent_uuid,
    agent.generic_name AS agent_generic_name,
    agent.model_name AS agent_model_name,
    agent.vendor_name AS agent_vendor_name,
    agent.product_name AS agent_product_name,
    track.queue_id,
    queue.name AS queue_name,
    track.stream_id,
    stream.name AS stream_name
FROM rocpd_track AS track
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (track.guid, track.name_id)
LEFT JOIN rocpd_info_node AS node ON (node.guid, node.id) = (track.guid, track.nid)
LEFT JOIN rocpd_info_process AS process ON (process.guid, process.id) = (track.guid, track.pid)
LEFT JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (track.guid, track.tid)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (track.guid, track.agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (track.guid, track.queue_id)
LEFT JOIN rocpd_info_stream AS stream ON (stream.guid, stream.id) = (track.guid, track.stream_id)"#,
);

pub(crate) const EVENTS_VIEW: schema::View = schema::View::new(
    "events",
    r#"SELECT
    event.id,
    event.guid,
    event.category_id,
    category.name AS category,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_event AS event
LEFT JOIN rocpd_info_category AS category
    ON (category.guid, category.id) = (event.guid, event.category_id)"#,
);

pub(crate) const CODE_OBJECTS_VIEW: schema::View = schema::View::new(
    "code_objects",
    r#"SELECT
    object.id,
    object.guid,
    object.nid,
    process.pid,
    agent.absolute_index AS agent_absolute_index,
    object.uri,
    object.load_base,
    object.load_size,
    object.load_delta,
    object.storage_type AS storage_type_str,
    JSON_EXTRACT(object.extdata, '$.size') AS code_object_size,
    JSON_EXTRACT(object.extdata, '$.storage_type') AS storage_type,
    JSON_EXTRACT(object.extdata, '$.memory_base') AS memory_base,
    JSON_EXTRACT(object.extdata, '$.memory_size') AS memory_size
FROM rocpd_info_code_object AS object
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (object.guid, object.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (object.guid, object.pid)"#,
);

use crate::generated::v3_0_0::definition::KERNEL_SYMBOLS_VIEW;

pub(crate) const PROCESSES_VIEW: schema::View = schema::View::new(
    "processes",
    r#"SELECT
    process.id,
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    process.init,
    process.start,
    process."end",
    process.fini,
    process.command
FROM rocpd_info_process AS process
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (process.guid, process.nid)"#,
);

pub(crate) const THREADS_VIEW: schema::View = schema::View::new(
    "threads",
    r#"SELECT
    thread.id,
    node.id AS nid,
    node.machine_id,
    node.system_name,
    node.hostname,
    node.release AS system_release,
    node.version AS system_version,
    process.guid,
    process.ppid,
    process.pid,
    thread.tid,
    thread.start,
    thread."end",
    thread.name
FROM rocpd_info_thread AS thread
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (thread.guid, thread.pid)
JOIN rocpd_info_node AS node ON (node.guid, node.id) = (thread.guid, thread.nid)"#,
);

pub(crate) const REGIONS_VIEW: schema::View = schema::View::new(
    "regions",
    r#"SELECT
    region.id,
    region.guid,
    event.category,
    label.string AS name,
    track.nid,
    track.pid,
    track.tid,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    region.event_id,
    region.track_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_region AS region
JOIN events AS event ON (event.guid, event.id) = (region.guid, region.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (region.guid, region.track_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (region.guid, region.name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (region.guid, region.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (region.guid, region.end_id)"#,
);

pub(crate) const SAMPLES_VIEW: schema::View = schema::View::new(
    "samples",
    r#"SELECT
    sample.id,
    sample.guid,
    event.category,
    label.string AS name,
    track.nid,
    track.pid,
    track.tid,
    moment.value AS timestamp,
    sample.event_id,
    sample.track_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_sample AS sample
JOIN events AS event ON (event.guid, event.id) = (sample.guid, sample.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (sample.guid, sample.track_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (sample.guid, sample.name_id)
JOIN rocpd_timestamp AS moment ON (moment.guid, moment.id) = (sample.guid, sample.timestamp_id)"#,
);

pub(crate) const SAMPLE_REGIONS_VIEW: schema::View = schema::View::new(
    "sample_regions",
    r#"SELECT
    sample.id,
    sample.guid,
    sample.category,
    sample.name,
    sample.nid,
    sample.pid,
    sample.tid,
    sample.timestamp AS start,
    sample.timestamp AS "end",
    0 AS duration,
    sample.event_id,
    sample.track_id,
    sample.stack_id,
    sample.parent_stack_id,
    sample.correlation_id,
    sample.extdata
FROM samples AS sample"#,
);

use crate::generated::v3_0_0::definition::REGIONS_AND_SAMPLES_VIEW;

pub(crate) const KERNELS_VIEW: schema::View = schema::View::new(
    "kernels",
    r#"SELECT
    dispatch.id,
    dispatch.guid,
    track.nid,
    track.pid,
    track.tid,
    event.category,
    label.string AS region,
    symbol.display_name AS name,
    track.agent_id,
    track.agent_absolute_index,
    track.agent_logical_index,
    track.agent_type_index,
    track.agent_type,
    symbol.code_object_id,
    dispatch.kernel_id,
    dispatch.dispatch_id,
    track.queue_id,
    track.queue_name AS queue,
    track.stream_id,
    track.stream_name AS stream,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    dispatch.event_id,
    dispatch.track_id,
    dispatch.grid_size_x AS grid_x,
    dispatch.grid_size_y AS grid_y,
    dispatch.grid_size_z AS grid_z,
    dispatch.grid_size_x * dispatch.grid_size_y * dispatch.grid_size_z AS ocl_grid_size,
    dispatch.workgroup_size_x AS workgroup_x,
    dispatch.workgroup_size_y AS workgroup_y,
    dispatch.workgroup_size_z AS workgroup_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS ocl_workgroup_size,
    dispatch.workgroup_size_x AS block_size_x,
    dispatch.workgroup_size_y AS block_size_y,
    dispatch.workgroup_size_z AS block_size_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS block_size,
    dispatch.grid_size_x / dispatch.workgroup_size_x AS grid_size_x,
    dispatch.grid_size_y / dispatch.workgroup_size_y AS grid_size_y,
    dispatch.grid_size_z / dispatch.workgroup_size_z AS grid_size_z,
    (dispatch.grid_size_x / dispatch.workgroup_size_x)
        * (dispatch.grid_size_y / dispatch.workgroup_size_y)
        * (dispatch.grid_size_z / dispatch.workgroup_size_z) AS grid_size,
    (dispatch.group_segment_size + 511) / 512 * 512 AS lds_block_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.group_segment_size AS static_lds_block_size,
    symbol.private_segment_size AS static_scratch_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_kernel_dispatch AS dispatch
JOIN events AS event ON (event.guid, event.id) = (dispatch.guid, dispatch.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (dispatch.guid, dispatch.track_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (dispatch.guid, dispatch.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (dispatch.guid, dispatch.end_id)"#,
);

pub(crate) const PMC_INFO_VIEW: schema::View = schema::View::new(
    "pmc_info",
    r#"SELECT
    pmc.id,
    pmc.guid,
    pmc.nid,
    process.pid,
    agent.absolute_index AS agent_absolute_index,
    pmc.is_constant,
    pmc.is_derived,
    pmc.name,
    pmc.description,
    pmc.block,
    pmc.expression
FROM rocpd_info_pmc AS pmc
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (pmc.guid, pmc.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (pmc.guid, pmc.pid)"#,
);

pub(crate) const PMC_EVENTS_VIEW: schema::View = schema::View::new(
    "pmc_events",
    r#"SELECT
    reading.id,
    reading.guid,
    reading.pmc_id,
    reading.event_id,
    event.category_id,
    event.category,
    pmc.name,
    pmc.symbol,
    reading.value,
    pmc.agent_id,
    pmc.target_arch,
    pmc.event_code,
    pmc.instance_id,
    pmc.component,
    pmc.units,
    pmc.value_type,
    pmc.block,
    pmc.expression,
    pmc.is_constant,
    pmc.is_derived,
    pmc.description,
    pmc.long_description,
    pmc.extdata AS pmc_info_extdata,
    reading.extdata AS pmc_event_extdata
FROM rocpd_pmc_event AS reading
JOIN events AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id)"#,
);

pub(crate) const MEMORY_COPIES_VIEW: schema::View = schema::View::new(
    "memory_copies",
    r#"SELECT
    transfer.id,
    transfer.guid,
    track.nid,
    track.pid,
    track.tid,
    transfer.event_id,
    event.category,
    operation.string AS name,
    label.string AS region_name,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    track.queue_id,
    track.queue_name,
    track.stream_id,
    track.stream_name,
    transfer.size,
    dst.name AS dst_device,
    dst.id AS dst_agent_id,
    dst.absolute_index AS dst_agent_absolute_index,
    dst.logical_index AS dst_agent_logical_index,
    dst.type_index AS dst_agent_type_index,
    dst.type AS dst_agent_type,
    transfer.dst_address,
    src.name AS src_device,
    src.id AS src_agent_id,
    src.absolute_index AS src_agent_absolute_index,
    src.logical_index AS src_agent_logical_index,
    src.type_index AS src_agent_type_index,
    src.type AS src_agent_type,
    transfer.src_address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_memory_copy AS transfer
JOIN events AS event ON (event.guid, event.id) = (transfer.guid, transfer.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (transfer.guid, transfer.track_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (transfer.guid, transfer.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (transfer.guid, transfer.region_name_id)
JOIN rocpd_info_agent AS dst ON (dst.guid, dst.id) = (transfer.guid, transfer.dst_agent_id)
JOIN rocpd_info_agent AS src ON (src.guid, src.id) = (transfer.guid, transfer.src_agent_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (transfer.guid, transfer.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (transfer.guid, transfer.end_id)"#,
);

pub(crate) const MEMORY_ALLOCATIONS_VIEW: schema::View = schema::View::new(
    "memory_allocations",
    r#"SELECT
    memory.id,
    memory.guid,
    track.nid,
    track.pid,
    track.tid,
    memory.event_id,
    event.category,
    operation.string AS name,
    label.string AS region_name,
    began.value AS start,
    ended.value AS "end",
    ended.value - began.value AS duration,
    track.queue_id,
    track.queue_name,
    track.stream_id,
    track.stream_name,
    memory.size,
    memory.type,
    memory.level,
    track.agent_name,
    track.agent_absolute_index,
    track.agent_logical_index,
    track.agent_type_index,
    track.agent_type,
    memory.address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    event.extdata
FROM rocpd_memory_allocate AS memory
JOIN events AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
JOIN tracks AS track ON (track.guid, track.id) = (memory.guid, memory.track_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (memory.guid, memory.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (memory.guid, memory.region_name_id)
JOIN rocpd_timestamp AS began ON (began.guid, began.id) = (memory.guid, memory.start_id)
JOIN rocpd_timestamp AS ended ON (ended.guid, ended.id) = (memory.guid, memory.end_id)"#,
);

pub(crate) const KERNEL_PMC_EVENTS_VIEW: schema::View = schema::View::new(
    "kernel_pmc_events",
    r#"SELECT
    kernel.id,
    kernel.guid,
    kernel.nid,
    kernel.pid,
    kernel.tid,
    kernel.category,
    kernel.region,
    kernel.name,
    kernel.agent_id,
    kernel.agent_absolute_index,
    kernel.agent_logical_index,
    kernel.agent_type_index,
    kernel.agent_type,
    kernel.code_object_id,
    kernel.kernel_id,
    kernel.dispatch_id,
    kernel.queue_id,
    kernel.queue,
    kernel.stream_id,
    kernel.stream,
    kernel.start,
    kernel."end",
    kernel.duration,
    kernel.event_id,
    kernel.track_id,
    kernel.stack_id,
    kernel.parent_stack_id,
    kernel.correlation_id,
    kernel.grid_x,
    kernel.grid_y,
    kernel.grid_z,
    kernel.workgroup_x,
    kernel.workgroup_y,
    kernel.workgroup_z,
    kernel.lds_block_size,
    kernel.scratch_size,
    kernel.static_lds_block_size,
    kernel.static_scratch_size,
    kernel.sgpr_count,
    kernel.arch_vgpr_count,
    kernel.accum_vgpr_count,
    reading.pmc_id,
    reading.name AS pmc_name,
    reading.symbol AS pmc_symbol,
    reading.value AS pmc_value,
    reading.agent_id AS pmc_agent_id,
    reading.target_arch AS pmc_target_arch,
    reading.event_code AS pmc_event_code,
    reading.instance_id AS pmc_instance_id,
    reading.component AS pmc_component,
    reading.units AS pmc_units,
    reading.value_type AS pmc_value_type,
    reading.block AS pmc_block,
    reading.expression AS pmc_expression,
    reading.is_constant AS pmc_is_constant,
    reading.is_derived AS pmc_is_derived,
    reading.description AS pmc_description,
    reading.long_description AS pmc_long_description
FROM kernels AS kernel
JOIN pmc_events AS reading ON (reading.guid, reading.event_id) = (kernel.guid, kernel.event_id)"#,
);

pub(crate) const TOP_KERNELS_VIEW: schema::View = schema::View::new(
    "top_kernels",
    r#"WITH work AS (
    SELECT name, duration AS nanoseconds FROM kernels
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC"#,
);

pub(crate) const BUSY_VIEW: schema::View = schema::View::new(
    "busy",
    r#"WITH work AS (
    SELECT guid, agent_id, start, "end" FROM kernels
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM memory_copies
),
whole_run AS (SELECT MAX("end") - MIN(start) AS nanoseconds FROM work)
SELECT
    work.agent_id,
    agent.type,
    SUM(work."end" - work.start) AS GpuTime,
    whole_run.nanoseconds AS WallTime,
    CAST(SUM(work."end" - work.start) AS REAL) / whole_run.nanoseconds AS Busy
FROM work
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (work.guid, work.agent_id)
JOIN whole_run
GROUP BY work.agent_id, work.guid"#,
);

pub(crate) const TOP_VIEW: schema::View = schema::View::new(
    "top",
    r#"WITH work AS (
    SELECT name, duration AS nanoseconds FROM kernels
    UNION ALL
    SELECT name, duration FROM memory_copies
    UNION ALL
    SELECT name, duration FROM regions
)
SELECT
    name,
    COUNT(*) AS total_calls,
    SUM(nanoseconds) / 1000.0 AS total_duration,
    SUM(nanoseconds) / COUNT(*) / 1000.0 AS average,
    100.0 * SUM(nanoseconds) / SUM(SUM(nanoseconds)) OVER () AS percentage
FROM work
GROUP BY name
ORDER BY total_duration DESC"#,
);

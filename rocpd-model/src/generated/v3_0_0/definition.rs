// Generated from schema/3.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! What a file of schema 3.0.0 is made of.

use ::rocpd_model::definition as schema;

pub(crate) const DEFINITION: &schema::Definition = &schema::Definition {
    name: "3.0.0",
    has_suffixes: true,
    has_deferred_keys: false,
    tables: &[
        ROCPD_METADATA_TABLE,
        ROCPD_STRING_TABLE,
        ROCPD_INFO_NODE_TABLE,
        ROCPD_INFO_PROCESS_TABLE,
        ROCPD_INFO_THREAD_TABLE,
        ROCPD_INFO_AGENT_TABLE,
        ROCPD_INFO_QUEUE_TABLE,
        ROCPD_INFO_STREAM_TABLE,
        ROCPD_INFO_PMC_TABLE,
        ROCPD_INFO_CODE_OBJECT_TABLE,
        ROCPD_INFO_KERNEL_SYMBOL_TABLE,
        ROCPD_TRACK_TABLE,
        ROCPD_EVENT_TABLE,
        ROCPD_ARG_TABLE,
        ROCPD_PMC_EVENT_TABLE,
        ROCPD_REGION_TABLE,
        ROCPD_SAMPLE_TABLE,
        ROCPD_KERNEL_DISPATCH_TABLE,
        ROCPD_MEMORY_COPY_TABLE,
        ROCPD_MEMORY_ALLOCATE_TABLE,
    ],
    views: &[
        CODE_OBJECTS_VIEW,
        KERNEL_SYMBOLS_VIEW,
        PROCESSES_VIEW,
        THREADS_VIEW,
        REGIONS_VIEW,
        REGION_ARGS_VIEW,
        SAMPLES_VIEW,
        SAMPLE_REGIONS_VIEW,
        REGIONS_AND_SAMPLES_VIEW,
        KERNELS_VIEW,
        PMC_INFO_VIEW,
        PMC_EVENTS_VIEW,
        EVENTS_ARGS_VIEW,
        STREAM_ARGS_VIEW,
        MEMORY_COPIES_VIEW,
        MEMORY_ALLOCATIONS_VIEW,
        SCRATCH_MEMORY_VIEW,
        COUNTERS_COLLECTION_VIEW,
        TOP_KERNELS_VIEW,
        BUSY_VIEW,
        TOP_VIEW,
    ],
    seeds: &[
        r#"INSERT INTO "rocpd_metadata{{uuid}}" ("tag", "value") VALUES
    ('schema_version', '3.0.0'),
    ('schema_version_major', '3'),
    ('schema_version_minor', '0'),
    ('schema_version_patch', '0'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}')"#,
    ],
    rules: &[],
    indexes: &[],
    view_triggers: &[],
};

pub(crate) const ROCPD_METADATA_TABLE: schema::Table = schema::Table {
    name: "rocpd_metadata",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::not_null("tag").declared("TEXT"),
        schema::Column::not_null("value").declared("TEXT"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_metadata{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tag" TEXT NOT NULL,
    "value" TEXT NOT NULL
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_STRING_TABLE: schema::Table = schema::Table {
    name: "rocpd_string",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("string").declared("TEXT"),
    ],
    unique: &[&["string"]],
    create: r#"CREATE TABLE "rocpd_string{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "string" TEXT NOT NULL UNIQUE ON CONFLICT ABORT
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_NODE_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_node",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("hash").declared("BIGINT"),
        schema::Column::not_null("machine_id").declared("TEXT"),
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

pub(crate) const ROCPD_INFO_THREAD_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_thread",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::nullable("ppid"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::not_null("tid"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::nullable("start").declared("BIGINT"),
        schema::Column::nullable("end").declared("BIGINT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_thread{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "ppid" INTEGER,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER NOT NULL,
    "name" TEXT,
    "start" BIGINT,
    "end" BIGINT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    has_os_ids: true,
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
        schema::Column::nullable("model_name").declared("TEXT"),
        schema::Column::nullable("vendor_name").declared("TEXT"),
        schema::Column::nullable("product_name").declared("TEXT"),
        schema::Column::nullable("user_name").declared("TEXT"),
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
    "model_name" TEXT,
    "vendor_name" TEXT,
    "product_name" TEXT,
    "user_name" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_QUEUE_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_queue",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_queue{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "name" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_STREAM_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_stream",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("name").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_stream{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "name" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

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

pub(crate) const ROCPD_INFO_CODE_OBJECT_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_code_object",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("uri").declared("TEXT"),
        schema::Column::nullable("load_base").declared("BIGINT"),
        schema::Column::nullable("load_size").declared("BIGINT"),
        schema::Column::nullable("load_delta").declared("BIGINT"),
        schema::Column::nullable("storage_type").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_code_object{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "agent_id" INTEGER,
    "uri" TEXT,
    "load_base" BIGINT,
    "load_size" BIGINT,
    "load_delta" BIGINT,
    "storage_type" TEXT CHECK ("storage_type" IN ('FILE', 'MEMORY')),
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_INFO_KERNEL_SYMBOL_TABLE: schema::Table = schema::Table {
    name: "rocpd_info_kernel_symbol",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::not_null("code_object_id").references("rocpd_info_code_object"),
        schema::Column::nullable("kernel_name").declared("TEXT"),
        schema::Column::nullable("display_name").declared("TEXT"),
        schema::Column::nullable("kernel_object"),
        schema::Column::nullable("kernarg_segment_size"),
        schema::Column::nullable("kernarg_segment_alignment"),
        schema::Column::nullable("group_segment_size"),
        schema::Column::nullable("private_segment_size"),
        schema::Column::nullable("sgpr_count"),
        schema::Column::nullable("arch_vgpr_count"),
        schema::Column::nullable("accum_vgpr_count"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_kernel_symbol{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "code_object_id" INTEGER NOT NULL,
    "kernel_name" TEXT,
    "display_name" TEXT,
    "kernel_object" INTEGER,
    "kernarg_segment_size" INTEGER,
    "kernarg_segment_alignment" INTEGER,
    "group_segment_size" INTEGER,
    "private_segment_size" INTEGER,
    "sgpr_count" INTEGER,
    "arch_vgpr_count" INTEGER,
    "accum_vgpr_count" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("code_object_id") REFERENCES "rocpd_info_code_object{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_TRACK_TABLE: schema::Table = schema::Table {
    name: "rocpd_track",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::nullable("pid").references("rocpd_info_process"),
        schema::Column::nullable("tid").references("rocpd_info_thread"),
        schema::Column::nullable("name_id").references("rocpd_string"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_track{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER,
    "tid" INTEGER,
    "name_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_EVENT_TABLE: schema::Table = schema::Table {
    name: "rocpd_event",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::nullable("category_id").references("rocpd_string"),
        schema::Column::nullable("stack_id").link(),
        schema::Column::nullable("parent_stack_id").link(),
        schema::Column::nullable("correlation_id").link(),
        schema::Column::not_null("call_stack").declared("JSONB").default("'{}'"),
        schema::Column::not_null("line_info").declared("JSONB").default("'{}'"),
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
    "call_stack" JSONB DEFAULT "{}" NOT NULL,
    "line_info" JSONB DEFAULT "{}" NOT NULL,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("category_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_ARG_TABLE: schema::Table = schema::Table {
    name: "rocpd_arg",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("event_id").references("rocpd_event"),
        schema::Column::not_null("position"),
        schema::Column::not_null("type").declared("TEXT"),
        schema::Column::not_null("name").declared("TEXT"),
        schema::Column::nullable("value").declared("TEXT"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_arg{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "value" TEXT,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_PMC_EVENT_TABLE: schema::Table = schema::Table {
    name: "rocpd_pmc_event",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("pmc_id").references("rocpd_info_pmc"),
        schema::Column::nullable("value").declared("REAL").default("0.0"),
        schema::Column::nullable("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER,
    "pmc_id" INTEGER NOT NULL,
    "value" REAL DEFAULT 0.0,
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_REGION_TABLE: schema::Table = schema::Table {
    name: "rocpd_region",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::not_null("tid").references("rocpd_info_thread"),
        schema::Column::not_null("start").declared("BIGINT"),
        schema::Column::not_null("end").declared("BIGINT"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_region{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER NOT NULL,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "name_id" INTEGER NOT NULL,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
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
        schema::Column::not_null("timestamp").declared("BIGINT"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_sample{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "track_id" INTEGER NOT NULL,
    "timestamp" BIGINT NOT NULL,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("track_id") REFERENCES "rocpd_track{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const ROCPD_KERNEL_DISPATCH_TABLE: schema::Table = schema::Table {
    name: "rocpd_kernel_dispatch",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("tid").references("rocpd_info_thread"),
        schema::Column::not_null("agent_id").references("rocpd_info_agent"),
        schema::Column::not_null("kernel_id").references("rocpd_info_kernel_symbol"),
        schema::Column::not_null("dispatch_id"),
        schema::Column::not_null("queue_id").references("rocpd_info_queue"),
        schema::Column::not_null("stream_id").references("rocpd_info_stream"),
        schema::Column::not_null("start").declared("BIGINT"),
        schema::Column::not_null("end").declared("BIGINT"),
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
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "agent_id" INTEGER NOT NULL,
    "kernel_id" INTEGER NOT NULL,
    "dispatch_id" INTEGER NOT NULL,
    "queue_id" INTEGER NOT NULL,
    "stream_id" INTEGER NOT NULL,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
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
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("kernel_id") REFERENCES "rocpd_info_kernel_symbol{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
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
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("tid").references("rocpd_info_thread"),
        schema::Column::not_null("start").declared("BIGINT"),
        schema::Column::not_null("end").declared("BIGINT"),
        schema::Column::not_null("name_id").references("rocpd_string"),
        schema::Column::nullable("dst_agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("dst_address"),
        schema::Column::nullable("src_agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("src_address"),
        schema::Column::not_null("size"),
        schema::Column::nullable("queue_id").references("rocpd_info_queue"),
        schema::Column::nullable("stream_id").references("rocpd_info_stream"),
        schema::Column::nullable("region_name_id").references("rocpd_string"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_memory_copy{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "name_id" INTEGER NOT NULL,
    "dst_agent_id" INTEGER,
    "dst_address" INTEGER,
    "src_agent_id" INTEGER,
    "src_address" INTEGER,
    "size" INTEGER NOT NULL,
    "queue_id" INTEGER,
    "stream_id" INTEGER,
    "region_name_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("name_id") REFERENCES "rocpd_string{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("dst_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("src_agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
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
        schema::Column::not_null("nid").references("rocpd_info_node"),
        schema::Column::not_null("pid").references("rocpd_info_process"),
        schema::Column::nullable("tid").references("rocpd_info_thread"),
        schema::Column::nullable("agent_id").references("rocpd_info_agent"),
        schema::Column::nullable("type").declared("TEXT"),
        schema::Column::nullable("level").declared("TEXT"),
        schema::Column::not_null("start").declared("BIGINT"),
        schema::Column::not_null("end").declared("BIGINT"),
        schema::Column::nullable("address"),
        schema::Column::not_null("size"),
        schema::Column::nullable("queue_id").references("rocpd_info_queue"),
        schema::Column::nullable("stream_id").references("rocpd_info_stream"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_memory_allocate{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "tid" INTEGER,
    "agent_id" INTEGER,
    "type" TEXT CHECK ("type" IN ('ALLOC', 'FREE', 'REALLOC', 'RECLAIM')),
    "level" TEXT CHECK ("level" IN ('REAL', 'VIRTUAL', 'SCRATCH')),
    "start" BIGINT NOT NULL,
    "end" BIGINT NOT NULL,
    "address" INTEGER,
    "size" INTEGER NOT NULL,
    "queue_id" INTEGER,
    "stream_id" INTEGER,
    "event_id" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("tid") REFERENCES "rocpd_info_thread{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("stream_id") REFERENCES "rocpd_info_stream{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("queue_id") REFERENCES "rocpd_info_queue{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

pub(crate) const CODE_OBJECTS_VIEW: schema::View = schema::View::new(
    "code_objects",
    r#"SELECT
    object.id,
    object.guid,
    object.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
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

pub(crate) const KERNEL_SYMBOLS_VIEW: schema::View = schema::View::new(
        "kernel_symbols",
        r#"SELECT
    symbol.id,
    symbol.guid,
    symbol.nid,
    process.pid,
    symbol.code_object_id,
    symbol.kernel_name,
    symbol.display_name,
    symbol.kernel_object,
    symbol.kernarg_segment_size,
    symbol.kernarg_segment_alignment,
    symbol.group_segment_size,
    symbol.private_segment_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    JSON_EXTRACT(symbol.extdata, '$.size') AS kernel_symbol_size,
    JSON_EXTRACT(symbol.extdata, '$.kernel_id') AS kernel_id,
    JSON_EXTRACT(symbol.extdata, '$.kernel_code_entry_byte_offset') AS kernel_code_entry_byte_offset,
    JSON_EXTRACT(symbol.extdata, '$.formatted_kernel_name') AS formatted_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.demangled_kernel_name') AS demangled_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.truncated_kernel_name') AS truncated_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.kernel_address.handle') AS kernel_address
FROM rocpd_info_kernel_symbol AS symbol
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (symbol.guid, symbol.pid)"#,
    )
    .with_keys(
        r#"SELECT
    symbol.id,
    symbol.guid,
    symbol.nid,
    process.pid,
    symbol.code_object_id,
    symbol.kernel_name,
    symbol.display_name,
    symbol.kernel_object,
    symbol.kernarg_segment_size,
    symbol.kernarg_segment_alignment,
    symbol.group_segment_size,
    symbol.private_segment_size,
    symbol.sgpr_count,
    symbol.arch_vgpr_count,
    symbol.accum_vgpr_count,
    JSON_EXTRACT(symbol.extdata, '$.size') AS kernel_symbol_size,
    rocpd_key_beside(symbol._rowid_, JSON_EXTRACT(symbol.extdata, '$.kernel_id')) AS kernel_id,
    JSON_EXTRACT(symbol.extdata, '$.kernel_code_entry_byte_offset') AS kernel_code_entry_byte_offset,
    JSON_EXTRACT(symbol.extdata, '$.formatted_kernel_name') AS formatted_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.demangled_kernel_name') AS demangled_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.truncated_kernel_name') AS truncated_kernel_name,
    JSON_EXTRACT(symbol.extdata, '$.kernel_address.handle') AS kernel_address
FROM rocpd_info_kernel_symbol AS symbol
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (symbol.guid, symbol.pid)"#,
    );

pub(crate) const PROCESSES_VIEW: schema::View = schema::View::new(
    "processes",
    r#"SELECT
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
    category.string AS category,
    label.string AS name,
    region.nid,
    process.pid,
    thread.tid,
    region.start,
    region."end",
    region."end" - region.start AS duration,
    region.event_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    event.extdata,
    event.call_stack,
    event.line_info
FROM rocpd_region AS region
JOIN rocpd_event AS event ON (event.guid, event.id) = (region.guid, region.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (region.guid, region.name_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (region.guid, region.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (region.guid, region.tid)"#,
);

pub(crate) const REGION_ARGS_VIEW: schema::View = schema::View::new(
    "region_args",
    r#"SELECT
    region.id,
    region.guid,
    region.nid,
    process.pid,
    arg.type,
    arg.name,
    arg.value
FROM rocpd_region AS region
JOIN rocpd_arg AS arg ON (arg.guid, arg.event_id) = (region.guid, region.event_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (region.guid, region.pid)"#,
);

pub(crate) const SAMPLES_VIEW: schema::View = schema::View::new(
    "samples",
    r#"SELECT
    sample.id,
    sample.guid,
    category.string AS category,
    label.string AS name,
    track.nid,
    process.pid,
    thread.tid,
    sample.timestamp,
    sample.event_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    event.extdata,
    event.call_stack,
    event.line_info
FROM rocpd_sample AS sample
JOIN rocpd_event AS event ON (event.guid, event.id) = (sample.guid, sample.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_track AS track ON (track.guid, track.id) = (sample.guid, sample.track_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (track.guid, track.name_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (track.guid, track.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (track.guid, track.tid)"#,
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
    sample.timestamp AS "END",
    0 AS duration,
    sample.event_id,
    sample.stack_id,
    sample.parent_stack_id,
    sample.corr_id,
    sample.extdata,
    sample.call_stack,
    sample.line_info
FROM samples AS sample"#,
);

pub(crate) const REGIONS_AND_SAMPLES_VIEW: schema::View = schema::View::new(
    "regions_and_samples",
    r#"SELECT * FROM regions
UNION ALL
SELECT * FROM sample_regions"#,
);

pub(crate) const KERNELS_VIEW: schema::View = schema::View::new(
    "kernels",
    r#"SELECT
    dispatch.id,
    dispatch.guid,
    thread.tid,
    category.string AS category,
    label.string AS region,
    symbol.display_name AS name,
    dispatch.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    symbol.code_object_id,
    dispatch.kernel_id,
    dispatch.dispatch_id,
    dispatch.stream_id,
    dispatch.queue_id,
    queue.name AS queue,
    stream.name AS stream,
    dispatch.start,
    dispatch."end",
    dispatch."end" - dispatch.start AS duration,
    dispatch.grid_size_x AS grid_x,
    dispatch.grid_size_y AS grid_y,
    dispatch.grid_size_z AS grid_z,
    dispatch.workgroup_size_x AS workgroup_x,
    dispatch.workgroup_size_y AS workgroup_y,
    dispatch.workgroup_size_z AS workgroup_z,
    dispatch.group_segment_size AS lds_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.arch_vgpr_count AS vgpr_count,
    symbol.accum_vgpr_count,
    symbol.sgpr_count,
    symbol.group_segment_size AS static_lds_size,
    symbol.private_segment_size AS static_scratch_size,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_kernel_dispatch AS dispatch
JOIN rocpd_event AS event ON (event.guid, event.id) = (dispatch.guid, dispatch.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (dispatch.guid, dispatch.agent_id)
JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (dispatch.guid, dispatch.queue_id)
LEFT JOIN rocpd_info_stream AS stream
    ON (stream.guid, stream.id) = (dispatch.guid, dispatch.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (queue.guid, queue.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (dispatch.guid, dispatch.tid)"#,
);

pub(crate) const PMC_INFO_VIEW: schema::View = schema::View::new(
    "pmc_info",
    r#"SELECT
    pmc.id,
    pmc.guid,
    pmc.nid,
    process.pid,
    agent.absolute_index AS agent_abs_index,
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
    event.id AS event_id,
    category.string AS category,
    symbol.display_name AS name,
    dispatch.nid,
    process.pid,
    dispatch.dispatch_id,
    dispatch.start,
    dispatch."end",
    dispatch."end" - dispatch.start AS duration,
    pmc.name AS counter_name,
    reading.value AS counter_value
FROM rocpd_pmc_event AS reading
JOIN rocpd_event AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id)
JOIN rocpd_kernel_dispatch AS dispatch
    ON (dispatch.guid, dispatch.event_id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (dispatch.guid, dispatch.pid)"#,
);

pub(crate) const EVENTS_ARGS_VIEW: schema::View = schema::View::new(
    "events_args",
    r#"SELECT
    event.id AS event_id,
    category.string AS category,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id,
    arg.position AS arg_position,
    arg.type AS arg_type,
    arg.name AS arg_name,
    arg.value AS arg_value,
    event.call_stack,
    event.line_info,
    arg.extdata
FROM rocpd_arg AS arg
JOIN rocpd_event AS event ON (event.guid, event.id) = (arg.guid, arg.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)"#,
);

pub(crate) const STREAM_ARGS_VIEW: schema::View = schema::View::new(
        "stream_args",
        r#"SELECT
    arg.id AS argument_id,
    arg.event_id,
    arg.position AS arg_position,
    arg.type AS arg_type,
    arg.value AS arg_value,
    stream.id AS stream_id,
    stream.nid,
    process.pid,
    stream.name AS stream_name,
    stream.extdata
FROM rocpd_arg AS arg
JOIN rocpd_info_stream AS stream
    ON stream.guid = arg.guid AND stream.id = JSON_EXTRACT(arg.extdata, '$.stream_id')
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (stream.guid, stream.pid)
WHERE arg.name = 'stream'"#,
    )
    .with_keys(
        r#"SELECT
    arg.id AS argument_id,
    arg.event_id,
    arg.position AS arg_position,
    arg.type AS arg_type,
    arg.value AS arg_value,
    stream.id AS stream_id,
    stream.nid,
    process.pid,
    stream.name AS stream_name,
    stream.extdata
FROM rocpd_arg AS arg
JOIN rocpd_info_stream AS stream
    ON stream.guid = arg.guid AND stream.id = rocpd_key_beside(arg._rowid_, JSON_EXTRACT(arg.extdata, '$.stream_id'))
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (stream.guid, stream.pid)
WHERE arg.name = 'stream'"#,
    );

pub(crate) const MEMORY_COPIES_VIEW: schema::View = schema::View::new(
    "memory_copies",
    r#"SELECT
    transfer.id,
    transfer.guid,
    category.string AS category,
    transfer.nid,
    process.pid,
    thread.tid,
    transfer.start,
    transfer."end",
    transfer."end" - transfer.start AS duration,
    operation.string AS name,
    label.string AS region_name,
    transfer.stream_id,
    transfer.queue_id,
    stream.name AS stream_name,
    queue.name AS queue_name,
    transfer.size,
    dst.name AS dst_device,
    dst.absolute_index AS dst_agent_abs_index,
    dst.logical_index AS dst_agent_log_index,
    dst.type_index AS dst_agent_type_index,
    dst.type AS dst_agent_type,
    transfer.dst_address,
    src.name AS src_device,
    src.absolute_index AS src_agent_abs_index,
    src.logical_index AS src_agent_log_index,
    src.type_index AS src_agent_type_index,
    src.type AS src_agent_type,
    transfer.src_address,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_memory_copy AS transfer
JOIN rocpd_event AS event ON (event.guid, event.id) = (transfer.guid, transfer.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_string AS operation ON (operation.guid, operation.id) = (transfer.guid, transfer.name_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (transfer.guid, transfer.region_name_id)
JOIN rocpd_info_agent AS dst ON (dst.guid, dst.id) = (transfer.guid, transfer.dst_agent_id)
JOIN rocpd_info_agent AS src ON (src.guid, src.id) = (transfer.guid, transfer.src_agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (transfer.guid, transfer.queue_id)
LEFT JOIN rocpd_info_stream AS stream
    ON (stream.guid, stream.id) = (transfer.guid, transfer.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (transfer.guid, transfer.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (transfer.guid, transfer.tid)"#,
);

pub(crate) const MEMORY_ALLOCATIONS_VIEW: schema::View = schema::View::new(
    "memory_allocations",
    r#"SELECT
    memory.id,
    memory.guid,
    category.string AS category,
    memory.nid,
    process.pid,
    thread.tid,
    memory.start,
    memory."end",
    memory."end" - memory.start AS duration,
    memory.type,
    memory.level,
    agent.name AS agent_name,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    memory.address,
    memory.size,
    memory.queue_id,
    queue.name AS queue_name,
    memory.stream_id,
    stream.name AS stream_name,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_memory_allocate AS memory
JOIN rocpd_event AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (memory.guid, memory.agent_id)
LEFT JOIN rocpd_info_queue AS queue ON (queue.guid, queue.id) = (memory.guid, memory.queue_id)
LEFT JOIN rocpd_info_stream AS stream ON (stream.guid, stream.id) = (memory.guid, memory.stream_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (memory.guid, memory.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (memory.guid, memory.tid)"#,
);

pub(crate) const SCRATCH_MEMORY_VIEW: schema::View = schema::View::new(
    "scratch_memory",
    r#"SELECT
    memory.id,
    memory.guid,
    memory.nid,
    process.pid,
    memory.type AS operation,
    agent.name AS agent_name,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    memory.queue_id,
    thread.tid,
    JSON_EXTRACT(memory.extdata, '$.flags') AS alloc_flags,
    memory.start,
    memory."end",
    memory."end" - memory.start AS duration,
    memory.size,
    memory.address,
    event.correlation_id,
    event.stack_id,
    event.parent_stack_id,
    event.correlation_id AS corr_id,
    category.string AS category,
    event.extdata AS event_extdata
FROM rocpd_memory_allocate AS memory
JOIN rocpd_event AS event ON (event.guid, event.id) = (memory.guid, memory.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
LEFT JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (memory.guid, memory.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (memory.guid, memory.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (memory.guid, memory.tid)
WHERE memory.level = 'SCRATCH'
ORDER BY memory.start"#,
);

pub(crate) const COUNTERS_COLLECTION_VIEW: schema::View = schema::View::new(
    "counters_collection",
    r#"SELECT
    MIN(reading.id) AS id,
    reading.guid,
    dispatch.dispatch_id,
    dispatch.kernel_id,
    event.id AS event_id,
    event.correlation_id,
    event.stack_id,
    event.parent_stack_id,
    process.pid,
    thread.tid,
    dispatch.agent_id,
    agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index,
    agent.type AS agent_type,
    dispatch.queue_id,
    dispatch.grid_size_x,
    dispatch.grid_size_y,
    dispatch.grid_size_z,
    dispatch.grid_size_x * dispatch.grid_size_y * dispatch.grid_size_z AS grid_size,
    symbol.display_name AS kernel_name,
    label.string AS kernel_region,
    dispatch.workgroup_size_x,
    dispatch.workgroup_size_y,
    dispatch.workgroup_size_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z AS workgroup_size,
    dispatch.group_segment_size AS lds_block_size,
    dispatch.private_segment_size AS scratch_size,
    symbol.arch_vgpr_count AS vgpr_count,
    symbol.accum_vgpr_count,
    symbol.sgpr_count,
    pmc.name AS counter_name,
    pmc.symbol AS counter_symbol,
    pmc.component,
    pmc.description,
    pmc.block,
    pmc.expression,
    pmc.value_type,
    pmc.id AS counter_id,
    SUM(reading.value) AS value,
    dispatch.start,
    dispatch."end",
    pmc.is_constant,
    pmc.is_derived,
    dispatch."end" - dispatch.start AS duration,
    category.string AS category,
    dispatch.nid,
    event.extdata,
    symbol.code_object_id
FROM rocpd_pmc_event AS reading
JOIN rocpd_event AS event ON (event.guid, event.id) = (reading.guid, reading.event_id)
LEFT JOIN rocpd_string AS category ON (category.guid, category.id) = (event.guid, event.category_id)
JOIN rocpd_info_pmc AS pmc ON (pmc.guid, pmc.id) = (reading.guid, reading.pmc_id)
JOIN rocpd_kernel_dispatch AS dispatch
    ON (dispatch.guid, dispatch.event_id) = (reading.guid, reading.event_id)
JOIN rocpd_info_kernel_symbol AS symbol
    ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
LEFT JOIN rocpd_string AS label ON (label.guid, label.id) = (dispatch.guid, dispatch.region_name_id)
JOIN rocpd_info_agent AS agent ON (agent.guid, agent.id) = (dispatch.guid, dispatch.agent_id)
JOIN rocpd_info_process AS process ON (process.guid, process.id) = (dispatch.guid, dispatch.pid)
JOIN rocpd_info_thread AS thread ON (thread.guid, thread.id) = (dispatch.guid, dispatch.tid)
GROUP BY reading.guid, dispatch.dispatch_id, pmc.name, dispatch.agent_id"#,
);

pub(crate) const TOP_KERNELS_VIEW: schema::View = schema::View::new(
    "top_kernels",
    r#"WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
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
    SELECT guid, agent_id, start, "end" FROM rocpd_kernel_dispatch
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM rocpd_memory_copy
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
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS nanoseconds
    FROM rocpd_kernel_dispatch AS dispatch
    JOIN rocpd_info_kernel_symbol AS symbol
        ON (symbol.guid, symbol.id) = (dispatch.guid, dispatch.kernel_id)
    UNION ALL
    SELECT label.string, span."end" - span.start
    FROM (
        SELECT guid, name_id, start, "end" FROM rocpd_memory_copy
        UNION ALL
        SELECT guid, name_id, start, "end" FROM rocpd_region
    ) AS span
    JOIN rocpd_string AS label ON (label.guid, label.id) = (span.guid, span.name_id)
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

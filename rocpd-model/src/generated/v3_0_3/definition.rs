// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! What a file of schema 3.0.3 is made of.

use ::rocpd_model::definition as schema;

pub(crate) const DEFINITION: &schema::Definition = &schema::Definition {
    name: "3.0.3",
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
        ROCPD_GRAPH_LAUNCH_TABLE,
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
    ('schema_version', '3.0.3'),
    ('schema_version_major', '3'),
    ('schema_version_minor', '0'),
    ('schema_version_patch', '3'),
    ('schema_creation_time', DATETIME('now')),
    ('uuid', '{{uuid}}'),
    ('guid', '{{guid}}')"#,
    ],
    rules: &[],
    indexes: &[],
    view_triggers: &[],
};

use crate::generated::v3_0_0::definition::ROCPD_METADATA_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_STRING_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_NODE_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_PROCESS_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_THREAD_TABLE;
use crate::generated::v3_0_1::definition::ROCPD_INFO_AGENT_TABLE;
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
        schema::Column::nullable("description").declared("TEXT"),
        schema::Column::nullable("long_description").declared("TEXT").default("''"),
        schema::Column::nullable("component").declared("TEXT"),
        schema::Column::nullable("units").declared("TEXT").default("''"),
        schema::Column::nullable("value_type").declared("TEXT"),
        schema::Column::nullable("block").declared("TEXT"),
        schema::Column::nullable("expression").declared("TEXT"),
        schema::Column::nullable("is_constant"),
        schema::Column::nullable("is_derived"),
        schema::Column::nullable("spm_support"),
        schema::Column::not_null("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_info_pmc{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "nid" INTEGER NOT NULL,
    "pid" INTEGER NOT NULL,
    "agent_id" INTEGER,
    "target_arch" TEXT CHECK ("target_arch" IN ('CPU', 'GPU', 'NIC')),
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
    "spm_support" INTEGER,
    "extdata" JSONB DEFAULT "{}" NOT NULL,
    FOREIGN KEY ("nid") REFERENCES "rocpd_info_node{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("pid") REFERENCES "rocpd_info_process{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("agent_id") REFERENCES "rocpd_info_agent{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_INFO_CODE_OBJECT_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_INFO_KERNEL_SYMBOL_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_TRACK_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_EVENT_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_ARG_TABLE;

pub(crate) const ROCPD_PMC_EVENT_TABLE: schema::Table = schema::Table {
    name: "rocpd_pmc_event",
    columns: &[
        schema::Column::row_id("id"),
        schema::Column::partition("guid"),
        schema::Column::nullable("event_id").references("rocpd_event"),
        schema::Column::nullable("sample_id").references("rocpd_sample"),
        schema::Column::not_null("pmc_id").references("rocpd_info_pmc"),
        schema::Column::nullable("value").declared("REAL").default("0.0"),
        schema::Column::nullable("xcc"),
        schema::Column::nullable("shader_engine"),
        schema::Column::nullable("instance"),
        schema::Column::nullable("extdata").declared("JSONB").default("'{}'"),
    ],
    unique: &[],
    create: r#"CREATE TABLE "rocpd_pmc_event{{uuid}}" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guid" TEXT DEFAULT "{{guid}}" NOT NULL,
    "event_id" INTEGER,
    "sample_id" INTEGER,
    "pmc_id" INTEGER NOT NULL,
    "value" REAL DEFAULT 0.0,
    "xcc" INTEGER,
    "shader_engine" INTEGER,
    "instance" INTEGER,
    "extdata" JSONB DEFAULT "{}",
    FOREIGN KEY ("pmc_id") REFERENCES "rocpd_info_pmc{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("event_id") REFERENCES "rocpd_event{{uuid}}" ("id") ON UPDATE CASCADE,
    FOREIGN KEY ("sample_id") REFERENCES "rocpd_sample{{uuid}}" ("id") ON UPDATE CASCADE
)"#,
    ..schema::Table::PLAIN
};

use crate::generated::v3_0_0::definition::ROCPD_REGION_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_SAMPLE_TABLE;
use crate::generated::v3_0_2::definition::ROCPD_KERNEL_DISPATCH_TABLE;
use crate::generated::v3_0_2::definition::ROCPD_MEMORY_COPY_TABLE;
use crate::generated::v3_0_0::definition::ROCPD_MEMORY_ALLOCATE_TABLE;
use crate::generated::v3_0_2::definition::ROCPD_GRAPH_LAUNCH_TABLE;
use crate::generated::v3_0_0::definition::CODE_OBJECTS_VIEW;
use crate::generated::v3_0_0::definition::KERNEL_SYMBOLS_VIEW;
use crate::generated::v3_0_0::definition::PROCESSES_VIEW;
use crate::generated::v3_0_0::definition::THREADS_VIEW;
use crate::generated::v3_0_0::definition::REGIONS_VIEW;
use crate::generated::v3_0_0::definition::REGION_ARGS_VIEW;
use crate::generated::v3_0_0::definition::SAMPLES_VIEW;
use crate::generated::v3_0_0::definition::SAMPLE_REGIONS_VIEW;
use crate::generated::v3_0_0::definition::REGIONS_AND_SAMPLES_VIEW;
use crate::generated::v3_0_0::definition::KERNELS_VIEW;
use crate::generated::v3_0_0::definition::PMC_INFO_VIEW;
use crate::generated::v3_0_0::definition::PMC_EVENTS_VIEW;
use crate::generated::v3_0_0::definition::EVENTS_ARGS_VIEW;
use crate::generated::v3_0_0::definition::STREAM_ARGS_VIEW;
use crate::generated::v3_0_0::definition::MEMORY_COPIES_VIEW;
use crate::generated::v3_0_0::definition::MEMORY_ALLOCATIONS_VIEW;
use crate::generated::v3_0_0::definition::SCRATCH_MEMORY_VIEW;
use crate::generated::v3_0_0::definition::COUNTERS_COLLECTION_VIEW;
use crate::generated::v3_0_0::definition::TOP_KERNELS_VIEW;
use crate::generated::v3_0_0::definition::BUSY_VIEW;
use crate::generated::v3_0_0::definition::TOP_VIEW;

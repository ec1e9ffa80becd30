// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 4.0.0 keeps each field.

#[allow(unused_imports)]
use crate::definition::{Fill, Layout, Source};
#[allow(unused_imports)]
use crate::{KindRole, Value};

pub(crate) const LAYOUTS: &[Layout] = &[
    INTERNED_STRING_LAYOUT,
    NODE_LAYOUT,
    PROCESS_LAYOUT,
    THREAD_LAYOUT,
    CATEGORY_LAYOUT,
    AGENT_LAYOUT,
    QUEUE_LAYOUT,
    STREAM_LAYOUT,
    PMC_LAYOUT,
    CODE_OBJECT_LAYOUT,
    KERNEL_SYMBOL_LAYOUT,
    ADDRESS_RANGE_LAYOUT,
    SOURCE_CODE_LAYOUT,
    PROGRAM_COUNTER_LAYOUT,
    TRACK_LAYOUT,
    EVENT_LAYOUT,
    ARG_LAYOUT,
    LINE_INFO_LAYOUT,
    FRAME_LAYOUT,
    PMC_EVENT_LAYOUT,
    REGION_LAYOUT,
    SAMPLE_LAYOUT,
    KERNEL_DISPATCH_LAYOUT,
    MEMORY_COPY_LAYOUT,
    MEMORY_ALLOCATION_LAYOUT,
];

use crate::generated::v3_0_0::layouts::INTERNED_STRING_LAYOUT;

pub(crate) const NODE_LAYOUT: Layout = Layout {
    kind: "Node",
    role: KindRole::Registered,
    table: "rocpd_info_node",
    parent: None,
    order: None,
    sources: &[
        Source::new("hash", "hash"),
        Source::new("machine_id", "machine_id"),
        Source::new("system_name", "system_name"),
        Source::new("hostname", "hostname"),
        Source::new("release", "release"),
        Source::new("version", "version"),
        Source::new("hardware_name", "hardware_name"),
        Source::new("domain_name", "domain_name"),
        Source::new("name", "name"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const PROCESS_LAYOUT: Layout = Layout {
    kind: "Process",
    role: KindRole::Registered,
    table: "rocpd_info_process",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("ppid", "ppid"),
        Source::new("pid", "pid"),
        Source::new("init", "init"),
        Source::new("fini", "fini"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("command", "command"),
        Source::new("environment", "environment").absent("'{}'"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("name", "name"),
    ],
    fills: None,
    interned: &[],
};

use crate::generated::v3_0_0::layouts::THREAD_LAYOUT;

pub(crate) const CATEGORY_LAYOUT: Layout = Layout {
    kind: "Category",
    role: KindRole::Interned,
    table: "rocpd_info_category",
    parent: None,
    order: None,
    sources: &[
        Source::new("name", "name"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const AGENT_LAYOUT: Layout = Layout {
    kind: "Agent",
    role: KindRole::Registered,
    table: "rocpd_info_agent",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("type", "type"),
        Source::new("absolute_index", "absolute_index"),
        Source::new("logical_index", "logical_index"),
        Source::new("type_index", "type_index"),
        Source::new("uuid", "uuid"),
        Source::new("name", "name"),
        Source::new("model_name", "model_name"),
        Source::new("vendor_name", "vendor_name"),
        Source::new("product_name", "product_name"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("generic_name", "generic_name"),
    ],
    fills: None,
    interned: &[],
};

use crate::generated::v3_0_0::layouts::QUEUE_LAYOUT;
use crate::generated::v3_0_0::layouts::STREAM_LAYOUT;

pub(crate) const PMC_LAYOUT: Layout = Layout {
    kind: "Pmc",
    role: KindRole::Registered,
    table: "rocpd_info_pmc",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("agent", "agent_id"),
        Source::new("target_arch", "target_arch"),
        Source::new("event_code", "event_code"),
        Source::new("instance_id", "instance_id"),
        Source::new("name", "name"),
        Source::new("symbol", "symbol"),
        Source::new("description", "description"),
        Source::new("long_description", "long_description"),
        Source::new("component", "component"),
        Source::new("units", "units"),
        Source::new("value_type", "value_type"),
        Source::new("block", "block"),
        Source::new("expression", "expression"),
        Source::new("is_constant", "is_constant"),
        Source::new("is_derived", "is_derived"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("qualifier", "qualifier"),
    ],
    fills: None,
    interned: &[],
};

use crate::generated::v3_0_0::layouts::CODE_OBJECT_LAYOUT;
use crate::generated::v3_0_0::layouts::KERNEL_SYMBOL_LAYOUT;

pub(crate) const ADDRESS_RANGE_LAYOUT: Layout = Layout {
    kind: "AddressRange",
    role: KindRole::Nested,
    table: "rocpd_info_address_range",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").inherited(),
        Source::new("process", "pid").inherited(),
        Source::new("address_base", "address_base"),
        Source::new("address_low", "address_low"),
        Source::new("address_high", "address_high"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const SOURCE_CODE_LAYOUT: Layout = Layout {
    kind: "SourceCode",
    role: KindRole::Nested,
    table: "rocpd_info_source_code",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").inherited(),
        Source::new("process", "pid").inherited(),
        Source::new("address", "address_id"),
        Source::new("file", "file"),
        Source::new("line_number", "line_number"),
        Source::new("lines", "lines").absent("'[]'"),
        Source::new("instructions", "instructions").absent("'[]'"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const PROGRAM_COUNTER_LAYOUT: Layout = Layout {
    kind: "ProgramCounter",
    role: KindRole::Nested,
    table: "rocpd_info_pc",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").inherited(),
        Source::new("process", "pid").inherited(),
        Source::new("function", "function"),
        Source::new("address", "address_id"),
        Source::new("file", "file"),
        Source::new("line", "line"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const TRACK_LAYOUT: Layout = Layout {
    kind: "Track",
    role: KindRole::Interned,
    table: "rocpd_track",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("ppid", "ppid"),
        Source::new("agent", "agent_id"),
        Source::new("queue", "queue_id"),
        Source::new("stream", "stream_id"),
    ],
    fills: None,
    interned: &["rocpd_string"],
};

pub(crate) const EVENT_LAYOUT: Layout = Layout {
    kind: "Event",
    role: KindRole::Shared,
    table: "rocpd_event",
    parent: None,
    order: None,
    sources: &[
        Source::new("category", "name").via(&[("category_id", "rocpd_info_category")]),
        Source::new("stack_id", "stack_id"),
        Source::new("parent_stack_id", "parent_stack_id"),
        Source::new("correlation_id", "correlation_id"),
        Source::new("call_stack", "id"),
        Source::new("line_info", "id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("args", "id"),
        Source::new("category_extdata", "extdata")
            .via(&[("category_id", "rocpd_info_category")])
            .absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::interned_if_set(
                "rocpd_info_category",
                &[
                    Fill::field("category").or(Value::Null),
                    Fill::field("category_extdata").or(Value::Text("{}")).json(),
                ],
            ),
            Fill::field("stack_id").or(Value::Null),
            Fill::field("parent_stack_id").or(Value::Null),
            Fill::field("correlation_id").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_info_category"],
};

use crate::generated::v3_0_0::layouts::ARG_LAYOUT;

pub(crate) const LINE_INFO_LAYOUT: Layout = Layout {
    kind: "LineInfo",
    role: KindRole::Child,
    table: "rocpd_line_info",
    parent: Some("event_id"),
    order: None,
    sources: &[
        Source::new("source_code", "source_code_id"),
        Source::new("pc", "pc_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const FRAME_LAYOUT: Layout = Layout {
    kind: "Frame",
    role: KindRole::Child,
    table: "rocpd_call_stack",
    parent: Some("event_id"),
    order: Some("depth"),
    sources: &[
        Source::new("pc", "pc_id"),
        Source::new("depth", "depth"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

use crate::generated::v3_0_0::layouts::PMC_EVENT_LAYOUT;

pub(crate) const REGION_LAYOUT: Layout = Layout {
    kind: "Region",
    role: KindRole::Record,
    table: "rocpd_region",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").via(&[("track_id", "rocpd_track")]).inner("node"),
        Source::new("process", "pid")
            .via(&[("track_id", "rocpd_track")])
            .inner("process"),
        Source::new("thread", "tid").via(&[("track_id", "rocpd_track")]).inner("thread"),
        Source::new("start", "value").via(&[("start_id", "rocpd_timestamp")]),
        Source::new("end", "value").via(&[("end_id", "rocpd_timestamp")]),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("track_ppid", "ppid")
            .via(&[("track_id", "rocpd_track")])
            .inner("ppid"),
        Source::new("agent", "agent_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("agent"),
        Source::new("queue", "queue_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("queue"),
        Source::new("stream", "stream_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("stream"),
        Source::new("track_name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .inner("name"),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
    ],
    fills: Some(
        &[
            Fill::interned(
                "rocpd_track",
                &[
                    Fill::field("node"),
                    Fill::field("track_ppid").or(Value::Null),
                    Fill::field("process").or(Value::Null),
                    Fill::field("thread").or(Value::Null),
                    Fill::field("agent").or(Value::Null),
                    Fill::field("queue").or(Value::Null),
                    Fill::field("stream").or(Value::Null),
                    Fill::interned_if_set(
                        "rocpd_string",
                        &[Fill::field("track_name").or(Value::Null)],
                    ),
                    Fill::field("track_extdata").or(Value::Text("{}")).json(),
                ],
            ),
            Fill::interned("rocpd_string", &[Fill::field("name")]),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("start"),
                    Fill::constant(Value::Integer(1)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("end"),
                    Fill::constant(Value::Integer(2)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_track", "rocpd_string", "rocpd_string"],
};

pub(crate) const SAMPLE_LAYOUT: Layout = Layout {
    kind: "Sample",
    role: KindRole::Record,
    table: "rocpd_sample",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").via(&[("track_id", "rocpd_track")]).inner("node"),
        Source::new("process", "pid")
            .via(&[("track_id", "rocpd_track")])
            .inner("process"),
        Source::new("thread", "tid").via(&[("track_id", "rocpd_track")]).inner("thread"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
        Source::new("timestamp", "value").via(&[("timestamp_id", "rocpd_timestamp")]),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("track_ppid", "ppid")
            .via(&[("track_id", "rocpd_track")])
            .inner("ppid"),
        Source::new("agent", "agent_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("agent"),
        Source::new("queue", "queue_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("queue"),
        Source::new("stream", "stream_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("stream"),
        Source::new("track_name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .implied("name")
            .inner("name"),
    ],
    fills: None,
    interned: &["rocpd_track", "rocpd_string", "rocpd_string"],
};

pub(crate) const KERNEL_DISPATCH_LAYOUT: Layout = Layout {
    kind: "KernelDispatch",
    role: KindRole::Record,
    table: "rocpd_kernel_dispatch",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").via(&[("track_id", "rocpd_track")]).inner("node"),
        Source::new("process", "pid")
            .via(&[("track_id", "rocpd_track")])
            .inner("process"),
        Source::new("thread", "tid").via(&[("track_id", "rocpd_track")]).inner("thread"),
        Source::new("agent", "agent_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("agent"),
        Source::new("kernel", "kernel_id"),
        Source::new("dispatch_id", "dispatch_id"),
        Source::new("queue", "queue_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("queue"),
        Source::new("stream", "stream_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("stream"),
        Source::new("start", "value").via(&[("start_id", "rocpd_timestamp")]),
        Source::new("end", "value").via(&[("end_id", "rocpd_timestamp")]),
        Source::new("private_segment_size", "private_segment_size"),
        Source::new("group_segment_size", "group_segment_size"),
        Source::new("workgroup_size_x", "workgroup_size_x"),
        Source::new("workgroup_size_y", "workgroup_size_y"),
        Source::new("workgroup_size_z", "workgroup_size_z"),
        Source::new("grid_size_x", "grid_size_x"),
        Source::new("grid_size_y", "grid_size_y"),
        Source::new("grid_size_z", "grid_size_z"),
        Source::new("region_name", "string")
            .via(&[("region_name_id", "rocpd_string")])
            .absent("''"),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("track_ppid", "ppid")
            .via(&[("track_id", "rocpd_track")])
            .inner("ppid"),
        Source::new("track_name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .inner("name"),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
    ],
    fills: Some(
        &[
            Fill::interned(
                "rocpd_track",
                &[
                    Fill::field("node"),
                    Fill::field("track_ppid").or(Value::Null),
                    Fill::field("process").or(Value::Null),
                    Fill::field("thread").or(Value::Null),
                    Fill::field("agent").or(Value::Null),
                    Fill::field("queue").or(Value::Null),
                    Fill::field("stream").or(Value::Null),
                    Fill::interned_if_set(
                        "rocpd_string",
                        &[Fill::field("track_name").or(Value::Null)],
                    ),
                    Fill::field("track_extdata").or(Value::Text("{}")).json(),
                ],
            ),
            Fill::field("kernel"),
            Fill::field("dispatch_id"),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("start"),
                    Fill::constant(Value::Integer(1)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("end"),
                    Fill::constant(Value::Integer(2)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::field("private_segment_size").or(Value::Null),
            Fill::field("group_segment_size").or(Value::Null),
            Fill::field("workgroup_size_x"),
            Fill::field("workgroup_size_y"),
            Fill::field("workgroup_size_z"),
            Fill::field("grid_size_x"),
            Fill::field("grid_size_y"),
            Fill::field("grid_size_z"),
            Fill::interned(
                "rocpd_string",
                &[Fill::field("region_name").or(Value::Text(""))],
            ),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_track", "rocpd_string", "rocpd_string"],
};

pub(crate) const MEMORY_COPY_LAYOUT: Layout = Layout {
    kind: "MemoryCopy",
    role: KindRole::Record,
    table: "rocpd_memory_copy",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").via(&[("track_id", "rocpd_track")]).inner("node"),
        Source::new("process", "pid")
            .via(&[("track_id", "rocpd_track")])
            .inner("process"),
        Source::new("thread", "tid").via(&[("track_id", "rocpd_track")]).inner("thread"),
        Source::new("start", "value").via(&[("start_id", "rocpd_timestamp")]),
        Source::new("end", "value").via(&[("end_id", "rocpd_timestamp")]),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("dst_agent", "dst_agent_id"),
        Source::new("dst_address", "dst_address"),
        Source::new("src_agent", "src_agent_id"),
        Source::new("src_address", "src_address"),
        Source::new("size", "size"),
        Source::new("queue", "queue_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("queue"),
        Source::new("stream", "stream_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("stream"),
        Source::new("region_name", "string").via(&[("region_name_id", "rocpd_string")]),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("track_ppid", "ppid")
            .via(&[("track_id", "rocpd_track")])
            .inner("ppid"),
        Source::new("agent", "agent_id")
            .via(&[("track_id", "rocpd_track")])
            .implied("dst_agent")
            .inner("agent"),
        Source::new("track_name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .inner("name"),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
    ],
    fills: None,
    interned: &["rocpd_track", "rocpd_string", "rocpd_string", "rocpd_string"],
};

pub(crate) const MEMORY_ALLOCATION_LAYOUT: Layout = Layout {
    kind: "MemoryAllocation",
    role: KindRole::Record,
    table: "rocpd_memory_allocate",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid").via(&[("track_id", "rocpd_track")]).inner("node"),
        Source::new("process", "pid")
            .via(&[("track_id", "rocpd_track")])
            .inner("process"),
        Source::new("thread", "tid").via(&[("track_id", "rocpd_track")]).inner("thread"),
        Source::new("agent", "agent_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("agent"),
        Source::new("type", "type"),
        Source::new("level", "level"),
        Source::new("start", "value").via(&[("start_id", "rocpd_timestamp")]),
        Source::new("end", "value").via(&[("end_id", "rocpd_timestamp")]),
        Source::new("address", "address"),
        Source::new("size", "size"),
        Source::new("queue", "queue_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("queue"),
        Source::new("stream", "stream_id")
            .via(&[("track_id", "rocpd_track")])
            .inner("stream"),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("track_ppid", "ppid")
            .via(&[("track_id", "rocpd_track")])
            .inner("ppid"),
        Source::new("track_name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .inner("name"),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("region_name", "string").via(&[("region_name_id", "rocpd_string")]),
    ],
    fills: Some(
        &[
            Fill::interned(
                "rocpd_track",
                &[
                    Fill::field("node"),
                    Fill::field("track_ppid").or(Value::Null),
                    Fill::field("process").or(Value::Null),
                    Fill::field("thread").or(Value::Null),
                    Fill::field("agent").or(Value::Null),
                    Fill::field("queue").or(Value::Null),
                    Fill::field("stream").or(Value::Null),
                    Fill::interned_if_set(
                        "rocpd_string",
                        &[Fill::field("track_name").or(Value::Null)],
                    ),
                    Fill::field("track_extdata").or(Value::Text("{}")).json(),
                ],
            ),
            Fill::field("type")
                .or(Value::Null)
                .one_of(
                    &[
                        Value::Text("ALLOC"),
                        Value::Text("FREE"),
                        Value::Text("REALLOC"),
                        Value::Text("RECLAIM"),
                    ],
                ),
            Fill::field("level")
                .or(Value::Null)
                .one_of(
                    &[
                        Value::Text("REAL"),
                        Value::Text("VIRTUAL"),
                        Value::Text("SCRATCH"),
                    ],
                ),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("start"),
                    Fill::constant(Value::Integer(1)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::appended(
                "rocpd_timestamp",
                &[
                    Fill::field("end"),
                    Fill::constant(Value::Integer(2)),
                    Fill::same_as_owner(0),
                ],
            ),
            Fill::interned("rocpd_string", &[Fill::field("name")]),
            Fill::field("address").or(Value::Null),
            Fill::field("size"),
            Fill::interned_if_set(
                "rocpd_string",
                &[Fill::field("region_name").or(Value::Null)],
            ),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_track", "rocpd_string", "rocpd_string", "rocpd_string"],
};

// Generated from schema/3.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 3.0.0 keeps each field.

#[allow(unused_imports)]
use crate::definition::{Fill, Layout, Source};
#[allow(unused_imports)]
use crate::{KindRole, Value};

pub(crate) const LAYOUTS: &[Layout] = &[
    INTERNED_STRING_LAYOUT,
    NODE_LAYOUT,
    PROCESS_LAYOUT,
    THREAD_LAYOUT,
    AGENT_LAYOUT,
    QUEUE_LAYOUT,
    STREAM_LAYOUT,
    PMC_LAYOUT,
    CODE_OBJECT_LAYOUT,
    KERNEL_SYMBOL_LAYOUT,
    TRACK_LAYOUT,
    EVENT_LAYOUT,
    ARG_LAYOUT,
    PMC_EVENT_LAYOUT,
    REGION_LAYOUT,
    SAMPLE_LAYOUT,
    KERNEL_DISPATCH_LAYOUT,
    MEMORY_COPY_LAYOUT,
    MEMORY_ALLOCATION_LAYOUT,
];

pub(crate) const INTERNED_STRING_LAYOUT: Layout = Layout {
    kind: "InternedString",
    role: KindRole::Interned,
    table: "rocpd_string",
    parent: None,
    order: None,
    sources: &[Source::new("string", "string")],
    fills: None,
    interned: &[],
};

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
    ],
    fills: None,
    interned: &[],
};

pub(crate) const THREAD_LAYOUT: Layout = Layout {
    kind: "Thread",
    role: KindRole::Registered,
    table: "rocpd_info_thread",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("ppid", "ppid"),
        Source::new("process", "pid"),
        Source::new("tid", "tid"),
        Source::new("name", "name"),
        Source::new("start", "start"),
        Source::new("end", "end"),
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
        Source::new("user_name", "user_name"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const QUEUE_LAYOUT: Layout = Layout {
    kind: "Queue",
    role: KindRole::Registered,
    table: "rocpd_info_queue",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("name", "name"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const STREAM_LAYOUT: Layout = Layout {
    kind: "Stream",
    role: KindRole::Registered,
    table: "rocpd_info_stream",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("name", "name"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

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
    ],
    fills: None,
    interned: &[],
};

pub(crate) const CODE_OBJECT_LAYOUT: Layout = Layout {
    kind: "CodeObject",
    role: KindRole::Registered,
    table: "rocpd_info_code_object",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("agent", "agent_id"),
        Source::new("uri", "uri"),
        Source::new("load_base", "load_base"),
        Source::new("load_size", "load_size"),
        Source::new("load_delta", "load_delta"),
        Source::new("storage_type", "storage_type"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const KERNEL_SYMBOL_LAYOUT: Layout = Layout {
    kind: "KernelSymbol",
    role: KindRole::Registered,
    table: "rocpd_info_kernel_symbol",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("code_object", "code_object_id"),
        Source::new("kernel_name", "kernel_name"),
        Source::new("display_name", "display_name"),
        Source::new("kernel_object", "kernel_object"),
        Source::new("kernarg_segment_size", "kernarg_segment_size"),
        Source::new("kernarg_segment_alignment", "kernarg_segment_alignment"),
        Source::new("group_segment_size", "group_segment_size"),
        Source::new("private_segment_size", "private_segment_size"),
        Source::new("sgpr_count", "sgpr_count"),
        Source::new("arch_vgpr_count", "arch_vgpr_count"),
        Source::new("accum_vgpr_count", "accum_vgpr_count"),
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
        Source::new("category", "string").via(&[("category_id", "rocpd_string")]),
        Source::new("stack_id", "stack_id"),
        Source::new("parent_stack_id", "parent_stack_id"),
        Source::new("correlation_id", "correlation_id"),
        Source::new("call_stack", "call_stack").absent("'{}'").json(),
        Source::new("call_stack_json", "call_stack").absent("'{}'").json(),
        Source::new("line_info", "line_info").absent("'{}'").json(),
        Source::new("line_info_json", "line_info").absent("'{}'").json(),
        Source::new("extdata", "extdata").absent("'{}'"),
        Source::new("args", "id"),
    ],
    fills: Some(
        &[
            Fill::interned_if_set(
                "rocpd_string",
                &[Fill::field("category").or(Value::Null)],
            ),
            Fill::field("stack_id").or(Value::Null),
            Fill::field("parent_stack_id").or(Value::Null),
            Fill::field("correlation_id").or(Value::Null),
            Fill::constant(Value::Text("{}")),
            Fill::constant(Value::Text("{}")),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_string"],
};

pub(crate) const ARG_LAYOUT: Layout = Layout {
    kind: "Arg",
    role: KindRole::Child,
    table: "rocpd_arg",
    parent: Some("event_id"),
    order: Some("position"),
    sources: &[
        Source::new("position", "position"),
        Source::new("type", "type"),
        Source::new("name", "name"),
        Source::new("value", "value"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: None,
    interned: &[],
};

pub(crate) const PMC_EVENT_LAYOUT: Layout = Layout {
    kind: "PmcEvent",
    role: KindRole::Record,
    table: "rocpd_pmc_event",
    parent: None,
    order: None,
    sources: &[
        Source::new("event", "event_id"),
        Source::new("pmc", "pmc_id"),
        Source::new("value", "value"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::field("event").or(Value::Null),
            Fill::field("pmc"),
            Fill::field("value").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &[],
};

pub(crate) const REGION_LAYOUT: Layout = Layout {
    kind: "Region",
    role: KindRole::Record,
    table: "rocpd_region",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::field("node"),
            Fill::field("process"),
            Fill::field("thread"),
            Fill::field("start"),
            Fill::field("end"),
            Fill::interned("rocpd_string", &[Fill::field("name")]),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_string"],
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
        Source::new("name", "string")
            .via(&[("track_id", "rocpd_track"), ("name_id", "rocpd_string")])
            .inner("name"),
        Source::new("track_extdata", "extdata")
            .via(&[("track_id", "rocpd_track")])
            .absent("'{}'")
            .inner("extdata"),
        Source::new("timestamp", "timestamp"),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::interned(
                "rocpd_track",
                &[
                    Fill::field("node"),
                    Fill::field("process").or(Value::Null),
                    Fill::field("thread").or(Value::Null),
                    Fill::interned_if_set(
                        "rocpd_string",
                        &[Fill::field("name").or(Value::Null)],
                    ),
                    Fill::field("track_extdata").or(Value::Text("{}")).json(),
                ],
            ),
            Fill::field("timestamp"),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_track", "rocpd_string"],
};

pub(crate) const KERNEL_DISPATCH_LAYOUT: Layout = Layout {
    kind: "KernelDispatch",
    role: KindRole::Record,
    table: "rocpd_kernel_dispatch",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("agent", "agent_id"),
        Source::new("kernel", "kernel_id"),
        Source::new("dispatch_id", "dispatch_id"),
        Source::new("queue", "queue_id"),
        Source::new("stream", "stream_id"),
        Source::new("start", "start"),
        Source::new("end", "end"),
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
    ],
    fills: Some(
        &[
            Fill::field("node"),
            Fill::field("process"),
            Fill::field("thread").or(Value::Null),
            Fill::field("agent"),
            Fill::field("kernel"),
            Fill::field("dispatch_id"),
            Fill::field("queue"),
            Fill::field("stream"),
            Fill::field("start"),
            Fill::field("end"),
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
    interned: &["rocpd_string"],
};

pub(crate) const MEMORY_COPY_LAYOUT: Layout = Layout {
    kind: "MemoryCopy",
    role: KindRole::Record,
    table: "rocpd_memory_copy",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("dst_agent", "dst_agent_id"),
        Source::new("dst_address", "dst_address"),
        Source::new("src_agent", "src_agent_id"),
        Source::new("src_address", "src_address"),
        Source::new("size", "size"),
        Source::new("queue", "queue_id"),
        Source::new("stream", "stream_id"),
        Source::new("region_name", "string").via(&[("region_name_id", "rocpd_string")]),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::field("node"),
            Fill::field("process"),
            Fill::field("thread").or(Value::Null),
            Fill::field("start"),
            Fill::field("end"),
            Fill::interned("rocpd_string", &[Fill::field("name")]),
            Fill::field("dst_agent").or(Value::Null),
            Fill::field("dst_address").or(Value::Null),
            Fill::field("src_agent").or(Value::Null),
            Fill::field("src_address").or(Value::Null),
            Fill::field("size"),
            Fill::field("queue").or(Value::Null),
            Fill::field("stream").or(Value::Null),
            Fill::interned_if_set(
                "rocpd_string",
                &[Fill::field("region_name").or(Value::Null)],
            ),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_string", "rocpd_string"],
};

pub(crate) const MEMORY_ALLOCATION_LAYOUT: Layout = Layout {
    kind: "MemoryAllocation",
    role: KindRole::Record,
    table: "rocpd_memory_allocate",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("agent", "agent_id"),
        Source::new("type", "type"),
        Source::new("level", "level"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("address", "address"),
        Source::new("size", "size"),
        Source::new("queue", "queue_id"),
        Source::new("stream", "stream_id"),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::field("node"),
            Fill::field("process"),
            Fill::field("thread").or(Value::Null),
            Fill::field("agent").or(Value::Null),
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
            Fill::field("start"),
            Fill::field("end"),
            Fill::field("address").or(Value::Null),
            Fill::field("size"),
            Fill::field("queue").or(Value::Null),
            Fill::field("stream").or(Value::Null),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &[],
};

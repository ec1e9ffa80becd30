// Generated from schema/3.0.2/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 3.0.2 keeps each field.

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
    GRAPH_LAUNCH_LAYOUT,
];

use crate::generated::v3_0_0::layouts::INTERNED_STRING_LAYOUT;
use crate::generated::v3_0_0::layouts::NODE_LAYOUT;
use crate::generated::v3_0_0::layouts::PROCESS_LAYOUT;
use crate::generated::v3_0_0::layouts::THREAD_LAYOUT;
use crate::generated::v3_0_0::layouts::AGENT_LAYOUT;
use crate::generated::v3_0_0::layouts::QUEUE_LAYOUT;
use crate::generated::v3_0_0::layouts::STREAM_LAYOUT;
use crate::generated::v3_0_0::layouts::PMC_LAYOUT;
use crate::generated::v3_0_0::layouts::CODE_OBJECT_LAYOUT;
use crate::generated::v3_0_0::layouts::KERNEL_SYMBOL_LAYOUT;
use crate::generated::v3_0_0::layouts::TRACK_LAYOUT;
use crate::generated::v3_0_0::layouts::EVENT_LAYOUT;
use crate::generated::v3_0_0::layouts::ARG_LAYOUT;
use crate::generated::v3_0_0::layouts::PMC_EVENT_LAYOUT;
use crate::generated::v3_0_0::layouts::REGION_LAYOUT;
use crate::generated::v3_0_0::layouts::SAMPLE_LAYOUT;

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
        Source::new("graph_exec_id", "graph_exec_id").absent("0"),
        Source::new("graph_node_id", "graph_node_id").absent("0"),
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
            Fill::field("graph_exec_id").or(Value::Integer(0)),
            Fill::field("graph_node_id").or(Value::Integer(0)),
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
        Source::new("graph_exec_id", "graph_exec_id").absent("0"),
        Source::new("graph_node_id", "graph_node_id").absent("0"),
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
            Fill::field("graph_exec_id").or(Value::Integer(0)),
            Fill::field("graph_node_id").or(Value::Integer(0)),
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

use crate::generated::v3_0_0::layouts::MEMORY_ALLOCATION_LAYOUT;

pub(crate) const GRAPH_LAUNCH_LAYOUT: Layout = Layout {
    kind: "GraphLaunch",
    role: KindRole::Record,
    table: "rocpd_graph_launch",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("agent", "agent_id"),
        Source::new("queue", "queue_id"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("graph_exec_id", "graph_exec_id"),
        Source::new("kernel_dispatch_count", "kernel_dispatch_count").absent("0"),
        Source::new("event", "event_id"),
        Source::new("extdata", "extdata").absent("'{}'"),
    ],
    fills: Some(
        &[
            Fill::field("node"),
            Fill::field("process"),
            Fill::field("thread").or(Value::Null),
            Fill::field("agent").or(Value::Null),
            Fill::field("queue").or(Value::Null),
            Fill::field("start"),
            Fill::field("end"),
            Fill::field("graph_exec_id"),
            Fill::field("kernel_dispatch_count").or(Value::Integer(0)),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &[],
};

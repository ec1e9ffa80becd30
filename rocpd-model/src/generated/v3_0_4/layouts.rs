// Generated from schema/3.0.4/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 3.0.4 keeps each field.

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
    HIP_EVENT_LAYOUT,
    GRAPH_LAUNCH_LAYOUT,
];

use crate::generated::v3_0_0::layouts::INTERNED_STRING_LAYOUT;
use crate::generated::v3_0_0::layouts::NODE_LAYOUT;
use crate::generated::v3_0_0::layouts::PROCESS_LAYOUT;
use crate::generated::v3_0_0::layouts::THREAD_LAYOUT;
use crate::generated::v3_0_0::layouts::AGENT_LAYOUT;
use crate::generated::v3_0_0::layouts::QUEUE_LAYOUT;
use crate::generated::v3_0_0::layouts::STREAM_LAYOUT;
use crate::generated::v3_0_3::layouts::PMC_LAYOUT;
use crate::generated::v3_0_0::layouts::CODE_OBJECT_LAYOUT;
use crate::generated::v3_0_0::layouts::KERNEL_SYMBOL_LAYOUT;
use crate::generated::v3_0_0::layouts::TRACK_LAYOUT;
use crate::generated::v3_0_0::layouts::EVENT_LAYOUT;
use crate::generated::v3_0_0::layouts::ARG_LAYOUT;
use crate::generated::v3_0_3::layouts::PMC_EVENT_LAYOUT;
use crate::generated::v3_0_0::layouts::REGION_LAYOUT;
use crate::generated::v3_0_0::layouts::SAMPLE_LAYOUT;
use crate::generated::v3_0_2::layouts::KERNEL_DISPATCH_LAYOUT;
use crate::generated::v3_0_2::layouts::MEMORY_COPY_LAYOUT;
use crate::generated::v3_0_0::layouts::MEMORY_ALLOCATION_LAYOUT;

pub(crate) const HIP_EVENT_LAYOUT: Layout = Layout {
    kind: "HipEvent",
    role: KindRole::Record,
    table: "rocpd_hip_event",
    parent: None,
    order: None,
    sources: &[
        Source::new("node", "nid"),
        Source::new("process", "pid"),
        Source::new("thread", "tid"),
        Source::new("start", "start"),
        Source::new("end", "end"),
        Source::new("name", "string").via(&[("name_id", "rocpd_string")]),
        Source::new("agent", "agent_id"),
        Source::new("queue", "queue_id"),
        Source::new("stream", "stream_id"),
        Source::new("hip_event_handle", "hip_event_handle"),
        Source::new("source_queue_id", "source_queue_id"),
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
            Fill::field("agent").or(Value::Null),
            Fill::field("queue").or(Value::Null),
            Fill::field("stream").or(Value::Null),
            Fill::field("hip_event_handle"),
            Fill::field("source_queue_id").or(Value::Null),
            Fill::field("event").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &["rocpd_string"],
};

use crate::generated::v3_0_2::layouts::GRAPH_LAUNCH_LAYOUT;

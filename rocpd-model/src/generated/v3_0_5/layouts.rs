// Generated from schema/3.0.5/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 3.0.5 keeps each field.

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
        Source::new("spm_support", "spm_support"),
        Source::new("xcc", "xcc"),
        Source::new("shader_engine", "shader_engine"),
        Source::new("shader_array", "shader_array"),
        Source::new("wgp", "wgp"),
        Source::new("instance", "instance"),
    ],
    fills: None,
    interned: &[],
};

use crate::generated::v3_0_0::layouts::CODE_OBJECT_LAYOUT;
use crate::generated::v3_0_0::layouts::KERNEL_SYMBOL_LAYOUT;
use crate::generated::v3_0_0::layouts::TRACK_LAYOUT;
use crate::generated::v3_0_0::layouts::EVENT_LAYOUT;
use crate::generated::v3_0_0::layouts::ARG_LAYOUT;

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
        Source::new("sample", "sample_id"),
    ],
    fills: Some(
        &[
            Fill::field("event").or(Value::Null),
            Fill::field("sample").or(Value::Null),
            Fill::field("pmc"),
            Fill::field("value").or(Value::Null),
            Fill::field("extdata").or(Value::Text("{}")).json(),
        ],
    ),
    interned: &[],
};

use crate::generated::v3_0_0::layouts::REGION_LAYOUT;
use crate::generated::v3_0_0::layouts::SAMPLE_LAYOUT;
use crate::generated::v3_0_2::layouts::KERNEL_DISPATCH_LAYOUT;
use crate::generated::v3_0_2::layouts::MEMORY_COPY_LAYOUT;
use crate::generated::v3_0_0::layouts::MEMORY_ALLOCATION_LAYOUT;
use crate::generated::v3_0_4::layouts::HIP_EVENT_LAYOUT;
use crate::generated::v3_0_2::layouts::GRAPH_LAUNCH_LAYOUT;

// Generated from schema/3.0.1/ by `cargo xtask gen-schema`. Do not edit.

//! Where schema 3.0.1 keeps each field.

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
use crate::generated::v3_0_0::layouts::KERNEL_DISPATCH_LAYOUT;
use crate::generated::v3_0_0::layouts::MEMORY_COPY_LAYOUT;
use crate::generated::v3_0_0::layouts::MEMORY_ALLOCATION_LAYOUT;

// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! How each kind is stored in a version that is chosen at run time.

use super::records::*;
use super::versions::SchemaVersion;
use super::writers::*;
#[allow(unused_imports)]
use crate::write::storable::{Registered, Storable, store_row};
use crate::write::Sink;
use crate::{Handle, Result};

/// What stores a row of a batch of this kind, unless it is only an element of lists.
pub(crate) fn row_writer(kind: &str) -> Option<crate::write::storable::RowWriter> {
    match kind {
        "Node" => Some(store_row::<Node>),
        "Process" => Some(store_row::<Process>),
        "Thread" => Some(store_row::<Thread>),
        "Agent" => Some(store_row::<Agent>),
        "Queue" => Some(store_row::<Queue>),
        "Stream" => Some(store_row::<Stream>),
        "Pmc" => Some(store_row::<Pmc>),
        "CodeObject" => Some(store_row::<CodeObject>),
        "KernelSymbol" => Some(store_row::<KernelSymbol>),
        "InternedString" => Some(store_row::<InternedString>),
        "Track" => Some(store_row::<Track>),
        "Category" => Some(store_row::<Category>),
        "AddressRange" => Some(store_row::<AddressRange>),
        "SourceCode" => Some(store_row::<SourceCode>),
        "ProgramCounter" => Some(store_row::<ProgramCounter>),
        "Event" => Some(store_row::<Event>),
        "Region" => Some(store_row::<Region>),
        "Sample" => Some(store_row::<Sample>),
        "PmcEvent" => Some(store_row::<PmcEvent>),
        "KernelDispatch" => Some(store_row::<KernelDispatch>),
        "MemoryCopy" => Some(store_row::<MemoryCopy>),
        "MemoryAllocation" => Some(store_row::<MemoryAllocation>),
        "GraphLaunch" => Some(store_row::<GraphLaunch>),
        "HipEvent" => Some(store_row::<HipEvent>),
        _ => None,
    }
}

impl Storable for Node {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_node(sink, id, self)
    }
}

impl Registered for Node {
    fn placeholder() -> Self {
        Self {
            hash: crate::data::decode::FromColumn::blank(),
            machine_id: crate::data::decode::FromColumn::blank(),
            system_name: None,
            hostname: None,
            release: None,
            version: None,
            hardware_name: None,
            domain_name: None,
            name: None,
        }
    }
}

impl Storable for Process {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_process(sink, id, self)
    }
}

impl Registered for Process {
    fn placeholder() -> Self {
        Self {
            node: None,
            ppid: None,
            pid: crate::data::decode::FromColumn::blank(),
            init: None,
            fini: None,
            start: None,
            end: None,
            command: None,
            environment: None,
            extdata: None,
            name: None,
        }
    }
}

impl Storable for Thread {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_thread(sink, id, self)
    }
}

impl Registered for Thread {
    fn placeholder() -> Self {
        Self {
            node: None,
            ppid: None,
            process: None,
            tid: crate::data::decode::FromColumn::blank(),
            name: None,
            start: None,
            end: None,
            extdata: None,
        }
    }
}

impl Storable for Agent {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_agent(sink, id, self)
    }
}

impl Registered for Agent {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            r#type: None,
            absolute_index: None,
            logical_index: None,
            type_index: None,
            uuid: None,
            name: None,
            model_name: None,
            vendor_name: None,
            product_name: None,
            user_name: None,
            extdata: None,
            generic_name: None,
        }
    }
}

impl Storable for Queue {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_queue(sink, id, self)
    }
}

impl Registered for Queue {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            name: None,
            extdata: None,
        }
    }
}

impl Storable for Stream {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_stream(sink, id, self)
    }
}

impl Registered for Stream {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            name: None,
            extdata: None,
        }
    }
}

impl Storable for Pmc {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_pmc(sink, id, self)
    }
}

impl Registered for Pmc {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            agent: None,
            target_arch: None,
            event_code: None,
            instance_id: None,
            name: crate::data::decode::FromColumn::blank(),
            symbol: crate::data::decode::FromColumn::blank(),
            description: None,
            long_description: None,
            component: None,
            units: None,
            value_type: None,
            block: None,
            expression: None,
            is_constant: None,
            is_derived: None,
            extdata: None,
            spm_support: None,
            xcc: None,
            shader_engine: None,
            shader_array: None,
            wgp: None,
            instance: None,
            qualifier: None,
        }
    }
}

impl Storable for CodeObject {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_code_object(sink, id, self)
    }
}

impl Registered for CodeObject {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            agent: None,
            uri: None,
            load_base: None,
            load_size: None,
            load_delta: None,
            storage_type: None,
            extdata: None,
        }
    }
}

impl Storable for KernelSymbol {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_kernel_symbol(sink, id, self)
    }
}

impl Registered for KernelSymbol {
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            code_object: None,
            kernel_name: None,
            display_name: None,
            kernel_object: None,
            kernarg_segment_size: None,
            kernarg_segment_alignment: None,
            group_segment_size: None,
            private_segment_size: None,
            sgpr_count: None,
            arch_vgpr_count: None,
            accum_vgpr_count: None,
            extdata: None,
        }
    }
}

impl Storable for InternedString {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_interned_string(sink, id, self)
    }
}

impl Storable for Track {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_track(sink, id, self)
    }
}

impl Storable for Category {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_category(sink, id, self)
    }
}

impl Storable for AddressRange {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_address_range(sink, id, self)
    }
}

impl Storable for SourceCode {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_source_code(sink, id, self)
    }
}

impl Storable for ProgramCounter {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_program_counter(sink, id, self)
    }
}

impl Storable for Event {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_event(sink, id, self)
    }
}

impl Storable for Region {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_region(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for Sample {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_sample(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for PmcEvent {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_pmc_event(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for KernelDispatch {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_kernel_dispatch(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for MemoryCopy {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_memory_copy(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for MemoryAllocation {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_memory_allocation(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for GraphLaunch {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_graph_launch(sink, id, self).map(|written| written.handle)
    }
}

impl Storable for HipEvent {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>> {
        version.write_hip_event(sink, id, self).map(|written| written.handle)
    }
}

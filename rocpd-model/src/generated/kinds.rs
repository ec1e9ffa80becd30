// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! How each kind is decoded, converted and stored.

use super::records::*;
use super::versions::SchemaVersion;
use super::writers::*;
use crate::convert::Rebinder;
use crate::kind::{Interned, Kind, KindVisitor, RecordKind, Registered, Storable};
use crate::read::Decoder;
use crate::value::{FromCell, ToValue as _};
use crate::write::Sink;
use crate::{Handle, Result, Value};

/// Shows every kind that can be written by itself to `visitor`, each after those it points at.
pub(crate) fn visit_kinds(visitor: &mut impl KindVisitor) -> Result<()> {
    visitor.registered::<Node>()?;
    visitor.registered::<Process>()?;
    visitor.registered::<Thread>()?;
    visitor.registered::<Agent>()?;
    visitor.registered::<Queue>()?;
    visitor.registered::<Stream>()?;
    visitor.registered::<Pmc>()?;
    visitor.registered::<CodeObject>()?;
    visitor.registered::<KernelSymbol>()?;
    visitor.interned::<InternedString>()?;
    visitor.interned::<Track>()?;
    visitor.interned::<Category>()?;
    visitor.interned::<AddressRange>()?;
    visitor.interned::<SourceCode>()?;
    visitor.interned::<ProgramCounter>()?;
    visitor.shared::<Event>()?;
    visitor.record::<Region>()?;
    visitor.record::<Sample>()?;
    visitor.record::<PmcEvent>()?;
    visitor.record::<KernelDispatch>()?;
    visitor.record::<MemoryCopy>()?;
    visitor.record::<MemoryAllocation>()?;
    visitor.record::<GraphLaunch>()?;
    visitor.record::<HipEvent>()?;
    Ok(())
}

impl Kind for Node {
    const KIND: &'static str = "Node";
    const FIELDS: &'static [&'static str] = &[
        "hash",
        "machine_id",
        "system_name",
        "hostname",
        "release",
        "version",
        "hardware_name",
        "domain_name",
        "name",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            hash: row.cell()?,
            machine_id: row.cell()?,
            system_name: row.cell()?,
            hostname: row.cell()?,
            release: row.cell()?,
            version: row.cell()?,
            hardware_name: row.cell()?,
            domain_name: row.cell()?,
            name: row.cell()?,
        })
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
    const HAS_OWN_ID: bool = false;
    fn placeholder() -> Self {
        Self {
            hash: FromCell::blank(),
            machine_id: FromCell::blank(),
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

impl Kind for Process {
    const KIND: &'static str = "Process";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "ppid",
        "pid",
        "init",
        "fini",
        "start",
        "end",
        "command",
        "environment",
        "extdata",
        "name",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            ppid: row.cell()?,
            pid: row.cell()?,
            init: row.cell()?,
            fini: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            command: row.cell()?,
            environment: row.cell()?,
            extdata: row.cell()?,
            name: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Process.node", &mut self.node)?;
        Ok(())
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
    const HAS_OWN_ID: bool = true;
    fn placeholder() -> Self {
        Self {
            node: None,
            ppid: None,
            pid: FromCell::blank(),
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

impl Kind for Thread {
    const KIND: &'static str = "Thread";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "ppid",
        "process",
        "tid",
        "name",
        "start",
        "end",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            ppid: row.cell()?,
            process: row.cell()?,
            tid: row.cell()?,
            name: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Thread.node", &mut self.node)?;
        ids.handle("Thread.process", &mut self.process)?;
        Ok(())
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
    const HAS_OWN_ID: bool = true;
    fn placeholder() -> Self {
        Self {
            node: None,
            ppid: None,
            process: None,
            tid: FromCell::blank(),
            name: None,
            start: None,
            end: None,
            extdata: None,
        }
    }
}

impl Kind for Agent {
    const KIND: &'static str = "Agent";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "type",
        "absolute_index",
        "logical_index",
        "type_index",
        "uuid",
        "name",
        "model_name",
        "vendor_name",
        "product_name",
        "user_name",
        "extdata",
        "generic_name",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            r#type: row.cell()?,
            absolute_index: row.cell()?,
            logical_index: row.cell()?,
            type_index: row.cell()?,
            uuid: row.cell()?,
            name: row.cell()?,
            model_name: row.cell()?,
            vendor_name: row.cell()?,
            product_name: row.cell()?,
            user_name: row.cell()?,
            extdata: row.cell()?,
            generic_name: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Agent.node", &mut self.node)?;
        ids.handle("Agent.process", &mut self.process)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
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

impl Kind for Queue {
    const KIND: &'static str = "Queue";
    const FIELDS: &'static [&'static str] = &["node", "process", "name", "extdata"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            name: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Queue.node", &mut self.node)?;
        ids.handle("Queue.process", &mut self.process)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            name: None,
            extdata: None,
        }
    }
}

impl Kind for Stream {
    const KIND: &'static str = "Stream";
    const FIELDS: &'static [&'static str] = &["node", "process", "name", "extdata"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            name: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Stream.node", &mut self.node)?;
        ids.handle("Stream.process", &mut self.process)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            name: None,
            extdata: None,
        }
    }
}

impl Kind for Pmc {
    const KIND: &'static str = "Pmc";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "agent",
        "target_arch",
        "event_code",
        "instance_id",
        "name",
        "symbol",
        "description",
        "long_description",
        "component",
        "units",
        "value_type",
        "block",
        "expression",
        "is_constant",
        "is_derived",
        "extdata",
        "spm_support",
        "xcc",
        "shader_engine",
        "shader_array",
        "wgp",
        "instance",
        "qualifier",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            agent: row.cell()?,
            target_arch: row.cell()?,
            event_code: row.cell()?,
            instance_id: row.cell()?,
            name: row.cell()?,
            symbol: row.cell()?,
            description: row.cell()?,
            long_description: row.cell()?,
            component: row.cell()?,
            units: row.cell()?,
            value_type: row.cell()?,
            block: row.cell()?,
            expression: row.cell()?,
            is_constant: row.cell()?,
            is_derived: row.cell()?,
            extdata: row.cell()?,
            spm_support: row.cell()?,
            xcc: row.cell()?,
            shader_engine: row.cell()?,
            shader_array: row.cell()?,
            wgp: row.cell()?,
            instance: row.cell()?,
            qualifier: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Pmc.node", &mut self.node)?;
        ids.handle("Pmc.process", &mut self.process)?;
        ids.handle("Pmc.agent", &mut self.agent)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
    fn placeholder() -> Self {
        Self {
            node: None,
            process: None,
            agent: None,
            target_arch: None,
            event_code: None,
            instance_id: None,
            name: FromCell::blank(),
            symbol: FromCell::blank(),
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

impl Kind for CodeObject {
    const KIND: &'static str = "CodeObject";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "agent",
        "uri",
        "load_base",
        "load_size",
        "load_delta",
        "storage_type",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            agent: row.cell()?,
            uri: row.cell()?,
            load_base: row.cell()?,
            load_size: row.cell()?,
            load_delta: row.cell()?,
            storage_type: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("CodeObject.node", &mut self.node)?;
        ids.handle("CodeObject.process", &mut self.process)?;
        ids.handle("CodeObject.agent", &mut self.agent)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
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

impl Kind for KernelSymbol {
    const KIND: &'static str = "KernelSymbol";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "code_object",
        "kernel_name",
        "display_name",
        "kernel_object",
        "kernarg_segment_size",
        "kernarg_segment_alignment",
        "group_segment_size",
        "private_segment_size",
        "sgpr_count",
        "arch_vgpr_count",
        "accum_vgpr_count",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            code_object: row.cell()?,
            kernel_name: row.cell()?,
            display_name: row.cell()?,
            kernel_object: row.cell()?,
            kernarg_segment_size: row.cell()?,
            kernarg_segment_alignment: row.cell()?,
            group_segment_size: row.cell()?,
            private_segment_size: row.cell()?,
            sgpr_count: row.cell()?,
            arch_vgpr_count: row.cell()?,
            accum_vgpr_count: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("KernelSymbol.node", &mut self.node)?;
        ids.handle("KernelSymbol.process", &mut self.process)?;
        ids.handle("KernelSymbol.code_object", &mut self.code_object)?;
        Ok(())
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
    const HAS_OWN_ID: bool = false;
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

impl Kind for InternedString {
    const KIND: &'static str = "InternedString";
    const FIELDS: &'static [&'static str] = &["string"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self { string: row.cell()? })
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

impl Interned for InternedString {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([("string", self.string.value())])
    }
}

impl Kind for Track {
    const KIND: &'static str = "Track";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "name",
        "extdata",
        "ppid",
        "agent",
        "queue",
        "stream",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            name: row.cell()?,
            extdata: row.cell()?,
            ppid: row.cell()?,
            agent: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Track.node", &mut self.node)?;
        ids.handle("Track.process", &mut self.process)?;
        ids.handle("Track.thread", &mut self.thread)?;
        ids.handle("Track.agent", &mut self.agent)?;
        ids.handle("Track.queue", &mut self.queue)?;
        ids.handle("Track.stream", &mut self.stream)?;
        Ok(())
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

impl Interned for Track {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([
            ("node", self.node.value()),
            ("process", self.process.value()),
            ("thread", self.thread.value()),
            ("name", self.name.value()),
            ("extdata", self.extdata.value()),
            ("ppid", self.ppid.value()),
            ("agent", self.agent.value()),
            ("queue", self.queue.value()),
            ("stream", self.stream.value()),
        ])
    }
}

impl Kind for Category {
    const KIND: &'static str = "Category";
    const FIELDS: &'static [&'static str] = &["name", "extdata"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            name: row.cell()?,
            extdata: row.cell()?,
        })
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

impl Interned for Category {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([("name", self.name.value()), ("extdata", self.extdata.value())])
    }
}

impl Kind for AddressRange {
    const KIND: &'static str = "AddressRange";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "address_base",
        "address_low",
        "address_high",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            address_base: row.cell()?,
            address_low: row.cell()?,
            address_high: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("AddressRange.node", &mut self.node)?;
        ids.handle("AddressRange.process", &mut self.process)?;
        Ok(())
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

impl Interned for AddressRange {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([
            ("node", self.node.value()),
            ("process", self.process.value()),
            ("address_base", self.address_base.value()),
            ("address_low", self.address_low.value()),
            ("address_high", self.address_high.value()),
            ("extdata", self.extdata.value()),
        ])
    }
}

impl Kind for SourceCode {
    const KIND: &'static str = "SourceCode";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "address",
        "file",
        "line_number",
        "lines",
        "instructions",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            address: row.nested()?,
            file: row.cell()?,
            line_number: row.cell()?,
            lines: row.cell()?,
            instructions: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("SourceCode.node", &mut self.node)?;
        ids.handle("SourceCode.process", &mut self.process)?;
        ids.each(&mut self.address)?;
        Ok(())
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

impl Interned for SourceCode {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([
            ("node", self.node.value()),
            ("process", self.process.value()),
            ("file", self.file.value()),
            ("line_number", self.line_number.value()),
            ("lines", self.lines.value()),
            ("instructions", self.instructions.value()),
            ("extdata", self.extdata.value()),
        ])
    }
}

impl Kind for ProgramCounter {
    const KIND: &'static str = "ProgramCounter";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "function",
        "address",
        "file",
        "line",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            function: row.cell()?,
            address: row.nested()?,
            file: row.cell()?,
            line: row.cell()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("ProgramCounter.node", &mut self.node)?;
        ids.handle("ProgramCounter.process", &mut self.process)?;
        ids.each(&mut self.address)?;
        Ok(())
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

impl Interned for ProgramCounter {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([
            ("node", self.node.value()),
            ("process", self.process.value()),
            ("function", self.function.value()),
            ("file", self.file.value()),
            ("line", self.line.value()),
            ("extdata", self.extdata.value()),
        ])
    }
}

impl Kind for Arg {
    const KIND: &'static str = "Arg";
    const FIELDS: &'static [&'static str] = &[
        "position",
        "type",
        "name",
        "value",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            position: row.position()?,
            r#type: row.cell()?,
            name: row.cell()?,
            value: row.cell()?,
            extdata: row.cell()?,
        })
    }
}

impl Kind for LineInfo {
    const KIND: &'static str = "LineInfo";
    const FIELDS: &'static [&'static str] = &["source_code", "pc", "extdata"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            source_code: row.nested()?,
            pc: row.nested()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.each(&mut self.source_code)?;
        ids.each(&mut self.pc)?;
        Ok(())
    }
}

impl Kind for Frame {
    const KIND: &'static str = "Frame";
    const FIELDS: &'static [&'static str] = &["pc", "depth", "extdata"];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            pc: row.nested()?,
            depth: row.position()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.each(&mut self.pc)?;
        Ok(())
    }
}

impl Kind for Event {
    const KIND: &'static str = "Event";
    const FIELDS: &'static [&'static str] = &[
        "category",
        "stack_id",
        "parent_stack_id",
        "correlation_id",
        "call_stack",
        "call_stack_json",
        "line_info",
        "line_info_json",
        "extdata",
        "args",
        "category_extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            category: row.cell()?,
            stack_id: row.cell()?,
            parent_stack_id: row.cell()?,
            correlation_id: row.cell()?,
            call_stack: row.json_or_rows()?,
            call_stack_json: row.raw_json::<Frame>()?,
            line_info: row.json_or_rows()?,
            line_info_json: row.raw_json::<LineInfo>()?,
            extdata: row.cell()?,
            args: row.rows()?,
            category_extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.each(&mut self.call_stack)?;
        ids.each(&mut self.line_info)?;
        ids.each(&mut self.args)?;
        Ok(())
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

impl Kind for Region {
    const KIND: &'static str = "Region";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "start",
        "end",
        "name",
        "event",
        "extdata",
        "track_ppid",
        "agent",
        "queue",
        "stream",
        "track_name",
        "track_extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            name: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
            track_ppid: row.cell()?,
            agent: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            track_name: row.cell()?,
            track_extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Region.node", &mut self.node)?;
        ids.handle("Region.process", &mut self.process)?;
        ids.handle("Region.thread", &mut self.thread)?;
        ids.shared("Region.event", &mut self.event)?;
        ids.handle("Region.agent", &mut self.agent)?;
        ids.handle("Region.queue", &mut self.queue)?;
        ids.handle("Region.stream", &mut self.stream)?;
        Ok(())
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

impl RecordKind for Region {}

impl From<Region> for Record {
    fn from(record: Region) -> Self {
        Self::Region(record)
    }
}

impl Kind for Sample {
    const KIND: &'static str = "Sample";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "name",
        "track_extdata",
        "timestamp",
        "event",
        "extdata",
        "track_ppid",
        "agent",
        "queue",
        "stream",
        "track_name",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            name: row.cell()?,
            track_extdata: row.cell()?,
            timestamp: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
            track_ppid: row.cell()?,
            agent: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            track_name: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("Sample.node", &mut self.node)?;
        ids.handle("Sample.process", &mut self.process)?;
        ids.handle("Sample.thread", &mut self.thread)?;
        ids.shared("Sample.event", &mut self.event)?;
        ids.handle("Sample.agent", &mut self.agent)?;
        ids.handle("Sample.queue", &mut self.queue)?;
        ids.handle("Sample.stream", &mut self.stream)?;
        Ok(())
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

impl RecordKind for Sample {}

impl From<Sample> for Record {
    fn from(record: Sample) -> Self {
        Self::Sample(record)
    }
}

impl Kind for PmcEvent {
    const KIND: &'static str = "PmcEvent";
    const FIELDS: &'static [&'static str] = &[
        "event",
        "pmc",
        "value",
        "extdata",
        "sample",
        "xcc",
        "shader_engine",
        "instance",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            event: row.shared()?,
            pmc: row.cell()?,
            value: row.cell()?,
            extdata: row.cell()?,
            sample: row.cell()?,
            xcc: row.cell()?,
            shader_engine: row.cell()?,
            instance: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.shared("PmcEvent.event", &mut self.event)?;
        ids.handle("PmcEvent.pmc", &mut self.pmc)?;
        ids.handle("PmcEvent.sample", &mut self.sample)?;
        Ok(())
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

impl RecordKind for PmcEvent {}

impl From<PmcEvent> for Record {
    fn from(record: PmcEvent) -> Self {
        Self::PmcEvent(record)
    }
}

impl Kind for KernelDispatch {
    const KIND: &'static str = "KernelDispatch";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "agent",
        "kernel",
        "dispatch_id",
        "queue",
        "stream",
        "start",
        "end",
        "private_segment_size",
        "group_segment_size",
        "workgroup_size_x",
        "workgroup_size_y",
        "workgroup_size_z",
        "grid_size_x",
        "grid_size_y",
        "grid_size_z",
        "region_name",
        "event",
        "extdata",
        "graph_exec_id",
        "graph_node_id",
        "track_ppid",
        "track_name",
        "track_extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            agent: row.cell()?,
            kernel: row.cell()?,
            dispatch_id: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            private_segment_size: row.cell()?,
            group_segment_size: row.cell()?,
            workgroup_size_x: row.cell()?,
            workgroup_size_y: row.cell()?,
            workgroup_size_z: row.cell()?,
            grid_size_x: row.cell()?,
            grid_size_y: row.cell()?,
            grid_size_z: row.cell()?,
            region_name: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
            graph_exec_id: row.cell()?,
            graph_node_id: row.cell()?,
            track_ppid: row.cell()?,
            track_name: row.cell()?,
            track_extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("KernelDispatch.node", &mut self.node)?;
        ids.handle("KernelDispatch.process", &mut self.process)?;
        ids.handle("KernelDispatch.thread", &mut self.thread)?;
        ids.handle("KernelDispatch.agent", &mut self.agent)?;
        ids.handle("KernelDispatch.kernel", &mut self.kernel)?;
        ids.handle("KernelDispatch.queue", &mut self.queue)?;
        ids.handle("KernelDispatch.stream", &mut self.stream)?;
        ids.shared("KernelDispatch.event", &mut self.event)?;
        Ok(())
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

impl RecordKind for KernelDispatch {}

impl From<KernelDispatch> for Record {
    fn from(record: KernelDispatch) -> Self {
        Self::KernelDispatch(record)
    }
}

impl Kind for MemoryCopy {
    const KIND: &'static str = "MemoryCopy";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "start",
        "end",
        "name",
        "dst_agent",
        "dst_address",
        "src_agent",
        "src_address",
        "size",
        "queue",
        "stream",
        "region_name",
        "event",
        "extdata",
        "graph_exec_id",
        "graph_node_id",
        "track_ppid",
        "agent",
        "track_name",
        "track_extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            name: row.cell()?,
            dst_agent: row.cell()?,
            dst_address: row.cell()?,
            src_agent: row.cell()?,
            src_address: row.cell()?,
            size: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            region_name: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
            graph_exec_id: row.cell()?,
            graph_node_id: row.cell()?,
            track_ppid: row.cell()?,
            agent: row.cell()?,
            track_name: row.cell()?,
            track_extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("MemoryCopy.node", &mut self.node)?;
        ids.handle("MemoryCopy.process", &mut self.process)?;
        ids.handle("MemoryCopy.thread", &mut self.thread)?;
        ids.handle("MemoryCopy.dst_agent", &mut self.dst_agent)?;
        ids.handle("MemoryCopy.src_agent", &mut self.src_agent)?;
        ids.handle("MemoryCopy.queue", &mut self.queue)?;
        ids.handle("MemoryCopy.stream", &mut self.stream)?;
        ids.shared("MemoryCopy.event", &mut self.event)?;
        ids.handle("MemoryCopy.agent", &mut self.agent)?;
        Ok(())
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

impl RecordKind for MemoryCopy {}

impl From<MemoryCopy> for Record {
    fn from(record: MemoryCopy) -> Self {
        Self::MemoryCopy(record)
    }
}

impl Kind for MemoryAllocation {
    const KIND: &'static str = "MemoryAllocation";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "agent",
        "type",
        "level",
        "start",
        "end",
        "address",
        "size",
        "queue",
        "stream",
        "event",
        "extdata",
        "track_ppid",
        "track_name",
        "track_extdata",
        "name",
        "region_name",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            agent: row.cell()?,
            r#type: row.cell()?,
            level: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            address: row.cell()?,
            size: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
            track_ppid: row.cell()?,
            track_name: row.cell()?,
            track_extdata: row.cell()?,
            name: row.cell()?,
            region_name: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("MemoryAllocation.node", &mut self.node)?;
        ids.handle("MemoryAllocation.process", &mut self.process)?;
        ids.handle("MemoryAllocation.thread", &mut self.thread)?;
        ids.handle("MemoryAllocation.agent", &mut self.agent)?;
        ids.handle("MemoryAllocation.queue", &mut self.queue)?;
        ids.handle("MemoryAllocation.stream", &mut self.stream)?;
        ids.shared("MemoryAllocation.event", &mut self.event)?;
        Ok(())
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

impl RecordKind for MemoryAllocation {}

impl From<MemoryAllocation> for Record {
    fn from(record: MemoryAllocation) -> Self {
        Self::MemoryAllocation(record)
    }
}

impl Kind for GraphLaunch {
    const KIND: &'static str = "GraphLaunch";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "agent",
        "queue",
        "start",
        "end",
        "graph_exec_id",
        "kernel_dispatch_count",
        "event",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            agent: row.cell()?,
            queue: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            graph_exec_id: row.cell()?,
            kernel_dispatch_count: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("GraphLaunch.node", &mut self.node)?;
        ids.handle("GraphLaunch.process", &mut self.process)?;
        ids.handle("GraphLaunch.thread", &mut self.thread)?;
        ids.handle("GraphLaunch.agent", &mut self.agent)?;
        ids.handle("GraphLaunch.queue", &mut self.queue)?;
        ids.shared("GraphLaunch.event", &mut self.event)?;
        Ok(())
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

impl RecordKind for GraphLaunch {}

impl From<GraphLaunch> for Record {
    fn from(record: GraphLaunch) -> Self {
        Self::GraphLaunch(record)
    }
}

impl Kind for HipEvent {
    const KIND: &'static str = "HipEvent";
    const FIELDS: &'static [&'static str] = &[
        "node",
        "process",
        "thread",
        "start",
        "end",
        "name",
        "agent",
        "queue",
        "stream",
        "hip_event_handle",
        "source_queue_id",
        "event",
        "extdata",
    ];
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self> {
        Ok(Self {
            node: row.cell()?,
            process: row.cell()?,
            thread: row.cell()?,
            start: row.cell()?,
            end: row.cell()?,
            name: row.cell()?,
            agent: row.cell()?,
            queue: row.cell()?,
            stream: row.cell()?,
            hip_event_handle: row.cell()?,
            source_queue_id: row.cell()?,
            event: row.shared()?,
            extdata: row.cell()?,
        })
    }
    fn rebind(&mut self, ids: &mut Rebinder<'_>) -> Result<()> {
        ids.handle("HipEvent.node", &mut self.node)?;
        ids.handle("HipEvent.process", &mut self.process)?;
        ids.handle("HipEvent.thread", &mut self.thread)?;
        ids.handle("HipEvent.agent", &mut self.agent)?;
        ids.handle("HipEvent.queue", &mut self.queue)?;
        ids.handle("HipEvent.stream", &mut self.stream)?;
        ids.shared("HipEvent.event", &mut self.event)?;
        Ok(())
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

impl RecordKind for HipEvent {}

impl From<HipEvent> for Record {
    fn from(record: HipEvent) -> Self {
        Self::HipEvent(record)
    }
}

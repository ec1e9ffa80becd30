// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! How each kind's struct is made from columns.

use super::descriptions::*;
use super::records::*;
use crate::data::decode::Decoder;
use crate::kind::{HandleVisitor, Interned, Kind, RecordKind};
use crate::{ToValue as _, Value};

impl Kind for Node {
    const KIND: &'static str = "Node";
    const DESCRIPTION: &'static crate::Description = &NODE_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            hash: row.cell(),
            machine_id: row.cell(),
            system_name: row.cell(),
            hostname: row.cell(),
            release: row.cell(),
            version: row.cell(),
            hardware_name: row.cell(),
            domain_name: row.cell(),
            name: row.cell(),
        }
    }
}

impl Kind for Process {
    const KIND: &'static str = "Process";
    const DESCRIPTION: &'static crate::Description = &PROCESS_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            ppid: row.cell(),
            pid: row.cell(),
            init: row.cell(),
            fini: row.cell(),
            start: row.cell(),
            end: row.cell(),
            command: row.cell(),
            environment: row.cell(),
            extdata: row.cell(),
            name: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Process.node", &mut self.node);
    }
}

impl Kind for Thread {
    const KIND: &'static str = "Thread";
    const DESCRIPTION: &'static crate::Description = &THREAD_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            ppid: row.cell(),
            process: row.cell(),
            tid: row.cell(),
            name: row.cell(),
            start: row.cell(),
            end: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Thread.node", &mut self.node);
        visitor.handle("Thread.process", &mut self.process);
    }
}

impl Kind for Agent {
    const KIND: &'static str = "Agent";
    const DESCRIPTION: &'static crate::Description = &AGENT_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            r#type: row.cell(),
            absolute_index: row.cell(),
            logical_index: row.cell(),
            type_index: row.cell(),
            uuid: row.cell(),
            name: row.cell(),
            model_name: row.cell(),
            vendor_name: row.cell(),
            product_name: row.cell(),
            user_name: row.cell(),
            extdata: row.cell(),
            generic_name: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Agent.node", &mut self.node);
        visitor.handle("Agent.process", &mut self.process);
    }
}

impl Kind for Queue {
    const KIND: &'static str = "Queue";
    const DESCRIPTION: &'static crate::Description = &QUEUE_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            name: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Queue.node", &mut self.node);
        visitor.handle("Queue.process", &mut self.process);
    }
}

impl Kind for Stream {
    const KIND: &'static str = "Stream";
    const DESCRIPTION: &'static crate::Description = &STREAM_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            name: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Stream.node", &mut self.node);
        visitor.handle("Stream.process", &mut self.process);
    }
}

impl Kind for Pmc {
    const KIND: &'static str = "Pmc";
    const DESCRIPTION: &'static crate::Description = &PMC_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            agent: row.cell(),
            target_arch: row.cell(),
            event_code: row.cell(),
            instance_id: row.cell(),
            name: row.cell(),
            symbol: row.cell(),
            description: row.cell(),
            long_description: row.cell(),
            component: row.cell(),
            units: row.cell(),
            value_type: row.cell(),
            block: row.cell(),
            expression: row.cell(),
            is_constant: row.cell(),
            is_derived: row.cell(),
            extdata: row.cell(),
            spm_support: row.cell(),
            xcc: row.cell(),
            shader_engine: row.cell(),
            shader_array: row.cell(),
            wgp: row.cell(),
            instance: row.cell(),
            qualifier: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Pmc.node", &mut self.node);
        visitor.handle("Pmc.process", &mut self.process);
        visitor.handle("Pmc.agent", &mut self.agent);
    }
}

impl Kind for CodeObject {
    const KIND: &'static str = "CodeObject";
    const DESCRIPTION: &'static crate::Description = &CODE_OBJECT_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            agent: row.cell(),
            uri: row.cell(),
            load_base: row.cell(),
            load_size: row.cell(),
            load_delta: row.cell(),
            storage_type: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("CodeObject.node", &mut self.node);
        visitor.handle("CodeObject.process", &mut self.process);
        visitor.handle("CodeObject.agent", &mut self.agent);
    }
}

impl Kind for KernelSymbol {
    const KIND: &'static str = "KernelSymbol";
    const DESCRIPTION: &'static crate::Description = &KERNEL_SYMBOL_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            code_object: row.cell(),
            kernel_name: row.cell(),
            display_name: row.cell(),
            kernel_object: row.cell(),
            kernarg_segment_size: row.cell(),
            kernarg_segment_alignment: row.cell(),
            group_segment_size: row.cell(),
            private_segment_size: row.cell(),
            sgpr_count: row.cell(),
            arch_vgpr_count: row.cell(),
            accum_vgpr_count: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("KernelSymbol.node", &mut self.node);
        visitor.handle("KernelSymbol.process", &mut self.process);
        visitor.handle("KernelSymbol.code_object", &mut self.code_object);
    }
}

impl Kind for InternedString {
    const KIND: &'static str = "InternedString";
    const DESCRIPTION: &'static crate::Description = &INTERNED_STRING_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self { string: row.cell() }
    }
}

impl Interned for InternedString {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([("string", self.string.value())])
    }
}

impl Kind for Track {
    const KIND: &'static str = "Track";
    const DESCRIPTION: &'static crate::Description = &TRACK_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            name: row.cell(),
            extdata: row.cell(),
            ppid: row.cell(),
            agent: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Track.node", &mut self.node);
        visitor.handle("Track.process", &mut self.process);
        visitor.handle("Track.thread", &mut self.thread);
        visitor.handle("Track.agent", &mut self.agent);
        visitor.handle("Track.queue", &mut self.queue);
        visitor.handle("Track.stream", &mut self.stream);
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
    const DESCRIPTION: &'static crate::Description = &CATEGORY_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            name: row.cell(),
            extdata: row.cell(),
        }
    }
}

impl Interned for Category {
    fn cells(&self) -> Vec<(&'static str, Value<'_>)> {
        Vec::from([("name", self.name.value()), ("extdata", self.extdata.value())])
    }
}

impl Kind for AddressRange {
    const KIND: &'static str = "AddressRange";
    const DESCRIPTION: &'static crate::Description = &ADDRESS_RANGE_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            address_base: row.cell(),
            address_low: row.cell(),
            address_high: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("AddressRange.node", &mut self.node);
        visitor.handle("AddressRange.process", &mut self.process);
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
    const DESCRIPTION: &'static crate::Description = &SOURCE_CODE_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            address: row.nested(),
            file: row.cell(),
            line_number: row.cell(),
            lines: row.cell(),
            instructions: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("SourceCode.node", &mut self.node);
        visitor.handle("SourceCode.process", &mut self.process);
        visitor.each(&mut self.address);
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
    const DESCRIPTION: &'static crate::Description = &PROGRAM_COUNTER_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            function: row.cell(),
            address: row.nested(),
            file: row.cell(),
            line: row.cell(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("ProgramCounter.node", &mut self.node);
        visitor.handle("ProgramCounter.process", &mut self.process);
        visitor.each(&mut self.address);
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
    const DESCRIPTION: &'static crate::Description = &ARG_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            position: row.position(),
            r#type: row.cell(),
            name: row.cell(),
            value: row.cell(),
            extdata: row.cell(),
        }
    }
}

impl Kind for LineInfo {
    const KIND: &'static str = "LineInfo";
    const DESCRIPTION: &'static crate::Description = &LINE_INFO_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            source_code: row.nested(),
            pc: row.nested(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.each(&mut self.source_code);
        visitor.each(&mut self.pc);
    }
}

impl Kind for Frame {
    const KIND: &'static str = "Frame";
    const DESCRIPTION: &'static crate::Description = &FRAME_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            pc: row.nested(),
            depth: row.position(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.each(&mut self.pc);
    }
}

impl Kind for Event {
    const KIND: &'static str = "Event";
    const DESCRIPTION: &'static crate::Description = &EVENT_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            category: row.cell(),
            stack_id: row.cell(),
            parent_stack_id: row.cell(),
            correlation_id: row.cell(),
            call_stack: row.json_or_rows(),
            call_stack_json: row.raw_json::<Frame>(),
            line_info: row.json_or_rows(),
            line_info_json: row.raw_json::<LineInfo>(),
            extdata: row.cell(),
            args: row.rows(),
            category_extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.each(&mut self.call_stack);
        visitor.each(&mut self.line_info);
        visitor.each(&mut self.args);
    }
}

impl Kind for Region {
    const KIND: &'static str = "Region";
    const DESCRIPTION: &'static crate::Description = &REGION_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            start: row.cell(),
            end: row.cell(),
            name: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
            track_ppid: row.cell(),
            agent: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            track_name: row.cell(),
            track_extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Region.node", &mut self.node);
        visitor.handle("Region.process", &mut self.process);
        visitor.handle("Region.thread", &mut self.thread);
        visitor.shared("Region.event", &mut self.event);
        visitor.handle("Region.agent", &mut self.agent);
        visitor.handle("Region.queue", &mut self.queue);
        visitor.handle("Region.stream", &mut self.stream);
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
    const DESCRIPTION: &'static crate::Description = &SAMPLE_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            name: row.cell(),
            track_extdata: row.cell(),
            timestamp: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
            track_ppid: row.cell(),
            agent: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            track_name: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("Sample.node", &mut self.node);
        visitor.handle("Sample.process", &mut self.process);
        visitor.handle("Sample.thread", &mut self.thread);
        visitor.shared("Sample.event", &mut self.event);
        visitor.handle("Sample.agent", &mut self.agent);
        visitor.handle("Sample.queue", &mut self.queue);
        visitor.handle("Sample.stream", &mut self.stream);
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
    const DESCRIPTION: &'static crate::Description = &PMC_EVENT_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            event: row.shared(),
            pmc: row.cell(),
            value: row.cell(),
            extdata: row.cell(),
            sample: row.cell(),
            xcc: row.cell(),
            shader_engine: row.cell(),
            instance: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.shared("PmcEvent.event", &mut self.event);
        visitor.handle("PmcEvent.pmc", &mut self.pmc);
        visitor.handle("PmcEvent.sample", &mut self.sample);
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
    const DESCRIPTION: &'static crate::Description = &KERNEL_DISPATCH_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            agent: row.cell(),
            kernel: row.cell(),
            dispatch_id: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            start: row.cell(),
            end: row.cell(),
            private_segment_size: row.cell(),
            group_segment_size: row.cell(),
            workgroup_size_x: row.cell(),
            workgroup_size_y: row.cell(),
            workgroup_size_z: row.cell(),
            grid_size_x: row.cell(),
            grid_size_y: row.cell(),
            grid_size_z: row.cell(),
            region_name: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
            graph_exec_id: row.cell(),
            graph_node_id: row.cell(),
            track_ppid: row.cell(),
            track_name: row.cell(),
            track_extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("KernelDispatch.node", &mut self.node);
        visitor.handle("KernelDispatch.process", &mut self.process);
        visitor.handle("KernelDispatch.thread", &mut self.thread);
        visitor.handle("KernelDispatch.agent", &mut self.agent);
        visitor.handle("KernelDispatch.kernel", &mut self.kernel);
        visitor.handle("KernelDispatch.queue", &mut self.queue);
        visitor.handle("KernelDispatch.stream", &mut self.stream);
        visitor.shared("KernelDispatch.event", &mut self.event);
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
    const DESCRIPTION: &'static crate::Description = &MEMORY_COPY_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            start: row.cell(),
            end: row.cell(),
            name: row.cell(),
            dst_agent: row.cell(),
            dst_address: row.cell(),
            src_agent: row.cell(),
            src_address: row.cell(),
            size: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            region_name: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
            graph_exec_id: row.cell(),
            graph_node_id: row.cell(),
            track_ppid: row.cell(),
            agent: row.cell(),
            track_name: row.cell(),
            track_extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("MemoryCopy.node", &mut self.node);
        visitor.handle("MemoryCopy.process", &mut self.process);
        visitor.handle("MemoryCopy.thread", &mut self.thread);
        visitor.handle("MemoryCopy.dst_agent", &mut self.dst_agent);
        visitor.handle("MemoryCopy.src_agent", &mut self.src_agent);
        visitor.handle("MemoryCopy.queue", &mut self.queue);
        visitor.handle("MemoryCopy.stream", &mut self.stream);
        visitor.shared("MemoryCopy.event", &mut self.event);
        visitor.handle("MemoryCopy.agent", &mut self.agent);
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
    const DESCRIPTION: &'static crate::Description = &MEMORY_ALLOCATION_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            agent: row.cell(),
            r#type: row.cell(),
            level: row.cell(),
            start: row.cell(),
            end: row.cell(),
            address: row.cell(),
            size: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
            track_ppid: row.cell(),
            track_name: row.cell(),
            track_extdata: row.cell(),
            name: row.cell(),
            region_name: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("MemoryAllocation.node", &mut self.node);
        visitor.handle("MemoryAllocation.process", &mut self.process);
        visitor.handle("MemoryAllocation.thread", &mut self.thread);
        visitor.handle("MemoryAllocation.agent", &mut self.agent);
        visitor.handle("MemoryAllocation.queue", &mut self.queue);
        visitor.handle("MemoryAllocation.stream", &mut self.stream);
        visitor.shared("MemoryAllocation.event", &mut self.event);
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
    const DESCRIPTION: &'static crate::Description = &GRAPH_LAUNCH_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            agent: row.cell(),
            queue: row.cell(),
            start: row.cell(),
            end: row.cell(),
            graph_exec_id: row.cell(),
            kernel_dispatch_count: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("GraphLaunch.node", &mut self.node);
        visitor.handle("GraphLaunch.process", &mut self.process);
        visitor.handle("GraphLaunch.thread", &mut self.thread);
        visitor.handle("GraphLaunch.agent", &mut self.agent);
        visitor.handle("GraphLaunch.queue", &mut self.queue);
        visitor.shared("GraphLaunch.event", &mut self.event);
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
    const DESCRIPTION: &'static crate::Description = &HIP_EVENT_KIND;
    fn decode(row: &mut Decoder<'_>) -> Self {
        Self {
            node: row.cell(),
            process: row.cell(),
            thread: row.cell(),
            start: row.cell(),
            end: row.cell(),
            name: row.cell(),
            agent: row.cell(),
            queue: row.cell(),
            stream: row.cell(),
            hip_event_handle: row.cell(),
            source_queue_id: row.cell(),
            event: row.shared(),
            extdata: row.cell(),
        }
    }
    fn visit_handles(&mut self, visitor: &mut HandleVisitor<'_>) {
        visitor.handle("HipEvent.node", &mut self.node);
        visitor.handle("HipEvent.process", &mut self.process);
        visitor.handle("HipEvent.thread", &mut self.thread);
        visitor.handle("HipEvent.agent", &mut self.agent);
        visitor.handle("HipEvent.queue", &mut self.queue);
        visitor.handle("HipEvent.stream", &mut self.stream);
        visitor.shared("HipEvent.event", &mut self.event);
    }
}

impl RecordKind for HipEvent {}

impl From<HipEvent> for Record {
    fn from(record: HipEvent) -> Self {
        Self::HipEvent(record)
    }
}

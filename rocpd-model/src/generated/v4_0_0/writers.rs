// Generated from schema/4.0.0/ by `cargo xtask gen-schema`. Do not edit.

//! How records become rows of schema 4.0.0.

use crate::generated::records::*;
use crate::generated::versions::*;
use crate::generated::writers::*;
use crate::write::Sink;
use crate::{Handle, Result};
#[allow(unused_imports)]
use crate::{ToValue as _, Value, write::append_row};

impl Policy for V4_0_0 {}

/// Each table's place in the definition.
mod table {
    pub const ROCPD_STRING: usize = 1;
    pub const ROCPD_INFO_NODE: usize = 2;
    pub const ROCPD_INFO_PROCESS: usize = 3;
    pub const ROCPD_INFO_CATEGORY: usize = 5;
    pub const ROCPD_INFO_AGENT: usize = 6;
    pub const ROCPD_INFO_QUEUE: usize = 7;
    pub const ROCPD_INFO_STREAM: usize = 8;
    pub const ROCPD_INFO_PMC: usize = 9;
    pub const ROCPD_INFO_CODE_OBJECT: usize = 10;
    pub const ROCPD_INFO_KERNEL_SYMBOL: usize = 11;
    pub const ROCPD_INFO_ADDRESS_RANGE: usize = 12;
    pub const ROCPD_INFO_SOURCE_CODE: usize = 13;
    pub const ROCPD_INFO_PC: usize = 14;
    pub const ROCPD_TRACK: usize = 15;
    pub const ROCPD_TIMESTAMP: usize = 16;
    pub const ROCPD_EVENT: usize = 17;
    pub const ROCPD_ARG: usize = 18;
    pub const ROCPD_LINE_INFO: usize = 19;
    pub const ROCPD_CALL_STACK: usize = 20;
    pub const ROCPD_PMC_EVENT: usize = 21;
    pub const ROCPD_REGION: usize = 22;
    pub const ROCPD_SAMPLE: usize = 23;
    pub const ROCPD_KERNEL_DISPATCH: usize = 24;
    pub const ROCPD_MEMORY_COPY: usize = 25;
    pub const ROCPD_MEMORY_ALLOCATE: usize = 26;
}

#[diagnostic::do_not_recommend]
impl WriteNode for V4_0_0 {
    fn write_node(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Node,
    ) -> Result<Handle<Node>> {
        let hash = record.hash.value();
        let machine_id = record.machine_id.value();
        let name = record.name.value();
        let system_name = record.system_name.value();
        let hostname = record.hostname.value();
        let release = record.release.value();
        let version_cell = record.version.value();
        let hardware_name = record.hardware_name.value();
        let domain_name = record.domain_name.value();
        let id = sink
            .register::<
                Node,
            >(
                table::ROCPD_INFO_NODE,
                id,
                &[
                    hash,
                    machine_id,
                    name,
                    system_name,
                    hostname,
                    release,
                    version_cell,
                    hardware_name,
                    domain_name,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteProcess for V4_0_0 {
    fn write_process(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &Process,
    ) -> Result<Handle<Process>> {
        let nid = sink.required_handle("Process.node", record.node)?;
        let ppid = record.ppid.value();
        let pid = record.pid.value();
        let name = record.name.value();
        let init = record.init.value();
        let fini = record.fini.value();
        let start = record.start.value();
        let end = record.end.value();
        let command = record.command.value();
        let environment = record.environment.value();
        let environment = sink.json("Process.environment", environment)?;
        let environment = environment.or(Value::Text("{}"));
        let extdata = record.extdata.value();
        let extdata = sink.json("Process.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                Process,
            >(
                table::ROCPD_INFO_PROCESS,
                pid.integer(),
                &[
                    nid,
                    ppid,
                    pid,
                    name,
                    init,
                    fini,
                    start,
                    end,
                    command,
                    environment,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteThread for V4_0_0 {
    #[inline]
    fn write_thread(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Thread,
    ) -> Result<Handle<Thread>> {
        V3_0_0.write_thread(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteAgent for V4_0_0 {
    fn write_agent(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Agent,
    ) -> Result<Handle<Agent>> {
        sink.unheld("Agent.user_name", record.user_name.is_some())?;
        let nid = sink.required_handle("Agent.node", record.node)?;
        let pid = sink.required_handle("Agent.process", record.process)?;
        let r#type = record.r#type.value();
        let r#type = sink
            .one_of("Agent.type", r#type, &[Value::Text("CPU"), Value::Text("GPU")])?;
        let absolute_index = record.absolute_index.value();
        let logical_index = record.logical_index.value();
        let type_index = record.type_index.value();
        let uuid = record.uuid.value();
        let name = record.name.value();
        let generic_name = record.generic_name.value();
        let model_name = record.model_name.value();
        let vendor_name = record.vendor_name.value();
        let product_name = record.product_name.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Agent.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                Agent,
            >(
                table::ROCPD_INFO_AGENT,
                id,
                &[
                    nid,
                    pid,
                    r#type,
                    absolute_index,
                    logical_index,
                    type_index,
                    uuid,
                    name,
                    generic_name,
                    model_name,
                    vendor_name,
                    product_name,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteQueue for V4_0_0 {
    fn write_queue(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Queue,
    ) -> Result<Handle<Queue>> {
        let nid = sink.required_handle("Queue.node", record.node)?;
        let pid = sink.required_handle("Queue.process", record.process)?;
        let name = record.name.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Queue.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<Queue>(table::ROCPD_INFO_QUEUE, id, &[nid, pid, name, extdata])?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteStream for V4_0_0 {
    fn write_stream(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Stream,
    ) -> Result<Handle<Stream>> {
        let nid = sink.required_handle("Stream.node", record.node)?;
        let pid = sink.required_handle("Stream.process", record.process)?;
        let name = record.name.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Stream.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                Stream,
            >(table::ROCPD_INFO_STREAM, id, &[nid, pid, name, extdata])?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WritePmc for V4_0_0 {
    fn write_pmc(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Pmc,
    ) -> Result<Handle<Pmc>> {
        sink.unheld("Pmc.spm_support", record.spm_support.is_some())?;
        sink.unheld("Pmc.xcc", record.xcc.is_some())?;
        sink.unheld("Pmc.shader_engine", record.shader_engine.is_some())?;
        sink.unheld("Pmc.shader_array", record.shader_array.is_some())?;
        sink.unheld("Pmc.wgp", record.wgp.is_some())?;
        sink.unheld("Pmc.instance", record.instance.is_some())?;
        let nid = sink.required_handle("Pmc.node", record.node)?;
        let pid = sink.required_handle("Pmc.process", record.process)?;
        let agent_id = sink.handle("Pmc.agent", record.agent)?;
        let target_arch = record.target_arch.value();
        let target_arch = sink
            .one_of(
                "Pmc.target_arch",
                target_arch,
                &[Value::Text("CPU"), Value::Text("GPU")],
            )?;
        let event_code = record.event_code.value();
        let instance_id = record.instance_id.value();
        let name = record.name.value();
        let symbol = record.symbol.value();
        let qualifier = record.qualifier.value();
        let description = record.description.value();
        let long_description = record.long_description.value();
        let component = record.component.value();
        let units = record.units.value();
        let value_type = record.value_type.value();
        let value_type = sink
            .one_of(
                "Pmc.value_type",
                value_type,
                &[Value::Text("ABS"), Value::Text("ACCUM"), Value::Text("RELATIVE")],
            )?;
        let block = record.block.value();
        let expression = record.expression.value();
        let is_constant = record.is_constant.value();
        let is_derived = record.is_derived.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Pmc.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                Pmc,
            >(
                table::ROCPD_INFO_PMC,
                id,
                &[
                    nid,
                    pid,
                    agent_id,
                    target_arch,
                    event_code,
                    instance_id,
                    name,
                    symbol,
                    qualifier,
                    description,
                    long_description,
                    component,
                    units,
                    value_type,
                    block,
                    expression,
                    is_constant,
                    is_derived,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteCodeObject for V4_0_0 {
    fn write_code_object(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>> {
        let nid = sink.required_handle("CodeObject.node", record.node)?;
        let pid = sink.required_handle("CodeObject.process", record.process)?;
        let agent_id = sink.handle("CodeObject.agent", record.agent)?;
        let uri = record.uri.value();
        let load_base = record.load_base.value();
        let load_size = record.load_size.value();
        let load_delta = record.load_delta.value();
        let storage_type = record.storage_type.value();
        let storage_type = sink
            .one_of(
                "CodeObject.storage_type",
                storage_type,
                &[Value::Text("FILE"), Value::Text("MEMORY")],
            )?;
        let extdata = record.extdata.value();
        let extdata = sink.json("CodeObject.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                CodeObject,
            >(
                table::ROCPD_INFO_CODE_OBJECT,
                id,
                &[
                    nid,
                    pid,
                    agent_id,
                    uri,
                    load_base,
                    load_size,
                    load_delta,
                    storage_type,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteKernelSymbol for V4_0_0 {
    fn write_kernel_symbol(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>> {
        let nid = sink.required_handle("KernelSymbol.node", record.node)?;
        let pid = sink.required_handle("KernelSymbol.process", record.process)?;
        let code_object_id = sink
            .required_handle("KernelSymbol.code_object", record.code_object)?;
        let kernel_name = record.kernel_name.value();
        let display_name = record.display_name.value();
        let kernel_object = record.kernel_object.value();
        let kernarg_segment_size = record.kernarg_segment_size.value();
        let kernarg_segment_alignment = record.kernarg_segment_alignment.value();
        let group_segment_size = record.group_segment_size.value();
        let private_segment_size = record.private_segment_size.value();
        let sgpr_count = record.sgpr_count.value();
        let arch_vgpr_count = record.arch_vgpr_count.value();
        let accum_vgpr_count = record.accum_vgpr_count.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("KernelSymbol.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .register::<
                KernelSymbol,
            >(
                table::ROCPD_INFO_KERNEL_SYMBOL,
                id,
                &[
                    nid,
                    pid,
                    code_object_id,
                    kernel_name,
                    display_name,
                    kernel_object,
                    kernarg_segment_size,
                    kernarg_segment_alignment,
                    group_segment_size,
                    private_segment_size,
                    sgpr_count,
                    arch_vgpr_count,
                    accum_vgpr_count,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteInternedString for V4_0_0 {
    #[inline]
    fn write_interned_string(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &InternedString,
    ) -> Result<Handle<InternedString>> {
        V3_0_0.write_interned_string(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteTrack for V4_0_0 {
    fn write_track(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &Track,
    ) -> Result<Handle<Track>> {
        let nid = sink.required_handle("Track.node", record.node)?;
        let ppid = record.ppid.value();
        let pid = sink.handle("Track.process", record.process)?;
        let tid = sink.handle("Track.thread", record.thread)?;
        let agent_id = sink.handle("Track.agent", record.agent)?;
        let queue_id = sink.handle("Track.queue", record.queue)?;
        let stream_id = sink.handle("Track.stream", record.stream)?;
        let name_id = if record.name.is_some() {
            let string = record.name.value();
            let string = sink.required("Track.name", string, Value::Text(""))?;
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        } else {
            Value::Null
        };
        let extdata = record.extdata.value();
        let extdata = sink.json("Track.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .intern(
                table::ROCPD_TRACK,
                &[nid, ppid, pid, tid, agent_id, queue_id, stream_id, name_id, extdata],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteCategory for V4_0_0 {
    fn write_category(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &Category,
    ) -> Result<Handle<Category>> {
        let name = record.name.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Category.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink.intern(table::ROCPD_INFO_CATEGORY, &[name, extdata])?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteAddressRange for V4_0_0 {
    fn write_address_range(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &AddressRange,
    ) -> Result<Handle<AddressRange>> {
        let nid = sink.inherited_handle("AddressRange.node", record.node)?;
        let pid = sink.inherited_handle("AddressRange.process", record.process)?;
        let address_base = record.address_base.value();
        let address_low = record.address_low.value();
        let address_high = record.address_high.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("AddressRange.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let address_low = sink
            .satisfies(
                "AddressRange.address_low",
                address_low,
                address_low.compare(address_base).is_none_or(std::cmp::Ordering::is_ge),
                ">= address_base",
            )?;
        let address_high = sink
            .satisfies(
                "AddressRange.address_high",
                address_high,
                address_high.compare(address_low).is_none_or(std::cmp::Ordering::is_ge),
                ">= address_low",
            )?;
        let id = sink
            .intern(
                table::ROCPD_INFO_ADDRESS_RANGE,
                &[nid, pid, address_base, address_low, address_high, extdata],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteSourceCode for V4_0_0 {
    fn write_source_code(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &SourceCode,
    ) -> Result<Handle<SourceCode>> {
        let nid = sink.inherited_handle("SourceCode.node", record.node)?;
        let pid = sink.inherited_handle("SourceCode.process", record.process)?;
        let address_id = sink
            .nest(
                &record.address,
                |sink, inner| V4_0_0.write_address_range(sink, None, inner),
            )?;
        let file = record.file.value();
        let line_number = record.line_number.value();
        let lines = record.lines.value();
        let lines = sink.json("SourceCode.lines", lines)?;
        let lines = lines.or(Value::Text("[]"));
        let instructions = record.instructions.value();
        let instructions = sink.json("SourceCode.instructions", instructions)?;
        let instructions = instructions.or(Value::Text("[]"));
        let extdata = record.extdata.value();
        let extdata = sink.json("SourceCode.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .intern(
                table::ROCPD_INFO_SOURCE_CODE,
                &[nid, pid, address_id, file, line_number, lines, instructions, extdata],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteProgramCounter for V4_0_0 {
    fn write_program_counter(
        self,
        sink: &mut Sink,
        _id: Option<i64>,
        record: &ProgramCounter,
    ) -> Result<Handle<ProgramCounter>> {
        let nid = sink.inherited_handle("ProgramCounter.node", record.node)?;
        let pid = sink.inherited_handle("ProgramCounter.process", record.process)?;
        let function = record.function.value();
        let address_id = sink
            .nest(
                &record.address,
                |sink, inner| V4_0_0.write_address_range(sink, None, inner),
            )?;
        let file = record.file.value();
        let line = record.line.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("ProgramCounter.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = sink
            .intern(
                table::ROCPD_INFO_PC,
                &[nid, pid, function, address_id, file, line, extdata],
            )?;
        Ok(sink.handle_for(id))
    }
}

fn append_arg(sink: &mut Sink, parent: i64, index: i64, record: &Arg) -> Result<()> {
    let event_id = Value::Integer(parent);
    let position = record.position.value();
    let position = position.or(Value::Integer(index));
    let r#type = record.r#type.value();
    let name = record.name.value();
    let value = record.value.value();
    let extdata = record.extdata.value();
    let extdata = sink.json("Arg.extdata", extdata)?;
    let extdata = extdata.or(Value::Text("{}"));
    append_row!(
        sink, table::ROCPD_ARG, None, [event_id, position, r#type, name, value, extdata]
    );
    Ok(())
}

fn append_line_info(
    sink: &mut Sink,
    parent: i64,
    _index: i64,
    record: &LineInfo,
) -> Result<()> {
    let event_id = Value::Integer(parent);
    let source_code_id = sink
        .nest(
            &record.source_code,
            |sink, inner| V4_0_0.write_source_code(sink, None, inner),
        )?;
    let pc_id = sink
        .nest(
            &record.pc,
            |sink, inner| V4_0_0.write_program_counter(sink, None, inner),
        )?;
    let extdata = record.extdata.value();
    let extdata = sink.json("LineInfo.extdata", extdata)?;
    let extdata = extdata.or(Value::Text("{}"));
    append_row!(
        sink, table::ROCPD_LINE_INFO, None, [event_id, source_code_id, pc_id, extdata]
    );
    Ok(())
}

fn append_frame(sink: &mut Sink, parent: i64, index: i64, record: &Frame) -> Result<()> {
    let event_id = Value::Integer(parent);
    let pc_id = sink
        .nest(
            &record.pc,
            |sink, inner| V4_0_0.write_program_counter(sink, None, inner),
        )?;
    let depth = record.depth.value();
    let depth = depth.or(Value::Integer(index));
    let extdata = record.extdata.value();
    let extdata = sink.json("Frame.extdata", extdata)?;
    let extdata = extdata.or(Value::Text("{}"));
    append_row!(sink, table::ROCPD_CALL_STACK, None, [event_id, pc_id, depth, extdata]);
    Ok(())
}

#[diagnostic::do_not_recommend]
impl WriteEvent for V4_0_0 {
    fn write_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Event,
    ) -> Result<Handle<Event>> {
        sink.unheld("Event.call_stack_json", record.call_stack_json.is_some())?;
        sink.unheld("Event.line_info_json", record.line_info_json.is_some())?;
        let category_id = if record.category.is_some()
            || record.category_extdata.is_some()
        {
            let name = record.category.value();
            let name = sink.required("Event.category", name, Value::Text(""))?;
            let extdata = record.category_extdata.value();
            let extdata = sink.json("Event.category_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(sink.intern(table::ROCPD_INFO_CATEGORY, &[name, extdata])?)
        } else {
            Value::Null
        };
        let stack_id = record.stack_id.value();
        let parent_stack_id = record.parent_stack_id.value();
        let correlation_id = record.correlation_id.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("Event.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = append_row!(
            sink, table::ROCPD_EVENT, id, [category_id, stack_id, parent_stack_id,
            correlation_id, extdata]
        );
        for (index, element) in (0..).zip(&record.args) {
            append_arg(sink, id, index, element)?;
        }
        for (index, element) in (0..).zip(&record.line_info) {
            append_line_info(sink, id, index, element)?;
        }
        for (index, element) in (0..).zip(&record.call_stack) {
            append_frame(sink, id, index, element)?;
        }
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteRegion for V4_0_0 {
    fn write_region(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Region,
    ) -> Result<RegionRef> {
        sink.offer(record.node);
        sink.offer(record.process);
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let track_id = {
            let nid = sink.required_handle("Region.node", record.node)?;
            let ppid = record.track_ppid.value();
            let pid = sink.handle("Region.process", record.process)?;
            let tid = sink.handle("Region.thread", record.thread)?;
            let agent_id = sink.handle("Region.agent", record.agent)?;
            let queue_id = sink.handle("Region.queue", record.queue)?;
            let stream_id = sink.handle("Region.stream", record.stream)?;
            let name_id = if record.track_name.is_some() {
                let string = record.track_name.value();
                let string = sink
                    .required("Region.track_name", string, Value::Text(""))?;
                Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
            } else {
                Value::Null
            };
            let extdata = record.track_extdata.value();
            let extdata = sink.json("Region.track_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(
                sink
                    .intern(
                        table::ROCPD_TRACK,
                        &[
                            nid,
                            ppid,
                            pid,
                            tid,
                            agent_id,
                            queue_id,
                            stream_id,
                            name_id,
                            extdata,
                        ],
                    )?,
            )
        };
        let name_id = {
            let string = record.name.value();
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let event_id = sink.handle("Region.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("Region.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let start_id = {
            let value = record.start.value();
            let phase = Value::Integer(1);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let end_id = {
            let value = record.end.value();
            let phase = Value::Integer(2);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let id = append_row!(
            sink, table::ROCPD_REGION, id, [track_id, name_id, start_id, end_id,
            event_id, extdata]
        );
        Ok(RegionRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteSample for V4_0_0 {
    fn write_sample(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Sample,
    ) -> Result<SampleRef> {
        sink.offer(record.node);
        sink.offer(record.process);
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let track_id = {
            let nid = sink.required_handle("Sample.node", record.node)?;
            let ppid = record.track_ppid.value();
            let pid = sink.handle("Sample.process", record.process)?;
            let tid = sink.handle("Sample.thread", record.thread)?;
            let agent_id = sink.handle("Sample.agent", record.agent)?;
            let queue_id = sink.handle("Sample.queue", record.queue)?;
            let stream_id = sink.handle("Sample.stream", record.stream)?;
            let name_id = if record.track_name.is_some() || record.name.is_some() {
                let string = record.track_name.value().or(record.name.value());
                let string = sink
                    .required("Sample.track_name", string, Value::Text(""))?;
                Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
            } else {
                Value::Null
            };
            let extdata = record.track_extdata.value();
            let extdata = sink.json("Sample.track_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(
                sink
                    .intern(
                        table::ROCPD_TRACK,
                        &[
                            nid,
                            ppid,
                            pid,
                            tid,
                            agent_id,
                            queue_id,
                            stream_id,
                            name_id,
                            extdata,
                        ],
                    )?,
            )
        };
        let name_id = {
            let string = record.name.value();
            let string = sink
                .or_placeholder("Sample.name", string, Value::Text("sample"));
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let event_id = sink.handle("Sample.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("Sample.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let timestamp_id = {
            let value = record.timestamp.value();
            let phase = Value::Integer(0);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let id = append_row!(
            sink, table::ROCPD_SAMPLE, id, [track_id, name_id, timestamp_id, event_id,
            extdata]
        );
        Ok(SampleRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WritePmcEvent for V4_0_0 {
    fn write_pmc_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &PmcEvent,
    ) -> Result<PmcEventRef> {
        sink.unheld("PmcEvent.sample", record.sample.is_some())?;
        sink.unheld("PmcEvent.xcc", record.xcc.is_some())?;
        sink.unheld("PmcEvent.shader_engine", record.shader_engine.is_some())?;
        sink.unheld("PmcEvent.instance", record.instance.is_some())?;
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let event_id = sink.handle("PmcEvent.event", event_handle)?;
        let pmc_id = sink.required_handle("PmcEvent.pmc", record.pmc)?;
        let value = record.value.value();
        let value = sink.real("PmcEvent.value", value)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("PmcEvent.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = append_row!(
            sink, table::ROCPD_PMC_EVENT, id, [event_id, pmc_id, value, extdata]
        );
        Ok(PmcEventRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteKernelDispatch for V4_0_0 {
    fn write_kernel_dispatch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelDispatch,
    ) -> Result<KernelDispatchRef> {
        sink.offer(record.node);
        sink.offer(record.process);
        sink.unheld("KernelDispatch.graph_exec_id", record.graph_exec_id.is_some())?;
        sink.unheld("KernelDispatch.graph_node_id", record.graph_node_id.is_some())?;
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let track_id = {
            let nid = sink.required_handle("KernelDispatch.node", record.node)?;
            let ppid = record.track_ppid.value();
            let pid = sink.handle("KernelDispatch.process", record.process)?;
            let tid = sink.handle("KernelDispatch.thread", record.thread)?;
            let agent_id = sink.handle("KernelDispatch.agent", record.agent)?;
            let queue_id = sink.handle("KernelDispatch.queue", record.queue)?;
            let stream_id = sink.handle("KernelDispatch.stream", record.stream)?;
            let name_id = if record.track_name.is_some() {
                let string = record.track_name.value();
                let string = sink
                    .required("KernelDispatch.track_name", string, Value::Text(""))?;
                Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
            } else {
                Value::Null
            };
            let extdata = record.track_extdata.value();
            let extdata = sink.json("KernelDispatch.track_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(
                sink
                    .intern(
                        table::ROCPD_TRACK,
                        &[
                            nid,
                            ppid,
                            pid,
                            tid,
                            agent_id,
                            queue_id,
                            stream_id,
                            name_id,
                            extdata,
                        ],
                    )?,
            )
        };
        let kernel_id = sink.required_handle("KernelDispatch.kernel", record.kernel)?;
        let dispatch_id = record.dispatch_id.value();
        let private_segment_size = record.private_segment_size.value();
        let group_segment_size = record.group_segment_size.value();
        let workgroup_size_x = record.workgroup_size_x.value();
        let workgroup_size_y = record.workgroup_size_y.value();
        let workgroup_size_z = record.workgroup_size_z.value();
        let grid_size_x = record.grid_size_x.value();
        let grid_size_y = record.grid_size_y.value();
        let grid_size_z = record.grid_size_z.value();
        let region_name_id = {
            let string = record.region_name.value();
            let string = string.or(Value::Text(""));
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let event_id = sink.handle("KernelDispatch.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("KernelDispatch.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let start_id = {
            let value = record.start.value();
            let phase = Value::Integer(1);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let end_id = {
            let value = record.end.value();
            let phase = Value::Integer(2);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let id = append_row!(
            sink, table::ROCPD_KERNEL_DISPATCH, id, [track_id, kernel_id, dispatch_id,
            start_id, end_id, private_segment_size, group_segment_size, workgroup_size_x,
            workgroup_size_y, workgroup_size_z, grid_size_x, grid_size_y, grid_size_z,
            region_name_id, event_id, extdata]
        );
        Ok(KernelDispatchRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteMemoryCopy for V4_0_0 {
    fn write_memory_copy(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryCopy,
    ) -> Result<MemoryCopyRef> {
        sink.offer(record.node);
        sink.offer(record.process);
        sink.unheld("MemoryCopy.graph_exec_id", record.graph_exec_id.is_some())?;
        sink.unheld("MemoryCopy.graph_node_id", record.graph_node_id.is_some())?;
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let track_id = {
            let nid = sink.required_handle("MemoryCopy.node", record.node)?;
            let ppid = record.track_ppid.value();
            let pid = sink.handle("MemoryCopy.process", record.process)?;
            let tid = sink.handle("MemoryCopy.thread", record.thread)?;
            let agent_id = sink
                .handle("MemoryCopy.agent", record.agent.or(record.dst_agent))?;
            let queue_id = sink.handle("MemoryCopy.queue", record.queue)?;
            let stream_id = sink.handle("MemoryCopy.stream", record.stream)?;
            let name_id = if record.track_name.is_some() {
                let string = record.track_name.value();
                let string = sink
                    .required("MemoryCopy.track_name", string, Value::Text(""))?;
                Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
            } else {
                Value::Null
            };
            let extdata = record.track_extdata.value();
            let extdata = sink.json("MemoryCopy.track_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(
                sink
                    .intern(
                        table::ROCPD_TRACK,
                        &[
                            nid,
                            ppid,
                            pid,
                            tid,
                            agent_id,
                            queue_id,
                            stream_id,
                            name_id,
                            extdata,
                        ],
                    )?,
            )
        };
        let name_id = {
            let string = record.name.value();
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let dst_agent_id = sink.handle("MemoryCopy.dst_agent", record.dst_agent)?;
        let dst_address = record.dst_address.value();
        let src_agent_id = sink.handle("MemoryCopy.src_agent", record.src_agent)?;
        let src_address = record.src_address.value();
        let size = record.size.value();
        let region_name_id = if record.region_name.is_some() {
            let string = record.region_name.value();
            let string = sink
                .required("MemoryCopy.region_name", string, Value::Text(""))?;
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        } else {
            Value::Null
        };
        let event_id = sink.handle("MemoryCopy.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("MemoryCopy.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let start_id = {
            let value = record.start.value();
            let phase = Value::Integer(1);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let end_id = {
            let value = record.end.value();
            let phase = Value::Integer(2);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let id = append_row!(
            sink, table::ROCPD_MEMORY_COPY, id, [track_id, start_id, end_id, name_id,
            dst_agent_id, dst_address, src_agent_id, src_address, size, region_name_id,
            event_id, extdata]
        );
        Ok(MemoryCopyRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteMemoryAllocation for V4_0_0 {
    fn write_memory_allocation(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryAllocation,
    ) -> Result<MemoryAllocationRef> {
        sink.offer(record.node);
        sink.offer(record.process);
        let event_handle = sink
            .share(&record.event, |sink, inner| V4_0_0.write_event(sink, None, inner))?;
        let track_id = {
            let nid = sink.required_handle("MemoryAllocation.node", record.node)?;
            let ppid = record.track_ppid.value();
            let pid = sink.handle("MemoryAllocation.process", record.process)?;
            let tid = sink.handle("MemoryAllocation.thread", record.thread)?;
            let agent_id = sink.handle("MemoryAllocation.agent", record.agent)?;
            let queue_id = sink.handle("MemoryAllocation.queue", record.queue)?;
            let stream_id = sink.handle("MemoryAllocation.stream", record.stream)?;
            let name_id = if record.track_name.is_some() {
                let string = record.track_name.value();
                let string = sink
                    .required("MemoryAllocation.track_name", string, Value::Text(""))?;
                Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
            } else {
                Value::Null
            };
            let extdata = record.track_extdata.value();
            let extdata = sink.json("MemoryAllocation.track_extdata", extdata)?;
            let extdata = extdata.or(Value::Text("{}"));
            Value::Integer(
                sink
                    .intern(
                        table::ROCPD_TRACK,
                        &[
                            nid,
                            ppid,
                            pid,
                            tid,
                            agent_id,
                            queue_id,
                            stream_id,
                            name_id,
                            extdata,
                        ],
                    )?,
            )
        };
        let r#type = record.r#type.value();
        let r#type = sink
            .one_of(
                "MemoryAllocation.type",
                r#type,
                &[
                    Value::Text("ALLOC"),
                    Value::Text("FREE"),
                    Value::Text("REALLOC"),
                    Value::Text("RECLAIM"),
                ],
            )?;
        let level = record.level.value();
        let level = sink
            .one_of(
                "MemoryAllocation.level",
                level,
                &[Value::Text("REAL"), Value::Text("VIRTUAL"), Value::Text("SCRATCH")],
            )?;
        let name_id = {
            let string = record.name.value();
            let string = sink
                .or_placeholder(
                    "MemoryAllocation.name",
                    string,
                    Value::Text("memory_allocate"),
                );
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let address = record.address.value();
        let size = record.size.value();
        let region_name_id = if record.region_name.is_some() {
            let string = record.region_name.value();
            let string = sink
                .required("MemoryAllocation.region_name", string, Value::Text(""))?;
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        } else {
            Value::Null
        };
        let event_id = sink.handle("MemoryAllocation.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("MemoryAllocation.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let start_id = {
            let value = record.start.value();
            let phase = Value::Integer(1);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let end_id = {
            let value = record.end.value();
            let phase = Value::Integer(2);
            Value::Integer(
                append_row!(sink, table::ROCPD_TIMESTAMP, None, [value, phase, track_id]),
            )
        };
        let id = append_row!(
            sink, table::ROCPD_MEMORY_ALLOCATE, id, [track_id, r#type, level, start_id,
            end_id, name_id, address, size, region_name_id, event_id, extdata]
        );
        Ok(MemoryAllocationRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

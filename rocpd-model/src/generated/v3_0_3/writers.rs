// Generated from schema/3.0.3/ by `cargo xtask gen-schema`. Do not edit.

//! How records become rows of schema 3.0.3.

use crate::generated::records::*;
use crate::generated::versions::*;
use crate::generated::writers::*;
use crate::write::Sink;
use crate::{Handle, Result};
#[allow(unused_imports)]
use crate::{ToValue as _, Value, write::append_row};

impl Policy for V3_0_3 {}

/// Each table's place in the definition.
mod table {
    pub const ROCPD_INFO_PMC: usize = 8;
    pub const ROCPD_PMC_EVENT: usize = 14;
}

#[diagnostic::do_not_recommend]
impl WriteNode for V3_0_3 {
    #[inline]
    fn write_node(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Node,
    ) -> Result<Handle<Node>> {
        V3_0_0.write_node(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteProcess for V3_0_3 {
    #[inline]
    fn write_process(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Process,
    ) -> Result<Handle<Process>> {
        V3_0_0.write_process(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteThread for V3_0_3 {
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
impl WriteAgent for V3_0_3 {
    #[inline]
    fn write_agent(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Agent,
    ) -> Result<Handle<Agent>> {
        V3_0_1.write_agent(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteQueue for V3_0_3 {
    #[inline]
    fn write_queue(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Queue,
    ) -> Result<Handle<Queue>> {
        V3_0_0.write_queue(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteStream for V3_0_3 {
    #[inline]
    fn write_stream(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Stream,
    ) -> Result<Handle<Stream>> {
        V3_0_0.write_stream(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WritePmc for V3_0_3 {
    fn write_pmc(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Pmc,
    ) -> Result<Handle<Pmc>> {
        sink.unheld("Pmc.xcc", record.xcc.is_some())?;
        sink.unheld("Pmc.shader_engine", record.shader_engine.is_some())?;
        sink.unheld("Pmc.shader_array", record.shader_array.is_some())?;
        sink.unheld("Pmc.wgp", record.wgp.is_some())?;
        sink.unheld("Pmc.instance", record.instance.is_some())?;
        sink.unheld("Pmc.qualifier", record.qualifier.is_some())?;
        let nid = sink.required_handle("Pmc.node", record.node)?;
        let pid = sink.required_handle("Pmc.process", record.process)?;
        let agent_id = sink.handle("Pmc.agent", record.agent)?;
        let target_arch = record.target_arch.value();
        let target_arch = sink
            .one_of(
                "Pmc.target_arch",
                target_arch,
                &[Value::Text("CPU"), Value::Text("GPU"), Value::Text("NIC")],
            )?;
        let event_code = record.event_code.value();
        let instance_id = record.instance_id.value();
        let name = record.name.value();
        let symbol = record.symbol.value();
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
        let spm_support = record.spm_support.value();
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
                    description,
                    long_description,
                    component,
                    units,
                    value_type,
                    block,
                    expression,
                    is_constant,
                    is_derived,
                    spm_support,
                    extdata,
                ],
            )?;
        Ok(sink.handle_for(id))
    }
}

#[diagnostic::do_not_recommend]
impl WriteCodeObject for V3_0_3 {
    #[inline]
    fn write_code_object(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>> {
        V3_0_0.write_code_object(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteKernelSymbol for V3_0_3 {
    #[inline]
    fn write_kernel_symbol(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>> {
        V3_0_0.write_kernel_symbol(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteInternedString for V3_0_3 {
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
impl WriteTrack for V3_0_3 {
    #[inline]
    fn write_track(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Track,
    ) -> Result<Handle<Track>> {
        V3_0_0.write_track(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteEvent for V3_0_3 {
    #[inline]
    fn write_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Event,
    ) -> Result<Handle<Event>> {
        V3_0_0.write_event(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteRegion for V3_0_3 {
    #[inline]
    fn write_region(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Region,
    ) -> Result<RegionRef> {
        V3_0_0.write_region(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteSample for V3_0_3 {
    #[inline]
    fn write_sample(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Sample,
    ) -> Result<SampleRef> {
        V3_0_0.write_sample(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WritePmcEvent for V3_0_3 {
    fn write_pmc_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &PmcEvent,
    ) -> Result<PmcEventRef> {
        let event_handle = sink
            .share(&record.event, |sink, inner| V3_0_0.write_event(sink, None, inner))?;
        let event_id = sink.handle("PmcEvent.event", event_handle)?;
        let sample_id = sink.handle("PmcEvent.sample", record.sample)?;
        let pmc_id = sink.required_handle("PmcEvent.pmc", record.pmc)?;
        let value = record.value.value();
        let value = sink.real("PmcEvent.value", value)?;
        let xcc = record.xcc.value();
        let shader_engine = record.shader_engine.value();
        let instance = record.instance.value();
        let extdata = record.extdata.value();
        let extdata = sink.json("PmcEvent.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = append_row!(
            sink, table::ROCPD_PMC_EVENT, id, [event_id, sample_id, pmc_id, value, xcc,
            shader_engine, instance, extdata]
        );
        Ok(PmcEventRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteKernelDispatch for V3_0_3 {
    #[inline]
    fn write_kernel_dispatch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelDispatch,
    ) -> Result<KernelDispatchRef> {
        V3_0_2.write_kernel_dispatch(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteMemoryCopy for V3_0_3 {
    #[inline]
    fn write_memory_copy(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryCopy,
    ) -> Result<MemoryCopyRef> {
        V3_0_2.write_memory_copy(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteMemoryAllocation for V3_0_3 {
    #[inline]
    fn write_memory_allocation(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryAllocation,
    ) -> Result<MemoryAllocationRef> {
        V3_0_0.write_memory_allocation(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteGraphLaunch for V3_0_3 {
    #[inline]
    fn write_graph_launch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &GraphLaunch,
    ) -> Result<GraphLaunchRef> {
        V3_0_2.write_graph_launch(sink, id, record)
    }
}

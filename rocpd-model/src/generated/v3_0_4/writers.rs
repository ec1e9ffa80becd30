// Generated from schema/3.0.4/ by `cargo xtask gen-schema`. Do not edit.

//! How records become rows of schema 3.0.4.

use crate::generated::records::*;
use crate::generated::versions::*;
use crate::generated::writers::*;
use crate::write::Sink;
use crate::{Handle, Result};
#[allow(unused_imports)]
use crate::{ToValue as _, Value, write::append_row};

impl Policy for V3_0_4 {}

/// Each table's place in the definition.
mod table {
    pub const ROCPD_STRING: usize = 1;
    pub const ROCPD_HIP_EVENT: usize = 20;
    pub const ROCPD_GRAPH_LAUNCH: usize = 21;
}

#[diagnostic::do_not_recommend]
impl WriteNode for V3_0_4 {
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
impl WriteProcess for V3_0_4 {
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
impl WriteThread for V3_0_4 {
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
impl WriteAgent for V3_0_4 {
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
impl WriteQueue for V3_0_4 {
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
impl WriteStream for V3_0_4 {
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
impl WritePmc for V3_0_4 {
    #[inline]
    fn write_pmc(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Pmc,
    ) -> Result<Handle<Pmc>> {
        V3_0_3.write_pmc(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteCodeObject for V3_0_4 {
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
impl WriteKernelSymbol for V3_0_4 {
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
impl WriteInternedString for V3_0_4 {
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
impl WriteTrack for V3_0_4 {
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
impl WriteEvent for V3_0_4 {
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
impl WriteRegion for V3_0_4 {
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
impl WriteSample for V3_0_4 {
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
impl WritePmcEvent for V3_0_4 {
    #[inline]
    fn write_pmc_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &PmcEvent,
    ) -> Result<PmcEventRef> {
        V3_0_3.write_pmc_event(sink, id, record)
    }
}

#[diagnostic::do_not_recommend]
impl WriteKernelDispatch for V3_0_4 {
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
impl WriteMemoryCopy for V3_0_4 {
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
impl WriteMemoryAllocation for V3_0_4 {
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
impl WriteGraphLaunch for V3_0_4 {
    fn write_graph_launch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &GraphLaunch,
    ) -> Result<GraphLaunchRef> {
        let event_handle = sink
            .share(&record.event, |sink, inner| V3_0_0.write_event(sink, None, inner))?;
        let nid = sink.required_handle("GraphLaunch.node", record.node)?;
        let pid = sink.required_handle("GraphLaunch.process", record.process)?;
        let tid = sink.handle("GraphLaunch.thread", record.thread)?;
        let agent_id = sink.handle("GraphLaunch.agent", record.agent)?;
        let queue_id = sink.handle("GraphLaunch.queue", record.queue)?;
        let start = record.start.value();
        let end = record.end.value();
        let graph_exec_id = record.graph_exec_id.value();
        let kernel_dispatch_count = record.kernel_dispatch_count.value();
        let kernel_dispatch_count = kernel_dispatch_count.or(Value::Integer(0));
        let event_id = sink.handle("GraphLaunch.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("GraphLaunch.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = append_row!(
            sink, table::ROCPD_GRAPH_LAUNCH, id, [nid, pid, tid, agent_id, queue_id,
            start, end, graph_exec_id, kernel_dispatch_count, event_id, extdata]
        );
        Ok(GraphLaunchRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

#[diagnostic::do_not_recommend]
impl WriteHipEvent for V3_0_4 {
    fn write_hip_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &HipEvent,
    ) -> Result<HipEventRef> {
        let event_handle = sink
            .share(&record.event, |sink, inner| V3_0_0.write_event(sink, None, inner))?;
        let nid = sink.required_handle("HipEvent.node", record.node)?;
        let pid = sink.required_handle("HipEvent.process", record.process)?;
        let tid = sink.handle("HipEvent.thread", record.thread)?;
        let start = record.start.value();
        let end = record.end.value();
        let name_id = {
            let string = record.name.value();
            Value::Integer(sink.intern_one(table::ROCPD_STRING, string)?)
        };
        let agent_id = sink.handle("HipEvent.agent", record.agent)?;
        let queue_id = sink.handle("HipEvent.queue", record.queue)?;
        let stream_id = sink.handle("HipEvent.stream", record.stream)?;
        let hip_event_handle = record.hip_event_handle.value();
        let source_queue_id = record.source_queue_id.value();
        let event_id = sink.handle("HipEvent.event", event_handle)?;
        let extdata = record.extdata.value();
        let extdata = sink.json("HipEvent.extdata", extdata)?;
        let extdata = extdata.or(Value::Text("{}"));
        let id = append_row!(
            sink, table::ROCPD_HIP_EVENT, id, [nid, pid, tid, start, end, name_id,
            agent_id, queue_id, stream_id, hip_event_handle, source_queue_id, event_id,
            extdata]
        );
        Ok(HipEventRef {
            handle: sink.handle_for(id),
            event: event_handle,
        })
    }
}

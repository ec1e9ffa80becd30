//! Turns items into the writer's records, by exchanging a source's numbers for handles.

mod any;
mod entities;
mod required_keys;

use entities::Entities;
use foldhash::HashMap;
use rocpd_model::records::{
    self, Event, MemoryAllocation, NewKernelDispatch, NewMemoryAllocation, NewMemoryCopy,
    NewPmcEvent, NewRegion, NewSample, PmcEvent,
};
use rocpd_model::{AnyWriter, Handle, Result, Text, tag};

use crate::host::Origin;
use crate::items::{
    Allocation, CounterValue, Description, Dispatch, Item, Region, Sample, Span, Transfer,
};

/// Writes the items of one process. The recorder and the importers share it.
#[doc(hidden)]
pub struct Linker {
    pub writer: AnyWriter,
    entities: Entities,
    dispatches: RecentDispatches,
    /// Where in time a placeholder dispatch goes.
    last_dispatch: Dispatch,
    pub with_placeholder: u64,
}

/// The events of at least the last `limit` dispatches, for counter values to join.
struct RecentDispatches {
    limit: usize,
    newer: HashMap<u64, Handle<Event>>,
    older: HashMap<u64, Handle<Event>>,
}

impl RecentDispatches {
    fn insert(&mut self, id: u64, event: Handle<Event>) {
        if self.newer.len() > self.limit {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        self.newer.insert(id, event);
    }

    fn get(&self, id: u64) -> Option<Handle<Event>> {
        self.newer.get(&id).or_else(|| self.older.get(&id)).copied()
    }
}

fn event(category: Text, span: Span, details: Option<Text>) -> Event {
    let mut event = Event::default().with_category(category).with_stack_id(span.correlation);
    event.extdata = details;
    event.with_parent_stack_id(span.parent).with_correlation_id(0)
}

#[doc(hidden)]
impl Linker {
    /// A counter value finds its dispatch among the last `dispatch_window` ones.
    pub fn new(mut writer: AnyWriter, origin: &Origin, dispatch_window: usize) -> Result<Self> {
        Ok(Self {
            entities: Entities::new(&mut writer, origin)?,
            writer,
            dispatches: RecentDispatches {
                limit: dispatch_window,
                newer: HashMap::default(),
                older: HashMap::default(),
            },
            last_dispatch: Dispatch::default(),
            with_placeholder: 0,
        })
    }

    /// Whether all that the item refers to has been described.
    pub fn is_ready(&self, item: &Item) -> bool {
        let entities = &self.entities;
        let has_device = |id: Option<u64>| id.is_none_or(|id| entities.devices.has(id));
        match item {
            Item::Region(_) => true,
            Item::Any(item) => any::is_ready(item, entities),
            Item::Dispatch(dispatch) => {
                entities.devices.has(dispatch.device) && entities.symbols.has(dispatch.kernel)
            }
            Item::Transfer(copy) => {
                entities.devices.has(copy.source) && entities.devices.has(copy.destination)
            }
            Item::Allocation(allocation) => has_device(allocation.device),
            Item::CounterValue(value) => {
                entities.counters.has(value.counter)
                    && self.dispatches.get(value.dispatch).is_some()
            }
            Item::Sample(sample) => {
                has_device(sample.device)
                    && sample.counter.is_none_or(|id| entities.counters.has(id))
            }
            Item::Description(description) => match &**description {
                Description::CodeObject(binary) => has_device(binary.device),
                Description::Symbol(symbol) => {
                    symbol.code_object.is_none_or(|id| entities.binaries.has(id))
                }
                Description::Counter(counter) => has_device(counter.device),
                Description::Device(_) | Description::Thread(..) => true,
            },
        }
    }

    /// Whether it is a counter value whose dispatch was written here.
    pub fn has_dispatch_of(&self, item: &Item) -> bool {
        matches!(item, Item::CounterValue(value) if self.dispatches.get(value.dispatch).is_some())
    }

    pub fn finish(mut self) -> Result<()> {
        self.entities.store_late_names(&mut self.writer)?;
        self.writer.finish().map(drop)
    }

    /// Writes the item, against placeholders if it is not ready. After an error it can be repeated.
    pub fn write(&mut self, item: &Item) -> Result<()> {
        let needs_placeholder = item.is_record() && !self.is_ready(item);
        match item {
            Item::Region(region) => self.region(region),
            Item::Any(item) => any::write(item, &mut self.writer, &mut self.entities),
            Item::Dispatch(dispatch) => self.dispatch(dispatch).map(drop),
            Item::Transfer(transfer) => self.transfer(transfer),
            Item::Allocation(allocation) => self.allocation(allocation),
            Item::Sample(sample) => self.sample(sample),
            Item::CounterValue(value) => self.counter_value(*value),
            Item::Description(description) => self.entities.describe(&mut self.writer, description),
        }?;
        if needs_placeholder {
            self.with_placeholder += 1;
            self.writer
                .set_tag(tag::RECORDS_WITH_PLACEHOLDER, &self.with_placeholder.to_string())?;
        }
        Ok(())
    }

    fn region(&mut self, region: &Region) -> Result<()> {
        let Self { writer, entities, .. } = self;
        let (process, thread) = entities.thread(writer, region.process, region.span.thread)?;
        let Span { start, end, .. } = region.span;
        let name = region.name.clone();
        let mut event = event(
            region.category.clone(),
            region.span,
            required_keys::with_message(&region.details),
        );
        event.args.clone_from(&region.args);
        let record = NewRegion { node: entities.node, process, thread, start, end, name }.build();
        writer.write_region(&record.with_event(event)).map(drop)
    }

    fn dispatch(&mut self, dispatch: &Dispatch) -> Result<Option<Handle<Event>>> {
        let Self { writer, entities, .. } = self;
        let (process, thread) = entities.thread(writer, None, dispatch.span.thread)?;
        let [workgroup_size_x, workgroup_size_y, workgroup_size_z] =
            dispatch.workgroup.map(i64::from);
        let [grid_size_x, grid_size_y, grid_size_z] = dispatch.grid.map(u64::cast_signed);
        let record = NewKernelDispatch {
            node: entities.node,
            process,
            agent: entities.device(writer, dispatch.device)?,
            kernel: entities.symbol(writer, dispatch.kernel)?,
            dispatch_id: dispatch.id,
            queue: entities.queue(writer, dispatch.queue)?,
            stream: entities.stream(writer, dispatch.stream)?,
            start: dispatch.span.start,
            end: dispatch.span.end,
            workgroup_size_x,
            workgroup_size_y,
            workgroup_size_z,
            grid_size_x,
            grid_size_y,
            grid_size_z,
        };
        let event =
            event(Text::new_static("KERNEL_DISPATCH"), dispatch.span, dispatch.details.clone());
        let mut record = record.build().with_thread(thread).with_event(event);
        record.region_name = dispatch.label.clone();
        record.private_segment_size = dispatch.scratch.map(i64::from);
        record.group_segment_size = dispatch.lds.map(i64::from);
        let event = writer.write_kernel_dispatch(&record)?.event;
        if let Some(event) = event {
            self.dispatches.insert(dispatch.id, event);
        }
        (self.last_dispatch.span, self.last_dispatch.device) = (dispatch.span, dispatch.device);
        Ok(event)
    }

    fn transfer(&mut self, transfer: &Transfer) -> Result<()> {
        let Self { writer, entities, .. } = self;
        let (process, thread) = entities.thread(writer, None, transfer.span.thread)?;
        let Span { start, end, .. } = transfer.span;
        let (node, name, size) = (entities.node, transfer.name.clone(), transfer.bytes);
        let mut record = (NewMemoryCopy { node, process, start, end, name, size }.build())
            .with_thread(thread)
            .with_src_agent(entities.device(writer, transfer.source)?)
            .with_dst_agent(entities.device(writer, transfer.destination)?)
            .with_stream(entities.stream(writer, transfer.stream)?)
            .with_event(event(Text::new_static("MEMORY_COPY"), transfer.span, None));
        record.queue = transfer.queue.map(|id| entities.queue(writer, id)).transpose()?;
        record.src_address = Some(transfer.source_address).filter(|address| *address != 0);
        record.dst_address = Some(transfer.destination_address).filter(|address| *address != 0);
        record.region_name = transfer.label.clone();
        record.extdata = transfer.details.clone();
        writer.write_memory_copy(&record).map(drop)
    }

    fn allocation(&mut self, allocation: &Allocation) -> Result<()> {
        let Self { writer, entities, .. } = self;
        let (process, thread) = entities.thread(writer, None, allocation.span.thread)?;
        let Span { start, end, .. } = allocation.span;
        let (r#type, level) = allocation.type_and_level();
        let is_scratch = allocation.operation.starts_with("SCRATCH");
        let category = if is_scratch { "SCRATCH_MEMORY" } else { "MEMORY_ALLOCATION" };
        // An operation that has no type would otherwise lose its name in some versions.
        let operation =
            || serde_json::json!({ "operation": allocation.operation }).to_string().into();
        let details = allocation.details.clone().or_else(|| r#type.is_none().then(operation));
        let size = allocation.bytes;
        let mut record = (NewMemoryAllocation { node: entities.node, process, start, end, size })
            .build()
            .with_thread(thread)
            .with_level(level)
            .with_address(allocation.address)
            .with_stream(entities.stream(writer, allocation.stream)?)
            .with_event(event(Text::new_static(category), allocation.span, details));
        record.r#type = r#type;
        record.agent = allocation.device.map(|id| entities.device(writer, id)).transpose()?;
        record.queue = allocation.queue.map(|id| entities.queue(writer, id)).transpose()?;
        record.extdata = allocation.flags.map(|flags| format!(r#"{{"flags":{flags}}}"#).into());
        if writer.version().holds_field(MemoryAllocation::NAME) {
            record.name = Some(allocation.operation.clone());
        }
        writer.write_memory_allocation(&record).map(drop)
    }

    fn sample(&mut self, sample: &Sample) -> Result<()> {
        let Self { writer, entities, .. } = self;
        let (process, thread) = entities.thread(writer, None, sample.span.thread)?;
        let details = required_keys::with_message(&sample.details);
        let mut record = (NewSample { node: entities.node, timestamp: sample.span.start }.build())
            .with_process(process)
            .with_thread(thread)
            .with_name(sample.name.clone())
            .with_event(event(sample.category.clone(), sample.span, details));
        if writer.version().holds_field(records::Sample::AGENT) {
            record.agent = sample.device.map(|id| entities.device(writer, id)).transpose()?;
        }
        let counter = sample.counter.map(|id| entities.counter(writer, id)).transpose()?;
        let written = writer.write_sample(&record)?;
        let Some(pmc) = counter else { return Ok(()) };
        let mut record = NewPmcEvent { pmc }.build().with_value(sample.value);
        record.event = written.event.map(Into::into);
        if writer.version().holds_field(PmcEvent::SAMPLE) {
            record.sample = Some(written.handle);
        }
        writer.write_pmc_event(&record).map(drop)
    }

    fn counter_value(&mut self, value: CounterValue) -> Result<()> {
        let event = match self.dispatches.get(value.dispatch) {
            Some(event) => Some(event),
            // The views show a value only with a dispatch, so it gets one that takes no time.
            None => {
                let Dispatch { span: Span { end, .. }, device, .. } = self.last_dispatch;
                let span = Span { start: end, end, ..Span::default() };
                let (id, kernel) = (value.dispatch, entities::UNKNOWN);
                self.dispatch(&Dispatch { span, id, kernel, device, ..Dispatch::default() })?
            }
        };
        let pmc = self.entities.counter(&mut self.writer, value.counter)?;
        let mut record = NewPmcEvent { pmc }.build().with_value(value.value);
        record.event = event.map(Into::into);
        self.writer.write_pmc_event(&record).map(drop)
    }
}

//! Writes a seeded random profile that uses every field that a version holds.

use std::path::Path;

use rocpd_model::records::*;
use rocpd_model::{AnyWriter, Choice, Handle, Kind, SchemaVersion, Shared, Text};

use crate::contents::Contents;

/// Writes the profile, and returns what it should read as.
pub fn write(path: &Path, version: SchemaVersion, seed: u64) -> Contents {
    let mut writer = AnyWriter::options(version).guid(format!("seed-{seed}")).create(path).unwrap();
    let mut random = Random {
        rng: fastrand::Rng::with_seed(seed),
        version,
        knows_network_cards: knows_network_cards(version),
        expected: Contents::default(),
        events: Vec::new(),
    };
    let things = random.things(&mut writer);
    for round in 0..40 {
        random.records(&mut writer, &things);
        if round % 16 == 0 {
            writer.flush().unwrap();
        }
    }
    assert!(writer.finish().unwrap().account.is_empty());
    random.expected
}

struct Random {
    rng: fastrand::Rng,
    version: SchemaVersion,
    knows_network_cards: bool,
    expected: Contents,
    events: Vec<Handle<Event>>,
}

struct Things {
    node: Handle<Node>,
    process: Handle<Process>,
    threads: Vec<Handle<Thread>>,
    agents: Vec<Handle<Agent>>,
    queues: Vec<Handle<Queue>>,
    streams: Vec<Handle<Stream>>,
    kernels: Vec<Handle<KernelSymbol>>,
    counters: Vec<Handle<Pmc>>,
}

/// Gives each of the fields a value from its method, or none: now and then, and always if the
/// version has no place for it.
macro_rules! fill {
    ($random:ident, $record:ident: $($method:ident($($field:ident)*))*) => {$($(
        let has_place = $random.has_place(&$record, stringify!($field));
        $record.$field = $random.maybe(Random::$method).filter(|_| has_place);
    )*)*};
}

/// Whether a version's CHECK list has the kind of device that not all have.
fn knows_network_cards(version: SchemaVersion) -> bool {
    let folder = crate::Folder::default();
    let mut writer = AnyWriter::create(folder.path("probe.db"), version).unwrap();
    let crate::Context { node, process, .. } = crate::Context::register(&mut writer);
    writer.register_agent(&NewAgent { node, process }.build().with_type(AgentType::Nic)).is_ok()
}

impl Random {
    /// A kind that has no table is kept as JSON, with all of its fields.
    fn has_place<K: Kind>(&self, _: &K, field: &str) -> bool {
        let field = field.trim_start_matches("r#");
        !self.version.holds::<K>() || self.version.fields::<K>().any(|name| name == field)
    }

    /// Whether records say where they ran through a track, which has fields of its own.
    fn has_tracks(&self) -> bool {
        self.version.holds_field(Region::TRACK_NAME)
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.rng.u8(..4) > 0).then(|| make(self))
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    fn some_of<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        self.maybe(|random| random.pick(options))
    }

    /// One of the first three values, which are those of the oldest version.
    fn choice<T: Choice>(&mut self) -> T {
        self.pick(&T::VALUES[..T::VALUES.len().min(3)]).0
    }

    fn device<T: Choice>(&mut self) -> T {
        self.pick(&T::VALUES[..if self.knows_network_cards { 3 } else { 2 }]).0
    }

    fn int(&mut self) -> i64 {
        let any = self.rng.i64(..);
        self.pick(&[0, -1, 1 << 31, 4_294_967_297, i64::MIN, i64::MAX, any, any >> 40])
    }

    /// Small enough for the views to multiply.
    fn small(&mut self) -> i64 {
        self.rng.i64(1..2000)
    }

    fn positive(&mut self) -> u64 {
        self.rng.u64(1..)
    }

    fn bits(&mut self) -> u64 {
        self.int().cast_unsigned()
    }

    fn real(&mut self) -> f64 {
        (self.rng.f64() - 0.5) * self.pick(&[1e-300, 1.0, 1e300])
    }

    fn span(&mut self) -> (i64, i64) {
        let start = (1 << 53) + self.rng.i64(0..1_000_000);
        (start, start + self.rng.i64(0..50_000))
    }

    fn text(&mut self) -> Text {
        let pieces = [
            "'", "\"", ";", "--", "\n", "{{uuid}}", "\0", "é", "漢", "0", "1e5", " ", "a",
            "stream", "\\",
        ];
        (0..self.rng.usize(1..4)).map(|_| self.pick(&pieces)).collect::<String>().into()
    }

    fn json(&mut self) -> Text {
        let (number, id) = (self.small(), self.rng.u8(..3));
        format!(r#"{{"size": {number}, "flags": "3", "stream_id": {id}, "kernel_address": {{"handle": 7}}}}"#).into()
    }

    fn json_lines(&mut self) -> Text {
        format!(r#"["x = {};",  "y"]"#, self.small()).into()
    }

    fn keep<T: Kind>(&mut self, handle: rocpd_model::Result<Handle<T>>, value: &T) -> Handle<T> {
        let handle = handle.unwrap();
        self.expected.add(handle, value);
        handle
    }

    fn things(&mut self, writer: &mut AnyWriter) -> Things {
        let mut machine = NewNode { hash: self.bits(), machine_id: self.text() }.build();
        fill!(self, machine: text(system_name hostname release version hardware_name domain_name name));
        let node = self.keep(writer.register_node_as(3_638_630_046, &machine), &machine);
        let mut program = NewProcess { node, pid: self.rng.i64(0..3) }.build();
        fill!(self, program: int(ppid init fini start end) text(command name) json(environment extdata));
        let process = self.keep(writer.register_process(&program), &program);
        let (threads, agents, queues, streams, kernels, counters) = Default::default();
        let mut things =
            Things { node, process, threads, agents, queues, streams, kernels, counters };
        (0..3).for_each(|id| self.more_things(writer, &mut things, id));
        things
    }

    fn more_things(&mut self, writer: &mut AnyWriter, things: &mut Things, id: i64) {
        let Things { node, process, .. } = *things;
        let mut thread = NewThread { node, process, tid: id * 7 - 7 }.build();
        fill!(self, thread: int(ppid start end) text(name) json(extdata));
        things.threads.push(self.keep(writer.register_thread(&thread), &thread));

        let mut agent = NewAgent { node, process }.build();
        fill!(self, agent: int(absolute_index logical_index type_index) bits(uuid) json(extdata));
        fill!(self, agent: text(name model_name vendor_name product_name) device(r#type));
        fill!(self, agent: text(generic_name user_name));
        things.agents.push(self.keep(writer.register_agent_as(id * 3, &agent), &agent));

        let (mut queue, mut stream) =
            (NewQueue { node, process }.build(), NewStream { node, process }.build());
        fill!(self, queue: text(name) json(extdata));
        fill!(self, stream: text(name) json(extdata));
        things.queues.push(self.keep(writer.register_queue_as(id << 40, &queue), &queue));
        things.streams.push(self.keep(writer.register_stream_as(id, &stream), &stream));

        let mut object = NewCodeObject { node, process }.build();
        fill!(self, object: text(uri) bits(load_base load_size) int(load_delta) choice(storage_type) json(extdata));
        object.agent = self.some_of(&things.agents);
        let code_object = self.keep(writer.register_code_object(&object), &object);
        let mut symbol = NewKernelSymbol { node, process, code_object }.build();
        fill!(self, symbol: text(kernel_name display_name) bits(kernel_object) json(extdata));
        fill!(self, symbol: int(kernarg_segment_size kernarg_segment_alignment group_segment_size));
        fill!(self, symbol: int(private_segment_size sgpr_count arch_vgpr_count accum_vgpr_count));
        things.kernels.push(self.keep(writer.register_kernel_symbol(&symbol), &symbol));

        let mut pmc =
            NewPmc { node, process, name: format!("counter {id}").into(), symbol: self.text() }
                .build();
        fill!(self, pmc: device(target_arch) bits(event_code instance_id) choice(value_type) json(extdata));
        fill!(self, pmc: text(description long_description component units block expression) int(is_constant is_derived));
        pmc.agent = self.some_of(&things.agents);
        fill!(self, pmc: text(qualifier) int(spm_support xcc shader_engine shader_array wgp instance));
        things.counters.push(self.keep(writer.register_pmc(&pmc), &pmc));
    }

    fn range(&mut self) -> AddressRange {
        let (mut range, base) = (AddressRange::default(), self.pick(&[0, 4096, 1 << 63]));
        range.address_base = self.maybe(|_| base);
        range.address_low = self.maybe(|random| base + random.rng.u64(..2));
        range.address_high = self.maybe(|random| base + random.rng.u64(2..4));
        fill!(self, range: json(extdata));
        range
    }

    fn pc(&mut self) -> ProgramCounter {
        let mut pc = NewProgramCounter { function: self.text() }.build();
        fill!(self, pc: range(address) text(file) int(line) json(extdata));
        pc
    }

    fn source(&mut self) -> SourceCode {
        let mut source = SourceCode::default();
        fill!(self, source: range(address) text(file) int(line_number) json_lines(lines instructions) json(extdata));
        source
    }

    fn event(&mut self) -> Event {
        let mut event = Event::default();
        fill!(self, event: text(category) bits(stack_id parent_stack_id correlation_id) json(extdata));
        if event.category.is_some() {
            fill!(self, event: json(category_extdata));
        }
        for index in 0..self.rng.i64(0..3) {
            let (mut arg, mut frame, mut line) = (
                NewArg { r#type: self.text(), name: self.text() }.build(),
                Frame::default(),
                LineInfo::default(),
            );
            fill!(self, arg: text(value) json(extdata));
            fill!(self, frame: pc(pc) json(extdata));
            fill!(self, line: source(source_code) pc(pc) json(extdata));
            // A gap at the end of a list keeps its order.
            (arg.position, frame.depth) = self.maybe(|_| (5, 9)).filter(|_| index == 1).unzip();
            event.args.push(arg);
            event.call_stack.push(frame);
            event.line_info.push(line);
        }
        if event.args.is_empty() {
            fill!(self, event: json(call_stack_json line_info_json));
        }
        event
    }

    /// A new event, one that an earlier record has, or none.
    fn link(&mut self) -> Option<Shared<Event>> {
        match self.rng.u8(..8) {
            0 => None,
            1 | 2 if !self.events.is_empty() => {
                Some(Shared::Existing(self.events[self.rng.usize(..self.events.len())]))
            }
            _ => Some(Shared::New(self.event())),
        }
    }

    fn records(&mut self, writer: &mut AnyWriter, things: &Things) {
        let Things { node, process, .. } = *things;
        let has_tracks = self.has_tracks();
        macro_rules! write {
            ($method:ident, $record:ident) => {{
                fill!(self, $record: json(extdata));
                let written = writer.$method(&$record).unwrap();
                if let Some(Shared::New(event)) = &$record.event {
                    let handle = self.keep(Ok(written.event.unwrap()), event);
                    self.events.push(handle);
                }
                $record.event = written.event.map(Shared::Existing);
                self.keep(Ok(written.handle), &$record);
                written
            }};
        }
        macro_rules! place {
            ($record:ident: $($field:ident in $list:ident),*) => {{
                $($record.$field = self.some_of(&things.$list);)*
                $record.event = self.link();
            }};
        }
        macro_rules! on_track {
            ($record:ident: $($field:ident in $list:ident),*) => {
                if has_tracks {
                    $($record.$field = self.some_of(&things.$list);)*
                    fill!(self, $record: int(track_ppid) json(track_extdata));
                    $record.track_name = self.maybe(|random| format!("track {}", random.text()).into());
                }
            };
        }

        let ((start, end), thread) = (self.span(), self.pick(&things.threads));
        let mut region = NewRegion { node, process, thread, start, end, name: self.text() }.build();
        place!(region:);
        on_track!(region: thread in threads, agent in agents, queue in queues, stream in streams);
        write!(write_region, region);

        let mut sample = NewSample { node, timestamp: self.span().0 }.build();
        (sample.process, sample.name) =
            (self.some_of(&[process]), self.maybe(Self::text).or(has_tracks.then(|| "s".into())));
        fill!(self, sample: json(track_extdata));
        place!(sample: thread in threads);
        on_track!(sample: agent in agents, queue in queues, stream in streams);
        let sample = write!(write_sample, sample);

        let (start, end) = self.span();
        let mut dispatch = NewKernelDispatch {
            node,
            process,
            agent: self.pick(&things.agents),
            kernel: self.pick(&things.kernels),
            dispatch_id: self.positive(),
            queue: self.pick(&things.queues),
            stream: self.pick(&things.streams),
            start,
            end,
            workgroup_size_x: self.small(),
            workgroup_size_y: self.small(),
            workgroup_size_z: self.small(),
            grid_size_x: self.small(),
            grid_size_y: self.small(),
            grid_size_z: self.small(),
        }
        .build();
        fill!(self, dispatch: small(private_segment_size group_segment_size) text(region_name));
        place!(dispatch: thread in threads);
        on_track!(dispatch: queue in queues);
        fill!(self, dispatch: positive(graph_exec_id graph_node_id));
        let dispatch = write!(write_kernel_dispatch, dispatch);

        for event in [dispatch.event, dispatch.event, sample.event] {
            let mut value = NewPmcEvent { pmc: self.pick(&things.counters) }.build();
            (value.event, value.value) = (event.map(Shared::Existing), self.maybe(Self::real));
            value.sample =
                self.some_of(&[sample.handle]).filter(|_| self.has_place(&value, "sample"));
            fill!(self, value: int(xcc shader_engine instance));
            write!(write_pmc_event, value);
        }

        let (start, end) = self.span();
        let mut copy =
            NewMemoryCopy { node, process, start, end, name: self.text(), size: self.bits() }
                .build();
        fill!(self, copy: bits(dst_address src_address) text(region_name));
        place!(copy: thread in threads, dst_agent in agents, src_agent in agents, queue in queues, stream in streams);
        on_track!(copy: agent in agents);
        copy.agent = copy.agent.filter(|agent| Some(*agent) != copy.dst_agent);
        fill!(self, copy: positive(graph_exec_id graph_node_id));
        write!(write_memory_copy, copy);

        let (start, end) = self.span();
        let mut memory =
            NewMemoryAllocation { node, process, start, end, size: self.bits() }.build();
        fill!(self, memory: choice(r#type level) bits(address));
        (memory.name, memory.region_name) =
            (has_tracks.then(|| self.text()), self.maybe(Self::text).filter(|_| has_tracks));
        place!(memory: thread in threads, agent in agents, queue in queues, stream in streams);
        on_track!(memory:);
        write!(write_memory_allocation, memory);

        if self.version.holds::<HipEvent>() {
            let (name, hip_event_handle) = (self.text(), self.bits());
            let mut wait =
                NewHipEvent { node, process, start, end, name, hip_event_handle }.build();
            fill!(self, wait: int(source_queue_id));
            place!(wait: thread in threads, agent in agents, queue in queues, stream in streams);
            write!(write_hip_event, wait);
        }
        if self.version.holds::<GraphLaunch>() {
            let mut launch =
                NewGraphLaunch { node, process, start, end, graph_exec_id: self.bits() }.build();
            fill!(self, launch: small(kernel_dispatch_count));
            place!(launch: thread in threads, agent in agents, queue in queues);
            write!(write_graph_launch, launch);
        }
    }
}

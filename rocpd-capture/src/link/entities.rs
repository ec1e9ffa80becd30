//! Registers what records refer to. An entity's row id is the source's number for it.

use std::collections::BTreeSet;

use foldhash::HashMap;
use rocpd_model::records::{self as model, *};
use rocpd_model::{AnyWriter, Column, Handle, Result, Text};

use super::required_keys::{self, UNKNOWN_COMMAND};
use crate::host::Origin;
use crate::items::{self, Description};

/// The number of an entity that the source has no number for.
pub(super) const UNKNOWN: u64 = 1 << 62;

pub(super) struct Known<T> {
    described: HashMap<u64, Handle<T>>,
    placeholders: HashMap<u64, Handle<T>>,
}

impl<T> Default for Known<T> {
    fn default() -> Self {
        Self { described: HashMap::default(), placeholders: HashMap::default() }
    }
}

impl<T> Known<T> {
    #[inline]
    pub fn has(&self, id: u64) -> bool {
        self.described.contains_key(&id)
    }

    #[inline]
    fn get(&self, id: u64) -> Option<Handle<T>> {
        self.described.get(&id).or_else(|| self.placeholders.get(&id)).copied()
    }

    /// A placeholder has a negative row id, which leaves the real one free for a late description.
    fn register(
        &mut self,
        id: u64,
        is_placeholder: bool,
        register: impl FnOnce(i64) -> Result<Handle<T>>,
    ) -> Result<Handle<T>> {
        let (known, row) = match is_placeholder {
            true => (&mut self.placeholders, !id),
            false => (&mut self.described, id),
        };
        match known.get(&id) {
            Some(handle) => Ok(*handle),
            None => register(row.cast_signed()).inspect(|handle| _ = known.insert(id, *handle)),
        }
    }
}

pub(super) struct Entities {
    pub node: Handle<Node>,
    pid: i64,
    process: Handle<Process>,
    threads: HashMap<(i64, i64), (Handle<Process>, Handle<Thread>)>,
    thread_names: HashMap<i64, Text>,
    /// The threads that were named after their first record.
    renamed: BTreeSet<i64>,
    queues: Known<Queue>,
    streams: Known<Stream>,
    pub devices: Known<Agent>,
    pub binaries: Known<model::CodeObject>,
    pub symbols: Known<KernelSymbol>,
    pub counters: Known<Pmc>,
    /// The handle of each entity of a further kind, by that kind and its number.
    pub others: HashMap<(&'static str, u64), Column>,
}

fn label(kind: &str, id: u64) -> Text {
    if id == UNKNOWN { format!("(unknown {kind})") } else { format!("({kind} {id})") }.into()
}

fn numbered(kind: &str, id: u64) -> String {
    if id == 0 { format!("Default {kind}") } else { format!("{kind} {id}") }
}

impl Entities {
    pub fn new(writer: &mut AnyWriter, origin: &Origin) -> Result<Self> {
        let node = writer.register_node(&origin.node)?;
        let mut process = NewProcess { node, pid: origin.pid }.build();
        (process.ppid, process.init, process.fini) = (origin.ppid, origin.init, origin.fini);
        let command = origin.command.clone().filter(|command| !command.trim().is_empty());
        process.command = command.or(Some(UNKNOWN_COMMAND));
        process.environment.clone_from(&origin.environment);
        Ok(Self {
            node,
            pid: origin.pid,
            process: writer.register_process(&process)?,
            threads: HashMap::default(),
            thread_names: HashMap::default(),
            renamed: BTreeSet::new(),
            queues: Known::default(),
            streams: Known::default(),
            devices: Known::default(),
            binaries: Known::default(),
            symbols: Known::default(),
            counters: Known::default(),
            others: HashMap::default(),
        })
    }

    pub fn describe(&mut self, writer: &mut AnyWriter, description: &Description) -> Result<()> {
        match description {
            Description::Device(device) => self.add_device(writer, device, false).map(drop),
            Description::CodeObject(binary) => self.add_binary(writer, binary, false).map(drop),
            Description::Symbol(symbol) => self.add_symbol(writer, symbol, false).map(drop),
            Description::Counter(counter) => self.add_counter(writer, counter, false).map(drop),
            Description::Thread(tid, name) => {
                let is_new = self.thread_names.insert(*tid, name.clone()).as_ref() != Some(name);
                if is_new && self.threads.contains_key(&(self.pid, *tid)) {
                    self.renamed.insert(*tid);
                }
                Ok(())
            }
        }
    }

    /// This waits for the end, since a writer is slower once it has changed a row.
    pub fn store_late_names(&mut self, writer: &mut AnyWriter) -> Result<()> {
        for tid in std::mem::take(&mut self.renamed) {
            let (process, handle) = self.threads[&(self.pid, tid)];
            let thread = NewThread { node: self.node, process, tid }.build();
            writer.amend(handle, &thread.with_name(self.thread_names[&tid].clone()))?;
        }
        Ok(())
    }

    #[inline]
    pub fn thread(
        &mut self,
        writer: &mut AnyWriter,
        pid: Option<i64>,
        tid: Option<i64>,
    ) -> Result<(Handle<Process>, Handle<Thread>)> {
        let (node, pid) = (self.node, pid.unwrap_or(self.pid));
        let tid = tid.unwrap_or(pid);
        if let Some(known) = self.threads.get(&(pid, tid)) {
            return Ok(*known);
        }
        let process = match pid == self.pid {
            true => self.process,
            false => writer.register_process(
                &NewProcess { node, pid }.build().with_command(UNKNOWN_COMMAND),
            )?,
        };
        let mut thread = NewThread { node, process, tid }.build();
        thread.name = self.thread_names.get(&tid).cloned();
        let handles = (process, writer.register_thread(&thread)?);
        self.threads.insert((pid, tid), handles);
        Ok(handles)
    }

    #[inline]
    pub fn queue(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<Queue>> {
        let queue = || NewQueue { node: self.node, process: self.process }.build();
        self.queues.register(id, false, |row| {
            writer.register_queue_as(row, &queue().with_name(numbered("Queue", id)))
        })
    }

    #[inline]
    pub fn stream(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<Stream>> {
        let stream = || NewStream { node: self.node, process: self.process }.build();
        self.streams.register(id, false, |row| {
            writer.register_stream_as(row, &stream().with_name(numbered("Stream", id)))
        })
    }

    #[inline]
    pub fn device(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<Agent>> {
        let placeholder =
            || items::Device { id, name: Some(label("device", id)), ..Default::default() };
        self.devices.get(id).map_or_else(|| self.add_device(writer, &placeholder(), true), Ok)
    }

    #[inline]
    pub fn symbol(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<KernelSymbol>> {
        let placeholder = || items::Symbol { id, name: label("kernel", id), ..Default::default() };
        self.symbols.get(id).map_or_else(|| self.add_symbol(writer, &placeholder(), true), Ok)
    }

    #[inline]
    pub fn counter(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<Pmc>> {
        let placeholder =
            || items::Counter { id, name: label("counter", id), ..Default::default() };
        self.counters.get(id).map_or_else(|| self.add_counter(writer, &placeholder(), true), Ok)
    }

    pub fn binary(&mut self, writer: &mut AnyWriter, id: u64) -> Result<Handle<model::CodeObject>> {
        let placeholder = || items::CodeObject { id, ..Default::default() };
        self.binaries.get(id).map_or_else(|| self.add_binary(writer, &placeholder(), true), Ok)
    }

    fn add_device(
        &mut self,
        writer: &mut AnyWriter,
        device: &items::Device,
        is_placeholder: bool,
    ) -> Result<Handle<Agent>> {
        let index = device.id.cast_signed();
        let mut agent = (NewAgent { node: self.node, process: self.process }.build())
            .with_absolute_index(index)
            .with_logical_index(device.logical_index.unwrap_or(index));
        (agent.r#type, agent.type_index) = (device.r#type, device.type_index);
        agent.name.clone_from(&device.name);
        agent.vendor_name.clone_from(&device.vendor);
        agent.product_name.clone_from(&device.product);
        agent.model_name.clone_from(&device.model);
        agent.extdata = Some(required_keys::of_agent(device));
        self.devices
            .register(device.id, is_placeholder, |row| writer.register_agent_as(row, &agent))
    }

    fn add_binary(
        &mut self,
        writer: &mut AnyWriter,
        binary: &items::CodeObject,
        is_placeholder: bool,
    ) -> Result<Handle<model::CodeObject>> {
        let mut record = NewCodeObject { node: self.node, process: self.process }.build();
        record.agent = binary.device.map(|id| self.device(writer, id)).transpose()?;
        record.uri.clone_from(&binary.uri);
        (record.load_base, record.load_size) = (binary.load_base, binary.load_size);
        (record.load_delta, record.storage_type) = (binary.load_delta, binary.storage);
        let register = |row| writer.register_code_object_as(row, &record);
        self.binaries.register(binary.id, is_placeholder, register)
    }

    fn add_symbol(
        &mut self,
        writer: &mut AnyWriter,
        symbol: &items::Symbol,
        is_placeholder: bool,
    ) -> Result<Handle<KernelSymbol>> {
        let code_object = self.binary(writer, symbol.code_object.unwrap_or(0))?;
        let mut record = (NewKernelSymbol { node: self.node, process: self.process, code_object })
            .build()
            .with_kernel_name(symbol.mangled_name.as_ref().unwrap_or(&symbol.name).clone())
            .with_display_name(symbol.name.clone());
        record.kernel_object = symbol.kernel_object;
        record.kernarg_segment_size = symbol.kernarg_size.map(i64::from);
        record.kernarg_segment_alignment = symbol.kernarg_alignment.map(i64::from);
        record.group_segment_size = symbol.lds.map(i64::from);
        record.private_segment_size = symbol.scratch.map(i64::from);
        record.sgpr_count = symbol.sgprs.map(i64::from);
        record.arch_vgpr_count = symbol.vgprs.map(i64::from);
        record.accum_vgpr_count = symbol.accum_vgprs.map(i64::from);
        let register = |row| writer.register_kernel_symbol_as(row, &record);
        self.symbols.register(symbol.id, is_placeholder, register)
    }

    fn add_counter(
        &mut self,
        writer: &mut AnyWriter,
        counter: &items::Counter,
        is_placeholder: bool,
    ) -> Result<Handle<Pmc>> {
        let (name, symbol) = (counter.name.clone(), counter.name.clone());
        let mut record = (NewPmc { node: self.node, process: self.process, name, symbol }.build())
            .with_target_arch(PmcTargetArch::Gpu)
            .with_component("rocm")
            .with_value_type(PmcValueType::Abs);
        record.agent = counter.device.map(|id| self.device(writer, id)).transpose()?;
        record.description.clone_from(&counter.description);
        record.block.clone_from(&counter.block);
        record.expression = counter.expression.clone().filter(|formula| !formula.is_empty());
        record.is_derived = record.expression.is_some().then_some(1);
        let register = |row| writer.register_pmc_as(row, &record);
        self.counters.register(counter.id, is_placeholder, register)
    }
}

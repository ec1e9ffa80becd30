// Generated from schema/ by `cargo xtask gen-schema`. Do not edit.

//! A writer trait for each kind. A version implements those that it can store.

use super::records::*;
use super::versions::*;
use crate::version::Version;
use crate::write::{Sink, Writer};
use crate::{Handle, Result};

/// A version that has a writer for every kind that the oldest one has.
pub trait Policy: Version + WriteNode + WriteProcess + WriteThread + WriteAgent + WriteQueue + WriteStream + WritePmc + WriteCodeObject + WriteKernelSymbol + WriteInternedString + WriteTrack + WriteEvent + WriteRegion + WriteSample + WritePmcEvent + WriteKernelDispatch + WriteMemoryCopy + WriteMemoryAllocation {}

impl Policy for SchemaVersion {}

impl<V: Version> Writer<V> {
    /// Writes a record of any kind. One that the version has no table for is an error.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        match record {
            Record::Region(record) => {
                self.run(|version, sink| {
                        version.number().write_region(sink, None, record)
                    })
                    .map(drop)
            }
            Record::Sample(record) => {
                self.run(|version, sink| {
                        version.number().write_sample(sink, None, record)
                    })
                    .map(drop)
            }
            Record::PmcEvent(record) => {
                self.run(|version, sink| {
                        version.number().write_pmc_event(sink, None, record)
                    })
                    .map(drop)
            }
            Record::KernelDispatch(record) => {
                self.run(|version, sink| {
                        version.number().write_kernel_dispatch(sink, None, record)
                    })
                    .map(drop)
            }
            Record::MemoryCopy(record) => {
                self.run(|version, sink| {
                        version.number().write_memory_copy(sink, None, record)
                    })
                    .map(drop)
            }
            Record::MemoryAllocation(record) => {
                self.run(|version, sink| {
                        version.number().write_memory_allocation(sink, None, record)
                    })
                    .map(drop)
            }
            Record::GraphLaunch(record) => {
                self.run(|version, sink| {
                        version.number().write_graph_launch(sink, None, record)
                    })
                    .map(drop)
            }
            Record::HipEvent(record) => {
                self.run(|version, sink| {
                        version.number().write_hip_event(sink, None, record)
                    })
                    .map(drop)
            }
        }
    }
}

/// A version that can store a [`Node`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Node`")]
pub trait WriteNode: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_node(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Node,
    ) -> Result<Handle<Node>>;
}

#[diagnostic::do_not_recommend]
impl WriteNode for SchemaVersion {
    fn write_node(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Node,
    ) -> Result<Handle<Node>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_node(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_node(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_node(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_node(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_node(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_node(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_node(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Node`]. An equal one is the same one.
    pub fn register_node(&mut self, record: &Node) -> Result<Handle<Node>>
    where
        V: WriteNode,
    {
        self.run(|version, sink| version.write_node(sink, None, record))
    }
    /// Registers a [`Node`] under a row id. One with the same id is the same one.
    pub fn register_node_as(&mut self, id: i64, record: &Node) -> Result<Handle<Node>>
    where
        V: WriteNode,
    {
        self.run(|version, sink| version.write_node(sink, Some(id), record))
    }
}

/// A version that can store a [`Process`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Process`")]
pub trait WriteProcess: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_process(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Process,
    ) -> Result<Handle<Process>>;
}

#[diagnostic::do_not_recommend]
impl WriteProcess for SchemaVersion {
    fn write_process(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Process,
    ) -> Result<Handle<Process>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_process(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_process(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_process(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_process(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_process(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_process(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_process(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Process`]. One with the same id is the same one.
    pub fn register_process(&mut self, record: &Process) -> Result<Handle<Process>>
    where
        V: WriteProcess,
    {
        self.run(|version, sink| version.write_process(sink, None, record))
    }
}

/// A version that can store a [`Thread`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Thread`")]
pub trait WriteThread: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_thread(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Thread,
    ) -> Result<Handle<Thread>>;
}

#[diagnostic::do_not_recommend]
impl WriteThread for SchemaVersion {
    fn write_thread(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Thread,
    ) -> Result<Handle<Thread>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_thread(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_thread(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_thread(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_thread(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_thread(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_thread(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_thread(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Thread`]. One with the same id is the same one.
    pub fn register_thread(&mut self, record: &Thread) -> Result<Handle<Thread>>
    where
        V: WriteThread,
    {
        self.run(|version, sink| version.write_thread(sink, None, record))
    }
}

/// A version that can store a [`Agent`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Agent`")]
pub trait WriteAgent: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_agent(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Agent,
    ) -> Result<Handle<Agent>>;
}

#[diagnostic::do_not_recommend]
impl WriteAgent for SchemaVersion {
    fn write_agent(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Agent,
    ) -> Result<Handle<Agent>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_agent(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_agent(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_agent(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_agent(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_agent(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_agent(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_agent(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Agent`]. An equal one is the same one.
    pub fn register_agent(&mut self, record: &Agent) -> Result<Handle<Agent>>
    where
        V: WriteAgent,
    {
        self.run(|version, sink| version.write_agent(sink, None, record))
    }
    /// Registers a [`Agent`] under a row id. One with the same id is the same one.
    pub fn register_agent_as(&mut self, id: i64, record: &Agent) -> Result<Handle<Agent>>
    where
        V: WriteAgent,
    {
        self.run(|version, sink| version.write_agent(sink, Some(id), record))
    }
}

/// A version that can store a [`Queue`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Queue`")]
pub trait WriteQueue: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_queue(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Queue,
    ) -> Result<Handle<Queue>>;
}

#[diagnostic::do_not_recommend]
impl WriteQueue for SchemaVersion {
    fn write_queue(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Queue,
    ) -> Result<Handle<Queue>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_queue(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_queue(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_queue(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_queue(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_queue(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_queue(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_queue(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Queue`]. An equal one is the same one.
    pub fn register_queue(&mut self, record: &Queue) -> Result<Handle<Queue>>
    where
        V: WriteQueue,
    {
        self.run(|version, sink| version.write_queue(sink, None, record))
    }
    /// Registers a [`Queue`] under a row id. One with the same id is the same one.
    pub fn register_queue_as(&mut self, id: i64, record: &Queue) -> Result<Handle<Queue>>
    where
        V: WriteQueue,
    {
        self.run(|version, sink| version.write_queue(sink, Some(id), record))
    }
}

/// A version that can store a [`Stream`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Stream`")]
pub trait WriteStream: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_stream(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Stream,
    ) -> Result<Handle<Stream>>;
}

#[diagnostic::do_not_recommend]
impl WriteStream for SchemaVersion {
    fn write_stream(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Stream,
    ) -> Result<Handle<Stream>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_stream(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_stream(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_stream(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_stream(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_stream(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_stream(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_stream(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Stream`]. An equal one is the same one.
    pub fn register_stream(&mut self, record: &Stream) -> Result<Handle<Stream>>
    where
        V: WriteStream,
    {
        self.run(|version, sink| version.write_stream(sink, None, record))
    }
    /// Registers a [`Stream`] under a row id. One with the same id is the same one.
    pub fn register_stream_as(
        &mut self,
        id: i64,
        record: &Stream,
    ) -> Result<Handle<Stream>>
    where
        V: WriteStream,
    {
        self.run(|version, sink| version.write_stream(sink, Some(id), record))
    }
}

/// A version that can store a [`Pmc`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Pmc`")]
pub trait WritePmc: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_pmc(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Pmc,
    ) -> Result<Handle<Pmc>>;
}

#[diagnostic::do_not_recommend]
impl WritePmc for SchemaVersion {
    fn write_pmc(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Pmc,
    ) -> Result<Handle<Pmc>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_pmc(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_pmc(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_pmc(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_pmc(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_pmc(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_pmc(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_pmc(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`Pmc`]. An equal one is the same one.
    pub fn register_pmc(&mut self, record: &Pmc) -> Result<Handle<Pmc>>
    where
        V: WritePmc,
    {
        self.run(|version, sink| version.write_pmc(sink, None, record))
    }
    /// Registers a [`Pmc`] under a row id. One with the same id is the same one.
    pub fn register_pmc_as(&mut self, id: i64, record: &Pmc) -> Result<Handle<Pmc>>
    where
        V: WritePmc,
    {
        self.run(|version, sink| version.write_pmc(sink, Some(id), record))
    }
}

/// A version that can store a [`CodeObject`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `CodeObject`"
)]
pub trait WriteCodeObject: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_code_object(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>>;
}

#[diagnostic::do_not_recommend]
impl WriteCodeObject for SchemaVersion {
    fn write_code_object(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_code_object(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_code_object(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_code_object(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_code_object(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_code_object(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_code_object(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_code_object(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`CodeObject`]. An equal one is the same one.
    pub fn register_code_object(
        &mut self,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>>
    where
        V: WriteCodeObject,
    {
        self.run(|version, sink| version.write_code_object(sink, None, record))
    }
    /// Registers a [`CodeObject`] under a row id. One with the same id is the same one.
    pub fn register_code_object_as(
        &mut self,
        id: i64,
        record: &CodeObject,
    ) -> Result<Handle<CodeObject>>
    where
        V: WriteCodeObject,
    {
        self.run(|version, sink| version.write_code_object(sink, Some(id), record))
    }
}

/// A version that can store a [`KernelSymbol`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `KernelSymbol`"
)]
pub trait WriteKernelSymbol: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_kernel_symbol(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>>;
}

#[diagnostic::do_not_recommend]
impl WriteKernelSymbol for SchemaVersion {
    fn write_kernel_symbol(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_kernel_symbol(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_kernel_symbol(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_kernel_symbol(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_kernel_symbol(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_kernel_symbol(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_kernel_symbol(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_kernel_symbol(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Registers a [`KernelSymbol`]. An equal one is the same one.
    pub fn register_kernel_symbol(
        &mut self,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>>
    where
        V: WriteKernelSymbol,
    {
        self.run(|version, sink| version.write_kernel_symbol(sink, None, record))
    }
    /// Registers a [`KernelSymbol`] under a row id. One with the same id is the same one.
    pub fn register_kernel_symbol_as(
        &mut self,
        id: i64,
        record: &KernelSymbol,
    ) -> Result<Handle<KernelSymbol>>
    where
        V: WriteKernelSymbol,
    {
        self.run(|version, sink| version.write_kernel_symbol(sink, Some(id), record))
    }
}

/// A version that can store a [`InternedString`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `InternedString`"
)]
pub trait WriteInternedString: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_interned_string(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &InternedString,
    ) -> Result<Handle<InternedString>>;
}

#[diagnostic::do_not_recommend]
impl WriteInternedString for SchemaVersion {
    fn write_interned_string(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &InternedString,
    ) -> Result<Handle<InternedString>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_interned_string(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_interned_string(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_interned_string(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_interned_string(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_interned_string(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_interned_string(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_interned_string(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`InternedString`] even if no record uses it. Records with equal values use its row.
    pub fn register_interned_string(
        &mut self,
        record: &InternedString,
    ) -> Result<Handle<InternedString>>
    where
        V: WriteInternedString,
    {
        self.run_and_pin(|version, sink| {
            version.write_interned_string(sink, None, record)
        })
    }
}

/// A version that can store a [`Track`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Track`")]
pub trait WriteTrack: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_track(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Track,
    ) -> Result<Handle<Track>>;
}

#[diagnostic::do_not_recommend]
impl WriteTrack for SchemaVersion {
    fn write_track(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Track,
    ) -> Result<Handle<Track>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_track(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_track(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_track(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_track(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_track(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_track(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_track(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`Track`] even if no record uses it. Records with equal values use its row.
    pub fn register_track(&mut self, record: &Track) -> Result<Handle<Track>>
    where
        V: WriteTrack,
    {
        self.run_and_pin(|version, sink| version.write_track(sink, None, record))
    }
}

/// A version that can store a [`Category`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Category`")]
pub trait WriteCategory: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_category(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Category,
    ) -> Result<Handle<Category>>;
}

#[diagnostic::do_not_recommend]
impl WriteCategory for SchemaVersion {
    fn write_category(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Category,
    ) -> Result<Handle<Category>> {
        match self {
            Self::V3_0_0 => sink.unheld_kind(),
            Self::V3_0_1 => sink.unheld_kind(),
            Self::V3_0_2 => sink.unheld_kind(),
            Self::V3_0_3 => sink.unheld_kind(),
            Self::V3_0_4 => sink.unheld_kind(),
            Self::V3_0_5 => sink.unheld_kind(),
            Self::V4_0_0 => V4_0_0.write_category(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`Category`] even if no record uses it. Records with equal values use its row.
    pub fn register_category(&mut self, record: &Category) -> Result<Handle<Category>>
    where
        V: WriteCategory,
    {
        self.run_and_pin(|version, sink| version.write_category(sink, None, record))
    }
}

/// A version that can store a [`AddressRange`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `AddressRange`"
)]
pub trait WriteAddressRange: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_address_range(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &AddressRange,
    ) -> Result<Handle<AddressRange>>;
}

#[diagnostic::do_not_recommend]
impl WriteAddressRange for SchemaVersion {
    fn write_address_range(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &AddressRange,
    ) -> Result<Handle<AddressRange>> {
        match self {
            Self::V3_0_0 => sink.unheld_kind(),
            Self::V3_0_1 => sink.unheld_kind(),
            Self::V3_0_2 => sink.unheld_kind(),
            Self::V3_0_3 => sink.unheld_kind(),
            Self::V3_0_4 => sink.unheld_kind(),
            Self::V3_0_5 => sink.unheld_kind(),
            Self::V4_0_0 => V4_0_0.write_address_range(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`AddressRange`] even if no record uses it. Records with equal values use its row.
    pub fn register_address_range(
        &mut self,
        record: &AddressRange,
    ) -> Result<Handle<AddressRange>>
    where
        V: WriteAddressRange,
    {
        self.run_and_pin(|version, sink| version.write_address_range(sink, None, record))
    }
}

/// A version that can store a [`SourceCode`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `SourceCode`"
)]
pub trait WriteSourceCode: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_source_code(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &SourceCode,
    ) -> Result<Handle<SourceCode>>;
}

#[diagnostic::do_not_recommend]
impl WriteSourceCode for SchemaVersion {
    fn write_source_code(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &SourceCode,
    ) -> Result<Handle<SourceCode>> {
        match self {
            Self::V3_0_0 => sink.unheld_kind(),
            Self::V3_0_1 => sink.unheld_kind(),
            Self::V3_0_2 => sink.unheld_kind(),
            Self::V3_0_3 => sink.unheld_kind(),
            Self::V3_0_4 => sink.unheld_kind(),
            Self::V3_0_5 => sink.unheld_kind(),
            Self::V4_0_0 => V4_0_0.write_source_code(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`SourceCode`] even if no record uses it. Records with equal values use its row.
    pub fn register_source_code(
        &mut self,
        record: &SourceCode,
    ) -> Result<Handle<SourceCode>>
    where
        V: WriteSourceCode,
    {
        self.run_and_pin(|version, sink| version.write_source_code(sink, None, record))
    }
}

/// A version that can store a [`ProgramCounter`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `ProgramCounter`"
)]
pub trait WriteProgramCounter: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_program_counter(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &ProgramCounter,
    ) -> Result<Handle<ProgramCounter>>;
}

#[diagnostic::do_not_recommend]
impl WriteProgramCounter for SchemaVersion {
    fn write_program_counter(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &ProgramCounter,
    ) -> Result<Handle<ProgramCounter>> {
        match self {
            Self::V3_0_0 => sink.unheld_kind(),
            Self::V3_0_1 => sink.unheld_kind(),
            Self::V3_0_2 => sink.unheld_kind(),
            Self::V3_0_3 => sink.unheld_kind(),
            Self::V3_0_4 => sink.unheld_kind(),
            Self::V3_0_5 => sink.unheld_kind(),
            Self::V4_0_0 => V4_0_0.write_program_counter(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Stores a [`ProgramCounter`] even if no record uses it. Records with equal values use its row.
    pub fn register_program_counter(
        &mut self,
        record: &ProgramCounter,
    ) -> Result<Handle<ProgramCounter>>
    where
        V: WriteProgramCounter,
    {
        self.run_and_pin(|version, sink| {
            version.write_program_counter(sink, None, record)
        })
    }
}

/// A version that can store a [`Event`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Event`")]
pub trait WriteEvent: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Event,
    ) -> Result<Handle<Event>>;
}

#[diagnostic::do_not_recommend]
impl WriteEvent for SchemaVersion {
    fn write_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Event,
    ) -> Result<Handle<Event>> {
        match self {
            Self::V3_0_0 => V3_0_0.write_event(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_event(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_event(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_event(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_event(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_event(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_event(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`Event`], whole or not at all.
    pub fn write_event(&mut self, record: &Event) -> Result<Handle<Event>>
    where
        V: WriteEvent,
    {
        self.run(|version, sink| version.write_event(sink, None, record))
    }
}

/// A version that can store a [`Region`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Region`")]
pub trait WriteRegion: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_region(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Region,
    ) -> Result<RegionRef>;
}

#[diagnostic::do_not_recommend]
impl WriteRegion for SchemaVersion {
    fn write_region(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Region,
    ) -> Result<RegionRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_region(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_region(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_region(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_region(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_region(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_region(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_region(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`Region`], whole or not at all.
    pub fn write_region(&mut self, record: &Region) -> Result<RegionRef>
    where
        V: WriteRegion,
    {
        self.run(|version, sink| version.write_region(sink, None, record))
    }
}

/// A version that can store a [`Sample`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `Sample`")]
pub trait WriteSample: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_sample(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Sample,
    ) -> Result<SampleRef>;
}

#[diagnostic::do_not_recommend]
impl WriteSample for SchemaVersion {
    fn write_sample(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &Sample,
    ) -> Result<SampleRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_sample(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_sample(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_sample(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_sample(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_sample(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_sample(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_sample(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`Sample`], whole or not at all.
    pub fn write_sample(&mut self, record: &Sample) -> Result<SampleRef>
    where
        V: WriteSample,
    {
        self.run(|version, sink| version.write_sample(sink, None, record))
    }
}

/// A version that can store a [`PmcEvent`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `PmcEvent`")]
pub trait WritePmcEvent: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_pmc_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &PmcEvent,
    ) -> Result<PmcEventRef>;
}

#[diagnostic::do_not_recommend]
impl WritePmcEvent for SchemaVersion {
    fn write_pmc_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &PmcEvent,
    ) -> Result<PmcEventRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_pmc_event(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_pmc_event(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_pmc_event(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_pmc_event(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_pmc_event(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_pmc_event(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_pmc_event(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`PmcEvent`], whole or not at all.
    pub fn write_pmc_event(&mut self, record: &PmcEvent) -> Result<PmcEventRef>
    where
        V: WritePmcEvent,
    {
        self.run(|version, sink| version.write_pmc_event(sink, None, record))
    }
}

/// A version that can store a [`KernelDispatch`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `KernelDispatch`"
)]
pub trait WriteKernelDispatch: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_kernel_dispatch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelDispatch,
    ) -> Result<KernelDispatchRef>;
}

#[diagnostic::do_not_recommend]
impl WriteKernelDispatch for SchemaVersion {
    fn write_kernel_dispatch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &KernelDispatch,
    ) -> Result<KernelDispatchRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_kernel_dispatch(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_kernel_dispatch(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_kernel_dispatch(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_kernel_dispatch(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_kernel_dispatch(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_kernel_dispatch(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_kernel_dispatch(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`KernelDispatch`], whole or not at all.
    pub fn write_kernel_dispatch(
        &mut self,
        record: &KernelDispatch,
    ) -> Result<KernelDispatchRef>
    where
        V: WriteKernelDispatch,
    {
        self.run(|version, sink| version.write_kernel_dispatch(sink, None, record))
    }
}

/// A version that can store a [`MemoryCopy`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `MemoryCopy`"
)]
pub trait WriteMemoryCopy: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_memory_copy(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryCopy,
    ) -> Result<MemoryCopyRef>;
}

#[diagnostic::do_not_recommend]
impl WriteMemoryCopy for SchemaVersion {
    fn write_memory_copy(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryCopy,
    ) -> Result<MemoryCopyRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_memory_copy(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_memory_copy(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_memory_copy(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_memory_copy(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_memory_copy(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_memory_copy(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_memory_copy(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`MemoryCopy`], whole or not at all.
    pub fn write_memory_copy(&mut self, record: &MemoryCopy) -> Result<MemoryCopyRef>
    where
        V: WriteMemoryCopy,
    {
        self.run(|version, sink| version.write_memory_copy(sink, None, record))
    }
}

/// A version that can store a [`MemoryAllocation`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `MemoryAllocation`"
)]
pub trait WriteMemoryAllocation: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_memory_allocation(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryAllocation,
    ) -> Result<MemoryAllocationRef>;
}

#[diagnostic::do_not_recommend]
impl WriteMemoryAllocation for SchemaVersion {
    fn write_memory_allocation(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &MemoryAllocation,
    ) -> Result<MemoryAllocationRef> {
        match self {
            Self::V3_0_0 => V3_0_0.write_memory_allocation(sink, id, record),
            Self::V3_0_1 => V3_0_1.write_memory_allocation(sink, id, record),
            Self::V3_0_2 => V3_0_2.write_memory_allocation(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_memory_allocation(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_memory_allocation(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_memory_allocation(sink, id, record),
            Self::V4_0_0 => V4_0_0.write_memory_allocation(sink, id, record),
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`MemoryAllocation`], whole or not at all.
    pub fn write_memory_allocation(
        &mut self,
        record: &MemoryAllocation,
    ) -> Result<MemoryAllocationRef>
    where
        V: WriteMemoryAllocation,
    {
        self.run(|version, sink| version.write_memory_allocation(sink, None, record))
    }
}

/// A version that can store a [`GraphLaunch`].
#[diagnostic::on_unimplemented(
    message = "schema `{Self}` has no writer for `GraphLaunch`"
)]
pub trait WriteGraphLaunch: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_graph_launch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &GraphLaunch,
    ) -> Result<GraphLaunchRef>;
}

#[diagnostic::do_not_recommend]
impl WriteGraphLaunch for SchemaVersion {
    fn write_graph_launch(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &GraphLaunch,
    ) -> Result<GraphLaunchRef> {
        match self {
            Self::V3_0_0 => {
                sink.unheld_kind()
                    .map(|handle| GraphLaunchRef {
                        handle,
                        event: None,
                    })
            }
            Self::V3_0_1 => {
                sink.unheld_kind()
                    .map(|handle| GraphLaunchRef {
                        handle,
                        event: None,
                    })
            }
            Self::V3_0_2 => V3_0_2.write_graph_launch(sink, id, record),
            Self::V3_0_3 => V3_0_3.write_graph_launch(sink, id, record),
            Self::V3_0_4 => V3_0_4.write_graph_launch(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_graph_launch(sink, id, record),
            Self::V4_0_0 => {
                sink.unheld_kind()
                    .map(|handle| GraphLaunchRef {
                        handle,
                        event: None,
                    })
            }
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`GraphLaunch`], whole or not at all.
    pub fn write_graph_launch(&mut self, record: &GraphLaunch) -> Result<GraphLaunchRef>
    where
        V: WriteGraphLaunch,
    {
        self.run(|version, sink| version.write_graph_launch(sink, None, record))
    }
}

/// A version that can store a [`HipEvent`].
#[diagnostic::on_unimplemented(message = "schema `{Self}` has no writer for `HipEvent`")]
pub trait WriteHipEvent: Version {
    /// Turns it into rows. `id` asks for a row id.
    fn write_hip_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &HipEvent,
    ) -> Result<HipEventRef>;
}

#[diagnostic::do_not_recommend]
impl WriteHipEvent for SchemaVersion {
    fn write_hip_event(
        self,
        sink: &mut Sink,
        id: Option<i64>,
        record: &HipEvent,
    ) -> Result<HipEventRef> {
        match self {
            Self::V3_0_0 => {
                sink.unheld_kind().map(|handle| HipEventRef { handle, event: None })
            }
            Self::V3_0_1 => {
                sink.unheld_kind().map(|handle| HipEventRef { handle, event: None })
            }
            Self::V3_0_2 => {
                sink.unheld_kind().map(|handle| HipEventRef { handle, event: None })
            }
            Self::V3_0_3 => {
                sink.unheld_kind().map(|handle| HipEventRef { handle, event: None })
            }
            Self::V3_0_4 => V3_0_4.write_hip_event(sink, id, record),
            Self::V3_0_5 => V3_0_5.write_hip_event(sink, id, record),
            Self::V4_0_0 => {
                sink.unheld_kind().map(|handle| HipEventRef { handle, event: None })
            }
        }
    }
}

impl<V: Version> Writer<V> {
    /// Writes a [`HipEvent`], whole or not at all.
    pub fn write_hip_event(&mut self, record: &HipEvent) -> Result<HipEventRef>
    where
        V: WriteHipEvent,
    {
        self.run(|version, sink| version.write_hip_event(sink, None, record))
    }
}

//! What a source reports. Items refer to each other by the source's own numbers, in any order.
//!
//! Build them with `..Default::default()`. Times are nanoseconds, and sizes are bytes.

use rocpd_model::records::{
    AgentType, Arg, CodeObjectStorageType, MemoryAllocationLevel, MemoryAllocationType,
};
use rocpd_model::{AnyValue, KindRole, Text};

/// A record, or a description of something that records refer to.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each holds the type of its name")]
pub enum Item {
    Region(Region),
    Dispatch(Dispatch),
    Transfer(Transfer),
    Allocation(Allocation),
    CounterValue(CounterValue),
    Sample(Box<Sample>),
    Description(Box<Description>),
    Any(Box<AnyItem>),
}

/// A record of any kind that the schema has, or a thing that such records refer to.
///
/// ```
/// use rocpd_capture::items::{AnyItem, Span};
/// use rocpd_model::Kind;
/// use rocpd_model::records::GraphLaunch;
///
/// let span = Span { start: 10, end: 25, ..Span::default() };
/// let launch = AnyItem::new(GraphLaunch::DESCRIPTION, span).with("graph_exec_id", 3).with("agent", 1);
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct AnyItem {
    /// What it is.
    pub kind: &'static rocpd_model::Description,
    /// It gives the times, the thread and the event, as far as the kind has those.
    pub span: Span,
    /// For a thing that is registered, the number by which other items refer to it.
    pub id: u64,
    /// Its other fields. One that points at a thing has the source's number for that.
    pub values: Vec<(&'static str, AnyValue)>,
}

impl AnyItem {
    /// One with no further values yet.
    pub fn new(kind: &'static rocpd_model::Description, span: Span) -> Self {
        Self { kind, span, id: 0, values: Vec::new() }
    }

    /// Sets a field.
    #[must_use]
    pub fn with(mut self, field: &'static str, value: impl Into<AnyValue>) -> Self {
        self.values.push((field, value.into()));
        self
    }
}

impl From<AnyItem> for Item {
    fn from(item: AnyItem) -> Self {
        Self::Any(Box::new(item))
    }
}

/// Something that records refer to. The first description of an id stands.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs, reason = "most hold the type of their name")]
pub enum Description {
    Device(Device),
    CodeObject(CodeObject),
    Symbol(Symbol),
    Counter(Counter),
    /// Names a thread. After the thread's first record, the name is stored when the file is finished.
    Thread(i64, Text),
}

/// When something happened, and on whose behalf.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    /// When it began.
    pub start: i64,
    /// When it ended.
    pub end: i64,
    /// The host thread that did it or asked for it. The default is the process's main thread.
    pub thread: Option<i64>,
    /// The number that a call shares with the work that it caused, or 0.
    pub correlation: u64,
    /// The `correlation` of the enclosing call, or 0.
    pub parent: u64,
}

/// A call or a marked range on a host thread.
#[derive(Debug, Clone, Default)]
pub struct Region {
    /// When and where.
    pub span: Span,
    /// The process, if it is not the profile's own.
    pub process: Option<i64>,
    /// Its domain, such as `HIP_RUNTIME_API`.
    pub category: Text,
    /// The function, or the marker's text.
    pub name: Text,
    /// The call's arguments.
    pub args: Vec<Arg>,
    /// Anything else, as a JSON object.
    pub details: Option<Text>,
}

impl Region {
    /// A marker with the user's `text`, which is kept both where old and where new readers look.
    pub fn marker(span: Span, category: Text, text: Text) -> Self {
        let details = serde_json::json!({ "message": text }).to_string();
        Self { span, category, name: text, details: Some(details.into()), ..Self::default() }
    }
}

/// One run of a kernel.
#[derive(Debug, Clone, Default)]
pub struct Dispatch {
    /// When, and which call launched it.
    pub span: Span,
    /// The number by which counter values refer to it.
    pub id: u64,
    /// The id of a [`Symbol`].
    pub kernel: u64,
    /// The id of a [`Device`].
    pub device: u64,
    /// The hardware queue.
    pub queue: u64,
    /// The runtime's stream.
    pub stream: u64,
    /// The work-items of one workgroup, along each axis.
    pub workgroup: [u32; 3],
    /// All work-items, along each axis.
    pub grid: [u64; 3],
    /// The scratch memory of a work-item.
    pub scratch: Option<u32>,
    /// The local memory of a workgroup.
    pub lds: Option<u32>,
    /// Anything else, as a JSON object.
    pub details: Option<Text>,
    /// The operator or marked range that launched it.
    pub label: Option<Text>,
}

/// A memory copy, or a memset.
#[derive(Debug, Clone, Default)]
pub struct Transfer {
    /// When, and which call asked for it.
    pub span: Span,
    /// Its direction, such as `MEMORY_COPY_HOST_TO_DEVICE`, or `MEMORY_SET`.
    pub name: Text,
    /// The id of the [`Device`] that is read.
    pub source: u64,
    /// The id of the [`Device`] that is written.
    pub destination: u64,
    /// Where it reads, or 0.
    pub source_address: u64,
    /// Where it writes, or 0.
    pub destination_address: u64,
    /// How much.
    pub bytes: u64,
    /// The hardware queue.
    pub queue: Option<u64>,
    /// The runtime's stream.
    pub stream: u64,
    /// Anything else, as a JSON object.
    pub details: Option<Text>,
    /// The operator or marked range that asked for it.
    pub label: Option<Text>,
}

/// An allocation or a release of memory.
#[derive(Debug, Clone, Default)]
pub struct Allocation {
    /// When, and in which call.
    pub span: Span,
    /// The operation as rocprofiler-sdk names it, such as `MEMORY_ALLOCATION_FREE` or
    /// `SCRATCH_MEMORY_ALLOC`. The type and the level follow from it.
    pub operation: Text,
    /// The id of a [`Device`].
    pub device: Option<u64>,
    /// Where, or 0.
    pub address: u64,
    /// How much, or 0.
    pub bytes: u64,
    /// The hardware queue.
    pub queue: Option<u64>,
    /// The runtime's stream.
    pub stream: u64,
    /// The flags of scratch memory.
    pub flags: Option<u32>,
    /// Anything else, as a JSON object.
    pub details: Option<Text>,
}

impl Allocation {
    pub(crate) fn type_and_level(&self) -> (Option<MemoryAllocationType>, MemoryAllocationLevel) {
        let types = [
            ("_ALLOCATE", MemoryAllocationType::Alloc),
            ("_ALLOC", MemoryAllocationType::Alloc),
            ("_FREE", MemoryAllocationType::Free),
            ("_REALLOC", MemoryAllocationType::Realloc),
            ("_RECLAIM", MemoryAllocationType::Reclaim),
        ];
        let level = match &self.operation {
            name if name.starts_with("SCRATCH") => MemoryAllocationLevel::Scratch,
            name if name.contains("VMEM") => MemoryAllocationLevel::Virtual,
            _ => MemoryAllocationLevel::Real,
        };
        let known = types.into_iter().find(|(ending, _)| self.operation.ends_with(ending));
        (known.map(|(_, r#type)| r#type), level)
    }
}

/// What a counter counted during a dispatch. Several values of one counter add up.
#[derive(Debug, Clone, Copy, Default)]
pub struct CounterValue {
    /// The id of a [`Dispatch`].
    pub dispatch: u64,
    /// The id of a [`Counter`].
    pub counter: u64,
    /// The count.
    pub value: f64,
}

/// What a device was doing at one moment, such as a sample of its program counter.
#[derive(Debug, Clone, Default)]
pub struct Sample {
    /// Its `start` is the moment. Its `end` is not used.
    pub span: Span,
    /// How it was taken, such as `PC_SAMPLING_HOST_TRAP`.
    pub category: Text,
    /// The instruction, or the counter's name.
    pub name: Text,
    /// The id of a [`Device`].
    pub device: Option<u64>,
    /// The id of a [`Counter`], if the sample read one.
    pub counter: Option<u64>,
    /// That counter's value.
    pub value: f64,
    /// Anything else, as a JSON object.
    pub details: Option<Text>,
}

impl From<Sample> for Item {
    fn from(sample: Sample) -> Self {
        Self::Sample(Box::new(sample))
    }
}

/// A GPU or a CPU.
#[derive(Debug, Clone, Default)]
pub struct Device {
    /// Its number on the machine.
    pub id: u64,
    /// What it is.
    pub r#type: Option<AgentType>,
    /// Its number among the visible devices. The default is `id`.
    pub logical_index: Option<i64>,
    /// Its number among those of its type.
    pub type_index: Option<i64>,
    /// Its instruction set, such as `gfx942`, or else its name.
    pub name: Option<Text>,
    /// Who made it.
    pub vendor: Option<Text>,
    /// What it is sold as.
    pub product: Option<Text>,
    /// The driver's name for it.
    pub model: Option<Text>,
    /// Its properties, as a JSON object.
    pub details: Option<Text>,
}

/// A binary that is loaded on a device.
#[derive(Debug, Clone, Default)]
pub struct CodeObject {
    /// The source's number for it.
    pub id: u64,
    /// The id of a [`Device`].
    pub device: Option<u64>,
    /// Where it came from.
    pub uri: Option<Text>,
    /// The address that it is loaded at.
    pub load_base: Option<u64>,
    /// Its size in memory.
    pub load_size: Option<u64>,
    /// The load address less the address in the binary.
    pub load_delta: Option<i64>,
    /// Whether it came from a file or from memory.
    pub storage: Option<CodeObjectStorageType>,
}

/// A kernel.
#[derive(Debug, Clone, Default)]
pub struct Symbol {
    /// The source's number for it.
    pub id: u64,
    /// The id of a [`CodeObject`], if the source has those.
    pub code_object: Option<u64>,
    /// The name to show.
    pub name: Text,
    /// The name in the binary, if that differs.
    pub mangled_name: Option<Text>,
    /// The address of its descriptor.
    pub kernel_object: Option<u64>,
    /// The size of its arguments.
    pub kernarg_size: Option<u32>,
    /// The alignment of its arguments.
    pub kernarg_alignment: Option<u32>,
    /// The static local memory of a workgroup.
    pub lds: Option<u32>,
    /// The static scratch memory of a work-item.
    pub scratch: Option<u32>,
    /// Its scalar registers.
    pub sgprs: Option<u32>,
    /// Its vector registers.
    pub vgprs: Option<u32>,
    /// Its accumulation registers.
    pub accum_vgprs: Option<u32>,
}

/// A hardware counter.
#[derive(Debug, Clone, Default)]
pub struct Counter {
    /// The source's number for it.
    pub id: u64,
    /// The id of a [`Device`] that has it.
    pub device: Option<u64>,
    /// The name by which users ask for it.
    pub name: Text,
    /// What it counts.
    pub description: Option<Text>,
    /// The hardware block that has it.
    pub block: Option<Text>,
    /// Its formula, if it is derived from others.
    pub expression: Option<Text>,
}

/// The name of a kind of record that the source has no name for.
pub fn kind_label(kind: u32) -> Text {
    format!("UNKNOWN_KIND_{kind}").into()
}

/// The name of an operation that the source has no name for.
pub fn operation_label(kind: &str, operation: i64) -> Text {
    format!("{kind}_OPERATION_{operation}").into()
}

impl Item {
    /// Whether it counts as a record. A description does not, and is never dropped.
    pub fn is_record(&self) -> bool {
        match self {
            Self::Any(item) => item.kind.role != KindRole::Registered,
            other => !matches!(other, Self::Description(_)),
        }
    }

    /// An item refers only to those of a smaller depth.
    pub(crate) fn depth(&self) -> u8 {
        match self {
            Self::Description(description) => match **description {
                Description::Device(_) | Description::Thread(..) => 0,
                Description::CodeObject(_) | Description::Counter(_) => 1,
                Description::Symbol(_) => 2,
            },
            Self::Any(_) if !self.is_record() => 3,
            Self::CounterValue(_) => 5,
            _ => 4,
        }
    }

    /// The memory that it takes, counting shared text as its own.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        let text = |text: &Text| if text.is_heap_allocated() { text.len() + 32 } else { 0 };
        let optional = |optional: &Option<Text>| optional.as_ref().map_or(0, text);
        let argument = |arg: &Arg| {
            size_of::<Arg>() + text(&arg.r#type) + text(&arg.name) + optional(&arg.value)
        };
        size_of::<Self>()
            + match self {
                Self::Region(Region { category, name, args, details, .. }) => {
                    let args: usize = args.iter().map(argument).sum();
                    text(category) + text(name) + optional(details) + args
                }
                Self::Dispatch(Dispatch { details, label, .. }) => {
                    optional(details) + optional(label)
                }
                Self::Transfer(Transfer { name, details, label, .. }) => {
                    text(name) + optional(details) + optional(label)
                }
                Self::Allocation(Allocation { operation, details, .. }) => {
                    text(operation) + optional(details)
                }
                Self::Sample(sample) => {
                    let Sample { category, name, details, .. } = &**sample;
                    size_of::<Sample>() + text(category) + text(name) + optional(details)
                }
                Self::Any(item) => {
                    let value = |(_, value): &(&str, AnyValue)| match value {
                        AnyValue::Text(own) => 64 + text(own),
                        AnyValue::Blob(bytes) => 64 + bytes.len(),
                        _ => 64,
                    };
                    size_of::<AnyItem>() + item.values.iter().map(value).sum::<usize>()
                }
                Self::CounterValue(_) | Self::Description(_) => 0,
            }
    }
}

macro_rules! items {
    (records: $($record:ident)*; descriptions: $($description:ident)*) => {
        $(impl From<$record> for Item {
            #[inline]
            fn from(record: $record) -> Self {
                Self::$record(record)
            }
        })*
        $(impl From<$description> for Item {
            fn from(description: $description) -> Self {
                Description::$description(description).into()
            }
        })*
    };
}

items!(records: Region Dispatch Transfer Allocation CounterValue; descriptions: Device CodeObject Symbol Counter);

impl From<Description> for Item {
    fn from(description: Description) -> Self {
        Self::Description(Box::new(description))
    }
}

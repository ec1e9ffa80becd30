//! The records that are written, and their way through the public writer.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use rocpd_model::records::*;
use rocpd_model::{AnyWriter, Handle, Reader, SchemaVersion, Text};

pub const KERNELS: i64 = 100;
pub const PID: i64 = 4242;
pub const DISPATCH_CATEGORY: &str = "KERNEL_DISPATCH";
pub const CALL_CATEGORY: &str = "HIP_RUNTIME_API";
pub const CALLS: [&str; 4] =
    ["hipLaunchKernel", "hipMemcpyAsync", "hipStreamSynchronize", "hipEventRecord"];
/// The type, name and value of each argument of a call.
pub const ARGUMENTS: [[&str; 3]; 2] =
    [["void*", "pointer", "0x7f3a5c001000"], ["size_t", "size", "4194304"]];

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Workload {
    Dispatches,
    Regions,
    DistinctRegions,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dispatches => "dispatches",
            Self::Regions => "regions with two arguments",
            Self::DistinctRegions => "the same regions, each named differently",
        })
    }
}

/// The start and end of record `number`, on a clock that has run for days.
pub fn span(number: i64) -> (i64, i64) {
    let start = 500_000_000_000_000 + number * 10_000;
    (start, start + 4_000 + number % 977)
}

/// What the records refer to. Each has the row id 1, but for the process, the thread and the kernels.
pub struct Context {
    node: Handle<Node>,
    process: Handle<Process>,
    thread: Handle<Thread>,
    agent: Handle<Agent>,
    queue: Handle<Queue>,
    stream: Handle<Stream>,
    kernels: Vec<Handle<KernelSymbol>>,
}

impl Context {
    pub fn register(writer: &mut AnyWriter) -> Result<Self> {
        let node =
            writer.register_node(&NewNode { hash: 1, machine_id: "bench".into() }.build())?;
        let process = writer.register_process(&NewProcess { node, pid: PID }.build())?;
        let code_object = writer.register_code_object(&NewCodeObject { node, process }.build())?;
        let symbol = |number| {
            NewKernelSymbol { node, process, code_object }
                .build()
                .with_display_name(format!("kernel_{number}"))
        };
        Ok(Self {
            node,
            process,
            kernels: (0..KERNELS)
                .map(|n| writer.register_kernel_symbol(&symbol(n)))
                .collect::<Result<_, _>>()?,
            thread: writer.register_thread(&NewThread { node, process, tid: PID }.build())?,
            agent: writer
                .register_agent(&NewAgent { node, process }.build().with_type(AgentType::Gpu))?,
            queue: writer.register_queue(&NewQueue { node, process }.build())?,
            stream: writer.register_stream(&NewStream { node, process }.build())?,
        })
    }

    fn dispatch(&self, number: i64) -> KernelDispatch {
        let Self { node, process, agent, queue, stream, .. } = *self;
        let (start, end) = span(number);
        let dispatch = NewKernelDispatch {
            node,
            process,
            agent,
            kernel: self.kernels[(number % KERNELS) as usize],
            dispatch_id: number as u64,
            queue,
            stream,
            start,
            end,
            workgroup_size_x: 256,
            workgroup_size_y: 1,
            workgroup_size_z: 1,
            grid_size_x: grid_size(number),
            grid_size_y: 1,
            grid_size_z: 1,
        };
        let dispatch = dispatch.build().with_private_segment_size(0).with_group_segment_size(1024);
        dispatch.with_thread(self.thread).with_event(event(DISPATCH_CATEGORY, number))
    }

    fn region(&self, number: i64, name: Text) -> Region {
        let Self { node, process, thread, .. } = *self;
        let (start, end) = span(number);
        let argument = |[r#type, name, value]: [&str; 3]| {
            NewArg { r#type: r#type.into(), name: name.into() }.build().with_value(value)
        };
        let event = event(CALL_CATEGORY, number).with_args(ARGUMENTS.map(argument));
        NewRegion { node, process, thread, start, end, name }.build().with_event(event)
    }
}

pub fn grid_size(number: i64) -> i64 {
    256 * (1 + number % 509)
}

fn event(category: &str, number: i64) -> Event {
    Event::default()
        .with_category(category)
        .with_stack_id(number as u64)
        .with_parent_stack_id(0)
        .with_correlation_id(0)
}

impl Workload {
    /// Writes a whole file, building each record as a profiler would. Returns the time of indexing.
    pub fn write(self, path: &Path, version: SchemaVersion, records: u32) -> Result<Duration> {
        let mut writer = AnyWriter::create(path, version)?;
        let context = Context::register(&mut writer)?;
        for number in 1..=i64::from(records) {
            let name = match self {
                Self::Dispatches => {
                    writer.write_kernel_dispatch(&context.dispatch(number))?;
                    continue;
                }
                Self::Regions => CALLS[number as usize % CALLS.len()].into(),
                Self::DistinctRegions => format!("training/step_{number}/forward").into(),
            };
            writer.write_region(&context.region(number, name))?;
        }
        Ok(writer.finish()?.indexing)
    }

    /// Makes sure that a timed run has written what it was to write.
    pub fn verify(self, path: &Path, records: u32) -> Result<()> {
        let reader = Reader::open(path)?;
        let (partition, records) = (reader.first_partition(), u64::from(records));
        let found = [
            partition.count::<Event>()?,
            partition.count::<KernelDispatch>()?,
            partition.count::<Region>()?,
            partition.count::<Arg>()?,
        ];
        let expected = if self == Self::Dispatches {
            [records, records, 0, 0]
        } else {
            [records, 0, records, 2 * records]
        };
        ensure!(found == expected, "{self}: the file holds {found:?} rows, not {expected:?}");
        Ok(())
    }
}

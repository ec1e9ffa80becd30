//! Versions that are SQL alone write, read and convert.

mod between;
mod changed;
mod foreign;
mod ordinary;
mod queries;

use std::path::Path;

use rocpd_new_versions::records::*;
use rocpd_new_versions::{
    AnyWriter, Conversion, Handle, Kind, Reader, Result, SchemaVersion, Written,
};

/// One of each thing that records refer to.
#[derive(Clone, Copy)]
struct Context {
    node: Handle<Node>,
    process: Handle<Process>,
    thread: Handle<Thread>,
    agents: [Handle<Agent>; 2],
    queue: Handle<Queue>,
    stream: Handle<Stream>,
    kernel: Handle<KernelSymbol>,
}

/// A writer whose tables have the suffix `_t`.
fn start(path: &Path, version: &str) -> (AnyWriter, Context) {
    let mut writer = AnyWriter::options(version.parse().unwrap()).guid("t").create(path).unwrap();
    let mut register = || -> Result<Context> {
        let node = writer.register_node(&NewNode { hash: 1, machine_id: "m".into() }.build())?;
        let process = writer.register_process(&NewProcess { node, pid: 7 }.build())?;
        let agent = NewAgent { node, process }.build();
        let code_object = writer.register_code_object(&NewCodeObject { node, process }.build())?;
        Ok(Context {
            node,
            process,
            thread: writer.register_thread(&NewThread { node, process, tid: 8 }.build())?,
            agents: [writer.register_agent_as(1, &agent)?, writer.register_agent_as(2, &agent)?],
            queue: writer.register_queue(&NewQueue { node, process }.build().with_name("q"))?,
            stream: writer.register_stream(&NewStream { node, process }.build())?,
            kernel: writer
                .register_kernel_symbol(&NewKernelSymbol { node, process, code_object }.build())?,
        })
    };
    let context = register().unwrap();
    (writer, context)
}

impl Context {
    fn dispatch(self, dispatch_id: u64) -> KernelDispatch {
        let Self { node, process, agents: [agent, _], queue, stream, kernel, .. } = self;
        let dispatch = NewKernelDispatch {
            node,
            process,
            agent,
            kernel,
            dispatch_id,
            queue,
            stream,
            start: 10,
            end: 20,
            workgroup_size_x: 1,
            workgroup_size_y: 1,
            workgroup_size_z: 1,
            grid_size_x: 1,
            grid_size_y: 1,
            grid_size_z: 1,
        };
        dispatch.build()
    }
}

fn read<T: Kind>(path: &Path) -> Vec<T> {
    let reader = Reader::open(path).unwrap();
    let all = reader.first_partition().read().unwrap().map(|entry| entry.unwrap().1).collect();
    assert!(reader.first_partition().notices().is_empty());
    all
}

fn convert(from: &Path, to: &str) -> (std::path::PathBuf, Written) {
    let version: SchemaVersion = to.parse().unwrap();
    let output = from.with_file_name(format!("{}-{to}", from.file_name().unwrap().display()));
    let written = Conversion::new()
        .keep_whole_env(true)
        .version(version)
        .run(&[from], &output)
        .unwrap()
        .written;
    rocpd_tests::assert_sound(&output);
    (output, written)
}

/// Converts a file to its own version, and checks that these tables come out as they went in.
#[track_caller]
fn assert_copies_whole(path: &Path, version: &str, tables: &[&str]) {
    let (copy, written) = convert(path, version);
    assert_eq!(written.account.to_string(), "");
    for table in tables {
        let rows = |path| rocpd_tests::query(path, &format!("SELECT * FROM rocpd_{table}"));
        assert!(!rows(path).is_empty(), "{table}");
        assert_eq!(rows(path), rows(&copy), "{table}");
    }
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, message: &str) {
    let Err(error) = result else { panic!("it did not fail with {message:?}") };
    assert!(error.to_string().contains(message), "{error}");
}

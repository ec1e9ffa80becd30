//! Fixtures for the tests of all crates.
#![allow(missing_docs)]

pub mod broken;
pub mod contents;
pub mod formats;
pub mod languages;
pub mod programs;
pub mod random;

#[cfg(doctest)]
#[doc = include_str!("../../rocpd-schema-macros/README.md")]
struct MacroExamples;

#[cfg(doctest)]
#[doc = include_str!("../../docs/orm.md")]
struct OrmExamples;

#[cfg(doctest)]
#[doc = include_str!("../../docs/backend.md")]
struct BackEndGuide;

#[cfg(doctest)]
#[doc = include_str!("../../docs/querying.md")]
struct QueryingGuide;

use std::io::Write;
use std::path::{Path, PathBuf};

use rocpd_model::records::*;
use rocpd_model::writers::Policy;
use rocpd_model::{Handle, SchemaVersion, Writer};
use rusqlite::Connection;
use rusqlite::types::ValueRef;

/// Every version that has a table for each kind that the fixtures always write, oldest first.
pub fn versions() -> Vec<SchemaVersion> {
    let needs: [fn(SchemaVersion) -> bool; 6] = [
        SchemaVersion::holds::<Region>,
        SchemaVersion::holds::<Sample>,
        SchemaVersion::holds::<PmcEvent>,
        SchemaVersion::holds::<KernelDispatch>,
        SchemaVersion::holds::<MemoryCopy>,
        SchemaVersion::holds::<MemoryAllocation>,
    ];
    SchemaVersion::ALL.iter().copied().filter(|it| needs.iter().all(|holds| holds(*it))).collect()
}

/// A file of the reference material, which is not part of the project. It must be there.
pub fn reference(path: &str) -> PathBuf {
    let beside_workspace = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let path =
        std::env::var_os("ROCPD_REFERENCE").map_or_else(beside_workspace, PathBuf::from).join(path);
    assert!(path.exists(), "{} is missing: set ROCPD_REFERENCE", path.display());
    path
}

/// A file of `tests/samples`, which are made up for this project.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Folder {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that it is in.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names of what it holds, in order.
    pub fn listing(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

/// Changes a file behind the library's back.
pub fn execute(path: &Path, sql: &str) {
    Connection::open(path)
        .unwrap()
        .execute_batch(&format!("PRAGMA foreign_keys = OFF; {sql}"))
        .unwrap();
}

/// The rows of a query, each as its cells joined by `|`.
pub fn query(path: &Path, sql: &str) -> Vec<String> {
    assert!(path.exists(), "{} is missing", path.display());
    rows(&Connection::open(path).unwrap(), sql)
}

pub fn shown(cell: ValueRef<'_>) -> String {
    match cell {
        ValueRef::Null => "NULL".to_owned(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => format!("{number:?}"),
        ValueRef::Text(text) => str::from_utf8(text).unwrap().to_owned(),
        ValueRef::Blob(bytes) => format!("{bytes:?}"),
    }
}

pub fn rows(connection: &Connection, sql: &str) -> Vec<String> {
    let mut statement = connection.prepare(sql).unwrap();
    let width = statement.column_count();
    let rows =
        statement.query_map([], |row| (0..width).map(|i| row.get_ref(i).map(shown)).collect());
    rows.unwrap().map(|cells: rusqlite::Result<Vec<_>>| cells.unwrap().join("|")).collect()
}

#[track_caller]
pub fn assert_sound(path: &Path) {
    assert_eq!(query(path, "PRAGMA integrity_check"), ["ok"]);
    assert_eq!(query(path, "PRAGMA foreign_key_check"), [""; 0]);
}

/// One of each thing that records refer to.
#[derive(Clone, Copy)]
pub struct Context {
    pub node: Handle<Node>,
    pub process: Handle<Process>,
    pub thread: Handle<Thread>,
    pub cpu: Handle<Agent>,
    pub agent: Handle<Agent>,
    pub queue: Handle<Queue>,
    pub stream: Handle<Stream>,
    pub code_object: Handle<CodeObject>,
    pub kernel: Handle<KernelSymbol>,
    pub pmc: Handle<Pmc>,
}

impl Context {
    pub fn register(writer: &mut Writer<impl Policy>) -> Self {
        Self::register_on(writer, "host", 100)
    }

    pub fn register_on(writer: &mut Writer<impl Policy>, host: &str, pid: i64) -> Self {
        let node = writer
            .register_node(
                &NewNode { hash: 1, machine_id: host.into() }.build().with_hostname(host),
            )
            .unwrap();
        let process = writer.register_process(&NewProcess { node, pid }.build()).unwrap();
        let device = |kind, index| {
            NewAgent { node, process }.build().with_type(kind).with_absolute_index(index)
        };
        let agent = writer.register_agent_as(1, &device(AgentType::Gpu, 1)).unwrap();
        let code_object = writer
            .register_code_object(&NewCodeObject { node, process }.build().with_agent(agent))
            .unwrap();
        let symbol = NewKernelSymbol { node, process, code_object }.build().with_display_name("A");
        let counter = NewPmc { node, process, name: "WAVES".into(), symbol: "WAVES".into() };
        Self {
            node,
            process,
            thread: writer
                .register_thread(&NewThread { node, process, tid: pid + 1 }.build())
                .unwrap(),
            cpu: writer.register_agent_as(0, &device(AgentType::Cpu, 0)).unwrap(),
            agent,
            queue: writer.register_queue_as(0, &NewQueue { node, process }.build()).unwrap(),
            stream: writer.register_stream_as(0, &NewStream { node, process }.build()).unwrap(),
            code_object,
            kernel: writer.register_kernel_symbol(&symbol).unwrap(),
            pmc: writer.register_pmc(&counter.build().with_agent(agent)).unwrap(),
        }
    }

    /// The same context with a kernel of another name.
    pub fn with_kernel(self, writer: &mut Writer<impl Policy>, name: &str) -> Self {
        let Self { node, process, code_object, .. } = self;
        let symbol = NewKernelSymbol { node, process, code_object }.build().with_display_name(name);
        Self { kernel: writer.register_kernel_symbol(&symbol).unwrap(), ..self }
    }

    pub fn region(self, name: &str, start: i64, end: i64) -> Region {
        let Self { node, process, thread, .. } = self;
        NewRegion { node, process, thread, start, end, name: name.into() }.build()
    }

    pub fn dispatch(self, start: i64, end: i64) -> KernelDispatch {
        let Self { node, process, agent, kernel, queue, stream, .. } = self;
        let dispatch = NewKernelDispatch {
            node,
            process,
            agent,
            kernel,
            dispatch_id: start.cast_unsigned(),
            queue,
            stream,
            start,
            end,
            workgroup_size_x: 64,
            workgroup_size_y: 2,
            workgroup_size_z: 1,
            grid_size_x: 1000,
            grid_size_y: 6,
            grid_size_z: 1,
        };
        dispatch.build().with_thread(self.thread)
    }

    pub fn copy(self, from: Handle<Agent>, to: Handle<Agent>, start: i64, end: i64) -> MemoryCopy {
        let Self { node, process, .. } = self;
        let copy = NewMemoryCopy { node, process, start, end, name: "MEMORY_COPY".into(), size: 8 };
        copy.build().with_thread(self.thread).with_src_agent(from).with_dst_agent(to)
    }

    pub fn allocation(self, start: i64, end: i64) -> MemoryAllocation {
        let Self { node, process, .. } = self;
        NewMemoryAllocation { node, process, start, end, size: 8 }.build().with_thread(self.thread)
    }
}

/// The bytes with a few random changes, as from a bad disk or a slip in an editor.
pub fn mutated(bytes: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let insertions: [&[u8]; 12] = [
        b"\"",
        b"-",
        b",",
        b"(",
        b"[",
        b"}",
        b"\n",
        b"\xff",
        b"\0",
        b"99999999999999999999",
        b"e999",
        b"null",
    ];
    let mut bytes = bytes.to_vec();
    for _ in 0..random.usize(1..3) {
        let start = random.usize(..=bytes.len());
        let span = start..bytes.len().min(start + random.usize(..12));
        match random.u8(..8) {
            0 => bytes.truncate(start),
            1 | 2 => drop(bytes.drain(span)),
            3 => drop(bytes.splice(start..start, bytes[span].to_vec())),
            _ => drop(bytes.splice(start..start, random.choice(insertions).unwrap().to_vec())),
        }
    }
    bytes
}

//! Jobs in which one rank's file cannot be read.

use rocpd_model::records::NewAgent;
use rocpd_model::{AnyWriter, SchemaVersion};

use crate::{Context, Folder, gzipped};

/// How many kernels each sound rank runs.
pub const KERNELS_OF_A_RANK: i64 = 2000;

const TRACE: &str = r#"{"schemaVersion": 1, "distributedInfo": {"rank": 2}, "traceEvents": [
{"ph": "X", "cat": "kernel", "name": "A", "pid": 0, "tid": 7, "ts": 10, "dur": 5, "args": {}},
{"ph": "X", "cat": "kernel", "name": "A", "pid": 0, "tid": 7, "ts": 20, "dur": 5, "args": {}}]}"#;

fn profile(rank: i64) -> Vec<u8> {
    let folder = Folder::default();
    let mut writer = AnyWriter::create(folder.path("a.db"), SchemaVersion::default()).unwrap();
    writer.set_rank(rank.cast_unsigned());
    let context = Context::register_on(&mut writer, "host", 100 + 10 * rank);
    let gpu = NewAgent { node: context.node, process: context.process }.build().with_name("gfx942");
    let context = Context { agent: writer.register_agent_as(2, &gpu).unwrap(), ..context };
    for start in (0..KERNELS_OF_A_RANK).map(|number| 100 * number) {
        writer.write_kernel_dispatch(&context.dispatch(start, start + 50)).unwrap();
    }
    writer.finish().unwrap();
    folder.read("a.db")
}

/// The file opens, and only reading its dispatches shows the damage.
fn with_ruined_page(mut profile: Vec<u8>) -> Vec<u8> {
    let folder = Folder::default();
    folder.write("a.db", &profile);
    let sql = "SELECT pgoffset, pgsize FROM dbstat \
        WHERE name LIKE 'rocpd_kernel_dispatch%' AND pagetype = 'leaf' ORDER BY path";
    let leaves = crate::query(&folder.path("a.db"), sql);
    assert!(leaves.len() > 2, "the first and the last page are read on opening");
    let (offset, size) = leaves[1].split_once('|').unwrap();
    profile[offset.parse().unwrap()..][..size.parse().unwrap()].fill(0xff);
    profile
}

/// Folders with two sound ranks and a broken one in `job`, each with the broken file's name. `sound`
/// has only the two.
pub fn jobs() -> impl Iterator<Item = (Folder, &'static str)> {
    let ranks = [profile(0), profile(1)];
    let third = profile(2);
    let packed_trace = gzipped(TRACE.as_bytes());
    let cases = [
        ("truncated.db", third[..third.len() / 2].to_vec()),
        ("ruined.db", with_ruined_page(third)),
        ("empty.db", Vec::new()),
        ("truncated.json", TRACE.as_bytes()[..TRACE.len() - 30].to_vec()),
        ("header.json", TRACE.as_bytes()[..30].to_vec()),
        ("truncated.json.gz", packed_trace[..packed_trace.len() / 2].to_vec()),
        ("rank3.json", Vec::new()),
        ("rank3.json.gz", Vec::new()),
        ("zeros.json", vec![0; 4096]),
        ("9_kernel_trace.csv", Vec::new()),
    ];
    cases.into_iter().map(move |(name, content)| {
        let folder = Folder::default();
        for (rank, bytes) in ranks.iter().enumerate() {
            folder.write(&format!("job/rank{rank}.db"), bytes);
            folder.write(&format!("sound/rank{rank}.db"), bytes);
        }
        folder.write(&format!("job/{name}"), content);
        (folder, name)
    })
}

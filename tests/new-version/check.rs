//! Runs in a copy of the workspace that has the test's 5.0.0, and a 4.1.0 that is a copy of 4.0.0.

use rocpd_model::diesel::prelude::*;
use rocpd_model::records::*;
use rocpd_model::{Conversion, Error, Reader, SchemaVersion, V4, V5, Writer, v5_0_0};

/// Everything but the ids of helper rows, as text.
fn contents(path: &std::path::Path) -> Vec<String> {
    let reader = Reader::open(path).unwrap();
    let mut lines = Vec::new();
    macro_rules! add {
        ($($kind:ident)*) => {$(
            lines.extend(reader.first_partition().read::<$kind>().unwrap().map(|entry| format!("{:?}", entry.unwrap())));
        )*};
    }
    add!(Node Process Thread Agent Queue Stream Pmc CodeObject KernelSymbol Event);
    add!(Region Sample KernelDispatch MemoryCopy MemoryAllocation PmcEvent PageFault);
    lines
}

fn main() {
    let original = std::path::PathBuf::from(std::env::args().nth(1).unwrap());
    let path = |name: &str| original.with_file_name(name);
    let convert = |from: &str, to: &str, version: &str| {
        let conversion = Conversion::new().version(version.parse().unwrap());
        conversion.run(&[path(from)], path(to)).unwrap().written.account.to_string()
    };
    assert_eq!(SchemaVersion::LATEST.name(), "5.0.0");

    // There and back. The dropped column goes first, so that the rest must be equal.
    assert_eq!(convert("original.db", "copy.db", "4.1.0"), "");
    assert_eq!(contents(&path("copy.db")), contents(&original));
    assert_eq!(Reader::open(path("copy.db")).unwrap().first_partition().tag("schema_version_minor"), Some("1"));
    assert_eq!(convert("original.db", "lossy.db", "latest"), "dropped 1 Node.domain_name");
    assert_eq!(convert("without_domain.db", "there.db", "latest"), "");
    assert_eq!(convert("there.db", "back.db", "4.0.0"), "");
    assert!(contents(&path("there.db")).len() > 400);
    assert_eq!(contents(&path("there.db")), contents(&path("without_domain.db")));
    assert_eq!(contents(&path("back.db")), contents(&path("without_domain.db")));
    let mut connection = Reader::open(path("there.db")).unwrap().first_partition().connection(V5).unwrap();
    let moved = v5_0_0::rocpd_kernel_dispatch::table.inner_join(v5_0_0::rocpd_launch_shape::table).count();
    assert_eq!(moved.get_result(connection.diesel()), Ok(40_i64));

    // The new column, value and table.
    let mut writer = Writer::create(path("new.db"), V5).unwrap();
    let node = writer.register_node(&NewNode { hash: 1, machine_id: "m".into() }.build()).unwrap();
    let process = writer.register_process(&NewProcess { node, pid: 1 }.build()).unwrap();
    let fpga = NewAgent { node, process }.build().with_type(AgentType::Fpga);
    let agent = writer.register_agent(&fpga).unwrap();
    writer.register_queue(&NewQueue { node, process }.build().with_name("q").with_priority(3)).unwrap();
    writer.write_page_fault(&NewPageFault { node, start: 5, end: 9, address: 64 }.build().with_agent(agent)).unwrap();
    writer.finish().unwrap();
    let reader = Reader::open(path("new.db")).unwrap();
    let fields = (PageFault::END, PageFault::ADDRESS, PageFault::AGENT.then(Agent::TYPE));
    assert_eq!(reader.first_partition().scan(fields).unwrap().next().unwrap().unwrap(), (9, 64, Some(AgentType::Fpga)));
    let mut connection = reader.first_partition().connection(V5).unwrap();
    let queue: v5_0_0::InfoQueueRow = v5_0_0::rocpd_info_queue::table.first(connection.diesel()).unwrap();
    assert_eq!((queue.label.as_deref(), queue.priority), (Some("q"), Some(3)));
    assert_eq!(convert("new.db", "old.db", "3"), "dropped 1 Agent.type, dropped 1 PageFault, dropped 1 Queue.priority");

    let mut older = Writer::in_memory(V4).unwrap();
    let node = older.register_node(&NewNode { hash: 1, machine_id: "m".into() }.build()).unwrap();
    let process = older.register_process(&NewProcess { node, pid: 1 }.build()).unwrap();
    let refused = older.register_agent(&NewAgent { node, process }.build().with_type(AgentType::Fpga));
    assert!(matches!(refused, Err(Error::UnheldValue { field: "Agent.type", .. })));
    println!("5.0.0 works");
}

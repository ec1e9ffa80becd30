//! The program of a crate outside the workspace: it writes a profile, and queries it.

use diesel::prelude::*;
use rocpd_model::records::*;
use rocpd_model::rows::FromRow as _;
use rocpd_model::v3_0_0::rocpd_region as region;
use rocpd_model::{Reader, Storage, V3, Writer};

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(table = "rocpd_region", versions = ["3.0.0"])]
struct Span {
    start: i64,
    end: i64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut writer = Writer::create("consumer.db", V3)?;
    let node = writer.register_node(&NewNode { hash: 1, machine_id: "lab".into() }.build())?;
    let process = writer.register_process(&NewProcess { node, pid: 7 }.build())?;
    let thread = writer.register_thread(&NewThread { node, process, tid: 7 }.build())?;
    writer.write_region(&NewRegion { node, process, thread, start: 10, end: 35, name: "a".into() }.build())?;
    assert_eq!(writer.finish()?.storage, Storage::Pages);

    let reader = Reader::open("consumer.db")?;
    let mut connection = reader.first_partition().connection(V3)?;
    assert_eq!(region::table.select(region::end).first::<i64>(connection.diesel())?, 35);
    let spans = Span::load(&mut connection)?;
    println!("{} ns", spans[0].end - spans[0].start);
    Ok(())
}

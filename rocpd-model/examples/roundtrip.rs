//! Writes a small profile in two schema versions, and reads it back with a typed Diesel query.

use rocpd_model::diesel::prelude::*;
use rocpd_model::records::{NewNode, NewProcess, NewRegion, NewThread};
use rocpd_model::{Reader, V3, V4, Writer, v3_0_0, v4_0_0, writers::Policy};

fn write(mut writer: Writer<impl Policy>) -> rocpd_model::Result<()> {
    let node = writer.register_node(&NewNode { hash: 1, machine_id: "lab".into() }.build())?;
    let process = writer.register_process(&NewProcess { node, pid: 4242 }.build())?;
    let thread = writer.register_thread(&NewThread { node, process, tid: 4242 }.build())?;
    for (name, start, end) in [("hipMalloc", 100, 250), ("hipMemcpy", 300, 900)] {
        let region = NewRegion { node, process, thread, start, end, name: name.into() };
        writer.write_region(&region.build())?;
    }
    writer.finish().map(drop)
}

#[cfg_attr(test, test)]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let (old, new) = (folder.path().join("3.db"), folder.path().join("4.db"));
    write(Writer::create(&old, V3)?)?;
    write(Writer::create(&new, V4)?)?;

    // 3.0.0 keeps a region's times in its row.
    use v3_0_0::{rocpd_region as region3, rocpd_string as string3};
    let ends3: Vec<(String, i64)> = (region3::table.inner_join(string3::table))
        .select((string3::string, region3::end))
        .load(Reader::open(&old)?.first_partition().connection(V3)?.diesel())?;

    // 4.0.0 keeps them in a table of their own, so `region4::end` would not compile.
    use v4_0_0::{rocpd_region as region4, rocpd_string as string4, rocpd_timestamp as time};
    let ends4: Vec<(String, i64)> = (region4::table.inner_join(string4::table))
        .inner_join(time::table.on(time::id.eq(region4::end_id)))
        .select((string4::string, time::value))
        .load(Reader::open(&new)?.first_partition().connection(V4)?.diesel())?;

    println!("3.0.0: {ends3:?}\n4.0.0: {ends4:?}");
    assert_eq!(ends3, [("hipMalloc".to_owned(), 250), ("hipMemcpy".to_owned(), 900)]);
    assert_eq!(ends3, ends4);
    Ok(())
}

//! Records kernel dispatches and their counters in a version chosen at run time, and reads some
//! fields back: `cargo run --example dispatch -- latest`.

use rocpd_model::records::*;
use rocpd_model::{AnyWriter, Filter, Reader, Result, SchemaVersion};

fn record(mut writer: AnyWriter) -> Result<()> {
    let node = writer.register_node(&NewNode { hash: 1, machine_id: "lab".into() }.build())?;
    let process = writer.register_process(&NewProcess { node, pid: 4242 }.build())?;
    let thread = writer.register_thread(&NewThread { node, process, tid: 4242 }.build())?;
    let agent =
        writer.register_agent(&NewAgent { node, process }.build().with_type(AgentType::Gpu))?;
    let queue = writer.register_queue_as(0, &NewQueue { node, process }.build())?;
    let stream = writer.register_stream_as(0, &NewStream { node, process }.build())?;
    let code_object = writer.register_code_object(&NewCodeObject { node, process }.build())?;
    let symbol = NewKernelSymbol { node, process, code_object }.build().with_display_name("saxpy");
    let kernel = writer.register_kernel_symbol(&symbol)?;
    let waves = NewPmc { node, process, name: "SQ_WAVES".into(), symbol: "SQ_WAVES".into() };
    let pmc = writer.register_pmc(&waves.build().with_agent(agent))?;

    for (dispatch_id, start) in [(1, 1_000), (2, 2_000), (3, 3_000)] {
        let dispatch = NewKernelDispatch {
            node,
            process,
            agent,
            kernel,
            dispatch_id,
            queue,
            stream,
            start,
            end: start + 400,
            workgroup_size_x: 256,
            workgroup_size_y: 1,
            workgroup_size_z: 1,
            grid_size_x: 65_536,
            grid_size_y: 1,
            grid_size_z: 1,
        };
        // A counter value belongs to a dispatch by sharing its event.
        let event = writer.write_event(&Event::default().with_category("KERNEL_DISPATCH"))?;
        writer.write_kernel_dispatch(&dispatch.build().with_thread(thread).with_event(event))?;
        writer
            .write_pmc_event(&NewPmcEvent { pmc }.build().with_value(1024.0).with_event(event))?;
    }
    writer.finish().map(drop)
}

fn run(version: SchemaVersion) -> Result<Vec<String>, Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("profile.db");
    record(AnyWriter::create(&path, version)?)?;

    let reader = Reader::open(&path)?;
    let fields = (KernelDispatch::KERNEL.then(KernelSymbol::DISPLAY_NAME), KernelDispatch::START);
    let mut lines = Vec::new();
    for row in reader.first_partition().scan_where(fields, &Filter::all().window(2_000..9_000))? {
        let (name, start) = row?;
        lines.push(format!("{} began at {start} ns", name.unwrap_or_default()));
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let version = std::env::args().nth(1).map(|name| name.parse()).transpose()?;
    println!("{}", run(version.unwrap_or_default())?.join("\n"));
    Ok(())
}

#[test]
fn every_version_gives_the_dispatches_in_the_window() {
    for &version in SchemaVersion::ALL {
        assert_eq!(run(version).unwrap(), ["saxpy began at 2000 ns", "saxpy began at 3000 ns"]);
    }
}

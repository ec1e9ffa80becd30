//! The typed ORM. The first four files go through the habits that Diesel's guides teach.

mod inserts;
mod relations;
mod selects;
mod updates;

mod errors;
mod inherited;
mod one_database;
mod partitions;
mod plain;
mod profile;
mod recipes;
mod typed_sql;

use rocpd_model::records::*;
use rocpd_model::rows::Connection;
use rocpd_model::{V3, Writer};
use rocpd_tests::{Context, Folder};

/// A job of two ranks, whose ids are the same. The times and sizes of `b` are ten times those of `a`.
fn job() -> (Folder, Connection<V3>) {
    let folder = Folder::default();
    let mut writer = Writer::options(V3).guid("a").create(folder.path("job.db")).unwrap();
    write_rank(&mut writer, "a", 1);
    writer.next_partition(Some("b")).unwrap();
    write_rank(&mut writer, "b", 10);
    writer.finish().unwrap();
    let connection = Connection::open(folder.path("job.db")).unwrap();
    (folder, connection)
}

fn write_rank(writer: &mut Writer<V3>, host: &str, scale: i64) {
    let first = Context::register_on(writer, host, 100 * scale);
    let second = first.with_kernel(writer, "B");
    let stream = NewStream { node: first.node, process: first.process }.build().with_name("side");
    let second = Context { stream: writer.register_stream(&stream).unwrap(), ..second };
    for (call, (context, start, end)) in
        (1..).zip([(first, 10, 13), (first, 20, 25), (second, 30, 37)])
    {
        let event = Event::default().with_stack_id(call);
        let launch = context.region("launch", (start - call as i64) * scale, start * scale);
        writer.write_region(&launch.with_event(event.clone().with_category("HIP"))).unwrap();
        let extdata = format!(r#"{{"step": {call}, "phase": "forward", "grid": [{scale}, 0.5]}}"#);
        let dispatch = context.dispatch(start * scale, end * scale).with_extdata(extdata);
        let event =
            writer.write_kernel_dispatch(&dispatch.with_event(event)).unwrap().event.unwrap();
        let counter = NewPmcEvent { pmc: first.pmc }.build().with_value(call as f64);
        writer.write_pmc_event(&counter.with_event(event)).unwrap();
    }
    for (from, to) in [(first.cpu, first.agent), (first.cpu, first.agent), (first.agent, first.cpu)]
    {
        let mut copy = first.copy(from, to, 0, scale);
        copy.size *= scale.cast_unsigned();
        writer.write_memory_copy(&copy).unwrap();
    }
    writer.write_memory_allocation(&first.allocation(0, 1).with_agent(first.agent)).unwrap();
}

fn empty() -> Connection<V3> {
    Connection::in_memory("a").unwrap()
}

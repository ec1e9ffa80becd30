//! Records past their first writing: adding, amending, deleting, filtering and serializing.

use std::path::Path;

use rocpd_model::records::*;
use rocpd_model::{
    AnyWriter, Error, Field, Filter, Handle, Kind, Reader, Result, SchemaVersion, Shared, V3, V4,
    Writer,
};
use rocpd_tests::contents::Contents;
use rocpd_tests::{Context, Folder, assert_sound, query, random, versions};

use crate::{assert_fails, interned, read_all, start};

fn entries<T: Kind>(writer: &mut AnyWriter) -> Vec<(Handle<T>, T)> {
    let reader = writer.reader().unwrap();
    reader.partition(writer.guid()).unwrap().read().unwrap().map(Result::unwrap).collect()
}

fn arg(name: &str) -> Arg {
    NewArg { r#type: "int".into(), name: name.into() }.build()
}

/// Two dispatches, each with an argument and a counter value.
fn two_dispatches(
    path: &Path,
    version: SchemaVersion,
) -> (AnyWriter, Context, [Handle<KernelDispatch>; 2]) {
    let (mut writer, context) = start(path, version);
    let handles = [10, 20].map(|start| {
        let dispatch =
            context.dispatch(start, start + 5).with_event(Event::default().with_args([arg("n")]));
        let written = writer.write_kernel_dispatch(&dispatch).unwrap();
        let counter = NewPmcEvent { pmc: context.pmc }.build().with_value(start as f64);
        writer.write_pmc_event(&counter.with_event(written.event.unwrap())).unwrap();
        written.handle
    });
    (writer, context, handles)
}

fn row_counts(path: &Path) -> Vec<String> {
    let counts = "SELECT 'SELECT ' || quote(name) || ', COUNT(*) FROM ' || name FROM sqlite_schema WHERE type = 'table'";
    query(path, &query(path, counts).join(" UNION ALL "))
}

#[test]
fn a_profile_that_is_written_in_two_sittings_equals_one_that_is_written_in_one() -> Result<()> {
    for version in versions() {
        let folder = Folder::default();
        for (name, is_reopened) in [("once.db", false), ("twice.db", true)] {
            let (mut writer, mut context, _) = two_dispatches(&folder.path(name), version);
            if is_reopened {
                writer.finish()?;
                writer = AnyWriter::open(folder.path(name), version)?;
                let stale = writer.write_kernel_dispatch(&context.dispatch(0, 1));
                assert!(matches!(stale, Err(Error::ForeignHandle { .. })));
                context = Context::register(&mut writer);
            }
            writer.write_kernel_dispatch(&context.dispatch(30, 35))?;
            writer.write_region(&context.region("r", 0, 1))?;
            writer.finish()?;
            assert_sound(&folder.path(name));
        }
        let [once, twice] =
            ["once.db", "twice.db"].map(|name| Reader::open(folder.path(name)).unwrap());
        assert_eq!(twice.first_partition().notices(), [""; 0]);
        assert_eq!(Contents::of(once.first_partition()).0, Contents::of(twice.first_partition()).0);
        assert_eq!(row_counts(once.path()), row_counts(twice.path()), "{version}");
    }
    Ok(())
}

#[test]
fn opening_chooses_or_adds_a_partition_and_only_new_rows_make_it_unfinished() -> Result<()> {
    let folder = Folder::default();
    let path = folder.path("a.db");
    Writer::options(V3).guid("a").create(&path)?.finish()?;
    for guid in ["b", "a", "b"] {
        let mut writer = Writer::options(V3).guid(guid).open(&path)?;
        let context = Context::register(&mut writer);
        writer.write_region(&context.region(guid, 0, 1))?;
        assert_fails(writer.set_tag("schema_version", "9"), "does not set itself");
        writer.finish()?;
    }
    assert_eq!(query(&path, "SELECT guid, name FROM regions ORDER BY 1"), ["a|a", "b|b", "b|b"]);

    let is_unfinished = || Reader::open(&path).unwrap().first_partition().is_unfinished();
    drop(Writer::open(&path, V3)?);
    assert!(!is_unfinished());
    Writer::open(&path, V3)?.register_interned_string(&interned("new"))?;
    Writer::open(&path, V3)?.finish()?;
    assert!(is_unfinished());
    assert_fails(Writer::open(&path, V4), "a.db: has schema 3.0.0, not 4.0.0");
    assert_fails(Writer::open(folder.path("none.db"), V3), "none.db: No such file");
    Ok(())
}

#[test]
fn a_deleted_record_takes_what_only_it_needs_and_its_handles_stop_working() -> Result<()> {
    for version in versions() {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context, [first, second]) = two_dispatches(&path, version);
        let events: Vec<(Handle<Event>, Event)> = entries(&mut writer);
        writer.write_region(&context.region("shares", 0, 1).with_event(events[1].0))?;

        let deleted = writer.delete(first)?;
        let counts =
            [deleted.count::<Event>(), deleted.count::<Arg>(), deleted.count::<PmcEvent>()];
        assert_eq!(counts, [1; 3], "{version}");
        assert_eq!(writer.delete(second)?.count::<Event>(), 0);
        assert_fails(writer.delete(first), "has not been deleted");
        let dangling = context.region("r", 0, 1).with_event(events[0].0);
        assert_fails(writer.write_region(&dangling), "no row of rocpd_event has this event_id");
        writer.write_kernel_dispatch(&context.dispatch(10, 15))?;
        writer.finish()?;
        assert_sound(&path);
        assert_eq!(read_all::<PmcEvent>(&path)[0].value, Some(20.0));
    }
    Ok(())
}

#[test]
fn deleting_random_records_of_any_kind_never_leaves_a_key_dangling() -> Result<()> {
    for (seed, version) in (0..).zip(versions()) {
        let folder = Folder::default();
        let path = folder.path("a.db");
        random::write(&path, version, seed);
        let mut writer = AnyWriter::open(&path, version)?;
        let (regions, copies) =
            (entries::<Region>(&mut writer), entries::<MemoryCopy>(&mut writer));
        let odd = regions.iter().skip(1).step_by(2).map(|(handle, _)| *handle);
        writer.delete_where(&Filter::all().one_of(Field::<Region, _>::handle(), odd))?;
        assert!(writer.delete_where(&Filter::<Sample>::all())?.count::<Sample>() > 0);
        writer.delete_where(&Filter::<KernelDispatch>::all())?;
        assert_sound(&path);
        assert!(entries::<Region>(&mut writer).iter().eq(regions.iter().step_by(2)), "{version}");
        assert_eq!(entries::<MemoryCopy>(&mut writer), copies);
    }
    Ok(())
}

#[test]
fn an_amended_record_event_or_thing_keeps_its_id_and_leaves_no_row_behind() -> Result<()> {
    for version in versions() {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context, _) = two_dispatches(&path, version);
        let (handle, mut dispatch) = entries::<KernelDispatch>(&mut writer).remove(0);
        let before = row_counts(&path);
        dispatch.end = 17;
        writer.amend(handle, &dispatch)?;
        let event = dispatch.event.as_ref().and_then(Shared::handle).unwrap();
        writer.amend(event, &Event::default().with_args([arg("m")]))?;
        let node = NewNode { hash: 1, machine_id: "host".into() }.build().with_hostname("renamed");
        writer.amend(context.node, &node)?;
        assert_eq!(writer.register_node(&node)?, context.node);

        assert_fails(writer.amend(handle, &dispatch.clone().with_extdata("{")), "must be JSON");
        let process = NewProcess { node: context.node, pid: 100 };
        assert_fails(
            writer.amend(context.process, &NewProcess { pid: 5, ..process }.build()),
            "keep its id",
        );
        assert_eq!(writer.register_process(&process.build())?, context.process);

        assert_eq!(entries::<KernelDispatch>(&mut writer)[0], (handle, dispatch));
        assert_eq!(entries::<Event>(&mut writer)[0].1.args[0].name, "m");
        assert_eq!(entries::<Node>(&mut writer), [(context.node, node)]);
        assert_eq!(row_counts(&path), before, "{version}");
        assert_sound(&path);
    }
    Ok(())
}

#[test]
fn filters_compare_and_combine_any_field() -> Result<()> {
    for version in versions() {
        let folder = Folder::default();
        let (mut writer, context) = start(&folder.path("a.db"), version);
        for (start, name, size, args) in
            [(1, "it's 100%", 5, 2), (2, "b", u64::MAX, 1), (3, "c", 9, 0)]
        {
            let mut copy = context.copy(context.cpu, context.agent, start, 9);
            (copy.name, copy.size, copy.src_address) =
                (name.into(), size, (start == 3).then_some(7));
            writer.write_memory_copy(
                &copy.with_event(Event::default().with_args(vec![arg("n"); args])),
            )?;
        }
        let reader = writer.reader()?;
        let (all, arg_name) = (Filter::<MemoryCopy>::all, || MemoryCopy::EVENT.each(Arg::NAME));
        let cases: [(Filter<MemoryCopy>, &[i64]); 10] = [
            (all().above(MemoryCopy::SIZE, 5), &[2, 3]),
            (all().at_least(MemoryCopy::START, 2).below(MemoryCopy::SIZE, 1 << 63), &[3]),
            (all().at_most(MemoryCopy::SRC_ADDRESS, 7), &[3]),
            (all().not_equals(MemoryCopy::SRC_ADDRESS, 7_u64), &[1, 2]),
            (all().one_of(MemoryCopy::NAME, ["it's 100%", "c", "\0"]), &[1, 3]),
            (all().one_of(MemoryCopy::SRC_ADDRESS, [None]), &[1, 2]),
            (all().contains(MemoryCopy::NAME, "%").or(all().equals(MemoryCopy::START, 3)), &[1, 3]),
            (
                all().equals(MemoryCopy::DST_AGENT.then(Agent::TYPE), AgentType::Gpu).window(0..2),
                &[1],
            ),
            (all().contains(arg_name(), "n"), &[1, 2]),
            (all().except(all().contains(arg_name(), "n")), &[3]),
        ];
        for (filter, expected) in cases {
            let partition = reader.first_partition();
            let starts = partition.read_where(&filter)?.map(|entry| entry.unwrap().1.start);
            assert_eq!(starts.collect::<Vec<_>>(), expected, "{version}: {filter:?}");
            assert_eq!(partition.count_where(&filter)?, expected.len() as u64);
        }
    }
    Ok(())
}

#[test]
fn a_serialized_record_has_plain_ids_and_is_adopted_before_it_is_written() -> Result<()> {
    let folder = Folder::default();
    let (mut writer, context) = start(&folder.path("a.db"), SchemaVersion::default());
    let allocation = context.allocation(1, 2).with_type(MemoryAllocationType::Free);
    let allocation = allocation.with_event(Event::default().with_args([arg("n")]));
    let mut json = serde_json::to_value(&allocation).unwrap();
    assert_eq!((json["thread"].as_i64(), json["type"].as_str()), (Some(101), Some("FREE")));

    let parse = |json: &serde_json::Value| serde_json::from_value::<MemoryAllocation>(json.clone());
    assert_fails(writer.write_memory_allocation(&parse(&json).unwrap()), "another writer");
    let reader = writer.reader()?;
    assert_eq!(reader.first_partition().adopt(parse(&json).unwrap())?, allocation);
    json["thread"] = 5.into();
    let refused = reader.first_partition().adopt(parse(&json).unwrap());
    assert_fails(refused, "MemoryAllocation.thread is 5, but must be the id of a Thread");
    json["type"] = "LEAK".into();
    assert!(parse(&json).unwrap_err().to_string().starts_with("\"LEAK\" is not one of \"ALLOC\""));

    let mut connection = reader.connection(V3)?;
    let agents: Vec<rocpd_model::v3_0_0::InfoAgentRow> =
        connection.load(rocpd_model::v3_0_0::rocpd_info_agent::table)?;
    let text = serde_json::to_string(&agents).unwrap();
    assert!(text.starts_with(r#"[{"id":0,"guid":"t","nid":1,"pid":100,"type":"CPU""#), "{text}");
    assert_eq!(
        serde_json::from_str::<Vec<rocpd_model::v3_0_0::InfoAgentRow>>(&text).unwrap(),
        agents
    );
    Ok(())
}

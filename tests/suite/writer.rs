use std::sync::Arc;
use std::time::Duration;

use rocpd_model::records::*;
use rocpd_model::{AnyWriter, Error, Reader, SchemaVersion, V3, V4, Writer};
use rocpd_tests::{Context, Folder, assert_sound, query, versions};

use crate::{assert_fails, interned, read_all, start};

#[test]
fn registering_the_same_thing_again_gives_the_same_handle() {
    let mut writer = Writer::in_memory(V4).unwrap();
    let (first, again) = (Context::register(&mut writer), Context::register(&mut writer));
    assert_eq!(
        (first.node, first.thread, first.queue, first.kernel),
        (again.node, again.thread, again.queue, again.kernel)
    );
    assert_ne!(first.kernel, first.with_kernel(&mut writer, "B").kernel);
    assert_eq!((first.process.id(), first.thread.id()), (100, 101));

    let Context { node, process, .. } = first;
    let (track, pc) = (
        NewTrack { node }.build().with_name("t"),
        NewProgramCounter { function: "f".into() }.build(),
    );
    let category = NewCategory { name: "c".into() }.build();
    assert_eq!(writer.register_track(&track).unwrap(), writer.register_track(&track).unwrap());
    assert_eq!(
        writer.register_interned_string(&interned("s")).unwrap(),
        writer.register_interned_string(&interned("s")).unwrap()
    );
    assert_eq!(
        writer.register_category(&category).unwrap(),
        writer.register_category(&category).unwrap()
    );
    assert_eq!(
        writer.register_program_counter(&pc).unwrap(),
        writer.register_program_counter(&pc).unwrap()
    );
    writer.register_address_range(&AddressRange::default()).unwrap();
    writer.register_source_code(&SourceCode::default()).unwrap();

    let reused = NewThread { node, process, tid: 101 }.build().with_name("another");
    assert_eq!(writer.register_thread(&reused).unwrap(), first.thread);
    let written = writer.finish().unwrap();
    assert_eq!(written.account.to_string(), "dropped 1 Thread");
    assert_eq!(
        [written.count::<Thread>(), written.count::<Track>(), written.count::<SourceCode>()],
        [1, 1, 1]
    );
}

#[test]
fn what_a_constraint_would_refuse_is_refused_at_once() {
    let mut writer = Writer::in_memory(V4).unwrap();
    let context = Context::register(&mut writer);
    let Context { node, process, code_object, .. } = context;
    let twin = NewNode { hash: 2, machine_id: "host".into() }.build();
    assert_fails(writer.register_node(&twin), "machine_id \"host\"");
    let symbol = NewKernelSymbol { node, process, code_object }.build();
    assert_fails(
        writer.register_kernel_symbol_as(context.kernel.id(), &symbol),
        "assigned to another",
    );
    let backwards = AddressRange::default().with_address_low(9).with_address_high(8);
    assert_fails(
        writer.register_address_range(&backwards),
        "AddressRange.address_high is 8, but must be >= address_low",
    );
    for json in ["{oops", "1.50"] {
        assert_fails(
            writer.write_region(&context.region("r", 0, 1).with_extdata(json)),
            "Region.extdata",
        );
    }
    // The refused node has not claimed its hash.
    writer.register_node(&NewNode { hash: 2, machine_id: "other".into() }.build()).unwrap();
    assert_eq!(writer.finish().unwrap().records(), 0);
}

#[test]
fn a_refused_record_leaves_no_row_behind() {
    for version in versions() {
        let folder = Folder::default();
        let stranger =
            Context::register_on(&mut AnyWriter::in_memory(version).unwrap(), "elsewhere", 776);
        let write = |name: &str, with_bad_record: bool| {
            let (mut writer, context) = start(&folder.path(name), version);
            for number in (1..=1000).filter(|number| with_bad_record || *number != 500) {
                let pc = NewProgramCounter { function: format!("f{number}").into() }.build();
                let event = (Event::default().with_category(format!("c{number}")))
                    .with_args([NewArg { r#type: "int".into(), name: "n".into() }.build()])
                    .with_call_stack([Frame::default().with_pc(pc)]);
                let mut region =
                    context.region(&format!("r{number}"), number, number + 1).with_event(event);
                if number == 500 {
                    region.thread = Some(stranger.thread);
                    assert_fails(
                        writer.write_region(&region),
                        "Region.thread is 777, a handle that belongs to another writer",
                    );
                } else {
                    writer.write_region(&region).unwrap();
                }
            }
            assert_eq!(writer.finish().unwrap().count::<Region>(), 999);
            let tables = query(
                &folder.path(name),
                "SELECT name FROM sqlite_master WHERE name GLOB '*_t' AND name NOT GLOB '*metadata*'",
            );
            tables
                .iter()
                .map(|table| query(&folder.path(name), &format!("SELECT * FROM {table}")))
                .collect::<Vec<_>>()
        };
        assert!(write("with.db", true) == write("without.db", false), "{version}");
    }
}

#[test]
fn any_text_comes_back_unchanged() {
    let long = "k".repeat(64 << 10);
    let texts = [
        "it's",
        "\"q\"",
        "a; DROP TABLE x; --",
        "two\nlines",
        "{{uuid}} {{guid}}",
        "nul\0inside",
        "007",
        &long,
    ];
    for version in versions() {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context) = start(&path, version);
        for (pid, text) in (200..).zip(texts) {
            writer
                .register_process(
                    &NewProcess { node: context.node, pid }.build().with_command(text),
                )
                .unwrap();
            context.with_kernel(&mut writer, text);
            writer.write_region(&context.region(text, 0, 1)).unwrap();
        }
        writer.finish().unwrap();
        assert!(
            read_all::<Process>(&path).into_iter().filter_map(|process| process.command).eq(texts)
        );
        assert!(
            read_all::<KernelSymbol>(&path)
                .into_iter()
                .skip(1)
                .filter_map(|s| s.display_name)
                .eq(texts)
        );
        assert!(read_all::<Region>(&path).into_iter().map(|region| region.name).eq(texts));
    }
}

#[test]
fn zero_and_very_large_ids_round_trip_and_nan_sinks_nothing() {
    let mut numbers = [0, 1 << 31, 3_638_630_046, i64::MAX as u64, 1 << 63, u64::MAX];
    numbers.sort_by_key(|number| number.cast_signed());
    for version in versions() {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context) = start(&path, version);
        let queue = NewQueue { node: context.node, process: context.process }.build();
        for number in numbers {
            let mut dispatch =
                context.dispatch(0, 1).with_event(Event::default().with_stack_id(number));
            dispatch.queue = Some(writer.register_queue_as(number.cast_signed(), &queue).unwrap());
            dispatch.dispatch_id = number;
            writer.write_kernel_dispatch(&dispatch).unwrap();
        }
        assert_eq!(writer.register_queue(&queue.with_name("after the last id")).unwrap().id(), 1);
        let value = |value| NewPmcEvent { pmc: context.pmc }.build().with_value(value);
        writer.write_pmc_event(&value(0.0)).unwrap();
        assert_fails(writer.write_pmc_event(&value(f64::NAN)), "PmcEvent.value is NaN");
        writer.write_pmc_event(&value(f64::INFINITY)).unwrap();
        writer.finish().unwrap();

        assert_sound(&path);
        let dispatches = read_all::<KernelDispatch>(&path);
        assert!(dispatches.iter().map(|dispatch| dispatch.dispatch_id).eq(numbers));
        assert!(
            dispatches
                .iter()
                .map(|dispatch| dispatch.queue.unwrap().id().cast_unsigned())
                .eq(numbers)
        );
        assert!(read_all::<Event>(&path).iter().filter_map(|event| event.stack_id).eq(numbers));
        assert!(
            read_all::<PmcEvent>(&path)
                .iter()
                .map(|value| value.value)
                .eq([Some(0.0), Some(f64::INFINITY)])
        );
    }
}

#[test]
fn what_a_version_cannot_hold_is_a_typed_error_or_counted() {
    let folder = Folder::default();
    for lossy in [false, true] {
        let path = folder.path(&format!("{lossy}.db"));
        let mut writer =
            AnyWriter::options(SchemaVersion::V3_0_0).lossy(lossy).create(&path).unwrap();
        let context = Context::register(&mut writer);
        let Context { node, process, .. } = context;
        let mut queueless = context.dispatch(0, 1);
        queueless.queue = None;
        let nic =
            writer.register_agent(&NewAgent { node, process }.build().with_type(AgentType::Nic));
        let named = writer.write_memory_allocation(&context.allocation(0, 1).with_name("malloc"));
        let launch = writer.write(
            &NewGraphLaunch { node, process, start: 0, end: 1, graph_exec_id: 1 }.build().into(),
        );
        let dispatch = writer.write_kernel_dispatch(&queueless);
        let account = writer.finish().unwrap().account.to_string();
        assert_sound(&path);
        if lossy {
            let expected = "dropped 1 Agent.type, dropped 1 GraphLaunch, dropped 1 MemoryAllocation.name, invented 1 KernelDispatch.queue";
            assert_eq!(account, expected);
            assert_eq!(query(&path, "SELECT queue_id FROM kernels"), ["0"]);
        } else {
            assert!(
                matches!(nic, Err(Error::UnheldValue { field: "Agent.type", value, .. }) if value == "\"NIC\"")
            );
            assert!(matches!(named, Err(Error::Unheld { field: "MemoryAllocation.name", .. })));
            assert!(matches!(launch, Err(Error::Unheld { field: "GraphLaunch", .. })));
            assert!(matches!(dispatch, Err(Error::Missing { field: "KernelDispatch.queue", .. })));
            assert_eq!(account, "");
        }
    }
}

#[test]
fn a_record_made_for_an_old_version_is_never_refused_by_a_later_one() {
    let mut writer = Writer::in_memory(V4).unwrap();
    let context = Context::register(&mut writer);
    writer.write_memory_allocation(&context.allocation(0, 1)).unwrap();
    writer.write_sample(&NewSample { node: context.node, timestamp: 0 }.build()).unwrap();
    assert_eq!(
        writer.finish().unwrap().account.to_string(),
        "invented 1 MemoryAllocation.name, invented 1 Sample.name"
    );
}

#[test]
fn the_file_is_valid_at_every_commit_and_says_how_it_ended() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let state = || {
        assert_sound(&path);
        let reader = Reader::open(&path).unwrap();
        let partition = reader.first_partition();
        (
            partition.count::<Region>().unwrap(),
            partition.is_unfinished(),
            partition.rank(),
            partition.dropped_records(),
        )
    };
    let (mut writer, context) = start(&path, SchemaVersion::V4_0_0);
    writer.write_region(&context.region("r", 0, 1)).unwrap();
    writer.set_rank(3);
    writer.set_dropped_records(9);
    assert_fails(
        writer.set_tag("schema_version", "9"),
        "a tag that the writer does not set itself",
    );
    assert_eq!(state(), (0, true, None, 0));
    writer.flush().unwrap();
    assert_eq!(state(), (1, true, Some(3), 9));
    writer.write_region(&context.region("r", 0, 1)).unwrap();
    drop(writer);
    assert_eq!(state(), (2, true, Some(3), 9));

    Writer::options(V3).overwrite(true).create(&path).unwrap().finish().unwrap();
    assert_eq!(state(), (0, false, None, 0));
    assert_eq!(folder.listing(), ["a.db"]);
}

#[test]
fn batches_reach_the_file_unasked_and_forgotten_strings_are_found_again() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V4_0_0);
    let track = NewTrack { node: context.node }.build().with_name("0");
    let first = (
        writer.register_interned_string(&interned("0")).unwrap(),
        writer.register_track(&track).unwrap(),
    );
    for number in (0..110_000).chain(0..10) {
        writer
            .write_sample(
                &NewSample { node: context.node, timestamp: 0 }
                    .build()
                    .with_name(number.to_string()),
            )
            .unwrap();
    }
    assert!(Reader::open(&path).unwrap().first_partition().count::<Sample>().unwrap() > 50_000);
    assert_eq!(
        (
            writer.register_interned_string(&interned("0")).unwrap(),
            writer.register_track(&track).unwrap()
        ),
        first
    );
    assert_eq!(writer.finish().unwrap().count::<InternedString>(), 110_000);
    assert_eq!(
        query(&path, "SELECT COUNT(*), COUNT(DISTINCT name_id) FROM rocpd_sample"),
        ["110010|110000"]
    );
}

#[test]
fn a_commit_that_a_reader_blocks_can_be_repeated() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let mut writer = Writer::options(V3).busy_timeout(Duration::ZERO).create(&path).unwrap();
    let context = Context::register(&mut writer);
    writer.write_region(&context.region("r", 0, 1)).unwrap();
    let reader = Reader::open(&path).unwrap();
    let blocked =
        reader.snapshot(|| reader.first_partition().count::<Region>().and_then(|_| writer.flush()));
    assert!(matches!(blocked, Err(Error::Busy { .. })));
    assert_eq!(writer.finish().unwrap().count::<Region>(), 1);
    assert_eq!(read_all::<Region>(&path).len(), 1);
}

#[test]
fn an_existing_file_is_kept_and_a_deleted_one_is_reported() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    std::fs::write(&path, "precious").unwrap();
    assert!(matches!(Writer::create(&path, V3), Err(Error::Exists { .. })));
    assert!(matches!(Writer::in_memory(V3).unwrap().save(&path, false), Err(Error::Exists { .. })));
    assert_fails(Writer::options(V3).guid("x\"; --").overwrite(true).create(&path), "guid");
    assert_eq!(std::fs::read(&path).unwrap(), b"precious");

    let writer = Writer::create(folder.path("b.db"), V3).unwrap();
    std::fs::remove_file(folder.path("b.db")).unwrap();
    assert_fails(writer.finish(), "b.db: the file was deleted or replaced");
}

#[test]
fn a_profile_in_memory_can_be_saved_again_and_again() {
    let folder = Folder::default();
    let path = folder.path("a b?#%é.db");
    let mut writer = Writer::in_memory(V4).unwrap();
    let context = Context::register(&mut writer);
    for count in 1..=2 {
        writer.write_region(&context.region("r", 0, 1)).unwrap();
        assert_eq!(writer.save(&path, true).unwrap().count::<Region>(), count);
        assert_eq!(read_all::<Region>(&path).len() as u64, count);
    }
    assert!(!Reader::open(&path).unwrap().first_partition().is_unfinished());
    assert_eq!(query(&path, "SELECT COUNT(*) FROM sqlite_master WHERE name GLOB '*_idx'"), ["11"]);
    assert_eq!(folder.listing(), ["a b?#%é.db"]);
}

#[test]
fn a_handle_ends_with_its_partition() {
    let mut writer = Writer::options(V3).guid("a").in_memory().unwrap();
    let context = Context::register(&mut writer);
    assert_fails(writer.next_partition(Some("A")), "different for each partition");
    writer.next_partition(None).unwrap();
    Context::register(&mut writer);
    assert!(matches!(
        writer.write_region(&context.region("r", 0, 1)),
        Err(Error::ForeignHandle { .. })
    ));
}

#[test]
fn an_event_that_is_replaced_is_freed() {
    let context = Context::register(&mut Writer::in_memory(V3).unwrap());
    let text: Arc<str> = "a text that is too long to be kept in place".into();
    let argument = NewArg { r#type: "int".into(), name: text.clone().into() }.build();
    let events =
        [Event::default().with_category(text.clone()), Event::default().with_args([argument])];
    assert_eq!(Arc::strong_count(&text), 3);
    let regions = events.map(|event| context.region("r", 0, 1).with_event(event));
    let _replaced = regions.map(|region| region.with_event(Event::default()));
    assert_eq!(Arc::strong_count(&text), 1);
}

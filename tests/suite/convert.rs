use rocpd_model::records::*;
use rocpd_model::{Conversion, Error, Reader, SchemaVersion};
use rocpd_tests::contents::Contents;
use rocpd_tests::{Folder, assert_sound, execute, query, random};

use crate::{assert_fails, interned, read_all, start};

#[test]
fn inputs_become_partitions_of_the_newest_version_among_them() {
    let folder = Folder::default();
    let (a, b, merged) = (folder.path("a.db"), folder.path("b.db"), folder.path("merged.db"));
    let expected = [
        random::write(&a, SchemaVersion::default(), 1),
        random::write(&b, SchemaVersion::V3_0_5, 2),
    ];
    let mut last = (0, 1);
    let converted = Conversion::new()
        .keep_whole_env(true)
        .progress(|done, total| last = (done, total))
        .run(&[&a, &b, &a], &merged)
        .unwrap();
    assert_eq!(last, (converted.written.records() + converted.written.count::<Event>(), last.0));
    assert_eq!(converted.written.version, SchemaVersion::V3_0_5);
    assert_eq!(
        converted.notices,
        [(a, "partition seed-1 was given before, and is skipped".to_owned())]
    );

    Conversion::new()
        .keep_whole_env(true)
        .strict(true)
        .run(&[&merged], folder.path("again.db"))
        .unwrap();
    for path in [merged, folder.path("again.db")] {
        assert_sound(&path);
        assert!(Reader::open(&path).unwrap().partitions().map(Contents::of).eq(expected.clone()));
        assert_eq!(
            query(&path, "SELECT guid, COUNT(*) FROM rocpd_region GROUP BY 1"),
            ["seed-1|40", "seed-2|40"]
        );
    }
}

#[test]
fn ids_tags_and_unused_values_are_kept_and_threads_take_their_os_ids() {
    let folder = Folder::default();
    let (from, to) = (folder.path("from.db"), folder.path("to.db"));
    let (mut writer, context) = start(&from, SchemaVersion::V3_0_0);
    writer.register_interned_string(&interned("unused")).unwrap();
    writer.register_track(&NewTrack { node: context.node }.build().with_name("empty")).unwrap();
    writer.set_tag("upid", "x").unwrap();
    drop(writer);
    execute(
        &from,
        "UPDATE rocpd_info_thread_t SET id = 1; INSERT INTO rocpd_event_t (id) VALUES (70), (0);
        INSERT INTO rocpd_region_t (id, nid, pid, tid, start, end, name_id, event_id)
        VALUES (1099511627776, 1, 100, 1, 0, 1, 2, 70), (0, 1, 100, 1, 0, 1, 2, 0)",
    );
    Conversion::new().version(SchemaVersion::V4_0_0).strict(true).run(&[&from], &to).unwrap();
    assert_eq!(query(&to, "SELECT id, event_id FROM regions"), ["0|0", "1099511627776|70"]);
    assert_eq!(query(&to, "SELECT id, tid FROM rocpd_info_thread"), ["101|101"]);
    assert_eq!(query(&to, "SELECT string FROM rocpd_string ORDER BY 1"), ["empty", "unused"]);
    assert_eq!(query(&to, "SELECT track_name FROM tracks WHERE tid IS NULL"), ["empty"]);
    let reader = Reader::open(&to).unwrap();
    assert!(
        reader.first_partition().is_unfinished()
            && reader.first_partition().tag("upid") == Some("x")
    );
}

#[test]
fn a_damaged_input_gives_a_sound_output_and_a_full_account() {
    let folder = Folder::default();
    let (from, to) = (folder.path("from.db"), folder.path("to.db"));
    let (mut writer, context) = start(&from, SchemaVersion::V4_0_0);
    for start in 0..3 {
        writer.write_kernel_dispatch(&context.dispatch(start, 9)).unwrap();
    }
    writer.finish().unwrap();
    execute(&from, "UPDATE rocpd_kernel_dispatch_t SET kernel_id = 99 WHERE id < 3; DELETE FROM rocpd_event_t WHERE id = 2;
        INSERT INTO rocpd_arg_t (event_id, position, type, name) VALUES (2, 0, 'int', 'n');
        INSERT INTO rocpd_timestamp_t (value) VALUES (5); CREATE TABLE viewer_state AS SELECT 1");
    let account = Conversion::new().run(&[&from], &to).unwrap().written.account;
    let expected = [
        "dropped 1 KernelDispatch.event",
        "dropped 2 KernelDispatch.kernel",
        "dropped 1 rows of rocpd_arg that belong to no record",
        "dropped 1 rows of rocpd_timestamp that belong to no record",
        "dropped 1 rows of the unknown table viewer_state",
        "invented 2 KernelDispatch.kernel",
    ];
    assert_eq!(account.lines().collect::<Vec<_>>(), expected);
    assert_sound(&to);
    assert!(
        read_all::<KernelDispatch>(&to)
            .iter()
            .map(|dispatch| dispatch.kernel.unwrap().id())
            .eq([0, 0, 1])
    );
}

#[test]
fn frames_keep_their_process_where_there_are_several() {
    let folder = Folder::default();
    let (from, to) = (folder.path("from.db"), folder.path("to.db"));
    let (mut writer, first) = start(&from, SchemaVersion::V4_0_0);
    for context in [first, rocpd_tests::Context::register_on(&mut writer, "host", 200)] {
        let frame = Frame::default().with_pc(NewProgramCounter { function: "main".into() }.build());
        writer
            .write_region(
                &context.region("r", 0, 1).with_event(Event::default().with_call_stack([frame])),
            )
            .unwrap();
    }
    writer.finish().unwrap();
    Conversion::new().strict(true).run(&[&from], &to).unwrap();
    assert_eq!(query(&to, "SELECT pid, function FROM rocpd_info_pc"), ["100|main", "200|main"]);
}

#[test]
fn redaction_keeps_no_tag_that_it_cannot_vouch_for() {
    let folder = Folder::default();
    let (from, to) = (folder.path("from.db"), folder.path("to.db"));
    let (mut writer, _) = start(&from, SchemaVersion::default());
    writer.set_tag("owner", "private").and(writer.set_tag("rank", "3")).unwrap();
    writer.finish().unwrap();
    Conversion::new().redact(true).run(&[&from], &to).unwrap();
    let reader = Reader::open(&to).unwrap();
    let partition = reader.first_partition();
    assert_eq!((partition.tag("owner"), partition.rank()), (None, Some(3)));
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let folder = Folder::default();
    let (from, to) = (folder.path("from.db"), folder.path("to.db"));
    random::write(&from, SchemaVersion::V3_0_4, 1);
    let lossy = || Conversion::new().version(SchemaVersion::V3_0_5);
    assert_fails(lossy().strict(true).run(&[&from], &to), "PmcEvent.xcc");
    assert_eq!(folder.listing(), ["from.db"]);

    std::fs::write(&to, "precious").unwrap();
    assert!(matches!(lossy().run(&[&from], &to), Err(Error::Exists { .. })));
    assert!(matches!(
        lossy().strict(true).overwrite(true).run(&[&from], &to),
        Err(Error::Inexact { .. })
    ));
    assert_fails(lossy().overwrite(true).run(&[&from], &from), "another file than the inputs");
    assert_eq!(std::fs::read(&to).unwrap(), b"precious");

    std::fs::write(folder.path("to.db-journal"), "of the file that is replaced").unwrap();
    lossy().overwrite(true).run(&[&from], &to).unwrap();
    assert_eq!(folder.listing(), ["from.db", "to.db"]);
}

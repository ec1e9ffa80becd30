//! 4.1.0, whose new tables have all of SQLite's forms.

use std::time::Duration;

use rocpd_new_versions::records::*;
use rocpd_new_versions::{AnyValue, Error, Filter, Reader, Storage};
use rocpd_tests::{Folder, assert_sound, query};

use crate::{assert_copies_whole, assert_fails, convert, read, start};

#[test]
fn a_table_that_many_rows_point_at_is_stored_once_and_plain_tables_go_as_pages() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.1.0");
    let world = writer.register_team_as(9, &NewTeam { members: 8 }.build()).unwrap();
    let team =
        writer.register_team_as(2, &NewTeam { members: 4 }.build().with_split_from(world)).unwrap();
    let dispatch = writer.write_kernel_dispatch(&context.dispatch(1)).unwrap().handle;
    let mut within = None;
    for start in 0..3 {
        let mut exchange = NewExchange { team, start }.build().with_kernel_dispatch(dispatch);
        (exchange.within, exchange.payload) = (within, Some(vec![1, 0]));
        within = Some(writer.write_exchange(&exchange).unwrap().handle);
    }
    let queue = NewQueue { node: context.node, process: context.process }.build();
    assert_fails(
        writer.register_queue(&queue.clone().with_priority(8)),
        "Queue.priority is 8, but must be <= 7",
    );
    writer.register_queue(&queue.with_priority(7)).unwrap();
    assert_eq!(writer.finish().unwrap().storage, Storage::Pages);

    assert_eq!(query(&path, "SELECT id, split_from_id FROM rocpd_team"), ["2|9", "9|NULL"]);
    assert_eq!(query(&path, "SELECT id, depth FROM nesting"), ["1|0", "2|1", "3|2"]);
    assert_eq!(query(&path, "PRAGMA user_version"), ["41"]);
    let attached = "SELECT name FROM sqlite_schema WHERE name IN ('by_message_t', 'rocpd_keep_t', 'rocpd_watch_t')";
    assert_eq!(query(&path, attached).len(), 3);
    assert_copies_whole(&path, "4.1.0", &["team", "exchange", "info_queue"]);
}

#[test]
fn a_row_that_breaks_a_key_or_a_check_is_refused_alone() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.1.0");
    let [a, b] = context.agents;
    let wire = |source, target| NewWire { source, target }.build().with_lanes(16);
    let error = |source, target, code| NewWireError { source, target, code }.build();
    assert_fails(
        writer.write_wire_error(&error(2, 1, 1)),
        "no row of rocpd_wire has this source, target",
    );
    for round in 0..2 {
        let (source, target) = [(b, a), (a, b)][round];
        writer.write_wire(&wire(source, target)).unwrap();
        writer.write_kernel_dispatch(&context.dispatch(1)).unwrap();
        assert_fails(
            writer.write_wire(&wire(b, a)),
            "rocpd_wire refuses the change: UNIQUE constraint failed: rocpd_wire.source, rocpd_wire.target",
        );
        writer.write_wire_error(&error(source.id(), target.id(), 1)).unwrap();
        assert_fails(writer.write_wire_error(&error(2, 1, 1)), "UNIQUE constraint failed");
        assert_fails(
            writer.write_wire_error(&error(2, 1, 4)),
            "CHECK constraint failed: code % 2 = 1",
        );
        assert_eq!(query(&path, "SELECT COUNT(*) FROM rocpd_wire"), [round.to_string()]);
        writer.flush().unwrap();
    }
    let cost = NewKernelCost { kernel: context.kernel, cycles: 5 }.build();
    writer.write_kernel_cost(&cost).unwrap();
    assert_fails(writer.write_kernel_cost(&cost), "UNIQUE constraint failed");
    assert_eq!(writer.finish().unwrap().records(), 7);
    assert_sound(&path);

    assert!(read::<Wire>(&path).iter().map(|it| it.source.unwrap().id()).eq([1, 2]));
    assert_eq!(read::<KernelCost>(&path)[0].kernel.unwrap().id(), context.kernel.id());
    assert_copies_whole(&path, "4.1.0", &["wire", "wire_error", "kernel_cost"]);
    let lost = "dropped 1 KernelCost, dropped 1 Setting, dropped 2 Wire, dropped 2 WireError";
    assert_eq!(convert(&path, "4.0.0").1.account.to_string(), lost);
}

#[test]
fn rows_that_sqlite_has_judged_outlast_a_commit_that_fails() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.1.0");
    let [source, target] = context.agents;
    writer.set_busy_timeout(Duration::ZERO).unwrap();
    writer.write_wire(&NewWire { source, target }.build()).unwrap();
    writer.write_wire_error(&NewWireError { source: 1, target: 2, code: 1 }.build()).unwrap();
    let reader = rusqlite::Connection::open(&path).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM rocpd_wire").unwrap();
    assert!(matches!(writer.flush(), Err(Error::Busy { .. })));
    assert_fails(writer.write_wire(&NewWire { source, target }.build()), "UNIQUE");
    drop(reader);
    assert_eq!(writer.finish().unwrap().records(), 2);
    assert_eq!(query(&path, "SELECT * FROM rocpd_wire_error"), ["1|2|1"]);
}

#[test]
fn values_of_any_sort_and_declared_type_keep_their_sort() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, _) = start(&path, "4.1.0");
    let values: [AnyValue; 4] = [i64::MAX.into(), 2.0.into(), "007".into(), vec![7].into()];
    for (name, value) in ["a", "b", "c", "d"].into_iter().zip(&values) {
        writer
            .write_setting(&NewSetting { name: name.into() }.build().with_value(value.clone()))
            .unwrap();
    }
    for taken in ["A", "Built In"] {
        assert_fails(writer.write_setting(&NewSetting { name: taken.into() }.build()), "UNIQUE");
    }
    writer.write_oddity(&Oddity::default()).unwrap();
    let given = Oddity::default().with_flag(0).with_seen("2030-01-02").with_amount(i64::MAX);
    let given = given.with_letters("12").with_big(-1).with_untyped(0.5);
    writer.write_oddity(&given).unwrap();
    writer.finish().unwrap();

    assert!(read::<Setting>(&path).into_iter().skip(1).map(|it| it.value.unwrap()).eq(values));
    let [defaults, read_back] = read::<Oddity>(&path).try_into().unwrap();
    assert_eq!((defaults.big, defaults.seen.unwrap().len(), read_back), (Some(42), 19, given));
    assert_copies_whole(&path, "4.1.0", &["setting", "oddity"]);
}

#[test]
fn generated_columns_are_computed_and_triggers_fire_once() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, _) = start(&path, "4.1.0");
    writer.write_pause(&NewPause { start: 5, end: 12 }.build()).unwrap();
    writer.write_reading(&NewReading { watts: 700.0 }.build()).unwrap();
    assert_fails(
        writer.write_reading(&NewReading { watts: -1.0 }.build()),
        "a device makes no power",
    );
    writer.write_alarm(&NewAlarm { watts: 1.0 }.build()).unwrap();
    writer.write_reading(&NewReading { watts: 90.0 }.build()).unwrap();
    writer.finish().unwrap();

    let reader = Reader::open(&path).unwrap();
    let mut pauses =
        reader.first_partition().scan((Pause::END, Pause::LENGTH, Pause::DOUBLED)).unwrap();
    assert_eq!(pauses.next().unwrap().unwrap(), (12, Some(7), Some(14)));
    assert_eq!(query(&path, "SELECT watts FROM rocpd_alarm"), ["700.0", "1.0"]);
    assert_copies_whole(&path, "4.1.0", &["pause", "reading", "alarm"]);
}

#[test]
fn what_a_new_table_points_at_cannot_be_deleted_before_it() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, "4.1.0");
    let team = writer.register_team(&NewTeam { members: 2 }.build()).unwrap();
    let dispatch = writer.write_kernel_dispatch(&context.dispatch(1)).unwrap().handle;
    let exchange = NewExchange { team, start: 0 }.build().with_kernel_dispatch(dispatch);
    let exchange = writer.write_exchange(&exchange).unwrap().handle;
    let [source, target] = context.agents;
    writer.write_wire(&NewWire { source, target }.build()).unwrap();
    writer.write_wire_error(&NewWireError { source: 1, target: 2, code: 1 }.build()).unwrap();

    assert_fails(writer.delete(dispatch), "rocpd_exchange.kernel_dispatch_id still points at it");
    let wires = Filter::<Wire>::all();
    assert_fails(writer.delete_where(&wires), "rocpd_wire_error.source, target still points at it");
    assert_eq!(query(&path, "SELECT COUNT(*) FROM rocpd_timestamp"), ["3"]);
    writer.delete(exchange).and(writer.delete(dispatch)).unwrap();
    writer.delete_where(&Filter::<WireError>::all()).unwrap();
    assert_eq!(writer.delete_where(&wires).unwrap().count::<Wire>(), 1);
    assert_sound(&path);
    assert_eq!(query(&path, "SELECT COUNT(*) FROM rocpd_timestamp"), ["0"]);
}

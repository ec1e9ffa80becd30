//! Reading and writing in columns.

use rocpd_model::records::*;
use rocpd_model::{
    Column, ColumnBatch, ColumnQuery, Conversion, Description, Kind, Reader, SchemaVersion,
    Storage, Texts,
};
use rocpd_tests::{Folder, assert_sound, execute, query, random, versions};

use crate::{assert_fails, read_all, start};

fn regions(context: rocpd_tests::Context, details: [&str; 3]) -> ColumnBatch {
    let columns: [(&str, Column); 7] = [
        ("node", Column::from_iter([context.node; 3])),
        ("process", Column::from_iter([context.process; 3])),
        ("thread", Column::from_iter([context.thread; 3])),
        ("start", vec![3, 1, 2].into()),
        ("end", vec![9, 8, 7].into()),
        ("name", Texts::new(vec![1, 0, 1], vec!["a".into(), "b".into()]).into()),
        ("extdata", Texts::from_iter(details.map(Some)).into()),
    ];
    let with = |batch: ColumnBatch, (field, column)| batch.with(field, column).unwrap();
    columns.into_iter().fold(ColumnBatch::new(Region::DESCRIPTION, 3), with)
}

#[test]
fn a_batch_is_written_whole_or_not_at_all_and_reads_back_as_structs() {
    for version in versions() {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context) = start(&path, version);
        assert_fails(writer.write_batch(&regions(context, ["[1]", "[2]", "{"])), "Region.extdata");
        let (_, foreign) = start(&folder.path("b.db"), version);
        assert_fails(writer.write_batch(&regions(foreign, ["[1]"; 3])), "another writer");
        let handles = writer.write_batch(&regions(context, ["[1]", "[2]", "[3]"])).unwrap();
        assert_eq!(handles.integers().unwrap().values(), [1, 2, 3]);
        writer.finish().unwrap();
        assert_sound(&path);
        let show =
            |it: Region| format!("{} {}..{} {}", it.name, it.start, it.end, it.extdata.unwrap());
        let read: Vec<_> = read_all(&path).into_iter().map(show).collect();
        assert_eq!(read, ["b 3..9 [1]", "a 1..8 [2]", "b 2..7 [3]"]);
    }
}

#[test]
fn a_column_that_does_not_fit_its_field_is_refused() {
    let batch = || ColumnBatch::new(Region::DESCRIPTION, 2);
    assert_fails(batch().with("begin", vec![1, 2]), "one of its fields");
    assert_fails(batch().with("start", vec![1]), "a column of 1 rows");
    assert_fails(batch().with("thread", vec![1, 2]), "another type");
    assert_fails(ColumnQuery::new(Region::DESCRIPTION).add("event.colour"), "event.colour");
}

#[test]
fn every_field_of_every_kind_is_the_same_by_pages_and_by_sql() {
    for (seed, version) in (0..).zip(versions()) {
        let folder = Folder::default();
        let path = folder.path("a.db");
        random::write(&path, version, seed);
        let cells = |storage| {
            let (reader, mut cells) = (Reader::open(&path).unwrap(), Vec::new());
            for kind in Description::records() {
                let query = ColumnQuery::whole(kind).by_time();
                for batch in reader.first_partition().batches(&query).unwrap() {
                    let batch = batch.unwrap();
                    (0..batch.len()).for_each(|row| flatten(&batch, row, &mut cells));
                }
            }
            assert!(reader.rows_read(storage) > 200);
            cells
        };
        let by_pages = cells(Storage::Pages);
        execute(&path, "PRAGMA auto_vacuum = FULL; VACUUM");
        assert!(by_pages.len() > 1000 && by_pages == cells(Storage::Sql), "{version}");
    }
}

fn flatten(batch: &ColumnBatch, row: usize, cells: &mut Vec<String>) {
    for (field, column) in batch.columns() {
        match column.lists() {
            Some(lists) => lists.get(row).for_each(|at| flatten(lists.elements(), at, cells)),
            None if column.value(row) == rocpd_model::Value::Null => {}
            None => cells.push(format!("{}={:?}", field.full_name, column.value(row))),
        }
    }
}

/// Events with an argument and two frames each, whose ids run against the time.
fn write_shuffled(path: &std::path::Path, count: i64) {
    let (mut writer, context) = start(path, SchemaVersion::V4_0_0);
    for number in 0..count {
        let time = number * 7919 % count;
        let argument = NewArg { r#type: "int".into(), name: "n".into() }.build();
        let frame = |function: i64| {
            let function = format!("f{}", function % 5).into();
            Frame::default().with_pc(NewProgramCounter { function }.build())
        };
        let event = Event::default()
            .with_args([argument.with_value(time.to_string())])
            .with_call_stack([frame(time), frame(time + 1)]);
        writer.write_region(&context.region("r", time, time).with_event(event)).unwrap();
    }
    writer.finish().unwrap();
}

#[test]
fn lists_stay_with_their_rows_in_any_order_and_take_no_query_each() {
    const COUNT: i64 = 10_000;
    let folder = Folder::default();
    write_shuffled(&folder.path("a.db"), COUNT);
    let (reader, mut time) = (Reader::open(folder.path("a.db")).unwrap(), 0);
    let mut query = ColumnQuery::new(Region::DESCRIPTION).by_time();
    let (args, frames) = (query.add("event.args").unwrap(), query.add("event.call_stack").unwrap());
    for batch in reader.first_partition().batches(&query).unwrap() {
        let batch = batch.unwrap();
        let (args, frames) = (batch[args].lists().unwrap(), batch[frames].lists().unwrap());
        let values = args.elements().column("value").unwrap();
        let counters = frames.elements().column("pc").unwrap().lists().unwrap();
        let functions = counters.elements().column("function").unwrap();
        for row in 0..batch.len() {
            assert!(args.get(row).map(|at| values.text(at).unwrap()).eq([&time.to_string()]));
            let function = |at| functions.text(counters.get(at).start).unwrap().to_string();
            assert!(
                frames.get(row).map(function).eq([time, time + 1].map(|n| format!("f{}", n % 5)))
            );
            time += 1;
        }
    }
    assert_eq!((time, reader.rows_read(Storage::Sql)), (COUNT, 0));
}

#[test]
fn a_conversion_moves_records_as_columns() {
    let folder = Folder::default();
    let from = folder.path("from.db");
    let (mut writer, first) = start(&from, SchemaVersion::default());
    let second = rocpd_tests::Context::register_on(&mut writer, "host", 200);
    for n in 0..9000 {
        let context = rocpd_tests::Context { thread: [first, second][n % 2].thread, ..first };
        let mut event = Event::default().with_stack_id(n as u64);
        event.category = Some(["K", "L", "M"][n % 3].into());
        let dispatch = context.dispatch(n as i64, 2 * n as i64).with_event(event);
        writer.write_kernel_dispatch(&dispatch).unwrap();
    }
    writer.finish().unwrap();
    for version in [SchemaVersion::default(), SchemaVersion::V4_0_0] {
        let to = folder.path(version.name());
        let converted = Conversion::new().version(version).strict(true).run(&[&from], &to).unwrap();
        assert_eq!(
            (converted.rows_as_columns, converted.written.storage),
            (18_000, Storage::Pages)
        );
        let kernels =
            "SELECT id, tid, category, name, start, end, stack_id FROM kernels ORDER BY 1";
        assert!(query(&from, kernels) == query(&to, kernels), "{version}");
        assert_sound(&to);
    }
}

//! The page path, against the SQL path and against other clients.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rocpd_model::records::*;
use rocpd_model::{Account, AnyWriter, Conversion, Error, Field, Reader, SchemaVersion, Storage};
use rocpd_tests::contents::Contents;
use rocpd_tests::programs::stdout_of;
use rocpd_tests::{Context, Folder, assert_sound, execute, query, random, rows, versions};
use rusqlite::Connection;

use crate::{assert_fails, read_all, start};

/// Writes a file by each path, and compares every cell of every table, with its type.
fn assert_same_by_both(folder: &Folder, write: impl Fn(&Path, Storage) -> Storage) {
    let [paged, inserted] = [Storage::Pages, Storage::Sql].map(|storage| {
        let path = folder.path(&format!("{storage:?}.db"));
        assert_eq!(write(&path, storage), storage);
        assert_sound(&path);
        path
    });
    for table in query(&inserted, "SELECT name FROM sqlite_master WHERE type = 'table'") {
        let columns = query(
            &inserted,
            &format!(
                "SELECT format('typeof(\"%s\"), \"%s\"', name, name) FROM pragma_table_info('{table}')"
            ),
        );
        let timeless = if table.contains("metadata") { "WHERE tag NOT LIKE '%time'" } else { "" };
        let sql = format!("SELECT {} FROM {table} {timeless} ORDER BY 2", columns.join(", "));
        assert!(query(&paged, &sql) == query(&inserted, &sql), "{table} differs");
    }
}

/// Writes records whose numbers and lengths lie around every boundary of the file format.
fn write_boundaries(path: &Path, version: SchemaVersion, storage: Storage, seed: u64) -> Storage {
    let mut writer = AnyWriter::options(version).guid("t").storage(storage).create(path).unwrap();
    let (context, mut random) = (Context::register(&mut writer), fastrand::Rng::with_seed(seed));
    let lengths = [0..200, 3980..4100, 8080..8200, 8560..8700, 16_330..16_400]
        .into_iter()
        .flatten()
        .chain([1 << 20, 1 << 21]);
    for (length, bits) in lengths.zip((0..64).cycle()) {
        let mut number = || {
            (1_i64 << bits)
                .wrapping_add(random.i64(-1..=1))
                .wrapping_mul(random.choice([1, -1]).unwrap())
        };
        let (start, id, real) =
            (number(), number(), number() as f64 / if length % 3 == 0 { 4.0 } else { 1.0 });
        let argument =
            NewArg { r#type: "1".into(), name: "".into() }.build().with_value("x".repeat(length));
        let event = Event::default().with_stack_id(id.cast_unsigned()).with_args([argument]);
        let event = writer
            .write_kernel_dispatch(&context.dispatch(start, start).with_event(event))
            .unwrap()
            .event
            .unwrap();
        let value = [real, -0.0, f64::INFINITY, 1e-300][length % 7 % 4];
        writer
            .write_pmc_event(
                &NewPmcEvent { pmc: context.pmc }.build().with_value(value).with_event(event),
            )
            .unwrap();
        if random.u8(..40) == 0 {
            writer.flush().unwrap();
        }
    }
    writer.finish().unwrap().storage
}

#[test]
fn both_paths_give_the_same_tables_around_every_boundary() {
    for (seed, version) in (0..).zip(versions()) {
        assert_same_by_both(&Folder::default(), |path, storage| {
            write_boundaries(path, version, storage, seed)
        });
    }
}

#[test]
fn both_paths_give_the_same_tables_for_random_records_and_any_row_ids() {
    for (seed, version) in (0..).zip(versions()) {
        let (folder, table) = (Folder::default(), format!("rocpd_region_seed_{seed}"));
        random::write(&folder.path("in.db"), version, seed);
        execute(
            &folder.path("in.db"),
            &format!(
                "UPDATE {table} SET id = -id; UPDATE {table} SET id = (1 << 7 * (id / -5)) - id % 5 - 2 WHERE id <= -5"
            ),
        );
        assert_same_by_both(&folder, |path, storage| {
            Conversion::new()
                .storage(storage)
                .run(&[folder.path("in.db")], path)
                .unwrap()
                .written
                .storage
        });
    }
}

#[test]
fn a_value_that_sqlite_would_convert_goes_by_sql() {
    assert_same_by_both(&Folder::default(), |path, storage| {
        let mut writer = AnyWriter::options(SchemaVersion::default())
            .guid("t")
            .lossy(true)
            .storage(storage)
            .create(path)
            .unwrap();
        let context = Context::register(&mut writer);
        for json in ["{}", "12", " 1.5", "[]"] {
            writer.write_region(&context.region("a", 0, 1).with_extdata(json)).unwrap();
            writer.flush().unwrap();
        }
        writer.finish().unwrap().storage
    });
}

#[test]
fn what_another_client_does_to_the_file_is_respected() {
    let changes = [
        "CREATE INDEX mine ON rocpd_region_t (start)",
        "PRAGMA page_size = 1024; VACUUM",
        "PRAGMA auto_vacuum = FULL; VACUUM",
        "PRAGMA journal_mode = WAL",
        "DELETE FROM rocpd_region_t WHERE id % 3 = 0 OR id > 400",
    ];
    for change in changes {
        let (folder, mut expected) = (Folder::default(), 0);
        let path = folder.path("a.db");
        let (mut writer, context) = start(&path, SchemaVersion::default());
        for sql in [change, "SELECT 1"] {
            (0..500).for_each(|n| _ = writer.write_region(&context.region("a", n, n)).unwrap());
            writer.flush().unwrap();
            execute(&path, sql);
            let count: u32 = query(&path, "SELECT COUNT(*) FROM rocpd_region")[0].parse().unwrap();
            assert!(expected == 0 || count == expected, "{change}");
            expected = count + 500;
        }
        writer.finish().unwrap();
        assert_sound(&path);
    }
}

#[test]
fn a_row_of_another_client_that_takes_an_id_is_a_clear_error_and_loses_nothing() {
    for storage in [Storage::Pages, Storage::Sql] {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let options = AnyWriter::options(SchemaVersion::default()).guid("t").storage(storage);
        let mut writer = options.create(&path).unwrap();
        let context = Context::register(&mut writer);
        writer.write_region(&context.region("a", 0, 1).with_event(Event::default())).unwrap();
        writer.flush().unwrap();
        execute(&path, "INSERT INTO rocpd_event_t (stack_id) VALUES (77)");
        writer.write_region(&context.region("b", 0, 1).with_event(Event::default())).unwrap();
        assert_fails(writer.flush(), "another client has added a row to rocpd_event");
        execute(&path, "DELETE FROM rocpd_event_t WHERE stack_id = 77");
        writer.finish().unwrap();
        assert_eq!(query(&path, "SELECT name FROM regions ORDER BY 1"), ["a", "b"]);
    }
}

#[test]
fn a_descending_key_and_bytes_after_the_last_page_read_as_sqlite_reads_them() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::default());
    for name in ["a", "b", "c"] {
        writer.write_region(&context.region(name, 0, 1)).unwrap();
    }
    writer.finish().unwrap();
    // Such a key is not the row id.
    execute(
        &path,
        "CREATE TABLE old AS SELECT * FROM rocpd_string_t; DROP TABLE rocpd_string_t;
        CREATE TABLE rocpd_string_t (id INTEGER PRIMARY KEY DESC, guid TEXT, string TEXT);
        INSERT INTO rocpd_string_t SELECT id, guid, string FROM old ORDER BY id DESC; DROP TABLE old",
    );
    std::fs::write(&path, [std::fs::read(&path).unwrap(), vec![7; 100]].concat()).unwrap();
    assert!(read_all::<Region>(&path).iter().map(|region| &region.name).eq(["a", "b", "c"]));
}

#[test]
fn a_reader_during_the_run_sees_only_whole_commits() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V4_0_0);
    std::thread::scope(|scope| {
        let writing = scope.spawn(move || {
            for n in 1..=20_000 {
                writer
                    .write_region(
                        &context.region(&format!("{}", n / 90), n, n).with_event(Event::default()),
                    )
                    .unwrap();
                if n % 500 == 0 {
                    writer.flush().unwrap();
                }
            }
        });
        let reader = Connection::open(&path).unwrap();
        while !writing.is_finished() {
            let sql = "SELECT COUNT(*) % 500, COUNT(*) - (SELECT COUNT(*) FROM regions), COUNT(*) - (SELECT COUNT(*) FROM rocpd_event) FROM rocpd_region";
            assert_eq!(rows(&reader, sql), ["0|0|0"]);
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    assert_eq!(query(&path, "SELECT COUNT(*) FROM regions"), ["20000"]);
}

#[test]
fn a_commit_that_fails_in_the_background_loses_nothing() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::default());
    let region =
        |n| context.region("a", n, n).with_extdata(format!(r#"{{"a":"{}"}}"#, "x".repeat(50_000)));
    writer
        .write_region(&region(0))
        .and_then(|_| writer.flush())
        .and(writer.set_busy_timeout(Duration::ZERO))
        .unwrap();
    let reader = Connection::open(&path).unwrap();
    reader.execute_batch("BEGIN; PRAGMA schema_version").unwrap();
    let refused = (1..1000).find(|n| writer.write_region(&region(*n)).is_err()).unwrap();
    assert!(
        matches!(writer.write_region(&region(refused)), Err(Error::Busy { .. })),
        "memory must not grow"
    );
    drop(reader);
    writer.write_region(&region(refused)).unwrap();
    writer.flush().unwrap();
    assert!(writer.rows_as_pages() > refused as u64);
    assert_eq!(writer.finish().unwrap().records(), refused as u64 + 1);
    assert_eq!(
        query(&path, "SELECT SUM(id = start + 1) FROM rocpd_region"),
        [(refused + 1).to_string()]
    );
    assert_sound(&path);
}

#[test]
fn a_batch_grows_to_twice_its_size_while_the_one_before_it_is_held_up() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::default());
    let region = context.region("a", 0, 1).with_extdata(format!("{:?}", "x".repeat(1 << 20)));
    writer.write_region(&region).and_then(|_| writer.flush()).unwrap();
    writer.set_busy_timeout(Duration::from_secs(60)).unwrap();
    let reader = Connection::open(&path).unwrap();
    reader.execute_batch("BEGIN; PRAGMA schema_version").unwrap();
    for _ in 0..6 + 12 {
        writer.write_region(&region).unwrap();
    }
    assert_eq!(writer.rows_as_pages(), 2, "the first region and its event");
    drop(reader);
    // This one finds no more room, so it waits for the first six.
    writer.write_region(&region).unwrap();
    assert_eq!(writer.rows_as_pages(), 2 * (1 + 6));
    assert_eq!(writer.finish().unwrap().records(), 20);
    assert_sound(&path);
}

fn assert_usable_by_the_sqlite3_program(path: &Path) {
    let sql = "PRAGMA integrity_check; INSERT INTO rocpd_event_t (stack_id) VALUES (5);
        SELECT seq = (SELECT MAX(id) FROM rocpd_event) FROM sqlite_sequence WHERE name = 'rocpd_event_t';
        CREATE INDEX mine ON rocpd_event_t (stack_id); VACUUM; PRAGMA integrity_check; PRAGMA foreign_key_check";
    assert_eq!(stdout_of(Command::new("sqlite3").arg(path).arg(sql)).unwrap(), "ok\n1\nok\n");
}

#[test]
#[ignore = "needs the sqlite3 program"]
fn the_sqlite3_program_checks_extends_indexes_and_vacuums_the_file() {
    let folder = Folder::default();
    write_boundaries(&folder.path("a.db"), SchemaVersion::default(), Storage::Pages, 1);
    assert_usable_by_the_sqlite3_program(&folder.path("a.db"));
}

#[test]
#[ignore = "writes over a gigabyte, and needs the sqlite3 program"]
fn long_a_file_grows_past_the_lock_byte() {
    // The page that is left out falls once among leaves, and once within an overflow chain.
    for (length, count) in [(3000, 290_000), (1 << 20, 1100)] {
        let folder = Folder::default();
        let path = folder.path("a.db");
        let (mut writer, context) = start(&path, SchemaVersion::default());
        let argument = NewArg { r#type: "text".into(), name: "a".into() }
            .build()
            .with_value("x".repeat(length));
        let region = context.region("a", 0, 1).with_event(Event::default().with_args([argument]));
        (0..count).for_each(|_| _ = writer.write_region(&region).unwrap());
        assert!(
            writer.finish().unwrap().storage == Storage::Pages
                && path.metadata().unwrap().len() > 1 << 30
        );
        assert_eq!(
            query(&path, "SELECT SUM(length(value)) FROM rocpd_arg"),
            [(length * count).to_string()]
        );
        assert_sound(&path);
        assert_usable_by_the_sqlite3_program(&path);
    }
}

#[test]
fn reading_by_pages_gives_what_reading_by_sql_gives() {
    let changes = [
        "SELECT 1",
        "PRAGMA page_size = 512; VACUUM",
        "PRAGMA page_size = 65536; VACUUM",
        "DELETE FROM rocpd_event_seed_1 WHERE id % 3 = 0; UPDATE rocpd_region_seed_1 SET event_id = 300 - event_id",
        // Each of these makes SQL take over in the middle of a table.
        "UPDATE rocpd_region_seed_1 SET name_id = 'text' WHERE id = 20; UPDATE rocpd_kernel_dispatch_seed_1 SET id = ~(1 << 63) WHERE id = 9",
        "ALTER TABLE rocpd_region_seed_1 DROP COLUMN extdata; ALTER TABLE rocpd_region_seed_1 ADD COLUMN extdata JSONB DEFAULT '[7]';
         UPDATE rocpd_region_seed_1 SET extdata = '[8]' WHERE id < 20",
    ];
    for (version, change) in [SchemaVersion::default(), SchemaVersion::V4_0_0]
        .into_iter()
        .flat_map(|version| changes.map(|change| (version, change)))
    {
        let folder = Folder::default();
        let path = folder.path("a.db");
        random::write(&path, version, 1);
        execute(&path, change);
        let contents = || {
            let reader = Reader::open(&path).unwrap();
            (Contents::of(reader.first_partition()), reader.rows_read(Storage::Pages))
        };
        let (by_pages, rows) = contents();
        assert!(rows > 200, "{change}: {rows}");
        // A file with pointer maps is read by SQL alone.
        execute(&path, "PRAGMA auto_vacuum = FULL; VACUUM");
        let (by_sql, rows) = contents();
        assert_eq!(rows, 0);
        by_pages.assert_differs_by(&by_sql, &Account::default());
    }
}

#[test]
fn sorting_by_pages_gives_what_sorting_by_sql_gives() {
    let changes = [
        "SELECT 1",
        "UPDATE rocpd_region_seed_1 SET start = id % 3 - 1, end = id % 5 - 2",
        "UPDATE rocpd_region_seed_1 SET start = 1 << 63, end = IIF(id % 2, 1 << 63, ~(1 << 63))",
        // SQL does all of the first, and takes over in the middle of the second.
        "UPDATE rocpd_region_seed_1 SET start = 0.5 WHERE id = 20",
        "UPDATE rocpd_region_seed_1 SET start = -id, name_id = IIF(id = 20, 'text', name_id)",
    ];
    let cases = changes.map(|change| (SchemaVersion::default(), change));
    for (version, change) in cases.into_iter().chain([(SchemaVersion::V4_0_0, changes[0])]) {
        let folder = Folder::default();
        let path = folder.path("a.db");
        random::write(&path, version, 1);
        execute(&path, change);
        let sorted = || {
            let reader = Reader::open(&path).unwrap();
            let keys = (Region::START, Region::END.descending());
            let rows = reader.first_partition().scan_sorted((Field::handle(), Region::NAME), keys);
            let rows = rows.unwrap().map(Result::unwrap).map(|(it, name)| (it.id(), name));
            (rows.collect::<Vec<_>>(), reader.rows_read(Storage::Pages))
        };
        let (by_pages, rows) = sorted();
        assert!(change.contains("id = 20") || rows >= by_pages.len() as u64, "{change}");
        assert!(by_pages.len() > 20 && !by_pages.is_sorted(), "{change}");
        execute(&path, "PRAGMA auto_vacuum = FULL; VACUUM");
        assert_eq!((by_pages, 0), sorted(), "{change}");
    }
}

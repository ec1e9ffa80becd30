//! Many files of any versions, as one database.

use diesel::dsl::count_star;
use rocpd_model::records::{Event, Region};
use rocpd_model::rows::prelude::*;
use rocpd_model::tables::{KernelDispatchesRow, kernel_dispatches as kernel, regions};
use rocpd_model::v3_0_0::rocpd_kernel_dispatch as dispatch;
use rocpd_model::{AnyWriter, Conversion, Error, Profile, Reader, Result, SchemaVersion, V3};
use rocpd_report::Inputs;
use rocpd_report::analyze::Options;
use rocpd_report::query::Database;
use rocpd_tests::{Context, Folder, execute, query, random, rows, shown, versions};

use crate::assert_fails;

/// A rank whose two kernels take `rank + 1` and `100 + rank` nanoseconds.
fn write_rank(folder: &Folder, rank: i64, version: SchemaVersion) {
    let mut writer = AnyWriter::create(folder.path(&format!("{rank}.db")), version).unwrap();
    writer.set_rank(rank.cast_unsigned());
    let short = Context::register_on(&mut writer, &format!("host{rank}"), 100);
    let long = short.with_kernel(&mut writer, "B");
    for (call, context, duration) in [(1, short, rank + 1), (2, long, 100 + rank)] {
        let (event, start) = (Event::default().with_stack_id(call), 1000 * call as i64);
        writer
            .write_region(&context.region("launch", start - rank, start).with_event(event.clone()))
            .unwrap();
        writer
            .write_kernel_dispatch(&context.dispatch(start, start + duration).with_event(event))
            .unwrap();
    }
    writer.finish().unwrap();
}

fn one_of_each_version() -> (Folder, i64) {
    let folder = Folder::default();
    (0..).zip(versions()).for_each(|(rank, version)| write_rank(&folder, rank, version));
    (folder, versions().len() as i64)
}

fn ask(database: &Database, sql: &str) -> Vec<String> {
    let (mut query, mut found) = (database.query(sql).unwrap(), Vec::new());
    let mut results = query.rows();
    while let Some(row) = results.next_row().unwrap() {
        found.push(row.into_iter().map(shown).collect::<Vec<_>>().join("|"));
    }
    found
}

#[test]
fn one_typed_query_finds_the_slowest_kernels_in_files_of_every_version() -> Result<()> {
    let (folder, ranks) = one_of_each_version();
    let mut profile = Profile::open([folder.path("")])?;
    let slowest = kernel::table.order(kernel::duration_ns.desc()).limit(10);
    let found: Vec<(String, Option<i64>, Option<i64>, i64)> = profile.load(slowest.select((
        kernel::name,
        kernel::rank,
        kernel::agent,
        kernel::duration_ns,
    )))?;
    let long = (0..ranks).rev().map(|rank| ("B".to_owned(), Some(rank), Some(1), 100 + rank));
    let short = (0..ranks).rev().map(|rank| ("A".to_owned(), Some(rank), Some(1), rank + 1));
    assert_eq!(found, long.chain(short).take(10).collect::<Vec<_>>());

    let launches =
        kernel::table.inner_join(regions::table.on(regions::stack_id.eq(kernel::stack_id)));
    let sums =
        launches.group_by(kernel::name).select((count_star(), sum_i64(regions::duration_ns)));
    assert_eq!(profile.load::<(i64, Option<i64>)>(sums)?, [(ranks, Some((0..ranks).sum())); 2]);

    let last: KernelDispatchesRow = profile.first(slowest)?.unwrap();
    assert_eq!(
        (last.host.clone(), last.pid, last.grid_size_x),
        (Some(format!("host{}", ranks - 1)), Some(100), 1000)
    );
    assert_eq!(
        profile.load(
            kernel::table.filter(kernel::id.eq(last.id)).select(KernelDispatchesRow::as_select())
        )?,
        [last]
    );
    Ok(())
}

#[test]
fn a_versions_tables_take_every_file_that_has_their_columns() -> Result<()> {
    let (folder, _) = one_of_each_version();
    let (mut fitting, mut others) = (Vec::new(), Vec::new());
    for name in folder.listing() {
        let reader = Reader::open(folder.path(&name))?;
        let has_times = query(
            reader.path(),
            "SELECT 1 FROM pragma_table_info('rocpd_region') WHERE name = 'start'",
        );
        if has_times.is_empty() { &mut others } else { &mut fitting }.push(reader);
    }
    assert!(fitting.len() > 1 && !others.is_empty());
    for reader in &fitting {
        assert_eq!(
            reader.connection(V3)?.load::<i64>(dispatch::table.select(dispatch::start))?,
            [1000, 2000]
        );
    }
    let mut profile = Profile::open(fitting.iter().map(Reader::path))?;
    let keys: Vec<i64> = profile.connection(V3)?.load(dispatch::table.select(dispatch::id))?;
    assert!(
        keys.len() == 2 * fitting.len()
            && keys == profile.load::<i64>(kernel::table.select(kernel::id))?
    );
    assert_fails(
        Profile::open([folder.path("")])?.connection(V3),
        "`rocpd_model::tables` suit every version",
    );
    Ok(())
}

#[test]
fn a_recording_counts_once_and_a_file_that_cannot_be_read_is_an_error() -> Result<()> {
    let folder = Folder::default();
    assert_fails(Profile::open([folder.path("")]), "a folder with no .db file");
    assert_fails(Profile::open([""; 0]), "at least one file");
    (0..2).for_each(|rank| write_rank(&folder, rank, SchemaVersion::default()));
    Conversion::new().run(&[folder.path("0.db"), folder.path("1.db")], folder.path("merged.db"))?;
    let mut profile = Profile::open([folder.path(""), folder.path("1.db")])?;
    assert_eq!(profile.get_result::<i64>(kernel::table.count())?, 4);

    let mut profile = Profile::open([folder.path("0.db"), folder.path("1.db")])?;
    folder.write("1.db", &folder.read("1.db")[..5000]);
    let late = profile.get_result::<i64>(kernel::table.count());
    assert!(
        matches!(&late, Err(Error::Damaged { path, .. }) if *path == folder.path("1.db")),
        "{late:?}"
    );
    assert_fails(Profile::open([folder.path("")]), "1.db: damaged");
    Ok(())
}

#[test]
fn a_query_sees_what_a_writer_has_flushed_and_holds_no_lock_afterwards() -> Result<()> {
    let folder = Folder::default();
    let (mut writer, context) = crate::start(&folder.path("live.db"), SchemaVersion::default());
    writer.flush()?;
    let mut profile = Profile::open([folder.path("live.db")])?;
    for count in 1..4 {
        for start in 0..3000 {
            writer.write_region(&context.region("r", start, start + 1))?;
        }
        writer.flush()?;
        assert_eq!(profile.get_result::<i64>(regions::table.count())?, 3000 * count);
        assert_eq!(
            profile.first::<String>(regions::table.select(regions::name))?.as_deref(),
            Some("r")
        );
    }
    Ok(())
}

#[test]
fn a_marker_has_its_text_and_a_record_without_a_time_is_left_out_as_in_the_exports() -> Result<()> {
    let folder = Folder::default();
    let (mut writer, context) = crate::start(&folder.path("a.db"), SchemaVersion::default());
    let marker: Region = context.region("roctxThreadRangeA", 1, 2);
    writer.write_region(
        &marker.with_event(Event::default().with_extdata(r#"{"message": "step", "n": 1}"#)),
    )?;
    writer.write_region(&context.region("lost", 5, i64::MAX))?;
    writer.finish()?;
    execute(&folder.path("a.db"), "UPDATE rocpd_region_t SET start = 0 WHERE start = 5");
    assert_eq!(
        Profile::open([folder.path("a.db")])?
            .load::<String>(regions::table.select(regions::name))?,
        ["step"]
    );
    Ok(())
}

/// SQLite's own views on the file are the reference, or else those on its conversion.
#[test]
fn with_one_partition_amds_views_show_what_the_file_or_its_conversion_holds() {
    for (version, seed) in versions().into_iter().zip(0..) {
        let folder = Folder::default();
        let (own, converted) = (folder.path("own.db"), folder.path("converted.db"));
        random::write(&own, version, seed);
        let database = Database::new(&Inputs::open([&own]).unwrap(), &Options::default()).unwrap();
        let is_shown_as_it_is = Reader::open(&own).unwrap().connection(V3).is_ok();
        if !is_shown_as_it_is {
            Conversion::new().version(SchemaVersion::default()).run(&[&own], &converted).unwrap();
        }
        let reference =
            rusqlite::Connection::open(if is_shown_as_it_is { &own } else { &converted }).unwrap();
        for view in rows(&reference, "SELECT name FROM sqlite_schema WHERE type = 'view'") {
            // A conversion numbers its strings and tracks anew, and has metadata of its own.
            // Its placeholder for a thread is one with a real thread that has the number 0.
            if !is_shown_as_it_is && (view.starts_with("rocpd_") || view == "threads") {
                continue;
            }
            // It also gives its placeholders other ids.
            let mut columns =
                rows(&reference, &format!("SELECT name FROM pragma_table_info('{view}')"));
            columns.retain(|name| {
                is_shown_as_it_is || !["queue_id", "stream_id", "agent_id"].contains(&name.as_str())
            });
            let sql = format!("SELECT \"{}\" FROM {view}", columns.join("\", \""));
            let (mut expected, mut found) = (rows(&reference, &sql), ask(&database, &sql));
            expected.sort();
            found.sort();
            assert_eq!(found.len(), expected.len(), "{version} {view}");
            for (found, expected) in found.iter().zip(&expected) {
                assert_eq!(found, expected, "{version} {view}");
            }
        }
    }
}

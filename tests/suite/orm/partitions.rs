//! What a Diesel user would write first, on a file whose two partitions have the same ids.

use std::sync::mpsc;

use diesel::connection::{InstrumentationEvent, SimpleConnection};
use diesel::dsl::{count, count_star, exists};
use diesel::r2d2::{ConnectionManager, Pool};
use diesel::upsert::excluded;
use diesel::{delete, insert_into, insert_or_ignore_into, update};
use rocpd_model::records::Event;
use rocpd_model::rows::prelude::*;
use rocpd_model::rows::{Id, mount};
use rocpd_model::v3_0_0::{
    EventRow, InfoKernelSymbolRow, InfoNodeRow, KernelDispatchRow, NewPmcEventRow, NewStringRow,
    RegionRow, StringRow, kernel_symbols, kernels, rocpd_event as event,
    rocpd_info_kernel_symbol as symbol, rocpd_info_node as node, rocpd_info_pmc as pmc,
    rocpd_kernel_dispatch as dispatch, rocpd_pmc_event as pmc_event, rocpd_region as region,
    rocpd_string as string, stream_args,
};
use rocpd_model::{Error, Reader, Result, V3, V4, Writer};
use rocpd_tests::{Context, Folder, assert_sound, execute, query};

use super::{empty, job};
use crate::assert_fails;

/// Each partition has three kernels, whose ids are 1 to 3, with these numbers of calls.
fn merged() -> (Folder, Connection<V3>) {
    let folder = Folder::default();
    let mut writer = Writer::options(V3).guid("a").create(folder.path("job.db")).unwrap();
    let mut time = 0;
    for (host, calls) in [
        ("a", [("gemm", 2), ("relu", 1), ("idle", 0)]),
        ("b", [("conv", 3), ("norm", 1), ("pool", 1)]),
    ] {
        if host == "b" {
            writer.next_partition(Some(host)).unwrap();
        }
        let mut context = Context::register_on(&mut writer, host, 100);
        for (number, (name, count)) in calls.into_iter().enumerate() {
            if number > 0 {
                context = context.with_kernel(&mut writer, name);
            }
            for _ in 0..count {
                time += 10;
                writer
                    .write_kernel_dispatch(
                        &context.dispatch(time, time + 1).with_event(Event::default()),
                    )
                    .unwrap();
            }
        }
    }
    writer.finish().unwrap();
    let rename = |guid, name| {
        format!("UPDATE rocpd_info_kernel_symbol_{guid} SET display_name = '{name}' WHERE id = 1;")
    };
    execute(&folder.path("job.db"), &(rename("a", "gemm") + &rename("b", "conv")));
    let connection = Connection::open(folder.path("job.db")).unwrap();
    (folder, connection)
}

/// The calls of each kernel, as SQLite itself finds them in the file.
fn calls_in(folder: &Folder) -> String {
    assert_sound(&folder.path("job.db"));
    query(&folder.path("job.db"), "SELECT name, count(*) FROM kernels GROUP BY name").join(" ")
}

fn last_dispatch(connection: &mut Connection<V3>) -> KernelDispatchRow {
    connection.first(dispatch::table.filter(dispatch::start.eq(40))).unwrap().unwrap()
}

fn new_string(guid: Option<&str>, text: &str) -> NewStringRow {
    NewStringRow { id: None, guid: guid.map(str::to_owned), string: text.to_owned() }
}

fn strings(connection: &mut Connection<V3>) -> Vec<String> {
    connection.load(string::table.select(string::guid.concat(string::string))).unwrap()
}

#[test]
fn joins_groups_and_subqueries_pair_only_related_rows() -> Result<()> {
    let (folder, connection) = merged();
    for mut connection in [connection, Reader::open(folder.path("job.db"))?.connection(V3)?] {
        let joined =
            dispatch::table.inner_join(symbol::table.on(dispatch::kernel_id.eq(symbol::id)));
        assert_eq!(connection.get_result::<i64>(joined.count())?, 8);
        let by_symbol = joined
            .group_by(symbol::id)
            .select((symbol::display_name.assume_not_null(), count_star()));
        let expected = [("gemm", 2), ("relu", 1), ("conv", 3), ("norm", 1), ("pool", 1)];
        assert_eq!(
            connection.load::<(String, i64)>(by_symbol)?,
            expected.map(|(name, calls)| (name.to_owned(), calls))
        );
        assert_eq!(
            connection
                .load::<i64>(dispatch::table.group_by(dispatch::kernel_id).select(count_star()))?,
            [2, 1, 3, 1, 1]
        );
        assert_eq!(
            connection.get_result::<i64>(
                dispatch::table.select(count(dispatch::kernel_id).aggregate_distinct())
            )?,
            5
        );

        let (names, used) = (
            symbol::table.select(symbol::display_name.assume_not_null()),
            dispatch::table.select(dispatch::kernel_id),
        );
        assert_eq!(connection.load::<String>(names.filter(symbol::id.ne_all(used)))?, ["idle"]);
        let early = used.filter(dispatch::start.lt(30));
        assert_eq!(connection.load::<String>(names.filter(symbol::id.eq_any(early)))?, ["gemm"]);
        let late = dispatch::table
            .filter(dispatch::kernel_id.eq(symbol::id))
            .filter(dispatch::start.gt(70));
        assert_eq!(connection.load::<String>(names.filter(exists(late)))?, ["pool"]);

        let row = last_dispatch(&mut connection);
        assert_eq!(connection.load::<String>(names.find(row.kernel_id))?, ["conv"]);
        assert_eq!(
            connection.load::<KernelDispatchRow>(dispatch::table.find(row.id))?,
            std::slice::from_ref(&row)
        );
        assert_eq!(
            connection.get_result::<i64>(
                dispatch::table.filter(dispatch::kernel_id.eq(row.kernel_id)).count()
            )?,
            3
        );
    }
    Ok(())
}

#[test]
fn rows_of_two_parents_have_two_foreign_keys() -> Result<()> {
    use diesel::associations::BelongsTo;
    let rows: Vec<KernelDispatchRow> = merged().1.load(dispatch::table)?;
    let [first, second, other] =
        [0, 1, 3].map(|row| BelongsTo::<InfoKernelSymbolRow>::foreign_key(&rows[row]));
    assert!(first == second && first != other);
    Ok(())
}

#[test]
fn a_change_by_id_is_made_to_that_row() -> Result<()> {
    let (folder, mut connection) = merged();
    let row = last_dispatch(&mut connection);
    assert_eq!(connection.execute(delete(dispatch::table.filter(dispatch::id.eq(row.id))))?, 1);
    assert_eq!(
        connection.execute(
            update(symbol::table.find(row.kernel_id)).set(symbol::display_name.eq("conv2"))
        )?,
        1
    );
    assert_eq!(calls_in(&folder), "conv2|2 gemm|2 norm|1 pool|1 relu|1");

    let back: KernelDispatchRow =
        connection.get_result(insert_into(dispatch::table).values(&row))?;
    assert_eq!(back, row);
    assert_eq!(calls_in(&folder), "conv2|3 gemm|2 norm|1 pool|1 relu|1");
    assert_eq!(
        query(
            &folder.path("job.db"),
            "SELECT id, kernel_id, guid FROM rocpd_kernel_dispatch_b WHERE start = 40"
        ),
        ["1|1|b"]
    );
    Ok(())
}

#[test]
fn a_change_is_made_to_every_row_that_its_filter_selects() -> Result<()> {
    let (folder, mut connection) = merged();
    assert_eq!(
        connection.execute(update(dispatch::table).set(dispatch::end.eq(dispatch::end + 1)))?,
        8
    );
    assert_eq!(
        connection.execute(
            update(dispatch::table.filter(dispatch::guid.eq("b"))).set(dispatch::grid_size_x.eq(1))
        )?,
        5
    );
    let renamed = update(symbol::table.filter(symbol::display_name.like("%l%")))
        .set(symbol::display_name.eq("l"));
    assert_eq!(connection.load::<String>(renamed.returning(symbol::guid))?, ["a", "a", "b"]);
    let middle = delete(dispatch::table.filter(dispatch::start.between(20, 40)));
    assert_eq!(connection.load::<i64>(middle.returning(dispatch::end))?, [22, 32, 42]);
    let norm = kernels::view.filter(kernels::name.eq("norm")).select(kernels::id);
    assert_eq!(connection.execute(delete(dispatch::table.filter(dispatch::id.eq_any(norm))))?, 1);
    assert_eq!(calls_in(&folder), "conv|2 gemm|1 l|1");
    Ok(())
}

#[test]
fn a_new_row_goes_to_the_partition_of_its_guid_or_of_what_it_refers_to() -> Result<()> {
    let (folder, mut connection) = merged();
    connection.execute(insert_into(string::table).values(new_string(Some("b"), "1")))?;
    connection.insert_all::<NewStringRow>([
        new_string(Some("b"), "2"),
        new_string(None, "3"),
        new_string(Some("b"), "4"),
    ])?;
    let id = connection.insert(&new_string(Some("b"), "5"))?;
    let in_file =
        query(&folder.path("job.db"), "SELECT guid || string FROM rocpd_string WHERE string != ''");
    assert_eq!(in_file, ["a3", "b1", "b2", "b4", "b5"]);

    let new = insert_into(event::table).values((event::category_id.eq(id), event::stack_id.eq(7)));
    let row: EventRow = connection.get_result(new)?;
    assert_eq!((row.guid.as_str(), row.category_id, row.extdata.as_str()), ("b", Some(id), "{}"));
    let stored = "SELECT string, stack_id FROM rocpd_event_b AS e JOIN rocpd_string_b AS s ON s.id = e.category_id";
    assert_eq!(query(&folder.path("job.db"), stored), ["5|7"]);
    assert_sound(&folder.path("job.db"));
    Ok(())
}

#[test]
fn a_row_that_refers_to_two_partitions_or_to_none_that_exists_is_refused() -> Result<()> {
    let (folder, mut connection) = merged();
    let before = folder.read("job.db");
    let (row, first_kernel) = (last_dispatch(&mut connection), Id::new(1));
    let mixed = KernelDispatchRow { id: Id::new(99), kernel_id: first_kernel, ..row.clone() };
    let results = [
        connection.execute(insert_into(dispatch::table).values(&mixed)),
        connection.execute(update(dispatch::table).set(dispatch::kernel_id.eq(first_kernel))),
        connection.execute(update(&row).set(dispatch::guid.eq("a"))),
        connection.insert_all::<NewStringRow>([
            new_string(Some("b"), "kept?"),
            new_string(Some("typo"), "x"),
        ]),
    ];
    let reasons = [
        "kernel_id refers to partition a",
        "kernel_id refers to partition a",
        "guid refers to",
        "no partition has the guid",
    ];
    for (result, expected) in results.into_iter().zip(reasons) {
        assert!(
            matches!(&result, Err(Error::Rule { reason, .. }) if reason.contains(expected)),
            "{result:?}"
        );
    }
    assert!(before == folder.read("job.db"));
    Ok(())
}

#[test]
fn an_upsert_meets_the_row_of_its_own_partition() -> Result<()> {
    let (folder, mut connection) = merged();
    let host = |guid| {
        (node::guid.eq(guid), node::hash.eq(1), node::machine_id.eq("new"), node::hostname.eq("+"))
    };
    let both = node::hostname.eq(node::hostname.concat(excluded(node::hostname)));
    let upsert =
        insert_into(node::table).values(host("b")).on_conflict(node::hash).do_update().set(both);
    assert_eq!(connection.get_result::<InfoNodeRow>(upsert)?.hostname.as_deref(), Some("b+"));
    assert_eq!(
        connection.execute(insert_into(node::table).values(host("a")).on_conflict_do_nothing())?,
        0
    );

    let row = KernelDispatchRow { end: 99, ..last_dispatch(&mut connection) };
    connection.execute(
        insert_into(dispatch::table).values(&row).on_conflict(dispatch::id).do_update().set(&row),
    )?;
    assert_eq!(
        query(&folder.path("job.db"), "SELECT name, start FROM kernels WHERE \"end\" = 99"),
        ["conv|40"]
    );
    assert_eq!(query(&folder.path("job.db"), "SELECT hostname FROM rocpd_info_node"), ["a", "b+"]);
    Ok(())
}

#[test]
fn ids_that_use_all_bits_are_keys_too_on_any_connection() -> Result<()> {
    let (folder, _) = merged();
    let path = folder.path("job.db");
    for (guid, id) in [("a", i64::MAX - 5), ("b", i64::MAX - 5)] {
        let sql = format!(
            "PRAGMA foreign_keys = ON; UPDATE rocpd_info_node_{guid} SET id = {id}; UPDATE rocpd_event_{guid} SET stack_id = -id"
        );
        execute(&path, &sql);
    }
    let mut reading = Reader::open(&path)?.connection(V3)?;
    let hosts =
        dispatch::table.inner_join(node::table).group_by(node::hostname).select(count_star());
    assert_eq!(reading.load::<i64>(hosts)?, [3, 5]);
    assert_eq!(
        reading
            .get_result::<i64>(event::table.select(count(event::stack_id).aggregate_distinct()))?,
        8
    );

    let row = last_dispatch(&mut reading);
    let mut changing = Connection::<V3>::open(&path)?;
    changing.execute(delete(&row))?;
    changing.execute(insert_into(dispatch::table).values(&row))?;
    assert_eq!(changing.execute(update(node::table.find(row.nid)).set(node::hostname.eq("c")))?, 1);
    assert_eq!(query(&path, "SELECT hostname FROM rocpd_info_node"), ["a", "c"]);
    assert_eq!(calls_in(&folder), "conv|3 gemm|2 norm|1 pool|1 relu|1");
    Ok(())
}

#[test]
fn a_process_keeps_its_number_unless_an_earlier_partition_has_it_too() -> Result<()> {
    let distinct = region::table.select(region::pid).distinct();
    assert_eq!(job().1.load::<i64>(distinct)?, [100, 1000]);
    let (_folder, mut connection) = merged();
    assert_eq!(
        connection.load::<i64>(dispatch::table.select(dispatch::pid).distinct())?,
        [100, 1_000_000_000_100]
    );
    assert_eq!(connection.load::<i64>(kernels::view.select(kernels::pid).distinct())?, [100]);
    Ok(())
}

#[test]
fn an_id_that_a_view_takes_out_of_json_is_a_key() -> Result<()> {
    let (folder, mut connection) = merged();
    for guid in ["a", "b"] {
        execute(
            &folder.path("job.db"),
            &format!(
                r#"UPDATE rocpd_info_kernel_symbol_{guid} SET extdata = json_object('kernel_id', id);
            INSERT INTO rocpd_arg_{guid} (event_id, position, type, name, extdata) VALUES (1, 0, 't', 'stream', '{{"stream_id": 0}}')"#
            ),
        );
    }
    let pairs = "(SELECT count(*) FROM kernels JOIN kernel_symbols USING (kernel_id) WHERE name = display_name)";
    let pairs = diesel::select(diesel::dsl::sql::<diesel::sql_types::BigInt>(pairs));
    assert_eq!(pairs.get_result(connection.diesel()), Ok(8_i64));
    assert_eq!(connection.get_result::<i64>(kernel_symbols::view.count())?, 6);
    assert_eq!(
        connection.get_result::<i64>(
            stream_args::view.select(count(stream_args::stream_id).aggregate_distinct())
        )?,
        2
    );
    Ok(())
}

#[test]
fn rows_that_refer_to_nothing_go_to_the_chosen_partition() -> Result<()> {
    let mut connection = empty();
    for (guid, text) in [("a", "1"), ("b", "1"), ("a", "2"), ("b", "3")] {
        connection.use_partition(guid)?;
        connection.execute(insert_into(string::table).values(string::string.eq(text)))?;
    }
    assert_eq!(connection.execute(delete(string::table.filter(string::string.eq("2"))))?, 1);
    assert_eq!(strings(&mut connection), ["a1", "b1", "b3"]);
    Ok(())
}

#[test]
fn one_connection_never_affects_another() -> Result<()> {
    let (folder, mut outer) = merged();
    let path = folder.path("job.db");
    let joined = dispatch::table.inner_join(symbol::table).count();
    let pool = Pool::builder()
        .max_size(2)
        .build(ConnectionManager::<DieselConnection>::new(path.to_str().unwrap()))
        .unwrap();
    let mut plain = SqliteConnection::establish(path.to_str().unwrap()).unwrap();
    assert!(
        joined.get_result::<i64>(&mut plain).unwrap_err().to_string().contains("no such table")
    );
    mount(&mut plain, V3)?;
    assert_fails(mount(&mut plain, V3), "already");

    let mut counts = Vec::new();
    let mut count_on_both = || {
        counts.push(joined.get_result::<i64>(&mut plain).unwrap());
        counts.push(joined.get_result::<i64>(&mut pool.get().unwrap()).unwrap());
    };
    let mut one = Reader::open(&path)?.first_partition().connection(V3)?;
    one.for_each(node::table.select(node::hash), |_: i64| count_on_both())?;
    let change = update(node::table.filter(node::guid.eq("b"))).set(node::hash.eq(2));
    outer.for_each(change.returning(node::hash), |_: i64| count_on_both())?;
    assert_eq!(counts, [8; 4]);

    std::thread::scope(|scope| {
        for guid in ["a", "b"] {
            let pool = &pool;
            let add = move |text: i32| {
                insert_into(string::table)
                    .values(new_string(Some(guid), &text.to_string()))
                    .get_result::<StringRow>(&mut pool.get().unwrap())
            };
            scope.spawn(move || assert!((0..10).all(|text| add(text).unwrap().guid == guid)));
        }
    });
    outer.use_partition("c")?;
    outer.insert(&new_string(None, "late"))?;
    assert_eq!(
        string::table.filter(string::string.ne("")).count().get_result(&mut plain),
        Ok(21_i64)
    );
    Ok(())
}

#[test]
fn the_sqlite_connection_within_makes_plain_changes_whole_or_not_at_all() -> QueryResult<()> {
    let (folder, mut connection) = merged();
    let sqlite: &mut SqliteConnection = connection.diesel();
    let counter = pmc::table.filter(pmc::guid.eq("b")).select(pmc::id).first(sqlite)?;
    insert_into(pmc_event::table)
        .values((pmc_event::pmc_id.eq(counter), pmc_event::value.eq(None::<f64>)))
        .execute(sqlite)?;
    let defaults = NewPmcEventRow {
        id: None,
        guid: None,
        event_id: None,
        pmc_id: counter,
        value: None,
        extdata: None,
    };
    insert_into(pmc_event::table).values(&defaults).execute(sqlite)?;
    assert_eq!(
        query(&folder.path("job.db"), "SELECT guid, value FROM rocpd_pmc_event_b"),
        ["b|NULL", "b|0.0"]
    );
    assert_eq!(
        insert_or_ignore_into(string::table).values(new_string(None, "")).execute(sqlite)?,
        0
    );
    assert!(
        insert_or_ignore_into(event::table)
            .values(event::category_id.eq(Id::new(99)))
            .execute(sqlite)
            .is_err()
    );
    let returning =
        insert_into(string::table).values(new_string(None, "x")).get_result::<StringRow>(sqlite);
    assert!(returning.unwrap_err().to_string().contains("DieselConnection"));

    let before = folder.read("job.db");
    sqlite.transaction(|sqlite| {
        assert!(
            update(dispatch::table)
                .set(dispatch::kernel_id.eq(Id::new(3)))
                .execute(sqlite)
                .is_err()
        );
        assert!(
            delete(symbol::table.filter(symbol::display_name.eq_any(["idle", "pool"])))
                .execute(sqlite)
                .is_err()
        );
        assert!(
            sqlite.batch_execute("INSERT INTO rocpd_string (string) VALUES ('y'), ('y')").is_err()
        );
        QueryResult::Ok(())
    })?;
    let after = folder.read("job.db");
    // Only the header's count of changes may differ.
    assert!(before[100..] == after[100..]);
    Ok(())
}

#[test]
fn a_row_saves_its_changes_in_its_own_partition() -> Result<()> {
    let (folder, mut connection) = job();
    let mut rows: Vec<RegionRow> = connection.load(region::table)?;
    rows[3].end = 101;
    assert_eq!(rows[3].save_changes(connection.diesel()).as_ref(), Ok(&rows[3]));
    assert_eq!(connection.first(region::table.find(rows[4].id()))?.as_ref(), Some(&rows[4]));
    connection.execute(delete(&rows[5]))?;
    assert_eq!(connection.load::<i64>(region::table.select(region::end))?, [10, 20, 30, 101, 200]);
    assert_sound(&folder.path("job.db"));
    Ok(())
}

#[test]
fn a_reader_shows_all_partitions_even_if_their_rows_say_the_same_guid() -> Result<()> {
    let (folder, _) = job();
    let path = folder.path("job.db");
    execute(&path, "UPDATE rocpd_event_b SET guid = 'a'; DROP VIEW rocpd_event");
    let reader = Reader::open(&path)?;
    let total = dispatch::table.inner_join(event::table).select(sum_i64(dispatch::start));
    let mut all = reader.connection(V3)?;
    assert_eq!(all.get_result::<Option<i64>>(total)?, Some(660));
    let mut one = reader.partition("b").unwrap().connection(V3)?;
    assert_eq!(one.get_result::<Option<i64>>(total)?, Some(600));
    assert_fails(all.execute(delete(region::table)), "cannot write: use `Connection::open`");
    assert!(delete(region::table).execute(all.diesel()).is_err());
    assert_fails(reader.connection(V4), "`Profile` and `rocpd_model::tables` suit every version");
    Ok(())
}

#[test]
fn instrumentation_sees_each_statement_and_changes_no_result() -> Result<()> {
    let ((_folder, mut connection), (sender, receiver)) = (merged(), mpsc::channel());
    connection.diesel().set_instrumentation(move |event: InstrumentationEvent<'_>| {
        if let InstrumentationEvent::StartQuery { query, .. } = event {
            sender.send(query.to_string()).unwrap();
        }
    });
    let row = insert_into(string::table)
        .values(new_string(Some("b"), "x"))
        .get_result::<StringRow>(connection.diesel());
    assert_eq!(row.unwrap().guid, "b");
    let seen: Vec<String> = receiver.try_iter().collect();
    assert!(seen.iter().any(|sql| sql.starts_with("INSERT INTO temp.`rocpd_string`")), "{seen:?}");
    Ok(())
}

use std::sync::mpsc;

use diesel::connection::InstrumentationEvent;
use diesel::{delete, insert_into, update};
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::{
    InfoStreamRow, KernelDispatchRow, RegionRow, kernels, rocpd_event, rocpd_info_stream,
    rocpd_kernel_dispatch as dispatch, rocpd_region as region, rocpd_string as string,
};
use rocpd_model::{Reader, Result, V3, V4};
use rocpd_tests::{assert_sound, execute, query};

use super::{empty, job};
use crate::assert_fails;

fn add(text: &str, diesel: &mut SqliteConnection) {
    insert_into(string::table).values(string::string.eq(text)).execute(diesel).unwrap();
}

fn strings(connection: &mut Connection<V3>) -> Vec<String> {
    connection.load(string::table.select(string::guid.concat(string::string))).unwrap()
}

#[test]
fn two_partitions_never_share_a_statement() -> Result<()> {
    let mut connection = empty();
    for (guid, text) in [("a", "1"), ("b", "1"), ("a", "2"), ("b", "3")] {
        connection.use_partition(guid)?;
        add(text, connection.diesel());
    }
    for (guid, text) in [("a", "2"), ("b", "1")] {
        connection.use_partition(guid)?;
        assert_eq!(connection.execute(delete(string::table.filter(string::string.eq(text))))?, 1);
    }
    assert_eq!(strings(&mut connection), ["a1", "b3"]);
    Ok(())
}

#[test]
fn connections_keep_their_partitions_side_by_side_and_on_other_threads() -> Result<()> {
    let (mut first, mut second) = (empty(), empty());
    second.use_partition("b")?;
    let (one, other) = (first.diesel(), second.diesel());
    add("1", one);
    add("2", other);
    std::thread::scope(|scope| scope.spawn(|| add("3", one)).join().unwrap());
    assert_eq!([strings(&mut first), strings(&mut second)].concat(), ["a1", "a3", "b2"]);
    Ok(())
}

#[test]
fn a_row_is_changed_in_its_own_partition() -> Result<()> {
    let (folder, mut connection) = job();
    let mut rows: Vec<RegionRow> = connection.load(region::table)?;
    rows[3].end = 101;
    assert_eq!(rows[3].save_changes(connection.diesel()).as_ref(), Ok(&rows[3]));
    assert_eq!(connection.first(region::table.find(rows[4].id()))?.as_ref(), Some(&rows[4]));
    connection.execute(delete(&rows[5]))?;
    assert_eq!(connection.load::<i64>(region::table.select(region::end))?, [10, 20, 30, 101, 200]);

    let streams: Vec<InfoStreamRow> = connection.load(rocpd_info_stream::table)?;
    let both = connection.execute(delete(KernelDispatchRow::belonging_to(&streams)));
    assert_fails(both, "a statement writes one partition, but this one names rows of a and b");
    connection.execute(delete(KernelDispatchRow::belonging_to(&streams[2..])))?;
    assert_eq!(query(&folder.path("job.db"), "SELECT start FROM kernels"), ["10", "20", "30"]);
    assert_sound(&folder.path("job.db"));
    Ok(())
}

#[test]
fn the_subqueries_of_a_change_see_only_its_partition() -> Result<()> {
    let (_folder, mut connection) = job();
    let long = kernels::view.filter(kernels::duration.gt(6)).select(kernels::id);
    assert_eq!(connection.execute(delete(dispatch::table.filter(dispatch::id.eq_any(long))))?, 1);
    let other = diesel::alias!(region as other);
    let last = other.select(diesel::dsl::max(other.field(region::end))).single_value();
    connection.execute(update(region::table).set(region::end.eq(last.assume_not_null())))?;
    assert_eq!(
        connection.load::<i64>(region::table.select(region::end))?,
        [30, 30, 30, 100, 200, 300]
    );
    Ok(())
}

#[test]
fn a_reader_shows_all_partitions_even_if_their_rows_say_the_same_guid() -> Result<()> {
    let (folder, _) = job();
    let path = folder.path("job.db");
    execute(&path, "UPDATE rocpd_event_b SET guid = 'a'; DROP VIEW rocpd_event");
    let reader = Reader::open(&path)?;
    let total = dispatch::table.inner_join(rocpd_event::table).select(sum_i64(dispatch::start));
    let mut all = reader.connection(V3)?;
    assert_eq!(all.get_result::<Option<i64>>(total)?, Some(660));
    let mut one = reader.partition("b").unwrap().connection(V3)?;
    assert_eq!(one.get_result::<Option<i64>>(total)?, Some(600));
    assert_fails(all.execute(delete(region::table)), "cannot write: use `Connection::open`");
    assert_fails(reader.connection(V4), "has schema 3.0.0, not 4.0.0");
    Ok(())
}

#[test]
fn instrumentation_sees_the_real_statement() {
    let (mut connection, (sender, receiver)) = (empty(), mpsc::channel());
    connection.set_instrumentation(move |event: InstrumentationEvent<'_>| {
        if let InstrumentationEvent::StartQuery { query, .. } = event {
            sender.send(query.to_string()).unwrap();
        }
    });
    add("x", connection.diesel());
    assert!(receiver.recv().unwrap().starts_with("INSERT INTO \"rocpd_string_a\" AS"));
}

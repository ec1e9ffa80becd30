use diesel::{delete, update};
use rocpd_model::rows::Id;
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::{
    InfoStreamId, InfoStreamRow, NewInfoStreamRow, RegionRow, rocpd_info_stream as stream,
    rocpd_region as region,
};

use super::job;

fn ends(diesel: &mut SqliteConnection) -> Vec<i64> {
    region::table.select(region::end).load(diesel).unwrap()
}

#[test]
fn all_rows_some_rows_and_one_row() -> QueryResult<()> {
    let (_folder, mut connection) = job();
    let diesel = connection.diesel();
    assert_eq!(update(region::table).set(region::end.eq(region::end + 1)).execute(diesel)?, 6);
    let late = update(region::table.filter(region::start.between(20, 100)));
    late.set((region::start.eq(0), region::end.eq(region::start * 2))).execute(diesel)?;
    let first = update(region::table.find(Id::new(1))).set(region::end.eq(12));
    assert_eq!(first.returning(RegionRow::as_returning()).get_result(diesel)?.end, 12);
    assert_eq!(ends(diesel), [12, 21, 54, 180, 201, 301]);

    let none = update(region::table.find(Id::new(9))).set(region::end.eq(0));
    assert_eq!(none.get_result::<RegionRow>(diesel).optional()?, None);
    let boxed = update(region::table).set(region::end.eq(99)).into_boxed();
    assert_eq!(boxed.filter(region::end.eq(21)).execute(diesel)?, 1);
    Ok(())
}

#[test]
fn in_a_row_none_is_null_and_in_an_insert_struct_it_is_no_change() -> QueryResult<()> {
    let (_folder, mut connection) = job();
    let diesel = connection.diesel();
    let side: InfoStreamRow = stream::table.filter(stream::name.eq("side")).first(diesel)?;
    let (nid, pid, extdata) = (side.nid, side.pid, Some("[]".to_owned()));
    let changes = NewInfoStreamRow { id: None, guid: None, nid, pid, name: None, extdata };
    let changed: InfoStreamRow = update(&side).set(&changes).get_result(diesel)?;
    assert_eq!(changed, InfoStreamRow { extdata: "[]".to_owned(), ..side });

    let nameless = InfoStreamRow { name: None, ..changed };
    assert_eq!(nameless.save_changes::<InfoStreamRow>(diesel)?, nameless);
    Ok(())
}

#[test]
fn a_struct_of_ones_own_derives_a_changeset() -> QueryResult<()> {
    #[derive(Identifiable, AsChangeset)]
    #[diesel(table_name = stream, treat_none_as_null = true)]
    struct Form<'a> {
        id: InfoStreamId,
        name: Option<&'a str>,
    }

    let (_folder, mut connection) = job();
    let forms = [Form { id: Id::new(0), name: Some("main") }, Form { id: Id::new(1), name: None }];
    for form in &forms {
        update(form).set(form).execute(connection.diesel())?;
    }
    let names = stream::table.select(stream::name).load::<Option<String>>(connection.diesel())?;
    assert!(names.iter().map(Option::as_deref).eq([Some("main"), None, None, Some("side")]));
    Ok(())
}

#[test]
fn deletes() -> QueryResult<()> {
    let (_folder, mut connection) = job();
    let diesel = connection.diesel();
    let first: RegionRow = region::table.first(diesel)?;
    assert_eq!(delete(&first).execute(diesel)?, 1);
    let late = delete(region::table.filter(region::start.gt(20)));
    assert_eq!(late.returning(region::end).get_results::<i64>(diesel)?, [30, 100, 200, 300]);
    assert_eq!(delete(region::table).execute(diesel)?, 1);
    assert_eq!(ends(diesel), [0; 0]);
    Ok(())
}

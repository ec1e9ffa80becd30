use diesel::upsert::excluded;
use diesel::{insert_into, insert_or_ignore_into, replace_into};
use rocpd_model::rows::Id;
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::{
    EventId, EventRow, NewStringRow, StringRow, rocpd_event as event, rocpd_info_node as node,
    rocpd_metadata as metadata, rocpd_string as string,
};

use super::empty;

fn new_string(text: &str) -> NewStringRow {
    NewStringRow { id: None, guid: None, string: text.to_owned() }
}

fn strings(diesel: &mut SqliteConnection) -> Vec<String> {
    string::table.select(string::string).order(string::id).load(diesel).unwrap()
}

#[test]
fn defaults_columns_and_tuples() -> QueryResult<()> {
    let mut connection = empty();
    let diesel = connection.diesel();
    insert_into(event::table).default_values().execute(diesel)?;
    insert_into(event::table).values(event::stack_id.eq(5)).execute(diesel)?;
    let several = vec![
        (event::stack_id.eq(Some(6)), Some(event::extdata.eq("[]"))),
        (event::stack_id.eq(None), None),
    ];
    assert_eq!(insert_into(event::table).values(&several).execute(diesel)?, 2);
    let rows: Vec<EventRow> = event::table.load(diesel)?;
    let seen: Vec<_> = rows.iter().map(|it| (&*it.guid, it.stack_id, &*it.extdata)).collect();
    assert_eq!(
        seen,
        [("a", None, "{}"), ("a", Some(5), "{}"), ("a", Some(6), "[]"), ("a", None, "{}")]
    );
    Ok(())
}

#[test]
fn generated_structs_go_in_alone_and_in_batches_of_any_size() -> QueryResult<()> {
    let mut connection = empty();
    let diesel = connection.diesel();
    insert_into(string::table).values(&new_string("borrowed")).execute(diesel)?;
    new_string("owned").insert_into(string::table).execute(diesel)?;
    let row = StringRow { id: Id::new(7), guid: "other".to_owned(), string: "copied".to_owned() };
    let copied: StringRow = insert_into(string::table).values(&row).get_result(diesel)?;
    assert_eq!(copied, StringRow { guid: "a".to_owned(), ..row });
    assert_eq!(strings(diesel), ["borrowed", "owned", "copied"]);

    let many: Vec<NewStringRow> = (0..33_000).map(|n| new_string(&n.to_string())).collect();
    assert_eq!(insert_into(string::table).values(&many).execute(diesel)?, 33_000);
    assert_eq!(insert_into(string::table).values(&many[..0]).execute(diesel)?, 0);
    Ok(())
}

#[test]
fn a_struct_of_ones_own_derives_insertable() -> QueryResult<()> {
    #[derive(Insertable)]
    #[diesel(table_name = event)]
    struct Form<'a> {
        stack_id: i64,
        extdata: Option<&'a str>,
    }

    let mut connection = empty();
    let forms = [Form { stack_id: 1, extdata: Some("[]") }, Form { stack_id: 2, extdata: None }];
    assert_eq!(insert_into(event::table).values(&forms[..1]).execute(connection.diesel())?, 1);
    let insert = insert_into(event::table).values(&forms[1]).returning((event::id, event::extdata));
    let returned: Vec<(EventId, String)> = insert.get_results(connection.diesel())?;
    assert_eq!(returned, [(Id::new(2), "{}".to_owned())]);
    Ok(())
}

#[test]
fn from_a_select() -> QueryResult<()> {
    let mut connection = empty();
    let tags =
        metadata::table.filter(metadata::tag.eq_any(["guid", "uuid"])).select(metadata::value);
    let insert = insert_into(string::table).values(tags.order(metadata::tag));
    insert.into_columns(string::string).execute(connection.diesel())?;
    assert_eq!(strings(connection.diesel()), ["a", "_a"]);
    Ok(())
}

#[test]
fn upserts() -> QueryResult<()> {
    let mut connection = empty();
    let diesel = connection.diesel();
    let host = |name| (node::hash.eq(1), node::machine_id.eq("m"), node::hostname.eq(name));
    let insert = |name| insert_into(node::table).values(host(name));
    let name = |diesel: &mut _| node::table.select(node::hostname).first::<Option<String>>(diesel);
    insert("first").execute(diesel)?;
    assert_eq!(insert("ignored").on_conflict_do_nothing().execute(diesel)?, 0);
    assert_eq!(insert_or_ignore_into(node::table).values(host("ignored")).execute(diesel)?, 0);
    assert_eq!(name(diesel)?.unwrap(), "first");

    let both = node::hostname.eq(node::hostname.concat(excluded(node::hostname)));
    let upsert = insert("+second").on_conflict(node::hash).do_update().set(both);
    let returned = upsert.returning(node::hostname).get_result::<Option<String>>(diesel)?;
    assert_eq!(returned.unwrap(), "first+second");
    replace_into(node::table).values(host("third")).execute(diesel)?;
    assert_eq!(name(diesel)?.unwrap(), "third");

    let row: StringRow = insert_into(string::table).values(new_string("old")).get_result(diesel)?;
    let row = StringRow { string: "new".to_owned(), ..row };
    insert_into(string::table)
        .values(&row)
        .on_conflict(string::id)
        .do_update()
        .set(&row)
        .execute(diesel)?;
    assert_eq!(strings(diesel), ["new"]);
    Ok(())
}

#[test]
fn transactions_nest_and_roll_back() -> QueryResult<()> {
    let mut connection = empty();
    let add =
        |text, diesel: &mut _| insert_into(string::table).values(new_string(text)).execute(diesel);
    connection.diesel().transaction(|diesel| {
        add("kept", diesel)?;
        assert!(diesel.transaction(|diesel| add("lost", diesel).and(add("kept", diesel))).is_err());
        QueryResult::Ok(())
    })?;
    assert_eq!(strings(connection.diesel()), ["kept"]);
    Ok(())
}

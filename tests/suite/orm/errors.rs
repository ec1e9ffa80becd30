use diesel::{delete, insert_into, update};
use rocpd_model::rows::Id;
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::{
    NewStringRow, rocpd_event as event, rocpd_info_agent as agent, rocpd_info_node as node,
    rocpd_region as region, rocpd_string as string,
};
use rocpd_model::{Error, Result};
use rocpd_tests::execute;

use super::{empty, job};
use crate::assert_fails;

#[test]
fn a_failed_statement_names_the_table_and_the_rule_and_changes_nothing() -> Result<()> {
    let (folder, mut connection) = job();
    // A key that dangled before is not the one to blame.
    execute(&folder.path("job.db"), "UPDATE rocpd_event_b SET category_id = 50 WHERE id = 1");
    let trigger = "BEFORE UPDATE ON rocpd_region_b WHEN NEW.\"end\" < 0 BEGIN SELECT RAISE(ABORT, 'no negative times'); END";
    execute(&folder.path("job.db"), &format!("CREATE TRIGGER times {trigger}"));
    let before = std::fs::read(folder.path("job.db")).unwrap();
    connection.use_partition("b")?;
    let new = |text: &str| NewStringRow { id: None, guid: None, string: text.to_owned() };
    let text = diesel::dsl::sql::<diesel::sql_types::Nullable<diesel::sql_types::Text>>("'TPU'");
    let results = [
        connection.execute(insert_into(string::table).values(vec![new("new"), new("launch")])),
        connection.execute(insert_into(node::table).values(node::hash.eq(2))),
        connection.execute(update(agent::table).set(agent::r#type.eq(text))),
        connection.execute(insert_into(event::table).values(event::category_id.eq(Id::new(99)))),
        connection.execute(delete(string::table.filter(string::string.eq("launch")))),
        connection.insert(&new("launch")).map(|_| 1),
        connection.insert_all::<NewStringRow>([new("new"), new("new")]),
        connection.execute(update(region::table).set(region::end.eq(-1))),
    ];
    let expected = [
        ("rocpd_string", "UNIQUE constraint failed: rocpd_string.string"),
        ("rocpd_info_node", "NOT NULL constraint failed: rocpd_info_node.machine_id"),
        ("rocpd_info_agent", "CHECK constraint failed: type"),
        ("rocpd_event", "rocpd_event.category_id = 99 would point at no row of rocpd_string"),
        ("rocpd_string", "FOREIGN KEY constraint failed: rocpd_region.name_id = "),
        ("rocpd_string", "UNIQUE constraint failed: rocpd_string.string"),
        ("rocpd_string", "UNIQUE constraint failed: rocpd_string.string"),
        ("rocpd_region", "no negative times"),
    ];
    for (result, (name, rule)) in results.into_iter().zip(expected) {
        let Err(Error::Rule { table, reason }) = result else { panic!("{result:?}") };
        assert!(table == name && reason.contains(rule), "{table}: {reason}");
    }
    let unreadable = update(region::table).set(region::extdata.eq("not JSON"));
    assert_fails(
        connection.get_result::<serde_json::Value>(unreadable.returning(region::extdata.json())),
        "rocpd_region: malformed JSON",
    );
    assert!(before == std::fs::read(folder.path("job.db")).unwrap());
    Ok(())
}

#[test]
fn a_transaction_goes_on_after_a_refusal_and_forgets_a_partition_that_it_rolls_back() -> Result<()>
{
    let mut connection = empty();
    let add = |category| insert_into(event::table).values(event::category_id.eq(category));
    connection.transaction(|connection| {
        connection.execute(add(None))?;
        assert_fails(connection.execute(add(Some(Id::new(1)))), "would point at no row");
        let inner = connection.transaction(|connection| {
            connection.use_partition("b")?;
            connection.execute(add(None)).and(connection.execute(add(Some(Id::new(1)))))
        });
        assert!(inner.is_err());
        connection.execute(add(None))
    })?;
    assert_eq!(connection.load::<String>(event::table.select(event::guid))?, ["a", "a"]);
    assert!(add(Some(Id::new(1))).execute(connection.diesel()).is_err());
    Ok(())
}

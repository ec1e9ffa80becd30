//! Schemas that are not rocpd.

use diesel::{delete, insert_into, update};
use rocpd_model::rows::Id;
use rocpd_model::rows::prelude::*;
use rocpd_model::{AnyValue, Result};
use rocpd_tests::{Folder, execute};

use crate::assert_fails;

rocpd_schema_macros::schema!(mod shop = "schemas/shop.sql");
rocpd_schema_macros::schema!(mod blog = "schemas/migrations");

#[test]
fn ddl_gives_typed_ids_enums_flags_and_joins() -> Result<()> {
    use shop::aliases::staff::BOSS;
    use shop::*;
    let mut connection = Connection::<Schema>::temporary()?;
    let bosses = staff::table.inner_join(BOSS).select((staff::staff_id, BOSS.field(staff::name)));
    assert_eq!(connection.load::<(StaffId, String)>(bosses)?, [(Id::new(2), "Owner".to_owned())]);

    let sent = update(orders::table.filter(orders::placed.le(diesel::dsl::now)));
    let order: OrdersRow = connection
        .get_result(sent.set((orders::state.eq(OrdersState::Sent), orders::paid.eq(true))))?;
    assert_eq!(
        (order.state, order.paid, order.staff_id),
        (OrdersState::Sent, true, StaffId::new(2))
    );
    assert_eq!(serde_json::to_value(&order).unwrap()["state"], "sent");

    let product = |code: &str, extra| ProductsRow { code: code.into(), price: 2.5, extra };
    let goods =
        [product("a", Some(7.into())), product("b", Some("seven".into())), product("c", None)];
    connection.execute(insert_into(products::table).values(&goods[..]))?;
    assert_eq!(connection.load::<ProductsRow>(products::table)?, goods);
    let by_extra = products::table.filter(products::extra.eq(AnyValue::from(7)));
    assert_eq!(connection.load::<String>(by_extra.select(products::code))?, ["a"]);

    let order_id = order.order_id;
    let line = |code: &str| NewOrderLinesRow { order_id, code: code.into(), quantity: Some(2) };
    connection.insert_all::<NewOrderLinesRow>([line("a"), line("c")])?;
    let lines: Vec<OrderLinesRow> = connection.load(OrderLinesRow::belonging_to(&goods[..]))?;
    assert!(lines.clone().grouped_by(&goods).iter().map(Vec::len).eq([1, 0, 1]));
    let total = orders::table.inner_join(totals::view).select(totals::total);
    assert_eq!(connection.get_result::<f64>(total)?, 10.0);

    connection.insert(&NewReturnsRow { order_id, code: "c".into(), reason: None })?;
    let returned = order_lines::table.find(lines[1].id()).inner_join(returns::table);
    assert_eq!(
        connection.load::<Option<String>>(returned.select(returns::reason))?,
        [Some("see {{guid}}".to_owned())]
    );
    assert_fails(
        connection.execute(delete(&order)),
        "Orders refuses the change: FOREIGN KEY constraint failed: Returns.OrderID, Code = 1, 'c' would point at no row of Order Lines",
    );
    Ok(())
}

#[test]
fn a_deferred_key_may_dangle_until_the_transaction_ends() -> Result<()> {
    use shop::{NewStaffRow, Schema};
    let mut connection = Connection::<Schema>::temporary()?;
    let hire = |id, boss| NewStaffRow {
        staff_id: Id::new(id),
        name: "x".to_owned(),
        boss_id: Some(Id::new(boss)),
    };
    assert_fails(connection.insert(&hire(3, 4)), "Staff.BossID = 4 would point at no row of Staff");
    assert_fails(
        connection.transaction(|it| it.insert(&hire(3, 4))),
        "FOREIGN KEY constraint failed",
    );
    connection.transaction(|it| it.insert(&hire(3, 4)).and(it.insert(&hire(4, 1))))
}

#[test]
fn migrations_run_in_diesels_order_and_a_database_that_lags_is_refused() -> Result<()> {
    use blog::*;
    let folder = Folder::default();
    let path = folder.path("blog.db");
    let mut connection = Connection::<Schema>::create_new(&path)?;
    let author_id = connection.insert(&NewAuthorsRow { id: None, name: "n".to_owned() })?;
    connection.insert(&NewPostsRow {
        id: None,
        author_id,
        text: "t".to_owned(),
        published: None,
    })?;
    assert_fails(connection.use_partition("a"), "the schema has no partitions");

    let mut connection = Connection::<Schema>::open(&path)?;
    let mut post: PostsRow = connection.get_result(posts::table)?;
    post.published = true;
    connection.execute(update(posts::table).set(std::slice::from_ref(&post)))?;
    let published = posts::table.filter(posts::published).inner_join(authors::table);
    assert_eq!(connection.load::<String>(published.select(authors::name))?, ["n"]);

    execute(&path, "ALTER TABLE posts DROP published");
    assert_fails(Connection::<Schema>::open(&path), "column posts.published is missing");
    assert_fails(Connection::<Schema>::open(folder.path("none.db")), "none.db: No such file");
    assert_eq!(folder.listing(), ["blog.db"]);
    Ok(())
}

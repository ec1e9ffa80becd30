use diesel::dsl::{self, count_star, exists, max};
use diesel::sqlite::Sqlite;
use rocpd_model::rows::Id;
use rocpd_model::rows::prelude::*;
use rocpd_model::v3_0_0::{
    rocpd_info_kernel_symbol as symbol, rocpd_info_stream as stream,
    rocpd_kernel_dispatch as dispatch, rocpd_region as region,
};
use rocpd_model::{Error, Result};
use serde_json::{Value, json};

use super::job;
use crate::assert_fails;

#[test]
fn filters_orders_limits_and_counts() -> Result<()> {
    let (_folder, mut connection) = job();
    let starts = dispatch::table.select(dispatch::start);
    let some = starts.filter(dispatch::start.between(15, 150)).or_filter(dispatch::start.eq(300));
    let page =
        some.order_by(dispatch::guid.desc()).then_order_by(dispatch::start).limit(2).offset(1);
    assert_eq!(connection.load::<i64>(page)?, [300, 20]);
    assert_eq!(connection.get_result::<i64>(dispatch::table.count())?, 6);
    assert_eq!(
        connection.load::<String>(dispatch::table.select(dispatch::guid).distinct())?,
        ["a", "b"]
    );
    assert_eq!(connection.first::<i64>(starts.order(dispatch::start.desc()))?, Some(300));
    assert_eq!(connection.first::<i64>(starts.find(Id::new(9)))?, None);
    let none = connection.get_result::<i64>(starts.find(Id::new(9)));
    assert!(matches!(none, Err(Error::Query(diesel::NotFound))));
    assert!(
        connection
            .get_result::<bool>(diesel::select(exists(starts.filter(dispatch::start.eq(10)))))?
    );

    let mut sum = 0;
    connection.for_each(starts, |start: i64| sum += start)?;
    assert_eq!(sum, 660);
    Ok(())
}

#[test]
fn boxed_queries_unions_and_windows() -> Result<()> {
    let (_folder, mut connection) = job();
    let mut query: region::BoxedQuery<'_, Sqlite, _> =
        region::table.select(region::end).into_boxed();
    for guid in ["a", "c"] {
        query = query.filter(region::guid.ne(guid));
    }
    assert_eq!(connection.load::<i64>(query)?, [100, 200, 300]);

    let times = region::table.select(region::end).union(dispatch::table.select(dispatch::start));
    assert_eq!(times.load::<i64>(connection.diesel()).map(|all| all.len()), Ok(6));
    let of_rank = sum_i64(region::end).partition_by(region::guid);
    let totals: Vec<Option<i64>> = connection.load(region::table.select(of_rank).distinct())?;
    assert_eq!(totals, [Some(60), Some(600)]);
    Ok(())
}

#[test]
fn structs_of_ones_own_select_expressions_and_embed_each_other() -> Result<()> {
    #[derive(Queryable, Selectable, Debug, PartialEq)]
    #[diesel(table_name = symbol, check_for_backend(Sqlite))]
    struct Name {
        display_name: Option<String>,
    }

    #[derive(HasQuery, Debug, PartialEq)]
    #[diesel(table_name = dispatch, base_query = dispatch::table.inner_join(symbol::table))]
    struct Run {
        #[diesel(select_expression = dispatch::end - dispatch::start)]
        duration: i64,
        #[diesel(embed)]
        name: Name,
    }

    let (_folder, mut connection) = job();
    let longest: Option<Run> = connection.first(Run::query().order(dispatch::end.desc()))?;
    assert_eq!(
        longest,
        Some(Run { duration: 70, name: Name { display_name: Some("B".to_owned()) } })
    );
    Ok(())
}

#[test]
fn a_group_can_have_columns_of_several_tables() -> Result<()> {
    let (_folder, mut connection) = job();
    let by = (dispatch::guid, symbol::display_name, stream::name);
    let groups = dispatch::table.inner_join(symbol::table).inner_join(stream::table).group_by(by);
    let query = groups.having(count_star().gt(1)).select((by, avg_f64(dispatch::start)));
    type Group = (String, Option<String>, Option<String>);
    let rows: Vec<(Group, Option<f64>)> = connection.load(query)?;
    let group = |guid: &str| (guid.to_owned(), Some("A".to_owned()), None);
    assert_eq!(rows, [(group("a"), Some(15.0)), (group("b"), Some(150.0))]);
    Ok(())
}

#[test]
fn a_sum_of_nanoseconds_is_exact_or_an_error() -> Result<()> {
    let (_folder, mut connection) = job();
    let total = region::table.select(sum_i64(region::end));
    connection.execute(diesel::update(region::table).set(region::end.eq((1 << 60) + 1)))?;
    assert_eq!(connection.get_result::<Option<i64>>(total)?, Some(6 * (1 << 60) + 6));
    assert_eq!(connection.get_result::<Option<i64>>(total.filter(region::end.lt(0)))?, None);
    connection.execute(diesel::update(region::table).set(region::end.eq(i64::MAX)))?;
    assert_fails(connection.get_result::<Option<i64>>(total), "job.db: integer overflow");
    Ok(())
}

#[test]
fn json_loads_as_a_value_and_its_parts_filter() -> Result<()> {
    let (_folder, mut connection) = job();
    let data = dispatch::extdata;
    let whole: Option<Value> = connection.first(dispatch::table.select(data.json()))?;
    assert_eq!(whole, Some(json!({"step": 1, "phase": "forward", "grid": [1, 0.5]})));

    let late = data.json_i64("$.step").gt(2).and(data.json_text("$.phase").eq("forward"));
    let parts = (data.json_at("$.grid"), data.json_f64("$.grid[1]"), data.json_i64("$.phase"));
    let rows: Vec<(Option<Value>, Option<f64>, Option<i64>)> =
        connection.load(dispatch::table.filter(late).select(parts))?;
    assert_eq!(rows, [1, 10].map(|size| (Some(json!([size, 0.5])), Some(0.5), None)));

    connection
        .execute(diesel::update(dispatch::table).set(data.eq(json!({"it's": true}).to_string())))?;
    let flagged = dispatch::table.filter(data.json_bool("$.\"it's\"")).count();
    assert_eq!(connection.get_result::<i64>(flagged)?, 6);
    Ok(())
}

#[test]
fn subqueries_are_typed() -> Result<()> {
    let (_folder, mut connection) = job();
    let last = region::table.select(max(region::end)).single_value();
    let after_all_launches = dispatch::table.filter(dispatch::end.nullable().gt(last));
    assert_eq!(connection.load::<i64>(after_all_launches.select(dispatch::end))?, [370]);

    let own = dispatch::table.filter(dispatch::kernel_id.eq(symbol::id));
    let calls: Vec<Option<i64>> =
        connection.load(symbol::table.select(own.count().single_value()))?;
    assert_eq!(calls, [2, 1, 2, 1].map(Some));
    let brief = symbol::table.filter(dsl::not(exists(own.filter(dispatch::end.gt(100)))));
    assert_eq!(connection.load::<String>(brief.select(symbol::guid))?, ["a", "a"]);
    Ok(())
}

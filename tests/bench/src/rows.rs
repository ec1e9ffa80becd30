//! Typed inserts beside a hand-written prepared statement.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use rocpd_model::V4;
use rocpd_model::rows::Connection;
use rocpd_model::v4_0_0::NewInfoCategoryRow;

use crate::Setup;
use crate::measure::Spread;
use crate::table::{Table, row};

const ROWS: usize = 100_000;

pub fn slowdown(setup: &Setup) -> Result<Table> {
    let ratios = (0..setup.rounds).map(|_| ratio(&setup.path("rows.db"))).collect::<Result<_>>()?;
    let mut table = Table::new(format!("Inserting {ROWS} typed rows"));
    row!(table, "Time over that of hand-written statements": Spread::of(ratios));
    Ok(table)
}

/// How many times as long `insert_all` takes, on rows of which half leave a column to its default.
fn ratio(path: &Path) -> Result<f64> {
    let row = |number: usize| NewInfoCategoryRow {
        id: None,
        guid: None,
        name: format!("category {number}"),
        extdata: number.is_multiple_of(2).then(|| "[1]".to_owned()),
    };
    let rows: Vec<NewInfoCategoryRow> = (0..ROWS).map(row).collect();
    let mut typed = Connection::<V4>::create(path, "bench")?;
    let began = Instant::now();
    typed.insert_all::<NewInfoCategoryRow>(&rows)?;
    let typed_time = began.elapsed();
    drop(typed);
    std::fs::remove_file(path)?;

    Connection::<V4>::create(path, "bench")?;
    let connection = rusqlite::Connection::open(path)?;
    let began = Instant::now();
    connection.execute_batch("BEGIN")?;
    let mut short =
        connection.prepare("INSERT INTO rocpd_info_category_bench (name) VALUES (?)")?;
    let mut long = connection
        .prepare("INSERT INTO rocpd_info_category_bench (name, extdata) VALUES (?, ?)")?;
    for row in &rows {
        match &row.extdata {
            Some(extdata) => long.execute([&row.name, extdata]),
            None => short.execute([&row.name]),
        }?;
    }
    connection.execute_batch("COMMIT")?;
    let by_hand = began.elapsed();
    std::fs::remove_file(path)?;
    Ok(typed_time.div_duration_f64(by_hand))
}

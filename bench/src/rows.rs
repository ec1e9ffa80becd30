//! Typed inserts beside a hand-written prepared statement.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use rocpd_model::V4;
use rocpd_model::rows::Connection;
use rocpd_model::v4_0_0::NewInfoCategoryRow;

const ROWS: usize = 100_000;

/// How many times as long `insert_all` takes, on rows of which half leave a column to its default.
pub fn slowdown(path: &Path) -> Result<f64> {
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

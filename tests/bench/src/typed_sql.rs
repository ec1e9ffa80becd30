//! Named queries beside the same statements by hand, and what they add to a build.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rocpd_model::profile::{Source, mount};
use rocpd_model::rows::Id;
use rocpd_model::{Profile, Reader, SchemaVersion};
use rocpd_tests::programs::stdout_of;

use crate::Setup;
use crate::measure::{Spread, interleaved, seconds};
use crate::table::{Table, row};
use crate::workload::Workload;

rocpd_schema_macros::queries!(mod queries = "queries.sql");

const LOOKUPS: i64 = 10_000;
const QUERIES: usize = 100;

pub fn slowdown(setup: &Setup) -> Result<Table> {
    let path = setup.path("typed.db");
    let version = SchemaVersion::default();
    Workload::Dispatches.write(&path, version, setup.records, Default::default())?;
    let mut profile = Profile::open([&path])?;
    let sqlite = rusqlite::Connection::open_in_memory()?;
    mount(&sqlite, vec![Source::of(Reader::open(&path)?.first_partition())?], version)?;

    let mut table = Table::new(format!("Typed SQL on {} dispatches", setup.records));
    let mut compare = |name: &str,
                       typed: fn(&mut Profile) -> Result<usize>,
                       by_hand: fn(&rusqlite::Connection) -> Result<usize>| {
        ensure!(typed(&mut profile)? == by_hand(&sqlite)?, "{name}: the rows differ");
        let [typed, by_hand] = interleaved(
            setup.rounds,
            [&mut || seconds(|| typed(&mut profile)), &mut || seconds(|| by_hand(&sqlite))],
        )?;
        let ratio = typed.median / by_hand.median;
        row!(table, "Query": name, "Typed, s": typed, "rusqlite, s": by_hand, "Ratio": ratio);
        Ok(())
    };
    compare("Totals by name", |profile| Ok(queries::totals(profile)?.len()), totals_by_hand)?;
    compare("All rows", |profile| Ok(queries::all_rows(profile)?.len()), all_rows_by_hand)?;
    compare(&format!("{LOOKUPS} lookups by id"), lookups, lookups_by_hand)?;
    Ok(table)
}

fn totals_by_hand(sqlite: &rusqlite::Connection) -> Result<usize> {
    let sql = "SELECT name, sum(duration_ns) FROM records.kernel_dispatches GROUP BY name";
    let mut select = sqlite.prepare_cached(sql)?;
    let rows: Vec<(String, Option<i64>)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    Ok(black_box(rows).len())
}

fn all_rows_by_hand(sqlite: &rusqlite::Connection) -> Result<usize> {
    let sql = "SELECT id, name, start_ns, queue_id FROM records.kernel_dispatches";
    let mut select = sqlite.prepare_cached(sql)?;
    let rows: Vec<(i64, String, i64, Option<i64>)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    Ok(black_box(rows).len())
}

fn lookups(profile: &mut Profile) -> Result<usize> {
    let mut bytes = 0;
    for id in 1..=LOOKUPS {
        bytes += black_box(queries::by_id(profile, Id::new(id))?).name.len();
    }
    Ok(bytes)
}

fn lookups_by_hand(sqlite: &rusqlite::Connection) -> Result<usize> {
    let sql = "SELECT name, start_ns FROM records.kernel_dispatches WHERE id = ?1";
    let mut bytes = 0;
    for id in 1..=LOOKUPS {
        let row: (String, i64) =
            sqlite.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
        bytes += black_box(row).0.len();
    }
    Ok(bytes)
}

/// Checks a new crate with and without many queries. The first check builds its dependencies.
pub fn check_time(setup: &Setup) -> Result<Table> {
    let root = setup.path("user");
    write_crate(&root)?;
    let program = std::env::current_exe()?;
    let target = program.ancestors().nth(2).context("the benchmark is not in a target folder")?;
    let check = |code: &str| {
        fs::write(root.join("src/lib.rs"), code)?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&root).env("CARGO_INCREMENTAL", "0").args(["check", "--target-dir"]);
        seconds(|| stdout_of(cargo.arg(target.join("user"))).map_err(anyhow::Error::msg))
    };
    let without = "pub use rocpd_model::Profile;";
    check(without)?;
    let mut table = Table::new(format!("What {QUERIES} named queries add to `cargo check`"));
    for (name, arguments) in [
        ("Shared tables", "\"shared.sql\""),
        ("One version", "\"own.sql\", versions = [\"latest\"]"),
    ] {
        let with =
            format!("{without} rocpd_schema_macros::queries!(pub mod queries = {arguments});");
        let added = (0..setup.rounds).map(|_| Ok(check(&with)? - check(without)?));
        row!(table, "Queries for": name, "Added, s": Spread::of(added.collect::<Result<_>>()?));
    }
    Ok(table)
}

fn write_crate(root: &Path) -> Result<()> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut manifest =
        "[package]\nname = \"user\"\nedition = \"2024\"\n[dependencies]\n".to_owned();
    for name in ["rocpd-model", "rocpd-schema-macros"] {
        manifest += &format!("{name} = {{ path = {:?} }}\n", workspace.join(name));
    }
    fs::create_dir_all(root.join("src"))?;
    fs::write(root.join("Cargo.toml"), manifest + "[workspace]\n")?;
    fs::copy(workspace.join("Cargo.lock"), root.join("Cargo.lock"))?;
    for (file, table, time) in
        [("shared.sql", "kernel_dispatches", "duration_ns"), ("own.sql", "kernels", "duration")]
    {
        let query = |number: usize| {
            format!(
                "-- name: query_{number} :many\n\
                SELECT k.name, r.category, count(*) AS calls, sum(k.{time}) AS total_ns\n\
                FROM {table} AS k LEFT JOIN regions AS r USING (stack_id)\n\
                WHERE k.{time} > :least + {number} GROUP BY 1, 2 ORDER BY total_ns DESC LIMIT :limit;\n"
            )
        };
        fs::write(root.join(file), (0..QUERIES).map(query).collect::<String>())?;
    }
    Ok(())
}

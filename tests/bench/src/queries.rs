//! `query` and the ORM, beside the `sqlite3` shell on one file with the same rows.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use diesel::prelude::*;
use rocpd_model::rows::Connection;
use rocpd_model::v3_0_0::{rocpd_info_kernel_symbol as symbol, rocpd_kernel_dispatch as dispatch};
use rocpd_model::{Conversion, Reader, SchemaVersion, Storage, V3};
use rocpd_tests::{execute, query};

use crate::Setup;
use crate::measure::{Cost, cost, interleaved, rocpd_rs, seconds};
use crate::table::{Table, row};
use crate::workload::Workload;

const FILES: u32 = 16;
const LOOKUPS: usize = 10_000;
const FIRST_ROWS: &str = "SELECT * FROM kernels LIMIT 5";
const TOP_VIEW: &str = "SELECT * FROM top_kernels";
/// What AMD's `top_kernels` gives.
const TOP_RECORDS: &str = "SELECT name, count(*), sum(duration_ns) / 1000.0 AS total, \
    sum(duration_ns) / count(*) / 1000.0, 100.0 * sum(duration_ns) / sum(sum(duration_ns)) OVER () \
    FROM kernel_dispatches GROUP BY name ORDER BY total DESC";
const JOIN_VIEWS: &str =
    "SELECT count(*), sum(k.start - r.start) FROM kernels AS k JOIN regions AS r USING (stack_id)";
const JOIN_RECORDS: &str = "SELECT count(*), sum(k.start_ns - r.start_ns) \
    FROM kernel_dispatches AS k JOIN records.regions AS r USING (stack_id)";

/// Writes the ranks of a job into a folder, with `records` dispatches in all.
fn write_job(folder: &Path, records: u32) -> Result<Vec<std::path::PathBuf>> {
    std::fs::create_dir(folder)?;
    let files: Vec<_> = (0..FILES).map(|rank| folder.join(format!("{rank:02}.db"))).collect();
    for (rank, file) in files.iter().enumerate() {
        Workload::Dispatches.write(
            file,
            SchemaVersion::default(),
            records / FILES,
            Storage::Pages,
        )?;
        let suffix = query(file, "SELECT value FROM rocpd_metadata WHERE tag = 'uuid'").remove(0);
        execute(
            file,
            &format!("INSERT INTO rocpd_metadata{suffix} (tag, value) VALUES ('rank', '{rank}')"),
        );
    }
    Ok(files)
}

pub fn beside_the_shell(setup: &Setup) -> Result<Table> {
    let (records, version) = (setup.records, SchemaVersion::default());
    let write = |workload: Workload, name: &str, version, records| {
        workload.write(&setup.path(name), version, records, Storage::Pages)
    };
    write(Workload::Dispatches, "one.db", version, records)?;
    write(Workload::Dispatches, "latest.db", SchemaVersion::LATEST, records)?;
    write(Workload::Dispatches, "large.db", version, 10 * records)?;
    write(Workload::Launches, "launches.db", version, records / 2)?;
    write(Workload::Launches, "more-launches.db", version, 5 * records)?;
    write_job(&setup.path("job"), records)?;

    let (one, many) = (format!("{records} dispatches"), format!("the same in {FILES} files"));
    let latest = format!("the same in {}", SchemaVersion::LATEST);
    let large = format!("{} dispatches", 10 * records);
    let (launches, more) = (format!("{} records", records / 2), format!("{} records", 5 * records));
    let cases = [
        ("First rows of `kernels`", &large, ("large.db", FIRST_ROWS), ("large.db", FIRST_ROWS)),
        ("`top_kernels`", &one, ("one.db", TOP_VIEW), ("one.db", TOP_VIEW)),
        ("`top_kernels`", &many, ("job", TOP_VIEW), ("one.db", TOP_VIEW)),
        ("`top_kernels`", &latest, ("latest.db", TOP_VIEW), ("latest.db", TOP_VIEW)),
        ("The same of `kernel_dispatches`", &one, ("one.db", TOP_RECORDS), ("one.db", TOP_VIEW)),
        ("The same of `kernel_dispatches`", &many, ("job", TOP_RECORDS), ("one.db", TOP_VIEW)),
        (
            "Views joined by `stack_id`",
            &launches,
            ("launches.db", JOIN_VIEWS),
            ("launches.db", JOIN_VIEWS),
        ),
        (
            "Views joined by `stack_id`",
            &more,
            ("more-launches.db", JOIN_VIEWS),
            ("more-launches.db", JOIN_VIEWS),
        ),
        (
            "Records joined by `stack_id`",
            &launches,
            ("launches.db", JOIN_RECORDS),
            ("launches.db", JOIN_VIEWS),
        ),
        (
            "Records joined by `stack_id`",
            &more,
            ("more-launches.db", JOIN_RECORDS),
            ("more-launches.db", JOIN_VIEWS),
        ),
    ];
    let mut table = Table::new("`query` beside the `sqlite3` shell");
    for (question, input, (path, sql), (shell_path, shell_sql)) in cases {
        let mut ours =
            rocpd_rs(setup.folder.path(), &format!("query {path} --format csv --query"))?;
        let mut shell = Command::new("sqlite3");
        ours.arg(sql);
        shell.current_dir(setup.folder.path()).args(["-csv", "-header", shell_path, shell_sql]);
        let (mut own_runs, mut shell_runs) = (Vec::new(), Vec::new());
        for _ in 0..setup.rounds {
            own_runs.push(cost(&ours)?);
            shell_runs.push(cost(&shell)?);
        }
        let [found, expected] = [&own_runs, &shell_runs].map(|runs| counts_in(&runs[0].output));
        ensure!(sql == FIRST_ROWS || found == expected, "{sql}: {found:?}, and not {expected:?}");
        let (ours, shell) = (Cost::median(&own_runs), Cost::median(&shell_runs));
        row!(table,
            "Query": question, "On": input.as_str(), "ms": 1000.0 * ours.seconds, "Shell, ms": 1000.0 * shell.seconds,
            "Ratio": ours.seconds / shell.seconds, "MiB": ours.mebibytes,
        );
    }
    Ok(table)
}

/// How many rows some CSV has, and the sum of the first whole number of each, which is a count.
fn counts_in(csv: &str) -> (usize, u64) {
    let rows = csv.trim().lines().skip(1);
    let count = |row: &str| row.split(',').find_map(|cell| cell.parse::<u64>().ok());
    (rows.clone().count(), rows.filter_map(count).sum())
}

pub fn lookups(setup: &Setup) -> Result<Table> {
    let (one, merged) = (setup.path("one.db"), setup.path("merged.db"));
    Workload::Dispatches.write(&one, SchemaVersion::default(), setup.records, Storage::Pages)?;
    Conversion::new().run(&write_job(&setup.path("job"), setup.records)?, &merged)?;
    let look_up = |mut connection: Connection<V3>| {
        let mut keys: Vec<_> = connection.load(dispatch::table.select(dispatch::id))?;
        fastrand::Rng::with_seed(1).shuffle(&mut keys);
        seconds(|| {
            for key in keys.into_iter().take(LOOKUPS) {
                let key: rocpd_model::v3_0_0::KernelDispatchId = key;
                let found = dispatch::table.find(key).inner_join(symbol::table);
                connection.get_result::<(i64, Option<String>)>(
                    found.select((dispatch::end, symbol::display_name)),
                )?;
            }
            Ok(())
        })
    };
    let by_hand = || {
        let sqlite = rusqlite::Connection::open(&one)?;
        let mut select = sqlite.prepare(
            "SELECT d.\"end\", s.display_name FROM rocpd_kernel_dispatch AS d \
            JOIN rocpd_info_kernel_symbol AS s ON s.id = d.kernel_id WHERE d.id = ?",
        )?;
        let mut random = fastrand::Rng::with_seed(1);
        seconds(|| {
            for _ in 0..LOOKUPS {
                select.query_row([random.u32(1..=setup.records)], |row| {
                    <(i64, String)>::try_from(row)
                })?;
            }
            Ok(())
        })
    };
    let [by_hand, one, several] = interleaved(
        setup.rounds,
        [&mut { by_hand }, &mut || look_up(Reader::open(&one)?.connection(V3)?), &mut || {
            look_up(Reader::open(&merged)?.connection(V3)?)
        }],
    )?
    .map(|time| 1e6 * time.median / LOOKUPS as f64);
    let mut table = Table::new("A lookup by key with a join, in microseconds");
    row!(table, "rusqlite by hand": by_hand, "The ORM, one partition": one, "16 partitions": several, "Ratio of those": several / one);
    Ok(table)
}

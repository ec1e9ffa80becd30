//! The commands beside SQLite's own ways, and on ten times the records.

use anyhow::{Context, Result, ensure};
use rocpd_model::{SchemaVersion, Storage};
use rusqlite::Connection;

use crate::Setup;
use crate::measure::{Cost, Spread, cost, remove, rocpd_rs, seconds, warm_up};
use crate::replay::{Replay, tables_in_order};
use crate::table::{Table, row};
use crate::workload::Workload;

/// It gives its seconds.
type Job<'a> = Box<dyn Fn() -> Result<f64> + 'a>;

/// The commands as whole processes, in units of SQLite's own scan of the same file.
pub fn beside_a_scan(setup: &Setup) -> Result<Table> {
    let (input, output, folder) = (setup.path("in.db"), setup.path("out"), setup.folder.path());
    Workload::Dispatches.write(&input, SchemaVersion::default(), setup.records, Storage::Pages)?;
    let (creates, tables) =
        (Replay::load(&input)?.creates(), tables_in_order(&Connection::open(&input)?)?);
    let dispatches =
        tables.iter().find(|name| name.contains("kernel_dispatch")).context("no dispatches")?;
    let query = |sql: &str| {
        seconds(|| Ok(Connection::open(&input)?.prepare(sql)?.query_map([], |_| Ok(()))?.count()))
    };
    let copy = || {
        let connection = Connection::open(&output)?;
        connection.execute("ATTACH ? AS source", [input.to_string_lossy()])?;
        let copy = |name| format!("INSERT INTO main.{name} SELECT * FROM source.{name};");
        let copies: String = tables.iter().map(copy).collect();
        Ok(connection.execute_batch(&format!(
            "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -16384; BEGIN; {creates} {copies} COMMIT"
        ))?)
    };
    let command = |line: &str| Ok(cost(&rocpd_rs(folder, &line.replace("{}", "in.db"))?)?.seconds);
    let (scan, latest) = (
        format!("SELECT sum(kernel_id), sum(\"end\" - start) FROM {dispatches}"),
        format!("convert {{}} -o out --schema {}", SchemaVersion::LATEST),
    );
    let commands = [
        "summary {}",
        "convert {} -o out",
        &latest,
        "check {}",
        "export {} --format parquet -o out",
        "export {} --format csv -o out",
        "export {} --format perfetto -o out",
    ];
    let mut jobs: Vec<(String, Job<'_>)> = vec![
        ("SQLite's scan".to_owned(), Box::new(|| query(&scan))),
        ("SQLite's `top_kernels` view".to_owned(), Box::new(|| query("SELECT * FROM top_kernels"))),
        (
            "SQLite's `INSERT INTO ... SELECT`, foreign keys off".to_owned(),
            Box::new(|| seconds(copy)),
        ),
        ("SQLite's `integrity_check`".to_owned(), Box::new(|| query("PRAGMA integrity_check"))),
    ];
    for line in commands {
        jobs.push((format!("`{}`", title(line)), Box::new(move || command(line))));
    }
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..setup.rounds {
        for ((_, job), times) in jobs.iter().zip(&mut times) {
            warm_up(&output, 2 * input.metadata()?.len())?;
            times.push(job()?);
        }
    }
    let times: Vec<Spread> = times.into_iter().map(Spread::of).collect();
    let mut table =
        Table::new(format!("Reading {} dispatches of {}", setup.records, SchemaVersion::default()));
    for ((name, _), time) in jobs.iter().zip(&times) {
        row!(table, "Job": name.as_str(), "Seconds": *time, "Scans": time.median / times[0].median);
    }
    Ok(table)
}

fn title(line: &str) -> String {
    line.replace(" {}", "").replace(" -o out", "")
}

pub fn scaling(setup: &Setup) -> Result<Table> {
    let on_dispatches = [
        "summary {} --by-rank",
        "check {}",
        "convert {} -o out",
        "convert {} -o out --start 45% --end 55%",
        "export {} --format csv -o out",
        "export {} --format parquet -o out",
        "export {} --format perfetto -o out",
    ];
    let cases: [(Workload, u32, &[&str]); 6] = [
        (Workload::Dispatches, setup.records, &on_dispatches),
        (Workload::Launches, 2 * setup.records, &["export {} --format perfetto -o out"]),
        (Workload::Launches, setup.records, &["activity-profile {}"]),
        (Workload::Shuffled, setup.records / 2, &["export {} --format csv -o out"]),
        (
            Workload::Regions,
            setup.records / 2,
            &["convert {} -o out", "export {} --format perfetto -o out"],
        ),
        (Workload::Counters, setup.records / 2, &["export {} --format csv -o out"]),
    ];
    let mut table = Table::new("The commands on ten times the records");
    for (workload, records, lines) in cases {
        let sizes = [("small.db", records), ("large.db", 10 * records)];
        for (name, records) in sizes {
            remove(&setup.path(name))?;
            workload.write(&setup.path(name), SchemaVersion::default(), records, Storage::Pages)?;
        }
        for line in lines {
            let mut costs = [Vec::new(), Vec::new()];
            for (size, (name, records)) in
                (0..setup.rounds).flat_map(|_| sizes.into_iter().enumerate())
            {
                warm_up(&setup.path("out"), 2 * setup.path(name).metadata()?.len())?;
                let cost = cost(&rocpd_rs(setup.folder.path(), &line.replace("{}", name))?)?;
                ensure!(
                    !line.starts_with("export")
                        || cost.output.contains(&format!(": {records} records")),
                    "{line}: {}",
                    cost.output
                );
                remove(&setup.path("out"))?;
                costs[size].push(cost);
            }
            let [small, large] = costs.map(|costs| Cost::median(&costs));
            row!(table,
                "Command": title(line), "Records": format!("{records} {workload}"), "Seconds": small.seconds,
                "At ten times": large.seconds, "Ratio": large.seconds / small.seconds, "Ratio of user time": large.user_seconds / small.user_seconds,
                "MiB": small.mebibytes, "MiB at ten times": large.mebibytes,
            );
        }
    }
    Ok(table)
}

//! The writer's speed beside its baselines, and its memory.

use std::process::Command;

use anyhow::Result;
use rocpd_model::{SchemaVersion, Storage};

use crate::Setup;
use crate::measure::{Spread, cost, interleaved, remove, seconds, warm_up, write_bytes};
use crate::replay::Replay;
use crate::table::{Table, row};
use crate::workload::Workload;

pub fn versions() -> [SchemaVersion; 2] {
    [SchemaVersion::default(), SchemaVersion::LATEST]
}

pub fn speed(setup: &Setup) -> Result<Table> {
    let (records, path) = (setup.records, &setup.path("written.db"));
    let mut table = Table::new(format!(
        "Writing {records} records, in thousands a second: median (slowest to fastest), with the indexes"
    ));
    for workload in [Workload::Dispatches, Workload::Regions, Workload::Counters, Workload::Mix] {
        for version in versions() {
            let bytes = workload.write(path, version, records, Storage::Pages)?.bytes;
            let replay = Replay::load(path)?;
            let timed =
                |write: &dyn Fn() -> Result<()>| warm_up(path, bytes).and_then(|()| seconds(write));
            let mut indexing = Vec::new();
            let write = |storage| {
                warm_up(path, bytes).and_then(|()| workload.write(path, version, records, storage))
            };
            let rates = interleaved(
                setup.rounds,
                [
                    &mut || {
                        let ending = write(Storage::Pages)?;
                        indexing.push(ending.indexing.as_secs_f64());
                        Ok(ending.writing.as_secs_f64())
                    },
                    &mut || write(Storage::Sql).map(|it| it.writing.as_secs_f64()),
                    &mut || timed(&|| replay.by_tuned_sql(path)),
                    &mut || timed(&|| replay.by_plain_diesel(path)),
                    &mut || timed(&|| write_bytes(path, bytes)),
                ],
            )?;
            remove(path)?;
            let [writer, by_sql, tuned, diesel, limit] =
                rates.map(|spread| spread.rate(f64::from(records) / 1e3));
            row!(table,
                "Workload": workload.to_string(), "Schema": version.name(), "Writer": writer, "Its SQL path": by_sql, "Tuned SQL": tuned,
                "Plain Diesel": diesel, "Disk": limit, "× tuned SQL": writer.median / tuned.median, "× Diesel": writer.median / diesel.median,
                "× disk": writer.median / limit.median, "Of that indexing, s": Spread::of(indexing).median,
                "Rows a record": replay.rows() as f64 / f64::from(records), "Bytes a record": bytes / u64::from(records),
            );
        }
    }
    Ok(table)
}

pub fn memory(setup: &Setup) -> Result<Table> {
    let (few, many, path) = (setup.records, 20 * setup.records, setup.path("written.db"));
    let mut table = Table::new(format!(
        "Peak memory of a process that writes {few} and {many} records, indexing included"
    ));
    for (workload, name) in
        [(Workload::Dispatches, "dispatches"), (Workload::DistinctRegions, "distinct-regions")]
    {
        for version in versions() {
            let run = |records: u32| {
                let cost = cost(
                    Command::new(std::env::current_exe()?)
                        .args(["write", name, version.name(), &records.to_string()])
                        .arg(&path),
                );
                remove(&path).and(cost)
            };
            let (small, large) = (run(few)?, run(many)?);
            row!(table,
                "Workload": workload.to_string(), "Schema": version.name(), "MiB, few": small.mebibytes, "MiB, many": large.mebibytes,
                "Ratio": large.mebibytes / small.mebibytes, "`finish` without indexing, ms": 1e3 * large.output.trim().parse::<f64>()?,
            );
        }
    }
    Ok(table)
}

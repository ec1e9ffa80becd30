//! `analyze` on many ranks and on a real trace, and a join by `query`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rocpd_model::{SchemaVersion, Storage};
use rocpd_tests::programs::python;

use crate::Setup;
use crate::measure::{cost, interleaved, remove, rocpd_rs};
use crate::table::{Table, row};
use crate::workload::Workload;

const RANKS: u32 = 512;
const READ: &str = "SELECT count(*), max(length(name)) FROM (SELECT name FROM kernels UNION ALL SELECT name FROM regions)";
const JOIN: &str =
    "SELECT count(*), max(length(k.name || r.name)) FROM kernels k JOIN regions r USING (stack_id)";

pub fn scaling(setup: &Setup) -> Result<Table> {
    let mut table = Table::new(
        "`analyze` with its page, on launches and their kernels, and on ten times as many",
    );
    for (ranks, few) in [(1, setup.records / 5), (RANKS, setup.records / 500)] {
        let analyze = |records: u32| {
            remove(&setup.path("job"))?;
            std::fs::create_dir(setup.path("job"))?;
            for rank in 0..ranks {
                let path = setup.path(&format!("job/{rank}.db"));
                Workload::Launches.write(
                    &path,
                    SchemaVersion::default(),
                    records,
                    Storage::Pages,
                )?;
            }
            let command = rocpd_rs(setup.folder.path(), "analyze job -o page.html --force")?;
            let [time] = interleaved(setup.rounds, [&mut || Ok(cost(&command)?.seconds)])?;
            let page = std::fs::read_to_string(setup.path("page.html"))?;
            ensure!(
                page.contains(&format!("rank {} GPU", ranks - 1)),
                "the files were not taken for ranks"
            );
            Ok((time, cost(&command)?.mebibytes, page.len()))
        };
        let ((small, small_memory, _), (large, large_memory, bytes)) =
            (analyze(few)?, analyze(10 * few)?);
        row!(table,
            "Ranks": ranks, "Records of each": few, "Seconds": small, "At ten times": large, "Ratio": large.median / small.median,
            "MiB": small_memory, "MiB at ten times": large_memory, "MB of that page": bytes as f64 / 1e6,
        );
    }
    Ok(table)
}

pub fn real_trace(setup: &Setup, trace: Option<&Path>) -> Result<Table> {
    let (trace, folder) =
        (trace.context("the analysis of a real trace needs --trace")?, setup.folder.path());
    std::fs::copy(trace, setup.path("trace.json.gz"))?;
    cost(&rocpd_rs(folder, "convert trace.json.gz -o trace.db")?)?;
    let mut load = python();
    load.args(["-c", "import gzip, json, sys; json.load(gzip.open(sys.argv[1]))"]).arg(trace);
    let query = |sql: &str| {
        let mut command = rocpd_rs(folder, "query trace.db --query")?;
        command.arg(sql);
        anyhow::Ok(command)
    };
    // Each has the position of the one that it is held against.
    let commands = [
        ("Python's `json.load`", load, 0),
        ("`analyze`", rocpd_rs(folder, "analyze trace.json.gz")?, 0),
        (
            "`analyze` with its page",
            rocpd_rs(folder, "analyze trace.json.gz -o page.html --force")?,
            0,
        ),
        ("`query` of its conversion, reading kernels and regions", query(READ)?, 3),
        ("The same, joining them by `stack_id`", query(JOIN)?, 3),
    ];
    let mut contenders = commands.each_ref().map(|(_, command, _)| || Ok(cost(command)?.seconds));
    let times = interleaved(
        setup.rounds,
        contenders.each_mut().map(|it| it as &mut dyn FnMut() -> Result<f64>),
    )?;
    let mut table = Table::new("Analysing a gzipped PyTorch trace");
    for ((name, command, baseline), time) in commands.iter().zip(times) {
        row!(table, "Program": *name, "Seconds": time, "Ratio": time.median / times[*baseline].median, "MiB": cost(command)?.mebibytes);
    }
    Ok(table)
}

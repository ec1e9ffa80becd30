//! The commands beside SQLite's own ways, and on ten times the records.

use anyhow::{Result, ensure};
use rocpd_model::{SchemaVersion, Storage};
use rusqlite::Connection;

use crate::Setup;
use crate::measure::{Cost, cost, interleaved, remove, rocpd_rs, seconds};
use crate::replay::{Replay, tables_in_order};
use crate::table::{Table, row};
use crate::workload::Workload;

pub fn beside_sqlite(setup: &Setup) -> Result<Table> {
    let (input, output, folder) = (setup.path("in.db"), setup.path("out.db"), setup.folder.path());
    Workload::Dispatches.write(&input, SchemaVersion::default(), setup.records, Storage::Pages)?;
    let (creates, tables) =
        (Replay::load(&input)?.creates(), tables_in_order(&Connection::open(&input)?)?);
    let command =
        |line: &str| remove(&output).and_then(|()| Ok(cost(&rocpd_rs(folder, line)?)?.seconds));
    let top_kernels = || {
        Ok(Connection::open(&input)?
            .prepare("SELECT * FROM top_kernels")?
            .query_map([], |_| Ok(()))?
            .count())
    };
    let copy = || {
        let connection = Connection::open(&output)?;
        connection.execute("ATTACH ? AS source", [input.to_string_lossy()])?;
        let copies: String = tables
            .iter()
            .map(|name| {
                format!("INSERT INTO main.{name} SELECT * FROM source.{name} WHERE id > 0;")
            })
            .collect();
        Ok(connection.execute_batch(&format!(
            "PRAGMA foreign_keys = ON; PRAGMA cache_size = -16384; BEGIN; {creates} {copies} COMMIT"
        ))?)
    };
    let [summary, view, convert, copied] = interleaved(
        setup.rounds,
        [
            &mut || command("summary in.db"),
            &mut || seconds(top_kernels),
            &mut || command("convert in.db -o out.db"),
            &mut || remove(&output).and_then(|()| seconds(copy)),
        ],
    )?;
    let mut table =
        Table::new(format!("Reading {} dispatches of {}", setup.records, SchemaVersion::default()));
    for (name, own, other_name, other) in [
        ("summary", summary, "SELECT * FROM top_kernels", view),
        ("convert", convert, "INSERT INTO ... SELECT, foreign keys on", copied),
    ] {
        row!(table, "Command": name, "Seconds": own, "Beside": other_name, "Its seconds": other, "Times as fast": other.median / own.median);
    }
    Ok(table)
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
    let cases: [(Workload, u32, &[&str]); 3] = [
        (Workload::Dispatches, setup.records, &on_dispatches),
        (Workload::Launches, 2 * setup.records, &["export {} --format perfetto -o out"]),
        (Workload::Launches, setup.records, &["activity-profile {}"]),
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
            // The long run is its own average, and stands between the short ones.
            for (size, (name, records)) in [0, 0, 1, 0].map(|size| (size, sizes[size])) {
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
            let [small, large] = costs.map(|costs| Cost::mean(&costs));
            row!(table,
                "Command": line.replace(" {}", "").replace(" -o out", ""), "Records": format!("{records} {workload}"), "Seconds": small.seconds,
                "At ten times": large.seconds, "Ratio": large.seconds / small.seconds, "Ratio of user time": large.user_seconds / small.user_seconds,
                "MiB": small.mebibytes, "MiB at ten times": large.mebibytes,
            );
        }
    }
    Ok(table)
}

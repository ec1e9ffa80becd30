//! What a window of time costs, beside the whole file.

use anyhow::{Context, Result};
use rocpd_model::{Reader, SchemaVersion, Storage};

use crate::Setup;
use crate::measure::{cost, interleaved, rocpd_rs};
use crate::table::{Table, row};
use crate::workload::Workload;

const QUERY: &str = "SELECT name, sum(duration_ns) FROM kernel_dispatches GROUP BY name";

pub fn beside_the_whole_file(setup: &Setup) -> Result<Table> {
    let (input, records) = (setup.path("in.db"), 2 * setup.records);
    Workload::Launches.write(&input, SchemaVersion::default(), records, Storage::Pages)?;
    let span = Reader::open(&input)?.first_partition().time_span()?.context("no records")?;
    let time = |percent: i64| span.start() + (span.end() - span.start()) * percent / 100;
    // A share or an offset takes one more pass than nanoseconds do, to find the first and last record.
    let scopes = [
        String::new(),
        format!(" --start {} --end {}", time(50), time(51)),
        format!(" --start {}", time(1)),
        " --start 50% --end 51%".to_owned(),
        " --start 1%".to_owned(),
    ];
    let mut table = Table::new(format!(
        "A window of {records} launches and kernels, in units of the whole file's time"
    ));
    for command in ["summary", "analyze", "activity-profile", "query", "export", "convert"] {
        let run = |scope: &str| {
            let mut process = rocpd_rs(setup.folder.path(), &format!("{command} in.db{scope}"))?;
            match command {
                "query" => process.args(["--query", QUERY]),
                "export" => process.args(["-o", "out.pftrace", "--force"]),
                "convert" => process.args(["-o", "out.db", "--force"]),
                _ => &mut process,
            };
            Ok(cost(&process)?.seconds)
        };
        let mut runs = scopes.each_ref().map(|scope| || run(scope));
        let times = interleaved(
            setup.rounds,
            runs.each_mut().map(|run| run as &mut dyn FnMut() -> Result<f64>),
        )?;
        let ratio = |scope: usize| times[scope].median / times[0].median;
        row!(table,
            "Command": format!("`{command}`"), "Seconds": times[0], "1% in ns": ratio(1), "99% in ns": ratio(2),
            "1% as a share": ratio(3), "99% as a share": ratio(4),
        );
    }
    Ok(table)
}

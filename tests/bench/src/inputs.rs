//! Other profilers' formats, and many files.

use anyhow::{Result, ensure};
use rocpd_model::{SchemaVersion, Storage};
use rocpd_tests::formats;

use crate::Setup;
use crate::measure::{cost, interleaved, remove, rocpd_rs};
use crate::table::{Table, row};
use crate::workload::Workload;

pub fn importers(setup: &Setup) -> Result<Table> {
    let few = i64::from(setup.records / 5);
    let mut table = Table::new(format!(
        "Converting {few} kernels, and ten times as many, with what each format has of their launches"
    ));
    for (format, name, write) in formats::ALL {
        let convert = |kernels: i64| {
            write(&setup.path(name), kernels);
            let bytes = setup.path(name).metadata()?.len();
            let cost = cost(&rocpd_rs(setup.folder.path(), &format!("convert {name} -o out.db"))?)?;
            remove(&setup.path(name)).and(remove(&setup.path("out.db"))).map(|()| (cost, bytes))
        };
        let ((small, _), (large, bytes)) = (convert(few)?, convert(10 * few)?);
        row!(table,
            "Format": format, "Thousand kernels a second": 10.0 * few as f64 / large.seconds / 1e3,
            "MB a second": bytes as f64 / large.seconds / 1e6, "Ratio of times": large.seconds / small.seconds,
            "MiB": small.mebibytes, "MiB at ten times": large.mebibytes,
        );
    }
    Ok(table)
}

pub fn merging(setup: &Setup) -> Result<Table> {
    let few = (setup.records / 10_000).max(2);
    let mut table =
        Table::new(format!("Merging {few} files of 100 dispatches, and ten times as many"));
    for (folder, files) in [("few", few), ("many", 10 * few)] {
        std::fs::create_dir(setup.path(folder))?;
        for number in 0..files {
            let path = setup.path(&format!("{folder}/{number}.db"));
            Workload::Dispatches.write(&path, SchemaVersion::default(), 100, Storage::Pages)?;
        }
    }
    for version in [SchemaVersion::default(), SchemaVersion::LATEST] {
        let merge = |folder: &str, files: u32| {
            let line = format!("convert {folder} -o out.db --force --schema {version}");
            let cost = cost(&rocpd_rs(setup.folder.path(), &line)?)?;
            ensure!(cost.output.contains(&format!(" {} records", 100 * files)), "{}", cost.output);
            Ok(cost.seconds)
        };
        let [small, large] = interleaved(
            setup.rounds,
            [&mut || merge("few", few), &mut || merge("many", 10 * few)],
        )?;
        row!(table, "Schema": version.name(), "Seconds": small, "At ten times": large, "Ratio": large.median / small.median);
    }
    Ok(table)
}

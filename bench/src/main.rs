//! Measures the public writer beside plain Diesel, in one run. See `docs/performance.md`.

mod baseline;
mod rows;
mod workload;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use rocpd_model::SchemaVersion;
use workload::Workload;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// How many records each timed run writes
    #[arg(long, default_value_t = 1_000_000)]
    records: u32,
    /// How many records each memory run writes; 0 leaves those runs out
    #[arg(long, default_value_t = 10_000_000)]
    memory_records: u32,
    /// How often each timed run is repeated
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Where to write [default: the temporary folder]
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Write one workload and print this process's peak memory
    #[arg(long, hide = true, requires = "schema")]
    memory_of: Option<Workload>,
    #[arg(long, hide = true)]
    schema: Option<SchemaVersion>,
}

/// The time of one run, and of the indexing within it.
struct Timing {
    whole: Duration,
    indexing: Duration,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let folder = tempfile::tempdir_in(arguments.folder.clone().unwrap_or_else(std::env::temp_dir))?;
    let path = folder.path().join("bench.db");
    if let Some((workload, version)) = arguments.memory_of.zip(arguments.schema) {
        workload.write(&path, version, arguments.memory_records)?;
        println!("{}", peak_kibibytes()?);
        return Ok(());
    }
    speed(&arguments, &path)?;
    let mut slowdowns = (0..9).map(|_| rows::slowdown(&path)).collect::<Result<Vec<_>>>()?;
    slowdowns.sort_by(f64::total_cmp);
    println!("\nTyped inserts take {:.2} times as long as hand-written statements", slowdowns[4]);
    if arguments.memory_records > 0 {
        memory(&arguments, folder.path())?;
    }
    Ok(())
}

fn speed(arguments: &Arguments, path: &Path) -> Result<()> {
    let Arguments { records, rounds, .. } = *arguments;
    println!(
        "Writing {records} records: median of {rounds} rounds (slowest to fastest), indexing apart\n"
    );
    println!(
        "| Workload | Writer | Thousand records/s | Times plain Diesel | Indexing, s |\n|---|---|---|---|---|"
    );
    for workload in [Workload::Dispatches, Workload::Regions] {
        let writers: Vec<Option<SchemaVersion>> =
            [None].into_iter().chain(SchemaVersion::ALL.iter().copied().map(Some)).collect();
        let mut timings: Vec<Vec<Timing>> = writers.iter().map(|_| Vec::new()).collect();
        // The writers take turns, so that a slow spell of the machine hits them alike.
        for _ in 0..rounds {
            for (writer, timings) in writers.iter().zip(&mut timings) {
                let began = Instant::now();
                let indexing = match writer {
                    Some(version) => workload.write(path, *version, records)?,
                    None => baseline::write(workload, path, records).map(|()| Duration::ZERO)?,
                };
                timings.push(Timing { whole: began.elapsed(), indexing });
                workload.verify(path, records)?;
                std::fs::remove_file(path)?;
            }
        }
        let rate = |timing: &Timing| {
            f64::from(records) / 1e3 / (timing.whole - timing.indexing).as_secs_f64()
        };
        let median = |timings: &[Timing]| rate(&timings[timings.len() / 2]);
        timings.iter_mut().for_each(|timings| timings.sort_by(|a, b| rate(a).total_cmp(&rate(b))));
        for (writer, own) in writers.iter().zip(&timings) {
            println!(
                "| {workload} | {} | {:.0} ({:.0} to {:.0}) | {:.1} | {:.2} |",
                writer.map_or("plain Diesel".to_owned(), |version| version.to_string()),
                median(own),
                rate(&own[0]),
                rate(&own[own.len() - 1]),
                median(own) / median(&timings[0]),
                own[own.len() / 2].indexing.as_secs_f64(),
            );
        }
    }
    Ok(())
}

/// Each run is a process of its own, since a process's peak never falls.
fn memory(arguments: &Arguments, folder: &Path) -> Result<()> {
    let (many, few) = (arguments.memory_records, arguments.memory_records / 10);
    println!("\nPeak memory of the whole process, indexing included\n");
    println!(
        "| Workload | Version | MiB at {few} | MiB at {many} | Ratio |\n|---|---|---|---|---|"
    );
    for workload in [Workload::Dispatches, Workload::DistinctRegions] {
        for version in SchemaVersion::ALL {
            let peak = |records: u32| -> Result<f64> {
                let name = workload.to_possible_value().context("a workload has no name")?;
                let output = Command::new(std::env::current_exe()?)
                    .args(["--memory-of", name.get_name(), "--schema", version.name()])
                    .args(["--memory-records", &records.to_string(), "--folder"])
                    .arg(folder)
                    .output()?;
                ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
                Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? / 1024.0)
            };
            let (small, large) = (peak(few)?, peak(many)?);
            println!("| {workload} | {version} | {small:.1} | {large:.1} | {:.2} |", large / small);
        }
    }
    Ok(())
}

fn peak_kibibytes() -> Result<u64> {
    let status = std::fs::read_to_string("/proc/self/status")
        .context("peak memory is read from Linux's /proc")?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .context("/proc gives no VmHWM")?;
    Ok(line.trim().trim_end_matches("kB").trim().parse()?)
}

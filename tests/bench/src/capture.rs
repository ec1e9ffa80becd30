//! What recording costs a program, and what importing costs.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use rocpd_capture::Recorder;
use rocpd_capture::items::{Device, Dispatch, Span, Symbol};
use rocpd_model::{SchemaVersion, Storage};
use rocpd_tests::programs::{compile, python, stdout_of};
use serde_json::value::RawValue;

use crate::Setup;
use crate::measure::{cost, interleaved, remove, rocpd_rs, seconds};
use crate::replay::Replay;
use crate::table::{Table, row};
use crate::workload::{Workload, span};

pub fn handing_over(setup: &Setup) -> Result<Table> {
    /// They come in bursts that the recorder's default memory holds.
    const BURST: u32 = 10_000;
    let (records, path) = (setup.records, &setup.path("recorded.db"));
    Workload::Dispatches.write(path, SchemaVersion::default(), records, Storage::Pages)?;
    let replay = Replay::load(path)?;
    let record = |burst: &mut dyn FnMut(&Recorder, u32) -> Result<()>| {
        remove(path)?;
        let recorder = Recorder::options().start(path)?;
        recorder.offer(Device::default()).and(recorder.offer(Symbol::default()))?;
        for first in (0..records).step_by(BURST as usize) {
            burst(&recorder, first)?;
            recorder.flush()?;
        }
        ensure!(recorder.finish()?.written == u64::from(records), "records are missing");
        Ok(())
    };
    let dispatch = |number: u32| {
        let (start, end) = span(number.into());
        Dispatch {
            span: Span { start, end, correlation: number.into(), ..Span::default() },
            id: number.into(),
            ..Dispatch::default()
        }
    };
    let mut offer = || {
        let mut total = 0.0;
        record(&mut |recorder, first| {
            total += seconds(|| {
                Ok((first..first + BURST)
                    .try_for_each(|number| recorder.offer(dispatch(number)))?)
            })?;
            Ok(())
        })?;
        Ok(total)
    };
    // Reading the clock costs as much as the call, so this is a run of its own.
    let mut longest_pause = || {
        let mut longest = 0.0_f64;
        record(&mut |recorder, first| {
            for number in first..first + BURST {
                let began = Instant::now();
                recorder.offer(dispatch(number))?;
                longest = longest.max(began.elapsed().as_secs_f64());
            }
            Ok(())
        })?;
        Ok(1e6 * longest)
    };
    let [offered, tuned, longest] = interleaved(
        setup.rounds,
        [
            &mut offer,
            &mut || remove(path).and_then(|()| seconds(|| replay.by_tuned_sql(path))),
            &mut longest_pause,
        ],
    )?;
    let (mut table, each) =
        (Table::new("What a dispatch costs the calling thread"), 1e9 / f64::from(records));
    row!(table, "Handing it over, ns": each * offered.median, "Tuned SQL, ns": each * tuned.median, "Ratio": offered.median / tuned.median, "Longest pause, µs": longest);
    Ok(table)
}

pub fn opencl(setup: &Setup) -> Result<Table> {
    let (folder, kernels) = (setup.folder.path(), setup.records / 10);
    compile("opencl", &setup.path("program"), &["-lOpenCL"])
        .map_err(|_| anyhow!("the OpenCL program does not build"))?;
    let alone = || Ok(cost(Command::new(setup.path("program")).arg(kernels.to_string()))?.seconds);
    // The first run compiles the kernels.
    alone()?;
    let mut recorded = || {
        remove(&setup.path("out"))?;
        Ok(cost(&rocpd_rs(folder, &format!("record -o out -- ./program {kernels}"))?)?.seconds)
    };
    let longest = |command: &mut Command| -> Result<f64> {
        let printed = stdout_of(command.args([&kernels.to_string(), "longest"]));
        Ok(printed.map_err(|cause| anyhow!(cause))?.trim().parse()?)
    };
    let [alone, recorded, longest_alone, longest_recorded] = interleaved(
        setup.rounds,
        [
            &mut { alone },
            &mut recorded,
            &mut || longest(&mut Command::new(setup.path("program"))),
            &mut || longest(&mut rocpd_rs(folder, "record -o out -- ./program")?),
        ],
    )?;
    let mut table = Table::new(format!(
        "An OpenCL program of {kernels} tiny kernels, alone and under `record` with its summary"
    ));
    row!(table,
        "Alone, s": alone, "Recorded, s": recorded, "Ratio": recorded.median / alone.median,
        "Added to a kernel, µs": 1e6 * (recorded.median - alone.median) / f64::from(kernels),
        "Longest launch alone, µs": longest_alone, "Longest launch recorded, µs": longest_recorded,
    );
    Ok(table)
}

/// Writes a gzipped trace with its events ten times over.
fn tenfold(trace: &Path, output: &Path) -> Result<()> {
    let mut text = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(trace)?).read_to_string(&mut text)?;
    let members: std::collections::BTreeMap<String, &RawValue> = serde_json::from_str(&text)?;
    let list = members.get("traceEvents").context("it is no PyTorch trace")?.get();
    let events = &list[1..list.len() - 1];
    let mut out = flate2::write::GzEncoder::new(
        std::fs::File::create(output)?,
        flate2::Compression::default(),
    );
    out.write_all(text.replacen(events, &[events; 10].join(","), 1).as_bytes())?;
    Ok(out.finish().map(drop)?)
}

pub fn import(setup: &Setup, trace: Option<&Path>) -> Result<Table> {
    let trace = trace.context("the import needs --trace")?;
    std::fs::copy(trace, setup.path("once.json.gz"))?;
    tenfold(trace, &setup.path("tenfold.json.gz"))?;
    let mut load = python();
    load.args(["-c", "import gzip, json, sys; json.load(gzip.open(sys.argv[1]))"]).arg(trace);
    let mut gzip = Command::new("gzip");
    gzip.arg("-t").arg(trace);
    let convert = |name: &str| {
        rocpd_rs(setup.folder.path(), &format!("convert {name}.json.gz -o out.db --force"))
    };
    let commands = [
        ("Python's `json.load`", load),
        ("`gzip -t`", gzip),
        ("`summary`", rocpd_rs(setup.folder.path(), "summary once.json.gz")?),
        ("`convert`", convert("once")?),
        ("`convert`, ten times the events", convert("tenfold")?),
    ];
    let mut contenders = commands.each_ref().map(|(_, command)| || Ok(cost(command)?.seconds));
    let times = interleaved(
        setup.rounds,
        contenders.each_mut().map(|it| it as &mut dyn FnMut() -> Result<f64>),
    )?;
    let mut table = Table::new("Importing a gzipped PyTorch trace");
    let python_memory = cost(&commands[0].1)?.mebibytes;
    for ((name, command), time) in commands.iter().zip(times) {
        let memory = cost(command)?.mebibytes;
        row!(table, "Program": *name, "Seconds": time, "× Python's time": time.median / times[0].median, "× gzip's time": time.median / times[1].median, "MiB": memory, "× Python's memory": memory / python_memory);
    }
    Ok(table)
}

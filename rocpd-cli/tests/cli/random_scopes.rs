//! For random jobs, windows and ranks, every command finds the same work and the same launches.

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use rocpd_model::records::NewPmcEvent;
use rocpd_model::{AnyWriter, tag};
use rocpd_tests::{Context, Folder, versions};

use crate::{ask, cells, event, json, must};

const SEEDS: u64 = 10;
const RANKS: u64 = 3;
const LAUNCHES: i64 = 30;

/// Each has a name and an operator of its own.
struct Kernel {
    rank: u64,
    name: String,
    span: Range<i64>,
    /// The operator and the start of the call, unless the launch was not recorded.
    launch: Option<(String, i64)>,
}

fn write_rank(folder: &Folder, rank: u64, random: &mut Rng) -> Vec<Kernel> {
    let version = random.choice(versions()).unwrap();
    let mut writer =
        AnyWriter::options(version).create(folder.path(&format!("job/{rank}.db"))).unwrap();
    writer.set_tag(tag::RANK, &rank.to_string()).unwrap();
    let context = Context::register_on(&mut writer, "host", 100 + 10 * rank as i64);
    let mut numbers: Vec<i64> = (1..=LAUNCHES).collect();
    random.shuffle(&mut numbers);
    let mut kernels = Vec::new();
    for number in numbers {
        let (at, id) = (100 * number + random.i64(0..20), number as u64);
        let launch = (random.u8(..8) > 0).then(|| (format!("op-{rank}-{number}"), at + 10));
        if let Some((op, call)) = &launch {
            let op = context
                .region(op, at, at + 60)
                .with_event(event("MARKER_CORE_RANGE_API", 1000 + id));
            let call = context
                .region("hipLaunchKernel", *call, call + 20)
                .with_event(event("HIP_RUNTIME_API", id));
            writer.write_region(&op).unwrap();
            writer.write_region(&call).unwrap();
        }
        let start = at + random.i64(15..900);
        let (name, span) = (format!("kernel-{rank}-{number}"), start..start + random.i64(1..200));
        let dispatch = context.with_kernel(&mut writer, &name).dispatch(span.start, span.end);
        let written = writer.write_kernel_dispatch(&dispatch.with_event(event("K", id))).unwrap();
        let value = NewPmcEvent { pmc: context.pmc }.build().with_value(1.0);
        writer.write_pmc_event(&value.with_event(written.event.unwrap())).unwrap();
        kernels.push(Kernel { rank, name, span, launch });
    }
    writer.finish().unwrap();
    kernels
}

fn sorted(mut rows: Vec<String>) -> Vec<String> {
    rows.sort();
    rows
}

fn check_seed(seed: u64) -> usize {
    let random = &mut Rng::with_seed(seed);
    let folder = Folder::default();
    std::fs::create_dir(folder.path("job")).unwrap();
    let mut kernels: Vec<Kernel> =
        (0..RANKS).flat_map(|rank| write_rank(&folder, rank, random)).collect();

    let start = random.i64(0..100 * LAUNCHES);
    let window = start..start + random.i64(150..1500);
    let ranks = random.u64(..2)..=random.u64(1..RANKS);
    let by_launch = seed.is_multiple_of(3);
    kernels.retain(|kernel| {
        let is_in_window = match &kernel.launch {
            _ if !by_launch => kernel.span.start < window.end && window.start < kernel.span.end,
            Some((_, call)) => window.contains(call),
            None => false,
        };
        is_in_window && ranks.contains(&kernel.rank)
    });
    let flag = if by_launch { " --by-launch" } else { "" };
    let inputs = format!(
        "job --start {start} --end {} --rank {}-{}{flag}",
        window.end,
        ranks.start(),
        ranks.end()
    );
    let expected = |row: &dyn Fn(&Kernel) -> String| sorted(kernels.iter().map(row).collect());
    let check = |what: &str, found: Vec<String>, expected: &[String]| {
        assert_eq!(sorted(found), expected, "seed {seed}: {what} of {inputs}");
    };
    let report = |command: &str| json(&folder, &format!("{command} {inputs}"));

    let work =
        expected(&|kernel| format!("{} {}", kernel.name, kernel.span.end - kernel.span.start));
    let names = expected(&|kernel| kernel.name.clone());
    let (summary, analysis) = (report("summary"), report("analyze"));
    check("summary", cells(&summary["kernels"], "name total_ns"), &work);
    assert_eq!(summary["other_records"]["PmcEvent"], work.len(), "seed {seed}");
    check("analyze", cells(&analysis["kernels"], "name total_ns"), &work);
    check("counters", cells(&analysis["counters"], "kernel"), &names);
    check("compare", cells(&report("compare job")["kernels"], "name after_ns"), &work);
    check("roofline", cells(&report("roofline --arch gfx942")["kernels"], "name"), &names);
    let sql = "SELECT name, duration FROM kernels UNION ALL SELECT name, duration_ns FROM kernel_dispatches";
    let twice = sorted([work.clone(), work.clone()].concat());
    check("query", cells(&ask(&folder, &inputs, sql), "name duration"), &twice);
    let files = report("check")["files"].as_array().unwrap().clone();
    let counts = files
        .iter()
        .map(|file| file["partitions"][0]["records"]["KernelDispatch"].as_u64().unwrap());
    assert_eq!(counts.sum::<u64>(), work.len() as u64, "seed {seed}");

    let op_of = |kernel: &Kernel, absent: &str| {
        kernel.launch.as_ref().map_or(absent.to_owned(), |launch| launch.0.clone())
    };
    let links = expected(&|kernel| format!("{} {}", kernel.name, op_of(kernel, "null")));
    must(&folder, &format!("convert {inputs} -o cut.db --schema latest"));
    must(&folder, &format!("export {inputs} -o cut.csv"));
    for source in [&inputs, "cut.db", "cut.csv"] {
        check(
            source,
            cells(&ask(&folder, source, "SELECT name, op FROM gpu_work"), "name op"),
            &links,
        );
    }
    let mut paths = cells(&report("activity-profile"), "rocm.kernel.name path");
    paths.retain(|row| !row.starts_with("null"));
    let paths = paths
        .iter()
        .map(|row| row.replace("/hipLaunchKernel", "").replace("(unattributed)", "null"));
    check("activity-profile", paths.collect(), &links);
    let mut by_op = BTreeMap::<String, i64>::new();
    for kernel in &kernels {
        *by_op.entry(op_of(kernel, "(unattributed)")).or_default() +=
            kernel.span.end - kernel.span.start;
    }
    let by_op = sorted(by_op.iter().map(|(op, time)| format!("{op} {time}")).collect());
    check("ops", cells(&analysis["ops"], "name gpu_ns"), &by_op);
    kernels.len()
}

#[test]
fn all_commands_agree_on_the_work_in_scope_and_on_its_launches() {
    let checked: usize = (0..SEEDS).map(check_seed).sum();
    assert!(checked > 50, "{checked}");
}

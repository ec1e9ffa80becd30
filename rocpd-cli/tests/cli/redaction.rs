//! Redacting changes no number in any report.

use std::fs;

use fastrand::Rng;
use rocpd_model::records::{NewPmc, NewPmcEvent};
use rocpd_model::{AnyWriter, SchemaVersion, tag};
use rocpd_tests::{Context, Folder, execute};
use serde_json::Value;

use crate::pytorch::{event, step, trace};
use crate::{assert_says, json, kernels, must};

const SEEDS: u64 = 12;
const HOSTS: [&str; 3] = ["rack1", "rack12", "rack1.example.org"];
/// Some differ only in their folders.
const FILES: [&str; 4] =
    ["/home/jdoe/a/util.py", "/home/jdoe/b/util.py", "/opt/lib/util.py", "/scratch/jdoe/train.py"];

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// PyTorch's ranks, which may or may not name their hosts and ranks.
fn write_traces(folder: &Folder, random: &mut Rng) {
    let (has_hosts, has_ranks) = (random.bool(), random.bool());
    for rank in 0..random.i64(2..4) {
        let mut header = format!(r#""baseTimeNanoseconds": {},"#, random.u64(1..3) * 1_000_000_000);
        if has_hosts {
            header += &format!(r#""host_name": "{}","#, pick(random, &HOSTS));
        }
        if has_ranks {
            header += &format!(r#""distributedInfo": {{"rank": {rank}}},"#);
        }
        let pid = (400 + rank).to_string();
        let mut events = Vec::new();
        for number in 0..3 {
            let at = 1000 * number + random.i64(0..100);
            let frame = format!("{}(7): run", pick(random, &FILES));
            events.extend([
                event("user_annotation", &format!("ProfilerStep#{number}"), &pid, (at, 800), ""),
                event("python_function", &frame, &pid, (at + 1, random.i64(50..90)), ""),
                step("aten::mm", [&pid, "0"], at + 10, random.i64(20..200)),
                event("kernel", "ncclKernel_AllReduce", "0", (at + 300, random.i64(100..300)), ""),
            ]);
        }
        folder.write(&format!("job/{rank}.json"), trace(&header, &events));
    }
}

/// Counter passes of rocprofv3, whose CSV files name no host.
fn write_csv_passes(folder: &Folder, durations: &[i64]) {
    for (pass, counter) in ["SQ_WAVES", "TCC_HIT"].into_iter().enumerate() {
        let mut text =
            "Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Kernel_Name,Counter_Name,\
            Counter_Value,Start_Timestamp,End_Timestamp\n"
                .to_owned();
        for (number, duration) in (1..).zip(durations) {
            let (pid, start) = (70 + pass, 1_000_000 * pass as i64 + 1000 * number);
            text += &format!(
                "{number},1,1,{pid},{pid},gemm,{counter},{number},{start},{}\n",
                start + duration
            );
        }
        folder.write(&format!("job/{pass}_counter_collection.csv"), text);
    }
}

/// Processes that share hosts, machine ids and GPUs in any way. Some are passes or rotated files.
fn write_profiles(folder: &Folder, random: &mut Rng) {
    fs::create_dir(folder.path("job")).unwrap();
    let has_one_machine_id = random.bool();
    for number in 0..random.i64(2..5) {
        let (guid, host) = (format!("g{number}"), pick(random, &HOSTS));
        let path = folder.path(&format!("job/{number}.db"));
        let mut writer =
            AnyWriter::options(SchemaVersion::default()).guid(&guid).create(&path).unwrap();
        let context = Context::register_on(&mut writer, host, 100 + 10 * random.i64(0..2));
        if random.u8(..3) == 0 {
            writer.set_tag(tag::CONTINUES, "g0").unwrap();
        }
        let Context { node, process, .. } = context;
        let name = pick(random, &["SQ_WAVES", "TCC_HIT"]);
        let counter = NewPmc { node, process, name: name.into(), symbol: name.into() }.build();
        let pmc = writer.register_pmc(&counter).unwrap();
        let (first, has_counters) = (10_000 * random.i64(0..3), random.bool());
        for start in (0..4).map(|launch| first + 1000 * launch) {
            let event = writer.write_event(&crate::event("KERNEL", 0)).unwrap();
            let dispatch = context.dispatch(start, start + random.i64(10..900));
            writer.write_kernel_dispatch(&dispatch.with_event(event)).unwrap();
            if has_counters {
                let value = NewPmcEvent { pmc }.build().with_value(random.u8(..).into());
                writer.write_pmc_event(&value.with_event(event)).unwrap();
            }
            let region = context.region(pick(random, &FILES), start, start + random.i64(10..900));
            writer.write_region(&region).unwrap();
        }
        writer.finish().unwrap();
        let machine_id =
            if has_one_machine_id { "image-id".to_owned() } else { format!("id-of-{host}") };
        execute(&path, &format!("UPDATE rocpd_info_node_{guid} SET machine_id = '{machine_id}'"));
    }
}

/// A report without its texts. Rows that tie are in the order of their names, so lists are sorted.
fn numbers(report: &Value) -> Value {
    match report {
        Value::String(_) => Value::Null,
        // Rows are added up in the order of their names, which can change a sum's last bit.
        Value::Number(real) if real.is_f64() => format!("{:.11e}", real.as_f64().unwrap()).into(),
        Value::Array(rows) => {
            let mut rows: Vec<Value> = rows.iter().map(numbers).collect();
            rows.sort_by_key(Value::to_string);
            rows.into()
        }
        Value::Object(members) => {
            members.iter().map(|(key, member)| (key.clone(), numbers(member))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn redacting_changes_no_number_in_summary_analyze_or_compare() {
    for seed in 0..SEEDS {
        let (folder, mut random) = (Folder::default(), Rng::with_seed(seed));
        match seed % 6 {
            0 => write_csv_passes(&folder, &[random.i64(10..900), random.i64(10..900)]),
            1 | 2 => write_traces(&folder, &mut random),
            _ => write_profiles(&folder, &mut random),
        }
        must(&folder, "convert job -o together.db --redact");
        fs::create_dir(folder.path("apart")).unwrap();
        for entry in fs::read_dir(folder.path("job")).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            must(&folder, &format!("convert job/{name} -o apart/{name}.db --redact"));
        }
        for line in [
            "summary INPUT --by-rank",
            "analyze INPUT",
            "analyze INPUT --start 30%",
            "compare INPUT job",
        ] {
            let report = |input: &str| numbers(&json(&folder, &line.replace("INPUT", input)));
            let expected = report("job");
            for input in ["together.db", "apart"] {
                assert_eq!(report(input), expected, "seed {seed}: {line}: {input}");
            }
        }
    }
}

#[test]
fn a_redacted_baseline_of_two_passes_still_catches_a_slowdown() {
    let folder = Folder::default();
    write_csv_passes(&folder, &[100, 100, 100]);
    must(&folder, "convert job -o baseline.db --redact");
    assert_eq!(kernels(&folder, "baseline.db"), ["gemm 3 300"]);
    write_csv_passes(&folder, &[180, 180, 180]);
    assert_says(&folder, "compare baseline.db job --fail-if-slower 5", 1, "80.0% longer");
}

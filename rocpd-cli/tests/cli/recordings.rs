//! Overlaps, rotated files, launches and kinds of work, which all commands must read alike.

use rocpd_model::records::{AgentType, NewAgent, NewPmcEvent};
use rocpd_model::{Conversion, SchemaVersion, tag};
use rocpd_tests::Folder;
use serde_json::json;

use crate::timeline::{BACKWARD, MAIN, Timeline, two_steps};
use crate::{PROGRAM, ask, cells, event, isolated, json, kernels, must, outcome, rows, run, write};

const CALL: &str = "HIP_RUNTIME_API";
const RANGE: &str = "MARKER_CORE_RANGE_API";

/// The path of each kernel in an activity profile.
fn kernel_paths(folder: &Folder, inputs: &str) -> Vec<String> {
    let profile = json(folder, &format!("activity-profile {inputs}"));
    let mut paths = cells(&profile, "rocm.kernel.name path instances");
    paths.retain(|row| !row.starts_with("null"));
    paths
}

/// Runs a shell line in which `$0` is the command, and returns what it prints.
fn shell(folder: &Folder, line: &str) -> String {
    let (status, out, err) = outcome(isolated("sh", folder).args(["-c", line, PROGRAM]));
    assert_eq!(status, 0, "{line}: {err}");
    out
}

#[test]
fn overlapping_parts_of_a_recording_count_once_even_when_merged() {
    let folder = Folder::default();
    write(&folder, "whole", SchemaVersion::default(), |writer, context| {
        writer.write_region(&context.region("step", 0, 800).with_event(event(RANGE, 0))).unwrap();
        for number in 0..8 {
            let (start, id) = (100 * number, number as u64 + 1);
            let call = context.region("launch", start, start + 5).with_event(event(CALL, id));
            writer.write_region(&call).unwrap();
            let dispatch = context.dispatch(start + 20, start + 90).with_event(event("K", id));
            let event = writer.write_kernel_dispatch(&dispatch).unwrap().event.unwrap();
            let value = NewPmcEvent { pmc: context.pmc }.build().with_value(2.0);
            writer.write_pmc_event(&value.with_event(event)).unwrap();
        }
    });
    must(&folder, "convert whole.db -o early.db --end 610");
    must(&folder, "convert whole.db -o late.db --start 25%");
    must(&folder, "convert early.db late.db -o merged.db");
    let parts = [folder.path("early.db"), folder.path("late.db")];
    Conversion::new().run(&parts, folder.path("joined.db")).unwrap();

    let whole = json(&folder, "summary whole.db");
    for inputs in ["early.db late.db", "late.db early.db", "merged.db", "joined.db"] {
        let summary = json(&folder, &format!("summary {inputs} --strict"));
        assert_eq!(rows(&summary, "kernels"), ["A 8 560"], "{inputs}");
        assert_eq!(rows(&summary, "regions"), rows(&whole, "regions"), "{inputs}");
        assert_eq!(summary["other_records"], json!({ "PmcEvent": 8 }), "{inputs}");
        let analysis = json(&folder, &format!("analyze {inputs} --steps step"));
        assert_eq!(cells(&analysis["steps"], "rank kernels"), ["0 8"], "{inputs}");
        assert_eq!(kernel_paths(&folder, inputs), ["A step/launch 8"], "{inputs}");
        let sql = "SELECT count(*) AS count FROM kernels";
        assert_eq!(ask(&folder, inputs, sql)[0]["count"], 8, "{inputs}");
    }
}

#[test]
fn overlapping_traces_of_one_process_count_once() {
    let folder = Folder::default();
    for (name, numbers) in [("early.json", 0..6), ("late.json", 2..8)] {
        let mut timeline = Timeline::default();
        for number in numbers {
            timeline
                .work("gemm", (100 * number + 10, 100 * number + 20))
                .launched(MAIN, 100 * number);
        }
        timeline.save(&folder, name);
    }
    let summary = json(&folder, "summary . --by-rank --strict");
    assert_eq!(rows(&summary, "kernels"), ["gemm 8 80000"]);
    assert_eq!(cells(&summary["ranks"], "rank"), ["0"]);
}

#[test]
fn work_in_a_window_keeps_its_launch_and_the_regions_around_that() {
    let folder = Folder::default();
    two_steps().save(&folder, "t.json");
    let window = "t.json --start 101us --end 103us";
    assert_eq!(kernels(&folder, window), [""; 0]);

    let window = "t.json --start 106us --end 108us";
    let expected = ["gemm ProfilerStep#1/MmBackward0/hipLaunchKernel 1"];
    must(&folder, &format!("convert {window} -o cut.db"));
    let sql = "SELECT launch, op, step FROM gpu_work";
    for inputs in [window, "cut.db"] {
        assert_eq!(kernel_paths(&folder, inputs), expected, "{inputs}");
        let links = cells(&ask(&folder, inputs, sql), "launch op step");
        assert_eq!(links, ["hipLaunchKernel MmBackward0 ProfilerStep#1"], "{inputs}");
    }
}

#[test]
fn a_summary_has_the_same_rows_in_every_form() {
    let folder = Folder::default();
    two_steps().save(&folder, "t.json");
    for (format, row) in [
        ("table", "gemm        4  100.00 µs"),
        ("markdown", "| `gemm` | 4 | 100.00 µs |"),
        ("html", ">gemm</td>"),
    ] {
        let text = must(&folder, &format!("summary t.json --format {format}"));
        assert!(text.contains(row) && text.contains("GPU busy for 110.00 µs"), "{text}");
    }
}

#[test]
fn a_window_needs_no_temporary_folder() {
    let folder = Folder::default();
    two_steps().save(&folder, "t.json");
    must(&folder, "convert t.json -o a.db");
    for command in
        ["summary", "analyze", "activity-profile", "query --query 'SELECT name FROM kernels'"]
    {
        let out = shell(&folder, &format!("TMPDIR=/missing $0 {command} a.db --start 50%"));
        assert!(out.contains("gemm"), "{command}: {out}");
    }
}

#[test]
fn going_by_launch_leaves_out_work_that_was_launched_before_the_recording() {
    let folder = Folder::default();
    let mut timeline = two_steps();
    timeline.work("earlier", (1, 30)).save(&folder, "t.json");
    let step = "t.json --start ProfilerStep#1 --end ProfilerStep#1 --by-launch";
    assert_eq!(kernels(&folder, step), ["gemm 2 50000"]);

    // Without any launches, there is only the time to go by.
    Timeline::default().work("a", (0, 10)).work("b", (20, 30)).save(&folder, "bare.json");
    assert_eq!(kernels(&folder, "bare.json --start 15us --by-launch"), ["b 1 10000"]);
}

#[test]
#[ignore = "needs the reference data"]
fn reference_a_step_by_launch_has_only_its_own_work() {
    let folder = Folder::default();
    let trace = rocpd_tests::reference("data/kineto/mi300-qwen");
    let step = json(&folder, &format!("analyze {}", trace.display()))["steps"][0]["name"].clone();
    let step = step.as_str().unwrap();
    let inputs = format!("{} --start {step} --end {step} --by-launch", trace.display());
    let total = ask(&folder, &inputs, "SELECT sum(duration) AS total FROM gpu_work");
    assert_eq!(total[0]["total"], 29_743_938);
}

#[test]
fn work_is_linked_to_its_launch_across_rotated_files() {
    let folder = Folder::default();
    // A record goes into the file that is open when it ends.
    write(&folder, "b-first", SchemaVersion::default(), |writer, context| {
        writer.write_region(&context.region("early", 10, 20).with_event(event(CALL, 1))).unwrap();
        writer.write_region(&context.region("other", 30, 40).with_event(event(CALL, 9))).unwrap();
        writer.write_kernel_dispatch(&context.dispatch(70, 90).with_event(event("K", 2))).unwrap();
    });
    write(&folder, "a-second", SchemaVersion::default(), |writer, context| {
        writer.set_tag(tag::CONTINUES, "b-first").unwrap();
        writer.write_region(&context.region("late", 60, 110).with_event(event(CALL, 2))).unwrap();
        writer
            .write_kernel_dispatch(&context.dispatch(120, 130).with_event(event("K", 1)))
            .unwrap();
        writer.write_region(&context.region("step", 0, 140).with_event(event(RANGE, 0))).unwrap();
    });
    must(&folder, "convert b-first.db a-second.db -o both.db");
    for inputs in ["b-first.db a-second.db", "both.db"] {
        let sql = "SELECT start, launch, op FROM gpu_work ORDER BY start";
        let links = cells(&ask(&folder, inputs, sql), "start launch op");
        assert_eq!(links, ["70 late step", "120 early step"], "{inputs}");
        let analysis = json(&folder, &format!("analyze {inputs} --steps step"));
        assert_eq!(cells(&analysis["gpus"], "unlaunched_ns"), ["0"], "{inputs}");
        assert_eq!(cells(&analysis["steps"], "kernels kernel_ns"), ["2 30"], "{inputs}");
        let paths = kernel_paths(&folder, inputs).join(", ");
        assert!(paths.contains("step/late 1") && paths.contains("early 1"), "{paths}");
        assert_eq!(kernels(&folder, &format!("{inputs} --end 50 --by-launch")), ["A 1 10"]);
    }
}

#[test]
fn replicas_that_look_alike_are_read_in_proportion_to_their_number() {
    let folder = Folder::default();
    let reads = [6, 24].map(|count| {
        for replica in 0..count {
            let mut timeline = Timeline::default();
            timeline.work("gemm", (100 + replica, 900 + replica)).launched(MAIN, replica);
            timeline.save(&folder, &format!("{count}/{replica}.json"));
        }
        let out = shell(&folder, &format!("$0 summary {count} --format csv && cat /proc/$$/io"));
        assert!(out.contains(&format!("kernels,gemm,{count},")), "{out}");
        let calls = out.lines().find_map(|line| line.strip_prefix("syscr: "));
        calls.unwrap().parse::<u64>().unwrap()
    });
    assert!(reads[1] < 5 * reads[0], "{reads:?}");
}

#[test]
fn steps_that_nest_do_not_each_hold_their_work() {
    const STEPS: i64 = 3_000;
    const KERNELS: i64 = 4_000;
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        for start in 0..STEPS {
            let step = context.region(&format!("step {start}"), start, 1_000_000);
            writer.write_region(&step.with_event(event(RANGE, 0))).unwrap();
        }
        for id in 1..=KERNELS {
            let (start, id) = (STEPS + 10 * id, id as u64);
            writer
                .write_region(
                    &context.region("launch", start, start + 1).with_event(event(CALL, id)),
                )
                .unwrap();
            writer
                .write_kernel_dispatch(
                    &context.dispatch(start + 2, start + 3).with_event(event("K", id)),
                )
                .unwrap();
        }
    });
    // A list for each step would take 96 MB.
    let query = "query a.db --steps step --format csv --query 'SELECT DISTINCT step FROM gpu_work'";
    assert_eq!(shell(&folder, &format!("ulimit -d 64000 && $0 {query}")), "step\nstep 2999\n");
}

#[test]
fn kernels_are_classed_by_what_they_do() {
    let expected = [
        ("void multimem_all_reduce_kernel<half, 8>(half*)", "communication"),
        ("void quickreduce::allreduce_oneshot<float>()", "communication"),
        ("void deep_ep::internode::dispatch<8>()", "communication"),
        ("void deep_ep::internode::combine<8>()", "communication"),
        ("vllm::cross_device_reduce_2stage", "communication"),
        ("_Z23ncclDevKernel_Generic_4P11ncclDevComm", "communication"),
        ("rccl_main_kernel", "communication"),
        ("syncClusterRows(int*)", "kernel"),
        ("asyncclear", "kernel"),
        ("moe::dispatch", "kernel"),
        ("combine", "kernel"),
        ("__amd_rocclr_copyBuffer", "copy"),
        ("__amd_rocclr_fillBufferAligned.kd", "memset"),
    ];
    let folder = Folder::default();
    let mut timeline = Timeline::default();
    for (start, (name, _)) in (0..).zip(expected) {
        timeline.work(name, (start, start + 1));
    }
    timeline.save(&folder, "t.json");
    let found = ask(&folder, "t.json", "SELECT kind FROM gpu_work ORDER BY start");
    assert_eq!(cells(&found, "kind"), expected.map(|(_, kind)| kind));
    // rocprofv3's own statistics count them all as kernels.
    assert_eq!(kernels(&folder, "t.json").len(), expected.len());
}

#[test]
fn the_runtimes_own_kernels_are_copies_and_memsets() {
    let folder = Folder::default();
    let mut timeline = Timeline::default();
    timeline.work("__amd_rocclr_fillBufferAligned", (0, 2)).work("gemm", (2, 5));
    timeline.work("ncclDevKernel", (5, 9)).work("__amd_rocclr_copyBuffer", (5, 16));
    timeline.save(&folder, "t.json");
    let gpus = &json(&folder, "analyze t.json")["gpus"];
    assert_eq!(
        cells(gpus, "compute_ns exposed_communication_ns exposed_copy_ns"),
        ["5000 4000 7000"]
    );
}

#[test]
fn a_launch_that_crosses_an_operator_goes_by_its_external_id() {
    let mut timeline = Timeline::default();
    timeline.range("ProfilerStep#1", (0, 1000));
    // The first outlasts a sibling, the second begins before its operator, and the third outlasts its own.
    timeline.op("parent", MAIN, (10, 100)).with("External id", 1);
    timeline.op("sibling", MAIN, (20, 31)).with("External id", 2);
    timeline.work("a", (500, 510)).launched(MAIN, 30).with("External id", 1);
    timeline.op("late", MAIN, (201, 250)).with("External id", 3);
    timeline.work("b", (520, 540)).launched(MAIN, 200).with("External id", 3);
    timeline.op("short", MAIN, (300, 311)).with("External id", 4);
    timeline.work("c", (550, 580)).launched(MAIN, 310).with("External id", 4);
    let folder = Folder::default();
    timeline.save(&folder, "t.json");
    must(&folder, "convert t.json -o cut.db --start 490us");
    for inputs in ["t.json", "t.json --start 490us", "cut.db"] {
        let ops = cells(&json(&folder, &format!("analyze {inputs}"))["ops"], "name gpu_ns");
        assert_eq!(ops, ["short 30000", "late 20000", "parent 10000"], "{inputs}");
    }
}

#[test]
fn a_range_of_the_whole_process_covers_its_other_threads_in_the_activity_profile() {
    let mut timeline = Timeline::default();
    timeline.host("MARKER_CORE_PROCESS_RANGE_API", "request", MAIN, (0, 100), json!({}));
    timeline.work("inside", (50, 60)).launched(BACKWARD, 10);
    timeline.work("outside", (150, 160)).launched(BACKWARD, 110);
    let folder = Folder::default();
    timeline.save(&folder, "t.json");
    let expected = ["inside request/hipLaunchKernel 1", "outside hipLaunchKernel 1"];
    assert_eq!(kernel_paths(&folder, "t.json"), expected);
}

#[test]
fn perfetto_draws_a_peer_copy_on_the_gpu_that_ran_it() {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        let peer = NewAgent { node: context.node, process: context.process }.build();
        let peer = writer
            .register_agent_as(2, &peer.with_type(AgentType::Gpu).with_absolute_index(2))
            .unwrap();
        writer.write_kernel_dispatch(&context.dispatch(0, 10)).unwrap();
        writer.write_memory_copy(&context.copy(context.agent, peer, 10, 20)).unwrap();
    });
    assert_eq!(run(&folder, "export a.db -o a.pftrace").0, 0);
    let trace = String::from_utf8_lossy(&folder.read("a.pftrace")).into_owned();
    assert_eq!(
        (trace.contains("Agent 1 copies"), trace.contains("Agent 2 copies")),
        (true, false),
        "{trace}"
    );
}

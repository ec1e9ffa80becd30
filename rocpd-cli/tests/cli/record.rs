//! `record`, on a stand-in for rocprofiler-sdk and on real OpenCL.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rocpd_model::Reader;
use rocpd_tests::programs::{compile, stdout_of};
use rocpd_tests::{Folder, assert_sound, query};

use crate::{command, json, must, outcome, run};

fn with_sdk() -> Folder {
    let folder = Folder::default();
    compile("stand_in_sdk", &folder.path("sdk.so"), &[]).unwrap();
    compile("rocm_program", &folder.path("program"), &[]).unwrap();
    folder
}

fn with_opencl() -> Folder {
    let folder = Folder::default();
    compile("opencl", &folder.path("program"), &["-lOpenCL"]).unwrap();
    folder
}

/// The one profile in `out`.
fn profile(folder: &Folder) -> PathBuf {
    let files = std::fs::read_dir(folder.path("out")).unwrap().map(|entry| entry.unwrap().path());
    let [path] = files
        .filter(|path| path.extension().is_some_and(|it| it == "db"))
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    path
}

fn signal(name: &str, target: &str) {
    stdout_of(Command::new("bash").args(["-c", &format!("kill -{name} -- {target}")])).unwrap();
}

fn lines(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap)
}

#[test]
fn r21_the_tool_records_every_kind_that_the_sdk_delivers() {
    for version in ["3.0.0", "4.0.0"] {
        let folder = with_sdk();
        let line = format!(
            "record -o out --schema {version} --counters SQ_WAVES,NOPE --keep-env KEPT -- ./program"
        );
        let (status, out, err) = outcome(command(&folder, &line).envs([
            ("RANK", "3"),
            ("KEPT", "yes"),
            ("HF_TOKEN", "no"),
        ]));
        assert!(
            status == 0
                && out.is_empty()
                && err.contains("has no counter NOPE")
                && err.contains("wrote out/rank3_")
                && err.contains("saxpy"),
            "{err}"
        );
        let path = &profile(&folder);
        let kernels = "SELECT k.name, COUNT(*), SUM(k.duration), COUNT(DISTINCT stream_id), grid_y, r.name FROM kernels k JOIN regions r USING (stack_id, tid)";
        assert_eq!(query(path, kernels), ["saxpy(float*, int)|1000|50000|4|2|hipLaunchKernel"]);
        let regions = [
            "HIP_RUNTIME_API_OPERATION_1024|1",
            "HIP_RUNTIME_API_OPERATION_4294967295|1",
            "HIP_RUNTIME_API_OPERATION_511|1",
            "UNKNOWN_KIND_77_OPERATION_1|1",
            "hipLaunchKernel|1000",
            "hipMemGetMemPool|1",
            "hipMemcpy|1",
            "ncclAllReduce|1",
            "step|4",
        ];
        assert_eq!(query(path, "SELECT name, COUNT(*) FROM regions GROUP BY 1"), regions);
        assert_eq!(
            query(
                path,
                "SELECT p.name, COUNT(DISTINCT dispatch_id), SUM(value) FROM rocpd_pmc_event JOIN rocpd_kernel_dispatch USING (event_id) JOIN rocpd_info_pmc p ON p.id = pmc_id"
            ),
            ["SQ_WAVES|1000|16000.0"]
        );
        assert_eq!(
            query(
                path,
                "SELECT name, size, (SELECT dst_agent_id FROM rocpd_memory_copy) FROM memory_copies"
            ),
            ["MEMORY_COPY_HOST_TO_DEVICE|4096|1"]
        );
        assert_eq!(
            query(path, "SELECT level, size FROM rocpd_memory_allocate"),
            ["REAL|4096", "SCRATCH|512"]
        );
        assert_eq!(
            query(
                path,
                "SELECT name FROM rocpd_info_agent UNION ALL SELECT environment FROM rocpd_info_process"
            ),
            ["EPYC", "gfx942", r#"{"KEPT":"yes"}"#]
        );
        let file = &json(&folder, "check out")["files"][0];
        assert!(
            file["warnings"] == serde_json::json!([])
                && file["partitions"][0]["rank"] == 3
                && file["partitions"][0]["version"] == version,
            "{file}"
        );
    }
}

#[test]
fn domains_and_operations_can_be_chosen_and_the_sdks_losses_are_stored() {
    let folder = with_sdk();
    must(
        &folder,
        "record -o out --domains hip,hsa --operations hipMem*,hsa_init -- ./program lose",
    );
    let names = query(
        &profile(&folder),
        "SELECT name FROM regions WHERE name LIKE 'h%' UNION ALL SELECT name FROM kernels",
    );
    assert_eq!(names, ["hipMemcpy", "hsa_init", "hipMemGetMemPool"]);
    assert_eq!(json(&folder, "summary out")["dropped_records"], 5);
}

#[test]
fn r7_a_forked_child_that_exits_leaves_its_parents_file_alone() {
    let folder = with_sdk();
    must(&folder, "record -o out -- ./program fork");
    assert_eq!(
        query(&profile(&folder), "SELECT COUNT(*), COUNT(DISTINCT dispatch_id) FROM kernels"),
        ["1000|1000"]
    );
    assert_sound(&profile(&folder));
}

#[test]
fn r2_a_signal_is_passed_on_and_loses_nothing_that_had_time_to_be_committed() {
    let folder = with_sdk();
    let mut child = command(&folder, "record -o out -- ./program wait")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(lines(&mut child).next().unwrap(), "ready");
    let began = Instant::now();
    while query(&profile(&folder), "SELECT COUNT(*) FROM kernels") != ["1000"] {
        assert!(began.elapsed() < Duration::from_secs(60), "the SDK's buffer was never flushed");
        std::thread::sleep(Duration::from_millis(100));
    }
    signal("TERM", &child.id().to_string());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(143)
            && String::from_utf8_lossy(&output.stderr).contains("unfinished"),
        "{output:?}"
    );
}

#[test]
fn without_a_usable_sdk_the_program_runs_and_the_reason_is_given() {
    let folder = with_sdk();
    let (status, _, err) =
        outcome(command(&folder, "record -o out -- ./program").env("STAND_IN_MAJOR", "0"));
    assert!(
        status == 0 && err.contains("nothing was recorded") && err.contains("it is version 0"),
        "{err}"
    );
    std::fs::write(folder.path("sdk.so"), "not a library").unwrap();
    let (status, _, err) = run(&folder, "record -o out -- ./program");
    assert!(status == 0 && err.contains("sdk.so cannot be used"), "{err}");
    let (status, out, _) =
        outcome(command(&folder, "record -o out -- sh -c").arg("echo own; exit 7"));
    assert_eq!(
        (status, out.as_str(), run(&folder, "record -o out -- ./absent").0),
        (7, "own\n", 127)
    );
}

#[test]
fn r9_without_locks_a_documented_mode_works_and_reading_changes_nothing() {
    let folder = with_sdk();
    compile("no_locks", &folder.path("no_locks.so"), &[]).unwrap();
    let without_locks =
        |line: &str| outcome(command(&folder, line).env("LD_PRELOAD", folder.path("no_locks.so")));
    let (status, _, err) = without_locks("record -o out -- ./program");
    assert!(status == 0 && err.contains("nothing is recorded"), "{err}");
    without_locks("record -o out --no-locking -- ./program");
    let bytes = std::fs::read(profile(&folder)).unwrap();
    for line in ["summary out", "check out", "convert out -o copy.db"] {
        assert_eq!(without_locks(line).0, 0, "{line}");
    }
    assert_eq!(json(&folder, "summary copy.db")["kernels"][0]["calls"], 1000);
    assert!(
        std::fs::read(profile(&folder)).unwrap() == bytes
            && std::fs::read_dir(folder.path("out")).unwrap().count() == 1
    );
}

#[test]
#[ignore = "needs Python and nm"]
fn r10_the_library_exports_no_sqlite_and_works_beside_pythons() {
    let folder = with_sdk();
    let variables = must(&folder, "record -o out --print-env");
    let library = variables
        .lines()
        .find_map(|line| line.strip_prefix("export OPENCL_LAYERS="))
        .unwrap()
        .trim_matches('\'');
    let symbols = stdout_of(Command::new("nm").args(["--dynamic", library])).unwrap();
    assert!(symbols.contains("rocprofiler_configure") && !symbols.contains("sqlite3"));
    let script = "import ctypes, sqlite3; db = sqlite3.connect('own.db'); db.execute('CREATE TABLE t (a)'); \
        ctypes.CDLL('./sdk.so', ctypes.RTLD_GLOBAL).stand_in_run(b''); print(db.execute('SELECT COUNT(*) FROM t').fetchone())";
    let python = rocpd_tests::programs::python();
    let (status, out, err) = outcome(
        command(&folder, "record -o out --").arg(python.get_program()).args(["-c", script]),
    );
    assert!(status == 0 && out == "(0,)\n", "{err}");
    assert_eq!(json(&folder, "summary out")["kernels"][0]["calls"], 1000);
}

#[test]
#[ignore = "needs OpenCL"]
fn opencl_every_dispatch_of_an_unchanged_program_is_recorded() {
    let folder = with_opencl();
    must(&folder, "record -o out -- ./program 10000");
    let path = &profile(&folder);
    assert_eq!(
        query(path, "SELECT name, COUNT(*), grid_x, workgroup_x FROM kernels GROUP BY 1"),
        ["add_three|5000|256|64", "take_one|5000|256|64"]
    );
    assert_eq!(
        query(path, "SELECT name, size FROM memory_copies"),
        ["MEMORY_COPY_HOST_TO_DEVICE|1024", "MEMORY_COPY_DEVICE_TO_HOST|1024"]
    );
    let launched = "SELECT r.name, COUNT(*) FROM kernels k JOIN regions r USING (stack_id) WHERE r.start <= k.start AND k.start <= k.end";
    assert_eq!(query(path, launched), ["clEnqueueNDRangeKernel|10000"]);
    assert_eq!(json(&folder, "check out")["files"][0]["warnings"], serde_json::json!([]));
}

#[test]
#[ignore = "needs OpenCL"]
fn opencl_r1_a_killed_program_keeps_all_but_its_last_moments() {
    let folder = with_opencl();
    let mut child = command(&folder, "record -o out -- ./program 0")
        .stdout(Stdio::piped())
        .process_group(0)
        .spawn()
        .unwrap();
    let (mut counts, mut seen) = (lines(&mut child), Vec::<(Instant, u64)>::new());
    while seen.first().is_none_or(|(first, _)| first.elapsed() < Duration::from_secs(4)) {
        let count = counts.next().unwrap().parse().unwrap();
        seen.push((Instant::now(), count));
    }
    let killed = Instant::now();
    signal("KILL", &format!("-{}", child.id()));
    child.wait().unwrap();
    counts.for_each(drop);
    let (path, (_, old)) = (
        profile(&folder),
        seen.iter().rfind(|(time, _)| killed - *time > Duration::from_millis(1500)).unwrap(),
    );
    assert!(Reader::open(&path).unwrap().first_partition().is_unfinished());
    assert!(query(&path, "SELECT COUNT(*) FROM kernels")[0].parse::<u64>().unwrap() >= *old);
    assert_sound(&path);
}

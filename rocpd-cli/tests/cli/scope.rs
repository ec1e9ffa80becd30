//! `--start`, `--end`, `--by-launch`, `--rank` and `--quiet`, in every command.

use rocpd_tests::Folder;

use crate::timeline::two_steps;
use crate::{ask, assert_says, cells, json, kernels, must, run, sample_run};

#[test]
fn every_command_sees_the_same_ranks_and_window() {
    let (folder, scope) = (sample_run(), "--rank 1 --start 1ms --end 3ms");
    let expected = ["gemm 2 1980000", "stencil 2 880000"];
    let input = format!("sample/before {scope}");
    assert_eq!(kernels(&folder, &input), expected);
    assert_eq!(
        cells(&json(&folder, &format!("analyze {input}"))["kernels"], "name calls total_ns"),
        expected
    );
    let compared = json(&folder, &format!("compare sample/before {input}"));
    assert_eq!(cells(&compared["kernels"], "name after_calls after_ns"), expected);
    let sql = "SELECT name, count(*) AS calls, sum(duration) AS total FROM kernels GROUP BY 1";
    assert_eq!(cells(&ask(&folder, &input, sql), "name calls total"), expected);
    assert_eq!(
        cells(&json(&folder, &format!("roofline {input}"))["kernels"], "name calls"),
        ["gemm 2", "stencil 2"]
    );
    let profile = cells(
        &json(&folder, &format!("activity-profile {input}")),
        "mpi.rank rocm.kernel.name instances",
    );
    assert!(
        profile.contains(&"1 stencil 2".to_owned())
            && profile.iter().all(|row| row.starts_with('1')),
        "{profile:?}"
    );
    let check = json(&folder, &format!("check {input}"));
    assert_eq!(cells(&check["files"], "path"), ["sample/before/rank1.db"]);
    assert_eq!(check["files"][0]["partitions"][0]["records"]["KernelDispatch"], 4);
    for line in ["convert -o cut.db", "export -o cut.csv"] {
        must(&folder, &format!("{line} {input}"));
        assert_eq!(kernels(&folder, line.rsplit(' ').next().unwrap()), expected, "{line}");
    }
    assert_says(
        &folder,
        "summary sample/training --rank 1,7-8",
        1,
        "there is no rank 7: the inputs have 0-3",
    );
    assert_says(&folder, "summary sample/before --rank 3-1", 2, "such as 4-7");
}

#[test]
fn a_cut_by_marker_says_how_it_keeps_kernels_and_can_go_by_their_launch() {
    let folder = Folder::default();
    two_steps().save(&folder, "t.json");
    let step = "t.json --start ProfilerStep#1 --end ProfilerStep#1";
    assert_eq!(kernels(&folder, step), ["gemm 1 30000"]);
    assert_says(&folder, &format!("summary {step}"), 0, "by when they ran; --by-launch");
    assert_eq!(kernels(&folder, &format!("{step} --by-launch")), ["gemm 2 50000"]);
    assert_eq!(run(&folder, &format!("summary {step} --quiet")).2, "");

    // Work that runs in the window keeps the operator that launched it before.
    let late = json(&folder, "analyze t.json --start 100us --end 126us");
    assert_eq!(cells(&late["ops"], "name gpu_ns"), ["MmBackward0 25000"]);
}

#[test]
fn work_that_goes_by_its_launch_keeps_its_counters() {
    // The window has the launch of the first kernel, which starts after it.
    let (folder, input) = (sample_run(), "sample/before --rank 0 --start 1000000 --end 1002000");
    assert_eq!(kernels(&folder, input), [""; 0]);
    let found = json(&folder, &format!("analyze {input} --by-launch"));
    assert!(
        cells(&found["counters"], "kernel counter dispatches mean")
            .contains(&"stencil TCC_EA_RDREQ 1 6000000.0".to_owned())
    );
    assert_eq!(cells(&found["kernels"], "name calls"), ["stencil 1"]);
}

#[test]
fn a_window_can_skip_a_damaged_file_and_says_when_it_is_empty() {
    let folder = sample_run();
    assert!(must(&folder, "analyze sample/before --start 9s").contains("lies in the window"));
    folder.write("sample/before/rank1.db", &folder.read("sample/before/rank1.db")[..9000]);
    let (status, out, err) = run(&folder, "summary sample/before --start 1ms --skip-unreadable");
    assert!(status == 0 && out.contains("gemm") && err.contains("rank1.db: skipped"), "{out}{err}");
}

#[test]
fn quiet_hides_notices_and_not_errors() {
    let folder = sample_run();
    assert_ne!(run(&folder, "summary sample/before sample/before/rank0.db --start solve").2, "");
    assert_eq!(run(&folder, "summary sample/before sample/before/rank0.db --start solve -q").2, "");
    assert_says(&folder, "summary --quiet missing.db", 1, "error: missing.db");
}

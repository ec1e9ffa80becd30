use rocpd_tests::{Folder, query};

use super::analysed;
use super::rocprof::kernel_trace;
use crate::{kernels, must};

const TRACED: [&str; 2] = ["scan 2 70", "fold 1 20"];

/// A traced run of process 20 in `d`.
fn traced() -> Folder {
    let folder = Folder::default();
    let dispatches = [(1, "scan", 100, 140), (2, "fold", 200, 220), (3, "scan", 300, 330)];
    folder.write("d/20_kernel_trace.csv", kernel_trace(&dispatches));
    folder
}

/// Each row has a dispatch's id and name, a counter, its value, and the times if there are any.
fn add_counters(folder: &Folder, pass: u32, pid: i64, rows: &[&str]) {
    let is_timed = rows[0].split(',').count() > 4;
    let times = if is_timed { ",Start_Timestamp,End_Timestamp" } else { "" };
    let mut text = format!(
        "Agent_Id,Process_Id,Thread_Id,Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value{times}\n"
    );
    for row in rows {
        text += &format!("Agent 1,{pid},{pid},{row}\n");
    }
    folder.write(&format!("d/pass_{pass}/{pid}_counter_collection.csv"), text);
}

/// Asserts the same of the folder and of its conversion.
#[track_caller]
fn assert_one_rank(folder: &Folder, counters: &[&str]) {
    must(folder, "convert d -o merged.db --strict");
    for input in ["d", "merged.db"] {
        assert_eq!(kernels(folder, &format!("{input} --strict")), TRACED, "{input}");
        assert_eq!(analysed(folder, input, "counters", "kernel counter mean"), counters, "{input}");
        assert!(must(folder, &format!("check {input}")).contains("of 1 rank on 1 GPU"), "{input}");
    }
}

#[test]
fn counters_for_some_kernels_are_a_pass_of_the_same_run_or_of_another() {
    for (pid, row) in [(20, "2,fold,WAVES,6,200,220"), (35, "2,fold,WAVES,6,9200,9290")] {
        let folder = traced();
        add_counters(&folder, 1, pid, &[row]);
        assert_one_rank(&folder, &["fold WAVES 6.0"]);
    }
}

#[test]
fn passes_may_have_one_counter_for_different_kernels() {
    let folder = traced();
    add_counters(&folder, 1, 35, &["2,fold,WAVES,6,9200,9290"]);
    add_counters(&folder, 2, 36, &["1,scan,WAVES,9,19100,19190"]);
    assert_one_rank(&folder, &["scan WAVES 9.0", "fold WAVES 6.0"]);
}

#[test]
fn counters_for_some_iterations_go_to_their_own_dispatches() {
    let folder = traced();
    add_counters(&folder, 1, 35, &["3,scan,WAVES,9,9300,9390"]);
    must(&folder, "export d --format csv -o csv");
    must(&folder, "convert csv -o joined.db");
    assert_eq!(query(&folder.path("joined.db"), "SELECT start FROM counters_collection"), ["300"]);
}

#[test]
fn a_pass_without_times_never_gives_the_times() {
    let folder = traced();
    add_counters(&folder, 1, 20, &["1,scan,WAVES,2", "2,fold,WAVES,6", "3,scan,WAVES,4"]);
    assert_one_rank(&folder, &["scan WAVES 3.0", "fold WAVES 6.0"]);

    let folder = Folder::default();
    add_counters(&folder, 1, 20, &["1,scan,WAVES,2"]);
    add_counters(&folder, 2, 21, &["1,scan,HITS,5,100,140"]);
    assert_eq!(kernels(&folder, "d"), ["scan 1 40"]);
}

#[test]
fn a_rank_that_collected_counters_at_the_same_time_stays_a_rank() {
    let folder = traced();
    add_counters(&folder, 1, 35, &["2,fold,WAVES,6,205,215"]);
    assert_eq!(kernels(&folder, "d"), ["scan 2 70", "fold 2 30"]);
}

#[test]
fn a_workloads_list_of_dispatches_is_no_pass() {
    let folder = Folder::default();
    folder.write("w/pmc_dispatch_info.csv", "Dispatch_ID,Kernel_Name,GPU_ID\n0,scan,2\n");
    folder.write(
        "w/pmc_perf.csv",
        "Dispatch_ID,Kernel_Name,GPU_ID,WAVES,Start_Timestamp,End_Timestamp\n0,scan,2,8,100,140\n",
    );
    for input in ["w", "w/pmc_dispatch_info.csv w/pmc_perf.csv"] {
        assert_eq!(analysed(&folder, input, "kernels", "name calls total_ns"), ["scan 1 40"]);
    }
}

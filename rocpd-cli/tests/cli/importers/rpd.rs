use rocpd_tests::{Folder, execute};

use super::{analysed, gpus, ops, selected};
use crate::must;

/// The views take texts where the tables have ids. An operation has the id of its call.
const TABLES: &str = "
    CREATE TABLE rocpd_string (id INTEGER PRIMARY KEY, string UNIQUE);
    CREATE TABLE rocpd_api (id INTEGER PRIMARY KEY, pid, tid, start, end, apiName_id, domain_id, args_id);
    CREATE TABLE rocpd_op (id INTEGER PRIMARY KEY, gpuId, queueId, start, end, description_id, opType_id);
    CREATE TABLE rocpd_api_ops (api_id, op_id);
    CREATE TABLE rocpd_kernelapi (api_ptr_id, stream, gridX, gridY, gridZ, workgroupX, workgroupY, workgroupZ);
    CREATE TABLE rocpd_copyapi (api_ptr_id, stream, size, width, height, kind);
    CREATE VIEW calls (id, name, domain, start, end) AS SELECT 0, 0, 0, 0, 0;
    CREATE TRIGGER add_call INSTEAD OF INSERT ON calls BEGIN
        INSERT OR IGNORE INTO rocpd_string (string) VALUES (NEW.name), (NEW.domain);
        INSERT INTO rocpd_api SELECT NEW.id, 30, 30, NEW.start, NEW.end, n.id, d.id, NULL
        FROM rocpd_string n, rocpd_string d WHERE n.string = NEW.name AND d.string = NEW.domain;
    END;
    CREATE VIEW work (id, call, type, gpu, start, end) AS SELECT 0, 0, 0, 0, 0, 0;
    CREATE TRIGGER add_work INSTEAD OF INSERT ON work BEGIN
        INSERT INTO calls VALUES (NEW.id, NEW.call, '', NEW.start - 10, NEW.start - 5);
        INSERT OR IGNORE INTO rocpd_string (string) VALUES (NEW.type);
        INSERT INTO rocpd_op SELECT NEW.id, NEW.gpu, 0, NEW.start, NEW.end, NULL, id FROM rocpd_string WHERE string = NEW.type;
        INSERT INTO rocpd_api_ops VALUES (NEW.id, NEW.id);
    END;
    INSERT INTO work VALUES (1, 'hipLaunchKernel', 'KernelExecution', 4, 100, 300);
    INSERT INTO rocpd_kernelapi VALUES (1, '0xa0', 640, 1, 1, 64, 1, 1);";

/// A trace with one kernel of 200 ns on GPU 4, and what `sql` adds.
fn traced(sql: &str) -> Folder {
    let folder = Folder::default();
    execute(&folder.path("a.rpd"), &format!("{TABLES} {sql}"));
    folder
}

#[test]
fn the_grid_counts_work_items_only_with_the_source_for_rocprofiler_sdk() {
    let callback =
        "INSERT INTO calls VALUES (9, 'RocprofDataSource::buffer_callback', '', 400, 410)";
    assert_eq!(selected(&traced(callback), "a.rpd", "kernels", "grid_x"), ["640"]);
    assert_eq!(selected(&traced(""), "a.rpd", "kernels", "grid_x"), ["40960"]);
}

#[test]
fn a_copy_from_that_source_is_on_the_gpu_of_its_process_or_stream() {
    let copy =
        "INSERT INTO work VALUES (3, 'hipMemcpyAsync', 'MEMORY_COPY_DEVICE_TO_HOST', 0, 300, 340);
        INSERT INTO rocpd_copyapi VALUES (3, '0xa0', 8, '', '', 0);";
    assert_eq!(gpus(&traced(copy), "a.rpd"), ["4 200 40 0"]);
    let other = "INSERT INTO work VALUES (2, 'hipLaunchKernel', 'KernelExecution', 1, 200, 250)";
    assert_eq!(gpus(&traced(&format!("{copy} {other}")), "a.rpd"), ["1 50 0 0", "4 200 40 0"]);
}

#[test]
fn a_pushed_range_or_operator_owns_its_launches_and_the_tracers_overhead_does_not() {
    let cases = [
        ("('aten::conv2d', 'torch', 50, 99), ('inner', 'torch', 60, 98)", "aten::conv2d"),
        ("('custom_loss', '', 50, 99)", "custom_loss"),
        (
            "('epoch', 'app', 50, 99), ('forward', 'python', 60, 98), ('BLOCKING', '', 70, 97)",
            "epoch",
        ),
    ];
    for (ranges, owner) in cases {
        let folder =
            traced(&format!("INSERT INTO calls (name, domain, start, end) VALUES {ranges}"));
        assert_eq!(ops(&folder, "a.rpd"), [format!("{owner} 1 200")]);
    }
}

#[test]
fn a_copy_gets_its_size_and_direction_from_its_call() {
    let folder = traced(
        "INSERT INTO work VALUES (2, 'hipMemcpy2DAsync', 'CopyDeviceToHost', 4, 400, 410),
            (3, 'cudaMemcpy', 'Memcpy', 4, 500, 510), (4, 'cudaMemcpy', 'Memcpy', 4, 600, 610);
        INSERT INTO rocpd_copyapi VALUES (2, '', '', 48, 5, 2), (3, '', 7, '', '', 1), (4, '', 9, '', '', 2)",
    );
    assert_eq!(
        selected(&folder, "a.rpd", "memory_copies", "size src_agent_type dst_agent_type"),
        ["240 GPU CPU", "7 CPU GPU", "9 GPU CPU"]
    );
}

#[test]
fn counters_are_kept_and_monitors_and_frames_are_no_loss() {
    let folder = traced(
        "CREATE TABLE rocpd_monitor (start, end, value); INSERT INTO rocpd_monitor VALUES (1, 2, '1500');
        CREATE TABLE rocpd_stackframe (api_ptr_id); INSERT INTO rocpd_stackframe VALUES (1);
        INSERT INTO work VALUES (2, 'hipMemsetAsync', 'FillBuffer', 4, 400, 410);
        INSERT INTO rocpd_string VALUES (90, 'WAVES');
        CREATE TABLE rocpd_counter (op_id, name_id, value); INSERT INTO rocpd_counter VALUES (1, 90, 12.5)",
    );
    must(&folder, "convert a.rpd -o a.db --strict");
    assert_eq!(analysed(&folder, "a.rpd", "counters", "counter mean"), ["WAVES 12.5"]);
}

//! What all commands share: inputs, errors and output.

use std::fs;
use std::process::Stdio;

use rocpd_model::{AnyWriter, Reader, SchemaVersion};
use rocpd_tests::{Context, Folder, execute, random, sample};
use serde_json::{Value, json};

use crate::{PROGRAM, command, isolated, must, outcome, run, sample_run};

/// A folder with `a.db`, which has a kernel of that name that ran for 10 and 30 ns.
fn with_kernel(name: &str) -> Folder {
    let folder = Folder::default();
    let mut writer = AnyWriter::create(folder.path("a.db"), SchemaVersion::default()).unwrap();
    let context = Context::register(&mut writer).with_kernel(&mut writer, name);
    writer.write_kernel_dispatch(&context.dispatch(0, 10)).unwrap();
    writer.write_kernel_dispatch(&context.dispatch(20, 50)).unwrap();
    writer.finish().unwrap();
    folder
}

#[test]
fn summary_as_json_has_the_documented_keys() {
    let (status, out, err) = run(&with_kernel("k"), "summary a.db --by-rank --format json");
    let kernel = json!({
        "name": "k", "calls": 2, "total_ns": 40, "mean_ns": 20.0, "min_ns": 10, "max_ns": 30,
        "stddev_ns": 200_f64.sqrt(), "percent": 100.0,
        "slowest": { "rank": 0, "host": "host", "pid": 100, "total_ns": 40 },
        "spread": { "ranks": 1, "min_ns": 40, "mean_ns": 40.0, "max_ns": 40, "stddev_ns": 0.0 },
    });
    let expected = json!({
        "kernels": [kernel], "memory_copies": [], "memory_allocations": [], "regions": [], "region_categories": [],
        "gpu": { "busy_ns": 40, "span_ns": 50 }, "dropped_records": 0, "ranks": [kernel["slowest"]],
    });
    assert_eq!(
        (status, serde_json::from_str::<Value>(&out).unwrap(), err.as_str()),
        (0, expected, "")
    );
}

#[test]
fn a_name_stays_text_in_the_terminal_and_in_a_spreadsheet() {
    let name = format!("=1+\"a\",\n\x1b[2J{}", "x".repeat(500));
    let folder = with_kernel(&name);
    let table = run(&folder, "summary a.db").1;
    assert!(
        table.contains("=1+\"a\",\\n\\u{1b}[2Jxx")
            && table.lines().all(|line| line.chars().count() <= 120),
        "{table}"
    );
    assert!(table.contains("40 ns") && table.starts_with("GPU busy for 40 ns of 50 ns (80.0%)\n"));

    let csv = run(&folder, "summary a.db --format csv").1;
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(
        rows[0].iter().take(4).collect::<Vec<_>>(),
        ["kernels", &format!("'{name}"), "2", "40"]
    );
    assert_eq!(rows[2].iter().take(4).collect::<Vec<_>>(), ["gpu", "span_ns", "", "50"]);
}

#[test]
fn an_empty_profile_gives_an_empty_report() {
    let folder = Folder::default();
    AnyWriter::create(folder.path("a.db"), SchemaVersion::LATEST).unwrap().finish().unwrap();
    assert_eq!(
        run(&folder, "summary a.db"),
        (0, "No kernels, memory copies or regions.\n".to_owned(), String::new())
    );
}

#[test]
fn a_bad_input_gets_one_line_and_leaves_no_output() {
    let folder = with_kernel("k");
    let whole = fs::read(folder.path("a.db")).unwrap();
    fs::write(folder.path("empty.db"), "").unwrap();
    fs::write(folder.path("text.db"), "Name,Calls\n".repeat(50)).unwrap();
    for (name, length) in [("head.db", 50), ("half.db", 8192), ("most.db", whole.len() - 100)] {
        fs::write(folder.path(name), &whole[..length]).unwrap();
    }
    execute(&folder.path("other.db"), "CREATE TABLE compute_kernel (id)");
    execute(&folder.path("older.db"), "CREATE TABLE rocpd_metadata (id, tag, value)");
    fs::create_dir(folder.path("bare")).unwrap();
    let before = folder.listing();
    let causes = [
        ("missing.db", "No such file"),
        ("empty.db", "the file is empty"),
        ("text.db", "not an SQLite database"),
        ("head.db", "truncated"),
        ("half.db", "truncated"),
        ("most.db", "truncated"),
        ("other.db", "without a rocpd_metadata table"),
        ("older.db", "older format"),
        ("bare", "holds no profile"),
    ];
    for (name, cause) in causes {
        for line in [
            format!("summary {name}"),
            format!("convert a.db {name} -o out.db"),
            format!("export a.db {name} --format parquet -o out/put"),
        ] {
            let (status, out, err) = run(&folder, &line);
            assert_eq!((status, out.as_str(), err.lines().count()), (1, "", 1), "{line}: {err}");
            assert!(
                err.starts_with(&format!("error: {name}: ")) && err.contains(cause),
                "{line}: {err}"
            );
            assert_eq!(folder.listing(), before);
        }
    }
}

#[test]
fn a_folder_is_searched_by_content_and_its_good_files_are_summarised_on_request() {
    let folder = with_kernel("k");
    fs::create_dir(folder.path("host")).unwrap();
    fs::rename(folder.path("a.db"), folder.path("host/no extension")).unwrap();
    fs::write(folder.path("notes.txt"), "not a profile").unwrap();
    fs::write(folder.path("killed.db"), "").unwrap();
    let (status, out, err) = run(&folder, "summary . --skip-unreadable");
    let notice = "note: ./killed.db: skipped, since it cannot be read: not a rocpd profile: the file is empty\n";
    assert_eq!((status, err.as_str()), (0, notice));
    assert!(out.contains("GPU busy for 40 ns"));
}

#[test]
fn convert_keeps_the_version_prints_its_account_and_replaces_nothing_unasked() {
    let folder = Folder::default();
    random::write(&folder.path("a.db"), SchemaVersion::V4_0_0, 1);
    let version = || Reader::open(folder.path("b.db")).unwrap().first_partition().version().name();
    let (status, out, err) = run(&folder, "convert a.db -o b.db");
    assert!(
        status == 0
            && out.starts_with("wrote b.db: schema 4.0.0, 320 records in ")
            && !err.contains("b.db"),
        "{out}{err}"
    );

    assert_eq!(
        run(&folder, "convert a.db -o b.db --schema 3").2,
        "error: b.db: already exists (--force replaces it)\n"
    );
    let (status, _, err) = run(&folder, "convert a.db -o b.db --schema 3 --force --strict");
    assert!(
        status == 1 && err.contains("dropped 40 MemoryAllocation.name") && version() == "4.0.0",
        "{err}"
    );
    let (status, _, err) = run(&folder, "convert a.db -o b.db --schema 3 --force");
    assert!(
        status == 0
            && err.contains("note: b.db: dropped 40 MemoryAllocation.name\n")
            && version() == "3.0.0",
        "{err}"
    );

    let (status, _, err) = run(&folder, "convert a.db -o c.db --schema 99");
    assert!(status == 2 && err.contains("known: 3.0.0, "), "{err}");
    assert!(
        run(&folder, "convert a.db -o nowhere/c.db")
            .2
            .starts_with("error: nowhere/c.db: No such file")
    );
    assert_eq!(folder.listing(), ["a.db", "b.db"]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = with_kernel("k");
    for format in ["table", "csv", "json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(&folder, &format!("summary a.db --format {format}"))
            .stdout(Stdio::from(writer))
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn the_table_fits_a_narrow_terminal_whatever_the_script() {
    let folder = with_kernel(&"核".repeat(200));
    for width in [60, 80, 100] {
        let output = command(&folder, "summary a.db --by-rank")
            .env("COLUMNS", width.to_string())
            .output()
            .unwrap();
        let table = String::from_utf8(output.stdout).unwrap();
        let fits = |line: &str| line.chars().count() + line.matches('核').count() <= width;
        assert!(
            table.lines().all(fits) && table.contains("核核核…") && table.contains("40 ns"),
            "{table}"
        );
    }
}

#[test]
fn every_command_takes_a_trace_and_any_path() {
    let (folder, name) = (with_kernel("k"), "ра́з?два#%41\u{a0}核");
    fs::create_dir(folder.path(name)).unwrap();
    let trace =
        fs::read_to_string(sample("pytorch.json")).unwrap().replace(r#""ph": "s""#, r#""ph": "C""#);
    fs::write(folder.path(name).join("trace"), trace).unwrap();
    must(&folder, &format!("convert a.db {name} {name}/trace -o {name}.db --schema latest"));
    let merged = must(&folder, &format!("summary {name}.db --format json"));
    assert!(
        merged == must(&folder, &format!("summary a.db {name} --format json"))
            && merged.contains("gemm")
    );
    for line in [
        "check",
        "activity-profile",
        "roofline --arch gfx942",
        "export --format perfetto -o t",
        "export --format csv -o c",
    ] {
        let (status, _, err) = run(&folder, &format!("{line} {name}"));
        assert!(
            status == 0
                && err.contains(&format!("note: {name}/trace: dropped 1 events of the phase")),
            "{line}: {err}"
        );
    }
    assert!(run(&folder, &format!("convert {name} -o exact.db --strict")).2.contains("not exact"));
    assert!(
        run(&folder, &format!("convert {name}/trace -o {name}/trace --force"))
            .2
            .contains("never replaced")
    );
}

#[test]
fn every_report_shows_the_dropped_records() {
    let folder = sample_run();
    let path = folder.path("sample/before/rank1.db");
    let table = rocpd_tests::query(
        &path,
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'rocpd_metadata%'",
    );
    execute(&path, &format!("UPDATE {} SET value = 7 WHERE tag = 'dropped_records'", table[0]));
    for line in ["summary", "check", "activity-profile", "roofline"] {
        assert!(
            must(&folder, &format!("{line} sample/before")).contains("7 records were dropped"),
            "{line}"
        );
    }
    for line in
        ["export --format csv -o out", "convert -o out.db", "activity-profile --format json"]
    {
        assert!(
            run(&folder, &format!("{line} sample/before")).2.contains("7 records were dropped"),
            "{line}"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let folder = Folder::default();
    let endless = |start: &str| start.to_owned() + &"x".repeat(66 << 20);
    fs::write(folder.path("a.json"), endless("{\"traceEvents\": [{\"name\": \"")).unwrap();
    fs::write(
        folder.path("a.csv"),
        endless("Domain,Function,Start_Timestamp,End_Timestamp\nHIP,\""),
    )
    .unwrap();
    let tables: String =
        (0..4097).map(|n| format!("CREATE TABLE rocpd_metadata_{n} (id);")).collect();
    execute(&folder.path("a.db"), &format!("BEGIN; {tables} COMMIT"));
    for (name, cause) in
        [("a.json", "over 64 MiB"), ("a.csv", "over 64 MiB"), ("a.db", "limit of 4096")]
    {
        let script = format!("ulimit -v 1000000; exec \"$0\" summary {name}");
        let (status, _, err) = outcome(isolated("sh", &folder).args(["-c", &script, PROGRAM]));
        assert!(
            status == 1 && err.starts_with(&format!("error: {name}: ")) && err.contains(cause),
            "{err}"
        );
    }
}

#[test]
fn an_interrupted_command_leaves_nothing_behind() {
    let folder = with_kernel("k");
    let event =
        r#"{"ph": "X", "cat": "cpu_op", "name": "a", "pid": 1, "tid": 1, "ts": 1, "dur": 1}"#;
    fs::write(
        folder.path("t.json"),
        format!("{{\"traceEvents\": [{}]}}", vec![event; 400_000].join(",")),
    )
    .unwrap();
    for line in ["convert t.json -o out.db", "summary t.json"] {
        let mut child = command(&folder, line).env("TMPDIR", folder.path("")).spawn().unwrap();
        while folder.listing().len() == 2 {}
        std::thread::sleep(std::time::Duration::from_millis(20));
        assert_eq!(
            outcome(isolated("sh", &folder).args(["-c", &format!("kill {}", child.id())])).0,
            0
        );
        assert!(
            child.wait().unwrap().code().is_none() && folder.listing() == ["a.db", "t.json"],
            "{:?}",
            folder.listing()
        );
    }
}

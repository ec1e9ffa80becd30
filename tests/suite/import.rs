use std::fs;
use std::path::Path;

use rocpd_import::Input;
use rocpd_model::{Reader, SchemaVersion, Written};
use rocpd_tests::{Folder, assert_sound, gzipped, query, sample, versions};
use serde_json::{Value, json};

/// Imports the one trace that `path` holds.
pub fn import(path: &Path, output: &Path, version: SchemaVersion) -> rocpd_import::Result<Written> {
    let _ = fs::remove_file(output);
    match rocpd_import::find(&[path]).inputs.remove(0)? {
        Input::Trace(trace) => trace.import(output, version, |_, _| {}),
        Input::Profile(path) => panic!("{} is no trace", path.display()),
    }
}

#[test]
fn a_pytorch_trace_keeps_exact_times_and_its_launches() {
    for version in versions() {
        let folder = Folder::default();
        let (trace, path) = (folder.path("any name"), folder.path("a.db"));
        fs::write(&trace, gzipped(&fs::read(sample("pytorch.json")).unwrap())).unwrap();
        let written = import(&trace, &path, version).unwrap();
        assert!(written.account.is_empty(), "{}", written.account);
        let launch = "SELECT k.name, k.start, k.duration, grid_x, k.tid, r.name FROM kernels k JOIN regions r USING (stack_id)";
        assert_eq!(
            query(&path, launch),
            ["gemm<a, \"b\">|1700000005000020001|4500|256|51|hipLaunchKernel"]
        );
        assert_eq!(
            query(&path, "SELECT name, size FROM memory_copies"),
            ["MEMORY_COPY_HOST_TO_DEVICE|64", "MEMORY_SET|8"]
        );
        assert_eq!(Reader::open(&path).unwrap().first_partition().rank(), Some(3));
        assert_sound(&path);
    }
}

#[test]
fn rocprofv3_json_gets_its_names_and_labels_an_unknown_operation() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let written = import(&sample("rocprofv3.json"), &path, SchemaVersion::default()).unwrap();
    assert_eq!(query(&path, "SELECT name, duration, stack_id FROM kernels"), ["f()|30|4"]);
    assert_eq!(
        query(&path, "SELECT name FROM regions"),
        ["hipLaunchKernel", "HIP_RUNTIME_API_OPERATION_512"]
    );
    assert!(
        written.account.to_string().contains("dropped 2 page_migration"),
        "{}",
        written.account
    );
}

/// The members of the sample's process as JSON text, with `buffer_records` last.
fn rocprofv3_members(pid: i64) -> Vec<String> {
    let trace: Value =
        serde_json::from_slice(&fs::read(sample("rocprofv3.json")).unwrap()).unwrap();
    let mut process = trace["rocprofiler-sdk-tool"][0].as_object().unwrap().clone();
    let records = process.remove("buffer_records").unwrap();
    let counted = json!({
        "dispatch_data": records["kernel_dispatch"][0],
        "records": [{"counter_id": {"handle": 3}, "value": pid}],
    });
    process.insert("metadata".into(), json!({"pid": pid}));
    process.insert("code_objects".into(), json!([]));
    process.insert("counters".into(), json!([{"id": {"handle": 3}, "name": "SQ_WAVES"}]));
    process.insert("callback_records".into(), json!({"counter_collection": [counted]}));
    let members = process.into_iter().chain([("buffer_records".to_owned(), records)]);
    members.map(|(key, value)| format!("{key:?}: {value}")).collect()
}

fn import_processes(folder: &Folder, processes: &[Vec<String>]) -> rocpd_import::Result<Written> {
    let objects: Vec<String> =
        processes.iter().map(|members| format!("{{{}}}", members.join(","))).collect();
    folder.write("trace.json", format!(r#"{{"rocprofiler-sdk-tool": [{}]}}"#, objects.join(",")));
    import(&folder.path("trace.json"), &folder.path("a.db"), SchemaVersion::default())
}

#[test]
fn rocprofv3_json_may_have_several_processes_and_their_members_in_any_order() {
    let folder = Folder::default();
    for rotation in 0..rocprofv3_members(7).len() {
        let mut processes = [rocprofv3_members(7), rocprofv3_members(8)];
        processes[1].rotate_left(rotation);
        import_processes(&folder, &processes).unwrap();
        let values = "SELECT pid, kernel_name, counter_name, CAST(value AS INT) FROM counters_collection ORDER BY pid";
        assert_eq!(query(&folder.path("a.db"), values), ["7|f()|SQ_WAVES|7", "8|f()|SQ_WAVES|8"]);
        let counts = "SELECT (SELECT COUNT(*) FROM kernels), (SELECT COUNT(*) FROM regions)";
        assert_eq!(query(&folder.path("a.db"), counts), ["2|4"]);
    }
}

#[test]
fn rocprofv3_json_may_not_describe_a_process_again_after_its_records() {
    let mut members = rocprofv3_members(7);
    members.push(r#""agents": []"#.to_owned());
    let error = import_processes(&Folder::default(), &[members]).unwrap_err();
    assert!(error.to_string().contains(r#"a process has "agents" twice"#), "{error}");
}

/// Imports the sample CSV set as `save` leaves each file.
fn import_saved(save: impl Fn(String) -> Vec<u8>) -> Result<Vec<String>, String> {
    let (folder, output) = (Folder::default(), Folder::default());
    for name in ["7_kernel_trace.csv", "7_agent_info.csv", "7_counter_collection.csv"] {
        fs::write(folder.path(name), save(fs::read_to_string(sample(name)).unwrap())).unwrap();
    }
    import(&folder.path(""), &output.path("a.db"), SchemaVersion::default())
        .map_err(|error| error.to_string())?;
    let sql = "SELECT k.name, k.start, k.duration, agent_abs_index, (SELECT COUNT(*) FROM rocpd_info_agent), \
        (SELECT value FROM counters_collection c WHERE c.dispatch_id = k.dispatch_id) FROM kernels k ORDER BY 2";
    Ok(query(&output.path("a.db"), sql))
}

#[test]
fn a_csv_file_of_interleaved_guids_gives_each_its_own_rows() {
    let folder = Folder::default();
    let text = fs::read_to_string(sample("7_kernel_trace.csv")).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let rows = (0..160).map(|n| format!("g{},{}\n", n % 80, lines[1 + n / 80]));
    let (csv, path) = (folder.path("kernel_trace.csv"), folder.path("a.db"));
    fs::write(&csv, format!("Guid,{}\n", lines[0]) + &rows.collect::<String>()).unwrap();
    import(&csv, &path, SchemaVersion::default()).unwrap();
    let counts = query(&path, "SELECT SUM(dispatch_id) FROM rocpd_kernel_dispatch GROUP BY guid");
    assert_eq!(counts, ["3"; 80]);
}

#[test]
fn csv_files_as_people_save_them_read_like_clean_ones() {
    let expected = [
        "copy(float*, int)|9007199254740981|10|8|2|16.0",
        "copy(float*, int)|9007199254740995|30|8|2|NULL",
    ];
    let savings: [fn(String) -> Vec<u8>; 7] = [
        |text| text.into(),
        |text| format!("\u{feff}\r\n{}\r\n,,\r\n", text.replace('\n', "\r\n\r\n")).into(),
        |text| {
            text.split_once('\n')
                .map(|(header, rows)| format!("{}\n{rows}", header.replace('"', "").to_uppercase()))
                .unwrap()
                .into()
        },
        |text| text.replace(',', ";").replace("; ", ", ").into(),
        |text| text.replace(',', ";").replace("; ", ", ").replace("16.0", "16,0").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| gzipped(text.as_bytes()),
    ];
    for (number, save) in savings.into_iter().enumerate() {
        assert_eq!(import_saved(save), Ok(expected.map(String::from).to_vec()), "saving {number}");
    }
}

#[test]
fn a_rounded_or_cut_csv_file_is_refused_with_its_cause() {
    let error =
        import_saved(|text| text.replace("9007199254740981", "9.0072E+15").into()).unwrap_err();
    assert!(error.contains("7_kernel_trace.csv: line 3: Start_Timestamp is \"9.0072E+15\", which a spreadsheet has rounded"), "{error}");
    let error = import_saved(|text| text.replace("16.000000", "1.23457E+11").into()).unwrap_err();
    assert!(error.contains("a spreadsheet has rounded"), "{error}");
    let error = import_saved(|text| text.replace("9007199254740991,64,1024\n", "90071").into())
        .unwrap_err();
    assert!(error.contains("it has 11 cells, but the header has 13"), "{error}");
    let with_totals =
        |text: String| if text.contains("Kind") { text + "Total,,,,,,,,,5,9,,\n" } else { text };
    assert!(
        import_saved(|text| with_totals(text).into())
            .unwrap_err()
            .contains("line 4: it has no Agent_Id")
    );
    assert!(
        import_saved(|text| text.replace("Kernel_Name", "Title").into())
            .unwrap_err()
            .contains("needs the columns Kernel_Name")
    );
    let error = import_saved(|text| text.replace(',', ";").replace("16.000000", "16.000").into())
        .unwrap_err();
    assert!(error.contains("Counter_Value is \"16.000\""), "{error}");
}

#[test]
fn a_cut_or_endlessly_nested_trace_is_refused_and_leaves_nothing() {
    let whole = fs::read(sample("pytorch.json")).unwrap();
    let packed = gzipped(&whole);
    let cases = [
        (whole[..600].to_vec(), "truncated"),
        (packed[..packed.len() - 6].to_vec(), "truncated or damaged gzip"),
        ("{\"a\":".repeat(100_000).into(), "nests more than 128 deep"),
    ];
    for (bytes, cause) in cases {
        let folder = Folder::default();
        fs::write(folder.path("t.json"), bytes).unwrap();
        let error = import(&folder.path("t.json"), &folder.path("a.db"), SchemaVersion::default())
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("t.json: ") && error.contains(cause) && folder.listing() == ["t.json"],
            "{error}"
        );
    }
}

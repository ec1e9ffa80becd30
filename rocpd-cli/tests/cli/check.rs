use rocpd_model::SchemaVersion;
use rocpd_tests::{Folder, execute};
use serde_json::{Value, json};

use crate::{event, json, must, run, write};

fn profile() -> Folder {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |writer, context| {
        (0..4).for_each(|n| {
            _ = writer
                .write_kernel_dispatch(&context.dispatch(n, n + 300).with_event(event("K", 1)))
                .unwrap()
        });
    });
    folder
}

#[test]
fn it_says_what_a_file_is_and_where_its_bytes_are() {
    let file = &json(&profile(), "check a.db --columns")["files"][0];
    let partition = json!({
        "guid": "a", "version": "3.0.0", "declared_version": "3.0.0", "writer_state": "finished", "dropped_records": 0, "rank": null,
        "records": { "KernelDispatch": 4 },
    });
    assert_eq!(
        (&file["partitions"], &file["damage"], &file["warnings"]),
        (&json!([partition]), &json!([]), &json!([]))
    );
    let table = file["tables"]
        .as_array()
        .unwrap()
        .iter()
        .find(|table| table["name"] == "rocpd_kernel_dispatch")
        .unwrap();
    assert_eq!([&table["rows"], &table["bytes"], &table["column_bytes"]["end"]], [4, 4096, 8]);
}

#[test]
fn damage_is_counted_and_fails() {
    let folder = profile();
    let sql = "UPDATE rocpd_kernel_dispatch_a SET kernel_id = 99 WHERE id < 3; UPDATE rocpd_kernel_dispatch_a SET end = -1 WHERE id = 4;
        UPDATE rocpd_event_a SET extdata = '{' WHERE id = 1; ALTER TABLE rocpd_info_node_a ADD COLUMN rack";
    execute(&folder.path("a.db"), sql);
    std::fs::write(folder.path("b.db"), "junk").unwrap();
    let (status, out, _) = run(&folder, "check a.db b.db --format json");
    let files = &serde_json::from_str::<Value>(&out).unwrap()["files"];
    let damage = [
        "1 values of rocpd_event.extdata are invalid JSON",
        "2 dangling keys in rocpd_kernel_dispatch.kernel_id, which point at no row of rocpd_info_kernel_symbol",
        "1 rows of rocpd_kernel_dispatch end before they start",
    ];
    let warnings = [
        "differs from schema 3.0.0: column rocpd_info_node.rack is unknown",
        "AMD's view kernels would hide 2 of 4 records",
    ];
    assert_eq!(
        (status, &files[0]["damage"], &files[0]["warnings"]),
        (1, &json!(damage), &json!(warnings))
    );
    assert!(files[1]["damage"][0].as_str().unwrap().contains("not an SQLite database"));
}

#[test]
fn secrets_are_named_and_never_shown_and_redacting_removes_them() {
    let folder = profile();
    let environment = json!({ "HF_TOKEN": "hush1", "proxy": "http://me:hush2@gateway", "TOKENIZERS_PARALLELISM": "1", "PATH": "/bin", "API_KEY": "" });
    let sql = format!(
        "UPDATE rocpd_info_process_a SET environment = '{environment}', command = 'run hush3'; UPDATE rocpd_info_node_a SET hostname = 'hush4', machine_id = 'hush5'"
    );
    execute(&folder.path("a.db"), &sql);
    let report = must(&folder, "check a.db");
    assert!(
        report.contains("look like secrets: HF_TOKEN, proxy\n") && !report.contains("hush"),
        "{report}"
    );

    must(&folder, "convert a.db -o b.db --redact");
    assert!(
        !String::from_utf8_lossy(&std::fs::read(folder.path("b.db")).unwrap()).contains("hush")
    );
    assert_eq!(json(&folder, "summary b.db"), json(&folder, "summary a.db"));
}

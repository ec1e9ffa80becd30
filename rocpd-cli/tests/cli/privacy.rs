//! Tokens reach no output, and users and hosts reach no redacted file.

use std::fs;
use std::path::Path;

use rocpd_model::{AnyWriter, Conversion, SchemaVersion};
use rocpd_tests::{Context, Folder, assert_sound, execute, query, random, sample, versions};
use serde_json::{Value, json};

use crate::pytorch::{event, step, trace};
use crate::{ask, assert_says, must, run, write};

const TOKEN: &str = "q7Zp2Lk9Vx4Tb8Rw";
const USER: &str = "jdoe";
const HOST: &str = "rack7n3";

/// Adds all three to every text column, and to every JSON column, of a file that has every field.
fn plant(path: &Path) {
    let text = format!(" planted {TOKEN} by {USER} on {HOST} in /home/{USER}/project/train.py");
    let frames =
        json!({ "frames": [{ "program_counter": { "function": text, "filename": text } }] });
    let sql = "SELECT tables.name, columns.name, columns.type \
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns \
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'rocpd_metadata%' AND columns.name != 'guid'";
    for row in query(path, sql) {
        let [table, column, declared] = row.split('|').collect::<Vec<_>>()[..] else { panic!() };
        let value = match (column, declared) {
            ("hostname", _) => format!("'{HOST}'"),
            ("call_stack", _) => format!("'{frames}'"),
            ("environment", _) => {
                format!("'{}'", json!({ "HUB_TOKEN": TOKEN, "NCCL_DEBUG_FILE": text }))
            }
            (_, "JSONB") => format!("'{}'", json!({ "message": text })),
            (_, "TEXT") => format!("coalesce(\"{column}\", '') || '{text}'"),
            _ => continue,
        };
        // A column with a list of allowed values cannot hold them.
        execute(path, &format!("UPDATE OR IGNORE {table} SET \"{column}\" = {value}"));
    }
    let metadata =
        &query(path, "SELECT name FROM sqlite_master WHERE name LIKE 'rocpd_metadata_%'")[0];
    execute(
        path,
        &format!("INSERT INTO {metadata} (tag, value) VALUES ('note', '{text}'), ('{text}', '1')"),
    );
}

/// The names and the contents of a file, or of all files in a folder.
fn text_of(path: &Path) -> String {
    let content = if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| text_of(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|ending| ending == "parquet") {
        let file = parquet::file::reader::SerializedFileReader::try_from(path).unwrap();
        file.into_iter().map(|row| row.unwrap().to_string()).collect()
    } else {
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    };
    format!("{}\n{content}", path.display())
}

/// The first and the last version keep their records in different tables.
fn planted_folders() -> impl Iterator<Item = Folder> {
    [versions()[0], *versions().last().unwrap()].into_iter().map(|version| {
        let folder = Folder::default();
        random::write(&folder.path("a.db"), version, 1);
        plant(&folder.path("a.db"));
        fs::create_dir(folder.path("out")).unwrap();
        folder
    })
}

#[test]
fn a_token_is_in_no_default_output() {
    for folder in planted_folders() {
        let mut lines = vec![
            ("summary a.db --by-rank --format json", None),
            ("summary a.db --format csv --kernel-rename", None),
            ("analyze a.db --format json --by-shape", None),
            ("analyze a.db -o", Some("out/analysis.html")),
            ("compare a.db a.db -o", Some("out/comparison.html")),
            ("query a.db --format json --query SELECT*FROM(gpu_work)", None),
            ("query a.db --format json --query SELECT*FROM(processes)", None),
            ("query a.db --format json --query SELECT*FROM(rocpd_info_process)", None),
            ("query a.db --format json --query SELECT*FROM(rocpd_metadata)", None),
            ("query a.db --format json --query SELECT*FROM(regions)", None),
            ("query a.db --format json --query SELECT*FROM(records.regions)", None),
            ("query a.db --format json --query SELECT*FROM(kernels)", None),
            ("activity-profile a.db --python --hsa -o", Some("out/profile.cali")),
            ("roofline a.db --compare a.db --format json", None),
            ("convert a.db -o", Some("out/all.db")),
            ("convert a.db --sql --start 10% -o", Some("out/cut.db")),
            ("export a.db -o", Some("out/a.pftrace")),
            ("export a.db --start 10% --wide-counters -o", Some("out/a.csv")),
        ];
        lines
            .extend(cfg!(feature = "parquet").then_some(("export a.db -o", Some("out/a.parquet"))));
        for (line, output) in lines {
            let line = format!("{line} {}", output.unwrap_or_default());
            let (status, out, err) = run(&folder, line.trim_end());
            assert_eq!(status, 0, "{line}: {err}");
            let all =
                out + &err + &output.map(|name| text_of(&folder.path(name))).unwrap_or_default();
            assert!(all.contains("planted"), "{line} shows none of the planted texts");
            assert!(!all.contains(TOKEN), "{line}");
        }
        let (_, out, err) = run(&folder, "check a.db --columns --format json");
        assert!(out.contains("HUB_TOKEN") && !(out + &err).contains(TOKEN));

        Conversion::new().run(&[folder.path("a.db")], folder.path("out/library.db")).unwrap();
        assert!(!text_of(&folder.path("out/library.db")).contains(TOKEN));
    }
}

#[test]
fn a_redacted_file_has_no_token_user_host_or_folder() {
    for folder in planted_folders() {
        for (number, version) in ["", " --schema latest", " --schema 3"].into_iter().enumerate() {
            must(&folder, &format!("convert a.db -o out/{number}.db --redact{version}"));
            let path = folder.path(&format!("out/{number}.db"));
            assert_sound(&path);
            let text = text_of(&path);
            assert!(text.contains("planted") && text.contains("/train.py"));
            for private in [TOKEN, USER, HOST, "/home", "project"] {
                assert!(!text.contains(private), "{private}{version}");
            }
        }
    }
}

#[test]
fn a_trace_without_an_environment_loses_its_user_too() {
    let folder = Folder::default();
    let frame =
        |path: &str| event("python_function", &format!("{path}(7): run"), "400", (1, 2), "");
    let events = [
        frame(&format!("/home/{USER}/model/util.py")),
        frame(&format!("/scratch/{USER}/data/util.py")),
        frame("/scratch/colleague/data/load.py"),
        event(
            "cpu_op",
            "triton",
            "400",
            (4, 2),
            &format!(r#""kernel_file": "/tmp/inductor_{USER}/ab/k.py""#),
        ),
        event("user_annotation", &format!("{USER}_run on {HOST}"), "400", (0, 90), ""),
        step("aten::mm", ["400", "0"], 10, 40),
    ];
    folder.write("t.json", trace(&format!(r#""host_name": "{HOST}.example.org","#), &events));
    must(&folder, "convert t.json -o a.db --redact");
    let text = text_of(&folder.path("a.db"));
    for private in [USER, HOST, "example.org", "colleague", "/home", "/scratch"] {
        assert!(!text.contains(private), "{private}");
    }
    assert!(text.contains("/k.py"));
    let sql = "SELECT count(DISTINCT name) FROM regions WHERE name LIKE '%/util.py(7): run'";
    assert_eq!(query(&folder.path("a.db"), sql), ["2"]);
}

#[test]
fn a_private_name_in_a_guid_is_replaced() {
    let folder = Folder::default();
    let options = AnyWriter::options(SchemaVersion::default()).guid(format!("{HOST}-100"));
    let mut writer = options.create(folder.path("a.db")).unwrap();
    Context::register_on(&mut writer, HOST, 100);
    writer.finish().unwrap();
    must(&folder, "convert a.db -o b.db --redact --strict");
    assert!(!text_of(&folder.path("b.db")).contains(HOST));
}

#[test]
fn only_the_variables_that_affect_performance_keep_their_values() {
    let folder = Folder::default();
    write(&folder, "a", SchemaVersion::default(), |_, _| {});
    let kept = json!({ "HIP_VISIBLE_DEVICES": "0,1", "NCCL_ALGO": "Ring", "OMP_NUM_THREADS": "8", "RANK": "3" });
    let others = json!({
        "HF_TOKEN": TOKEN,
        "NCCL_AUTH_KEY": "abc",
        "NCCL_NET_URL": "https://me:pw@store",
        "HIP_LICENCE": "d41d8cd98f00b204e9800998ecf8427e",
        "MYAPP_MODE": "fast",
        "MYAPP_PASSWORD": "sesame",
        "PATH": "/bin",
    });
    let mut all = kept.clone();
    all.as_object_mut().unwrap().extend(others.as_object().unwrap().clone());
    execute(
        &folder.path("a.db"),
        &format!("UPDATE rocpd_info_process_a SET environment = '{all}'"),
    );
    let environment = |flags: &str| -> Value {
        must(&folder, &format!("convert a.db -o b.db --force --strict{flags}"));
        let stored = query(&folder.path("b.db"), "SELECT environment FROM rocpd_info_process");
        serde_json::from_str(&stored[0]).unwrap()
    };

    let mut expected = kept;
    for name in others.as_object().unwrap().keys() {
        expected[name] = Value::Null;
    }
    assert_eq!(environment(""), expected);
    assert!(!must(&folder, "check b.db").contains("secrets"));
    assert_says(&folder, "convert a.db -o c.db", 0, "a.db: the values of 7 environment variables");

    expected["MYAPP_MODE"] = "fast".into();
    expected["HF_TOKEN"] = TOKEN.into();
    assert_eq!(environment(" --keep-env MYAPP_*,HF_TOKEN"), expected);
    assert_eq!(environment(" --redact"), json!({}));
    assert_eq!(environment(" --redact --keep-env NCCL_*"), json!({ "NCCL_ALGO": "Ring" }));
    let shown = "SELECT environment ->> 'PATH' AS path, environment ->> 'HF_TOKEN' AS token FROM rocpd_info_process";
    assert_eq!(ask(&folder, "a.db", shown), json!([{ "path": "/bin", "token": "<secret>" }]));
}

#[test]
fn an_imported_command_line_has_no_token() {
    let folder = Folder::default();
    let metadata = format!(r#""pid": 7, "command": ["serve", "--api-key", "{TOKEN}"]"#);
    let original = fs::read_to_string(sample("rocprofv3.json")).unwrap();
    folder.write("r.json", original.replace(r#""pid": 7"#, &metadata));
    must(&folder, "convert r.json -o a.db");
    let stored = query(&folder.path("a.db"), "SELECT command FROM rocpd_info_process");
    assert_eq!(stored, ["serve --api-key <secret>"]);
}

//! Against the facts of the format, and real profiles with their right answers.

use std::path::Path;

use rocpd_model::{AnyWriter, Conversion, Reader, SchemaVersion};
use rocpd_tests::contents::Contents;
use rocpd_tests::{Folder, assert_sound, execute, query, random, reference, rows, versions};
use rusqlite::{Connection, OpenFlags};
use serde_json::Value;

use crate::assert_fails;
use crate::summary::summarize;

const REAL_FILES: [&str; 3] =
    ["gfx1250_results.db", "rocprof-sys-synthetic.db", "mi300x-v4-slice.db"];

fn ask(name: &str, sql: &str) -> Vec<String> {
    rows(
        &Connection::open_with_flags(
            reference(&format!("data/rocpd/{name}")),
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )
        .unwrap(),
        sql,
    )
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn check_table(path: &Path, table: &Value) {
    let name = format!("{}_t", text(&table["name"]));
    let sql = query(path, &format!("SELECT sql FROM sqlite_master WHERE name = '{name}'")).concat();
    let (mut columns, mut unique, mut checks) = (Vec::new(), Vec::new(), Vec::new());
    for column in list(&table["columns"]) {
        let own = text(&column["name"]);
        let default = match &column["default"] {
            Value::Null => "NULL".to_owned(),
            other => other.to_string().replace("{{guid}}", "t"),
        };
        let flag = |key: &str| u8::from(column[key] == true);
        columns.push(format!(
            "{own}|{}|{}|{default}|{}",
            text(&column["type"]),
            flag("not_null"),
            flag("primary_key")
        ));
        unique.extend((column["unique"] == true).then_some(own));
        if let Some(values) = column["one_of"].as_array() {
            let values: Vec<String> =
                values.iter().map(|value| value.to_string().replace('"', "'")).collect();
            checks.push(format!("CHECK (\"{own}\" IN ({}))", values.join(", ")));
        } else if let Some(check) = column.get("check") {
            checks.push(format!("CHECK (\"{own}\" {} {})", text(&check["op"]), check["column"]));
        }
    }
    assert_eq!(
        query(
            path,
            &format!(
                "SELECT name, type, \"notnull\", dflt_value, pk FROM pragma_table_info('{name}')"
            )
        ),
        columns
    );
    let indexed = format!(
        "SELECT c.name FROM pragma_index_list('{name}') i, pragma_index_info(i.name) c WHERE i.\"unique\" ORDER BY cid"
    );
    assert_eq!(query(path, &indexed), unique);
    assert!(
        checks.iter().all(|check| sql.contains(check))
            && sql.matches("CHECK").count() == checks.len(),
        "{sql}"
    );
    assert!(sql.contains("AUTOINCREMENT"));
    assert_eq!(sql.contains("ON CONFLICT ABORT"), table.to_string().contains("unique_on_conflict"));
    let keys =
        list(&table["foreign_key_order"]).iter().map(|key| {
            let to = &list(&table["columns"]).iter().find(|column| column["name"] == *key).unwrap()
                ["references"];
            format!(
                "{}|{}_t|{}|{}|{}",
                text(key),
                text(&to["table"]),
                text(&to["column"]),
                text(&to["on_update"]),
                text(&to["on_delete"])
            )
        });
    let actual = format!(
        "SELECT \"from\", \"table\", \"to\", on_update, on_delete FROM pragma_foreign_key_list('{name}') ORDER BY id DESC"
    );
    assert_eq!(query(path, &actual), keys.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs the reference material"]
fn tables_indexes_and_view_columns_equal_the_facts_of_the_format() {
    let has_facts =
        |it: &SchemaVersion| reference("format").join(format!("rocpd-{it}.json")).exists();
    let described: Vec<_> = versions().into_iter().filter(has_facts).collect();
    assert!(described.contains(&SchemaVersion::default()));
    for version in described {
        let folder = Folder::default();
        let path = folder.path("a.db");
        AnyWriter::options(version).guid("t").create(&path).unwrap().finish().unwrap();
        let facts: Value = serde_json::from_slice(
            &std::fs::read(reference(&format!("format/rocpd-{version}.json"))).unwrap(),
        )
        .unwrap();
        let names = |sort: &str| {
            query(
                &path,
                &format!(
                    "SELECT name FROM sqlite_master WHERE type = '{sort}' AND name NOT GLOB 'sqlite_*'"
                ),
            )
        };

        assert_eq!(
            names("table"),
            list(&facts["tables"])
                .iter()
                .map(|t| format!("{}_t", text(&t["name"])))
                .collect::<Vec<_>>()
        );
        list(&facts["tables"]).iter().for_each(|table| check_table(&path, table));
        assert_eq!(names("index").len(), list(&facts["indexes"]).len());
        for index in list(&facts["indexes"]) {
            let name = text(&index["name"]).replace("{{uuid}}", "_t");
            assert_eq!(
                query(&path, &format!("SELECT name FROM pragma_index_info('{name}')")),
                list(&index["columns"])
            );
        }
        // The facts list no views for the patch versions.
        assert!(
            list(&facts["views"]).is_empty() || names("view").len() == list(&facts["views"]).len()
        );
        for view in list(&facts["views"]) {
            let columns = query(
                &path,
                &format!("SELECT name FROM pragma_table_info('{}')", text(&view["name"])),
            );
            assert_eq!(columns, list(&view["columns"]));
        }
    }
}

#[test]
#[ignore = "needs the reference material"]
fn amds_views_over_our_tables_give_the_rows_of_our_views() {
    let of_amd = |column: &str| {
        ask(
            REAL_FILES[0],
            &format!(
                "SELECT {column} FROM sqlite_master WHERE type = 'view' AND name NOT GLOB 'rocpd_*'"
            ),
        )
    };
    let (views, definitions) = (of_amd("name"), of_amd("sql"));
    assert_eq!(views.len(), 21);
    let mut with_rows = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let folder = Folder::default();
        let (ours, theirs) = (folder.path("ours.db"), folder.path("theirs.db"));
        random::write(&ours, SchemaVersion::V3_0_0, seed);
        std::fs::copy(&ours, &theirs).unwrap();
        execute(
            &theirs,
            &views
                .iter()
                .zip(&definitions)
                .map(|(view, sql)| format!("DROP VIEW {view}; {sql};"))
                .collect::<String>(),
        );
        for view in &views {
            // Only these define an order.
            let is_ordered = ["top_kernels", "scratch_memory"].contains(&view.as_str());
            let [ours, theirs] = [&ours, &theirs].map(|path| {
                let mut rows = query(path, &format!("SELECT * FROM {view}"));
                rows.sort_by_key(|row| (!is_ordered).then(|| row.clone()));
                rows
            });
            assert_eq!(ours, theirs, "{view}, seed {seed}");
            with_rows.extend((!ours.is_empty()).then_some(view));
        }
    }
    assert_eq!(with_rows.len(), views.len());
}

#[test]
#[ignore = "needs the reference material"]
fn real_files_convert_to_every_version_and_back() {
    let contents = |path: &Path| Contents::of(Reader::open(path).unwrap().first_partition());
    for name in REAL_FILES {
        let original = reference(&format!("data/rocpd/{name}"));
        let (own, expected) = (
            Reader::open(&original).unwrap().first_partition().version(),
            contents(&original).with_os_thread_ids(),
        );
        for version in versions() {
            let folder = Folder::default();
            let (there, back) = (folder.path("there.db"), folder.path("back.db"));
            let mut account = Conversion::new()
                .version(version)
                .run(&[&original], &there)
                .unwrap()
                .written
                .account;
            account.merge(
                &Conversion::new().version(own).run(&[&there], &back).unwrap().written.account,
            );
            for path in [there, back] {
                assert_sound(&path);
                expected.assert_differs_by(&contents(&path), &account);
                assert_eq!(contents(&path).0.len(), expected.0.len());
                assert_eq!(summarize(&[path]).0, summarize(std::slice::from_ref(&original)).0);
            }
        }
    }
}

#[test]
#[ignore = "needs the reference material"]
fn summaries_of_real_files_give_the_right_answers() {
    let summary = |name: &str| summarize(&[reference(&format!("data/rocpd/{name}"))]).0;
    for name in &REAL_FILES[..2] {
        let summary = summary(name);
        for (rows, view) in [
            (&summary.kernels, "kernels"),
            (&summary.memory_copies, "memory_copies"),
            (&summary.regions, "regions"),
        ] {
            let shown = rows.iter().map(|r| {
                format!(
                    "{}|{}|{}|{}|{}|{:?}",
                    r.name, r.calls, r.total_ns, r.min_ns, r.max_ns, r.mean_ns
                )
            });
            let sql = format!(
                "SELECT name, COUNT(*), SUM(duration), MIN(duration), MAX(duration), AVG(duration) FROM {view} GROUP BY 1 ORDER BY 3 DESC, 1"
            );
            assert_eq!(shown.collect::<Vec<_>>(), ask(name, &sql));
        }
        let shares: Vec<String> =
            summary.kernels.iter().map(|row| format!("{:?}", row.percent)).collect();
        assert_eq!(shares, ask(name, "SELECT percentage FROM top_kernels"));
        assert_eq!(
            ask(name, "SELECT GpuTime, WallTime FROM busy"),
            [format!("{}|{}", summary.gpu.busy_ns, summary.gpu.span_ns)]
        );
    }
    let slice = summary(REAL_FILES[2]);
    let calls = [&slice.kernels, &slice.memory_copies, &slice.regions]
        .map(|rows| rows.iter().map(|row| row.calls).sum::<u64>());
    assert_eq!(
        (calls, slice.kernels.iter().map(|row| row.total_ns).sum::<u128>()),
        ([20, 2, 40], 148_019)
    );
    assert_fails(
        Reader::open(reference("data/not-rocpd/matmul.rpd")),
        "matmul.rpd: not a rocpd profile",
    );
}

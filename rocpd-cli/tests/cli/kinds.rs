//! Every kind of record reaches every command. This names none, so it also tests a new table.

use std::fs;

use parquet::file::reader::{FileReader, SerializedFileReader};
use rocpd_model::records::{Event, PmcEvent};
use rocpd_model::{
    AnyWriter, Column, ColumnBatch, Description, FieldDescription, FieldType, Kind, SchemaVersion,
    Texts,
};
use rocpd_tests::{Context, Folder};

use crate::{json, must, run};

/// Writes two records, at 100 and at 900 ns if they have times. Each text says if it is private.
fn write_two(folder: &Folder, kind: &'static Description, version: SchemaVersion) {
    let mut writer = AnyWriter::options(version).lossy(true).create(folder.path("a.db")).unwrap();
    let context = Context::register(&mut writer);
    let mut batch = ColumnBatch::new(kind, 2);
    let is_held = |field: &&FieldDescription| version.holds_field_of(kind, field.name);
    for field in kind.fields.iter().filter(is_held) {
        let text = if field.is_private { "[\"private\"]" } else { "[\"public\"]" };
        let column = match field.field_type {
            _ if Some(field.name) == kind.start => vec![100, 900].into(),
            _ if Some(field.name) == kind.end => vec![110, 910].into(),
            FieldType::Text => Texts::from_iter([Some(text); 2]).into(),
            FieldType::Shared(target) if target == Event::DESCRIPTION => {
                writer.write_batch(&ColumnBatch::new(target, 2)).unwrap()
            }
            FieldType::Handle(target) if target.name == "Thread" => {
                Column::from_iter([context.thread; 2])
            }
            _ => continue,
        };
        batch = batch.with(field.name, column).unwrap();
    }
    writer.write_batch(&batch).unwrap();
    writer.finish().unwrap();
}

fn count(folder: &Folder, file: &str, kind: &Description) -> u64 {
    let check = json(folder, &format!("check {file}"));
    check["files"][0]["partitions"][0]["records"][kind.name].as_u64().unwrap_or(0)
}

fn assert_exported(folder: &Folder, kind: &Description) {
    for format in ["csv", "parquet", "perfetto"] {
        let (status, out, err) = run(folder, &format!("export a.db --format {format} -o {format}"));
        // AMD's format has a counter value only beside its dispatch, and these have none.
        let is_told = kind == PmcEvent::DESCRIPTION && err.contains("2 PmcEvent records have no");
        assert!(status == 0 && (out.contains(": 2 records") || is_told), "{kind:?}: {out}{err}");
    }
    let table = fs::read_dir(folder.path("parquet").join(kind.export_name)).unwrap();
    let file = fs::File::open(table.last().unwrap().unwrap().path()).unwrap();
    assert_eq!(SerializedFileReader::new(file).unwrap().metadata().file_metadata().num_rows(), 2);
    if kind.start.is_some() {
        let files = fs::read_dir(folder.path("csv")).unwrap();
        let text: String =
            files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
        assert!(text.contains(",100") && text.contains(",900"), "{kind:?}: {text}");
    }
}

#[test]
fn every_kind_is_checked_counted_cut_redacted_and_exported() {
    for kind in Description::records() {
        let folder = Folder::default();
        let version = SchemaVersion::ALL.iter().find(|version| version.holds_kind(kind)).unwrap();
        write_two(&folder, kind, *version);
        assert_eq!(count(&folder, "a.db", kind), 2, "{kind:?}");

        let summary = json(&folder, "summary a.db");
        let rows = ["kernels", "memory_copies", "memory_allocations", "regions"]
            .map(|table| &summary[table]);
        let calls = rows.iter().flat_map(|it| it.as_array().unwrap()).map(|row| &row["calls"]);
        let counts = calls.chain(summary["other_records"].get(kind.name));
        assert_eq!(counts.map(|it| it.as_u64().unwrap()).sum::<u64>(), 2, "{kind:?}");

        must(&folder, "convert a.db -o cut.db --start 50 --end 200");
        let expected = if kind.start.is_some() { 1 } else { 2 };
        assert_eq!(count(&folder, "cut.db", kind), expected, "{kind:?}");

        must(&folder, "convert a.db -o redacted.db --redact");
        assert_eq!(count(&folder, "redacted.db", kind), 2, "{kind:?}");
        let bytes = fs::read(folder.path("redacted.db")).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("[\"private\"]"), "{kind:?}");

        assert_exported(&folder, kind);
        println!("found {} in every command", kind.name);
    }
}

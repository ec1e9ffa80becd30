//! The command keeps every flag, variable, JSON key and exported column that it has released.

use std::collections::BTreeSet;
use std::fs::{self, File};

use parquet::file::reader::{FileReader, SerializedFileReader};
use rocpd_model::SchemaVersion;
use rocpd_tests::{Folder, random};
use serde_json::Value;

use crate::{json, must, sample_run};

type Interface = BTreeSet<String>;

fn add_flags(folder: &Folder, interface: &mut Interface) {
    let help = must(folder, "--help");
    let listed = help.split("Commands:\n").nth(1).unwrap().lines();
    let commands = listed.map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|command| *command != "help") {
        interface.insert(format!("command {command}"));
        for line in must(folder, &format!("{command} -h")).lines() {
            let words = line.split([' ', ',']).filter(|word| !word.is_empty());
            let flags: Vec<&str> = words.take_while(|word| word.starts_with('-')).collect();
            interface.extend(flags.iter().map(|flag| format!("flag {command} {flag}")));
            if let (Some(flag), Some((_, rest))) = (flags.last(), line.split_once("values: ")) {
                let values = rest.trim_end_matches(']').split(", ");
                interface.extend(values.map(|value| format!("flag {command} {flag} {value}")));
            }
        }
    }
}

fn add_keys(path: &str, value: &Value, interface: &mut Interface) {
    interface.insert(format!("json {path}"));
    for element in value.as_array().into_iter().flatten() {
        add_keys(path, element, interface);
    }
    for (key, member) in value.as_object().into_iter().flatten() {
        add_keys(&format!("{path}.{key}"), member, interface);
    }
}

fn add_columns(folder: &Folder, interface: &mut Interface) {
    for (seed, name) in [(1, "3.0.5"), (2, "4.0.0")] {
        let version: SchemaVersion = name.parse().unwrap();
        random::write(&folder.path(&format!("{seed}.db")), version, seed);
    }
    must(folder, "export 1.db 2.db --format csv --wide-counters -o csv");
    must(folder, "export 1.db 2.db --format parquet -o parquet");
    let entries = |path| fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    for path in entries(folder.path("csv")) {
        let name = path.file_name().unwrap().display();
        let mut reader = csv::Reader::from_path(&path).unwrap();
        interface.extend(reader.headers().unwrap().iter().map(|it| format!("csv {name} {it}")));
    }
    for table in entries(folder.path("parquet")) {
        let name = table.file_name().unwrap().display();
        let file = File::open(entries(table.clone()).next().unwrap()).unwrap();
        let reader = SerializedFileReader::new(file).unwrap();
        for column in reader.metadata().file_metadata().schema_descr().columns() {
            interface.insert(format!(
                "parquet {name} {} {}",
                column.name(),
                column.physical_type()
            ));
        }
    }
}

#[test]
fn everything_in_the_released_interface_is_still_there() {
    let (folder, mut interface) = (sample_run(), Interface::new());
    add_flags(&folder, &mut interface);
    add_columns(&folder, &mut interface);
    let ceilings = "--ceilings sample/roofline.csv";
    for (name, line) in [
        ("summary", "summary sample/before --by-rank"),
        ("check", "check sample/before"),
        ("activity-profile", "activity-profile sample/before"),
        ("roofline", &format!("roofline sample/before {ceilings}")),
        ("roofline-compare", &format!("roofline sample/before --compare sample/after {ceilings}")),
    ] {
        add_keys(name, &json(&folder, line), &mut interface);
    }
    let variables = must(&folder, "record -o out --print-env");
    let names = variables.split([' ', '=', '\n']).filter(|word| word.starts_with("ROCPD_RS_"));
    interface.extend(names.map(|name| format!("variable {name}")));

    let released = include_str!("../../../tests/release/interface.txt");
    let lost: Vec<&str> = released.lines().filter(|line| !interface.contains(*line)).collect();
    assert!(released.lines().count() > 400 && lost.is_empty(), "{lost:#?}");
}

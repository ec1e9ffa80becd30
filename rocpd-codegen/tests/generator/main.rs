//! The generator, on small templates and on the real ones.

mod basics;
mod gate;
mod inheritance;
mod languages;
mod ordinary;
mod property;
mod queries;

use rocpd_codegen::{Generated, Script, Template, generate};

fn template(name: &str, sql: &str) -> Template {
    Template { name: name.to_owned(), scripts: vec![Script::new("a.sql", sql)] }
}

/// A small format with a metadata table, a registered kind and a record.
const FIRST: &str = "
    -- @metadata
    CREATE TABLE x_metadata{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);
    INSERT INTO x_metadata{{uuid}} (tag, value) VALUES ('version', '{{schema_version}}');
    -- A card in a machine.
    -- @registered Card
    CREATE TABLE x_device{{uuid}} (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE x_copy{{uuid}} (
        id INTEGER PRIMARY KEY,
        device_id INTEGER NOT NULL REFERENCES x_device{{uuid}},
        start BIGINT NOT NULL,
        stop BIGINT NOT NULL,
        -- How many bytes.
        size INTEGER NOT NULL, -- @unsigned
        note TEXT -- @absent 'nothing'
    );";

/// Generates [`FIRST`] and a second version, whose files are given.
fn second_version(files: &[&str]) -> Result<Generated, String> {
    let scripts = (0..).zip(files).map(|(n, sql)| Script::new(&format!("{n}.sql"), sql)).collect();
    generate(&[template("1.0.0", FIRST), Template { name: "2.0.0".to_owned(), scripts }])
        .map_err(|faults| faults.to_string())
}

/// The same for a version that extends the first.
#[track_caller]
fn extended(sql: &str) -> Generated {
    second_version(&["-- @extends 1.0.0", sql]).unwrap_or_else(|faults| panic!("{sql}\n{faults}"))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

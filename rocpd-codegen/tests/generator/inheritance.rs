//! What a version takes from earlier ones, and what it may not lose in silence.

use crate::{assert_has, extended, second_version};

const BARE: &str = "
    CREATE TABLE x_metadata{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);
    CREATE TABLE x_device{{uuid}} (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE x_copy{{uuid}} (
        id INTEGER PRIMARY KEY, device_id INTEGER NOT NULL REFERENCES x_device{{uuid}},
        start BIGINT NOT NULL, stop BIGINT NOT NULL, size INTEGER NOT NULL, note TEXT
    );";

#[test]
fn bare_sql_in_any_order_takes_annotations_comments_and_metadata_rows_by_name() {
    let view = "CREATE VIEW sizes AS SELECT size FROM x_copy;";
    let generated = second_version(&[view, BARE]).unwrap();
    assert_eq!(generated.decisions, [("2.0.0".to_owned(), Vec::new())]);
    for comment in ["A card in a machine.", "How many bytes."] {
        assert_has(&generated.model["v2_0_0/tables.rs"], comment);
    }
    assert_has(&generated.model["v2_0_0/definition.rs"], "'2.0.0'");
    assert_eq!(generated.model, second_version(&[BARE, view]).unwrap().model);
}

#[test]
fn a_new_table_is_described_for_the_commands() {
    let table = "CREATE TABLE x_stall{{uuid}} (
        id INTEGER PRIMARY KEY, start BIGINT NOT NULL, end BIGINT NOT NULL, why TEXT -- @private
    );";
    let generated = extended(&format!("-- @named_by why @export pauses\n{table}"));
    for part in [r#"export_name: "pauses""#, r#"named_by: &["why"]"#, ".private()"] {
        assert_has(&generated.model["descriptions.rs"], part);
    }
    for (annotation, fault) in [
        ("@named_by how", "`Stall` has no field `how`"),
        ("@view stalls", "there is no view `stalls`"),
        ("@export copy", "`copy`"),
    ] {
        let files = ["-- @extends 1.0.0", &format!("-- {annotation}\n{table}")];
        assert_has(&second_version(&files).err().unwrap(), fault);
    }
}

#[test]
fn an_annotation_can_say_none() {
    let layouts =
        |notes| second_version(&[BARE, notes]).unwrap().model["v2_0_0/layouts.rs"].clone();
    let own_note = r#"Source::new("note", "note"),"#;
    assert!(!layouts("").contains(own_note));
    assert_has(&layouts("-- @for x_copy.note @none"), own_note);
}

#[test]
fn a_further_file_describes_a_new_table_by_name() {
    let table = "CREATE TABLE x_fault{{uuid}} (id INTEGER PRIMARY KEY, address INTEGER NOT NULL);";
    let notes = "-- @for x_fault @record PageFault\n-- A missing page.\n\n-- @for x_fault.address @unsigned";
    let generated = second_version(&[notes, BARE, table]).unwrap();
    for part in ["/// A missing page.", "pub struct PageFault", "pub address: u64"] {
        assert_has(&generated.model["records.rs"], part);
    }
    assert_has(&generated.decisions[0].1.join("\n"), "PageFault");
    let faults = second_version(&["-- @for x_fault.adress @unsigned", BARE, table]).unwrap_err();
    assert_has(&faults, "0.sql:1:");
}

#[test]
fn a_required_field_without_a_place_is_a_fault_that_names_the_remedies() {
    let faults = second_version(&[&BARE.replace("size INTEGER NOT NULL, ", "")]).unwrap_err();
    for part in ["`Copy.size`", "@field", "@computed", "@without"] {
        assert_has(&faults, part);
    }
    let optional = second_version(&[&BARE.replace(", note TEXT", "")]).unwrap();
    assert_has(&optional.decisions[0].1.join("\n"), "Copy.note");
}

#[test]
fn a_computed_column_holds_the_field_that_it_is_made_from() {
    let lasting = BARE.replace("stop BIGINT", "duration BIGINT");
    assert_has(&second_version(&[&lasting]).unwrap_err(), "`Copy.stop`");
    let generated = second_version(&[&lasting, "-- @for x_copy.duration @computed stop - start"]);
    assert!(!generated.unwrap().model["records.rs"].contains("duration"));
}

#[test]
fn a_table_that_many_rows_point_at_is_registered() {
    let generated = extended(
        "CREATE TABLE x_group{{uuid}} (id INTEGER PRIMARY KEY, members INTEGER);
        CREATE TABLE x_barrier{{uuid}} (id INTEGER PRIMARY KEY, group_id INTEGER REFERENCES x_group{{uuid}});",
    );
    assert_has(&generated.model["writers.rs"], "pub fn register_group(");
    assert_has(&generated.model["records.rs"], "pub group: Option<Handle<Group>>");
}

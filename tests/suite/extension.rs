use diesel::prelude::*;
use rocpd_model::rows::{Connection, Id};
use rocpd_model::{Reader, SchemaVersion};
use rocpd_tests::{Folder, assert_sound};

use crate::{assert_fails, start};

rocpd_schema_macros::schema!(mod awkward = "schemas/awkward");
rocpd_schema_macros::schema!(mod notes = "schemas/notes");

#[test]
fn awkward_names_and_declared_types_round_trip() {
    use awkward::*;
    let mut connection = Connection::<Schema>::in_memory("a").unwrap();
    let new = NewMatchRow {
        id: None,
        r#type: MatchType::Value3d,
        type_: 4_294_967_297,
        end: Some(2),
        self_: Some("me".to_owned()),
        table_: Some(0.5),
        r#gen: Some(vec![0, 255]),
        _3d: Some(1),
        match_: None,
        a_b_ue9: None,
    };
    connection.insert(&new).unwrap();
    connection.insert(&NewMatchRow { r#type: MatchType::ItSQuoted, ..new.clone() }).unwrap();
    connection.insert(&NewMatchRow { r#type: MatchType::Self_, ..new.clone() }).unwrap();
    let NewMatchRow { r#type, type_, end, self_, table_, r#gen, _3d, .. } = new;
    let (id, match_, a_b_ue9) = (Id::new(1), Some(1.5), Some("it's".to_owned()));
    let expected = MatchRow { id, r#type, type_, end, self_, table_, r#gen, _3d, match_, a_b_ue9 };
    assert_eq!(
        r#match::table.select(MatchRow::as_select()).first(connection.diesel()),
        Ok(expected)
    );
    let groups = flat_matches::view.load::<FlatMatchesRow>(connection.diesel()).unwrap();
    assert!(
        groups.iter().map(|row| (row.r#type, row.count)).eq([
            MatchType::Value3d,
            MatchType::ItSQuoted,
            MatchType::Self_
        ]
        .map(|t| (t, 1)))
    );
}

#[test]
fn a_text_primary_key_stays_nullable() {
    use awkward::*;
    let mut connection = Connection::<Schema>::in_memory("a").unwrap();
    connection.insert(&NewSettingRow { key: None, level: Some(SettingLevel::Minus1) }).unwrap();
    let row = setting::table.first::<SettingRow>(connection.diesel());
    assert_eq!(row, Ok(SettingRow { key: None, level: Some(SettingLevel::Minus1) }));
}

#[test]
fn an_extension_adds_its_tables_to_a_profile_that_still_reads() {
    use notes::{NewNoteRow, rocpd_note, rocpd_region};
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V3_0_0);
    let region_id = Id::new(writer.write_region(&context.region("r", 5, 9)).unwrap().handle.id());
    writer.finish().unwrap();

    let mut connection = Connection::<notes::Schema>::open(&path).unwrap();
    connection
        .insert(&NewNoteRow { id: None, guid: None, region_id, text: "slow".to_owned() })
        .unwrap();
    let joined = rocpd_note::table
        .inner_join(rocpd_region::table)
        .select((rocpd_note::text, rocpd_region::end));
    assert_eq!(joined.load(connection.diesel()), Ok(vec![("slow".to_owned(), 9_i64)]));
    assert_sound(&path);
    assert_eq!(
        Reader::open(&path).unwrap().first_partition().notices(),
        [
            "differs from schema 3.0.0: table rocpd_label is unknown; table rocpd_label_use is unknown; table rocpd_note is unknown"
        ]
    );
    assert_fails(
        Connection::<rocpd_model::V4>::open(&path),
        "column rocpd_region.start_id is missing",
    );

    Connection::<notes::Schema>::create(folder.path("b.db"), "b").unwrap();
    assert_eq!(
        Reader::open(folder.path("b.db")).unwrap().first_partition().tag("schema_version"),
        Some("3.0.0")
    );
}

#[test]
fn a_table_without_a_guid_is_joined_within_its_partition() {
    use awkward::*;
    let mut connection = Connection::<Schema>::in_memory("a").unwrap();
    for guid in ["a", "b"] {
        connection.use_partition(guid).unwrap();
        let new = diesel::insert_into(r#match::table)
            .values((r#match::r#type.eq(MatchType::Self_), r#match::type_.eq(1)));
        let row: MatchRow = connection.get_result(new).unwrap();
        connection.insert(&NewRemarkRow { out: Some(row.id), value: None }).unwrap();
    }
    assert_eq!(
        connection.get_result::<i64>(remark::table.inner_join(r#match::table).count()).unwrap(),
        2
    );
}

#[test]
fn a_view_of_ones_own_works_on_a_profile_that_is_only_read() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V3_0_0);
    writer.write_region(&context.region("r", 5, 9)).unwrap();
    writer.finish().unwrap();
    let before = folder.read("a.db");
    let connections = [
        Reader::open(&path).unwrap().connection(notes::Schema).unwrap(),
        rocpd_model::Profile::open([&path]).unwrap().connection(notes::Schema).unwrap(),
        Connection::<notes::Schema>::open(&path).unwrap(),
    ];
    for mut connection in connections {
        let lengths = notes::region_notes::view
            .select((notes::region_notes::length, notes::region_notes::text));
        assert_eq!(connection.load::<(i64, Option<String>)>(lengths).unwrap(), [(4, None)]);
    }
    assert!(before == folder.read("a.db"));
}

#[test]
fn a_key_of_values_tells_partitions_apart_by_their_guids() -> rocpd_model::Result<()> {
    use notes::{LabelRow, NewLabelRow, rocpd_label as label, rocpd_label_use as label_use};
    let mut connection = Connection::<notes::Schema>::in_memory("a")?;
    for guid in ["a", "b"] {
        connection.use_partition(guid)?;
        connection.insert(&NewLabelRow { guid: None, name: "Slow".to_owned(), weight: 1 })?;
        connection
            .execute(diesel::insert_into(label_use::table).values(label_use::label.eq("Slow")))?;
    }
    assert_eq!(connection.get_result::<i64>(label_use::table.inner_join(label::table).count())?, 2);
    let rows: Vec<LabelRow> = connection.load(label::table.filter(label::name.eq("SLOW")))?;
    let changed: LabelRow =
        connection.get_result(diesel::update(&rows[1]).set(label::weight.eq(4)))?;
    assert_eq!((changed.guid.as_str(), changed.doubled), ("b", Some(8)));
    assert_eq!(connection.load::<i64>(label::table.select(label::weight))?, [1, 4]);
    Ok(())
}

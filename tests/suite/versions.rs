use rocpd_model::diesel::prelude::*;
use rocpd_model::records::*;
use rocpd_model::{Conversion, Error, Reader, SchemaVersion, V3_0_4};
use rocpd_tests::{Folder, execute, versions};

use crate::summary::summarize;
use crate::{assert_fails, read_all, start};

fn workload(path: &std::path::Path, version: SchemaVersion) {
    let (mut writer, context) = start(path, version);
    writer.write_kernel_dispatch(&context.dispatch(10, 30)).unwrap();
    writer.write_memory_copy(&context.copy(context.cpu, context.agent, 0, 15)).unwrap();
    writer.write_region(&context.region("r", 0, 5)).unwrap();
    writer.write_pmc_event(&NewPmcEvent { pmc: context.pmc }.build().with_value(2.0)).unwrap();
    writer.finish().unwrap();
}

/// Changes a file, and what it says its version is. Views would stop a column from being dropped.
fn alter(path: &std::path::Path, version: &str, sql: &str) {
    let views = rocpd_tests::query(
        path,
        "SELECT 'DROP VIEW ' || name || ';' FROM sqlite_master WHERE type = 'view'",
    );
    let declare =
        format!("UPDATE rocpd_metadata_t SET value = '{version}' WHERE tag = 'schema_version'");
    execute(path, &format!("{} {declare}; {sql}", views.concat()));
}

#[test]
fn a_version_is_chosen_by_text_and_an_unknown_one_lists_those_known() {
    let parse = |name: &str| name.parse::<SchemaVersion>();
    assert_eq!(
        ["3", "3.0.0", "3.0.5", "4.0.0"].map(|name| parse(name).unwrap().name()),
        ["3.0.0", "3.0.0", "3.0.5", "4.0.0"]
    );
    assert_eq!(parse("latest").unwrap(), *SchemaVersion::ALL.iter().max().unwrap());
    assert_eq!(SchemaVersion::default().name(), "3.0.0");
    let known: Vec<_> = SchemaVersion::ALL.iter().map(|version| version.name()).collect();
    for name in ["3.0.99", "99", "", "3.0.0.0", "v3"] {
        assert_fails(parse(name), &format!("(known: {}, latest)", known.join(", ")));
    }
}

#[test]
fn one_workload_gives_one_summary_in_every_version() {
    let folder = Folder::default();
    for version in versions() {
        workload(&folder.path(version.name()), version);
    }
    let expected = summarize(&[folder.path("3.0.0")]);
    assert_eq!((expected.0.gpu.busy_ns, expected.1.len()), (30, 0));
    for name in folder.listing() {
        assert_eq!(summarize(&[folder.path(&name)]), expected, "{name}");
    }
}

#[test]
fn a_file_of_an_earlier_patch_version_shows_through_the_tables_of_a_later_one() {
    let folder = Folder::default();
    let is_earlier =
        |it: &SchemaVersion| *it > SchemaVersion::V3_0_0 && *it < SchemaVersion::V3_0_4;
    let earlier: Vec<_> = versions().into_iter().filter(is_earlier).collect();
    assert!(!earlier.is_empty());
    for version in earlier {
        let path = folder.path(version.name());
        workload(&path, version);
        execute(&path, "UPDATE rocpd_info_agent_t SET type = 'NIC' WHERE id = 0");
        assert_eq!(read_all::<Agent>(&path)[0].r#type, Some(AgentType::Nic));
        let copy = folder.path(&format!("{version} converted"));
        let written = Conversion::new().strict(true).run(&[&path], copy).unwrap().written;
        assert_eq!((written.version, written.records()), (version, 4));

        let mut connection =
            Reader::open(&path).unwrap().first_partition().connection(V3_0_4).unwrap();
        let added = "(SELECT graph_exec_id FROM rocpd_kernel_dispatch) || (SELECT COUNT(*) FROM rocpd_hip_event)";
        let shown = diesel::select(diesel::dsl::sql::<diesel::sql_types::Text>(added));
        assert_eq!(shown.get_result(connection.diesel()), Ok("00".to_owned()));
    }
}

#[test]
fn an_unknown_patch_version_is_read_with_a_notice_and_an_unknown_major_one_is_refused() {
    let folder = Folder::default();
    for (series, unknown) in [("3.0.", "3.0.99"), ("4.0.", "4.0.99")] {
        let known = *SchemaVersion::ALL.iter().rfind(|it| it.name().starts_with(series)).unwrap();
        let path = folder.path(unknown);
        workload(&path, known);
        alter(
            &path,
            unknown,
            "ALTER TABLE rocpd_region_t ADD mood; CREATE TABLE rocpd_dream_t (id); UPDATE rocpd_region_t SET mood = 1",
        );
        let (summary, notices) = summarize(std::slice::from_ref(&path));
        assert_eq!(summary.regions[0].total_ns, 5);
        assert!(
            notices[0]
                .starts_with(&format!("schema version {unknown} is not known, and is read as "))
        );
        assert!(
            notices[1]
                .ends_with("table rocpd_dream is unknown; column rocpd_region.mood is unknown"),
            "{notices:?}"
        );
        let account =
            Conversion::new().run(&[&path], folder.path(known.name())).unwrap().written.account;
        assert_eq!(account.to_string(), "dropped 1 values of the unknown column rocpd_region.mood");

        alter(&path, "99.0.0", "");
        assert_fails(
            Reader::open(&path),
            "schema version \"99.0.0\" cannot be read (known: 3.0.0, ",
        );
    }
}

#[test]
fn tables_that_disagree_with_the_declared_version_are_listed() {
    let folder = Folder::default();
    workload(&folder.path("a.db"), SchemaVersion::V3_0_0);
    alter(&folder.path("a.db"), "4.0.0", "");
    let Err(Error::Layout { differences, .. }) = Reader::open(folder.path("a.db")) else {
        panic!("it was opened")
    };
    for difference in [
        "table rocpd_timestamp is missing",
        "column rocpd_region.start_id is missing",
        "column rocpd_region.start is unknown",
    ] {
        assert!(differences.iter().any(|listed| listed == difference), "{differences:?}");
    }

    workload(&folder.path("b.db"), SchemaVersion::V3_0_0);
    alter(&folder.path("b.db"), "3", "ALTER TABLE rocpd_info_node_t DROP hostname");
    assert_eq!(
        summarize(&[folder.path("b.db")]).1,
        ["differs from schema 3.0.0: column rocpd_info_node.hostname is missing"]
    );
}

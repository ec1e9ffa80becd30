use rocpd_model::{AnyWriter, Conversion, SchemaVersion};
use rocpd_tests::{Folder, execute, query, random, versions};

use crate::start;

#[test]
fn views_keep_partitions_with_equal_ids_apart() {
    for version in versions() {
        let folder = Folder::default();
        let (a, b, merged) = (folder.path("a.db"), folder.path("b.db"), folder.path("merged.db"));
        random::write(&a, version, 5);
        std::fs::copy(&a, &b).unwrap();
        execute(&b, "UPDATE rocpd_metadata_seed_5 SET value = 'twin' WHERE tag = 'guid'");
        Conversion::new().strict(true).run(&[&a, &b], &merged).unwrap();
        for view in query(
            &a,
            "SELECT name FROM sqlite_master WHERE type = 'view' AND name NOT GLOB 'top*' AND name NOT GLOB 'rocpd_*'",
        ) {
            let count = |path| {
                query(path, &format!("SELECT COUNT(*) FROM {view}"))[0].parse::<u32>().unwrap()
            };
            assert_eq!(count(&merged), 2 * count(&a), "{view} of {version}");
            assert!(count(&a) > 0, "{view} of {version} is empty");
        }
    }
}

#[test]
fn views_show_os_ids_even_where_row_ids_differ() {
    let folder = Folder::default();
    let path = folder.path("a.db");
    let (mut writer, context) = start(&path, SchemaVersion::V4_0_0);
    writer
        .write_kernel_dispatch(&context.dispatch(1000, 3500).with_group_segment_size(513))
        .unwrap();
    writer.finish().unwrap();
    execute(
        &path,
        "UPDATE rocpd_info_process_t SET pid = 7; UPDATE rocpd_info_thread_t SET tid = 8",
    );
    for view in ["threads", "code_objects", "kernel_symbols", "pmc_info", "tracks"] {
        assert_eq!(query(&path, &format!("SELECT pid FROM {view}")), ["7"], "{view}");
    }
    let columns = "pid, tid, duration, grid_x, ocl_grid_size, grid_size_x, grid_size, block_size, lds_block_size";
    assert_eq!(
        query(&path, &format!("SELECT {columns} FROM kernels")),
        ["7|8|2500|1000|6000|15|45|128|1024"]
    );
    assert_eq!(query(&path, "SELECT * FROM top_kernels"), ["A|1|2.5|2.5|100.0"]);
    assert_eq!(query(&path, "SELECT * FROM busy"), ["1|GPU|2500|2500|1.0"]);
    assert_eq!(
        query(&path, "SELECT value, phase, track_id FROM rocpd_timestamp"),
        ["1000|1|1", "3500|2|1"]
    );
}

#[test]
fn every_version_writes_the_standard_metadata() {
    for &version in SchemaVersion::ALL {
        let folder = Folder::default();
        AnyWriter::options(version)
            .guid("a-b")
            .create(folder.path("a.db"))
            .unwrap()
            .finish()
            .unwrap();
        let mut tags = query(&folder.path("a.db"), "SELECT tag, value FROM rocpd_metadata_a_b");
        assert!(tags.remove(4).starts_with("schema_creation_time|20"));
        let parts = ["major", "minor", "patch"].into_iter().zip(version.name().split('.'));
        let mut expected = vec![format!("schema_version|{version}")];
        expected.extend(parts.map(|(part, number)| format!("schema_version_{part}|{number}")));
        expected.extend(
            ["uuid|_a_b", "guid|a-b", "writer_state|finished", "dropped_records|0"]
                .map(String::from),
        );
        assert_eq!(tags, expected);
    }
}

//! Indexes that are built as pages.

use rocpd_model::records::Event;
use rocpd_model::{AnyWriter, SchemaVersion, Storage};
use rocpd_tests::{Context, Folder, assert_sound, execute, query};

#[test]
fn large_indexes_are_built_as_pages_and_are_what_sqlite_builds() {
    let folder = Folder::default();
    let [paged, inserted] = [Storage::Pages, Storage::Sql].map(|storage| {
        let path = folder.path(&format!("{storage:?}.db"));
        let options = AnyWriter::options(SchemaVersion::V4_0_0).guid("t").storage(storage);
        let mut writer = options.create(&path).unwrap();
        let (context, mut random) = (Context::register(&mut writer), fastrand::Rng::with_seed(1));
        for number in 0..21_000 {
            // Keys that rise, that repeat, and that are of every size and in no order.
            let start = random.i64(..) >> random.u32(1..64);
            let event = Event::default().with_stack_id(number / 3);
            writer
                .write_kernel_dispatch(&context.dispatch(start, start).with_event(event))
                .unwrap();
        }
        let as_pages = writer.finish().unwrap().indexes_as_pages;
        assert_eq!(as_pages > 0, storage == Storage::Pages);
        // This compares each index with its table.
        assert_sound(&path);
        path
    });
    let indexes = "SELECT name, tbl_name, sql FROM sqlite_master WHERE type = 'index' ORDER BY 1";
    assert_eq!(query(&paged, indexes), query(&inserted, indexes));
    execute(&paged, "UPDATE rocpd_timestamp_t SET value = value / 2 WHERE id % 7 = 0");
    assert_sound(&paged);
}

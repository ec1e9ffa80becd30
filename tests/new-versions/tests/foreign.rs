//! 9.0.0, which is the oldest version without a word of ours in it.

use rocpd_model::{Reader, SchemaVersion};
use rocpd_new_versions::Storage;
use rocpd_tests::contents::Contents;
use rocpd_tests::{Folder, query, random};

use crate::convert;

#[test]
fn bare_sql_inherits_its_meaning_from_the_versions_that_it_is_like() {
    let folder = Folder::default();
    let original = folder.path("a.db");
    let expected = random::write(&original, SchemaVersion::default(), 3);
    let (there, written) = convert(&original, "9.0.0");
    assert_eq!((written.account.to_string(), written.storage), (String::new(), Storage::Pages));
    for view in
        ["kernels", "regions", "samples", "memory_copies", "memory_allocations", "rocpd_region"]
    {
        let count = |path| query(path, &format!("SELECT COUNT(*) FROM {view}"));
        assert!(count(&there) == count(&original) && count(&there) != ["0"], "{view}");
    }
    let tags = "SELECT tag, value FROM rocpd_metadata WHERE id <= 7 AND tag NOT LIKE '%time'";
    let versions = [
        "schema_version|9.0.0",
        "schema_version_major|9",
        "schema_version_minor|0",
        "schema_version_patch|0",
    ];
    assert_eq!(query(&there, tags), [&versions[..], &["uuid|_seed_3", "guid|seed-3"]].concat());

    let (back, written) = convert(&there, SchemaVersion::default().name());
    assert!(written.account.is_empty());
    assert_eq!(Contents::of(Reader::open(back).unwrap().first_partition()), expected);
}

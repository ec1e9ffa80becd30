use std::collections::BTreeSet;

use rocpd_model::{Conversion, Reader, SchemaVersion};
use rocpd_tests::contents::Contents;
use rocpd_tests::{Folder, assert_sound, random, versions};

#[test]
fn random_records_of_every_kind_read_back_the_same() {
    let (mut fields, mut used) = (BTreeSet::new(), BTreeSet::new());
    for version in versions() {
        for seed in 0..8 {
            let folder = Folder::default();
            let expected = random::write(&folder.path("a.db"), version, seed);
            assert_sound(&folder.path("a.db"));
            let reader = Reader::open(folder.path("a.db")).unwrap();
            let actual = Contents::of(reader.first_partition());
            assert_eq!(expected.differences(&actual), [].into(), "{version}, seed {seed}");
            assert_eq!(expected.0.len(), actual.0.len());
            assert!(reader.account().is_empty() && reader.first_partition().notices().is_empty());
            for ((kind, _), values) in actual.0 {
                for (field, value) in values {
                    fields.insert((kind, field));
                    used.extend((value != "None," && value != "[],").then_some((kind, field)));
                }
            }
        }
    }
    // A field that a later version brings is unknown to the fixture, so only its absence is tested.
    let unused: Vec<_> = fields.difference(&used).collect();
    assert!(unused.len() < used.len() / 4, "never given a value: {unused:?}");
}

#[test]
fn between_any_two_versions_exactly_the_admitted_values_change() {
    for (seed, from) in (100..).zip(versions()) {
        let folder = Folder::default();
        let original = random::write(&folder.path("from.db"), from, seed);
        for to in versions() {
            let output = folder.path(&format!("{to}.db"));
            let account = Conversion::new()
                .keep_whole_env(true)
                .version(to)
                .run(&[folder.path("from.db")], &output)
                .unwrap()
                .written
                .account;
            assert_sound(&output);
            assert!(from != to || account.is_empty(), "{from}: {account}");
            original.assert_differs_by(
                &Contents::of(Reader::open(&output).unwrap().first_partition()),
                &account,
            );
        }
    }
}

#[test]
fn the_default_version_converts_to_the_last_of_its_series_without_loss() {
    let folder = Folder::default();
    random::write(&folder.path("a.db"), SchemaVersion::default(), 100);
    let strict = Conversion::new().version(SchemaVersion::V3_0_5).strict(true);
    assert!(strict.run(&[folder.path("a.db")], folder.path("b.db")).unwrap().written.records() > 0);
}

use std::collections::BTreeSet;

use rocpd_model::{Conversion, Reader};
use rocpd_tests::contents::Contents;
use rocpd_tests::{Folder, VERSIONS, assert_sound, random};

#[test]
fn random_records_of_every_kind_read_back_the_same() {
    let (mut fields, mut used) = (BTreeSet::new(), BTreeSet::new());
    for version in VERSIONS {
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
    assert_eq!(
        fields.difference(&used).collect::<Vec<_>>(),
        [&("", ""); 0],
        "these were never given a value"
    );
}

#[test]
fn between_any_two_versions_exactly_the_admitted_values_change() {
    for (seed, from) in (100..).zip(VERSIONS) {
        let folder = Folder::default();
        let original = random::write(&folder.path("from.db"), from, seed);
        for to in VERSIONS {
            let output = folder.path(&format!("{to}.db"));
            let account = Conversion::new()
                .version(to)
                .run(&[folder.path("from.db")], &output)
                .unwrap()
                .written
                .account;
            assert_sound(&output);
            assert_eq!(
                account.is_empty(),
                from == to || (from == VERSIONS[0] && to < VERSIONS[3]),
                "{from} to {to}: {account}"
            );
            original.assert_differs_by(
                &Contents::of(Reader::open(&output).unwrap().first_partition()),
                &account,
            );
        }
    }
}

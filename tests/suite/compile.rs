use std::collections::BTreeSet;

/// After a wanted change of wording, run this with `TRYBUILD=overwrite`.
#[test]
fn mistakes_do_not_compile_and_their_twins_do() {
    let cases = |folder: &str| -> BTreeSet<_> {
        let names = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".rs")).collect()
    };
    assert_eq!(cases("ui/fail"), cases("ui/pass"));
    let tests = trybuild::TestCases::new();
    tests.compile_fail("ui/fail/*.rs");
    tests.pass("ui/pass/*.rs");
}

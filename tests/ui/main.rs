//! Each file of `fail` is a mistake, and the file of its name in `pass` is what was meant.

use std::collections::BTreeSet;
use std::path::Path;

macro_rules! twins {
    ($($name:ident)*) => {
        #[allow(dead_code)]
        mod pass {
            $(mod $name;)*
        }

        const TWINS: &[&str] = &[$(stringify!($name)),*];
    };
}

twins! {
    call_of_a_later_version
    child_of_another_parent
    column_of_another_version
    column_outside_the_group
    derived_id_of_wrong_table
    derived_insert_into_view
    handle_of_wrong_table
    id_of_wrong_table
    insert_into_view
    join_on_another_key
    json_of_a_number
    nullable_without_option
    outer_column_not_nullable
    policy_without_writer
    query_of_another_version
    record_without_required_field
    required_column_left_out
    required_column_optional
    row_into_another_table
    row_of_another_version
    sql_change_of_a_profile
    sql_header
    sql_id_of_wrong_table
    sql_nullable_without_option
    sql_of_another_version
    sql_parameter_of_two_types
    sql_syntax
    sql_unknown_names
    sql_unknown_types
    statement_of_another_version
    sum_of_ids
    table_of_a_later_patch
    unknown_column
    unknown_table
    wrong_type
}

/// `queries!` reads from the root of its crate, and trybuild makes a crate of its own.
fn copy_queries() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tests/trybuild");
    for folder in ["queries/fail", "queries/pass"] {
        let copy = root.join(env!("CARGO_PKG_NAME")).join(folder);
        std::fs::create_dir_all(&copy).unwrap();
        for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
            std::fs::copy(entry.path(), copy.join(entry.file_name())).unwrap();
        }
    }
}

/// After a wanted change of wording, run this with `TRYBUILD=overwrite`.
#[test]
fn mistakes_do_not_compile_and_their_twins_do() {
    let files = std::fs::read_dir("fail").unwrap().map(|entry| entry.unwrap().path());
    let mistakes: BTreeSet<String> =
        files.map(|path| path.file_stem().unwrap().display().to_string()).collect();
    assert_eq!(mistakes, TWINS.iter().map(ToString::to_string).collect());
    copy_queries();
    trybuild::TestCases::new().compile_fail("fail/*.rs");
}

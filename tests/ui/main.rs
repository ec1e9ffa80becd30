//! Each file of `fail` is a mistake, and the file of its name in `pass` is what was meant.

use std::collections::BTreeSet;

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
    statement_of_another_version
    sum_of_ids
    table_of_a_later_patch
    unknown_column
    unknown_table
    wrong_type
}

/// After a wanted change of wording, run this with `TRYBUILD=overwrite`.
#[test]
fn mistakes_do_not_compile_and_their_twins_do() {
    let files = std::fs::read_dir("fail").unwrap().map(|entry| entry.unwrap().path());
    let mistakes: BTreeSet<String> =
        files.map(|path| path.file_stem().unwrap().display().to_string()).collect();
    assert_eq!(mistakes, TWINS.iter().map(ToString::to_string).collect());
    trybuild::TestCases::new().compile_fail("fail/*.rs");
}

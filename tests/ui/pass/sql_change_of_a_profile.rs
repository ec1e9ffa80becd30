rocpd_schema_macros::queries!(
    mod queries = "queries/pass/sql_change_of_a_profile.sql",
    versions = ["latest"]
);

fn main() {}

rocpd_schema_macros::queries!(
    mod queries = "queries/pass/sql_of_another_version.sql",
    versions = ["3.0.0", "4.0.0"]
);

fn main() {}

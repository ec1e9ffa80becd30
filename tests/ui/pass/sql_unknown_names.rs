rocpd_schema_macros::queries!(mod queries = "queries/pass/sql_unknown_names.sql");

fn main() {}

rocpd_schema_macros::queries!(mod queries = "queries/fail/sql_unknown_names.sql");

fn main() {}

rocpd_schema_macros::queries!(mod queries = "queries/fail/sql_header.sql");

fn main() {}

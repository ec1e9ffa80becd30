rocpd_schema_macros::queries!(mod queries = "queries/pass/sql_header.sql");

fn main() {}

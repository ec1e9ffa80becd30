rocpd_schema_macros::queries!(mod queries = "queries/fail/sql_syntax.sql");

fn main() {}

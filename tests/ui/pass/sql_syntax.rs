rocpd_schema_macros::queries!(mod queries = "queries/pass/sql_syntax.sql");

fn main() {}

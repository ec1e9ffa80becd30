rocpd_schema_macros::queries!(mod queries = "queries/pass/sql_parameter_of_two_types.sql");

fn main() {}

rocpd_schema_macros::queries!(mod queries = "queries/fail/sql_parameter_of_two_types.sql");

fn main() {}

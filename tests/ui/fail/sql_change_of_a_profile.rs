rocpd_schema_macros::queries!(mod queries = "queries/fail/sql_change_of_a_profile.sql");

fn main() {}

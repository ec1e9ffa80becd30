#![allow(dead_code)]

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(table = "rocpd_pmc_event", versions = ["3.0.4", "3.0.5"])]
struct Mine {
    xcc: Option<i64>,
}

fn main() {}

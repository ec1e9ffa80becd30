#![allow(dead_code)]

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(table = "rocpd_region", versions = ["3.0.0", "4.0.0"])]
struct Mine {
    start: i64,
}

fn main() {}

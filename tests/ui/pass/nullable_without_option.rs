#![allow(dead_code)]

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(table = "rocpd_info_node", versions = ["3.0.0", "4.0.0"])]
struct Mine {
    hostname: Option<String>,
}

fn main() {}

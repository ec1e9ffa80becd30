#![allow(dead_code)]

#[derive(rocpd_schema_macros::Insert)]
#[rocpd(table = "rocpd_info_node", versions = ["3.0.0"])]
struct Mine {
    hash: i64,
    machine_id: String,
}

fn main() {}

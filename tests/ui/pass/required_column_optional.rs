#![allow(dead_code)]

#[derive(rocpd_schema_macros::Insert)]
#[rocpd(table = "rocpd_string", versions = ["3.0.0"])]
struct Mine {
    string: String,
}

fn main() {}

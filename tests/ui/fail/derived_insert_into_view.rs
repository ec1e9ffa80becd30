#![allow(dead_code)]

#[derive(rocpd_schema_macros::Insert)]
#[rocpd(view = "top_kernels", versions = ["3.0.0"])]
struct Mine {
    total_calls: i64,
}

fn main() {}

#![allow(dead_code)]

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(view = "top_kernels", versions = ["3.0.0"])]
struct Mine {
    total_calls: i64,
}

fn main() {}

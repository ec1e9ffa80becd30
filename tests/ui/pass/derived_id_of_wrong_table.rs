#![allow(dead_code)]

#[derive(rocpd_schema_macros::FromRow)]
#[rocpd(table = "rocpd_region", versions = ["3.0.0"])]
struct Mine {
    name_id: rocpd_model::v3_0_0::StringId,
}

fn main() {}

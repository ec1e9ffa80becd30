//! `rocpd-model` as it would be with the versions of `schema/` here: see `build.rs`.

extern crate self as rocpd_model;

include!(concat!(env!("OUT_DIR"), "/src/lib.rs"));

//! `rocpd-model` as it would be with the versions of `schema/` here: see `build.rs`.

include!(concat!(env!("OUT_DIR"), "/src/lib.rs"));

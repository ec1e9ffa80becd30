//! The library behind `include/rocpd_rs.h`, which is its reference. It has no Rust API.
//!
//! What knows a kind is in `generated`. The rest checks what C passes, and calls the other crates.
//!
//! Every `unsafe` here rests on what the header asks of callers: a pointer is null or valid for
//! its type, and text ends in NUL.
#![allow(unsafe_code, reason = "this crate is the border with C")]

#[rustfmt::skip]
mod generated;
mod members;
mod pointers;
mod profile;
mod recorder;
mod sized;
mod status;
mod totals;
mod versions;
mod writer;

//! What each profiler's files mean, as its own source and documentation have it.

mod jax;
mod kineto;
mod nsight;
mod passes;
mod rocprof;
mod rpd;

use rocpd_tests::Folder;

use crate::{ask, cells, json};

/// Some keys of each row in one list of a strict analysis.
#[track_caller]
fn analysed(folder: &Folder, input: &str, list: &str, keys: &str) -> Vec<String> {
    cells(&json(folder, &format!("analyze {input} --strict"))[list], keys)
}

/// The number, compute, exposed copies and idle time of each GPU.
#[track_caller]
fn gpus(folder: &Folder, input: &str) -> Vec<String> {
    analysed(folder, input, "gpus", "gpu compute_ns exposed_copy_ns idle_ns")
}

#[track_caller]
fn ops(folder: &Folder, input: &str) -> Vec<String> {
    analysed(folder, input, "ops", "name calls gpu_ns")
}

/// Some columns of a table's rows, in the order of their starts.
#[track_caller]
fn selected(folder: &Folder, input: &str, table: &str, columns: &str) -> Vec<String> {
    let sql = format!("SELECT {} FROM {table} ORDER BY start", columns.replace(' ', ", "));
    cells(&ask(folder, input, &sql), columns)
}

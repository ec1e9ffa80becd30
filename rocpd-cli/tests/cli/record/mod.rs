//! `record`, on a stand-in for rocprofiler-sdk and on real OpenCL.

mod amd_converter;
mod long_runs;
mod opencl;
mod rocm;
mod secrets;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command};

use rocpd_tests::Folder;
use rocpd_tests::programs::{compile, stdout_of};

use crate::json;

fn with_sdk() -> Folder {
    let folder = Folder::default();
    compile("stand_in_sdk", &folder.path("sdk.so"), &[]).unwrap();
    compile("rocm_program", &folder.path("program"), &[]).unwrap();
    folder
}

/// The profiles in `out`.
fn profiles(folder: &Folder) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder.path("out"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "db")).collect()
}

fn profile(folder: &Folder) -> PathBuf {
    let [path] = profiles(folder).try_into().unwrap();
    path
}

/// How many dispatches a summary of `out` counts.
fn dispatches(folder: &Folder) -> u64 {
    let summary = json(folder, "summary out");
    summary["kernels"].as_array().unwrap().iter().map(|row| row["calls"].as_u64().unwrap()).sum()
}

fn signal(name: &str, target: &str) {
    stdout_of(Command::new("bash").args(["-c", &format!("kill -{name} -- {target}")])).unwrap();
}

fn lines(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap)
}

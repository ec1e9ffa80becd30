//! An output is no more readable than its strictest input.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rocpd_import::{Input, find};
use rocpd_model::{Conversion, Output, SchemaVersion};
use rocpd_report::Inputs;
use rocpd_report::export::Export;
use rocpd_tests::{Folder, sample};

use crate::{PROGRAM, isolated, outcome, sample_run};

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Asserts the mode of a file, or of a folder and of all in it.
#[track_caller]
fn assert_mode(path: &Path, file_mode: u32) {
    let mode = path.metadata().unwrap().permissions().mode() & 0o777;
    if !path.is_dir() {
        return assert_eq!(mode, file_mode, "{}: {mode:o}", path.display());
    }
    assert_eq!(mode & 0o666, file_mode, "{}: {mode:o}", path.display());
    for entry in fs::read_dir(path).unwrap() {
        assert_mode(&entry.unwrap().path(), file_mode);
    }
}

#[track_caller]
fn run_with_usual_umask(folder: &Folder, line: &str) {
    let script = format!("umask 022; exec \"$0\" {line}");
    let (status, _, err) = outcome(isolated("sh", folder).args(["-c", &script, PROGRAM]));
    assert_eq!(status, 0, "{line}: {err}");
}

#[test]
fn every_output_of_the_command_has_the_readers_of_its_strictest_input() {
    for mode in [0o600, 0o640, 0o644] {
        let folder = sample_run();
        fs::copy(sample("pytorch.json"), folder.path("trace.json")).unwrap();
        for input in ["sample/before/rank1.db", "trace.json"] {
            set_mode(&folder.path(input), mode);
        }
        let mut lines = vec![
            "convert sample/before -o all.db",
            "convert trace.json -o trace.db",
            "convert trace.json --redact -o redacted.db",
            "export sample/before -o a.pftrace",
            "export sample/before --start 1ms -o a.csv",
            "analyze sample/before -o a.html",
            "compare sample/after sample/before -o a.md",
            "activity-profile sample/before -o a.cali",
            "roofline sample/after --compare sample/before --plot a.svg",
        ];
        lines.extend(cfg!(feature = "parquet").then_some("export sample/before -o a.parquet"));
        for line in lines {
            run_with_usual_umask(&folder, line);
            assert_mode(&folder.path(line.rsplit(' ').next().unwrap()), mode);
        }
    }
}

#[test]
fn replacing_a_private_file_keeps_it_private() {
    let folder = sample_run();
    folder.write("a.db", "");
    set_mode(&folder.path("a.db"), 0o600);
    run_with_usual_umask(&folder, "convert sample/before -o a.db --force");
    assert_mode(&folder.path("a.db"), 0o600);
}

#[test]
fn the_library_keeps_a_private_input_private() {
    let folder = sample_run();
    let (profile, trace) = (folder.path("sample/before/rank0.db"), folder.path("trace.json"));
    fs::copy(sample("pytorch.json"), &trace).unwrap();
    set_mode(&profile, 0o600);
    set_mode(&trace, 0o600);

    Conversion::new().run(&[&profile], folder.path("a.db")).unwrap();
    let mut inputs = Inputs::new([&profile]);
    let output = Output::new(&folder.path("b.db"), false).unwrap();
    inputs.convert(Conversion::new(), &output).unwrap();
    output.keep().unwrap();
    Export::new().csv(&mut inputs, folder.path("csv")).unwrap();
    let Ok(Input::Trace(trace)) = find(&[trace]).inputs.remove(0) else { panic!("it is a trace") };
    trace.import(folder.path("c.db"), SchemaVersion::default(), |_, _| {}).unwrap();
    for output in ["a.db", "b.db", "c.db", "csv"] {
        assert_mode(&folder.path(output), 0o600);
    }
}

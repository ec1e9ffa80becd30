//! The C and Python programs of `tests/programs`.

use std::path::{Path, PathBuf};
use std::process::Command;

pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("programs").join(name)
}

/// Builds `NAME.c` as `output`, which is a shared library if its name has `.so`.
pub fn compile(name: &str, output: &Path, libraries: &[&str]) -> Result<(), String> {
    let is_library = output.file_name().is_some_and(|name| name.to_string_lossy().contains(".so"));
    let mut compiler = Command::new("cc");
    compiler
        .args(["-O1", "-fno-strict-aliasing", "-pthread", "-o"])
        .arg(output)
        .arg(source(&format!("{name}.c")));
    compiler.args(libraries).arg("-ldl").args(if is_library {
        &["-shared", "-fPIC"][..]
    } else {
        &[]
    });
    stdout_of(&mut compiler).map(drop)
}

/// The Python that `ROCPD_PYTHON` names, or else `python3`.
pub fn python() -> Command {
    Command::new(std::env::var_os("ROCPD_PYTHON").unwrap_or_else(|| "python3".into()))
}

/// What a command prints, or why it failed.
pub fn stdout_of(command: &mut Command) -> Result<String, String> {
    let output = command
        .output()
        .map_err(|cause| format!("{}: {cause}", command.get_program().display()))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(format!("{}{}: {}", text(&output.stdout), output.status, text(&output.stderr)))
    }
}

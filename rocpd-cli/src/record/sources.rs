//! Finds out which live sources the machine has, and the variables that turn them on.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::PROBE;

const SDK_FILE: &str = "librocprofiler-sdk.so";
const SDK_VARIABLE: &str = "ROCPROFILER_REGISTER_LIBRARY";
const TOOLS_VARIABLE: &str = "ROCP_TOOL_LIBRARIES";
pub const LAYERS_VARIABLE: &str = "OPENCL_LAYERS";

pub struct Sources {
    pub variables: Vec<(&'static str, OsString)>,
    /// The rocprofiler-sdk that is set up, or why there is none.
    pub sdk: Result<PathBuf, String>,
}

impl Sources {
    /// `own_rocm` is the folder of the program's ROCm, if that is known.
    pub fn new(library: &Path, own_rocm: Option<&Path>) -> Self {
        let mut variables = vec![(LAYERS_VARIABLE, with_library(LAYERS_VARIABLE, library))];
        // With tools listed and no SDK to load them, ROCm aborts the program.
        let sdk = find_sdk(own_rocm);
        if let Ok(sdk) = &sdk {
            let mut tools = with_library(TOOLS_VARIABLE, library);
            // Version 1.0.0 loses what follows a list's last colon.
            tools.push(":");
            variables.extend([(TOOLS_VARIABLE, tools), (SDK_VARIABLE, sdk.into())]);
        }
        Self { variables, sdk }
    }
}

/// A variable's list of libraries with ours at its end.
fn with_library(variable: &str, library: &Path) -> OsString {
    let given = env::var_os(variable).unwrap_or_default();
    let others =
        env::split_paths(&given).filter(|other| other != library && !other.as_os_str().is_empty());
    env::join_paths(others.chain([library.to_owned()])).unwrap_or_default()
}

fn find_sdk(own_rocm: Option<&Path>) -> Result<PathBuf, String> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    if let Some(chosen) = variable(SDK_VARIABLE) {
        return try_sdk(chosen.into());
    }
    let sdk_in = |folder: &Path| [folder.join(format!("{SDK_FILE}.1")), folder.join(SDK_FILE)];
    // Another release's SDK would bring its own runtime libraries into the program.
    if let Some(folder) = own_rocm {
        let lacking = || {
            format!(
                "its ROCm in {} has no {SDK_FILE} ({SDK_VARIABLE} can name one of the same release)",
                folder.display()
            )
        };
        return try_sdk(
            sdk_in(folder).into_iter().find(|file| file.is_file()).ok_or_else(lacking)?,
        );
    }
    let roots = variable("ROCM_PATH").map(PathBuf::from).into_iter().chain(["/opt/rocm".into()]);
    let listed = variable("LD_LIBRARY_PATH").unwrap_or_default();
    let folders = env::split_paths(&listed)
        .filter(|folder| !folder.as_os_str().is_empty())
        .chain(roots.map(|root| root.join("lib")));
    let mut files = folders.flat_map(|folder| sdk_in(&folder));
    match files.find(|file| file.is_file()).and_then(|file| std::path::absolute(file).ok()) {
        Some(file) => try_sdk(file),
        None => try_sdk(format!("{SDK_FILE}.1").into())
            .map_err(|_| format!("there is no {SDK_FILE} in LD_LIBRARY_PATH, ROCM_PATH, /opt/rocm or the system's folders")),
    }
}

/// Loads it in another process, since loading runs its code.
fn try_sdk(path: PathBuf) -> Result<PathBuf, String> {
    let probe = |own| {
        Command::new(own)
            .args([PROBE, "--"])
            .arg(&path)
            .env_remove(TOOLS_VARIABLE)
            .stdin(Stdio::null())
            .output()
    };
    let failure =
        |cause: &dyn std::fmt::Display| format!("{} cannot be used: {cause}", path.display());
    let output = env::current_exe().and_then(probe).map_err(|cause| failure(&cause))?;
    let said = String::from_utf8_lossy(&output.stderr);
    match said.lines().last() {
        _ if output.status.success() => Ok(path),
        Some(line) => Err(failure(&line.trim_start_matches("error: "))),
        None => Err(failure(&output.status)),
    }
}

//! What the library leaves for its launcher, so that this can say why something was not recorded.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Names a folder of the launcher's. Without it, no notes and no journals are kept.
pub const FOLDER_VARIABLE: &str = "ROCPD_RS_NOTES";
const FILE: &str = "notes";

/// Something that has happened in one of the program's processes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Note {
    /// An OpenCL loader has taken the layer.
    LayerLoaded,
    /// A rocprofiler-sdk has loaded the tool.
    SdkLoaded,
    /// The library has said this on the program's standard error.
    Warning(String),
}

pub(crate) fn folder() -> Option<PathBuf> {
    // A write past a limit on the size of files would end the program.
    let is_unlimited =
        rustix::process::getrlimit(rustix::process::Resource::Fsize).current.is_none();
    std::env::var_os(FOLDER_VARIABLE)
        .filter(|folder| is_unlimited && !folder.is_empty())
        .map(PathBuf::from)
}

impl Note {
    /// The launcher may be gone, or on another machine, and then nobody needs it.
    pub(crate) fn leave(&self) -> Option<()> {
        let mut file =
            std::fs::File::options().append(true).create(true).open(folder()?.join(FILE)).ok()?;
        file.write_all((serde_json::to_string(self).ok()? + "\n").as_bytes()).ok()
    }

    /// All that were left in a folder, in their order.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let text = std::fs::read_to_string(folder.join(FILE)).unwrap_or_default();
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

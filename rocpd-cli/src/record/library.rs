//! Puts the tool library, which this program carries, where the recorded program can load it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use rocpd_model::Output;
use rustix::fs::{StatVfsMountFlags, statvfs};

const LIBRARY: &[u8] = rocpd_embed::shared_library!(rocpd_tool);

/// Tries the user's cache, which other machines of a cluster often share, then the output folder,
/// then `scratch`.
pub fn install(output: &Path, scratch: Option<&Path>) -> Result<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    let folders = [
        cache.map(|cache| cache.join("rocpd-rs")),
        Some(output.join(".rocpd-rs")),
        scratch.map(Path::to_owned),
    ];
    let mut causes = Vec::new();
    for folder in folders.into_iter().flatten() {
        match install_in(&folder) {
            Ok(path) => return Ok(path),
            Err(cause) => causes.push(format!("{}: {cause}", folder.display())),
        }
    }
    Err(anyhow!("there is no place for the tool library ({})", causes.join("; ")))
}

fn install_in(folder: &Path) -> Result<PathBuf> {
    ensure!(!LIBRARY.is_empty(), "this build does not carry it");
    ensure!(
        !folder.as_os_str().as_encoded_bytes().contains(&b':'),
        "a list of libraries cannot hold a path with `:`"
    );
    std::fs::create_dir_all(folder)?;
    ensure!(
        !statvfs(folder)?.f_flag.contains(StatVfsMountFlags::NOEXEC),
        "its file system runs no code"
    );
    let path =
        folder.join(format!("librocpd_tool-{:016x}.so", xxhash_rust::xxh3::xxh3_64(LIBRARY)));
    if !std::fs::read(&path).is_ok_and(|present| present == LIBRARY) {
        // Many ranks may do this at once, so it gets its name only when it is whole.
        let output = Output::new(&path, true)?;
        std::fs::write(output.temporary_path(), LIBRARY)?;
        output.keep()?;
    }
    Ok(path)
}

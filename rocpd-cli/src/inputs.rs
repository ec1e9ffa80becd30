//! Turns the `INPUT` arguments into files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walkdir::{DirEntry, WalkDir};

const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// Each file as it is given, and the profiles in and below each folder.
pub fn files(inputs: &[PathBuf]) -> Vec<Result<PathBuf>> {
    let expand =
        |input: &PathBuf| if input.is_dir() { in_folder(input) } else { vec![Ok(input.clone())] };
    inputs.iter().flat_map(expand).collect()
}

fn in_folder(folder: &Path) -> Vec<Result<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    let profile = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (entry.file_type().is_file() && may_be_profile(entry.path()))
            .then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(error.into())),
    };
    let found: Vec<_> = entries.filter_map(profile).collect();
    if found.is_empty() {
        vec![Err(anyhow!("{}: the folder holds no profile", folder.display()))]
    } else {
        found
    }
}

/// A `.db` file counts whatever it holds, so that an empty or ruined one is named and not missed.
fn may_be_profile(path: &Path) -> bool {
    let mut header = [0; SQLITE_HEADER.len()];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    (is_read && header == *SQLITE_HEADER)
        || path.extension().is_some_and(|extension| extension == "db")
}

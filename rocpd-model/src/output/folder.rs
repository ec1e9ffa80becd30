//! A folder whose new files appear together, or not at all.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::unfinished::{self, Listing};
use super::{Output, OutputFile, Protected, place_for};
use crate::Result;
use crate::error::At;

/// Some [`Output`]s in one folder, which is made if it is missing.
#[derive(Debug)]
pub struct OutputFolder {
    path: PathBuf,
    overwrite: bool,
    protected: Protected,
    outputs: Vec<Output>,
    outdated: BTreeSet<PathBuf>,
    /// The folders that were made for them, outermost first.
    made: Vec<Listing>,
    is_kept: bool,
}

impl OutputFolder {
    /// It replaces files only if `overwrite` is set, and never `protected` ones.
    pub fn new(path: &Path, overwrite: bool, protected: Protected) -> Result<Self> {
        let mut folder = Self {
            path: path.to_owned(),
            overwrite,
            protected,
            outputs: Vec::new(),
            outdated: BTreeSet::default(),
            made: Vec::new(),
            is_kept: false,
        };
        folder.make(path)?;
        Ok(folder)
    }

    fn make(&mut self, folder: &Path) -> Result<()> {
        let absolute = std::path::absolute(folder).at(folder)?;
        let missing: Vec<&Path> =
            absolute.ancestors().take_while(|folder| !folder.exists()).collect();
        let mut listed = unfinished::lock();
        for path in missing.into_iter().rev() {
            listed.insert(path.to_owned());
            self.made.push(Listing(path.to_owned()));
            self.protected.access.create_folder(path).at(folder)?;
        }
        // This fails if a file has the folder's name.
        fs::create_dir_all(folder).at(folder)
    }

    /// Opens a file under a hidden name, and gives the path that it will have.
    pub fn create(&mut self, name: &str) -> Result<(OutputFile, PathBuf)> {
        let path = self.path.join(name);
        if let Some(parent) = path.parent() {
            self.make(parent)?;
        }
        let output = self.outputs.push_mut(self.protected.output(&path, self.overwrite)?);
        Ok((output.open()?, path))
    }

    /// Has a file of an earlier run removed, if it exists, when the new ones are kept.
    pub fn outdate(&mut self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        if path.symlink_metadata().is_ok() {
            self.protected.check(&path)?;
            place_for(&path, self.overwrite)?;
            self.outdated.insert(path);
        }
        Ok(())
    }

    /// Gives the files their names, and returns those.
    pub fn keep(mut self) -> Result<Vec<PathBuf>> {
        self.outputs.iter().try_for_each(Output::sync)?;
        let paths: Vec<PathBuf> =
            self.outputs.iter().map(|output| output.path().to_owned()).collect();
        // An interruption waits, so that it cannot leave half of the set.
        let _listed = unfinished::lock();
        self.outputs.iter_mut().try_for_each(Output::rename)?;
        for path in &paths {
            self.outdated.remove(path);
        }
        for path in &self.outdated {
            fs::remove_file(path).at(path)?;
        }
        self.is_kept = true;
        Ok(paths)
    }
}

impl Drop for OutputFolder {
    fn drop(&mut self) {
        self.outputs.clear();
        // One that another export has begun to fill is not empty, and stays.
        for Listing(folder) in self.made.iter().rev().filter(|_| !self.is_kept) {
            let _ = fs::remove_dir(folder);
        }
    }
}

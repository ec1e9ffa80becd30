//! A folder whose new files appear together, or not at all.

use std::path::{Path, PathBuf};

use rocpd_model::{Output, OutputFile};

use crate::Result;
use crate::error::At;

pub(super) struct Folder {
    path: PathBuf,
    overwrite: bool,
    outputs: Vec<Output>,
    /// The folders that were made for them, outermost first.
    made: Vec<PathBuf>,
}

impl Folder {
    pub fn new(path: &Path, overwrite: bool) -> Result<Self> {
        let mut folder =
            Self { path: path.to_owned(), overwrite, outputs: Vec::new(), made: Vec::new() };
        folder.make(path).map(|()| folder)
    }

    fn make(&mut self, folder: &Path) -> Result<()> {
        let missing =
            folder.ancestors().take_while(|path| !path.exists() && !path.as_os_str().is_empty());
        self.made.extend(missing.map(Path::to_owned).collect::<Vec<_>>().into_iter().rev());
        std::fs::create_dir_all(folder).at(folder)
    }

    /// Opens a file under a hidden name, and gives the path that it will have.
    pub fn create(&mut self, name: &str) -> Result<(OutputFile, PathBuf)> {
        let path = self.path.join(name);
        path.parent().map_or(Ok(()), |parent| self.make(parent))?;
        let output = self.outputs.push_mut(Output::new(&path, self.overwrite)?);
        Ok((output.open()?, path))
    }

    pub fn keep(mut self) -> Result<Vec<PathBuf>> {
        let paths = self.outputs.iter().map(|output| output.path().to_owned()).collect();
        self.outputs.drain(..).try_for_each(Output::keep)?;
        self.made.clear();
        Ok(paths)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.outputs.clear();
        // One that another export has begun to fill is not empty, and stays.
        self.made.iter().rev().for_each(|folder| drop(std::fs::remove_dir(folder)));
    }
}

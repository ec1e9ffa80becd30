//! The permissions of an output. Only those who can read all of its inputs may read it.

use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

const GROUP_READ: u32 = 0o040;
const OTHERS_READ: u32 = 0o004;
const EXECUTE: u32 = 0o111;

/// Who may read a file at most. The umask may restrict it further.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Access {
    #[default]
    Everyone,
    /// The members of the group with this id.
    Group(u32),
    Owner,
}

impl Access {
    pub fn of(file: &Metadata) -> Self {
        if file.mode() & GROUP_READ == 0 {
            Self::Owner
        } else if file.mode() & OTHERS_READ == 0 {
            Self::Group(file.gid())
        } else {
            Self::Everyone
        }
    }

    /// The stricter of the two.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Everyone, stricter) | (stricter, Self::Everyone) => stricter,
            _ if self == other => self,
            _ => Self::Owner,
        }
    }

    fn folder_mode(self) -> u32 {
        match self {
            Self::Everyone => 0o777,
            Self::Group(_) => 0o750,
            Self::Owner => 0o700,
        }
    }

    /// A new file may belong to another group than the inputs do.
    fn for_group_of(self, file: &Metadata) -> Self {
        match self {
            Self::Group(group) if group != file.gid() => Self::Owner,
            _ => self,
        }
    }

    pub fn create_file(self, path: &Path) -> io::Result<File> {
        let mode = self.folder_mode() & !EXECUTE;
        let file = File::options().write(true).create_new(true).mode(mode).open(path)?;
        let needed = self.for_group_of(&file.metadata()?);
        if needed == self {
            return Ok(file);
        }
        // Changing the mode would not stop somebody who has opened it already.
        fs::remove_file(path)?;
        needed.create_file(path)
    }

    /// Creates a folder in one that exists. Another process may do so first.
    pub fn create_folder(self, path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(self.folder_mode()).create(path)?;
        self.restrict(path)
    }

    /// Takes away the permissions that go beyond it.
    pub fn restrict(self, path: &Path) -> io::Result<()> {
        let metadata = path.metadata()?;
        let excess = metadata.mode() & 0o777 & !self.for_group_of(&metadata).folder_mode();
        if excess == 0 {
            return Ok(());
        }
        fs::set_permissions(path, Permissions::from_mode(metadata.mode() & !excess))
    }
}

//! The database file as SQLite has it open. Closing a descriptor of our own on it would drop the
//! locks of the whole process.
#![allow(unsafe_code, reason = "these are calls into SQLite's file layer")]

use std::ffi::{CStr, c_int, c_void};
use std::io;
use std::path::Path;

use rusqlite::{Connection, ffi};

use crate::output::Syncing;

pub(super) struct File<'a> {
    handle: *mut ffi::sqlite3_file,
    methods: &'a ffi::sqlite3_io_methods,
    layer: &'a ffi::sqlite3_vfs,
    pub path: &'a Path,
    pub syncing: Syncing,
}

/// How the files of SQLite's Unix layers begin (`unixFile` in its source).
#[repr(C)]
struct UnixFile {
    methods: *const ffi::sqlite3_io_methods,
    layer: *const ffi::sqlite3_vfs,
    inode: *const c_void,
    descriptor: c_int,
}

fn check(code: Option<c_int>) -> io::Result<()> {
    match code.unwrap_or(ffi::SQLITE_MISUSE) {
        ffi::SQLITE_OK => Ok(()),
        code @ ffi::SQLITE_IOERR_WRITE => Err(io::Error::other(format!(
            "{}: {}",
            ffi::code_to_str(code),
            crate::error::WRITE_REMEDY
        ))),
        code => Err(io::Error::other(ffi::code_to_str(code))),
    }
}

#[cfg(unix)]
fn path_of(name: &CStr) -> Option<&Path> {
    Some(Path::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes())))
}

/// The journal's handling has been tried on Unix only.
#[cfg(not(unix))]
fn path_of(_name: &CStr) -> Option<&Path> {
    None
}

impl<'a> File<'a> {
    /// `None` if the database is in memory, or if its file has been deleted or replaced.
    pub fn of(connection: &'a Connection, syncing: Syncing) -> Option<Self> {
        let (mut handle, mut has_moved): (*mut ffi::sqlite3_file, c_int) =
            (std::ptr::null_mut(), 0);
        let mut layer: *mut ffi::sqlite3_vfs = std::ptr::null_mut();
        // SAFETY: each control fills in a value of this type. The file and its name last as long as
        // the connection, which no other thread can use while it is borrowed.
        unsafe {
            let (database, main) = (connection.handle(), c"main".as_ptr());
            ffi::sqlite3_file_control(
                database,
                main,
                ffi::SQLITE_FCNTL_FILE_POINTER,
                (&raw mut handle).cast(),
            );
            ffi::sqlite3_file_control(
                database,
                main,
                ffi::SQLITE_FCNTL_HAS_MOVED,
                (&raw mut has_moved).cast(),
            );
            ffi::sqlite3_file_control(
                database,
                main,
                ffi::SQLITE_FCNTL_VFS_POINTER,
                (&raw mut layer).cast(),
            );
            let name = CStr::from_ptr(
                Some(ffi::sqlite3_db_filename(database, main)).filter(|name| !name.is_null())?,
            );
            let path = path_of(name).filter(|_| has_moved == 0 && !name.is_empty())?;
            let (methods, layer) = (handle.as_ref()?.pMethods.as_ref()?, layer.as_ref()?);
            Some(Self { handle, methods, layer, path, syncing })
        }
    }

    /// SQLite has no call for this, and does not promise where it keeps the number. So it is good
    /// only for advice to the system, which does no harm on another descriptor.
    pub fn descriptor(&self) -> Option<c_int> {
        // SAFETY: a layer's name is a C string that lasts as long as the layer.
        let name = unsafe { CStr::from_ptr(self.layer.zName) };
        let is_unix = name.to_bytes().starts_with(b"unix")
            && self.layer.szOsFile as usize >= size_of::<UnixFile>();
        if !is_unix {
            return None;
        }
        // SAFETY: the handle has `szOsFile` bytes, which SQLite has zeroed or filled.
        Some(unsafe { (*self.handle.cast::<UnixFile>()).descriptor })
    }

    pub fn read(&self, bytes: &mut [u8], offset: u64) -> io::Result<()> {
        let (length, offset) =
            (c_int::try_from(bytes.len()).map_err(io::Error::other)?, offset.cast_signed());
        // SAFETY: the file is open, and the buffer has that length.
        check(
            self.methods.xRead.map(|read| unsafe {
                read(self.handle, bytes.as_mut_ptr().cast(), length, offset)
            }),
        )
    }

    pub fn write(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let (length, offset) =
            (c_int::try_from(bytes.len()).map_err(io::Error::other)?, offset.cast_signed());
        // SAFETY: as above.
        check(
            self.methods
                .xWrite
                .map(|write| unsafe { write(self.handle, bytes.as_ptr().cast(), length, offset) }),
        )
    }

    pub fn sync(&self) -> io::Result<()> {
        if self.syncing != Syncing::EachCommit {
            return Ok(());
        }
        // SAFETY: the file is open.
        check(self.methods.xSync.map(|sync| unsafe { sync(self.handle, ffi::SQLITE_SYNC_NORMAL) }))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_descriptor_is_the_databases_with_locks_and_without() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().canonicalize().unwrap().join("a.db");
        for options in ["", crate::database::NO_LOCKS] {
            let connection =
                Connection::open(crate::database::uri(&path, options).unwrap()).unwrap();
            let descriptor = File::of(&connection, Syncing::Never).unwrap().descriptor().unwrap();
            assert_eq!(std::fs::read_link(format!("/proc/self/fd/{descriptor}")).unwrap(), path);
        }
    }
}

//! The database file as SQLite has it open. Closing a descriptor of our own on it would drop the
//! locks of the whole process.
#![allow(unsafe_code, reason = "these are calls into SQLite's file layer")]

use std::ffi::{CStr, c_int};
use std::io;
use std::path::Path;

use rusqlite::{Connection, ffi};

pub(super) struct File<'a> {
    handle: *mut ffi::sqlite3_file,
    methods: &'a ffi::sqlite3_io_methods,
    pub path: &'a Path,
    /// Whether a commit must outlast a loss of power.
    pub is_durable: bool,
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
    pub fn of(connection: &'a Connection, is_durable: bool) -> Option<Self> {
        let (mut handle, mut has_moved): (*mut ffi::sqlite3_file, c_int) =
            (std::ptr::null_mut(), 0);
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
            let name = CStr::from_ptr(
                Some(ffi::sqlite3_db_filename(database, main)).filter(|name| !name.is_null())?,
            );
            let path = path_of(name).filter(|_| has_moved == 0 && !name.is_empty())?;
            Some(Self { handle, methods: handle.as_ref()?.pMethods.as_ref()?, path, is_durable })
        }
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
        if !self.is_durable {
            return Ok(());
        }
        // SAFETY: the file is open.
        check(self.methods.xSync.map(|sync| unsafe { sync(self.handle, ffi::SQLITE_SYNC_NORMAL) }))
    }
}

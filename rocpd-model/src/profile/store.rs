//! What a connection's virtual tables read from. The connection itself owns it.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_void};
use std::rc::Rc;

use foldhash::HashMap;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ffi};

use super::block::{Block, Request};
use super::editor::Editor;
use super::files::Files;
use super::members::Members;
use super::table::{Content, Meaning, VirtualTable};
use crate::data::cells::Cells;
use crate::{Error, ToValue};

const CLIENT_DATA: &CStr = c"rocpd-rs";
/// How many partitions are looked at to estimate the size of a table.
const SAMPLED_PARTITIONS: usize = 8;

#[allow(clippy::large_enum_variant, reason = "a connection has only one")]
pub(crate) enum Backend {
    Files(Files),
    Editor(Editor),
}

pub(crate) struct Store {
    backend: Backend,
    pub tables: Vec<VirtualTable>,
    /// How many cursors and changes are under way. While there is one, the files stay as they are.
    users: Cell<usize>,
    /// Why the last read failed. SQLite passes on only the message.
    failure: RefCell<Option<Error>>,
    estimates: RefCell<HashMap<&'static str, u64>>,
}

/// Keeps the partitions, and the state of their files, while a statement runs.
pub(crate) struct Session {
    pub store: Rc<Store>,
    pub members: Rc<Members>,
}

pub(crate) fn to_sqlite(error: impl ToString) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_ERROR), Some(error.to_string()))
}

#[allow(unsafe_code, reason = "the store is kept in SQLite's connection")]
impl Store {
    pub fn attach(
        sqlite: &Connection,
        backend: Backend,
        tables: Vec<VirtualTable>,
    ) -> rusqlite::Result<()> {
        unsafe extern "C" fn release(store: *mut c_void) {
            // SAFETY: SQLite calls this once, with the pointer below.
            drop(unsafe { Rc::from_raw(store.cast::<Store>()) });
        }
        if Self::of(sqlite).is_some() {
            return Err(to_sqlite("the connection has a profile's tables already"));
        }
        let (users, failure, estimates) = Default::default();
        let store = Rc::into_raw(Rc::new(Self { backend, tables, users, failure, estimates }));
        // SAFETY: The handle is open. Every other count of the store is held by this connection's
        // tables and cursors, or by a call that borrows the connection, so all move between threads
        // together.
        let code = unsafe {
            let data = store.cast_mut().cast();
            ffi::sqlite3_set_clientdata(sqlite.handle(), CLIENT_DATA.as_ptr(), data, Some(release))
        };
        if code == ffi::SQLITE_OK { Ok(()) } else { Err(to_sqlite(ffi::code_to_str(code))) }
    }

    /// The store of a connection, if it has one. It must not outlive the borrow of the connection.
    pub fn of(sqlite: &Connection) -> Option<Rc<Self>> {
        // SAFETY: The handle is open, and only `attach` sets this data, to a pointer that it keeps.
        unsafe {
            let store = ffi::sqlite3_get_clientdata(sqlite.handle(), CLIENT_DATA.as_ptr());
            let store = std::ptr::NonNull::new(store.cast::<Self>())?.as_ptr();
            Rc::increment_strong_count(store);
            Some(Rc::from_raw(store))
        }
    }
}

impl Store {
    pub fn editor(&self) -> Option<&Editor> {
        match &self.backend {
            Backend::Editor(editor) => Some(editor),
            Backend::Files(_) => None,
        }
    }

    pub fn session(self: &Rc<Self>) -> rusqlite::Result<Session> {
        let members = match &self.backend {
            Backend::Files(files) => Rc::clone(&files.members),
            Backend::Editor(editor) => editor.members(self.users.get() == 0)?,
        };
        self.users.update(|users| users + 1);
        Ok(Session { store: Rc::clone(self), members })
    }

    pub fn take_failure(&self) -> Option<Error> {
        self.failure.take()
    }

    /// Whether a table's id column can be looked up as its row id.
    pub fn has_row_ids(&self, table: &VirtualTable) -> bool {
        match &self.backend {
            Backend::Files(files) => files.have_row_ids(table),
            Backend::Editor(_) => true,
        }
    }

    /// The one of a schema's own tables that has this name.
    pub fn stored_table(&self, name: &str) -> Option<&VirtualTable> {
        let is_it = |table: &&VirtualTable| {
            matches!(table.content, Content::Stored(_)) && table.name.eq_ignore_ascii_case(name)
        };
        self.tables.iter().find(is_it)
    }

    /// Forgets the sizes of the tables, since rows have been added.
    pub fn forget_estimates(&self) {
        self.estimates.borrow_mut().clear();
    }

    fn fail(&self, error: Error) -> rusqlite::Error {
        let sqlite_error = to_sqlite(&error);
        self.failure.replace(Some(error));
        sqlite_error
    }
}

impl Session {
    /// Rows with keys in the place of their ids.
    pub fn read(&self, table: &VirtualTable, request: &Request<'_>) -> rusqlite::Result<Block> {
        let is_read = |column: &usize| self.constant(table, *column, request.partition).is_none();
        let columns: Vec<usize> = request.columns.iter().copied().filter(is_read).collect();
        let stored = Request { columns: &columns, range: request.range.clone(), ..*request };
        let block = match &self.store.backend {
            Backend::Files(files) => files.read(table, &stored),
            Backend::Editor(editor) => editor.read(table, &self.members, &stored),
        };
        let mut block = block.map_err(|error| self.store.fail(error))?;
        block.columns.resize_with(table.columns.len(), Cells::default);
        for &column in request.columns {
            if let Some(value) = self.constant(table, column, request.partition) {
                block.columns[column] = Cells::repeated(value, block.len());
            } else if let Some(space) =
                table.space_of(column).filter(|_| !self.members.keys.are_ids())
            {
                let codec = self.members.keys.of(space);
                block.columns[column].map_integers(|id| codec.key(request.partition, id));
            }
        }
        Ok(block)
    }

    /// The value that a column has in all rows of a partition. The only partition shows the guids
    /// that its rows have, as it does every other value.
    pub fn constant(
        &self,
        table: &VirtualTable,
        column: usize,
        partition: usize,
    ) -> Option<ValueRef<'_>> {
        let member = &self.members.list[partition];
        let is_stored = self.members.keys.are_ids() && matches!(table.content, Content::Stored(_));
        match table.columns[column].meaning {
            Meaning::Guid if !is_stored => Some(ValueRef::Text(member.name.guid.as_bytes())),
            Meaning::Rank => Some(member.rank.value().cell()),
            Meaning::Host => Some(member.host.value().cell()),
            _ => None,
        }
    }

    /// About how many rows a table has, for SQLite's planner.
    pub fn estimate(&self, table: &VirtualTable) -> rusqlite::Result<u64> {
        let name = match table.content {
            Content::Stored(table) => table.name,
            Content::Records(kind) => kind.name,
        };
        if let Some(rows) = self.store.estimates.borrow().get(name) {
            return Ok(*rows);
        }
        let count = self.members.list.len();
        let (step, mut total) = (count.div_ceil(SAMPLED_PARTITIONS).max(1), 0_u64);
        for partition in (0..count).step_by(step) {
            let rows = match &self.store.backend {
                Backend::Files(files) => {
                    files.estimate(table, partition).map_err(|error| self.store.fail(error))
                }
                Backend::Editor(editor) => {
                    editor.estimate(table, &self.members.list[partition].name)
                }
            };
            total += rows? * step as u64;
        }
        self.store.estimates.borrow_mut().insert(name, total);
        Ok(total)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.store.users.update(|users| users - 1);
        if self.store.users.get() == 0 {
            match &self.store.backend {
                Backend::Files(files) => files.unlock(),
                Backend::Editor(editor) => editor.rest(),
            }
        }
    }
}

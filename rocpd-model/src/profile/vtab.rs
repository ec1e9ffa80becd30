//! The calls that SQLite makes to a virtual table.
#![allow(unsafe_code, reason = "SQLite calls these from C")]

use std::borrow::Cow;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_int};
use std::rc::Rc;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::vtab::{
    ConflictMode, Context, CreateVTab, Filters, IndexInfo, Inserts, Module, UpdateVTab, Updates,
    VTab, VTabConfig, VTabConnection, VTabCursor, VTabKind,
};
use rusqlite::{Connection, ErrorCode, Result, ffi};

use super::change::{Change, refusal};
use super::cursor::Cursor;
use super::inserter::{InsertOptions, Inserted, Inserter};
use super::plan::Plan;
use super::statement::{Statement, Verb};
use super::store::{Store, to_sqlite};

pub(super) const MODULE: &str = "rocpd";

const READ_ONLY: Module<'static, Table> = Module::read_only_module();
const WRITABLE: Module<'static, Table> = Module::update_module();

pub(super) fn register(sqlite: &Connection, is_writable: bool) -> Result<()> {
    sqlite.create_module(MODULE, if is_writable { &WRITABLE } else { &READ_ONLY }, None)
}

#[repr(C)]
struct Table {
    base: ffi::sqlite3_vtab,
    database: *mut ffi::sqlite3,
    store: Rc<Store>,
    /// Its position among the store's tables.
    number: usize,
    /// A statement knows its plan by the position here.
    plans: Rc<RefCell<Vec<Rc<Plan>>>>,
}

// SAFETY: It begins with SQLite's own struct, as the trait demands.
unsafe impl VTab<'static> for Table {
    type Aux = ();
    type Cursor = TableCursor;

    fn connect(
        connection: &mut VTabConnection,
        _: Option<&()>,
        _: &[u8],
        _: &[u8],
        _: &[u8],
        arguments: &[&[u8]],
    ) -> Result<(Cow<'static, CStr>, Self)> {
        // SAFETY: The handle is open for as long as the table is, and the wrapper does not close it.
        let database = unsafe { connection.handle() };
        let store = Store::of(&unsafe { Connection::from_handle(database) }?);
        let number: Option<usize> =
            arguments.first().and_then(|number| str::from_utf8(number).ok()?.parse().ok());
        let Some((store, number)) =
            store.zip(number).filter(|(store, number)| *number < store.tables.len())
        else {
            return Err(to_sqlite("only a profile's own tables use this module"));
        };
        if store.editor().is_some() {
            // A statement then locks the file as it begins, and takes back all its changes if it fails.
            connection.config(VTabConfig::UsesAllSchemas)?;
            // SAFETY: This option takes one integer.
            unsafe {
                ffi::sqlite3_vtab_config(database, ffi::SQLITE_VTAB_CONSTRAINT_SUPPORT, 1 as c_int)
            };
        }
        let declaration = CString::new(store.tables[number].declaration())?;
        Ok((
            declaration.into(),
            Self { base: Default::default(), database, store, number, plans: Rc::default() },
        ))
    }

    fn best_index(&self, info: &mut IndexInfo) -> Result<bool> {
        let table = &self.store.tables[self.number];
        let plan =
            match self.store.session().and_then(|session| Plan::choose(&session, table, info)) {
                // Another connection has changed the schema, so SQLite will plan the statement again.
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::SchemaChanged) => {
                    Plan::scan(table, info)
                }
                plan => plan?,
            };
        let how = match plan.key {
            Some(_) => c"by key",
            None if !plan.indexed.is_empty() => c"by index",
            None if !plan.group_by.is_empty() => c"in groups",
            None => c"scan",
        };
        info.set_idx_cstr(how);
        let mut plans = self.plans.borrow_mut();
        let position = plans.iter().position(|known| **known == plan).unwrap_or_else(|| {
            plans.push(Rc::new(plan));
            plans.len() - 1
        });
        info.set_idx_num(position as c_int);
        Ok(true)
    }

    fn open(&'static mut self) -> Result<TableCursor> {
        let cursor = Cursor::new(self.store.session()?, self.number);
        Ok(TableCursor { base: Default::default(), cursor, plans: Rc::clone(&self.plans) })
    }
}

impl CreateVTab<'static> for Table {
    const KIND: VTabKind = VTabKind::Default;
}

impl UpdateVTab<'static> for Table {
    fn delete(&mut self, key: ValueRef<'_>) -> Result<()> {
        let session = self.store.session()?;
        Change::new(&session, &self.store.tables[self.number])?.delete(key.as_i64()?)
    }

    fn insert(&mut self, values: &Inserts<'_>) -> Result<i64> {
        let (session, table) = (self.store.session()?, &self.store.tables[self.number]);
        // SQLite passes NULL for a column that was left out, so only the statement tells the two apart.
        let sql = self.running_change();
        let statement = sql.as_deref().and_then(Statement::parse);
        let Some(Statement { verb: Verb::Insert(insert), returning: None, .. }) = statement else {
            return Err(to_sqlite(
                "this insert, such as one with RETURNING, needs the `DieselConnection` that `Connection::diesel` gives",
            ));
        };
        let columns = insert.positions(table)?;
        // SAFETY: The handle is that of the statement which is running.
        let mode = unsafe { values.on_conflict(self.database) };
        let values: Vec<ValueRef<'_>> = values.iter().skip(2).collect();
        let values: Vec<ValueRef<'_>> = columns.iter().map(|column| values[*column]).collect();
        let options = InsertOptions { or: or_clause(&mode), ..InsertOptions::default() };
        let inserted =
            Inserter::new(Change::new(&session, table)?, columns, options).insert(&values);
        ignorable(
            &mode,
            inserted
                .map(|inserted| if let Inserted::Row(key) = inserted { Some(key) } else { None }),
        )
    }

    fn update(&mut self, values: &Updates<'_>) -> Result<()> {
        let (session, table) = (self.store.session()?, &self.store.tables[self.number]);
        // SAFETY: The handle is that of the statement which is running.
        let mode = unsafe { values.on_conflict(self.database) };
        let key: i64 = values.get(0)?;
        if values.get::<i64>(1) != Ok(key) {
            return Err(to_sqlite("change a row's id by its column, and not as `rowid`"));
        }
        let mut changed: Vec<(usize, ValueRef<'_>)> = values.iter().skip(2).enumerate().collect();
        changed.retain(|(column, _)| !values.no_change(column + 2));
        ignorable(&mode, Change::new(&session, table)?.update(key, &changed, or_clause(&mode)))
            .map(drop)
    }
}

fn or_clause(mode: &ConflictMode) -> &'static str {
    match mode {
        ConflictMode::Ignore => "OR IGNORE",
        ConflictMode::Replace => "OR REPLACE",
        _ => "",
    }
}

/// Under `OR IGNORE`, SQLite skips a row for any broken rule that is reported to it. So only a row
/// that the file itself has skipped is reported as that.
fn ignorable(mode: &ConflictMode, outcome: Result<Option<i64>>) -> Result<i64> {
    match outcome {
        Ok(Some(key)) => Ok(key),
        Ok(None) if *mode == ConflictMode::Ignore => Err(refusal("the row is ignored".to_owned())),
        Ok(None) => Ok(0),
        Err(error)
            if *mode == ConflictMode::Ignore
                && error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) =>
        {
            Err(to_sqlite(error))
        }
        Err(error) => Err(error),
    }
}

impl Table {
    /// The SQL of the statement that is changing this table.
    fn running_change(&self) -> Option<String> {
        let mut statement = std::ptr::null_mut();
        loop {
            // SAFETY: The handle is open, and no statement is finalized while this walks their list.
            unsafe {
                statement =
                    std::ptr::NonNull::new(ffi::sqlite3_next_stmt(self.database, statement))?
                        .as_ptr();
                let sql = ffi::sqlite3_sql(statement);
                if ffi::sqlite3_stmt_busy(statement) != 0
                    && ffi::sqlite3_stmt_readonly(statement) == 0
                    && !sql.is_null()
                {
                    return Some(CStr::from_ptr(sql).to_string_lossy().into_owned());
                }
            }
        }
    }
}

#[repr(C)]
struct TableCursor {
    base: ffi::sqlite3_vtab_cursor,
    cursor: Cursor,
    plans: Rc<RefCell<Vec<Rc<Plan>>>>,
}

// SAFETY: It begins with SQLite's own struct, as the trait demands.
unsafe impl VTabCursor for TableCursor {
    #[inline]
    fn filter(&mut self, plan: c_int, _: Option<&str>, values: &Filters<'_>) -> Result<()> {
        let plan = Rc::clone(&self.plans.borrow()[plan as usize]);
        self.cursor.start(&plan, |position| values.iter().nth(position).unwrap_or(ValueRef::Null))
    }

    #[inline]
    fn next(&mut self) -> Result<()> {
        self.cursor.next()
    }

    #[inline]
    fn eof(&self) -> bool {
        self.cursor.is_at_end()
    }

    #[inline]
    fn column(&self, context: &mut Context, column: c_int) -> Result<()> {
        // An update then learns that this column keeps its value.
        if context.no_change() {
            return Ok(());
        }
        let cell =
            self.cursor.cell(column as usize).ok_or_else(|| to_sqlite("a column was not read"))?;
        context.set_result(ToSqlOutput::Borrowed(cell))
    }

    fn rowid(&self) -> Result<i64> {
        let place = self.cursor.place().ok_or_else(|| to_sqlite("there is no current row"))?;
        let session = &self.cursor.session;
        let key = session.members.keys.of(self.cursor.table().space).key(place.partition, place.id);
        if let Some(editor) = session.store.editor() {
            editor.remember(key, place);
        }
        Ok(key)
    }
}

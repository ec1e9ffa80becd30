//! Runs the queries that only read, and keeps their prepared statements.

use std::path::Path;

use super::{Cells, Query, Visit};
use crate::error::from_reading;
use crate::profile::store::Store;
use crate::rows::DieselConnection;
use crate::{Result, Value};

const MAX_CACHED_STATEMENTS: usize = 256;

/// A second wrapper of a connection's handle, with a statement cache of its own. It must be dropped
/// before that connection, which cannot close while it has statements.
#[derive(Default)]
pub(in crate::rows) struct Statements(Option<rusqlite::Connection>);

impl Statements {
    #[allow(unsafe_code)]
    fn of(&mut self, diesel: &mut DieselConnection) -> rusqlite::Result<&rusqlite::Connection> {
        // SAFETY: The handle is open. The wrapper does not own it, and is only used after this
        // check that it is still the handle of the borrowed connection.
        unsafe {
            let handle = diesel.with_raw_connection(|handle| handle);
            if let Some(other) = self.0.take_if(|known| known.handle() != handle) {
                // The caller has swapped the connection, which may now be in another thread.
                std::mem::forget(other);
            }
            Ok(match &mut self.0 {
                Some(known) => known,
                empty => {
                    let sqlite = rusqlite::Connection::from_handle(handle)?;
                    sqlite.set_prepared_statement_cache_capacity(MAX_CACHED_STATEMENTS);
                    empty.insert(sqlite)
                }
            })
        }
    }

    pub(super) fn read(
        &mut self,
        diesel: &mut DieselConnection,
        path: &Path,
        query: &Query,
        values: &[Value<'_>],
        visit: Visit<'_>,
    ) -> Result<()> {
        let sqlite = self.of(diesel).map_err(|error| from_reading(&error, path))?;
        // A profile's tables keep the cause of their failure, of which SQLite has only the text.
        let take_failure = || Store::of(sqlite).and_then(|store| store.take_failure());
        let explain = |error| take_failure().unwrap_or_else(|| from_reading(&error, path));
        take_failure();
        let mut statement = sqlite.prepare_cached(query.sql).map_err(explain)?;
        for (value, number) in values.iter().zip(1_usize..) {
            statement.raw_bind_parameter(number, value.parameter()).map_err(explain)?;
        }
        let mut rows = statement.raw_query();
        loop {
            let cells = match rows.next() {
                Ok(Some(row)) => Cells::Current(row),
                Ok(None) => return Ok(()),
                Err(error) => return Err(explain(error)),
            };
            match visit(&cells) {
                Ok(flow) if flow.is_continue() => {}
                Ok(_) => return Ok(()),
                Err(mismatch) => return Err(cells.explain(&mismatch, query, path)),
            }
        }
    }
}

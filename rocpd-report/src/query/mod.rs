//! SQL over any inputs, as if they were one file.
//!
//! ```no_run
//! use rocpd_report::Inputs;
//! use rocpd_report::analyze::Options;
//! use rocpd_report::query::Database;
//!
//! let sql = "SELECT op, sum(duration) FROM gpu_work GROUP BY op ORDER BY 2 DESC";
//! let database = Database::for_query(&mut Inputs::new(["a.db", "b.db"]), sql, &Options::default())?;
//! database.query(sql)?.write_csv(std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The tables that a query reads are copied into a temporary database, with the rows of all
//! partitions together, and get the indexes that joins need. The inputs are only read.

mod gpu_work;
mod load;
mod mistakes;
mod rows;
mod schema;

use rocpd_model::{Output, SchemaVersion};
pub use rows::{Query, Rows};
use rusqlite::Connection;
pub use rusqlite::types::ValueRef;

use crate::analyze::Options;
use crate::{Error, Inputs, Result};

/// The inputs under the names of AMD's tables and views, and as `gpu_work`.
pub struct Database {
    connection: Connection,
    /// It is dropped after the connection.
    _file: Output,
}

impl Database {
    /// Copies all tables, for any number of queries. `options` says what the steps and the
    /// communication kernels of `gpu_work` are.
    pub fn new(inputs: &mut Inputs<'_>, options: &Options) -> Result<Self> {
        Self::load(inputs, None, options)
    }

    /// Copies only the tables that `sql` reads, and leaves the others empty. A mistake in it is
    /// found before any record is read.
    pub fn for_query(inputs: &mut Inputs<'_>, sql: &str, options: &Options) -> Result<Self> {
        Self::load(inputs, Some(sql), options)
    }

    fn load(inputs: &mut Inputs<'_>, sql: Option<&str>, options: &Options) -> Result<Self> {
        // AMD's own queries are written for the default's major version.
        let major = |version: &SchemaVersion| version.name().split('.').next();
        let is_alike = |version: &SchemaVersion| major(version) == major(&SchemaVersion::default());
        let version = inputs.versions().into_iter().filter(is_alike).max().unwrap_or_default();
        let file = Output::scratch().map_err(Error::in_temporary_folder)?;
        let (connection, mut tables) = schema::create(&file, version)?;
        let mut database = Self { connection, _file: file };
        if let Some(sql) = sql {
            database.query(sql)?;
            if let Ok(read) = schema::tables_read_by(&database.connection, sql) {
                tables.retain(|table| read.iter().any(|name| name == table.name()));
            }
        }
        load::load(&mut database.connection, inputs, version, &tables, options)?;
        Ok(database)
    }

    /// A function by which any thread makes the statement that is running fail.
    pub fn interrupter(&self) -> impl Fn() + Send + Sync + use<> {
        let handle = self.connection.get_interrupt_handle();
        move || handle.interrupt()
    }

    /// Prepares one statement that gives rows. The error has SQLite's reason, and the nearest name.
    pub fn query(&self, sql: &str) -> Result<Query<'_>> {
        let statement = self
            .connection
            .prepare(sql)
            .map_err(|error| mistakes::explain(&self.connection, sql, &error))?;
        if !statement.readonly() || statement.column_count() == 0 {
            return Err(Error::Request(
                "the query must be one statement that only reads, such as SELECT".to_owned(),
            ));
        }
        if statement.parameter_count() > 0 {
            return Err(Error::Request(
                "the query has a parameter: write its value in its place".to_owned(),
            ));
        }
        Ok(Query::new(statement))
    }
}

/// A failure of the temporary database.
fn failure(error: rusqlite::Error) -> Error {
    Error::in_temporary_folder(Error::Request(error.to_string()))
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

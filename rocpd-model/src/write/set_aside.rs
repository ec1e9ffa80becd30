//! Keeps merging linear. Each `CREATE TABLE` takes SQLite time in proportion to the tables that it
//! knows, so the finished partitions of an output that nobody sees yet are removed from its schema
//! table. Their pages stay, and their entries come back at the end.

use rusqlite::{Connection, Result};

/// SQLite's own tables stay listed, as it cannot make them twice.
const OURS: &str = "name NOT LIKE 'sqlite!_%' ESCAPE '!' OR type = 'index'";

fn has_sequences(connection: &Connection) -> Result<bool> {
    connection.table_exists(Some("main"), "sqlite_sequence")
}

/// Makes SQLite forget every table, index and view.
pub(super) fn set_aside(connection: &Connection) -> Result<()> {
    connection.execute_batch(
        "CREATE TEMP TABLE IF NOT EXISTS aside (type, name, tbl_name, rootpage, sql);
         CREATE TEMP TABLE IF NOT EXISTS aside_sequence (name, seq)",
    )?;
    if has_sequences(connection)? {
        connection.execute_batch(
            "INSERT INTO temp.aside_sequence SELECT * FROM main.sqlite_sequence;
             DELETE FROM main.sqlite_sequence",
        )?;
    }
    connection.execute_batch(&format!(
        "PRAGMA writable_schema = ON;
         INSERT INTO temp.aside SELECT * FROM main.sqlite_master WHERE {OURS};
         DELETE FROM main.sqlite_master WHERE {OURS};
         PRAGMA writable_schema = RESET"
    ))
}

/// Lists everything again, in the order of its making. The connection does not learn of that until
/// it is told to [`reload`].
pub(super) fn bring_back(connection: &Connection) -> Result<()> {
    set_aside(connection)?;
    if has_sequences(connection)? {
        connection
            .execute_batch("INSERT INTO main.sqlite_sequence SELECT * FROM temp.aside_sequence")?;
    }
    connection.execute_batch(
        "DELETE FROM temp.aside_sequence;
         PRAGMA writable_schema = ON;
         INSERT INTO main.sqlite_master SELECT * FROM temp.aside ORDER BY rowid;
         DELETE FROM temp.aside;
         PRAGMA writable_schema = OFF",
    )
}

pub(super) fn reload(connection: &Connection) -> Result<()> {
    connection.execute_batch("PRAGMA writable_schema = RESET")
}

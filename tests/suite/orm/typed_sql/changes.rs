//! Inserts, updates and deletes, on the own tables of several versions.

use rocpd_model::rows::{Connection, Id};
use rocpd_model::{Error, Reader, Result, V3, V4};

use crate::assert_fails;
use crate::orm::job;

rocpd_schema_macros::queries!(mod queries = "queries/versions.sql", versions = ["all"]);

fn strings(connection: &mut Connection<impl queries::CheckedVersion>) -> Result<Vec<String>> {
    Ok(queries::strings(connection)?.into_iter().map(|row| row.string).collect())
}

fn change(connection: &mut Connection<impl queries::CheckedVersion>) -> Result<()> {
    let first = queries::intern(connection, "it's")?;
    assert_eq!(first.guid, "a");
    assert_eq!(queries::intern(connection, "it's")?, first);
    assert_eq!(queries::add_string(connection, Id::new(7), "b")?, 1);
    assert_eq!(queries::rename_strings(connection, "?1", &[first.id])?[0].string, "it's?1");

    let repeated = queries::add_string(connection, Id::new(7), "c");
    assert!(matches!(repeated, Err(Error::Rule { table: "rocpd_string", .. })), "{repeated:?}");
    let dangling = queries::add_process(connection, Id::new(9), 1);
    assert_fails(dangling, "rocpd_info_process.nid = 9 would point at no row");
    assert_fails(queries::remove_only_string(connection), "more than one row");
    let undone = connection.transaction(|connection| {
        queries::intern(connection, "undone")?;
        assert_eq!(strings(connection)?.len(), 3);
        queries::add_process(connection, Id::new(9), 1)
    });
    assert!(undone.is_err());
    assert_eq!(strings(connection)?, ["it's?1", "b"]);
    Ok(())
}

#[test]
fn a_change_is_whole_or_refused_in_each_version() -> Result<()> {
    change(&mut Connection::<V3>::in_memory("a")?)?;
    change(&mut Connection::<V4>::in_memory("a")?)
}

#[test]
fn a_readers_connection_refuses_a_change() -> Result<()> {
    let (folder, _) = job();
    let mut connection = Reader::open(folder.path("job.db"))?.connection(V3)?;
    assert_fails(queries::intern(&mut connection, "new"), "cannot write");
    Ok(())
}

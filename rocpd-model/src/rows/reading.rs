//! A reader's connections, which only read.

use std::path::Path;

use super::diesel_connection::directly;
use super::{Connection, opening};
use crate::error::At;
use crate::profile::{Source, mount_files};
use crate::{Error, Partition, Reader, Result, Schema};

impl Partition<'_> {
    /// A read-only Diesel connection on which the tables and views of a schema show this partition
    /// alone. The views are this crate's, whichever the file has.
    pub fn connection<V: Schema>(self, _schema: V) -> Result<Connection<V>> {
        connect(self.reader, [self])
    }
}

impl Reader {
    /// A read-only Diesel connection on which the tables and views of a schema show all partitions
    /// as one database. The file can be of any version that has their columns.
    pub fn connection<V: Schema>(&self, _schema: V) -> Result<Connection<V>> {
        connect(self, self.partitions())
    }
}

fn connect<'r, V: Schema>(
    reader: &Reader,
    partitions: impl IntoIterator<Item = Partition<'r>>,
) -> Result<Connection<V>> {
    let mut sources = Vec::new();
    for partition in partitions {
        check_fit::<V>(partition)?;
        sources.push(Source::of(partition)?);
    }
    over(&reader.uri, reader.path(), sources)
}

pub(super) fn check_fit<V: Schema>(partition: Partition<'_>) -> Result<()> {
    let Some(difference) = partition.schema.misfit(V::DEFINITION) else { return Ok(()) };
    let (path, actual) = (partition.path().to_owned(), partition.version());
    Err(Error::OtherTables { path, actual, wanted: V::DEFINITION.name, difference })
}

/// A connection to the database at `uri`, whose tables show `sources`.
pub(super) fn over<V: Schema>(
    uri: &str,
    path: &Path,
    sources: Vec<Source>,
) -> Result<Connection<V>> {
    let mut diesel = opening::establish(uri, path)?;
    let has_records = V::QUALIFIER == <crate::Profile as Schema>::QUALIFIER;
    directly(&mut diesel, |sqlite| mount_files(sqlite, sources, Some(V::DEFINITION), has_records))
        .at(path)?;
    Ok(Connection::new(diesel, path))
}

//! A reader's connections. Temporary views hide the file's own, and show each table in exactly the
//! expected shape.

use super::Connection;
use crate::database::{quoted, union_all};
use crate::read::partition_schema::PartitionSchema;
use crate::{Error, Partition, Reader, Result, Schema, Version};

impl Partition<'_> {
    /// A read-only Diesel connection on which the tables and views of `version` show this
    /// partition alone. The views are this crate's, whichever the file has.
    pub fn connection<V: Version + Schema>(self, version: V) -> Result<Connection<V>> {
        connect(self.reader, &[self.schema], version)
    }
}

impl Reader {
    /// A read-only Diesel connection on which the tables and views of `version` show all
    /// partitions at once. Ids repeat among them, so a row is known by its `guid` and its id.
    pub fn connection<V: Version + Schema>(&self, version: V) -> Result<Connection<V>> {
        let schemas: Vec<&PartitionSchema> =
            self.partitions().map(|partition| partition.schema).collect();
        connect(self, &schemas, version)
    }
}

fn connect<V: Version + Schema>(
    reader: &Reader,
    schemas: &[&PartitionSchema],
    version: V,
) -> Result<Connection<V>> {
    let wanted = version.number();
    if let Some(other) = schemas.iter().find(|schema| !schema.can_be_shown_as(wanted)) {
        let path = reader.path().to_owned();
        return Err(Error::OtherVersion { path, actual: other.version, wanted });
    }
    let mut sql = String::new();
    for table in V::DEFINITION.tables {
        let selects = schemas.iter().map(|schema| schema.select_all(table, schemas.len() > 1));
        sql += &format!("CREATE TEMP VIEW {} AS {};", quoted(table.name), union_all(selects));
    }
    for view in V::DEFINITION.views {
        sql += &format!("CREATE TEMP VIEW {} AS {}\n;", quoted(view.name), view.query);
    }
    let mut connection = Connection::establish(&reader.uri, reader.path())?;
    connection.execute_sql(&sql)?;
    let mut partitions = connection.partitions.lock();
    partitions.names = schemas.iter().map(|schema| schema.name.clone()).collect();
    partitions.is_read_only = true;
    drop(partitions);
    Ok(connection)
}

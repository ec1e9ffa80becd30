//! How a kind is stored in a version that is chosen at run time.

use super::Sink;
use crate::data::decode::Decoder;
use crate::handle::Owner;
use crate::{Handle, Kind, Result, SchemaVersion};

/// A kind that can be written by itself.
pub trait Storable: Kind {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>>;
}

pub(crate) trait Registered: Storable {
    /// A placeholder row, for a required key that the input lacks.
    fn placeholder() -> Self;
}

/// Stores a row of a batch, maybe under a given id, and gives the id and the owner of its handle.
pub(crate) type RowWriter = fn(&mut Decoder<'_>, &mut Sink, Option<i64>) -> Result<(i64, Owner)>;

pub(crate) fn store_row<T: Storable>(
    row: &mut Decoder<'_>,
    sink: &mut Sink,
    id: Option<i64>,
) -> Result<(i64, Owner)> {
    let value = T::decode(row);
    for field in row.missing() {
        sink.missing(field)?;
    }
    value.store(sink.version, sink, id).map(|handle| (handle.id(), handle.owner))
}

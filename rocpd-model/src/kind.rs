//! What the runtime needs to know of the generated structs.

use std::fmt::Debug;

use crate::convert::Rebinder;
use crate::read::Decoder;
use crate::records::Record;
use crate::write::Sink;
use crate::{Handle, Result, SchemaVersion, Value};

/// A struct of [`records`](crate::records). Only generated code implements it.
pub trait Kind: Debug + Clone + PartialEq + 'static {
    /// The struct's name.
    const KIND: &'static str;
    /// The names of its fields.
    const FIELDS: &'static [&'static str];

    #[doc(hidden)]
    fn decode(row: &mut Decoder<'_, '_>) -> Result<Self>;

    /// Exchanges a reader's handles for a writer's.
    #[doc(hidden)]
    fn rebind(&mut self, _ids: &mut Rebinder<'_>) -> Result<()> {
        Ok(())
    }
}

/// A kind that can be written by itself.
pub trait Storable: Kind {
    fn store(
        &self,
        version: SchemaVersion,
        sink: &mut Sink,
        id: Option<i64>,
    ) -> Result<Handle<Self>>;
}

/// Something that happened, as opposed to something that records refer to.
pub trait RecordKind: Storable + Into<Record> {}

pub(crate) trait Registered: Storable {
    /// Whether one of its fields gives its row id.
    const HAS_OWN_ID: bool;

    /// A placeholder row, for a required key that the input lacks.
    fn placeholder() -> Self;
}

pub(crate) trait Interned: Storable {
    /// Its fields other than nested structs.
    fn cells(&self) -> Vec<(&'static str, Value<'_>)>;
}

/// A list that some version stores as JSON.
pub(crate) trait JsonList: Kind {
    fn encode(list: &[Self]) -> String;

    /// As much as the list can express of `json`, and whether that is all of it.
    fn decode_list(json: &str) -> (Vec<Self>, bool);
}

/// Does something for each kind.
pub(crate) trait KindVisitor {
    fn registered<T: Registered>(&mut self) -> Result<()> {
        Ok(())
    }

    fn interned<T: Interned>(&mut self) -> Result<()> {
        Ok(())
    }

    fn shared<T: Storable>(&mut self) -> Result<()> {
        Ok(())
    }

    fn record<T: RecordKind>(&mut self) -> Result<()>;
}

//! What the runtime needs to know of the generated structs.

use std::fmt::Debug;

use super::decode::Decoder;
use super::handle::Owner;
use crate::records::Record;
use crate::{Description, Handle, Shared, Value};

/// A struct of [`records`](crate::records). Only generated code implements it.
pub trait Kind: Debug + Clone + PartialEq + 'static {
    /// The struct's name.
    const KIND: &'static str;
    /// All that the schema says of it.
    const DESCRIPTION: &'static Description;

    #[doc(hidden)]
    fn decode(row: &mut Decoder<'_>) -> Self;

    #[doc(hidden)]
    fn visit_handles(&mut self, _visitor: &mut HandleVisitor<'_>) {}
}

/// Something that happened, as opposed to something that records refer to.
pub trait RecordKind: Kind + Into<Record> {}

pub(crate) trait Interned: Kind {
    /// Its fields other than nested structs.
    fn cells(&self) -> Vec<(&'static str, Value<'_>)>;
}

/// A list that some version stores as JSON.
pub(crate) trait JsonList: Kind {
    fn encode(list: &[Self]) -> String;

    /// As much as the list can express of `json`, and whether that is all of it.
    fn decode_list(json: &str) -> (Vec<Self>, bool);
}

/// Is shown the field, the kind and the id of each handle in a struct, and gives its new owner.
pub struct HandleVisitor<'a>(
    pub(crate) &'a mut dyn FnMut(&'static str, &'static Description, i64) -> Owner,
);

impl HandleVisitor<'_> {
    pub(crate) fn handle<T: Kind>(&mut self, field: &'static str, handle: &mut Option<Handle<T>>) {
        if let Some(handle) = handle {
            handle.owner = self.0(field, T::DESCRIPTION, handle.id());
        }
    }

    pub(crate) fn shared<T: Kind>(&mut self, field: &'static str, shared: &mut Option<Shared<T>>) {
        match shared {
            Some(Shared::New(value)) => value.visit_handles(self),
            Some(Shared::Existing(handle)) => {
                handle.owner = self.0(field, T::DESCRIPTION, handle.id())
            }
            None => {}
        }
    }

    pub(crate) fn each<'v, T: Kind>(&mut self, values: impl IntoIterator<Item = &'v mut T>) {
        for value in values {
            value.visit_handles(self);
        }
    }
}

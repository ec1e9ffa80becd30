//! Typed references to rows.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Kind;

/// Tells apart the partitions that this process writes and reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Owner(NonZeroU64);

impl Owner {
    /// Owns the handles of things that lossy mode left out.
    pub(crate) const NOBODY: Self = Self(NonZeroU64::MAX);

    /// Owns the handles that were deserialized, and a column of handles of several owners.
    pub(crate) const UNKNOWN: Self = Self(NonZeroU64::new(u64::MAX - 1).unwrap());

    /// The number by which another language's handles name it. It is never 0.
    #[inline]
    pub(crate) fn number(self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn with_number(number: u64) -> Self {
        NonZeroU64::new(number).map_or(Self::UNKNOWN, Self)
    }

    pub(crate) fn new() -> Self {
        static CREATED: AtomicU64 = AtomicU64::new(0);
        Self(NonZeroU64::MIN.saturating_add(CREATED.fetch_add(1, Ordering::Relaxed)))
    }
}

/// Refers to a `T` in one partition.
///
/// Only the writer or the reader that made it accepts it, and handles of different partitions are
/// never equal.
pub struct Handle<T> {
    id: i64,
    pub(crate) owner: Owner,
    kind: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    pub(crate) fn new(id: i64, owner: Owner) -> Self {
        Self { id, owner, kind: PhantomData }
    }

    /// The row id, as the views show it.
    pub fn id(self) -> i64 {
        self.id
    }

    /// Its id and its owner's number, for passing across an FFI boundary.
    #[doc(hidden)]
    pub fn into_parts(self) -> (i64, u64) {
        (self.id, self.owner.number())
    }

    /// A writer takes its own handles on trust, so these must be from [`Self::into_parts`].
    #[doc(hidden)]
    pub fn from_parts(id: i64, owner: u64) -> Self {
        Self::new(id, Owner::with_number(owner))
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.owner) == (other.id, other.owner)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<T: Kind> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", T::KIND, self.id)
    }
}

/// Something that several records can have in common, such as an event.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shared<T: Kind> {
    /// To be written along with the record.
    New(T),
    /// Written already. A reader always gives this.
    Existing(Handle<T>),
}

impl<T: Kind> Shared<T> {
    /// Its handle, if it has been written.
    pub fn handle(&self) -> Option<Handle<T>> {
        match self {
            Self::New(_) => None,
            Self::Existing(handle) => Some(*handle),
        }
    }
}

impl<T: Kind> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self::New(value)
    }
}

impl<T: Kind> From<Handle<T>> for Shared<T> {
    fn from(handle: Handle<T>) -> Self {
        Self::Existing(handle)
    }
}

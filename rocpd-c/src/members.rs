//! The types of a struct's members, laid out as the header has them.
//!
//! Rust cannot make one that holds a pointer. Each comes from a struct that C has passed to the
//! call that is running, so its pointers are null or valid, and reading them is safe.
#![allow(dead_code, reason = "a schema need not have a field of each type")]

use std::ffi::c_char;
use std::fmt::Display;
use std::marker::PhantomData;

use rocpd_model::{AnyValue, Kind};

use crate::pointers::{self, optional_text, utf8};
use crate::sized::{self, Array, Fillable, Input, Output};
use crate::status::{Failure, Result};

#[inline]
pub fn required<T>(value: Option<T>, what: &str) -> Result<T> {
    value.ok_or_else(|| Failure::bad_argument(what, "is required, but is null or not set"))
}

/// A number for a field of less than 64 bits.
#[inline]
pub fn narrow<T: Copy + Display, N: TryFrom<T>>(number: T, what: &str) -> Result<N> {
    N::try_from(number).map_err(|_| {
        Failure::bad_argument(
            what,
            format_args!("is {number}, which passes {} bits", 8 * size_of::<N>()),
        )
    })
}

#[repr(C)]
pub struct Optional<T> {
    value: T,
    /// A `bool`, but C may have put any byte there.
    is_set: u8,
}

impl<T: Copy + Display> Optional<T> {
    #[inline]
    pub fn get(&self) -> Option<T> {
        if self.is_set == 0 { None } else { Some(self.value) }
    }

    #[inline]
    pub fn narrow<N: TryFrom<T>>(&self, what: &str) -> Result<Option<N>> {
        self.get().map(|number| narrow(number, what)).transpose()
    }
}

#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    #[inline]
    pub fn as_str(&self, what: &str) -> Result<Option<&str>> {
        // SAFETY: see the module.
        unsafe { optional_text(self.0, what) }
    }

    #[inline]
    pub fn get(&self, what: &str) -> Result<Option<rocpd_model::Text>> {
        Ok(self.as_str(what)?.map(rocpd_model::Text::new))
    }

    /// Most texts are not set, and that must cost no call.
    #[inline(always)]
    pub fn put(&self, to: &mut Option<rocpd_model::Text>, what: &str) -> Result<()> {
        if self.0.is_null() { Ok(()) } else { self.copy(to, what) }
    }

    fn copy(&self, to: &mut Option<rocpd_model::Text>, what: &str) -> Result<()> {
        if let Some(text) = self.as_str(what)? {
            // Unwrapping a short text from a `Result` would copy it again, and stall the processor.
            to.get_or_insert_with(|| text.into());
        }
        Ok(())
    }
}

/// Elements that have no `struct_size`.
#[repr(C)]
pub struct Slice<T> {
    first: *const T,
    count: usize,
}

impl<T> Slice<T> {
    pub fn as_slice(&self, what: &str) -> Result<&[T]> {
        // SAFETY: see the module.
        unsafe { pointers::slice(self.first, self.count, what) }
    }
}

pub type Blob = Slice<u8>;

impl Blob {
    pub fn get(&self, what: &str) -> Result<Option<Vec<u8>>> {
        let bytes = self.as_slice(what)?;
        Ok(if self.first.is_null() { None } else { Some(bytes.to_vec()) })
    }
}

#[repr(C)]
pub struct Value {
    sort: i64,
    integer: i64,
    real: f64,
    bytes: Blob,
}

impl Value {
    pub fn get(&self, what: &str) -> Result<Option<AnyValue>> {
        Ok(Some(match self.sort {
            0 => return Ok(None),
            1 => self.integer.into(),
            2 => self.real.into(),
            3 => utf8(self.bytes.as_slice(what)?, what)?.into(),
            4 => self.bytes.as_slice(what)?.to_vec().into(),
            other => {
                return Err(Failure::bad_argument(
                    what,
                    format_args!("has the unknown type {other}"),
                ));
            }
        }))
    }
}

/// An enum of the header.
pub trait Numbered: Copy + 'static {
    const NUMBERS: &[(i64, Self)];
}

#[repr(transparent)]
pub struct Choice<T>(i64, PhantomData<T>);

impl<T: Numbered> Choice<T> {
    pub fn get(&self, what: &str) -> Result<Option<T>> {
        match T::NUMBERS.iter().find(|(number, _)| *number == self.0) {
            Some((_, choice)) => Ok(Some(*choice)),
            None if self.0 == 0 => Ok(None),
            None => Err(Failure::bad_argument(
                what,
                format_args!("is {}, which its enum lacks", self.0),
            )),
        }
    }
}

/// A writer takes its own handles on trust. So the seal is the owner mixed with the id and the kind,
/// and a handle that has been changed, or cast to another kind, reads as one of another owner.
#[repr(C)]
pub struct Handle<K> {
    id: i64,
    seal: u64,
    kind: PhantomData<K>,
}

/// An odd number whose bits look random.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

impl<K: Kind> Handle<K> {
    const KIND_HASH: u64 = {
        let (name, mut hash, mut at) = (K::KIND.as_bytes(), MIXER, 0);
        while at < name.len() {
            hash = (hash.rotate_left(23) ^ name[at] as u64).wrapping_mul(MIXER);
            at += 1;
        }
        hash
    };

    #[inline]
    fn mask(id: i64) -> u64 {
        (id.cast_unsigned() ^ Self::KIND_HASH).wrapping_mul(MIXER)
    }

    #[inline]
    pub fn new(handle: Option<rocpd_model::Handle<K>>) -> Self {
        let parts = handle.map(rocpd_model::Handle::into_parts);
        let (id, seal) = parts.map_or((0, 0), |(id, owner)| (id, owner ^ Self::mask(id)));
        Self { id, seal, kind: PhantomData }
    }

    #[inline]
    pub fn get(&self) -> Option<rocpd_model::Handle<K>> {
        if self.id == 0 && self.seal == 0 {
            return None;
        }
        Some(rocpd_model::Handle::from_parts(self.id, self.seal ^ Self::mask(self.id)))
    }
}

impl<K: Kind> Output for Handle<K> {
    type Rust = rocpd_model::Handle<K>;

    #[inline]
    fn from_rust(from: Self::Rust) -> Self {
        Self::new(Some(from))
    }
}

impl<K> Fillable for Handle<K> {
    unsafe fn room(_: *const Self) -> Result<usize> {
        Ok(size_of::<Self>())
    }

    unsafe fn fill(self, pointer: *mut Self, _: usize) {
        unsafe { pointer.write_unaligned(self) };
    }
}

#[repr(transparent)]
pub struct Nested<T>(*const T);

impl<T: Input> Nested<T> {
    #[inline]
    pub fn get(&self, _: &str) -> Result<Option<T::Rust>> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: see the module.
        unsafe { sized::with(self.0, T::to_rust) }.map(Some)
    }
}

#[repr(C)]
pub struct Shared<T: Input> {
    new: Nested<T>,
    existing: Handle<T::Rust>,
}

impl<T: Input<Rust: Kind>> Shared<T> {
    #[inline]
    pub fn get(&self, what: &str) -> Result<Option<rocpd_model::Shared<T::Rust>>> {
        match self.existing.get() {
            None => Ok(self.new.get(what)?.map(rocpd_model::Shared::New)),
            Some(handle) if self.new.0.is_null() => Ok(Some(rocpd_model::Shared::Existing(handle))),
            Some(_) => {
                Err(Failure::bad_argument(what, "is given both as a struct and as a handle"))
            }
        }
    }

    /// A new record has an empty one. That is filled in place, and stays if none is given.
    #[inline]
    pub fn put(&self, to: &mut Option<rocpd_model::Shared<T::Rust>>, what: &str) -> Result<()> {
        if let Some(rocpd_model::Shared::New(empty)) = to
            && !self.new.0.is_null()
            && self.existing.get().is_none()
        {
            // SAFETY: see the module.
            return unsafe { sized::with(self.new.0, |new| new.complete(empty)) };
        }
        if let Some(shared) = self.get(what)? {
            *to = Some(shared);
        }
        Ok(())
    }
}

#[repr(C)]
pub struct List<T> {
    first: *const T,
    count: usize,
}

impl<T: Input> List<T> {
    #[inline(always)]
    pub fn put(&self, to: &mut Vec<T::Rust>, what: &str) -> Result<()> {
        if self.count > 0 {
            *to = self.elements(what)?;
        }
        Ok(())
    }

    fn elements(&self, what: &str) -> Result<Vec<T::Rust>> {
        // SAFETY: see the module.
        let array = unsafe { Array::new(self.first, self.count, what) }?;
        let mut elements = Vec::with_capacity(self.count.min(1024));
        for index in 0..self.count {
            // SAFETY: the index is below the count.
            elements.push(unsafe { array.get(index) }.map_err(|it| it.in_element(index))?);
        }
        Ok(elements)
    }
}

/// The place of a field that the schema has lost.
#[repr(transparent)]
pub struct Unused<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Unused<WORDS> {
    pub const ZERO: Self = Self([0; WORDS]);

    pub fn check(&self, what: &str) -> Result<()> {
        if self.0 == Self::ZERO.0 {
            return Ok(());
        }
        Err(Failure::bad_argument(what, "is set, but the schema no longer has it"))
    }
}

//! Structs that begin with their own size, and so may be those of an earlier header.

use std::mem::MaybeUninit;

use crate::pointers::{check_array, null};
use crate::status::{Failure, Result};

/// # Safety
/// It is `repr(C)` and begins with its size as a `usize`. Any bytes are valid for its members, and
/// zeros mean that they are not set.
pub unsafe trait SizedStruct: Sized {
    /// Its name in the header.
    const NAME: &str;
    /// Its size in each header that there has been. None is greater than its size now.
    const SIZES: &[usize];
}

/// A struct that C passes in. It is converted in two steps, so that a writer can do so in place: a
/// record is large enough that moving it shows in the time.
pub trait Input: SizedStruct {
    type Rust;

    /// With only what the Rust struct cannot be made without.
    fn begin(&self) -> Result<Self::Rust>;

    /// Adds the other members.
    fn complete(&self, to: &mut Self::Rust) -> Result<()>;

    #[inline]
    fn to_rust(&self) -> Result<Self::Rust> {
        let mut to = self.begin()?;
        self.complete(&mut to)?;
        Ok(to)
    }
}

/// What a call gives back.
pub trait Output {
    type Rust;

    fn from_rust(from: Self::Rust) -> Self;
}

/// What C has made room for.
pub trait Fillable: Sized {
    /// How many bytes of room there are.
    ///
    /// # Safety
    /// `pointer` is valid for some header's form of it.
    unsafe fn room(pointer: *const Self) -> Result<usize>;

    /// # Safety
    /// `pointer` can be written, and `room` is from [`Self::room`].
    unsafe fn fill(self, pointer: *mut Self, room: usize);
}

impl<T: SizedStruct> Fillable for T {
    #[inline]
    unsafe fn room(pointer: *const Self) -> Result<usize> {
        unsafe { size_at(pointer) }
    }

    #[inline]
    unsafe fn fill(self, pointer: *mut Self, room: usize) {
        // The caller's size stays as it is.
        let skipped = size_of::<usize>();
        let (from, to) = ((&raw const self).cast::<u8>(), pointer.cast::<u8>());
        unsafe { to.add(skipped).copy_from_nonoverlapping(from.add(skipped), room - skipped) };
    }
}

/// # Safety
/// `pointer` is valid for its first member.
#[inline]
unsafe fn size_at<T: SizedStruct>(pointer: *const T) -> Result<usize> {
    let size = unsafe { pointer.cast::<usize>().read_unaligned() };
    if size == size_of::<T>() || T::SIZES.contains(&size) {
        Ok(size)
    } else {
        Err(wrong_size::<T>(size))
    }
}

#[cold]
fn wrong_size<T: SizedStruct>(size: usize) -> Failure {
    let own = size_of::<T>();
    let hint = if size > own { "is the library older than the header?" } else { "was it set?" };
    Failure::bad_argument(T::NAME, format_args!("has a struct_size of {size}, not {own}: {hint}"))
}

/// Gives `take` the struct, with zeros for the members that the caller's header lacks.
///
/// # Safety
/// `pointer` is null or has as many bytes as it says, and its members are as the header asks.
#[inline]
pub unsafe fn with<T: SizedStruct, R>(
    pointer: *const T,
    take: impl FnOnce(&T) -> Result<R>,
) -> Result<R> {
    if pointer.is_null() {
        return Err(null(T::NAME));
    }
    let size = unsafe { size_at(pointer) }?;
    let mut copy;
    let whole = if size == size_of::<T>() && pointer.is_aligned() {
        pointer
    } else {
        copy = MaybeUninit::<T>::zeroed();
        unsafe { copy.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(pointer.cast(), size) };
        copy.as_ptr()
    };
    take(unsafe { &*whole })
}

/// The same for options, where null means that nothing is set.
///
/// # Safety
/// As for [`with`].
pub unsafe fn with_options<T: SizedStruct, R>(
    pointer: *const T,
    take: impl FnOnce(&T) -> Result<R>,
) -> Result<R> {
    if pointer.is_null() {
        take(&unsafe { std::mem::zeroed() })
    } else {
        unsafe { with(pointer, take) }
    }
}

/// Refuses a flag that this library does not know.
pub fn check_flags<T: SizedStruct>(flags: u64, known: u64) -> Result<()> {
    match flags & !known {
        0 => Ok(()),
        unknown => {
            Err(Failure::bad_argument(T::NAME, format_args!("has unknown flags {unknown:#x}")))
        }
    }
}

/// Where a result goes, if the caller wants it. It is checked before the work that gives the result.
pub struct Out<T>(Option<(*mut T, usize)>);

impl<T: Fillable> Out<T> {
    /// # Safety
    /// `pointer` is null, or can be written for as long as this lives.
    #[inline]
    pub unsafe fn new(pointer: *mut T) -> Result<Self> {
        Ok(Self(if pointer.is_null() {
            None
        } else {
            Some((pointer, unsafe { T::room(pointer) }?))
        }))
    }

    #[inline]
    pub fn set(self, value: T) {
        if let Some((pointer, room)) = self.0 {
            // SAFETY: `new` has checked it.
            unsafe { value.fill(pointer, room) };
        }
    }
}

/// An array whose elements are as far apart as the first one says.
pub struct Array<T> {
    first: *const T,
    stride: usize,
}

impl<T: Fillable> Array<T> {
    /// # Safety
    /// `first` is null or has `count` elements.
    #[inline]
    pub unsafe fn new(first: *const T, count: usize, what: &str) -> Result<Self> {
        check_array(first, count, size_of::<T>(), what)?;
        let stride = if count == 0 { 0 } else { unsafe { T::room(first) }? };
        Ok(Self { first, stride })
    }

    /// # Safety
    /// `index` is below the count.
    #[inline]
    pub unsafe fn element(&self, index: usize) -> Result<*const T> {
        let element = unsafe { self.first.byte_add(index * self.stride) };
        if unsafe { T::room(element) }? != self.stride {
            return Err(Failure::bad_argument("its struct_size", "differs from the first one's"));
        }
        Ok(element)
    }
}

impl<T: Input> Array<T> {
    /// # Safety
    /// `index` is below the count, and the element's members are as the header asks.
    #[inline]
    pub unsafe fn get(&self, index: usize) -> Result<T::Rust> {
        unsafe { with(self.element(index)?, T::to_rust) }
    }
}

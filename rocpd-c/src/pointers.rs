//! The pointers that are arguments of a call.

use std::ffi::{CStr, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::status::{Failure, Result, guard};

#[cold]
pub fn null(what: &str) -> Failure {
    Failure::bad_argument(what, "is a null pointer")
}

/// # Safety
/// `pointer` is null, or came from [`create`] and is not freed during `'a`.
#[inline]
pub unsafe fn object<'a, T>(pointer: *const T, what: &str) -> Result<&'a T> {
    unsafe { pointer.as_ref() }.ok_or_else(|| null(what))
}

/// Makes an object for C to own. After a failure, `*out` is null.
///
/// # Safety
/// `out` is null or can be written.
pub unsafe fn create<T>(
    out: *mut *mut T,
    what: &str,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    if out.is_null() {
        return Err(null(what));
    }
    unsafe { out.write(std::ptr::null_mut()) };
    let object = Box::new(make()?);
    unsafe { out.write(Box::into_raw(object)) };
    Ok(())
}

/// # Safety
/// `pointer` is null, or came from [`create`] and is not used again.
pub unsafe fn free<T>(pointer: *mut T) {
    guard(|| {
        if !pointer.is_null() {
            drop(unsafe { Box::from_raw(pointer) });
        }
        Ok(())
    });
}

/// # Safety
/// `pointer` is null, or has `count` elements during `'a`.
pub unsafe fn slice<'a, T>(pointer: *const T, count: usize, what: &str) -> Result<&'a [T]> {
    check_array(pointer, count, size_of::<T>(), what)?;
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(pointer, count) } })
}

/// Refuses what cannot be an array, such as one whose count was negative.
pub fn check_array<T>(pointer: *const T, count: usize, size: usize, what: &str) -> Result<()> {
    if count > 0 && pointer.is_null() {
        return Err(Failure::bad_argument(
            what,
            format_args!("is a null pointer, with a count of {count}"),
        ));
    }
    // No address space of a 64-bit machine is larger.
    if count.checked_mul(size).is_none_or(|bytes| bytes as u64 >= 1 << 56) {
        return Err(Failure::bad_argument(what, format_args!("cannot have {count} elements")));
    }
    Ok(())
}

#[inline]
pub fn utf8<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str> {
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8. On short text this check is much the faster.
        return Ok(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes).map_err(|error| {
        Failure::bad_argument(what, format_args!("is not UTF-8, from byte {}", error.valid_up_to()))
    })
}

/// # Safety
/// `pointer` is null, or is a C string during `'a`.
#[inline]
pub unsafe fn optional_text<'a>(pointer: *const c_char, what: &str) -> Result<Option<&'a str>> {
    if pointer.is_null() {
        return Ok(None);
    }
    utf8(unsafe { CStr::from_ptr(pointer) }.to_bytes(), what).map(Some)
}

/// # Safety
/// As for [`optional_text`].
pub unsafe fn text<'a>(pointer: *const c_char, what: &str) -> Result<&'a str> {
    unsafe { optional_text(pointer, what) }?.ok_or_else(|| null(what))
}

/// # Safety
/// As for [`optional_text`].
pub unsafe fn path<'a>(pointer: *const c_char) -> Result<&'a Path> {
    if pointer.is_null() {
        return Err(null("the path"));
    }
    Ok(Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(pointer) }.to_bytes())))
}

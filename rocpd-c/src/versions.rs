//! Schema versions, by name.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use rocpd_model::SchemaVersion;

use crate::pointers::optional_text;
use crate::status::{Result, c_string};

/// # Safety
/// `name` is null or a C string.
pub unsafe fn parse(name: *const c_char) -> Result<SchemaVersion> {
    match unsafe { optional_text(name, "the version") }? {
        Some(name) => Ok(name.parse()?),
        None => Ok(SchemaVersion::default()),
    }
}

#[unsafe(no_mangle)]
extern "C" fn rocpd_rs_version_name(index: usize) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| SchemaVersion::ALL.iter().map(|it| c_string(it.name())).collect());
    NAMES.get(index).map_or(std::ptr::null(), |name| name.as_ptr())
}

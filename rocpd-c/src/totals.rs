//! What a writer or a recorder has stored.

use std::ffi::{CString, c_char};
use std::sync::OnceLock;

use rocpd_model::Account;

use crate::sized::SizedStruct;
use crate::status::c_string;

#[repr(C)]
pub struct Totals {
    struct_size: usize,
    pub records: u64,
    pub dropped_records: u64,
    pub records_with_placeholder: u64,
    dropped_values: u64,
    invented_values: u64,
    account: *const c_char,
}

// SAFETY: it begins with its size, and has only numbers and a pointer.
unsafe impl SizedStruct for Totals {
    const NAME: &str = "rocpd_rs_totals_t";
    const SIZES: &[usize] = &[size_of::<Self>()];
}

impl Totals {
    /// `text` keeps the account's words for as long as its object lives.
    pub fn new(records: u64, account: &Account, text: &OnceLock<CString>) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            records,
            dropped_records: 0,
            records_with_placeholder: 0,
            dropped_values: account.dropped.values().sum(),
            invented_values: account.invented.values().sum(),
            account: text.get_or_init(|| c_string(&account.to_string())).as_ptr(),
        }
    }
}

//! Errors, as a status and a message.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `rocpd_rs_status_t`.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub enum Status {
    Ok = 0,
    BadArgument = 1,
    ForeignHandle = 2,
    Unheld = 3,
    Refused = 4,
    Exists = 5,
    Busy = 6,
    Io = 7,
    BadFile = 8,
    Finished = 9,
    Forked = 10,
    Internal = 11,
}

/// It is boxed, so that a result is small where nothing fails.
pub struct Failure(Box<(Status, String)>);

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(status: Status, message: impl Display) -> Self {
        Self(Box::new((status, message.to_string())))
    }

    #[cold]
    pub fn bad_argument(what: &str, fault: impl Display) -> Self {
        Self::new(Status::BadArgument, format_args!("{what} {fault}"))
    }

    pub fn in_element(self, index: usize) -> Self {
        Self::new(self.0.0, format_args!("element {index}: {}", self.0.1))
    }
}

impl From<rocpd_model::Error> for Failure {
    fn from(error: rocpd_model::Error) -> Self {
        use rocpd_model::Error;
        let status = match error {
            Error::UnknownVersion { .. } => Status::BadArgument,
            Error::ForeignHandle { .. } => Status::ForeignHandle,
            Error::Unheld { .. } | Error::UnheldValue { .. } => Status::Unheld,
            Error::Missing { .. } | Error::Invalid { .. } | Error::Rule { .. } => Status::Refused,
            Error::Exists { .. } | Error::NotReplaced { .. } => Status::Exists,
            Error::Busy { .. } => Status::Busy,
            Error::Io { .. } | Error::Sqlite { .. } | Error::Temporary { .. } => Status::Io,
            _ => Status::BadFile,
        };
        Self::new(status, error)
    }
}

impl From<rocpd_capture::Error> for Failure {
    fn from(error: rocpd_capture::Error) -> Self {
        use rocpd_capture::Error;
        match error {
            Error::Model(error) => error.into(),
            Error::Forked => Self::new(Status::Forked, error),
            Error::Finished => Self::new(Status::Finished, error),
            _ => Self::new(Status::Io, error),
        }
    }
}

impl From<rocpd_report::Error> for Failure {
    fn from(error: rocpd_report::Error) -> Self {
        use rocpd_report::Error;
        match error {
            Error::Model(error) => error.into(),
            Error::Request(_) => Self::new(Status::BadArgument, error),
            _ => Self::new(Status::BadFile, error),
        }
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs one call of the header. No panic gets past it.
#[inline]
pub fn guard(call: impl FnOnce() -> Result<()>) -> Status {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => report(failure),
        Err(panic) => {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            let reason = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            report(Failure::new(
                Status::Internal,
                format_args!("the library has a fault: {reason}"),
            ))
        }
    }
}

#[cold]
fn report(failure: Failure) -> Status {
    let (status, message) = *failure.0;
    // In an exit handler the thread's storage may be gone.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&message)));
    status
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

#[unsafe(no_mangle)]
extern "C" fn rocpd_rs_last_error() -> *const c_char {
    let message = LAST_ERROR.try_with(|last| last.borrow().as_ptr());
    message.unwrap_or(c"the reason is lost, since this thread is ending".as_ptr())
}

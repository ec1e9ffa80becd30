//! Our errors as Python's own kinds of exceptions.

use std::path::Path;

use pyo3::exceptions::{PyFileExistsError, PyOSError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use rocpd_model::Error as ModelError;
use rocpd_report::Error;

pub fn to_python(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let message = error.to_string();
    match &error {
        Error::Model(ModelError::Io { path, cause }) => {
            system_error(path, &cause.to_string()).unwrap_or_else(|| PyOSError::new_err(message))
        }
        Error::File { path, cause } => {
            system_error(path, cause).unwrap_or_else(|| PyValueError::new_err(message))
        }
        Error::Model(ModelError::Exists { .. } | ModelError::NotReplaced { .. }) => {
            PyFileExistsError::new_err(message)
        }
        Error::Model(ModelError::Busy { .. }) => PyTimeoutError::new_err(message),
        Error::Model(ModelError::Sqlite { .. } | ModelError::Temporary { .. }) => {
            PyOSError::new_err(message)
        }
        _ => PyValueError::new_err(message),
    }
}

/// Python picks the subclass, such as `FileNotFoundError`, by the number. An importer keeps that
/// only in its text.
fn system_error(path: &Path, cause: &str) -> Option<PyErr> {
    let (text, number) = cause.strip_suffix(')')?.rsplit_once(" (os error ")?;
    let number: i32 = number.parse().ok()?;
    Some(PyOSError::new_err((number, text.to_owned(), path.as_os_str().to_owned())))
}

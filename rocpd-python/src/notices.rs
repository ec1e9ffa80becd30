//! Hands notices to Python, which gives them as warnings.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use pyo3::prelude::*;
use rocpd_report::Opened;

pub fn warn(py: Python<'_>, line: &str) -> PyResult<()> {
    py.import("rocpd_rs._notices")?.call_method1("warn", (line,)).map(drop)
}

/// Some inputs, each of whose notices is given once.
#[derive(Clone)]
pub struct Source {
    pub opened: Opened,
    given: Arc<AtomicUsize>,
}

impl Source {
    pub fn new(opened: Opened) -> Self {
        Self { opened, given: Arc::default() }
    }

    pub fn give_notices(&self, py: Python<'_>) -> PyResult<()> {
        let new = self.opened.notices_after(self.given.load(Ordering::Relaxed));
        self.given.fetch_add(new.len(), Ordering::Relaxed);
        new.iter().try_for_each(|line| warn(py, line))
    }
}

//! Reports on rocpd profiles of any version, from one file or from thousands.
//!
//! ```
//! use rocpd_model::{SchemaVersion, Writer};
//! use rocpd_report::Inputs;
//! use rocpd_report::summary::Summary;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("profile.db");
//! Writer::create(&path, SchemaVersion::default())?.finish()?;
//!
//! let summary = Summary::of(&Inputs::open([&path])?)?;
//! assert!(summary.kernels.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `parquet` adds the export of that name, and `arrow` its tables as Arrow batches.

pub mod activity;
pub mod analyze;
pub mod check;
pub mod compare;
mod document;
mod error;
pub mod export;
mod gate;
mod inputs;
mod pipeline;
pub mod query;
mod recording;
pub mod roofline;
mod statistics;
pub mod summary;

pub use document::text::printable;
pub use error::{Error, Result};
pub use inputs::{
    FileEntry, FileStatus, Inputs, Inventory, Opened, RecordingEntry, Scope, Unreadable, window,
};

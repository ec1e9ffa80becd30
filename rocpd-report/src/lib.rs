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
//! let summary = Summary::of(&mut Inputs::new([&path]))?;
//! assert!(summary.kernels.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `parquet` adds the export of that name, and `arrow` its tables as Arrow batches.

pub mod activity;
pub mod analyze;
mod categories;
pub mod check;
pub mod compare;
mod counters;
mod document;
mod error;
mod execution;
pub mod export;
mod inputs;
mod launches;
mod live_bytes;
mod names;
mod overlong;
mod pipeline;
pub mod query;
pub mod roofline;
mod statistics;
pub mod summary;
mod table;
mod text;
mod things;
pub mod window;

pub use error::{Error, Result};
pub use inputs::{
    FileEntry, FileStatus, Inputs, Inventory, Opened, RecordingEntry, Scope, Unreadable,
};
pub use text::printable;

//! Reports on rocpd profiles of any version.
//!
//! ```
//! use rocpd_model::{Reader, SchemaVersion, Writer};
//! use rocpd_report::summary::Summarizer;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("profile.db");
//! Writer::create(&path, SchemaVersion::default())?.finish()?;
//!
//! let mut summarizer = Summarizer::new();
//! let notices = summarizer.add(&Reader::open(&path)?, |_done, _total| {})?;
//! let summary = summarizer.finish();
//! assert!(notices.is_empty() && summary.kernels.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod summary;
mod text;

pub use text::printable;

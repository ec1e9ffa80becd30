//! Records GPU activity into a rocpd file while a program runs. See [`Recorder`].
//!
//! ```
//! use rocpd_capture::Recorder;
//! use rocpd_capture::items::{Dispatch, Span, Symbol};
//!
//! # let folder = tempfile::tempdir()?;
//! let recorder = Recorder::options().start_in(folder.path())?;
//! let span = Span { start: 1_000, end: 5_000, ..Span::default() };
//! recorder.offer(Dispatch { span, id: 1, kernel: 7, ..Dispatch::default() })?;
//! recorder.offer(Symbol { id: 7, name: "saxpy".into(), ..Symbol::default() })?;
//!
//! let recorded = recorder.finish()?;
//! assert_eq!((recorded.written, recorded.dropped), (1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod host;
pub mod items;
mod link;
mod recorder;
mod settings;

pub use error::{Error, Result};
#[doc(hidden)]
pub use host::Origin;
#[doc(hidden)]
pub use link::Linker;
pub use recorder::{Recorded, Recorder, RecorderOptions, WhenFull};
#[doc(hidden)]
pub use recorder::{append, spawn_without_signals};
pub use settings::{Domain, Settings, parse_time};

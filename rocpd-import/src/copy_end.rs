//! Which of two GPUs ran a copy between them.

use serde::{Deserialize, Serialize};

/// The GPU that ran a copy. The format has no column for it, so it is in the copy's JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "runs_on", rename_all = "snake_case")]
pub enum CopyEnd {
    /// The GPU that is read.
    Source,
    /// The GPU that is written.
    Destination,
}

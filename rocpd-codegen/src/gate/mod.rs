//! Refuses the changes to a format that would break its users, or pass on their secrets, in silence.

mod released;
mod removals;
pub(crate) mod renames;

pub use released::Released;
pub(crate) use removals::check;

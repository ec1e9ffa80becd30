//! Named queries: SQL that people keep in files, and that becomes Rust functions.
//!
//! `file` reads them, `signature` types each against one catalog, `versions` unites the answers
//! for several, and `emit::queries` writes the code.

mod annotations;
mod breakage;
mod file;
mod naming;
mod placeholders;
mod signature;
mod target;
mod versions;

pub use breakage::{BrokenQuery, broken_queries};
pub(crate) use file::{Cardinality, NamedQuery};
use proc_macro2::TokenStream;
pub(crate) use signature::{Signature, Typed};
pub use target::Target;
pub(crate) use target::TargetKind;

use crate::fault::Faults;
use crate::{Template, emit};

/// The items of a module with a function for each query in `files`.
pub fn generate_queries(files: &Template, target: &Target) -> Result<TokenStream, Faults> {
    let mut faults = Faults::default();
    let queries = file::read(files, &mut faults);
    emit::queries::check_names(&queries, &mut faults);
    let checkers = target.checkers();
    let mut typed = Vec::new();
    for query in &queries {
        let signature = versions::common_signature(query, target, &checkers, &mut faults);
        typed.extend(signature.map(|signature| (query, signature)));
    }
    faults.finish()?;
    Ok(emit::queries::module(&typed, target))
}

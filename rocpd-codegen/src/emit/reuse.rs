//! Lets a version use what an earlier one has generated, so that a build grows only with what changes.

use std::collections::HashMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::names::version_module;

/// The first version that had each piece of code.
#[derive(Default)]
pub(super) struct Reuse(HashMap<String, String>);

impl Reuse {
    /// The first version that has this code, which is `version` if none before it has.
    pub fn owner(&mut self, code: String, version: &str) -> String {
        self.0.entry(code).or_insert_with(|| version.to_owned()).clone()
    }

    /// A constant of one of a version's files, or a `use` of the same one in an earlier version.
    pub fn constant(
        &mut self,
        version: &str,
        file: &str,
        name: &Ident,
        item: TokenStream,
    ) -> TokenStream {
        let owner = self.owner(item.to_string(), version);
        if owner == version {
            return quote!(pub(crate) #item);
        }
        let (owner, file) = (version_module(&owner), crate::names::ident(file));
        quote!(use crate::generated::#owner::#file::#name;)
    }
}

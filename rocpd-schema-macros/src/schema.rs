//! Generates the row-level API from SQL of the calling crate.

use proc_macro2::TokenStream;
use rocpd_codegen::{Template, generate_rows};
use rocpd_schema::known;

use crate::module::{Module, crate_root};

pub(crate) fn expand(module: &Module) -> TokenStream {
    let root = crate_root();
    let template = match Template::load(&root, &module.source.value()) {
        Ok(template) => template,
        Err(error) => return module.refuse(&error),
    };
    let files: Vec<_> = template.scripts.iter().map(|script| root.join(script.path())).collect();
    let items = match generate_rows(&known::with_bases(template)) {
        Ok(code) => code.parse().unwrap_or_else(|error| module.refuse(&error)),
        Err(faults) => module.refuse(&faults),
    };
    module.with_items(&files, &items)
}

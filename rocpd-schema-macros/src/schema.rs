//! Generates the row-level API from SQL of the calling crate.

use std::path::PathBuf;

use proc_macro2::TokenStream;
use quote::quote;
use rocpd_codegen::{Template, generate_rows};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitStr, Result, Token, Visibility};

use crate::versions;

/// `pub mod name = "folder"`
pub(crate) struct Input {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    name: Ident,
    folder: LitStr,
}

impl Parse for Input {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (attributes, visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
        let (_, name, _, folder): (Token![mod], _, Token![=], _) =
            (input.parse()?, input.parse()?, input.parse()?, input.parse()?);
        input.parse::<Option<Token![;]>>()?;
        Ok(Self { attributes, visibility, name, folder })
    }
}

pub(crate) fn expand(input: &Input) -> TokenStream {
    let Input { attributes, visibility, name, folder } = input;
    let refuse =
        |cause: &dyn std::fmt::Display| Error::new(folder.span(), cause).into_compile_error();
    let root = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let template = match Template::load(&root, &folder.value()) {
        Ok(template) => template,
        Err(error) => return refuse(&error),
    };
    // Including a file is how a macro tells Cargo to watch it.
    let watched: Vec<String> =
        (template.scripts.iter()).map(|s| root.join(s.path()).display().to_string()).collect();
    // A plain schema takes nothing from the versions of the format, which are slow to read.
    let says = |word: &str| template.scripts.iter().any(|script| script.text().contains(word));
    let is_plain = !says("{{uuid}}") && !says("@extends");
    let mut templates = if is_plain { Vec::new() } else { versions::templates() };
    templates.push(template);
    let items = match generate_rows(&templates) {
        Ok(code) => code.parse().unwrap_or_else(|error| refuse(&error)),
        Err(faults) => refuse(&faults),
    };
    quote! {
        #(#attributes)*
        #[allow(dead_code, non_snake_case)]
        #visibility mod #name {
            #(const _: &[u8] = ::core::include_bytes!(#watched);)*
            #items
        }
    }
}

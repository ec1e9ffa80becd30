//! The module that `schema!` and `queries!` each generate.

use std::fmt::Display;
use std::path::PathBuf;

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitStr, Result, Token, Visibility};

/// `pub mod name = "folder"`
pub(crate) struct Module {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    name: Ident,
    pub source: LitStr,
}

impl Parse for Module {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let attributes = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        input.parse::<Token![mod]>()?;
        let name = input.parse()?;
        input.parse::<Token![=]>()?;
        let source = input.parse()?;
        input.parse::<Option<Token![;]>>()?;
        Ok(Self { attributes, visibility, name, source })
    }
}

impl Module {
    /// A compile error at the path of the SQL.
    pub fn refuse(&self, cause: &dyn Display) -> TokenStream {
        let message = cause.to_string();
        // The compiler puts the same word before it.
        let message = message.strip_prefix("error: ").unwrap_or(&message);
        Error::new(self.source.span(), message).into_compile_error()
    }

    /// The module, which is generated again when one of `files` changes.
    pub fn with_items(&self, files: &[PathBuf], items: &TokenStream) -> TokenStream {
        let Self { attributes, visibility, name, .. } = self;
        // Including a file is how a macro tells Cargo to watch it.
        let watched = files.iter().map(|file| file.display().to_string());
        quote! {
            #(#attributes)*
            #[allow(dead_code, non_snake_case)]
            #visibility mod #name {
                #(const _: &[u8] = ::core::include_bytes!(#watched);)*
                #items
            }
        }
    }
}

/// The folder of the calling crate, where its paths begin.
pub(crate) fn crate_root() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

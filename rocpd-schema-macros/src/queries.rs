//! Generates a function for each named query of the calling crate.

use proc_macro2::TokenStream;
use quote::ToTokens;
use rocpd_schema::Queries;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitStr, Path, Result, Token, bracketed};

use crate::module::{Module, crate_root};

/// `pub mod name = "folder"`, and then `versions = [...]` or `schema = "folder", module = path`.
pub(crate) struct Input {
    module: Module,
    queries: Queries,
}

impl Parse for Input {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let module: Module = input.parse()?;
        let mut versions = None;
        let mut schema: Option<LitStr> = None;
        let mut schema_module: Option<Path> = None;
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let option: Ident = input.parse()?;
            input.parse::<Token![=]>()?;
            let is_repeated = match option.to_string().as_str() {
                "versions" => {
                    let list;
                    bracketed!(list in input);
                    let names = list.parse_terminated(<LitStr as Parse>::parse, Token![,])?;
                    versions.replace(names).is_some()
                }
                "schema" => schema.replace(input.parse()?).is_some(),
                "module" => schema_module.replace(input.call(Path::parse_mod_style)?).is_some(),
                _ => {
                    return Err(Error::new(
                        option.span(),
                        "expected `versions`, `schema` or `module`",
                    ));
                }
            };
            if is_repeated {
                return Err(Error::new(option.span(), "this option is repeated"));
            }
        }
        input.parse::<Option<Token![;]>>()?;
        let queries = Queries::new(&module.source.value()).relative_to(crate_root());
        let queries = match (versions, schema, schema_module) {
            (None, None, None) => queries,
            (Some(names), None, None) => queries.versions(names.iter().map(LitStr::value)),
            (None, Some(schema), Some(path)) => {
                queries.schema(&schema.value(), &path.into_token_stream().to_string())
            }
            _ => {
                let message = "give either `versions = [\"1.2.3\"]`, or both `schema = \"FILE\"` and \
                    `module = NAME` as `schema!` has them";
                return Err(Error::new(module.source.span(), message));
            }
        };
        Ok(Self { module, queries })
    }
}

pub(crate) fn expand(Input { module, queries }: &Input) -> TokenStream {
    let items = queries.generate().unwrap_or_else(|error| module.refuse(&error));
    module.with_items(&queries.files(), &items)
}

//! Named queries: their types, their errors, and the changes that break them.

mod errors;
mod property;
mod types;

use quote::ToTokens;
use rocpd_codegen::{Target, catalogs, generate_queries};

use crate::template;

const SHOP: &str = "
    CREATE TABLE users (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, age INTEGER, is_admin BOOLEAN NOT NULL, extra
    );
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY,
        user_id INTEGER NOT NULL REFERENCES users,
        state TEXT NOT NULL CHECK (state IN ('open', 'sent')),
        price REAL NOT NULL,
        doubled REAL AS (price * 2),
        note TEXT
    );
    CREATE VIRTUAL TABLE search USING fts5(body);
    CREATE VIEW untyped AS SELECT note ->> 'a' AS part FROM orders;";

fn target(schema: &str) -> Target {
    let catalog = catalogs(&[template("shop", schema)]).unwrap().remove(0);
    Target::schema(catalog, &syn::parse_quote!(shop))
}

/// The fields of a query's row and the arguments of its function, each as `name:Type`.
type Signature = (Vec<String>, Vec<String>);

/// That of the first query in `sql`.
fn signature(target: &Target, sql: &str) -> Result<Signature, String> {
    let items = generate_queries(&template("queries", sql), target);
    let file: syn::File = syn::parse2(items.map_err(|faults| faults.to_string())?).unwrap();
    let short = |name: &dyn ToTokens, of: &dyn ToTokens| {
        let text = format!("{}:{}", name.to_token_stream(), of.to_token_stream()).replace(' ', "");
        text.replace("super::shop::", "").replace("::rocpd_model::", "")
    };
    let mut fields = Vec::new();
    for item in file.items {
        match item {
            syn::Item::Macro(item) => {
                let row: syn::ItemStruct = item.mac.parse_body().unwrap();
                fields.extend(row.fields.iter().map(|field| short(&field.ident, &field.ty)));
            }
            syn::Item::Fn(function) => {
                let argument = |argument: &syn::FnArg| match argument {
                    syn::FnArg::Typed(typed) => short(&typed.pat, &typed.ty),
                    syn::FnArg::Receiver(_) => panic!("a query's function is no method"),
                };
                return Ok((fields, function.sig.inputs.iter().skip(1).map(argument).collect()));
            }
            _ => {}
        }
    }
    panic!("{sql} gave no function")
}

//! Emits a function and a row struct for each named query.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::source::{Source, doc_or};
use crate::catalog::{Class, Refinement, Shape};
use crate::fault::Faults;
use crate::names::{Scope, camel, constant, ident, snake, version_module, version_type};
use crate::queries::{Cardinality, NamedQuery, Signature, Target, TargetKind, Typed};

/// Lays out what [`generate_queries`](crate::generate_queries) gave, for people to read.
pub fn format_items(items: TokenStream) -> String {
    let file: syn::File = syn::parse2(items).expect("the generator emits valid Rust");
    let mut source = Source::default();
    for item in file.items {
        match item {
            // prettyplease leaves a macro's body alone, so that is laid out by itself.
            syn::Item::Macro(syn::ItemMacro { mac, .. }) => {
                let path = mac.path.to_token_stream().to_string().replace(' ', "");
                source.add_macro(&[format!("{path}! {{\n{}}}", format_items(mac.tokens))]);
            }
            other => source.add(other.into_token_stream()),
        }
    }
    source.finish()
}

fn row_name(query: &NamedQuery) -> Ident {
    format_ident!("{}Row", camel(&query.name, "Query"))
}

/// The rows of a change are held until it is complete, so it has no such function.
fn streaming_name(query: &NamedQuery) -> Option<Ident> {
    let can_stream = query.cardinality == Cardinality::Many && query.changes.is_none();
    can_stream.then(|| ident(&format!("{}_each", snake(&query.name))))
}

pub(crate) fn check_names(queries: &[NamedQuery], faults: &mut Faults) {
    let mut scope = Scope::default();
    for query in queries {
        let names = [ident(&snake(&query.name)), row_name(query)];
        names
            .into_iter()
            .chain(streaming_name(query))
            .all(|name| scope.define(name, &query.place, faults));
    }
}

pub(crate) fn module(queries: &[(&NamedQuery, Signature)], target: &Target) -> TokenStream {
    let mut items = quote! {
        #[allow(unused_imports)]
        use ::rocpd_model::{ToValue, Value, rows::{Connection, named}};
    };
    let versions: Vec<Ident> = match target.kind {
        TargetKind::Versions => {
            target.catalogs.iter().map(|version| version_type(&version.name)).collect()
        }
        _ => Vec::new(),
    };
    let schema = match (&target.kind, &versions[..]) {
        (TargetKind::Records, _) => quote!(::rocpd_model::Profile),
        (TargetKind::Schema(path), _) => in_module(path, &format_ident!("Schema")),
        (TargetKind::Versions, [only]) => quote!(::rocpd_model::#only),
        (TargetKind::Versions, _) => {
            items.extend(quote! {
                /// A version that these queries have been checked against.
                #[diagnostic::on_unimplemented(message = "these queries are not checked against `{Self}`")]
                pub trait CheckedVersion: ::rocpd_model::Schema {}
                #(impl CheckedVersion for ::rocpd_model::#versions {})*
            });
            quote!(impl CheckedVersion)
        }
    };
    for (query, signature) in queries {
        let function = Function { query, signature, target, schema: &schema };
        items.extend([function.constant(), function.row_struct(), function.functions()]);
    }
    items
}

fn in_module(path: &str, name: &Ident) -> TokenStream {
    let path: TokenStream = path.parse().expect("the target's module was a path");
    quote!(#path::#name)
}

struct Function<'a> {
    query: &'a NamedQuery,
    signature: &'a Signature,
    target: &'a Target,
    schema: &'a TokenStream,
}

impl Function<'_> {
    fn constant(&self) -> TokenStream {
        let NamedQuery { name, statement, placeholders, changes, .. } = self.query;
        let sql = placeholders.replaced(statement, |position| {
            let number = position + 1;
            // A list is bound as a JSON array, in which a blob is an array of its own.
            let element = match self.signature.parameters[position].shape.class {
                Class::Blob => "iif(type = 'array', unhex(value ->> 0), value)",
                _ => "value",
            };
            if placeholders.0[position].is_list {
                format!("SELECT {element} FROM json_each(?{number})")
            } else {
                format!("?{number}")
            }
        });
        let columns = self.signature.columns.iter().map(|column| &column.name);
        let changes = changes.as_ref().map_or(quote!(None), |table| {
            let table = self.target.catalogs[0].table(table).map_or(table, |table| &table.name);
            quote!(Some(#table))
        });
        let constant = constant(&format!("query_{}", snake(name)));
        quote! {
            static #constant: named::Query =
                named::Query { name: #name, sql: #sql, columns: &[#(#columns),*], changes: #changes };
        }
    }

    fn row_struct(&self) -> TokenStream {
        if self.query.cardinality == Cardinality::Exec {
            return TokenStream::new();
        }
        let mut fields = TokenStream::new();
        let mut readers = TokenStream::new();
        for (position, Typed { name, shape, doc }) in self.signature.columns.iter().enumerate() {
            let doc = doc_or(doc, &format!("The column `{name}`."));
            let name = ident(name);
            let field_type = optional(self.owned_type(shape), shape.nullable);
            fields.extend(quote!(#doc pub #name: #field_type,));
            readers.extend(quote!(#name: cells.get(#position)?,));
        }
        let name = row_name(self.query);
        let doc = doc_or("", &format!("A row of the query `{}`.", self.query.name));
        quote! {
            ::rocpd_model::with_serde! {
                #doc
                #[derive(Debug, Clone, PartialEq)]
                #[allow(dead_code)]
                pub struct #name { #fields }
            }

            impl named::FromCells for #name {
                #[inline]
                fn from_cells(cells: &named::Cells<'_>) -> Result<Self, named::Mismatch> {
                    Ok(Self { #readers })
                }
            }
        }
    }

    fn functions(&self) -> TokenStream {
        let query = self.query;
        let schema = self.schema;
        let mut arguments = quote!(connection: &mut Connection<#schema>,);
        let mut values = Vec::new();
        for (parameter, placeholder) in self.signature.parameters.iter().zip(&query.placeholders.0)
        {
            let name = ident(&parameter.name);
            let (argument_type, value) = if placeholder.is_list {
                self.list_argument(&name, &parameter.shape)
            } else {
                self.argument(&name, &parameter.shape)
            };
            arguments.extend(quote!(#name: #argument_type,));
            values.push(value);
        }
        let row = row_name(query);
        let (method, result) = match query.cardinality {
            Cardinality::Many => (quote!(many), quote!(Vec<#row>)),
            Cardinality::One => (quote!(one), quote!(#row)),
            Cardinality::Optional => (quote!(optional), quote!(Option<#row>)),
            Cardinality::Exec => (quote!(execute), quote!(usize)),
        };
        let name = ident(&snake(&query.name));
        let constant = constant(&format!("query_{}", snake(&query.name)));
        let doc = doc_or(&query.doc, &format!("Runs the query `{}`.", query.name));
        let mut functions = quote! {
            #doc
            #[allow(dead_code, clippy::too_many_arguments)]
            pub fn #name(#arguments) -> ::rocpd_model::Result<#result> {
                #constant.#method(connection, &[#(#values),*])
            }
        };
        if let Some(streaming) = streaming_name(query) {
            let doc =
                doc_or("", &format!("Shows each row of `{name}` to `visit`, until that fails."));
            functions.extend(quote! {
                #doc
                #[allow(dead_code, clippy::too_many_arguments)]
                pub fn #streaming<E: From<::rocpd_model::Error>>(
                    #arguments visit: impl FnMut(#row) -> Result<(), E>,
                ) -> Result<(), E> {
                    #constant.each(connection, &[#(#values),*], visit)
                }
            });
        }
        functions
    }

    /// An argument's type, and the expression that binds it.
    fn argument(&self, name: &Ident, shape: &Shape) -> (TokenStream, TokenStream) {
        let owned = self.owned_type(shape);
        let (borrowed, convert) = match self.passing(shape) {
            Passing::Copied => {
                return (optional(owned, shape.nullable), quote!(ToValue::value(&#name)));
            }
            Passing::Text => (quote!(&str), quote!(Value::Text)),
            Passing::Bytes => (quote!(&[u8]), quote!(Value::Blob)),
            Passing::Borrowed => (quote!(&#owned), quote!(ToValue::value)),
        };
        let value = if shape.nullable {
            quote!(#name.map_or(Value::Null, #convert))
        } else {
            quote!(#convert(#name))
        };
        (optional(borrowed, shape.nullable), value)
    }

    fn list_argument(&self, name: &Ident, shape: &Shape) -> (TokenStream, TokenStream) {
        let (element, convert) = match self.passing(shape) {
            Passing::Text => (quote!(impl AsRef<str>), quote!(|text| Value::Text(text.as_ref()))),
            Passing::Bytes => {
                (quote!(impl AsRef<[u8]>), quote!(|bytes| Value::Blob(bytes.as_ref())))
            }
            Passing::Copied | Passing::Borrowed => (self.owned_type(shape), quote!(ToValue::value)),
        };
        (quote!(&[#element]), quote!(Value::Text(&named::list(#name.iter().map(#convert)))))
    }

    fn passing(&self, shape: &Shape) -> Passing {
        match (&shape.id_of, shape.class) {
            (Some(table), _) if self.target.catalogs[0].has_text_ids(table) => Passing::Borrowed,
            (Some(_), _) | (_, Class::Integer | Class::Real) => Passing::Copied,
            _ if shape.choice_of.is_some() => Passing::Copied,
            _ if shape.refinement.is_some() => Passing::Borrowed,
            (_, Class::Text | Class::Json) => Passing::Text,
            (_, Class::Blob) => Passing::Bytes,
        }
    }

    /// The type of a value that is not NULL.
    fn owned_type(&self, shape: &Shape) -> TokenStream {
        let catalog = &self.target.catalogs[0];
        let name = match (&shape.id_of, &shape.choice_of) {
            (Some(kind), _) if self.target.kind == TargetKind::Records => {
                let kind = ident(kind);
                return quote!(::rocpd_model::rows::Id<::rocpd_model::records::#kind>);
            }
            (Some(table), _) => format_ident!("{}Id", catalog.type_stem(table)),
            (_, Some((table, column))) => ident(&catalog.enum_name(table, column)),
            (None, None) => return plain_type(shape),
        };
        match &self.target.kind {
            TargetKind::Schema(path) => in_module(path, &name),
            _ => {
                let module = version_module(&catalog.name);
                quote!(::rocpd_model::#module::#name)
            }
        }
    }
}

/// How a function takes an argument.
enum Passing {
    Copied,
    Text,
    Bytes,
    Borrowed,
}

fn plain_type(shape: &Shape) -> TokenStream {
    match (shape.refinement, shape.class) {
        (Some(Refinement::Flag), _) => quote!(bool),
        (Some(Refinement::Any), _) => quote!(::rocpd_model::AnyValue),
        (Some(Refinement::Date), _) => quote!(::rocpd_model::rows::Date),
        (Some(Refinement::DateTime), _) => quote!(::rocpd_model::rows::DateTime),
        (None, Class::Integer) => quote!(i64),
        (None, Class::Real) => quote!(f64),
        (None, Class::Text | Class::Json) => quote!(String),
        (None, Class::Blob) => quote!(Vec<u8>),
    }
}

fn optional(inner: TokenStream, is_optional: bool) -> TokenStream {
    if is_optional { quote!(Option<#inner>) } else { inner }
}

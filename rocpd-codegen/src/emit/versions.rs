//! Emits the list of versions: a policy type for each, and an enum that picks one at run time.

use quote::quote;

use super::source::{Source, doc};
use crate::names::{ident, version_module, version_type};
use crate::plan::Plan;

pub(super) fn emit(plan: &Plan, source: &mut Source) {
    let names: Vec<&str> = plan.versions.iter().map(|version| version.name()).collect();
    let types: Vec<_> = names.iter().map(|name| version_type(name)).collect();
    let modules: Vec<_> = names.iter().map(|name| version_module(name)).collect();
    let docs = names.iter().map(|name| doc(&format!("Schema {name}.")));
    let latest = types.last();
    let metadata = plan.versions.iter().find_map(|version| version.catalog.metadata_table());
    let metadata = metadata.map_or("", |table| &table.name);
    source.add(quote! {
        use crate::definition::{Definition, Layout, Schema};
        use crate::version::Version;

        /// The table by which readers find a partition.
        pub(crate) const METADATA_TABLE: &str = #metadata;

        /// A version of the format, chosen at run time. Versions compare by their numbers.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum SchemaVersion { #(#docs #types,)* }

        impl SchemaVersion {
            /// Every known version, oldest first.
            pub const ALL: &'static [Self] = &[#(Self::#types),*];
            /// The version with the highest number.
            pub const LATEST: Self = Self::#latest;
            pub(crate) fn definition(self) -> &'static Definition {
                match self { #(Self::#types => #types::DEFINITION,)* }
            }
            pub(crate) fn layouts(self) -> &'static [Layout] {
                match self { #(Self::#types => super::#modules::layouts::LAYOUTS,)* }
            }
        }

        /// The version with the highest number, chosen at compile time.
        pub type Latest = #latest;

        // Not a `use`, which would make the compiler call that version `Latest` in its messages.
        /// The value of type [`type@Latest`].
        #[allow(non_upper_case_globals)]
        pub const Latest: Latest = #latest;
    });
    for ((name, policy), module) in names.iter().zip(&types).zip(&modules) {
        let doc = doc(&format!("Schema {name}, chosen at compile time."));
        let short = name.strip_suffix(".0.0").map(|major| {
            let short = ident(&format!("V{major}"));
            quote!(#doc pub use #policy as #short;)
        });
        source.add(quote! {
            #doc
            #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
            pub struct #policy;

            #short

            impl Version for #policy {
                fn number(self) -> SchemaVersion { SchemaVersion::#policy }
            }

            impl Schema for #policy {
                const DEFINITION: &'static Definition = super::#module::definition::DEFINITION;
            }
        });
    }
}

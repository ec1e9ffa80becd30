//! Turns catalogs and their plan into the text of files.

pub(crate) mod c;
mod definition;
mod descriptions;
mod fills;
mod kinds;
mod layouts;
pub(crate) mod python;
pub(crate) mod queries;
pub(crate) mod record_tables;
mod records;
mod reference;
mod reuse;
pub(crate) mod rows;
mod source;
mod stores;
mod versions;
mod writer_api;
mod writers;

use quote::quote;

use crate::names::{version_module, version_type};
use crate::plan::{Plan, Version, needs_sqlite};
use crate::template::version_number;
use crate::{Catalog, Files, Template};
pub(crate) use reference::reference;
use reuse::Reuse;
use rows::{Inherited, Rows};
use source::Source;

const ORIGIN: &str = "schema/";

/// The files of the model crate's `generated` module.
pub(crate) fn model(plan: &Plan) -> Files {
    let mut files = Files::new();
    let mut file = |name: &str, doc: &str, emit: &mut dyn FnMut(&Plan, &mut Source)| {
        let mut source = Source::new(ORIGIN, doc);
        emit(plan, &mut source);
        files.insert(name.to_owned(), source.finish());
    };
    file("mod.rs", "Everything that depends on the schema.", &mut module_list);
    file(
        "records.rs",
        "Records and the things that they refer to, the same for all versions.",
        &mut records::emit,
    );
    file(
        "descriptions.rs",
        "Each kind as data, for code that names none.",
        &mut descriptions::emit,
    );
    file("kinds.rs", "How each kind's struct is made from columns.", &mut kinds::emit);
    file(
        "stores.rs",
        "How each kind is stored in a version that is chosen at run time.",
        &mut stores::emit,
    );
    file("versions.rs", "The known versions.", &mut versions::emit);
    file(
        "writers.rs",
        "A writer trait for each kind. A version implements those that it can store.",
        &mut writer_api::emit,
    );
    file(
        "tables.rs",
        "The tables that are the same in every version, for a [`Profile`](crate::Profile).",
        &mut rows::flat::emit,
    );
    let mut reuse = Reuse::default();
    let mut previous = None;
    for version in &plan.versions {
        files.extend(version_files(plan, version, previous, &mut reuse));
        previous = Some(version.catalog);
    }
    files
}

fn module_list(plan: &Plan, source: &mut Source) {
    let modules: Vec<_> =
        plan.versions.iter().map(|version| version_module(version.name())).collect();
    source.add(quote! {
        pub(crate) mod descriptions;
        mod kinds;
        pub mod records;
        pub(crate) mod stores;
        #[cfg(not(test))]
        #[cfg(feature = "tables")]
        pub mod tables;
        pub(crate) mod versions;
        pub mod writers;
        #(pub mod #modules;)*

        /// What the crate's root shows.
        pub(crate) mod exports {
            #[cfg(not(test))]
            #[cfg(feature = "tables")]
            pub use super::tables;
            pub use super::versions::*;
            pub use super::{records, writers #(, #modules)*};
        }
    });
}

fn version_files(
    plan: &Plan,
    version: &Version,
    previous: Option<&Catalog>,
    reuse: &mut Reuse,
) -> Files {
    let (name, policy) = (version.name(), version_type(version.name()));
    let schema = quote!(crate::#policy);
    let mut rows = Rows {
        catalog: version.catalog,
        schema,
        is_in_model: true,
        inherited: Inherited::default(),
    };
    // Diesel's tables are slow to build, so only the first version of a major number has them by default.
    let is_first = matches!(version_number(name), Some([_, 0, 0]));
    let further = (!is_first).then(|| quote!(#[cfg(feature = "all-versions")]));
    // Ids of different major versions stay different types, and x.0.0 needs no version behind a feature.
    let major = |name: &str| version_number(name).map(|[major, ..]| major);
    if let Some(previous) = previous.filter(|previous| major(&previous.name) == major(name)) {
        rows.inherit_from(previous);
    }
    // The crate's unit tests do not use them.
    let gate = quote!(#[cfg(not(test))] #further);
    let mut files = Files::new();
    let mut file = |file: &str, doc: String, emit: &mut dyn FnMut(&mut Source)| {
        let mut source = Source::new(&format!("{ORIGIN}{name}/"), &doc);
        emit(&mut source);
        files.insert(format!("{}/{file}", version_module(name)), source.finish());
    };
    file(
        "mod.rs",
        format!("The tables and views of schema {name}, typed for Diesel."),
        &mut |source| {
            source.add(quote! {
                pub(crate) mod definition;
                pub(crate) mod layouts;
                #gate
                #[cfg(feature = "tables")]
                mod tables;
                #gate
                #[cfg(feature = "views")]
                mod views;
                mod writers;
            });
            rows.exports(&gate, source);
        },
    );
    file("definition.rs", format!("What a file of schema {name} is made of."), &mut |source| {
        definition::emit(
            version.catalog,
            |table| needs_sqlite(table, version.purpose(table)),
            reuse,
            source,
        );
    });
    file("layouts.rs", format!("Where schema {name} keeps each field."), &mut |source| {
        layouts::emit(plan, version, reuse, source);
    });
    file("writers.rs", format!("How records become rows of schema {name}."), &mut |source| {
        writers::emit(plan, version, reuse, source);
    });
    file("tables.rs", format!("The tables of schema {name}."), &mut |source| rows.tables(source));
    file("views.rs", format!("The views of schema {name}."), &mut |source| {
        source.add(quote!(
            #[allow(unused_imports)]
            use super::tables::*;
            #[allow(unused_imports)]
            use ::rocpd_model::diesel;
        ));
        rows.views(source);
    });
    files
}

/// The templates as constants, for a packaged crate, which cannot reach their folders.
pub(crate) fn embedded(templates: &[Template], plan: &Plan) -> Files {
    let mut source = Source::new(ORIGIN, "The templates of the known versions, oldest first.");
    let versions = templates.iter().map(|template| {
        let (name, paths) = (&template.name, template.scripts.iter().map(|script| script.path()));
        let texts = template.scripts.iter().map(|script| source::raw_string(script.text()));
        quote!((#name, &[#((#paths, #texts)),*]))
    });
    let record_tables = source::raw_string(&record_tables::sql(plan));
    source.add(quote! {
        /// The tables that are the same in every version.
        pub(crate) const RECORD_TABLES: &str = #record_tables;

        /// Each version's name, with the path and the text of each of its scripts.
        pub(crate) const TEMPLATES: &[(&str, &[(&str, &str)])] = &[#(#versions),*];
    });
    Files::from([("mod.rs".to_owned(), source.finish())])
}

/// The items of a module that has the row-level API of one catalog, outside the model crate.
pub(crate) fn extension(catalog: &Catalog) -> String {
    let mut source = Source::default();
    source.add(quote! {
        /// Stands for these tables and views, as in `Connection::<Schema>::create`.
        #[derive(Debug, Clone, Copy)]
        pub struct Schema;

        impl ::rocpd_model::Schema for Schema {
            const DEFINITION: &'static ::rocpd_model::definition::Definition = definition::DEFINITION;
        }
    });
    let mut constants = Source::default();
    definition::emit(catalog, |_| false, &mut Reuse::default(), &mut constants);
    source.add_macro(&[format!("mod definition {{\n{}}}", constants.finish())]);
    let rows = Rows {
        catalog,
        schema: quote!(Schema),
        is_in_model: false,
        inherited: Inherited::default(),
    };
    rows.tables(&mut source);
    rows.views(&mut source);
    source.finish()
}

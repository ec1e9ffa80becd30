//! Turns versioned SQL templates into the typed model of `rocpd-model`, and its C and Python interfaces.
//!
//! ```
//! use rocpd_codegen::{Script, Template, generate};
//!
//! let sql = r#"
//!     -- @metadata
//!     CREATE TABLE "log_metadata{{uuid}}" (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);
//!     -- Something that happened.
//!     CREATE TABLE "log_entry{{uuid}}" (id INTEGER PRIMARY KEY, message TEXT NOT NULL);
//! "#;
//! let template = Template { name: "1.0.0".into(), scripts: vec![Script::new("tables.sql", sql)] };
//! let generated = generate(&[template])?;
//! assert!(generated.model["records.rs"].contains("pub struct Entry"));
//! # Ok::<(), rocpd_codegen::Faults>(())
//! ```
//!
//! For a schema of your own, a build script calls [`build`].
//!
//! The stages are `template` (read), `statement` (split), `catalog` (run in SQLite, and lower), `plan`,
//! `interface` (lay out for C) and `emit`. `queries` checks named queries against a catalog, and
//! `gate` compares a version with the one before it. Only the first stage touches the disk, and none knows the name
//! of any table or version.

mod build;
mod catalog;
mod diff;
mod emit;
mod fault;
mod gate;
mod interface;
mod names;
mod notes;
mod numbering;
mod plan;
mod queries;
mod statement;
mod template;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use build::{BuildError, build, write_to_out_dir};
pub use catalog::{Catalog, Class, Column, Relation, Shape};
pub use diff::{Change, diff};
pub use emit::queries::format_items;
pub use fault::{Faults, nearest};
pub use gate::Released;
pub use names::{column_field, relation_module, version_module, version_type};
pub use numbering::Numbering;
pub use queries::{BrokenQuery, Target, broken_queries, generate_queries};
pub use template::{Script, Template};

/// The text of some files, by their paths within one folder.
pub type Files = BTreeMap<String, String>;

/// Everything that is made from the versions of a format.
#[derive(Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The model crate's `generated` module.
    pub model: Files,
    /// The `generated` module of `rocpd-schema`, which has the SQL of the known versions.
    pub embedded: Files,
    /// The C and C++ headers.
    pub c_headers: Files,
    /// The C crate's `generated` module, which implements those headers.
    pub c_border: Files,
    /// The Python package of records, with its type stubs.
    pub python: Files,
    /// The reference pages.
    pub docs: Files,
    /// What is allowed but may not be meant, each with its source line.
    pub warnings: Vec<String>,
    /// For each version after the first, what it changes in the record API, a line for each change.
    pub decisions: Vec<(String, Vec<String>)>,
    /// The numbers that were given before, and the new ones, for the next [`generate_after`].
    pub numbering: Numbering,
    /// What each version defines.
    pub catalogs: Vec<Catalog>,
}

/// Generates the code for `templates`, which are a format's versions, oldest first.
pub fn generate(templates: &[Template]) -> Result<Generated, Faults> {
    generate_after(templates, Numbering::default(), None)
}

/// The same, but what has a number in `numbering` keeps it.
///
/// `items` is the Rust source of the structs that a recorder takes, which C then gets too.
pub fn generate_after(
    templates: &[Template],
    mut numbering: Numbering,
    items: Option<&Arc<Script>>,
) -> Result<Generated, Faults> {
    let mut faults = Faults::default();
    let catalogs = catalog::assemble(templates, &mut faults);
    // What a faulty version seems to lack may only have failed to load.
    let are_whole = faults.is_empty();
    let plan = plan::Plan::new(&catalogs, &mut faults);
    if are_whole {
        gate::check(&catalogs, &mut faults);
    }
    for catalog in &catalogs {
        emit::rows::check(catalog, &mut faults);
    }
    let mut warnings = faults.finish()?;
    // Only a plan without faults has all the kinds that its fields name.
    let mut faults = Faults::default();
    let interface =
        interface::Interface::new(&plan, items, emit::c::BASE, &mut numbering, &mut faults);
    warnings.extend(faults.finish()?);
    Ok(Generated {
        warnings,
        decisions: plan
            .versions
            .iter()
            .skip(1)
            .map(|it| (it.name().to_owned(), plan.decisions(it)))
            .collect(),
        model: emit::model(&plan),
        embedded: emit::embedded(templates, &plan),
        c_headers: emit::c::headers(&plan, &interface),
        c_border: emit::c::border(&interface),
        python: emit::python::records(&plan),
        docs: emit::reference(&plan),
        numbering,
        catalogs,
    })
}

/// What each of `templates` defines. A template can extend an earlier one.
pub fn catalogs(templates: &[Template]) -> Result<Vec<Catalog>, Faults> {
    let mut faults = Faults::default();
    let catalogs = catalog::assemble(templates, &mut faults);
    faults.finish().map(|_| catalogs)
}

/// The row-level API of the last of `templates`, as the items of a module. It can extend the others.
pub fn generate_rows(templates: &[Template]) -> Result<String, Faults> {
    rows_and_warnings(templates).map(|(items, _)| items)
}

/// The same, with what is allowed but may not be meant.
pub fn rows_and_warnings(templates: &[Template]) -> Result<(String, Vec<String>), Faults> {
    let mut faults = Faults::default();
    let catalog = catalog::assemble(templates, &mut faults).pop();
    catalog.iter().for_each(|catalog| emit::rows::check(catalog, &mut faults));
    let warnings = faults.finish()?;
    Ok((catalog.as_ref().map(emit::extension).unwrap_or_default(), warnings))
}

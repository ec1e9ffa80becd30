//! The known versions of rocpd, parsed once for each process.

use std::sync::LazyLock;

use rocpd_codegen::{Catalog, Script, Template};

use crate::generated::TEMPLATES;

/// What each version defines, oldest first.
pub fn catalogs() -> &'static [Catalog] {
    static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
        rocpd_codegen::catalogs(&templates()).expect("gen-schema has checked these templates")
    });
    &CATALOGS
}

/// The SQL of each version, oldest first.
pub fn templates() -> Vec<Template> {
    let template = |(name, scripts): &(&str, &[(&str, &str)])| Template {
        name: (*name).to_owned(),
        scripts: scripts.iter().map(|(path, text)| Script::new(path, text)).collect(),
    };
    TEMPLATES.iter().map(template).collect()
}

/// `template`, after the versions that it can build on. A plain schema needs none of them.
pub fn with_bases(template: Template) -> Vec<Template> {
    let mut all = if template.is_plain() { Vec::new() } else { templates() };
    all.push(template);
    all
}

/// The version called `name`, in which trailing zeros can be left out.
pub fn find(name: &str) -> Option<&'static Catalog> {
    let is_it = |catalog: &&Catalog| {
        ["", ".0", ".0.0"].iter().any(|zeros| catalog.name == format!("{name}{zeros}"))
    };
    if name == "latest" { catalogs().last() } else { catalogs().iter().find(is_it) }
}

/// The names of all versions, with commas between.
pub fn names() -> String {
    TEMPLATES.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
}

/// The name of the oldest version for which `test` holds.
pub fn oldest_where(test: impl Fn(&'static Catalog) -> bool) -> Option<&'static str> {
    catalogs().iter().find(|catalog| test(catalog)).map(|catalog| catalog.name.as_str())
}

//! The known versions, parsed once for each run of the compiler.

use std::sync::LazyLock;

use rocpd_codegen::{Catalog, Script, Template};

use crate::generated::TEMPLATES;

pub(crate) static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    rocpd_codegen::catalogs(&templates()).expect("gen-schema has checked these templates")
});

pub(crate) fn templates() -> Vec<Template> {
    let template = |(name, scripts): &(&str, &[(&str, &str)])| Template {
        name: (*name).to_owned(),
        scripts: scripts.iter().map(|(path, text)| Script::new(path, text)).collect(),
    };
    TEMPLATES.iter().map(template).collect()
}

/// The version called `name`, in which trailing zeros can be left out.
pub(crate) fn find(name: &str) -> Option<&'static Catalog> {
    let is_it = |catalog: &&Catalog| {
        ["", ".0", ".0.0"].iter().any(|zeros| catalog.name == format!("{name}{zeros}"))
    };
    if name == "latest" { CATALOGS.last() } else { CATALOGS.iter().find(is_it) }
}

pub(crate) fn names() -> String {
    CATALOGS.iter().map(|catalog| catalog.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// The name of the oldest version for which `test` holds.
pub(crate) fn oldest_where(test: impl Fn(&'static Catalog) -> bool) -> Option<&'static str> {
    CATALOGS.iter().find(|catalog| test(catalog)).map(|catalog| catalog.name.as_str())
}

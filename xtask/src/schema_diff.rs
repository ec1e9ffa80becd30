//! Prints the differences between two versions.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rocpd_codegen::{Catalog, Change, Template, catalogs, diff};
use serde_json::json;

use crate::foreign;
use crate::gen_schema::SCHEMA_FOLDER;

pub fn report(root: &Path, old: &str, new: &str, as_json: bool) -> Result<String> {
    let templates = Template::load_versions(root, SCHEMA_FOLDER)?;
    let known = catalogs(&templates)?;
    let changes = diff(&find(old, &templates, &known)?, &find(new, &templates, &known)?);
    if as_json {
        let changes: Vec<_> = changes.iter().map(to_json).collect();
        return Ok(format!("{:#}\n", json!({ "old": old, "new": new, "changes": changes })));
    }
    let lines: String = changes.iter().map(|change| format!("{change}\n")).collect();
    Ok(if lines.is_empty() { "no changes\n".to_owned() } else { lines })
}

/// A known version by its name, or else the newest one that a path holds.
fn find(name: &str, templates: &[Template], known: &[Catalog]) -> Result<Catalog> {
    let full_name = foreign::full_name(name);
    let is_it = |catalog: &&Catalog| name == "latest" || Some(&catalog.name) == full_name.as_ref();
    if let Some(catalog) = known.iter().rfind(is_it) {
        return Ok(catalog.clone());
    }
    let names: Vec<&str> = known.iter().map(|catalog| catalog.name.as_str()).collect();
    ensure!(
        Path::new(name).exists(),
        "{name:?} is no path and no version (known: {})",
        names.join(", ")
    );
    let newest = foreign::read(Path::new(name), known)?.pop().context("it holds no version")?;
    let template = newest.template(newest.version.as_deref().unwrap_or(name));
    catalogs(&[templates, &[template]].concat())?.pop().context("it holds no version")
}

fn to_json(change: &Change) -> serde_json::Value {
    json!({
        "kind": change.sort,
        "subject": change.subject,
        "change": change.description,
        "breaks_old_readers": change.breaks_readers,
        "breaks_old_writers": change.breaks_writers,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(old: &str, new: &str, as_json: bool) -> Result<String> {
        report(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), old, new, as_json)
    }

    #[test]
    fn real_versions_compare_as_text_and_as_json() {
        let text = run("3.0.0", "4.0.0", false).unwrap();
        assert!(
            text.contains(
                "column rocpd_region.start: removed (breaks old readers and old writers)\n"
            )
        );
        let json: serde_json::Value =
            serde_json::from_str(&run("3.0.0", "4.0.0", true).unwrap()).unwrap();
        let changes = json["changes"].as_array().unwrap();
        assert_eq!(changes.len(), text.lines().count());
        assert!(changes.contains(&json!({
            "kind": "table", "subject": "rocpd_timestamp", "change": "added",
            "breaks_old_readers": false, "breaks_old_writers": false,
        })));
        assert_eq!(run("4.0.0", "4.0.0", false).unwrap(), "no changes\n");
        assert!(run("3.0.0", "9", false).unwrap_err().to_string().contains("known: 3.0.0"));
    }
}

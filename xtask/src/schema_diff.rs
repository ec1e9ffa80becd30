//! Prints the differences between two versions.

use std::path::Path;

use anyhow::{Context, Result};
use rocpd_codegen::{Change, Template, catalogs, diff};
use serde_json::json;

use crate::gen_schema::SCHEMA_FOLDER;

pub fn report(root: &Path, old: &str, new: &str, as_json: bool) -> Result<String> {
    let catalogs = catalogs(&Template::load_versions(root, SCHEMA_FOLDER)?)?;
    let find = |name: &str| {
        catalogs.iter().find(|catalog| catalog.name == name).with_context(|| {
            let known: Vec<&str> = catalogs.iter().map(|catalog| catalog.name.as_str()).collect();
            format!("unknown version {name:?} (known: {})", known.join(", "))
        })
    };
    let changes = diff(find(old)?, find(new)?);
    if as_json {
        let changes: Vec<_> = changes.iter().map(to_json).collect();
        return Ok(format!("{:#}\n", json!({ "old": old, "new": new, "changes": changes })));
    }
    let lines: String = changes.iter().map(|change| format!("{change}\n")).collect();
    Ok(if lines.is_empty() { "no changes\n".to_owned() } else { lines })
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

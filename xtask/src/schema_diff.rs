//! Compares two versions, with those in `schema/` as the known ones.

use std::path::Path;

use anyhow::Result;
use rocpd_codegen::Template;
use rocpd_schema::compare::{Comparison, Report};

use crate::gen_schema::SCHEMA_FOLDER;

pub fn run(root: &Path, comparison: &Comparison) -> Result<Report> {
    comparison.run(&Template::load_versions(root, SCHEMA_FOLDER)?)
}

#[cfg(test)]
pub fn report(root: &Path, old: &str, new: &str, json: bool) -> Result<String> {
    let comparison = Comparison { old: old.into(), new: new.into(), json, ..Comparison::default() };
    Ok(run(root, &comparison)?.text)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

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

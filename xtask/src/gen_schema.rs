//! Brings the generated files in line with the SQL, or says how they differ from it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rocpd_codegen::{Template, generate};
use similar::TextDiff;

pub const SCHEMA_FOLDER: &str = "schema";

/// A file that is not as the SQL says. Its path starts at the workspace.
struct Difference {
    path: PathBuf,
    actual: Option<Vec<u8>>,
    wanted: Option<String>,
}

pub fn write(root: &Path) -> Result<()> {
    let differences = differences(root)?;
    for Difference { path, wanted, .. } in &differences {
        let full = root.join(path);
        let folder = full.parent().unwrap_or(root);
        match wanted {
            Some(text) => fs::create_dir_all(folder).and_then(|()| fs::write(&full, text)),
            // The folder goes with its last file, and refuses to before that.
            None => fs::remove_file(&full).map(|()| drop(fs::remove_dir(folder))),
        }
        .with_context(|| path.display().to_string())?;
        eprintln!("{} {}", if wanted.is_some() { "wrote" } else { "removed" }, path.display());
    }
    if differences.is_empty() {
        eprintln!("the generated files are up to date");
    }
    Ok(())
}

pub fn check(root: &Path) -> Result<()> {
    let mut report = String::new();
    for Difference { path, actual, wanted } in differences(root)? {
        let path = path.display();
        report += &match (actual, wanted) {
            (Some(actual), Some(wanted)) => {
                let actual = String::from_utf8_lossy(&actual);
                format!("stale: {path}\n{}", TextDiff::from_lines(&*actual, &wanted).unified_diff())
            }
            (None, _) => format!("missing: {path}\n"),
            (_, None) => format!("left over: {path}\n"),
        };
    }
    if !report.is_empty() {
        bail!("{report}run `cargo xtask gen-schema`");
    }
    Ok(())
}

fn differences(root: &Path) -> Result<Vec<Difference>> {
    let generated = generate(&Template::load_versions(root, SCHEMA_FOLDER)?)?;
    let mut differences = Vec::new();
    let outputs = [
        ("rocpd-model/src/generated", generated.model),
        ("rocpd-schema-macros/src/generated", generated.macros),
        ("docs/schema", generated.docs),
    ];
    for (folder, files) in outputs {
        let folder = Path::new(folder);
        let mut actual = BTreeMap::new();
        read_tree(root, folder, &mut actual).with_context(|| folder.display().to_string())?;
        for (name, text) in files {
            let path = folder.join(name);
            let actual = actual.remove(&path);
            if actual.as_deref() != Some(text.as_bytes()) {
                differences.push(Difference { path, actual, wanted: Some(text) });
            }
        }
        let left_over = |(path, bytes)| Difference { path, actual: Some(bytes), wanted: None };
        differences.extend(actual.into_iter().map(left_over));
    }
    Ok(differences)
}

fn read_tree(root: &Path, path: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) -> Result<()> {
    let full = root.join(path);
    if full.is_dir() {
        for entry in fs::read_dir(full)? {
            read_tree(root, &path.join(entry?.file_name()), files)?;
        }
    } else if full.exists() {
        files.insert(path.to_owned(), fs::read(full)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQL: &str =
        "-- @metadata\nCREATE TABLE m{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);";

    #[test]
    fn the_committed_files_are_up_to_date() {
        if let Err(error) = check(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()) {
            panic!("{error:#}");
        }
    }

    #[test]
    fn check_names_every_difference_and_changes_nothing_until_write_mends_them() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        fs::create_dir_all(root.join("schema/1.0.0")).unwrap();
        fs::write(root.join("schema/1.0.0/tables.sql"), SQL).unwrap();
        write(root).unwrap();
        check(root).unwrap();

        let generated = root.join("rocpd-model/src/generated");
        fs::write(generated.join("mod.rs"), b"broken \xff").unwrap();
        fs::remove_file(generated.join("records.rs")).unwrap();
        fs::create_dir(generated.join("v0_9_0")).unwrap();
        fs::write(generated.join("v0_9_0/mod.rs"), "").unwrap();
        let report = check(root).unwrap_err().to_string();
        assert!(report.contains("stale: rocpd-model/src/generated/mod.rs\n@@"), "{report}");
        assert!(report.contains("missing: rocpd-model/src/generated/records.rs"), "{report}");
        assert!(report.contains("left over: rocpd-model/src/generated/v0_9_0/mod.rs"), "{report}");
        assert_eq!(check(root).unwrap_err().to_string(), report);

        write(root).unwrap();
        check(root).unwrap();
        assert!(!generated.join("v0_9_0").exists());
    }
}

//! Brings the generated files in line with the SQL, or says how they differ from it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use rocpd_codegen::{Generated, Numbering, Script, Template, generate_after, version_module};

use crate::released::{self, RELEASED_FILE};

pub const SCHEMA_FOLDER: &str = "schema";
const DOCS_FOLDER: &str = "docs/schema";
const NUMBERS_FILE: &str = "schema/numbers.lock";
const ITEMS_FILE: &str = "rocpd-capture/src/items.rs";

/// A file that is not as the SQL says. Its path starts at the workspace.
struct Difference {
    path: PathBuf,
    actual: Option<Vec<u8>>,
    wanted: Option<String>,
}

fn generate(root: &Path) -> Result<Generated> {
    let mut numbering = Numbering::default();
    if root.join(NUMBERS_FILE).exists() {
        let text = fs::read_to_string(root.join(NUMBERS_FILE)).context(NUMBERS_FILE)?;
        numbering = Numbering::parse(&text).map_err(|cause| anyhow!("{NUMBERS_FILE}: {cause}"))?;
    }
    let mut items = None;
    if root.join(ITEMS_FILE).exists() {
        let text = fs::read_to_string(root.join(ITEMS_FILE)).context(ITEMS_FILE)?;
        items = Some(Script::new(ITEMS_FILE, &text));
    }
    Ok(generate_after(&Template::load_versions(root, SCHEMA_FOLDER)?, numbering, items.as_ref())?)
}

/// Says what it wrote, what it warns of, and what it decided for each version that has changed.
pub fn write(root: &Path) -> Result<String> {
    let generated = generate(root)?;
    let differences = differences(root, &generated)?;
    let mut report = String::new();
    for Difference { path, wanted, .. } in &differences {
        let full = root.join(path);
        let folder = full.parent().unwrap_or(root);
        match wanted {
            Some(text) => fs::create_dir_all(folder).and_then(|()| fs::write(&full, text)),
            // The folder goes with its last file, and refuses to before that.
            None => fs::remove_file(&full).map(|()| drop(fs::remove_dir(folder))),
        }
        .with_context(|| path.display().to_string())?;
        report +=
            &format!("{} {}\n", if wanted.is_some() { "wrote" } else { "removed" }, path.display());
    }
    if differences.is_empty() {
        report += "the generated files are up to date\n";
    }
    report.extend(generated.warnings.iter().map(|warning| format!("\n{warning}\n")));
    for (version, lines) in &generated.decisions {
        let definition = Path::new(&version_module(version).to_string()).join("definition.rs");
        // Another version's new field changes this one's code, but not what was decided for it.
        let page = Path::new(DOCS_FOLDER).join(format!("{version}.md"));
        let old_page = differences
            .iter()
            .find(|it| it.path == page)
            .map(|it| it.actual.clone().unwrap_or_default());
        let is_unsaid =
            |page: Vec<u8>| lines.iter().any(|line| !String::from_utf8_lossy(&page).contains(line));
        if differences.iter().any(|it| it.path.ends_with(&definition))
            || old_page.is_some_and(is_unsaid)
        {
            report += &format!("\n{version}:\n");
            report.extend(lines.iter().map(|line| format!("  {line}\n")));
            if lines.is_empty() {
                report += "  the record API stays as it is\n";
            }
        }
    }
    Ok(report)
}

pub fn check(root: &Path) -> Result<()> {
    let mut report = String::new();
    let generated = generate(root)?;
    for Difference { path, actual, wanted } in differences(root, &generated)? {
        let path = path.display();
        report += &match (actual, wanted) {
            (Some(actual), Some(wanted)) => {
                let actual = String::from_utf8_lossy(&actual);
                format!("stale: {path}\n{}", diffy::create_patch(&actual, &wanted))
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

fn differences(root: &Path, generated: &Generated) -> Result<Vec<Difference>> {
    let mut differences = Vec::new();
    let outputs = [
        ("rocpd-model/src/generated", &generated.model),
        ("rocpd-schema/src/generated", &generated.embedded),
        ("rocpd-c/include", &generated.c_headers),
        ("rocpd-c/src/generated", &generated.c_border),
        ("rocpd-python/python/rocpd_rs/records", &generated.python),
        (DOCS_FOLDER, &generated.docs),
    ];
    for (folder, files) in outputs {
        let folder = Path::new(folder);
        let mut actual = BTreeMap::new();
        read_tree(root, folder, &mut actual).with_context(|| folder.display().to_string())?;
        for (name, text) in files {
            let path = folder.join(name);
            let actual = actual.remove(&path);
            if actual.as_deref() != Some(text.as_bytes()) {
                differences.push(Difference { path, actual, wanted: Some(text.clone()) });
            }
        }
        let left_over = |(path, bytes)| Difference { path, actual: Some(bytes), wanted: None };
        differences.extend(actual.into_iter().map(left_over));
    }
    let mut locks = vec![(NUMBERS_FILE, generated.numbering.to_string())];
    if let Some(released) = released::checked(root, &generated.catalogs)? {
        locks.push((RELEASED_FILE, released.to_string()));
    }
    for (path, wanted) in locks {
        let actual = fs::read(root.join(path)).ok();
        if actual.as_deref() != Some(wanted.as_bytes()) {
            differences.push(Difference { path: path.into(), actual, wanted: Some(wanted) });
        }
    }
    Ok(differences)
}

fn read_tree(root: &Path, path: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) -> Result<()> {
    let full = root.join(path);
    // Python leaves this beside a package that it has imported.
    if path.ends_with("__pycache__") {
        return Ok(());
    }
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
        assert!(report.contains("stale: rocpd-model/src/generated/mod.rs\n--- "), "{report}");
        assert!(report.contains("missing: rocpd-model/src/generated/records.rs"), "{report}");
        assert!(report.contains("left over: rocpd-model/src/generated/v0_9_0/mod.rs"), "{report}");
        assert_eq!(check(root).unwrap_err().to_string(), report);

        write(root).unwrap();
        check(root).unwrap();
        assert!(!generated.join("v0_9_0").exists());
    }

    #[test]
    fn a_version_between_two_others_changes_no_c_number() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        for (version, colours) in
            [("1.0.0", "'RED'"), ("2.0.0", "'RED', 'BLUE'"), ("1.5.0", "'GREEN', 'RED'")]
        {
            let table = format!(
                "CREATE TABLE tick{{{{uuid}}}} (start INT, colour TEXT CHECK (colour IN ({colours})))"
            );
            fs::create_dir_all(root.join("schema").join(version)).unwrap();
            fs::write(root.join("schema").join(version).join("a.sql"), format!("{SQL}\n{table}"))
                .unwrap();
            write(root).unwrap();
        }
        let numbers = fs::read_to_string(root.join(NUMBERS_FILE)).unwrap();
        assert!(numbers.contains("TickColour: Red Blue Green\n"), "{numbers}");

        fs::write(root.join(NUMBERS_FILE), "<<<<<<< ours").unwrap();
        assert!(check(root).unwrap_err().to_string().starts_with("schema/numbers.lock: line 1"));
    }

    #[test]
    fn the_guides_version_gives_what_the_guide_says() {
        let (folder, workspace) =
            (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
        let guide = fs::read_to_string(workspace.join("docs/new-version.md")).unwrap();
        let block = |language: &str| {
            guide.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
        };
        let extended = block("sql").split_whitespace().nth(2).unwrap();
        fs::create_dir_all(folder.path().join("schema/4.0.1")).unwrap();
        fs::write(folder.path().join("schema/4.0.1/tables.sql"), block("sql")).unwrap();
        for entry in fs::read_dir(workspace.join(SCHEMA_FOLDER)).unwrap() {
            let (path, name) = entry.map(|it| (it.path(), it.file_name())).unwrap();
            if name.to_str().unwrap() <= extended {
                std::os::unix::fs::symlink(path, folder.path().join(SCHEMA_FOLDER).join(name))
                    .unwrap();
            }
        }
        let report = write(folder.path()).unwrap();
        for line in block("text").lines().map(str::trim) {
            assert!(
                report.lines().any(|own| own.trim() == line),
                "{line}\n{}",
                report.rsplit("\n\n").next().unwrap()
            );
        }
        let writers =
            fs::read_to_string(folder.path().join("rocpd-model/src/generated/writers.rs")).unwrap();
        assert!(writers.contains("fn write_page_fault"));
    }

    #[test]
    fn a_new_version_is_reported_once_and_bad_sql_changes_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let add = |version: &str, sql: &str| {
            fs::create_dir_all(root.join("schema").join(version)).unwrap();
            fs::write(root.join("schema").join(version).join("a.sql"), sql).unwrap();
        };
        add("1.0.0", SQL);
        add(
            "1.1.0",
            "-- @extends 1.0.0\nCREATE TABLE tick{{uuid}} (start INT); PRAGMA page_size = 512",
        );
        let report = write(root).unwrap();
        assert!(report.contains("warning: `PRAGMA page_size` is not followed"), "{report}");
        assert!(report.ends_with(
            "1.1.0:\n  `tick` is the record `Tick` (`write_tick`), since it has a time\n"
        ));
        assert!(!write(root).unwrap().contains("`Tick`"));

        add("1.2.0", "-- @extends 1.1.0\nCREATE TABLE other{{uuid}} (a, a)");
        let error = write(root).unwrap_err().to_string();
        assert!(
            error.contains("duplicate column name: a") && error.contains("schema/1.2.0/a.sql:2:"),
            "{error}"
        );
        fs::remove_dir_all(root.join("schema/1.2.0")).unwrap();
        check(root).unwrap();
    }
}

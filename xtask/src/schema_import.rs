//! Makes a version's folder from other people's schemas.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rocpd_codegen::{Template, catalogs};
use rocpd_schema::foreign::{self, Foreign};

use crate::gen_schema::SCHEMA_FOLDER;

/// Copies the versions of `source` that are not known, or else its newest as version `name`, and
/// says what it did.
pub fn import(root: &Path, source: &Path, name: Option<&str>) -> Result<String> {
    let known = catalogs(&Template::load_versions(root, SCHEMA_FOLDER)?)?;
    let mut versions = foreign::read(source, &known)?;
    if let Some(name) = name {
        let name = foreign::full_name(name).context("--as takes a version such as 1.2.3")?;
        let listed = versions.iter().position(|it| it.version.as_ref() == Some(&name));
        let chosen = versions.swap_remove(listed.unwrap_or(versions.len() - 1));
        versions = vec![Foreign { version: Some(name), ..chosen }];
    }
    let (mut report, mut new) = (String::new(), Vec::new());
    for Foreign { version, files } in &versions {
        let version = version.as_ref().with_context(|| {
            format!("{} does not say which version it is: name one with --as", source.display())
        })?;
        if root.join(SCHEMA_FOLDER).join(version).exists() {
            report += &format!("{version} is known already, and is left as it is\n");
        } else {
            new.push((version, by_file_name(files)?));
        }
    }
    ensure!(
        !new.is_empty(),
        "{report}nothing is imported: `schema-diff` shows how {} differs, and --as gives it another number",
        source.display()
    );
    for (version, files) in new {
        let folder = Path::new(SCHEMA_FOLDER).join(version);
        // A hidden folder is no version, so a failure leaves half of none.
        let partial = tempfile::Builder::new().prefix(".").tempdir_in(root.join(SCHEMA_FOLDER))?;
        let whole = partial.path().join(version);
        let write = || {
            fs::create_dir(&whole)?;
            files.iter().try_for_each(|(name, text)| fs::write(whole.join(name), text))?;
            fs::rename(&whole, root.join(&folder))
        };
        write().with_context(|| folder.display().to_string())?;
        report += &format!("wrote {}, of {} files\n", folder.display(), files.len());
    }
    Ok(report + "next, run `cargo xtask gen-schema`\n")
}

fn by_file_name(files: &[(String, String)]) -> Result<BTreeMap<&str, &str>> {
    let mut named = BTreeMap::new();
    for (path, text) in files {
        let name = path.rsplit('/').next().unwrap_or(path);
        let other = named.insert(name, text.as_str());
        ensure!(other.is_none_or(|other| other == text), "{path}: another script has this name");
    }
    Ok(named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema_diff::report;

    const FIRST: &str = r#"
        -- @metadata
        CREATE TABLE x_meta{{uuid}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);
        CREATE TABLE x_span{{uuid}} (id INTEGER PRIMARY KEY, guid TEXT DEFAULT "{{guid}}", start INT);
        CREATE VIEW spans AS SELECT start FROM x_span;"#;

    fn workspace(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [("schema/1.0.0/a.sql", FIRST)].iter().chain(files) {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        }
        root
    }

    fn with_column(name: &str) -> String {
        FIRST.replace("-- @metadata", "").replace("start INT", &format!("start INT, {name} INT"))
    }

    #[test]
    fn a_folder_is_copied_byte_for_byte_under_the_number_that_is_given() {
        let sql = format!("\u{feff}{}", with_column("n").replace('\n', "\r\n"));
        let root = workspace(&[("theirs/t.sql", &sql), ("theirs/CMakeLists.txt", "install()")]);
        let (root, source) = (root.path(), root.path().join("theirs"));
        let changes = report(root, "latest", source.to_str().unwrap(), false).unwrap();
        assert_eq!(changes, "column x_span.n: added (breaks neither)\n");
        assert!(import(root, &source, None).unwrap_err().to_string().contains("--as"));
        assert!(
            import(root, &source, Some("1")).unwrap_err().to_string().contains("known already")
        );

        import(root, &source, Some("1.1")).unwrap();
        assert_eq!(fs::read_dir(root.join("schema/1.1.0")).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(root.join("schema/1.1.0/t.sql")).unwrap(), sql);
        assert_eq!(report(root, "1.0.0", "1.1.0", false).unwrap(), changes);
    }

    #[test]
    fn a_list_gives_each_version_that_is_not_known() {
        let list = "product:\n  version: 1.0\n  rocpd_schemas:\n\
            \x20   - {version: \"1.0.2\", tables: t.sql}\n\
            \x20   - {version: 1.0, tables: old/t.sql}\n\
            \x20   - {version: \"1.0.1\", tables: old/t.sql}\n";
        let (old, new) = (with_column("a"), with_column("b"));
        let root = workspace(&[("x/versions.yml", list), ("x/t.sql", &new), ("x/old/t.sql", &old)]);
        let (root, source) = (root.path(), root.path().join("x"));
        let newest = report(root, "1", source.to_str().unwrap(), false).unwrap();
        assert!(newest.starts_with("column x_span.b: added"), "{newest}");

        fs::rename(root.join("x/t.sql"), root.join("x/moved")).unwrap();
        assert!(format!("{:#}", import(root, &source, None).unwrap_err()).contains("x/t.sql"));
        assert_eq!(fs::read_dir(root.join("schema")).unwrap().count(), 1);
        fs::rename(root.join("x/moved"), root.join("x/t.sql")).unwrap();

        let said = import(root, &source.join("versions.yml"), None).unwrap();
        assert!(said.starts_with("1.0.0 is known already"), "{said}");
        assert_eq!(fs::read_to_string(root.join("schema/1.0.1/t.sql")).unwrap(), old);
        assert_eq!(fs::read_to_string(root.join("schema/1.0.2/t.sql")).unwrap(), new);
    }

    #[test]
    fn a_profile_gives_the_template_of_one_of_its_partitions() {
        let root = workspace(&[("notes.txt", "This is neither a schema nor a profile.")]);
        let (root, path) = (root.path(), root.path().join("a?.db"));
        let connection = rusqlite::Connection::open(&path).unwrap();
        for guid in ["a-1", "b-a-1"] {
            let rest = "CREATE INDEX x_span{{uuid}}_n ON x_span{{uuid}} (n);
                CREATE VIEW IF NOT EXISTS x_span AS SELECT * FROM x_span{{uuid}} UNION ALL SELECT * FROM x_span_b_a_1;
                INSERT INTO x_meta{{uuid}} (tag, value) VALUES ('schema_version', '2'), ('guid', '{{guid}}');";
            let sql = with_column("n").replace("VIEW", "VIEW IF NOT EXISTS") + rest;
            let suffix = format!("_{}", guid.replace('-', "_"));
            connection
                .execute_batch(&sql.replace("{{uuid}}", &suffix).replace("{{guid}}", guid))
                .unwrap();
        }
        connection.execute_batch("CREATE TABLE viewer_state (x)").unwrap();

        import(root, &path, None).unwrap();
        let expected = "column x_span.n: added (breaks neither)\nindex x_span{{uuid}}_n: added (breaks neither)\n";
        assert_eq!(report(root, "1.0.0", "2.0.0", false).unwrap(), expected);
        assert_eq!(report(root, "2.0.0", path.to_str().unwrap(), false).unwrap(), "no changes\n");
        let error = format!("{:#}", import(root, &root.join("notes.txt"), None).unwrap_err());
        assert!(error.contains("notes.txt: it is not a folder of templates"), "{error}");
    }
}

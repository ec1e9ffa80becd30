//! Keeps `schema/released.lock`, which holds the columns of each released version.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use rocpd_codegen::{Catalog, Released, Template, catalogs};

use crate::gen_schema::SCHEMA_FOLDER;

pub const RELEASED_FILE: &str = "schema/released.lock";

/// What the file should hold, if there is one. Fails if a released version has changed.
pub fn checked(root: &Path, catalogs: &[Catalog]) -> Result<Option<Released>> {
    if !root.join(RELEASED_FILE).exists() {
        return Ok(None);
    }
    let text = fs::read_to_string(root.join(RELEASED_FILE)).context(RELEASED_FILE)?;
    let mut released =
        Released::parse(&text).map_err(|cause| anyhow!("{RELEASED_FILE}: {cause}"))?;
    released.check(catalogs)?;
    // A column that has become private must stay so.
    for version in released.versions() {
        let catalog = catalogs.iter().find(|catalog| catalog.name == version);
        released.add(catalog.with_context(|| {
            format!(
                "{SCHEMA_FOLDER}/{version} is gone, but {RELEASED_FILE} says that it is released"
            )
        })?);
    }
    Ok(Some(released))
}

/// Marks versions as released, and says so.
pub fn release(root: &Path, versions: &[String]) -> Result<String> {
    let catalogs = catalogs(&Template::load_versions(root, SCHEMA_FOLDER)?)?;
    let mut released = checked(root, &catalogs)?.unwrap_or_default();
    for version in versions {
        let catalog = catalogs.iter().find(|catalog| catalog.name == *version);
        released.add(catalog.with_context(|| format!("there is no {SCHEMA_FOLDER}/{version}"))?);
    }
    fs::write(root.join(RELEASED_FILE), released.to_string()).context(RELEASED_FILE)?;
    Ok(format!(
        "wrote {RELEASED_FILE}: the columns of {} can no longer change\n",
        versions.join(", ")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gen_schema;

    #[test]
    fn a_version_can_change_until_it_is_released() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let generate = |version: &str, columns: &str| {
            let sql = format!(
                "-- @metadata\nCREATE TABLE m{{{{uuid}}}} (id INTEGER PRIMARY KEY, tag TEXT, value TEXT);\n\
                CREATE TABLE tick{{{{uuid}}}} (start INT,\n{columns}\n);"
            );
            fs::create_dir_all(root.join("schema").join(version)).unwrap();
            fs::write(root.join("schema").join(version).join("a.sql"), sql).unwrap();
            gen_schema::write(root).map_err(|error| error.to_string())
        };
        generate("1.0.0", "size INT, host TEXT").unwrap();
        generate("1.0.0", "host TEXT").unwrap();
        release(root, &["1.0.0".to_owned()]).unwrap();
        assert!(generate("1.0.0", "size INT").unwrap_err().contains("`tick.host` is gone"));

        generate("1.0.0", "host TEXT -- @private").unwrap();
        assert!(generate("1.0.0", "host TEXT").unwrap_err().contains("no longer `@private`"));

        fs::remove_dir_all(root.join("schema/1.0.0")).unwrap();
        assert!(generate("2.0.0", "host TEXT").unwrap_err().contains("schema/1.0.0 is gone"));
    }
}

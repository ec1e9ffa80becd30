//! Reads other people's schemas: a file or a folder of SQL, a `versions.yml`, or a profile.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rocpd_codegen::{Catalog, Script, Template};
use rusqlite::{Connection, OptionalExtension};
use yaml_rust2::{Yaml, YamlLoader};

const LIST_OF_VERSIONS: &str = "versions.yml";

/// The SQL of one version.
pub struct Foreign {
    /// Its number, where the source says it.
    pub version: Option<String>,
    /// Each file's path, for messages, and its text as it is.
    pub files: Vec<(String, String)>,
}

impl Foreign {
    /// Its SQL, under a name.
    pub fn template(&self, name: &str) -> Template {
        let scripts = self.files.iter().map(|(path, text)| Script::new(path, text)).collect();
        Template { name: name.to_owned(), scripts }
    }
}

/// The versions that `source` holds, oldest first. `known` says how a profile is recognised.
pub fn read(source: &Path, known: &[Catalog]) -> Result<Vec<Foreign>> {
    let versions = if source.join(LIST_OF_VERSIONS).is_file() {
        return read(&source.join(LIST_OF_VERSIONS), known);
    } else if is_database(source) {
        profile(source, known).map(|one| vec![one])
    } else if source.is_dir() || has_ending(source, &["sql"]) {
        folder(source).map(|one| vec![one])
    } else {
        listed(source)
    };
    versions.with_context(|| source.display().to_string())
}

/// Whether [`read`] takes `source` for a profile.
pub fn is_database(source: &Path) -> bool {
    !source.is_dir() && !has_ending(source, &["sql", "yml", "yaml"])
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// The three numbers of a version. Those that are left out are 0.
fn numbers(text: &str) -> Option<[u32; 3]> {
    let mut parts = [0; 3];
    for (position, part) in text.trim().split('.').enumerate() {
        *parts.get_mut(position)? = part.parse().ok()?;
    }
    Some(parts)
}

/// A version's name with all three numbers.
pub fn full_name(text: &str) -> Option<String> {
    numbers(text).map(|[major, minor, patch]| format!("{major}.{minor}.{patch}"))
}

fn file(path: &Path) -> Result<(String, String)> {
    let name = path.display().to_string();
    let text = fs::read_to_string(path).context(name.clone())?;
    Ok((name, text))
}

fn folder(path: &Path) -> Result<Foreign> {
    let absolute = path.canonicalize()?;
    let template = Template::load(Path::new(""), &path.to_string_lossy())?;
    let files = template.scripts.iter().map(|script| file(Path::new(script.path())));
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let version = full_name(&name).filter(|full| *full == name);
    Ok(Foreign { version, files: files.collect::<Result<_>>()? })
}

/// Each entry of the list has a `version`, and the paths of its scripts from the list's folder.
fn listed(path: &Path) -> Result<Vec<Foreign>> {
    let text = fs::read_to_string(path)?;
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))?;
    let groups = documents.iter().filter_map(Yaml::as_hash).flat_map(|top| top.values());
    let entries = groups.filter_map(|group| group["rocpd_schemas"].as_vec()).flatten();
    let mut versions = Vec::new();
    for entry in entries {
        let version = match &entry["version"] {
            Yaml::String(text) | Yaml::Real(text) => full_name(text),
            Yaml::Integer(major) => full_name(&major.to_string()),
            _ => None,
        };
        ensure!(
            version.is_some(),
            "an entry of `rocpd_schemas` has no `version` such as \"1.2.3\""
        );
        let names =
            entry.as_hash().into_iter().flat_map(|entry| entry.values()).filter_map(Yaml::as_str);
        let scripts = names.filter(|name| name.to_lowercase().ends_with(".sql"));
        let files: Vec<_> =
            scripts.map(|name| file(&path.with_file_name(name))).collect::<Result<_>>()?;
        ensure!(!files.is_empty(), "{} has no .sql file", version.unwrap_or_default());
        versions.push(Foreign { version, files });
    }
    ensure!(!versions.is_empty(), "it lists no version under `rocpd_schemas`");
    versions.sort_by_key(|it| it.version.as_deref().and_then(numbers));
    Ok(versions)
}

/// The tables of a profile's first partition, with its placeholders put back, and its views.
fn profile(path: &Path, known: &[Catalog]) -> Result<Foreign> {
    let encoded =
        percent_encode(path.canonicalize()?.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)
            .to_string();
    let connection = Connection::open(format!("file:{encoded}?mode=ro&immutable=1"))?;
    let objects = "SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE sql IS NOT NULL";
    let objects: Vec<(String, String, String, String)> = connection
        .prepare(objects)
        .and_then(|mut select| select.query_map([], |row| row.try_into())?.collect())
        .context("it is not a folder of templates, a versions.yml or a profile")?;
    let names = || objects.iter().filter(|it| it.0 == "table").map(|it| it.1.as_str());
    let metadata = known.iter().find_map(Catalog::metadata_table).context("no version is known")?;
    let suffixes = || names().filter_map(|name| name.strip_prefix(&metadata.name));
    let Some(suffix) = suffixes().find(|suffix| !suffix.is_empty()) else {
        bail!("it is no profile, since it has no {} table with a suffix", metadata.name);
    };
    let is_own = |table: &&str| {
        let longest = suffixes().filter(|it| table.ends_with(it)).max_by_key(|it| it.len());
        longest == Some(suffix)
    };
    let mut tables: Vec<&str> = names().filter(is_own).collect();
    tables.sort_by_key(|table| std::cmp::Reverse(table.len()));

    let table = format!("{}{suffix}", metadata.name).replace('"', "\"\"");
    let select = format!("SELECT CAST(value AS TEXT) FROM \"{table}\" WHERE tag = ?");
    let tag = |name: &str| {
        connection.query_row(&select, [name], |row| row.get::<_, String>(0)).optional()
    };
    let (version, guid) = (tag("schema_version")?, tag("guid")?.filter(|guid| !guid.is_empty()));
    let as_template = |sql: &str| {
        let mut sql = sql.to_owned();
        for table in &tables {
            sql = sql
                .replace(table, &format!("{}{{{{uuid}}}}", &table[..table.len() - suffix.len()]));
        }
        for (guid, quote) in guid.iter().flat_map(|guid| [(guid, '"'), (guid, '\'')]) {
            sql = sql
                .replace(&format!("{quote}{guid}{quote}"), &format!("{quote}{{{{guid}}}}{quote}"));
        }
        sql + "\n;\n\n"
    };
    let (mut of_tables, mut of_views) = (String::new(), String::new());
    for (sort, name, table, sql) in &objects {
        // Optiq adds indexes of its own to each file that it opens.
        if tables.contains(&table.as_str()) && !name.starts_with("roc_optiq") {
            of_tables += &as_template(sql);
        } else if sort == "view" && !tables.contains(&format!("{name}{suffix}").as_str()) {
            of_views += &as_template(sql);
        }
    }
    let files = [("tables.sql", of_tables), ("views.sql", of_views)];
    let files = files.into_iter().map(|(name, sql)| (format!("{}/{name}", path.display()), sql));
    Ok(Foreign { version: version.as_deref().and_then(full_name), files: files.collect() })
}

//! Finds the templates on disk, and maps positions back into them.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use sqlparser::tokenizer::{Location, Span};

/// The name suffix of a partition, as templates write it.
pub(crate) const SUFFIX: &str = "{{uuid}}";
/// The identifier of a partition, as templates write it.
pub(crate) const GUID: &str = "{{guid}}";
/// The version of a template, which is its folder's name, and the parts of that.
pub(crate) const VERSION: &str = "{{schema_version}}";
pub(crate) const VERSION_PARTS: [&str; 3] =
    ["{{schema_version_major}}", "{{schema_version_minor}}", "{{schema_version_patch}}"];
/// What SQLite and the parser see of [`SUFFIX`]: a valid name of the same length, so that positions hold.
pub(crate) const PARSED_SUFFIX: &str = "__uuid__";

/// SQL or a name as templates write it.
pub(crate) fn with_placeholders(parsed: &str) -> String {
    parsed.replace(PARSED_SUFFIX, SUFFIX)
}

/// A name without its suffix.
pub(crate) fn plain_name(parsed: &str) -> String {
    parsed.replace(PARSED_SUFFIX, "")
}

pub(crate) fn fill_version(sql: &str, name: &str) -> String {
    let Some(number) = version_number(name) else { return sql.to_owned() };
    let fill = |sql: String, (part, number): (&str, u32)| sql.replace(part, &number.to_string());
    VERSION_PARTS.into_iter().zip(number).fold(sql.replace(VERSION, name), fill)
}

/// One SQL file.
#[derive(Debug, PartialEq, Eq)]
pub struct Script {
    path: String,
    text: String,
    /// The byte at which each character begins, and the character at which each line does.
    characters: Vec<usize>,
    line_starts: Vec<usize>,
}

impl Script {
    /// A script that messages will call `path`.
    pub fn new(path: &str, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let characters = text.char_indices().map(|(at, _)| at).collect();
        let breaks = text.chars().zip(1..).filter(|(c, _)| *c == '\n').map(|(_, next)| next);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Arc::new(Self { path: path.to_owned(), text, characters, line_starts })
    }

    /// The path that messages show.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The SQL, with Unix line ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn offset(&self, location: Location) -> usize {
        let line = (location.line as usize).saturating_sub(1);
        let start = self.line_starts.get(line).copied().unwrap_or(self.text.len());
        let column = (location.column as usize).saturating_sub(1);
        self.characters.get(start + column).copied().unwrap_or(self.text.len())
    }
}

/// A stretch of a script.
#[derive(Clone, PartialEq, Eq)]
pub struct Place {
    pub(crate) script: Arc<Script>,
    pub(crate) range: Range<usize>,
}

impl Place {
    pub(crate) fn new(script: &Arc<Script>, span: Span) -> Self {
        let start = script.offset(span.start);
        Self { script: Arc::clone(script), range: start..script.offset(span.end).max(start) }
    }

    /// The file and the line, as in `a.sql:3`.
    pub(crate) fn location(&self) -> String {
        let line = self.script.text[..self.range.start].matches('\n').count() + 1;
        format!("{}:{line}", self.script.path)
    }

    pub(crate) fn text(&self) -> &str {
        &self.script.text[self.range.clone()]
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.location())
    }
}

/// The scripts of one folder, which together describe one schema.
#[derive(Debug, Clone)]
pub struct Template {
    /// The folder's name. For a version of the format, its number.
    pub name: String,
    /// The folder's SQL files, by name.
    pub scripts: Vec<Arc<Script>>,
}

impl Template {
    /// Reads `root/folder`: its `.sql` files, or else the `up.sql` of each of Diesel's migrations
    /// in it. It can also be one file. Messages name the files from `folder` on.
    pub fn load(root: &Path, folder: &str) -> io::Result<Self> {
        let folder = folder.trim_end_matches('/');
        let paths = if root.join(folder).is_file() {
            vec![folder.to_owned()]
        } else {
            let names = script_names(&root.join(folder))?;
            names.iter().map(|name| format!("{folder}/{name}")).collect()
        };
        if paths.is_empty() {
            return Err(naming(Path::new(folder), io::Error::other("holds no .sql file")));
        }
        let mut scripts = Vec::new();
        for path in paths {
            let file = root.join(&path);
            let text = fs::read_to_string(&file).map_err(|error| naming(&file, error))?;
            scripts.push(Script::new(&path, &text));
        }
        Ok(Self { name: file_name(Path::new(folder)), scripts })
    }

    /// Whether it is the schema of a plain database, which takes nothing from a format's versions.
    pub fn is_plain(&self) -> bool {
        let says = |word: &str| self.scripts.iter().any(|script| script.text.contains(word));
        !says(SUFFIX) && !says("@extends")
    }

    /// Reads every version folder of `root/folder`, oldest first.
    pub fn load_versions(root: &Path, folder: &str) -> io::Result<Vec<Self>> {
        let mut templates = Vec::new();
        for path in entries(&root.join(folder))?.into_iter().filter(|path| path.is_dir()) {
            let name = file_name(&path);
            if version_number(&name).is_none() {
                let cause = io::Error::other("a version folder is named MAJOR.MINOR.PATCH");
                return Err(naming(&path, cause));
            }
            templates.push(Self::load(root, &format!("{folder}/{name}"))?);
        }
        if templates.is_empty() {
            return Err(naming(Path::new(folder), io::Error::other("holds no version folder")));
        }
        templates.sort_by_key(|template| version_number(&template.name));
        Ok(templates)
    }
}

/// The three parts of a version's name, if that is what `name` is.
pub(crate) fn version_number(name: &str) -> Option<[u32; 3]> {
    let canonical = |part: &str| part.parse().ok().filter(|n: &u32| n.to_string() == part);
    name.split('.').map(canonical).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// The paths of a folder's scripts within it, in order. One that undoes a migration is none.
fn script_names(folder: &Path) -> io::Result<Vec<String>> {
    let (folders, files): (Vec<PathBuf>, Vec<PathBuf>) =
        entries(folder)?.into_iter().partition(|path| path.is_dir());
    let is_script = |name: &String| {
        let name = format!(".{}", name.to_lowercase());
        name.ends_with(".sql") && !name.ends_with(".down.sql")
    };
    let scripts: Vec<String> = files.iter().map(|path| file_name(path)).filter(is_script).collect();
    if !scripts.is_empty() {
        return Ok(scripts);
    }
    let migrations = folders.iter().filter(|path| path.join("up.sql").is_file());
    let mut names: Vec<String> = migrations.map(|path| file_name(path)).collect();
    // Diesel orders them by what comes before the first underscore, without its dashes.
    names.sort_by_cached_key(|name| name.split('_').next().unwrap_or(name).replace('-', ""));
    Ok(names.into_iter().map(|name| name + "/up.sql").collect())
}

/// What a folder holds, in order, without the hidden files that editors leave there.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>())
        .map_err(|error| naming(folder, error))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

//! Finds some queries' files and the tables that they are for, and generates their functions.

use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use rocpd_codegen::{
    BuildError, Catalog, Target, Template, catalogs, format_items, generate_queries,
    write_to_out_dir,
};

use crate::generated::RECORD_TABLES;
use crate::known;

/// Stands for every known version.
const ALL: &str = "all";

/// A file or a folder of named queries, and the tables that they are for.
#[derive(Debug, Clone)]
pub struct Queries {
    root: PathBuf,
    source: String,
    tables: Tables,
}

#[derive(Debug, Clone)]
enum Tables {
    Records,
    Versions(Vec<String>),
    Schema { source: String, module: String },
}

impl Queries {
    /// The queries in `source`, for the tables that are the same in every version.
    pub fn new(source: &str) -> Self {
        Self { root: PathBuf::new(), source: source.to_owned(), tables: Tables::Records }
    }

    /// Has them use the own tables and views of these versions. A name can be `latest` or `all`.
    pub fn versions(self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { tables: Tables::Versions(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Has them use the schema in `source`, whose generated code is in `module`. That path is
    /// written as it would be beside the module of the queries.
    pub fn schema(self, source: &str, module: &str) -> Self {
        let tables = Tables::Schema { source: source.to_owned(), module: module.to_owned() };
        Self { tables, ..self }
    }

    /// Has paths begin at `root`, and not at the current folder.
    pub fn relative_to(self, root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), ..self }
    }

    /// For a build script: writes the functions to `file` in `OUT_DIR`, and has Cargo watch the SQL.
    pub fn build(&self, file: &str) -> Result<(), BuildError> {
        for source in self.sources() {
            println!("cargo::rerun-if-changed={}", self.root.join(source).display());
        }
        write_to_out_dir(file, &format_items(self.generate()?))
    }

    /// The items of a module with a function for each query.
    pub fn generate(&self) -> Result<TokenStream, BuildError> {
        let files = self.load(&self.source)?;
        generate_queries(&files, &self.target()?).map_err(BuildError::new)
    }

    /// The SQL files that the functions depend on. A source that cannot be read has none.
    pub fn files(&self) -> Vec<PathBuf> {
        let templates = self.sources().filter_map(|source| self.load(source).ok());
        let scripts = templates.flat_map(|template| template.scripts);
        scripts.map(|script| self.root.join(script.path())).collect()
    }

    fn sources(&self) -> impl Iterator<Item = &String> {
        let schema = match &self.tables {
            Tables::Schema { source, .. } => Some(source),
            _ => None,
        };
        [&self.source].into_iter().chain(schema)
    }

    fn load(&self, source: &str) -> Result<Template, BuildError> {
        Template::load(Path::new(&self.root), source).map_err(BuildError::new)
    }

    fn target(&self) -> Result<Target, BuildError> {
        match &self.tables {
            Tables::Records => Target::records(RECORD_TABLES).map_err(BuildError::new),
            Tables::Versions(names) => {
                let mut versions = named_versions(names)?.into_iter();
                let first =
                    versions.next().ok_or(BuildError::new("the list of versions is empty"))?;
                Ok(Target::versions(first, versions))
            }
            Tables::Schema { source, module } => {
                let no_path =
                    |_| BuildError::new(format!("`{module}` is not the path of a module"));
                let module = syn::parse_str(module).map_err(no_path)?;
                let mut all =
                    catalogs(&known::with_bases(self.load(source)?)).map_err(BuildError::new)?;
                let catalog =
                    all.pop().ok_or(BuildError::new(format!("{source}: holds no schema")))?;
                Ok(Target::schema(catalog, &module))
            }
        }
    }
}

/// Each of them once, oldest first.
fn named_versions(names: &[String]) -> Result<Vec<Catalog>, BuildError> {
    let mut wanted = Vec::new();
    for name in names.iter().filter(|name| *name != ALL) {
        let known = known::names();
        let unknown = format!("unknown schema version {name:?} (known: {known}, latest, {ALL})");
        wanted.push(&known::find(name).ok_or(BuildError::new(unknown))?.name);
    }
    let takes_all = names.iter().any(|name| name == ALL);
    let chosen =
        known::catalogs().iter().filter(|known| takes_all || wanted.contains(&&known.name));
    Ok(chosen.cloned().collect())
}

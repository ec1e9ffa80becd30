//! The entry for build scripts.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use crate::{Template, rows_and_warnings};

/// Why [`build`] failed. It reads the same however it is formatted, so `main` can return it.
pub struct BuildError(String);

impl BuildError {
    /// An error that says `cause`.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for BuildError {}

/// For a build script: writes the row-level API of your SQL to `file` in `OUT_DIR`.
///
/// `source` is an SQL file, a folder of them, or a folder of Diesel's migrations. Cargo is told to
/// watch it, and is shown any warnings.
///
/// ```no_run
/// fn main() -> Result<(), rocpd_codegen::BuildError> {
///     rocpd_codegen::build("migrations", "schema.rs")
/// }
/// ```
///
/// The crate then has `mod schema { include!(concat!(env!("OUT_DIR"), "/schema.rs")); }`, and
/// depends on `rocpd-model` with the feature `rows`.
pub fn build(source: &str, file: &str) -> Result<(), BuildError> {
    println!("cargo::rerun-if-changed={source}");
    let template = Template::load(Path::new(""), source).map_err(BuildError::new)?;
    let (items, warnings) = rows_and_warnings(&[template]).map_err(BuildError::new)?;
    for line in warnings.iter().flat_map(|warning| warning.lines()) {
        println!("cargo::warning={line}");
    }
    let code = format!(
        "#[allow(dead_code, non_snake_case)]\nmod generated_rows {{\n{items}}}\n\n\
        #[allow(unused_imports)]\npub use generated_rows::*;\n"
    );
    write_to_out_dir(file, &code)
}

/// For a build script: writes `code` to `file` in `OUT_DIR`.
pub fn write_to_out_dir(file: &str, code: &str) -> Result<(), BuildError> {
    let folder = env::var_os("OUT_DIR");
    let folder = folder.ok_or_else(|| BuildError::new("call this from a build script"))?;
    let path = PathBuf::from(folder).join(file);
    fs::write(&path, code).map_err(|error| BuildError::new(format!("{}: {error}", path.display())))
}

//! The entry for build scripts.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use crate::{Template, rows_and_warnings};

/// Why [`build`] failed. It reads the same however it is formatted, so `main` can return it.
pub struct BuildError(String);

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
    let refuse = |cause: &dyn fmt::Display| BuildError(cause.to_string());
    let folder = env::var_os("OUT_DIR").ok_or_else(|| refuse(&"call this from a build script"))?;
    println!("cargo::rerun-if-changed={source}");
    let template = Template::load(Path::new(""), source).map_err(|error| refuse(&error))?;
    let (items, warnings) = rows_and_warnings(&[template]).map_err(|faults| refuse(&faults))?;
    for line in warnings.iter().flat_map(|warning| warning.lines()) {
        println!("cargo::warning={line}");
    }
    let code = format!(
        "#[allow(dead_code, non_snake_case)]\nmod generated_rows {{\n{items}}}\n\n\
        #[allow(unused_imports)]\npub use generated_rows::*;\n"
    );
    let path = PathBuf::from(folder).join(file);
    fs::write(&path, code).map_err(|error| refuse(&format!("{}: {error}", path.display())))
}

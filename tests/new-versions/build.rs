//! Copies the source of `rocpd-model`, and generates its code for the versions of this test.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use rocpd_codegen::{Script, Template, generate};

/// The oldest version as its owner would publish it: no annotations or comments, views in files
/// that come before the tables, and no metadata rows or alias views.
fn as_foreign(oldest: &Template) -> Template {
    let mut scripts = Vec::new();
    for script in oldest
        .scripts
        .iter()
        .filter(|it| !it.text().contains("{{uuid}}") || it.text().contains("CREATE TABLE"))
    {
        let lines = script.text().lines().map(|line| line.split("--").next().unwrap_or_default());
        scripts.push(Script::new(script.path(), &lines.collect::<Vec<_>>().join("\n")));
    }
    Template { name: "9.0.0".to_owned(), scripts }
}

/// The test's versions, and the real ones that they extend. No other real one can change a test.
fn templates() -> Result<Vec<Template>, Box<dyn Error>> {
    let mut templates = Template::load_versions(Path::new(""), "schema")?;
    for real in Template::load_versions(Path::new("../.."), "schema")?.into_iter().rev() {
        let mention = format!("@extends {}\n", real.name);
        if templates.iter().flat_map(|it| &it.scripts).any(|it| it.text().contains(&mention)) {
            templates.push(real);
        }
    }
    templates.sort_by_key(|it| {
        it.name.split('.').map(|part| part.parse().ok()).collect::<Vec<Option<u32>>>()
    });
    templates.push(as_foreign(&templates[0]));
    Ok(templates)
}

fn write_if_changed(path: &Path, text: &str) -> std::io::Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text))
}

fn main() -> Result<(), Box<dyn Error>> {
    let model = Path::new("../../rocpd-model/src");
    for watched in [model, Path::new("../../schema"), Path::new("schema")] {
        println!("cargo::rerun-if-changed={}", watched.display());
    }
    let copy = PathBuf::from(std::env::var("OUT_DIR")?).join("src");
    for entry in
        walkdir::WalkDir::new(model).into_iter().filter_entry(|it| it.file_name() != "generated")
    {
        let path = entry?.into_path();
        if path.is_file() {
            // An included file can neither document its crate nor give it a further name.
            let text = fs::read_to_string(&path)?;
            let is_kept =
                |line: &&str| !line.starts_with("//!") && !line.starts_with("extern crate");
            let code: Vec<&str> = text.lines().filter(is_kept).collect();
            write_if_changed(&copy.join(path.strip_prefix(model)?), &code.join("\n"))?;
        }
    }
    for (name, text) in generate(&templates()?)?.model {
        write_if_changed(&copy.join("generated").join(name), &text)?;
    }
    Ok(())
}

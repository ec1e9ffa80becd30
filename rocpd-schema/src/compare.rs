//! Reports what changes from one schema to another, and which named queries that breaks.

use std::cell::OnceCell;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rocpd_codegen::{
    BrokenQuery, Catalog, Change, Target, Template, broken_queries, catalogs, diff,
};
use serde_json::json;

use crate::foreign;

/// What to compare. `rocpd-schema diff` and `cargo xtask schema-diff` both take these arguments.
#[derive(Debug, Default, clap::Args)]
pub struct Comparison {
    /// The old schema: a version's number, `latest`, an SQL file, a folder of SQL or of
    /// migrations, AMD's versions.yml, or a profile
    pub old: String,
    /// The new schema
    pub new: String,
    /// List the named queries in this file or folder that the change breaks
    #[arg(long, value_name = "PATH")]
    pub queries: Option<String>,
    /// Exit with 1 if the change breaks old readers, old writers or a query
    #[arg(long)]
    pub check: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// The outcome of a [`Comparison`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// What to print.
    pub text: String,
    /// Why the command should fail, if it was asked to check and something breaks.
    pub failure: Option<String>,
}

/// The versions that can be named by their numbers. They are parsed only if one is needed.
struct Versions<'a> {
    templates: &'a [Template],
    catalogs: OnceCell<Vec<Catalog>>,
}

impl Comparison {
    /// `templates` are the known versions, oldest first.
    pub fn run(&self, templates: &[Template]) -> Result<Report> {
        let versions = Versions { templates, catalogs: OnceCell::new() };
        let old = versions.find(&self.old)?;
        let new = versions.find(&self.new)?;
        let changes = diff(&old, &new);
        let mut broken = Vec::new();
        if let Some(path) = &self.queries {
            let files = Template::load(Path::new(""), path)?;
            broken = broken_queries(&files, &versions.targets(old, new)?)?;
        }
        let breaking =
            changes.iter().filter(|change| change.breaks_readers || change.breaks_writers);
        let breaking = breaking.count();
        let mut names: Vec<&str> = broken.iter().map(|query| query.name.as_str()).collect();
        names.dedup();
        let mut failure = format!("breaking changes: {breaking}");
        if self.queries.is_some() {
            failure += &format!(", broken queries: {}", names.len());
        }
        let failure = (self.check && breaking + names.len() > 0).then_some(failure);
        let text = if self.json {
            self.as_json(&changes, &broken)
        } else {
            self.as_text(&changes, &broken)
        };
        Ok(Report { text, failure })
    }

    fn as_text(&self, changes: &[Change], broken: &[BrokenQuery]) -> String {
        let mut text: String = changes.iter().map(|change| format!("{change}\n")).collect();
        if changes.is_empty() {
            text += "no changes\n";
        }
        text.extend(broken.iter().map(|query| format!("{query}\n")));
        if self.queries.is_some() && broken.is_empty() {
            text += "no query breaks\n";
        }
        text
    }

    fn as_json(&self, changes: &[Change], broken: &[BrokenQuery]) -> String {
        let change = |change: &Change| {
            json!({
                "kind": change.sort,
                "subject": change.subject,
                "change": change.description,
                "breaks_old_readers": change.breaks_readers,
                "breaks_old_writers": change.breaks_writers,
            })
        };
        let query = |query: &BrokenQuery| json!({ "name": query.name, "location": query.location, "reason": query.reason });
        let changes: Vec<_> = changes.iter().map(change).collect();
        let mut report = json!({ "old": self.old, "new": self.new, "changes": changes });
        if self.queries.is_some() {
            report["broken_queries"] = broken.iter().map(query).collect();
        }
        format!("{report:#}\n")
    }
}

impl Versions<'_> {
    fn catalogs(&self) -> Result<&[Catalog]> {
        if let Some(known) = self.catalogs.get() {
            return Ok(known);
        }
        let known = catalogs(self.templates)?;
        Ok(self.catalogs.get_or_init(|| known))
    }

    /// A known version by its name, or else the newest one that a path holds.
    fn find(&self, name: &str) -> Result<Catalog> {
        let full_name = foreign::full_name(name);
        let is_it = |known: &Template| name == "latest" || Some(&known.name) == full_name.as_ref();
        if let Some(position) = self.templates.iter().rposition(is_it) {
            return Ok(self.catalogs()?[position].clone());
        }
        let names: Vec<&str> = self.templates.iter().map(|known| known.name.as_str()).collect();
        let path = Path::new(name);
        ensure!(path.exists(), "{name:?} is no path and no version (known: {})", names.join(", "));
        let known = if foreign::is_database(path) { self.catalogs()? } else { &[] };
        let newest = foreign::read(path, known)?.pop().context("it holds no version")?;
        let template = newest.template(newest.version.as_deref().unwrap_or(name));
        let bases = if template.is_plain() { &[] } else { self.templates };
        catalogs(&[bases, &[template]].concat())?.pop().context("it holds no version")
    }

    /// Each set of tables that a query can be for, before the change and after it.
    fn targets(&self, old: Catalog, new: Catalog) -> Result<Vec<[Target; 2]>> {
        let mut targets = Vec::new();
        if new.has_partitions() {
            // The tables that all versions share are held to what they were without the new one.
            let mut before = self.catalogs()?.to_vec();
            let mut after = before.clone();
            match before.iter().position(|known| known.name == new.name) {
                Some(position) => {
                    after[position] = new.clone();
                    before.truncate(
                        before.len() - usize::from(position > 0 && position + 1 == before.len()),
                    );
                }
                None => after.push(new.clone()),
            }
            targets.push([Target::records_of(&before)?, Target::records_of(&after)?]);
        }
        targets.push([old, new].map(|catalog| Target::versions(catalog, [])));
        Ok(targets)
    }
}

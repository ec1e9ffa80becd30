//! Finds the named queries that work before a change of schema, and fail or change after it.

use std::fmt;

use super::signature::{Parsed, Problem, Signature, Typed};
use super::target::Target;
use super::{NamedQuery, file};
use crate::Template;
use crate::catalog::Checker;
use crate::fault::Faults;
use crate::template::Place;

/// A query that a change of schema breaks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenQuery {
    /// The name in its header.
    pub name: String,
    /// Where it breaks, as `file.sql:line`.
    pub location: String,
    /// What goes wrong.
    pub reason: String,
}

impl fmt::Display for BrokenQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "query {} ({}): {}", self.name, self.location, self.reason)
    }
}

/// Each of `changes` is some tables before and after. A query is held to each that it works on
/// before. One that works on none, before or after, is a fault.
pub fn broken_queries(
    files: &Template,
    changes: &[[Target; 2]],
) -> Result<Vec<BrokenQuery>, Faults> {
    let mut faults = Faults::default();
    let checkers: Vec<[Vec<Checker>; 2]> =
        changes.iter().map(|targets| targets.each_ref().map(Target::checkers)).collect();
    let mut broken = Vec::new();
    for query in file::read(files, &mut faults) {
        let parsed = Parsed::new(&query);
        let mut failures = Vec::new();
        for (targets, checkers) in changes.iter().zip(&checkers) {
            let [old, new] = [0, 1].map(|side| {
                let target = &targets[side];
                parsed.signature(&target.kind, &target.catalogs[0], &checkers[side][0])
            });
            match (old, new) {
                (Ok(old), Ok(new)) => {
                    let reasons = differences(&old, &new).into_iter();
                    broken.extend(reasons.map(|reason| broken_at(&query, &query.place, reason)));
                }
                (Ok(_), Err(problems)) => {
                    for Problem { place, message, help, .. } in problems {
                        let help = help.map(|help| format!("; {}", help.replace('\n', "; ")));
                        broken.push(broken_at(&query, &place, message + &help.unwrap_or_default()));
                    }
                }
                (Err(_), Ok(_)) => {}
                (Err(problems), Err(_)) => failures.push(problems),
            }
        }
        if failures.len() == changes.len() {
            // An unknown table says least, since the query may be for the other set of tables.
            let says_least =
                |problems: &Vec<Problem>| problems.iter().any(|problem| problem.is_about_table);
            for problem in failures.into_iter().min_by_key(says_least).unwrap_or_default() {
                problem.report(&mut faults);
            }
        }
    }
    broken.dedup();
    faults.finish().map(|_| broken)
}

fn broken_at(query: &NamedQuery, place: &Place, reason: String) -> BrokenQuery {
    BrokenQuery { name: query.name.clone(), location: place.location(), reason }
}

/// What changes in the function's types, so that its callers may no longer compile.
fn differences(old: &Signature, new: &Signature) -> Vec<String> {
    let mut reasons = Vec::new();
    for column in &old.columns {
        let twin = new.columns.iter().find(|twin| twin.name == column.name);
        let reason = twin.map_or(Some("is gone"), |twin| difference(column, twin));
        reasons.extend(reason.map(|reason| format!("its column `{}` {reason}", column.name)));
    }
    for (parameter, twin) in old.parameters.iter().zip(&new.parameters) {
        let reason = difference(parameter, twin);
        reasons.extend(reason.map(|reason| format!("its parameter `{}` {reason}", parameter.name)));
    }
    reasons
}

fn difference(old: &Typed, new: &Typed) -> Option<&'static str> {
    match (old.shape.nullable, new.shape.nullable) {
        (false, true) => Some("can now be NULL"),
        (true, false) => Some("can no longer be NULL"),
        _ => (old.shape != new.shape).then_some("has another type"),
    }
}

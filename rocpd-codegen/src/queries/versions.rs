//! Finds the one signature that suits all of a target's versions, or says in which a query fails.

use super::file::NamedQuery;
use super::signature::{Parsed, Problem, Signature, Typed};
use super::target::{Target, TargetKind};
use crate::catalog::{Catalog, Checker, Literal, Typing};
use crate::fault::Faults;

pub(super) fn common_signature(
    query: &NamedQuery,
    target: &Target,
    checkers: &[Checker],
    faults: &mut Faults,
) -> Option<Signature> {
    let parsed = Parsed::new(query);
    let mut signatures = Vec::new();
    let mut problems: Vec<(Problem, Vec<&str>)> = Vec::new();
    for (catalog, checker) in target.catalogs.iter().zip(checkers) {
        match parsed.signature(&target.kind, catalog, checker) {
            Ok(signature) => signatures.push((catalog, signature)),
            Err(found) => {
                for problem in found {
                    let is_same = |known: &Problem| {
                        known.place == problem.place && known.message == problem.message
                    };
                    match problems.iter_mut().find(|(known, _)| is_same(known)) {
                        Some((_, versions)) => versions.push(&catalog.name),
                        None => problems.push((problem, vec![&catalog.name])),
                    }
                }
            }
        }
    }
    if !problems.is_empty() {
        for (mut problem, versions) in problems {
            if target.kind == TargetKind::Versions {
                problem.message += &format!(" (in {})", versions.join(", "));
            }
            problem.report(faults);
        }
        return None;
    }
    let mut signatures = signatures.into_iter();
    let (first, mut common) = signatures.next()?;
    for (catalog, signature) in signatures {
        if let Err(difference) = widen(&mut common, &signature, [first, catalog]) {
            let message = format!("{difference} in {} and in {}", first.name, catalog.name);
            faults.add(&query.place, message).help(
                "name the columns and give them one type, as by `CAST`, or write a query for each version",
            );
            return None;
        }
    }
    Some(common)
}

impl Problem {
    pub fn report(self, faults: &mut Faults) {
        let fault = faults.add(&self.place, self.message);
        if let Some(help) = self.help {
            fault.help(help);
        }
    }
}

/// Makes `common` suit `other` too. A column is optional if it is so in any version, and a parameter
/// if it is so in all.
fn widen(common: &mut Signature, other: &Signature, catalogs: [&Catalog; 2]) -> Result<(), String> {
    let names = |columns: &[Typed]| -> Vec<String> {
        columns.iter().map(|column| column.name.clone()).collect()
    };
    if names(&common.columns) != names(&other.columns) {
        return Err("the query has different columns".to_owned());
    }
    for (own, other) in common.columns.iter_mut().zip(&other.columns) {
        unite(own, other)?;
        // The enum is the first version's, so it must have each value of this one.
        let [known, needed] = catalogs.map(|catalog| choices(catalog, own));
        if !needed.iter().all(|value| known.contains(value)) {
            own.shape.choice_of = None;
        }
    }
    for (own, other) in common.parameters.iter_mut().zip(&other.parameters) {
        let nullable = own.shape.nullable && other.shape.nullable;
        unite(own, other)?;
        own.shape.nullable = nullable;
    }
    Ok(())
}

fn unite(own: &mut Typed, other: &Typed) -> Result<(), String> {
    match Typing::Known(own.shape.clone()).either(Typing::Known(other.shape.clone())) {
        Typing::Known(shape) => own.shape = shape,
        _ => return Err(format!("`{}` has different types", own.name)),
    }
    Ok(())
}

fn choices<'a>(catalog: &'a Catalog, typed: &Typed) -> &'a [Literal] {
    let source = typed.shape.choice_of.as_ref();
    let column = source.and_then(|(table, column)| catalog.table(table)?.column(column));
    column.map_or(&[], |column| &column.one_of)
}

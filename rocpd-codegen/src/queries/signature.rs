//! Gives a query's columns and parameters their names and types, for one catalog.

use sqlparser::ast;

use super::annotations::Subject;
use super::file::{Cardinality, NamedQuery};
use super::naming;
use super::target::TargetKind;
use crate::catalog::{Catalog, Checker, Declared, Rejection, Shape, Typing, syntax};
use crate::fault::nearest;
use crate::names::snake;
use crate::statement::Statement;
use crate::template::Place;

/// A column or a parameter.
#[derive(Debug, Clone)]
pub(crate) struct Typed {
    /// In snake case, and unlike the others.
    pub name: String,
    pub shape: Shape,
    pub doc: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Signature {
    pub columns: Vec<Typed>,
    pub parameters: Vec<Typed>,
}

/// What is wrong with a query in one catalog.
#[derive(Clone, PartialEq)]
pub(super) struct Problem {
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
    /// Whether the problem is an unknown table.
    pub is_about_table: bool,
}

impl Problem {
    fn new(place: &Place, message: String, help: Option<String>) -> Self {
        Self { place: place.clone(), message, help, is_about_table: false }
    }

    fn of(rejection: Rejection, kind: &TargetKind) -> Self {
        let mut help = rejection.nearest.map(|name| format!("did you mean `{name}`?"));
        if *kind == TargetKind::Records && rejection.is_about_table {
            let advice = "for a version's own tables and views, name the versions of these queries";
            help = Some(help.map_or(advice.to_owned(), |help| format!("{help}\n{advice}")));
        }
        Self {
            is_about_table: rejection.is_about_table,
            ..Self::new(&rejection.place, rejection.reason, help)
        }
    }
}

/// A query, with the work that is the same for all catalogs done once.
pub(super) struct Parsed<'a> {
    query: &'a NamedQuery,
    numbered: String,
    tree: Option<ast::Statement>,
}

impl<'a> Parsed<'a> {
    pub fn new(query: &'a NamedQuery) -> Self {
        let numbered = query.placeholders.numbered(&query.statement);
        let tree = syntax::parse(&Statement::stored(&numbered));
        Self { query, numbered, tree }
    }

    pub fn signature(
        &self,
        kind: &TargetKind,
        catalog: &Catalog,
        checker: &Checker,
    ) -> Result<Signature, Vec<Problem>> {
        let names = checker.compile(&self.query.statement);
        let names = names.map_err(|rejection| vec![Problem::of(rejection, kind)])?;
        if let Some(problem) = self.misuse(kind, checker, &names) {
            return Err(vec![problem]);
        }
        let infer = |declared: &[Declared]| checker.infer(self.tree.as_ref(), &names, declared);
        // A `?` is named after the column that it meets, so annotations apply in a second run.
        let mut inferred = infer(&vec![Declared::default(); self.query.placeholders.0.len()]);
        let parameter_names = naming::parameter_names(self.query, &inferred);
        let column_names = naming::column_names(self.tree.as_ref(), &inferred, &names);
        let mut problems = Vec::new();
        let declared = self.declared(Subject::Parameter, &parameter_names, catalog, &mut problems);
        if declared.iter().any(|declared| *declared != Declared::default()) {
            inferred = infer(&declared);
        }
        let declared = self.declared(Subject::Column, &column_names, catalog, &mut problems);
        if !problems.is_empty() {
            return Err(problems);
        }

        let mut signature = Signature { columns: Vec::new(), parameters: Vec::new() };
        let placeholders = &self.query.placeholders.0;
        for (position, name) in parameter_names.into_iter().enumerate() {
            let place = &placeholders[position].place;
            match inferred.parameters[position].typing() {
                Typing::Known(shape) => {
                    signature.parameters.push(Typed { name, shape, doc: String::new() });
                }
                Typing::Dynamic => {
                    let message = format!("the parameter `{name}` is used as two different types");
                    let help =
                        format!("use two parameters, or {}", Subject::Parameter.advice(&name));
                    problems.push(Problem::new(place, message, Some(help)));
                }
                _ => problems.push(unknown_type(Subject::Parameter, &name, place)),
            }
        }
        if self.query.cardinality != Cardinality::Exec {
            for ((name, column), said) in
                column_names.into_iter().zip(inferred.columns).zip(declared)
            {
                match said.apply_to(column.typing) {
                    Typing::Known(shape) => {
                        signature.columns.push(Typed { name, shape, doc: column.doc });
                    }
                    // It is an untyped parameter, which is reported already.
                    Typing::Pending => {}
                    _ => problems.push(unknown_type(Subject::Column, &name, &self.place_of(&name))),
                }
            }
        }
        if problems.is_empty() { Ok(signature) } else { Err(problems) }
    }

    /// What is wrong with a statement that SQLite accepts.
    fn misuse(&self, kind: &TargetKind, checker: &Checker, columns: &[String]) -> Option<Problem> {
        let NamedQuery { name, cardinality, place, statement, placeholders, .. } = self.query;
        let (place, message, help) = if *kind == TargetKind::Records && self.query.changes.is_some()
        {
            let message = "the tables that are the same in every version cannot be changed";
            (&statement.place(0), message.to_owned(), "name a version, and change its own tables")
        } else if columns.is_empty() && *cardinality != Cardinality::Exec {
            (place, format!("`{name}` gives no rows"), "mark it `:exec`, or add `RETURNING`")
        } else if !checker.has_parameters(&self.numbered, placeholders.0.len()) {
            let message = format!("the parameters of `{name}` are not understood");
            (place, message, "write each as `:name`, with space around it")
        } else {
            return None;
        };
        Some(Problem::new(place, message, Some(help.to_owned())))
    }

    /// What the annotations say of each of `names`.
    fn declared(
        &self,
        subject: Subject,
        names: &[String],
        catalog: &Catalog,
        problems: &mut Vec<Problem>,
    ) -> Vec<Declared> {
        let mut all = vec![Declared::default(); names.len()];
        for annotation in self.query.annotations.iter().filter(|said| said.subject == subject) {
            let name = snake(&annotation.name);
            let (message, help) = match names.iter().position(|known| *known == name) {
                None => (
                    format!("`{}` has no {} `{name}`", self.query.name, subject.noun()),
                    nearest(&name, names.iter().map(String::as_str))
                        .map(|name| format!("did you mean `{name}`?")),
                ),
                Some(position) if all[position] != Declared::default() => {
                    (format!("`{name}` is annotated twice"), None)
                }
                Some(position) => match annotation.declared(catalog) {
                    Ok(declared) => {
                        all[position] = declared;
                        continue;
                    }
                    Err(message) => (message, None),
                },
            };
            problems.push(Problem::new(&annotation.place, message, help));
        }
        all
    }

    /// Where a column gets its name, or else where the statement begins.
    fn place_of(&self, column: &str) -> Place {
        let statement = &self.query.statement;
        let named = || {
            let is_named =
                |token: &usize| statement.name(*token).map(snake).as_deref() == Some(column);
            (0..statement.len()).filter(is_named)
        };
        let alias = named().find(|token| *token > 0 && statement.is(token - 1, "AS"));
        statement.place(alias.or_else(|| named().next()).unwrap_or(0))
    }
}

fn unknown_type(subject: Subject, name: &str, place: &Place) -> Problem {
    let message = format!("the type of the {} `{name}` cannot be inferred", subject.noun());
    Problem::new(place, message, Some(subject.advice(name)))
}

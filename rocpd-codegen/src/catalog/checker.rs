//! Lets SQLite judge a named query against a catalog, and gives its columns and parameters types.

use rusqlite::functions::FunctionFlags;

use super::functions::MATH;
use super::parameters::{Declared, Parameter, Parameters};
use super::query::Resolver;
use super::scope::Output;
use super::sqlite::{Database, Refusal};
use super::typing::Typing;
use super::{Catalog, Relation};
use crate::fault::nearest;
use crate::statement::{Statement, quoted};
use crate::template::{Place, SUFFIX};

/// A parameter's type can follow from another's, which takes a further pass over the statement.
const MAX_PASSES: usize = 8;

/// A catalog's tables and views, as a connection shows them.
pub(crate) struct Checker<'a> {
    database: Database,
    relations: Vec<&'a Relation>,
}

/// Why SQLite refuses a query.
#[derive(Clone, PartialEq)]
pub(crate) struct Rejection {
    pub place: Place,
    pub reason: String,
    /// The valid name that is most like an unknown one.
    pub nearest: Option<String>,
    /// Whether the reason is an unknown table.
    pub is_about_table: bool,
}

pub(crate) struct Inferred {
    pub columns: Vec<Output>,
    pub parameters: Vec<Parameter>,
}

impl<'a> Checker<'a> {
    /// `schema` is the attached schema that holds the tables, if they are not in the main one.
    pub fn new(catalog: &'a Catalog, schema: Option<&str>) -> Self {
        let database = Database::new();
        for (count, names) in (0..).zip(MATH) {
            for name in names.split(' ') {
                let flags = FunctionFlags::SQLITE_DETERMINISTIC;
                let added = database.0.create_scalar_function(name, count, flags, |_| Ok(0));
                added.expect("SQLite takes a function with a plain name");
            }
        }
        let mut statements = Vec::new();
        if let Some(schema) = schema {
            statements.push(format!("ATTACH ':memory:' AS {schema}"));
        }
        for table in &catalog.tables {
            statements.push(match schema {
                Some(schema) => table.sql.replacen("TABLE ", &format!("TABLE {schema}."), 1),
                None => table.sql.clone(),
            });
        }
        let view = |view: &Relation| format!("CREATE VIEW {} AS {}", quoted(&view.name), view.sql);
        statements.extend(catalog.views.iter().map(view));
        statements.extend(catalog.indexes.iter().map(|index| index.sql.clone()));
        statements.extend(catalog.triggers.iter().map(|trigger| trigger.sql.clone()));
        for sql in statements {
            // Each has run before. One that fails here is reported by the query that needs it.
            let _ = database.run(&sql.replace(SUFFIX, ""));
        }
        Self { database, relations: catalog.tables.iter().chain(&catalog.views).collect() }
    }

    /// The names of the statement's columns, if SQLite accepts it.
    pub fn compile(&self, statement: &Statement) -> Result<Vec<String>, Rejection> {
        let reject = |refusal: Refusal| self.rejection(statement, &refusal);
        let columns = self.database.compile(&statement.sql).map_err(reject)?;
        // A view may rely on a name in double quotes being text, but a query must not.
        if (0..statement.len()).any(|token| statement.is_double_quoted(token))
            && let Some(refusal) = self.database.misquoted_name(&statement.sql)
            && refusal.name().is_some_and(|name| statement.mentions(name))
        {
            return Err(reject(refusal));
        }
        Ok(columns)
    }

    /// Whether SQLite accepts `sql`, and finds that many parameters in it.
    pub fn has_parameters(&self, sql: &str, count: usize) -> bool {
        self.database.0.prepare(sql).is_ok_and(|prepared| prepared.parameter_count() == count)
    }

    fn rejection(&self, statement: &Statement, refusal: &Refusal) -> Rejection {
        // SQL that is copied from a web page often has no-break spaces.
        let has_odd_space = |token: &usize| {
            let text = statement.text(*token..token + 1);
            !text.starts_with(['\'', '"', '`', '[']) && text.contains(char::is_whitespace)
        };
        if let Some(token) = (0..statement.len()).find(has_odd_space) {
            let reason =
                "this has a no-break or other special space, which SQLite takes for a letter"
                    .to_owned();
            return Rejection {
                place: statement.place(token),
                reason,
                nearest: None,
                is_about_table: false,
            };
        }
        let start = refusal.offset.map_or(0, |offset| statement.token_at(offset));
        let name = refusal.name().unwrap_or_default();
        let token = (start..statement.len()).find(|token| statement.names(*token, name));
        let mut known: Vec<String> = Vec::new();
        if refusal.missing_table().is_some() {
            known.extend(self.relations.iter().map(|relation| relation.name.clone()));
        } else if refusal.is_about_column() {
            let mentioned = self.relations.iter().filter(|table| statement.mentions(&table.name));
            known.extend(mentioned.flat_map(|table| table.column_names()).map(str::to_owned));
            let aliases = (1..statement.len()).filter(|token| statement.is(token - 1, "AS"));
            known.extend(aliases.filter_map(|token| statement.name(token)).map(str::to_owned));
        } else if refusal.reason.starts_with("no such function") {
            known = self.database.texts("SELECT name FROM pragma_function_list", []);
        }
        let others = known.iter().map(String::as_str).filter(|known| *known != name);
        Rejection {
            place: statement.place(token.unwrap_or(start)),
            reason: refusal.reason.clone(),
            is_about_table: refusal.missing_table().is_some(),
            nearest: nearest(name, others).map(str::to_owned),
        }
    }

    /// The types of a statement that SQLite has accepted, with `names` as its columns.
    pub fn infer(
        &self,
        statement: Option<&sqlparser::ast::Statement>,
        names: &[String],
        declared: &[Declared],
    ) -> Inferred {
        let mut resolver = Resolver::new(&self.relations);
        resolver.has_nullable_sums = true;
        resolver.parameters = Parameters::new(declared);
        let mut outputs = None;
        for _ in 0..MAX_PASSES {
            let before = resolver.parameters.clone();
            outputs = statement.and_then(|statement| resolver.statement(statement));
            if resolver.parameters == before {
                break;
            }
        }
        let unknown = || names.iter().map(|_| Output::new("", Typing::Dynamic)).collect();
        let columns = outputs.filter(|outputs| outputs.len() == names.len());
        Inferred { columns: columns.unwrap_or_else(unknown), parameters: resolver.parameters.0 }
    }
}

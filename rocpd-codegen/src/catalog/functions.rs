//! The types of SQLite's functions, of their arguments and of their results.

use sqlparser::ast::{
    Expr, Function, FunctionArg, FunctionArgExpr, FunctionArgumentClause, FunctionArguments,
    WindowFrameBound, WindowSpec, WindowType,
};

use super::Class::{self, Blob, Integer, Json, Real, Text};
use super::query::Resolver;
use super::scope::{Scope, last_part};
use super::typing::Typing;

/// The mathematical functions that the runtime adds to SQLite, by their number of arguments.
pub(super) const MATH: [&str; 3] = [
    "pi",
    "acos acosh asin asinh atan atanh ceil ceiling cos cosh degrees exp floor ln log log10 log2 \
        radians sin sinh sqrt tan tanh trunc",
    "atan2 log mod pow power",
];

const AGGREGATES: &str = "count sum total avg group_concat string_agg median percentile \
    percentile_cont percentile_disc json_group_array json_group_object jsonb_group_array \
    jsonb_group_object";

/// When a function gives NULL.
#[derive(Clone, Copy)]
enum Null {
    Never,
    /// Where an argument is NULL, or an aggregate sees no row.
    WithArgument,
    Maybe,
}

/// Functions, their result, and their arguments. The last of these repeats, and `None` is any type.
type Signature = (&'static str, Class, Null, &'static [Option<Class>]);

const TEXT: Option<Class> = Some(Text);
const INTEGER: Option<Class> = Some(Integer);
const REAL: Option<Class> = Some(Real);

const SIGNATURES: &[Signature] = &[
    ("count row_number rank dense_rank random", Integer, Null::Never, &[]),
    ("changes total_changes last_insert_rowid", Integer, Null::Never, &[]),
    ("ntile", Integer, Null::Never, &[INTEGER]),
    ("total percent_rank cume_dist pi", Real, Null::Never, &[REAL]),
    ("avg round", Real, Null::WithArgument, &[REAL, INTEGER]),
    ("length octet_length instr json_valid like glob", Integer, Null::WithArgument, &[TEXT]),
    ("unixepoch unicode json_array_length json_error_position", Integer, Null::Maybe, &[TEXT]),
    ("sqlite_compileoption_used", Integer, Null::WithArgument, &[TEXT]),
    ("sqlite_compileoption_get", Text, Null::Maybe, &[INTEGER]),
    ("sign", Integer, Null::Maybe, &[REAL]),
    ("julianday", Real, Null::Maybe, &[TEXT]),
    ("lower upper replace ltrim rtrim trim unistr", Text, Null::WithArgument, &[TEXT]),
    ("group_concat string_agg", Text, Null::WithArgument, &[TEXT]),
    ("printf format", Text, Null::WithArgument, &[TEXT, None]),
    ("hex", Text, Null::WithArgument, &[Some(Blob)]),
    ("typeof quote soundex sqlite_version sqlite_source_id", Text, Null::Never, &[]),
    ("current_date current_time current_timestamp concat", Text, Null::Never, &[TEXT]),
    ("char", Text, Null::Never, &[INTEGER]),
    ("date time datetime strftime timediff", Text, Null::Maybe, &[TEXT]),
    ("json_type json_pretty concat_ws", Text, Null::Maybe, &[TEXT]),
    ("json json_remove json_patch", Json, Null::Maybe, &[TEXT]),
    ("json_set json_insert json_replace", Json, Null::Maybe, &[TEXT, TEXT, None]),
    ("json_array json_object json_quote", Json, Null::Maybe, &[]),
    ("json_group_array json_group_object", Json, Null::Maybe, &[]),
    ("jsonb jsonb_remove jsonb_patch unhex", Blob, Null::Maybe, &[TEXT]),
    ("jsonb_array jsonb_object jsonb_group_array jsonb_group_object", Blob, Null::Maybe, &[]),
    ("randomblob zeroblob", Blob, Null::Never, &[INTEGER]),
    ("bm25", Real, Null::Maybe, &[None, REAL]),
    ("highlight", Text, Null::Maybe, &[None, INTEGER, TEXT]),
    ("snippet", Text, Null::Maybe, &[None, INTEGER, TEXT, TEXT, TEXT, INTEGER]),
    (MATH[1], Real, Null::Maybe, &[REAL]),
    (MATH[2], Real, Null::Maybe, &[REAL]),
];

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

pub(super) fn expressions(arguments: &[FunctionArg]) -> Vec<&Expr> {
    let mut expressions = Vec::new();
    for argument in arguments {
        if let FunctionArg::Unnamed(FunctionArgExpr::Expr(expression)) = argument {
            expressions.push(expression);
        }
    }
    expressions
}

pub(super) fn name_and_arguments(function: &Function) -> (String, Vec<&Expr>) {
    let arguments = match &function.args {
        FunctionArguments::List(list) => expressions(&list.args),
        _ => Vec::new(),
    };
    (last_part(&function.name).to_lowercase(), arguments)
}

impl Resolver<'_> {
    pub fn function(&mut self, function: &Function, scope: &Scope) -> Typing {
        let (name, arguments) = name_and_arguments(function);
        let before: Vec<usize> = scope.chain().map(|scope| scope.references.get()).collect();
        let typing = self.scalar_function(&name, &arguments, scope);
        self.function_clauses(function, scope);
        let is_extreme = is_among(&name, "min max") && arguments.len() == 1;
        if !is_extreme && !is_among(&name, AGGREGATES) {
            return typing;
        }
        // An aggregate runs over the innermost query whose columns it names.
        let named =
            scope.chain().zip(before).find(|(scope, count)| scope.references.get() > *count);
        let owner = named.map_or(scope, |(scope, _)| scope);
        if function.over.is_none() {
            owner.is_aggregated.set(true);
        }
        let may_see_no_row = !owner.grouped || function.filter.is_some() || function.over.is_some();
        let is_nullable = may_see_no_row || (name == "sum" && self.has_nullable_sums);
        if is_nullable && !is_among(&name, "count total") { typing.nullable() } else { typing }
    }

    fn function_clauses(&mut self, function: &Function, scope: &Scope) {
        if let Some(filter) = &function.filter {
            self.condition(filter, scope);
        }
        if let Some(WindowType::WindowSpec(window)) = &function.over {
            self.window(window, scope);
        }
        let FunctionArguments::List(list) = &function.args else { return };
        for clause in &list.clauses {
            if let FunctionArgumentClause::OrderBy(terms) = clause {
                for term in terms {
                    self.typing(&term.expr, scope);
                }
            }
        }
    }

    pub fn window(&mut self, window: &WindowSpec, scope: &Scope) {
        for term in window.partition_by.iter().chain(window.order_by.iter().map(|by| &by.expr)) {
            self.typing(term, scope);
        }
        let Some(frame) = &window.window_frame else { return };
        for bound in frame.end_bound.iter().chain([&frame.start_bound]) {
            if let WindowFrameBound::Preceding(Some(size))
            | WindowFrameBound::Following(Some(size)) = bound
            {
                self.operand(size, Integer, scope);
            }
        }
    }

    /// The typing of a call. For an aggregate, it is that over at least one row.
    fn scalar_function(&mut self, name: &str, arguments: &[&Expr], scope: &Scope) -> Typing {
        if let Some(typing) = self.choosing_function(name, arguments, scope) {
            return typing;
        }
        let signature = SIGNATURES.iter().find(|signature| is_among(name, signature.0));
        let classes: &[Option<Class>] = match name {
            "substr" | "substring" => &[TEXT, INTEGER],
            "json_extract" | "jsonb_extract" => &[TEXT],
            _ => signature.map_or(&[], |signature| signature.3),
        };
        let mut typings = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            typings.push(match classes.get(position).or(classes.last()) {
                Some(Some(class)) => self.operand(argument, *class, scope),
                _ => self.typing(argument, scope),
            });
        }
        let nullable = typings.iter().any(Typing::may_be_null);
        let first = typings.into_iter().next().unwrap_or(Typing::Dynamic);
        match (name, signature) {
            // Text is taken as whichever number it looks like.
            ("sum" | "abs", _) if matches!(first.class(), Some(Text | Json | Blob)) => {
                Typing::plain(Real, nullable)
            }
            ("sum" | "abs" | "ceil" | "ceiling" | "floor" | "trunc", _) => first.computed(),
            ("substr" | "substring", _) => match first.class() {
                // A part of an empty blob is NULL.
                Some(Blob) => Typing::plain(Blob, true),
                _ => Typing::plain(Text, nullable || first.class().is_none()),
            },
            (_, Some((_, class, Null::Never, _))) => Typing::plain(*class, false),
            (_, Some((_, class, Null::WithArgument, _))) => Typing::plain(*class, nullable),
            (_, Some((_, class, Null::Maybe, _))) => Typing::plain(*class, true),
            (_, None) => Typing::Dynamic,
        }
    }

    /// The functions whose result is one of their arguments.
    fn choosing_function(
        &mut self,
        name: &str,
        arguments: &[&Expr],
        scope: &Scope,
    ) -> Option<Typing> {
        let (first, rest) = arguments.split_first()?;
        Some(match name {
            "min" | "max" => Typing::any_of(self.alternatives(arguments, scope)),
            "coalesce" | "ifnull" => {
                for argument in &arguments[..rest.len()] {
                    self.parameters.allow_null(argument);
                }
                let typings = self.alternatives(arguments, scope);
                let nullable = typings.iter().all(Typing::may_be_null);
                Typing::any_of(typings).with_nullable(nullable)
            }
            "nullif" => self.alternatives(arguments, scope).swap_remove(0).nullable(),
            "iif" | "if" => {
                let (pairs, otherwise) = arguments.as_chunks::<2>();
                let mut results = otherwise.to_vec();
                for [condition, result] in pairs {
                    self.condition(condition, scope);
                    results.push(result);
                }
                let typing = Typing::any_of(self.alternatives(&results, scope));
                if otherwise.is_empty() { typing.nullable() } else { typing }
            }
            "lag" | "lead" | "first_value" | "last_value" | "nth_value" => {
                if let Some(offset) = rest.first() {
                    self.operand(offset, Integer, scope);
                }
                match rest.get(1) {
                    Some(default) => Typing::any_of(self.alternatives(&[first, default], scope)),
                    None => self.typing(first, scope).nullable(),
                }
            }
            "likely" | "unlikely" | "likelihood" => self.typing(first, scope),
            _ => return None,
        })
    }
}

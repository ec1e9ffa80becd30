//! Emits the C interface: the two headers, and the Rust functions behind them.

mod cpp;
mod header;
mod rust;

use super::source::wrapped;
use crate::Files;
use crate::interface::Interface;
use crate::plan::Plan;

/// The part of the C header that is the same for every schema.
pub(crate) const BASE: &str = include_str!("base.h");
const NOTICE: &str = "/* Generated from schema/ by `cargo xtask gen-schema`. Do not edit. */\n\n";
/// The line of a base file that the generated part takes the place of.
const MARK: &str = "/* GENERATED */\n";

pub(crate) fn headers(plan: &Plan, interface: &Interface) -> Files {
    let file = |base: &str, part: String| NOTICE.to_owned() + &base.replacen(MARK, &part, 1);
    Files::from([
        ("rocpd_rs.h".to_owned(), file(BASE, header::emit(interface))),
        ("rocpd_rs.hpp".to_owned(), file(include_str!("base.hpp"), cpp::emit(plan, interface))),
    ])
}

pub(crate) fn border(interface: &Interface) -> Files {
    rust::emit(interface)
}

/// A comment that nothing in `text` can end or nest, even by way of a trigraph.
fn comment(indent: &str, text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if matches!(
            (safe.chars().last(), c),
            (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')
        ) {
            safe.push(' ');
        }
        safe.push(c);
    }
    let lines = wrapped(&safe, 93 - indent.len());
    if lines.is_empty() {
        return String::new();
    }
    format!("{indent}/** {} */\n", lines.join(&format!("\n{indent} *  ")))
}

/// A declaration or a call, with its arguments on lines of their own if it is long.
fn with_arguments(indent: &str, head: &str, arguments: &[String], tail: &str) -> String {
    let line = format!("{indent}{head}({}){tail}\n", arguments.join(", "));
    if line.len() <= 100 {
        return line;
    }
    format!("{indent}{head}(\n{indent}    {}){tail}\n", arguments.join(&format!(",\n{indent}    ")))
}

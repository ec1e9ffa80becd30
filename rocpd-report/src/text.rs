//! Makes text from a profile harmless where it is shown.

use std::borrow::Cow;

/// Text for a terminal: on one line, with control characters spelled out.
pub fn printable(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// Text for a CSV cell. A spreadsheet would run some beginnings as a formula, unless after `'`.
pub(crate) fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

/// Nanoseconds in the unit that suits them.
pub(crate) fn duration(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    match units.into_iter().find(|(scale, _)| nanoseconds >= *scale) {
        Some((scale, unit)) => format!("{:.2} {unit}", nanoseconds / scale),
        None => format!("{nanoseconds:.0} ns"),
    }
}

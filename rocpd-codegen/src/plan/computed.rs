//! Columns that hold the sum or the difference of two fields, as `@computed` says.

use super::mapping::bare_slot;
use super::{Content, FieldType, Form, Mapping, Slot};
use crate::catalog::{Class, Column};
use crate::fault::Faults;
use crate::names;
use crate::notes::{Annotation, Tag};

/// `left + right` or `left - right`, of two fields.
#[derive(Debug, Clone)]
pub(crate) struct Formula {
    pub left: String,
    pub subtracts: bool,
    pub right: String,
}

/// How a field is read back from a computed column and the other field: each is added or subtracted.
#[derive(Debug, Clone)]
pub(crate) struct Solution {
    pub subtracts_column: bool,
    pub other: String,
    pub subtracts_other: bool,
}

pub(super) fn content(column: &Column, annotation: &Annotation, faults: &mut Faults) -> Content {
    let [left, operator, right] = &annotation.arguments[..] else { return Content::Constant(None) };
    if column.shape.class != Class::Integer || !["+", "-"].contains(&operator.as_str()) {
        faults.add(&annotation.place, "@computed takes an integer column, and `+` or `-`");
        return Content::Constant(None);
    }
    let (left, right) = (names::snake(left), names::snake(right));
    Content::Computed(Formula { left, subtracts: operator == "-", right })
}

/// Gives a slot to each field that has no column of its own, and follows from a computed one.
pub(super) fn solve(mapping: &mut Mapping, faults: &mut Faults) {
    for (column, content) in mapping.row.cells.clone() {
        let (Content::Computed(formula), Some(annotation)) =
            (content, column.notes.get(Tag::Computed))
        else {
            continue;
        };
        let Formula { left, subtracts, right } = formula;
        let is_number = |field: &str| {
            mapping
                .slot(field)
                .map(|it| matches!(it.field_type, FieldType::Integer | FieldType::Unsigned))
        };
        let (field, solution) = match (is_number(&left), is_number(&right)) {
            (Some(true), Some(true)) => continue,
            (None, Some(true)) => (
                left,
                Solution { subtracts_column: false, other: right, subtracts_other: !subtracts },
            ),
            (Some(true), None) => (
                right,
                Solution { subtracts_column: subtracts, other: left, subtracts_other: !subtracts },
            ),
            _ => {
                let message =
                    "@computed takes two integer fields, of which at least one has a column";
                faults.add(&annotation.place, message);
                continue;
            }
        };
        mapping.solved.push(Slot {
            form: Form::Solved,
            solution: Some(solution),
            required: column.is_required(),
            doc: String::new(),
            ..bare_slot(&column, &field, FieldType::Integer)
        });
    }
}

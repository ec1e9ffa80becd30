//! Visits every text of a batch.

use crate::{AnyValue, Column, ColumnBatch, Field, FieldDescription, FieldType, Kind};

/// Whether `description` describes `field`.
pub(crate) fn is_field<K: Kind, T>(description: &FieldDescription, field: Field<K, T>) -> bool {
    description.full_name.split_once('.') == Some((K::KIND, field.name()))
}

/// Replaces each text for which `rewrite` returns a new one, also in lists and nested structs.
pub(crate) fn rewrite_texts(
    batch: &mut ColumnBatch,
    rewrite: &mut dyn FnMut(&FieldDescription, &str) -> Option<String>,
) {
    for (field, column) in &mut batch.columns {
        match column {
            Column::Texts(_) if matches!(field.field_type, FieldType::Choice(_)) => {}
            Column::Texts(texts) => {
                for text in &mut texts.dictionary {
                    if let Some(new) = rewrite(field, text) {
                        *text = new.into();
                    }
                }
            }
            Column::Any(values) => {
                for value in values.iter_mut().flatten() {
                    rewrite_value(value, |text| rewrite(field, text));
                }
            }
            Column::Lists(lists) => rewrite_texts(&mut lists.elements, rewrite),
            _ => {}
        }
    }
}

fn rewrite_value(value: &mut AnyValue, mut rewrite: impl FnMut(&str) -> Option<String>) {
    match value {
        AnyValue::Text(text) => {
            if let Some(new) = rewrite(text) {
                *text = new.into();
            }
        }
        AnyValue::Blob(bytes) => {
            if let Some(new) = str::from_utf8(bytes).ok().and_then(rewrite) {
                *bytes = new.into_bytes();
            }
        }
        _ => {}
    }
}

//! Takes out what tells of a user's machine and shell: the private fields, and unknown tags.

use std::hash::{BuildHasher, RandomState};

use foldhash::HashMap;

use crate::database::tag;
use crate::{Column, ColumnBatch, Description, FieldDescription, FieldType, KindRole};

#[derive(Default)]
pub(super) struct Redactor {
    /// Its random key is never stored, so an alias cannot be matched with a guess.
    hasher: RandomState,
    /// The row id that goes with each alias.
    numbers: HashMap<u64, i64>,
}

/// A required field cannot be left out, so it gets an alias.
fn needs_alias(field: &FieldDescription) -> bool {
    field.is_private && field.is_required
}

fn has_private_fields(kind: &Description) -> bool {
    kind.fields.iter().any(|field| match field.field_type {
        FieldType::List(inner) | FieldType::Nested(inner) => {
            field.is_private || has_private_fields(inner)
        }
        _ => field.is_private,
    })
}

impl Redactor {
    /// Only the counts that this project's own writers make are known to be harmless.
    pub fn keeps_tag(name: &str, value: &str) -> bool {
        let counts = [
            tag::RANK,
            tag::DROPPED_RECORDS,
            tag::DROPPED_VALUES,
            tag::RECORDS_WITH_PLACEHOLDER,
            tag::LOCAL_DEVICE_NUMBERS,
        ];
        counts.contains(&name) && value.parse::<u64>().is_ok()
    }

    /// Gives new row ids to registered things with an alias, since theirs can be made from what
    /// it stands for.
    pub fn redact(&mut self, batch: &mut ColumnBatch) -> Option<Vec<i64>> {
        let aliases = self.aliases(batch);
        // A list that is stored as JSON cannot be looked into. Its text is also in a further field.
        let mut opaque = Vec::new();
        for (field, column) in &mut batch.columns {
            match (field.field_type, &mut *column) {
                (FieldType::Integer | FieldType::Unsigned, _) if needs_alias(field) => {
                    *column =
                        aliases.iter().map(|alias| Some((alias >> 1).cast_signed())).collect();
                }
                (FieldType::Text, _) if needs_alias(field) => {
                    let text = |alias: &u64| {
                        uuid::Uuid::from_u64_pair(self.hasher.hash_one(alias), *alias)
                    };
                    *column = Column::Texts(
                        aliases.iter().map(|it| Some(text(it).to_string())).collect(),
                    );
                }
                _ if field.is_private || opaque.contains(&field.name.to_owned()) => {
                    *column = Column::Empty
                }
                (_, Column::Lists(lists)) => _ = self.redact(&mut lists.elements),
                (FieldType::List(inner), _) if has_private_fields(inner) => {
                    opaque.push(format!("{}_json", field.name));
                    *column = Column::Empty;
                }
                _ => {}
            }
        }
        if aliases.is_empty() || batch.kind.role != KindRole::Registered {
            return None;
        }
        let number = |alias: u64| {
            let next = self.numbers.len() as i64 + 1;
            *self.numbers.entry(alias).or_insert(next)
        };
        Some(aliases.into_iter().map(number).collect())
    }

    /// A number for each row, which is the same for rows whose required private fields are.
    fn aliases(&self, batch: &ColumnBatch) -> Vec<u64> {
        let private: Vec<&Column> = batch
            .columns
            .iter()
            .filter(|(field, _)| needs_alias(field))
            .map(|(_, it)| it)
            .collect();
        let alias = |row: usize| {
            let values: Vec<String> = private.iter().map(|it| it.value(row).literal()).collect();
            self.hasher.hash_one((batch.kind.name, values))
        };
        if private.is_empty() { Vec::new() } else { (0..batch.len()).map(alias).collect() }
    }
}

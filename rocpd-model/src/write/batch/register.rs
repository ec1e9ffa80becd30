//! Gives ids to registered things, such as agents, and keeps their unique columns unique.

use super::intern::Digest;
use super::{Batch, Undo};
use crate::{Error, Result, Value};

pub(super) struct Registration {
    digest: Digest,
    /// Whether the caller chose the id.
    is_chosen: bool,
}

/// The result of registering.
pub(in crate::write) enum Registered {
    Stored(i64),
    /// The id was there already, with other values. Those stay.
    Superseded(i64),
}

impl Batch {
    pub fn register(
        &mut self,
        kind: &'static str,
        table: usize,
        chosen: Option<i64>,
        values: &[Value<'_>],
    ) -> Result<Registered> {
        let digest = self.digest(values);
        let pending = &self.tables[table];
        let id = match (chosen, pending.kept.get(&digest)) {
            (None, Some(&id)) => return Ok(Registered::Stored(id)),
            (None, None) => {
                let next =
                    pending.highest_id.map_or(Some(1), |highest| highest.max(0).checked_add(1));
                next.or_else(|| (1..).find(|id| !pending.registered.contains_key(id))).unwrap_or(1)
            }
            (Some(id), _) => match pending.registered.get(&id) {
                None => id,
                Some(known) if known.digest == digest => return Ok(Registered::Stored(id)),
                Some(known) if known.is_chosen => return Ok(Registered::Superseded(id)),
                Some(_) => {
                    let rule = "given one that the writer has not assigned to another".to_owned();
                    return Err(Error::Invalid {
                        field: kind,
                        value: format!("given the id {id}"),
                        rule,
                    });
                }
            },
        };
        self.claim_unique_values(kind, table, id, values)?;
        self.push_row(table, id, values)?;
        self.remember(table, id, Registration { digest, is_chosen: chosen.is_some() });
        Ok(Registered::Stored(id))
    }

    fn remember(&mut self, table: usize, id: i64, registration: Registration) {
        self.keep(table, registration.digest, id);
        self.tables[table].registered.insert(id, registration);
        self.undo.push((table, Undo::Registered(id)));
    }

    /// Notes a registered thing that the file has.
    pub fn note_registered(&mut self, table: usize, id: i64, values: &[Value<'_>]) {
        let digest = self.digest(values);
        // The file's own rules have let these values in.
        let _ = self.claim_unique_values("", table, id, values);
        self.remember(table, id, Registration { digest, is_chosen: true });
        self.accept();
    }

    /// Lets the current record have the id of a stored row, whose values are forgotten.
    pub fn replace(&mut self, table: usize, id: i64) {
        self.replaced = Some((table, id));
        let pending = &mut self.tables[table];
        for (digest, _) in pending.kept.extract_if(|_, kept| *kept == id) {
            self.undo.push((table, Undo::Forgotten(digest, id)));
        }
        if let Some(registration) = pending.registered.remove(&id) {
            self.undo.push((table, Undo::Unregistered(id, registration)));
        }
    }

    /// Ends what [`Self::replace`] began.
    pub fn end_replacing(&mut self) {
        (self.replaced, self.needs_trial) = (None, false);
    }

    fn claim_unique_values(
        &mut self,
        kind: &'static str,
        table: usize,
        id: i64,
        values: &[Value<'_>],
    ) -> Result<()> {
        let definition = self.tables[table].table;
        for (number, columns) in (0..).zip(definition.unique) {
            let key: Vec<Value<'_>> = (definition.data_columns().zip(values))
                .filter_map(|(column, value)| columns.contains(&column.name).then_some(*value))
                .collect();
            // The extra cells keep this digest apart from that of any whole row.
            let extra = [vec![Value::Integer(number)], vec![Value::Null; values.len()]].concat();
            let digest = self.digest(&[&key[..], &extra].concat());
            if !key.contains(&Value::Null) && !self.keep(table, digest, id) {
                let shown: Vec<String> = key.iter().map(ToString::to_string).collect();
                let value = format!("given the {} {}", columns.join(", "), shown.join(", "));
                return Err(Error::Invalid {
                    field: kind,
                    value,
                    rule: "the only one that has it".to_owned(),
                });
            }
        }
        Ok(())
    }

    /// The ids that are registered in a table.
    pub fn registered_ids(&self, table: &str) -> impl Iterator<Item = i64> {
        let pending = self.tables.iter().filter(move |pending| pending.table.name == table);
        pending.flat_map(|pending| pending.registered.keys().copied())
    }
}

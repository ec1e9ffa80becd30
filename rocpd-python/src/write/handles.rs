//! Handles, as objects and as the ids in a column.

use std::collections::{BTreeMap, HashMap};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rocpd_model::{Column, Description, FieldDescription, Handles, Numbers};

/// Refers to a row. Only the writer that gave it accepts it.
#[pyclass(frozen, generic, eq, hash, module = "rocpd_rs")]
#[derive(PartialEq, Eq, Hash)]
pub struct Handle {
    /// The name of the class that it refers to.
    #[pyo3(get)]
    pub kind: &'static str,
    /// The row id, as tables and views show it.
    #[pyo3(get)]
    pub id: i64,
    pub owner: u64,
}

#[pymethods]
impl Handle {
    fn __repr__(&self) -> String {
        format!("<Handle {}#{}>", self.kind, self.id)
    }
}

/// The ids that a writer has given out. It takes its handles on trust, so a bare id is checked here.
#[derive(Default)]
pub struct Given(HashMap<&'static str, Ids>);

#[derive(Default)]
struct Ids {
    owner: u64,
    /// The first and last id of each run. Ids mostly rise by one, so there are few.
    runs: BTreeMap<i64, i64>,
}

impl Ids {
    fn add(&mut self, id: i64) {
        match self.runs.range_mut(..=id).next_back() {
            Some((_, last)) if id <= last.saturating_add(1) => *last = id.max(*last),
            _ => drop(self.runs.insert(id, id)),
        }
    }

    fn contains(&self, id: i64) -> bool {
        self.runs.range(..=id).next_back().is_some_and(|(_, last)| id <= *last)
    }
}

impl Given {
    /// Notes what a writer has returned, and gives its ids and the number of their owner.
    pub fn add(&mut self, kind: &Description, column: &Column) -> (Vec<i64>, u64) {
        let (Column::Handles(handles), Some(ids)) = (column, column.integers()) else {
            return Default::default();
        };
        let known = self.0.entry(kind.name).or_default();
        known.owner = handles.owner_number();
        for id in ids.values() {
            known.add(*id);
        }
        (ids.values().to_vec(), known.owner)
    }

    pub fn handles(
        &self,
        field: &FieldDescription,
        kind: &'static Description,
        ids: Numbers<i64>,
    ) -> PyResult<Column> {
        let known = self.0.get(kind.name);
        for id in (0..ids.values().len()).filter_map(|row| ids.get(row)) {
            if !known.is_some_and(|known| known.contains(id)) {
                let (field, kind) = (field.full_name, kind.name);
                let message =
                    format!("{field} is {id}, but this writer has given no {kind} that id");
                return Err(PyValueError::new_err(message));
            }
        }
        Ok(known
            .map_or(Column::Empty, |it| Column::Handles(Handles::from_parts(kind, ids, it.owner))))
    }
}

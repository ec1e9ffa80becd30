//! Reads the lists and nested structs of a batch, in a few passes however many there are.
//!
//! Most versions have no index on the key from an element to its parent. So one pass over the
//! elements sorts their ids by that key, and each batch then fetches its own.

use foldhash::HashMap;

use super::Partition;
use super::batches::BatchReader;
use super::cell_reader::CellReader;
use super::column_query::ColumnQuery;
use super::query::Query;
use crate::data::description::PARENT;
use crate::data::field::Route;
use crate::sort::{Index, Sorter};
use crate::{Column, Error, FieldDescription, FieldType, Lists, Result};

/// A batch ends early once one of its columns has lists with this many elements.
const MAX_ELEMENTS: usize = 1 << 15;

pub(super) struct ListReader<'r> {
    /// The column that has the keys, and gets the lists.
    pub position: usize,
    pub is_for_one_row: bool,
    partition: Partition<'r>,
    field: &'static FieldDescription,
    elements: ColumnQuery,
    /// The elements' field that has the key. A nested struct's key is its id.
    key: Option<&'static str>,
    /// These two are made when they are first needed.
    index: Option<Index>,
    reader: Option<BatchReader<'r>>,
    /// The ids of the current batch's elements, and where each row's end.
    ids: Vec<i64>,
    ends: Vec<usize>,
}

impl<'r> ListReader<'r> {
    pub fn new(
        partition: Partition<'r>,
        position: usize,
        field: &'static FieldDescription,
        mut elements: ColumnQuery,
        key: Option<&'static str>,
    ) -> Self {
        elements.order.clear();
        elements.conditions.clear();
        let is_nested = matches!(field.field_type, FieldType::Nested(_));
        Self {
            position,
            is_for_one_row: false,
            partition,
            field,
            elements,
            key: key.or((!is_nested).then_some(PARENT)),
            index: None,
            reader: None,
            ids: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Finds the elements of the first `len` rows, or if it `may_split`, of as many as fit.
    pub fn find(&mut self, keys: &Column, len: usize, may_split: bool) -> Result<usize> {
        self.ids.clear();
        self.ends.clear();
        let Some(keys) = keys.integers() else { return Ok(len) };
        if self.index.is_none()
            && let Some(key) = self.key
        {
            self.index = Some(self.build_index(key, keys.get(0).filter(|_| self.is_for_one_row))?);
        }
        if self.index.as_ref().is_some_and(Index::is_empty) {
            return Ok(len);
        }
        while self.ends.len() < len && (self.ids.len() < MAX_ELEMENTS || !may_split) {
            match (keys.get(self.ends.len()), &mut self.index) {
                (Some(key), Some(index)) => {
                    index.find(key, &mut self.ids).map_err(Error::temporary)?
                }
                (key, _) => self.ids.extend(key),
            }
            self.ends.push(self.ids.len());
        }
        Ok(self.ends.len())
    }

    fn build_index(&self, key: &'static str, only: Option<i64>) -> Result<Index> {
        let mut sorter = Sorter::default();
        if let Some(mut query) = Query::new(self.partition.schema, self.elements.kind.name) {
            let mut columns = vec![query.expression(&Route::to(key))];
            columns.extend(query.layout.order.map(|column| query.own_expression(column)));
            if let Some(only) = only {
                query.require_equal(&columns[0].to_string(), only.into());
            }
            let mut reader = CellReader::new(self.partition, query, &columns, &[])?;
            while let Some(batch) = reader.next_batch()? {
                for row in 0..batch.len() {
                    let position = batch.columns.get(1).and_then(|cells| cells.integer(row));
                    if let Some((key, id)) =
                        batch.columns[0].integer(row).zip(batch.ids.integer(row))
                    {
                        sorter.push([key, position.unwrap_or(-1), id]).map_err(Error::temporary)?;
                    }
                }
            }
        }
        sorter.into_index().map_err(Error::temporary)
    }

    /// The lists of the first `len` rows that [`Self::find`] has been through, if any has elements.
    pub fn read(&mut self, len: usize) -> Result<Option<Lists>> {
        self.ends.truncate(len);
        self.ids.truncate(self.ends.last().copied().unwrap_or(0));
        if self.ids.is_empty() {
            return Ok(None);
        } else if self.reader.is_none() {
            self.reader = BatchReader::open(self.partition, &self.elements)?;
        }
        let Some(reader) = &mut self.reader else { return Ok(None) };
        if self.key.is_some() {
            let elements = reader.fetch(&self.ids)?;
            if elements.len() != self.ids.len() {
                let reason =
                    format!("corrupt (a {} cannot be found by its id)", elements.kind.name);
                return Err(Error::Damaged { path: self.partition.path().to_owned(), reason });
            }
            return Ok(Some(Lists { ends: self.ends.clone(), elements }));
        }

        // Many rows can hold one nested struct, and a key can point at nothing.
        let mut distinct = self.ids.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let found = reader.fetch(&distinct)?;
        let places: HashMap<i64, usize> = found.id_values().iter().copied().zip(0..).collect();
        let (mut rows, mut ends, mut start) = (Vec::new(), Vec::new(), 0);
        for end in &self.ends {
            rows.extend(self.ids[start..*end].iter().filter_map(|id| places.get(id)));
            ends.push(rows.len());
            start = *end;
        }
        let dangling = (self.ids.len() - rows.len()) as u64;
        self.partition.reader.account.borrow_mut().leave_out(self.field.full_name, dangling);
        Ok(Some(Lists { ends, elements: found.take(&rows) }))
    }
}

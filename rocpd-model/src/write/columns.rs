//! Writes a batch of columns.
//!
//! Where the layout has fills and every value is fit to be stored, whole columns are checked and
//! encoded at once. Any other batch goes row by row through the kind's own writer, which knows
//! what to refuse, leave out or make up.

use std::borrow::Cow;

use super::sink::is_storable_json;
use super::storable::RowWriter;
use super::{Sink, Writer};
use crate::data::decode::Decoder;
use crate::definition::Fill;
use crate::generated::stores::row_writer;
use crate::handle::Owner;
use crate::{Column, ColumnBatch, Error, Handles, Result, Texts, ToValue, Value, Version};

impl<V: Version> Writer<V> {
    /// Writes all rows of a batch, or none, and gives their handles.
    ///
    /// The batch is from [`ColumnBatch::new`] or [`ColumnQuery::whole`](crate::ColumnQuery::whole),
    /// and its handles are this writer's. Views hide a record that has no event: write a batch of
    /// events first, and give the records their handles.
    ///
    /// ```
    /// use rocpd_model::records::{Event, NewNode, Sample};
    /// use rocpd_model::{Column, ColumnBatch, Kind, V3, Writer};
    ///
    /// let mut writer = Writer::in_memory(V3)?;
    /// let node = writer.register_node(&NewNode { hash: 1, machine_id: "lab".into() }.build())?;
    /// let events = writer.write_batch(&ColumnBatch::new(Event::DESCRIPTION, 3))?;
    /// let samples = ColumnBatch::new(Sample::DESCRIPTION, 3)
    ///     .with("node", Column::from_iter([node; 3]))?
    ///     .with("timestamp", vec![10, 20, 30])?
    ///     .with("event", events)?;
    /// writer.write_batch(&samples)?;
    /// assert_eq!(writer.finish()?.count::<Sample>(), 3);
    /// # Ok::<(), rocpd_model::Error>(())
    /// ```
    pub fn write_batch(&mut self, batch: &ColumnBatch) -> Result<Column> {
        let write_row = writer_for(batch)?;
        self.run(|_, sink| {
            let (mut ids, mut owner) = (Vec::new(), sink.owner());
            match sink.append_columns(batch, None)? {
                Some(appended) => ids = appended,
                None => {
                    for row in 0..batch.len() {
                        sink.forget_offered();
                        let written =
                            write_row(&mut Decoder::new(batch, row, &mut Vec::new()), sink, None)?;
                        ids.push(written.0);
                        owner = written.1;
                    }
                }
            }
            Ok(Column::Handles(Handles { ids: ids.into(), owner, kind: batch.kind.name }))
        })
    }

    /// Writes a batch under its own ids, if that can be done with whole columns.
    pub(crate) fn copy_columns(&mut self, batch: &ColumnBatch) -> Result<bool> {
        self.run(|_, sink| Ok(sink.append_columns(batch, Some(batch.id_values()))?.is_some()))
    }

    /// Writes one row of a batch.
    pub(crate) fn copy_row(
        &mut self,
        write_row: RowWriter,
        (batch, row): (&ColumnBatch, usize),
        id: Option<i64>,
    ) -> Result<(i64, Owner)> {
        self.run(|_, sink| write_row(&mut Decoder::new(batch, row, &mut Vec::new()), sink, id))
    }
}

pub(crate) fn writer_for(batch: &ColumnBatch) -> Result<RowWriter> {
    let invalid = |value: &str, rule: &str| {
        Err(Error::Invalid {
            field: batch.kind.name,
            value: value.to_owned(),
            rule: rule.to_owned(),
        })
    };
    match row_writer(batch.kind.name) {
        None => invalid("written by itself", "written as a list of what it belongs to"),
        Some(_) if !batch.is_whole() => invalid("given other columns", "given one for each field"),
        Some(write_row) => Ok(write_row),
    }
}

impl Sink {
    /// The ids of the new rows, or `None`, with nothing changed, if the batch must go row by row.
    fn append_columns(
        &mut self,
        batch: &ColumnBatch,
        ids: Option<&[i64]>,
    ) -> Result<Option<Vec<i64>>> {
        static EMPTY: Column = Column::Empty;
        let Some(layout) = self.version.layout(batch.kind.name) else { return Ok(None) };
        let Some((fills, table)) = layout.fills.zip(self.plain_table(layout.table)) else {
            return Ok(None);
        };
        let has_place = |name: &str| fills.iter().any(|fill| fill.field == Some(name));
        let column_of =
            |fill: &Fill| fill.field.and_then(|name| batch.column(name)).unwrap_or(&EMPTY);
        let is_fit =
            batch.columns.iter().all(|(field, it)| *it == Column::Empty || has_place(field.name))
                && fills.iter().all(|fill| self.is_fit(fill, column_of(fill)));
        let Some(ids) = self.batch.rising_ids(table, ids, batch.len()).filter(|_| is_fit) else {
            return Ok(None);
        };
        let mut columns = Vec::new();
        for fill in fills {
            let (column, if_none) = (column_of(fill), fill.if_none.unwrap_or(Value::Null));
            columns.push(match fill.interned.and_then(|name| self.plain_table(name)) {
                Some(table) => (
                    Cow::Owned(self.intern_column(table, column, if_none, batch.len())?),
                    Value::Null,
                ),
                None => (Cow::Borrowed(column), if_none),
            });
        }
        self.batch.append_columns(table, &ids, &columns)?;
        Ok(Some(ids))
    }

    /// A table's place among all, unless SQLite must judge its rows.
    fn plain_table(&self, name: &str) -> Option<usize> {
        let position = self.batch.tables.iter().position(|pending| pending.table.name == name)?;
        (!self.batch.is_checked && !self.batch.tables[position].table.needs_sqlite)
            .then_some(position)
    }

    /// Whether the kind's own writer would store each value as it is.
    fn is_fit(&self, fill: &Fill, column: &Column) -> bool {
        let is_fit = |value: Value<'_>| match value {
            Value::Null => fill.if_none.is_some(),
            _ if !fill.one_of.is_empty() => fill.one_of.contains(&value),
            Value::Text(text) => !fill.is_json || is_storable_json(text),
            Value::Real(number) => !number.is_nan(),
            _ => true,
        };
        let are_fit = match column {
            Column::Empty => is_fit(Value::Null),
            Column::Lists(_) => false,
            Column::Handles(handles) if handles.owner != self.owner() => false,
            Column::Integers(ids) | Column::Handles(Handles { ids, .. })
                if fill.one_of.is_empty() =>
            {
                ids.present().is_none() || is_fit(Value::Null)
            }
            Column::Texts(Texts { indexes, dictionary }) => {
                let has_none = || indexes.iter().any(|index| *index as usize >= dictionary.len());
                dictionary.iter().all(|text| is_fit(text.value()))
                    && (is_fit(Value::Null) || !has_none())
            }
            _ => (0..column.rows().unwrap_or(0)).all(|row| is_fit(column.value(row))),
        };
        are_fit && fill.interned.is_none_or(|table| self.plain_table(table).is_some())
    }

    /// The id of each row's value. A text is looked up once, however many rows have it.
    fn intern_column(
        &mut self,
        table: usize,
        column: &Column,
        if_none: Value<'_>,
        len: usize,
    ) -> Result<Column> {
        let mut intern = |row: usize| match column.value(row).or(if_none) {
            Value::Null => Ok(None),
            value => self.intern(table, &[value]).map(Some),
        };
        match column {
            Column::Empty => Ok(intern(0)?.map_or(Column::Empty, |id| vec![id; len].into())),
            Column::Texts(Texts { indexes, dictionary }) => {
                let mut known = vec![None; dictionary.len() + 1];
                let id = |(row, index): (usize, &u32)| {
                    let known = &mut known[dictionary.len().min(*index as usize)];
                    match known {
                        Some(id) => Ok(*id),
                        None => Ok(*known.insert(intern(row)?)),
                    }
                };
                indexes.iter().enumerate().map(id).collect()
            }
            _ => (0..len).map(intern).collect(),
        }
    }
}

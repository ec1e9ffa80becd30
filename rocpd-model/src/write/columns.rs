//! Writes a batch of columns.
//!
//! Where the layout has fills and every value is fit to be stored, whole columns are checked and
//! encoded at once. Any other batch goes row by row through the kind's own writer, which knows
//! what to refuse, leave out or make up.

use std::borrow::Cow;

use foldhash::HashMap;

use super::sink::is_storable_json;
use super::storable::RowWriter;
use super::{Sink, Writer};
use crate::data::decode::Decoder;
use crate::definition::{Fill, Helper};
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
        let Some(layout) = self.version.layout(batch.kind.name) else { return Ok(None) };
        let Some((fills, table)) = layout.fills.zip(self.plain_table(layout.table)) else {
            return Ok(None);
        };
        let has_place = |name: &str| fills.iter().any(|fill| fill.stores(name));
        let is_fit = !batch.is_empty()
            && batch
                .columns
                .iter()
                .all(|(field, column)| *column == Column::Empty || has_place(field.name))
            && fills.iter().all(|fill| self.is_fit(fill, batch));
        let Some(ids) = self.batch.rising_ids(table, ids, batch.len()).filter(|_| is_fit) else {
            return Ok(None);
        };
        let columns = self.fill_row(fills, batch, &[])?;
        self.batch.append_columns(table, &ids, &columns)?;
        Ok(Some(ids))
    }

    /// A table's place among all, unless SQLite must check its rows.
    fn plain_table(&self, name: &str) -> Option<usize> {
        let position = self.batch.tables.iter().position(|pending| pending.table.name == name)?;
        (!self.batch.is_checked && !self.batch.tables[position].table.needs_sqlite)
            .then_some(position)
    }

    /// Whether the kind's own writer would store each value as it is.
    fn is_fit(&self, fill: &Fill, batch: &ColumnBatch) -> bool {
        if let Some(Helper { table, fills, is_optional, .. }) = fill.helper {
            let is_unset = |fill: &Fill| {
                batch
                    .columns
                    .iter()
                    .all(|(field, column)| *column == Column::Empty || !fill.stores(field.name))
            };
            return self.plain_table(table).is_some()
                && fills.iter().all(|fill| self.is_fit(fill, batch))
                && (!is_optional || fills[1..].iter().all(is_unset));
        }
        let column = column_of(fill, batch);
        let is_fit = |value: Value<'_>| match value {
            Value::Null => fill.if_none.is_some(),
            _ if !fill.one_of.is_empty() => fill.one_of.contains(&value),
            Value::Text(text) => !fill.is_json || is_storable_json(text),
            Value::Real(number) => !number.is_nan(),
            _ => true,
        };
        match column {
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
        }
    }

    /// The columns of one table. It writes the helper rows that they point at.
    fn fill_row<'a>(
        &mut self,
        fills: &[Fill],
        batch: &'a ColumnBatch,
        owner: &[Filled<'a>],
    ) -> Result<Vec<Filled<'a>>> {
        let own = |fill: &Fill| match fill.same_as_owner {
            Some(position) => owner[position].clone(),
            None => (Cow::Borrowed(column_of(fill, batch)), fill.if_none.unwrap_or(Value::Null)),
        };
        let mut columns: Vec<Filled<'a>> = fills.iter().map(own).collect();
        let helpers = fills.iter().enumerate().filter_map(|(at, fill)| Some((at, fill.helper?)));
        let mut helpers: Vec<(usize, Helper)> = helpers.collect();
        helpers.sort_by_key(|(_, helper)| {
            helper.fills.iter().any(|fill| fill.same_as_owner.is_some())
        });
        for (position, helper) in helpers {
            let inner = self.fill_row(helper.fills, batch, &columns)?;
            columns[position].0 = Cow::Owned(self.write_helper(helper, &inner, batch.len())?);
        }
        Ok(columns)
    }

    /// Gives each row's key. Equal rows are looked up once, however many there are.
    fn write_helper(
        &mut self,
        helper: Helper,
        columns: &[Filled<'_>],
        len: usize,
    ) -> Result<Column> {
        let no_room = || Error::Invalid {
            field: helper.table,
            value: "out of row ids".to_owned(),
            rule: "given row ids that rise".to_owned(),
        };
        let table = self.plain_table(helper.table).ok_or_else(no_room)?;
        if !helper.is_interned {
            let ids = self.batch.rising_ids(table, None, len).ok_or_else(no_room)?;
            self.batch.append_columns(table, &ids, columns)?;
            return Ok(ids.into());
        }
        let (groups, mut keys) = (groups_of_equal_rows(columns, len), Vec::new());
        for (row, group) in groups.iter().enumerate() {
            if *group == keys.len() {
                let values: Vec<Value<'_>> = columns
                    .iter()
                    .map(|(column, if_none)| column.value(row).or(*if_none))
                    .collect();
                let is_there = !helper.is_optional || !values[0].is_null();
                keys.push(is_there.then(|| self.intern(table, &values)).transpose()?);
            }
        }
        Ok(match keys[..] {
            [None] => Column::Empty,
            [Some(key)] => vec![key; len].into(),
            _ => groups.iter().map(|group| keys[*group]).collect(),
        })
    }
}

/// A column, with what it stores for a row that has no value.
type Filled<'a> = (Cow<'a, Column>, Value<'a>);

fn column_of<'a>(fill: &Fill, batch: &'a ColumnBatch) -> &'a Column {
    static EMPTY: Column = Column::Empty;
    fill.field.and_then(|name| batch.column(name)).unwrap_or(&EMPTY)
}

/// A number for each row, which only equal rows share. They count up in the order of first use.
fn groups_of_equal_rows(columns: &[Filled<'_>], len: usize) -> Vec<usize> {
    let mut groups = vec![0; len];
    for (column, _) in columns.iter().filter(|(column, _)| !column.is_constant()) {
        let mut known = HashMap::default();
        for (row, group) in groups.iter_mut().enumerate() {
            let code = match &**column {
                Column::Texts(texts) => Some(texts.indexes[row].into()),
                Column::Integers(ids) | Column::Handles(Handles { ids, .. }) => ids.get(row),
                _ => Some(row as i64),
            };
            let next = known.len();
            *group = *known.entry((*group, code)).or_insert(next);
        }
    }
    groups
}

//! Reads the parts of a shown table.

use rusqlite::types::{Value, ValueRef};

use super::{Origin, Part, Recipe, Translation};
use crate::data::cells::Cells;
use crate::data::decode::Decoder;
use crate::data::field::Route;
use crate::definition::Table;
use crate::error::At;
use crate::kind::JsonList;
use crate::profile::block::{Block, Request};
use crate::read::cell_reader::{CellBatch, CellReader, RowRange};
use crate::read::expression::Expression;
use crate::read::query::{Query, id_column};
use crate::records::{Frame, LineInfo};
use crate::{ColumnQuery, Description, Partition, Result};

impl Translation {
    pub fn read(
        &self,
        partition: Partition<'_>,
        table: &'static Table,
        request: &Request<'_>,
    ) -> Result<Block> {
        let parts = self.parts.get(table.name).map_or(&[][..], Vec::as_slice);
        for part in parts {
            let (first, last) = (*part.ids.start(), *part.ids.end());
            let (from, to) =
                (first.max(*request.range.ids.start()), last.min(*request.range.ids.end()));
            // A key that leads to a part shows that it is needed, so only a scan has to ask.
            let is_scan = *request.range.ids.start() < first;
            if from > to || (is_scan && !is_needed(partition, part)?) {
                continue;
            }
            let range = RowRange {
                ids: from.wrapping_sub(part.offset)..=to.wrapping_sub(part.offset),
                ..request.range
            };
            let batch = self.read_part(partition, part, request.columns, &range)?;
            if batch.len() > 0 {
                return Ok(Block::new(
                    request.partition,
                    batch,
                    request.columns,
                    table.columns.len(),
                ));
            }
        }
        Ok(Block::default())
    }

    fn read_part(
        &self,
        partition: Partition<'_>,
        part: &Part,
        columns: &[usize],
        range: &RowRange,
    ) -> Result<CellBatch> {
        let recipes: Vec<&Recipe> = columns.iter().map(|column| &part.columns[*column]).collect();
        let mut batch = stored_cells(partition, part, &recipes, range)?;
        for (recipe, cells) in recipes.iter().zip(&mut batch.columns) {
            match recipe.origin {
                Origin::Guid => cells.fill_nulls(ValueRef::Text(partition.guid().as_bytes())),
                Origin::List(field) => {
                    *cells = self.json_of(
                        partition,
                        part.kind.unwrap_or_default(),
                        field,
                        &batch.ids.words,
                    )?
                }
                Origin::RowId([]) if recipe.offset == 0 => {
                    cells.map_integers(|id| id.wrapping_add(part.offset))
                }
                _ => cells.map_integers(|id| id.wrapping_add(recipe.offset)),
            }
            if let Some(sql) = &recipe.if_null {
                cells.fill_nulls((&evaluate(partition, sql)?).into());
            }
        }
        batch.ids.map_integers(|id| id.wrapping_add(part.offset));
        Ok(batch)
    }

    fn json_of(
        &self,
        partition: Partition<'_>,
        kind: &str,
        field: &'static str,
        ids: &[i64],
    ) -> Result<Cells> {
        let mut lists = self.lists.borrow_mut();
        if !lists.contains_key(field) {
            let found = [
                encoded::<Frame>(partition, kind, field)?,
                encoded::<LineInfo>(partition, kind, field)?,
            ];
            lists.insert(field, found.into_iter().flatten().collect());
        }
        let mut cells = Cells::default();
        for id in ids {
            cells.push(lists[field].get(id).map_or(ValueRef::Null, |json| json.as_str().into()));
        }
        Ok(cells)
    }
}

/// The value of some SQL, in which the partition's tables end in `{{uuid}}`.
fn evaluate(partition: Partition<'_>, sql: &str) -> Result<Value> {
    let sql = format!(
        "SELECT {}",
        sql.replace("{{uuid}}", &partition.schema.name.suffix.replace('"', "\"\""))
    );
    let select = partition.reader.connection.prepare_cached(&sql);
    select.and_then(|mut select| select.query_row([], |row| row.get(0))).at(partition.path())
}

/// Whether any row points at a placeholder. Any other part is always there.
fn is_needed(partition: Partition<'_>, part: &Part) -> Result<bool> {
    for condition in &part.needed_if {
        if evaluate(partition, &format!("EXISTS (SELECT 1 WHERE {condition})"))?
            == Value::Integer(1)
        {
            return Ok(true);
        }
    }
    Ok(part.needed_if.is_empty())
}

/// The cells that the partition has for some recipes, as it stores them.
fn stored_cells(
    partition: Partition<'_>,
    part: &Part,
    recipes: &[&Recipe],
    range: &RowRange,
) -> Result<CellBatch> {
    let Some(table) = part.table else {
        let rows = usize::from(range.ids.contains(&0));
        let cells = |recipe: &&Recipe| match recipe.origin {
            Origin::RowId(_) => Cells::integers(vec![0; rows]),
            _ => Cells::repeated(ValueRef::Null, rows),
        };
        return Ok(CellBatch {
            ids: Cells::integers(vec![0; rows]),
            columns: recipes.iter().map(cells).collect(),
        });
    };
    if !partition.schema.has_table(table) {
        return Ok(CellBatch::default());
    }
    let of_kind = part.kind.and_then(|kind| Query::new(partition.schema, kind));
    let mut query = of_kind.unwrap_or_else(|| Query::of_table(partition.schema, table));
    let expression = |recipe: &&Recipe| match recipe.origin {
        Origin::Nothing | Origin::Guid | Origin::List(_) => Expression::Null,
        Origin::Field(field) => query.expression(&Route::to(field)),
        Origin::Column(via, column) => query.follow(via, column),
        Origin::RowId(via) => {
            query.follow(via, id_column(partition.schema, via.last().map_or(table, |hop| hop.1)))
        }
    };
    let columns: Vec<Expression> = recipes.iter().map(expression).collect();
    CellReader::new(partition, query, &columns, &[])?.range(range)
}

/// The JSON of each row's list, if the field is a list of `T`.
fn encoded<T: JsonList>(
    partition: Partition<'_>,
    kind: &str,
    field: &str,
) -> Result<Vec<(i64, String)>> {
    let holds_them = |kind: &&Description| kind.fields_for::<T>().any(|own| own.name == field);
    let mut found = Vec::new();
    let Some(kind) = Description::named(kind).filter(holds_them) else { return Ok(found) };
    if !partition.has_any(T::DESCRIPTION)? {
        return Ok(found);
    }
    let mut query = ColumnQuery::new(kind);
    query.add(field)?;
    for batch in partition.batches(&query)? {
        let batch = batch?;
        for (row, id) in batch.id_values().iter().enumerate() {
            let elements: Vec<T> = Decoder::new(&batch, row, &mut Vec::new()).rows();
            if !elements.is_empty() {
                found.push((*id, T::encode(&elements)));
            }
        }
    }
    Ok(found)
}

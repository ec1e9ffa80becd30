//! Shows a partition in the tables of another major version, with no copy of it.
//!
//! Both versions say where they keep each field, so a column that is shown is read from wherever
//! the partition has that field. A helper table that the partition lacks, or keeps in another way,
//! gets further parts: 3.x has categories among its strings, and 4.x in a table of their own.

mod placeholders;
mod read;

use std::cell::RefCell;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use crate::definition::{Column, Definition, Layout, Role, Source, Table};
use crate::read::query::Query;
use crate::{Partition, Result, SchemaVersion};

/// The ids of a table's further parts begin at multiples of this, beyond those that it has itself.
const PART_IDS: i64 = 100_000_000_000;

/// A key, with the table that it leads to.
type Hop = (&'static str, &'static str);

/// Where a column's values come from.
#[derive(Clone)]
enum Origin {
    Nothing,
    Guid,
    /// A field of the part's kind.
    Field(&'static str),
    /// The column that some keys lead to.
    Column(&'static [Hop], &'static str),
    /// The id of the row that some keys lead to.
    RowId(&'static [Hop]),
    /// A list, which the shown version stores as JSON.
    List(&'static str),
}

#[derive(Clone)]
struct Recipe {
    origin: Origin,
    /// What is added to an id, since it leads to a further part.
    offset: i64,
    /// The SQL of what stands for no value.
    if_null: Option<String>,
}

/// Rows of a shown table, one for each row of a table of the partition.
struct Part {
    /// Without one, it is a single row.
    table: Option<&'static str>,
    kind: Option<&'static str>,
    /// The ids that are shown, and how much greater they are than those of `table`.
    ids: RangeInclusive<i64>,
    offset: i64,
    columns: Vec<Recipe>,
    /// For a placeholder, the SQL conditions of which one holds if a row points at it.
    needed_if: Vec<String>,
}

/// What is left of the ways to one field: in the shown version, and in the partition's.
#[derive(Clone, Copy)]
struct Ways {
    shown: &'static Source,
    shown_via: &'static [Hop],
    own: &'static Source,
    own_via: &'static [Hop],
}

pub(super) struct Translation {
    shown: &'static Definition,
    own: &'static Definition,
    /// The first and the last id of each of the partition's tables that has rows.
    own_ids: HashMap<&'static str, RangeInclusive<i64>>,
    parts: HashMap<&'static str, Vec<Part>>,
    /// The JSON of each list that has elements, by its field and the id of its row.
    lists: RefCell<HashMap<&'static str, HashMap<i64, String>>>,
}

impl Translation {
    pub fn new(shown: &'static Definition, partition: Partition<'_>) -> Result<Self> {
        let (own, mut own_ids) = (partition.version(), HashMap::default());
        for table in
            own.definition().tables.iter().filter(|table| partition.schema.has_table(table.name))
        {
            let ids = partition.id_range(&Query::of_table(partition.schema, table.name))?;
            own_ids.extend(ids.map(|ids| (table.name, ids)));
        }
        let (parts, lists) = Default::default();
        let mut translation = Self { shown, own: own.definition(), own_ids, parts, lists };
        let version = SchemaVersion::ALL.iter().find(|version| version.name() == shown.name);
        for table in shown.tables {
            let layouts = version.iter().flat_map(|version| version.layouts());
            let part = match layouts.into_iter().find(|layout| layout.table == table.name) {
                Some(layout) => {
                    own.layout(layout.kind).map(|own| translation.kind_part(table, layout, own))
                }
                None => own.definition().table(table.name).map(|_| translation.same_columns(table)),
            };
            translation.parts.entry(table.name).or_default().extend(part);
        }
        translation
            .parts
            .values_mut()
            .for_each(|parts| parts.sort_by_key(|part| *part.ids.start()));
        Ok(translation)
    }

    fn ids_of(&self, table: &str) -> RangeInclusive<i64> {
        self.own_ids.get(table).cloned().unwrap_or(0..=0)
    }

    /// The part that has a row for each of a table's, under the same id.
    fn main_part(
        &self,
        table: &'static str,
        kind: Option<&'static str>,
        columns: Vec<Recipe>,
    ) -> Part {
        Part {
            table: Some(table),
            kind,
            ids: self.ids_of(table),
            offset: 0,
            columns,
            needed_if: Vec::new(),
        }
    }

    /// A table that is no kind's, such as the metadata.
    fn same_columns(&self, table: &'static Table) -> Part {
        let recipe = |column: &Column| Recipe {
            origin: Origin::Column(&[], column.name),
            offset: 0,
            if_null: None,
        };
        self.main_part(table.name, None, table.columns.iter().map(recipe).collect())
    }

    fn kind_part(
        &mut self,
        table: &'static Table,
        shown: &'static Layout,
        own: &'static Layout,
    ) -> Part {
        let ways = |shown: &'static Source| {
            let own = own.source(shown.field)?;
            Some(Ways { shown, shown_via: shown.via, own, own_via: own.via })
        };
        let fields: Vec<Ways> = shown.sources.iter().filter_map(ways).collect();
        let mut columns = self.recipes(table, own.table, &fields);
        for (recipe, column) in columns.iter_mut().zip(table.columns) {
            let is_direct =
                |ways: &&Ways| ways.shown.via.is_empty() && ways.shown.column == column.name;
            match fields.iter().find(is_direct).filter(|_| column.role == Role::Data) {
                Some(ways) if ways.shown.is_json && !ways.own.is_json => {
                    recipe.origin = Origin::List(ways.own.field)
                }
                Some(ways) if ways.own.solved.is_some() => {
                    recipe.origin = Origin::Field(ways.own.field)
                }
                _ if shown.parent == Some(column.name) => {
                    recipe.origin =
                        own.parent.map_or(Origin::Nothing, |key| Origin::Column(&[], key));
                }
                _ => {}
            }
        }
        self.main_part(own.table, Some(own.kind), columns)
    }

    /// The columns of a shown table, when each of its rows stands for one of `base`.
    fn recipes(
        &mut self,
        table: &'static Table,
        base: &'static str,
        fields: &[Ways],
    ) -> Vec<Recipe> {
        let mut recipes = Vec::new();
        for column in table.columns {
            let is_direct =
                |ways: &&Ways| ways.shown_via.is_empty() && ways.shown.column == column.name;
            let is_behind =
                |ways: &&Ways| ways.shown_via.first().is_some_and(|hop| hop.0 == column.name);
            let behind: Vec<Ways> = fields.iter().filter(is_behind).copied().collect();
            recipes.push(match fields.iter().find(is_direct) {
                _ if column.role != Role::Data => default_recipe(column),
                Some(ways) => {
                    let default = ways.shown.absent.or(column.default.filter(|_| !column.nullable));
                    let if_null = default
                        .map(str::to_owned)
                        .or_else(|| self.placeholder_for(column, base, ways));
                    Recipe {
                        origin: Origin::Column(ways.own_via, ways.own.column),
                        offset: 0,
                        if_null,
                    }
                }
                None if behind.is_empty() => default_recipe(column),
                None => self.key_recipe(base, &behind),
            });
        }
        recipes
    }

    /// A key to the helper table in which the shown version keeps these fields.
    fn key_recipe(&mut self, base: &'static str, fields: &[Ways]) -> Recipe {
        let helper = fields[0].shown_via[0].1;
        let if_null = match fields {
            [only] => {
                only.shown.absent.and_then(|sql| self.add_constant(helper, only.shown.column, sql))
            }
            _ => None,
        };
        let own_key = |ways: &Ways| {
            let (to_helper, rest) =
                ways.own_via.split_at(ways.own_via.len().checked_sub(ways.shown_via.len() - 1)?);
            let is_alike = to_helper.last()?.1 == helper
                && rest == &ways.shown_via[1..]
                && ways.own.column == ways.shown.column;
            is_alike.then_some(to_helper)
        };
        let first_key = own_key(&fields[0])
            .filter(|first| fields.iter().all(|ways| own_key(ways) == Some(first)));
        if let Some((key, via)) = first_key.and_then(|hops| hops.split_last()) {
            return Recipe { origin: Origin::Column(via, key.0), offset: 0, if_null };
        }

        let is_shared = |(depth, hop): &(usize, &Hop)| {
            fields.iter().all(|ways| ways.own_via.get(*depth) == Some(hop))
        };
        let shared = &fields[0].own_via
            [..fields[0].own_via.iter().enumerate().take_while(is_shared).count()];
        let further = |ways: &Ways| Ways {
            shown_via: &ways.shown_via[1..],
            own_via: &ways.own_via[shared.len()..],
            ..*ways
        };
        let base = shared.last().map_or(base, |hop| hop.1);
        let Some(table) = self.shown.table(helper) else {
            return Recipe { origin: Origin::Nothing, offset: 0, if_null };
        };
        let columns = self.recipes(table, base, &fields.iter().map(further).collect::<Vec<_>>());
        Recipe {
            origin: Origin::RowId(shared),
            offset: self.add_part(helper, Some(base), columns),
            if_null,
        }
    }

    /// Adds the row that stands for no value, and gives its id.
    fn add_constant(&mut self, helper: &'static str, name: &str, sql: &str) -> Option<String> {
        let recipe = |column: &Column| {
            let if_null = (column.name == name).then(|| sql.to_owned());
            let recipe = default_recipe(column);
            Recipe { if_null: if_null.or(recipe.if_null), ..recipe }
        };
        let columns = self.shown.table(helper)?.columns.iter().map(recipe).collect();
        Some(self.add_part(helper, None, columns).to_string())
    }

    /// Gives what is added to the ids of `table`. For a single row, that is its id.
    fn add_part(
        &mut self,
        shown: &'static str,
        table: Option<&'static str>,
        columns: Vec<Recipe>,
    ) -> i64 {
        let (own, base) = (self.ids_of(shown), table.map_or(0..=0, |table| self.ids_of(table)));
        let span = base.end().saturating_sub(*base.start().min(&0));
        let parts = self.parts.entry(shown).or_default();
        let taken = || parts.iter().map(|part| &part.ids).chain([&own]);
        let last = taken().map(|ids| *ids.end()).fold(0, i64::max);
        let first = taken().map(|ids| *ids.start()).fold(0, i64::min);
        let above =
            (last / PART_IDS + 1).checked_mul(PART_IDS).filter(|id| id.checked_add(span).is_some());
        let start =
            above.unwrap_or((first.saturating_sub(span) / PART_IDS - 1).saturating_mul(PART_IDS));
        let offset = start.wrapping_sub(*base.start().min(&0));
        parts.push(Part {
            table,
            kind: None,
            ids: start..=start + span,
            offset,
            columns,
            needed_if: Vec::new(),
        });
        offset
    }
}

fn default_recipe(column: &Column) -> Recipe {
    let (origin, if_null) = match column.role {
        Role::RowId => (Origin::RowId(&[]), None),
        Role::Partition => (Origin::Guid, None),
        Role::Data | Role::Generated => (Origin::Nothing, column.default.map(str::to_owned)),
    };
    Recipe { origin, offset: 0, if_null }
}

//! Every kind as a flat table, from its description alone.

use rocpd_model::records::{Agent, Event, Node, Process, Queue, Stream, Thread};
use rocpd_model::{Description, FieldDescription, FieldType, Kind, KindRole, Text, ToValue, Value};

use super::plan::{Getter, Plan, title};
use super::table::{CellType, Table};
use crate::Result;
use crate::inputs::Origin;
use crate::markers::Markers;

/// The kinds that have a table of their own. The others show as columns of those.
pub(super) fn kinds() -> impl Iterator<Item = &'static Description> {
    Description::all().filter(|kind| match kind.role {
        KindRole::Record | KindRole::Child => true,
        KindRole::Shared => *kind != Event::DESCRIPTION,
        KindRole::Registered => !kind.is_place && !lends_names(kind),
        _ => false,
    })
}

/// Whether it names some records, or is pointed at by what does.
fn lends_names(kind: &'static Description) -> bool {
    let naming =
        Description::records().flat_map(|it| it.named_by.iter().filter_map(|name| it.field(name)));
    let mut things = naming.filter_map(|field| field.field_type.target());
    things.any(|thing| {
        thing == kind || thing.fields.iter().any(|it| it.field_type.target() == Some(kind))
    })
}

/// A field that the columns which all records have do not show.
pub(super) struct OwnField {
    pub path: String,
    pub title: String,
    pub field: &'static FieldDescription,
}

impl OwnField {
    pub fn getter<'a>(&self, plan: &mut Plan<'a>) -> Result<Getter<'a>> {
        if self.field.field_type.target() == Some(Agent::DESCRIPTION) {
            plan.agent_number(&self.path)
        } else {
            plan.field(&self.path)
        }
    }
}

/// Those of a nested struct are among them, under its name.
pub(super) fn own_fields(kind: &'static Description) -> Vec<OwnField> {
    let places = [Node::KIND, Process::KIND, Thread::KIND, Agent::KIND, Queue::KIND, Stream::KIND];
    let event = kind.fields_for::<Event>().next();
    let is_common = |field: &FieldDescription| match field.field_type.target() {
        _ if kind.role != KindRole::Record => false,
        Some(target) => (field.is_place && places.contains(&target.name)) || event == Some(field),
        None => [kind.start, kind.end, kind.named_by.first().copied()].contains(&Some(field.name)),
    };
    let mut own = Vec::new();
    for field in kind.fields.iter().chain(kind.generated).filter(|field| !is_common(field)) {
        match field.field_type {
            FieldType::List(_) => {}
            FieldType::Nested(inner) => {
                own.extend(own_fields(inner).into_iter().map(|it| OwnField {
                    path: format!("{}.{}", field.name, it.path),
                    title: format!("{}_{}", field.name, it.title),
                    field: it.field,
                }))
            }
            _ => own.push(OwnField { path: field.name.to_owned(), title: title(field), field }),
        }
    }
    own
}

/// The columns by which the tables of many partitions can stand together.
pub(super) const ORIGIN_COLUMNS: [(&str, CellType); 3] =
    [("guid", CellType::Text), ("rank", CellType::Unsigned), ("host", CellType::Text)];

pub(super) fn with_origin(mut table: Table, guid: &str, origin: &Origin) -> Table {
    let values = [Value::Text(guid), origin.stated_rank.value(), origin.host.value()];
    for ((title, cell_type), value) in ORIGIN_COLUMNS.into_iter().zip(values) {
        table.push_constant(title, cell_type, value);
    }
    table.columns.rotate_right(ORIGIN_COLUMNS.len());
    table
}

pub(super) fn plan<'a>(kind: &'static Description, markers: &'a Markers) -> Result<Plan<'a>> {
    plan_of_some(kind, markers, None)
}

/// A plan's table with no rows.
#[cfg(feature = "parquet")]
pub(super) fn empty_table(plan: &Plan<'_>) -> Table {
    let mut table = Table::default();
    for (title, cell_type) in plan.titles() {
        table.push(title, cell_type, rocpd_model::Column::Empty);
    }
    table
}

/// The same as [`plan`], but if there are `titles`, no other column is read.
pub(super) fn plan_of_some<'a>(
    kind: &'static Description,
    markers: &'a Markers,
    titles: Option<Vec<Text>>,
) -> Result<Plan<'a>> {
    let mut plan = Plan::new(kind, markers);
    if let Some(titles) = titles {
        plan.read_only(titles);
    }
    plan.reserve(&["guid", "rank", "host"]);
    let identity = kind.parent.as_ref().unwrap_or(&kind.id);
    let id = plan.field(identity.name)?;
    plan.add(identity.export_name.unwrap_or("id"), id);
    if kind.role == KindRole::Record {
        add_common_columns(&mut plan)?;
    }
    for own in own_fields(kind) {
        let getter = own.getter(&mut plan)?;
        plan.add(&own.title, getter);
    }
    Ok(plan)
}

/// A record with a time has all of these, and another those that apply to it.
fn add_common_columns(plan: &mut Plan<'_>) -> Result<()> {
    let (kind, name) = (plan.kind(), plan.name()?);
    plan.add("name", name);
    let add = |plan: &mut Plan<'_>, title: &str, cell_type, path: Option<String>| {
        let getter = match path {
            Some(path) if title == "agent" => plan.agent_number(&path)?,
            Some(path) => plan.field(&path)?,
            None if kind.start.is_some() => Getter::empty(cell_type),
            None => return Ok(()),
        };
        plan.add(title, getter);
        Ok::<(), crate::Error>(())
    };
    let category = plan.event("category");
    add(plan, "category", CellType::Text, category)?;
    if let Some(start) = kind.start {
        let end = kind.end.unwrap_or(start);
        add(plan, "start_ns", CellType::Integer, Some(start.to_owned()))?;
        add(plan, "end_ns", CellType::Integer, Some(end.to_owned()))?;
        let duration = duration(plan)?;
        plan.add("duration_ns", duration);
    }
    let columns = [
        ("pid", CellType::Integer, plan.place::<Process>().map(|path| path + ".pid")),
        ("tid", CellType::Integer, plan.place::<Thread>().map(|path| path + ".tid")),
        ("agent", CellType::Integer, plan.place::<Agent>()),
        ("queue_id", CellType::Integer, plan.place::<Queue>()),
        ("stream_id", CellType::Integer, plan.place::<Stream>()),
        (
            "event_id",
            CellType::Integer,
            kind.fields_for::<Event>().next().map(|it| it.name.to_owned()),
        ),
        ("stack_id", CellType::Unsigned, plan.event("stack_id")),
        ("parent_stack_id", CellType::Unsigned, plan.event("parent_stack_id")),
        ("details", CellType::Text, plan.event("extdata")),
    ];
    columns.into_iter().try_for_each(|(title, cell_type, path)| add(plan, title, cell_type, path))
}

pub(super) fn duration<'a>(plan: &mut Plan<'a>) -> Result<Getter<'a>> {
    let Some(start) = plan.kind().start else { return Ok(Getter::empty(CellType::Integer)) };
    let (end, start) = (plan.query.add(plan.kind().end.unwrap_or(start))?, plan.query.add(start)?);
    Ok(Getter::integers(move |batch, row| {
        batch[end].integer(row)?.checked_sub(batch[start].integer(row)?)
    }))
}

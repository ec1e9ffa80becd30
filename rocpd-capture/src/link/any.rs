//! Writes an item of any kind, by that kind's description.

use heck::ToShoutySnakeCase;
use rocpd_model::records::{
    Agent, CodeObject, Event, KernelSymbol, Node, Pmc, Process, Queue, Stream, Thread,
};
use rocpd_model::{
    AnyValue, AnyWriter, Column, ColumnBatch, Description, Error, FieldType, Kind, KindRole, Lists,
    Result, Texts,
};

use super::entities::Entities;
use crate::items::AnyItem;

/// The kind and the number of the entity that a value stands for, if it does.
fn reference(item: &AnyItem, field: &str, value: &AnyValue) -> Option<(&'static Description, u64)> {
    match (item.kind.field(field)?.field_type, value) {
        (FieldType::Handle(kind), AnyValue::Integer(number)) => {
            Some((kind, number.cast_unsigned()))
        }
        _ => None,
    }
}

/// Whether all that the item refers to has been described.
pub(super) fn is_ready(item: &AnyItem, entities: &Entities) -> bool {
    let mut references =
        item.values.iter().filter_map(|(field, value)| reference(item, field, value));
    references.all(|(kind, id)| match kind.name {
        Agent::KIND => entities.devices.has(id),
        CodeObject::KIND => entities.binaries.has(id),
        KernelSymbol::KIND => entities.symbols.has(id),
        Pmc::KIND => entities.counters.has(id),
        Thread::KIND | Queue::KIND | Stream::KIND => true,
        other => entities.others.contains_key(&(other, id)),
    })
}

/// The handle for one of the source's numbers. A missing one gets a placeholder.
fn handle(
    kind: &'static Description,
    id: u64,
    writer: &mut AnyWriter,
    entities: &mut Entities,
) -> Result<Column> {
    Ok(match kind.name {
        Agent::KIND => Column::from_iter([entities.device(writer, id)?]),
        CodeObject::KIND => Column::from_iter([entities.binary(writer, id)?]),
        KernelSymbol::KIND => Column::from_iter([entities.symbol(writer, id)?]),
        Pmc::KIND => Column::from_iter([entities.counter(writer, id)?]),
        Thread::KIND => {
            Column::from_iter([entities.thread(writer, None, Some(id.cast_signed()))?.1])
        }
        Queue::KIND => Column::from_iter([entities.queue(writer, id)?]),
        Stream::KIND => Column::from_iter([entities.stream(writer, id)?]),
        other => entities.others.get(&(other, id)).cloned().unwrap_or_default(),
    })
}

fn event(item: &AnyItem) -> Result<Lists> {
    let event = ColumnBatch::new(Event::DESCRIPTION, 1)
        .with("category", Texts::from_iter([Some(item.kind.name.to_shouty_snake_case())]))?
        .with("stack_id", vec![item.span.correlation.cast_signed()])?
        .with("parent_stack_id", vec![item.span.parent.cast_signed()])?
        .with("correlation_id", vec![0_i64])?;
    Ok(Lists::new([1], event))
}

pub(super) fn write(item: &AnyItem, writer: &mut AnyWriter, entities: &mut Entities) -> Result<()> {
    let (kind, version) = (item.kind, writer.version());
    if !version.holds_kind(kind) {
        return Err(Error::Unheld { field: kind.name, version });
    }
    let (process, thread) = entities.thread(writer, None, item.span.thread)?;
    let mut columns = vec![
        (kind.start, vec![item.span.start].into()),
        (kind.end, vec![item.span.end].into()),
        (kind.place::<Node>().map(|field| field.name), Column::from_iter([entities.node])),
        (kind.place::<Process>().map(|field| field.name), Column::from_iter([process])),
        (kind.place::<Thread>().map(|field| field.name), Column::from_iter([thread])),
    ];
    if let Some(field) =
        kind.fields.iter().find(|field| field.field_type == FieldType::Shared(Event::DESCRIPTION))
    {
        columns.push((Some(field.name), event(item)?.into()));
    }
    columns.retain(|(field, _)| field.is_some_and(|field| version.holds_field_of(kind, field)));
    for (field, value) in &item.values {
        let column = match (reference(item, field, value), value) {
            (Some((target, id)), _) => handle(target, id, writer, entities)?,
            (_, AnyValue::Integer(number)) => vec![*number].into(),
            (_, AnyValue::Real(number)) => vec![*number].into(),
            (_, AnyValue::Text(text)) => Texts::new(vec![0], vec![text.clone()]).into(),
            (_, AnyValue::Blob(_)) => Column::Any(vec![Some(value.clone())]),
        };
        columns.push((Some(field), column));
    }
    let mut batch = ColumnBatch::new(kind, 1);
    for (field, column) in columns {
        batch = batch.with(field.unwrap_or_default(), column)?;
    }
    let written = writer.write_batch(&batch)?;
    if kind.role == KindRole::Registered {
        entities.others.entry((kind.name, item.id)).or_insert(written);
    }
    Ok(())
}

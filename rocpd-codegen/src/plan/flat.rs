//! Decides the columns of each kind's flat table, which is the same in every version. Queries, the
//! exports and Python all show these.

use super::{Field, FieldType, Kind, Plan, Role};
use crate::names::snake;

const EVENT: &str = "Event";
/// AMD's tools know an agent by its number, so a flat table shows that and not its id.
const AGENT: &str = "Agent";
/// The places that every record has a column for, or that `host` stands for.
const PLACES: [&str; 6] = ["Node", "Process", "Thread", AGENT, "Queue", "Stream"];

/// The columns that say whose partition a row is from, each with its type and its meaning.
pub(crate) const ORIGIN_COLUMNS: [(&str, FieldType, &str); 3] = [
    ("guid", FieldType::Text, "The partition that the row belongs to."),
    ("rank", FieldType::Integer, "The process's rank in its job, if that was recorded."),
    ("host", FieldType::Text, "The name of the process's machine."),
];

/// How a column's values are found. A path is a field, or one of what a field points at.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum FlatContent {
    RowId,
    Parent,
    Name,
    Duration,
    Field(String),
    AgentNumber(String),
    /// The kind has no such thing, and has the column so that all records have the same.
    Empty,
}

#[derive(Debug, Clone)]
pub(crate) struct FlatColumn {
    pub name: String,
    pub content: FlatContent,
    pub field_type: FieldType,
    pub is_nullable: bool,
    /// Whether it is one that all records have, and not a field of this kind alone.
    pub is_common: bool,
    pub doc: String,
}

impl FlatColumn {
    fn common(name: &str, content: FlatContent, field_type: FieldType, doc: &str) -> Self {
        let (name, doc) = (name.to_owned(), doc.to_owned());
        Self { name, content, field_type, is_nullable: true, is_common: true, doc }
    }

    fn required(self, is_required: bool) -> Self {
        Self { is_nullable: !is_required, ..self }
    }
}

impl Plan<'_> {
    /// Whether a kind has a flat table. The others show as columns of those that do.
    pub fn has_flat_table(&self, kind: &Kind) -> bool {
        match kind.role {
            Role::Record | Role::Child => true,
            Role::Shared => kind.name != EVENT,
            Role::Registered => !kind.presentation.is_place && !self.lends_names(kind),
            Role::Interned | Role::Nested => false,
        }
    }

    /// Whether it names some records, or is pointed at by what does.
    fn lends_names(&self, kind: &Kind) -> bool {
        let is_target = |field: &Field| field.field_type.kind() == Some(&kind.name);
        let records = self.kinds.iter().filter(|kind| kind.role == Role::Record);
        records.flat_map(Kind::naming_fields).any(|field| {
            let Some(target) = field.field_type.kind() else { return false };
            is_target(field) || self.kind(target).fields.iter().any(is_target)
        })
    }

    /// The columns that follow [`ORIGIN_COLUMNS`]. A name that is taken gets an underscore.
    pub fn flat_columns(&self, kind: &Kind) -> Vec<FlatColumn> {
        let mut columns = vec![self.identity_column(kind)];
        if kind.role == Role::Record {
            columns.extend(self.record_columns(kind));
        }
        columns.extend(self.own_columns(kind));
        let mut taken: Vec<String> = ORIGIN_COLUMNS.map(|(name, ..)| name.to_owned()).into();
        for column in &mut columns {
            while taken.iter().any(|name| name.eq_ignore_ascii_case(&column.name)) {
                column.name.push('_');
            }
            taken.push(column.name.clone());
        }
        columns
    }

    fn identity_column(&self, kind: &Kind) -> FlatColumn {
        let (name, content, target, doc) = match self.parent_of(kind) {
            Some(parent) => {
                let name = format!("{}_id", snake(&parent.name));
                (name, FlatContent::Parent, parent, "The row whose list it is in.")
            }
            None => ("id".to_owned(), FlatContent::RowId, kind, "The row's id."),
        };
        FlatColumn::common(&name, content, FieldType::Handle(target.name.clone()), doc)
            .required(true)
    }

    /// A record with a time has all of these, and another has those that apply to it.
    fn record_columns(&self, kind: &Kind) -> Vec<FlatColumn> {
        use FieldType::{Handle, Integer, Text, Unsigned};
        let event = kind.field_for(EVENT).map(|field| field.name.clone());
        let of_event = |field: &str| Some(format!("{}.{field}", event.as_ref()?));
        let place = |target: &str| self.path_to_place(kind, target);
        let column = |name: &str, path: Option<String>, field_type: FieldType, doc: &str| {
            let content = match path.filter(|path| self.has_path(kind, path)) {
                Some(path) if name == "agent" => FlatContent::AgentNumber(path),
                Some(path) => FlatContent::Field(path),
                None => kind.start().map(|_| FlatContent::Empty)?,
            };
            Some(FlatColumn::common(name, content, field_type, doc))
        };

        let name = "What it is called. A marker has the user's text.";
        let mut columns =
            vec![FlatColumn::common("name", FlatContent::Name, Text, name).required(true)];
        columns.extend(column("category", of_event("category"), Text, "Its event's class."));
        if let Some(start) = kind.start() {
            let end = kind.end().unwrap_or(start);
            let is_required = [start, end].iter().all(|field| kind.always_has(field));
            let times = [
                ("start_ns", FlatContent::Field(start.name.clone()), "When it began."),
                ("end_ns", FlatContent::Field(end.name.clone()), "When it ended."),
                ("duration_ns", FlatContent::Duration, "How long it took."),
            ];
            for (name, content, doc) in times {
                columns.push(FlatColumn::common(name, content, Integer, doc).required(is_required));
            }
        }
        let pid = place("Process").map(|path| path + ".pid");
        let tid = place("Thread").map(|path| path + ".tid");
        let others = [
            ("pid", pid, Integer, "The operating system's id of its process."),
            ("tid", tid, Integer, "The operating system's id of its thread."),
            ("agent", place(AGENT), Integer, "The number of its GPU or other device."),
            ("queue_id", place("Queue"), Handle("Queue".into()), "Its queue."),
            ("stream_id", place("Stream"), Handle("Stream".into()), "Its stream."),
            ("event_id", event.clone(), Handle(EVENT.into()), "Its event."),
            ("stack_id", of_event("stack_id"), Unsigned, "What a call and its work share."),
            ("parent_stack_id", of_event("parent_stack_id"), Unsigned, "That of the outer call."),
            ("details", of_event("extdata"), Text, "Its event's JSON."),
        ];
        for (name, path, field_type, doc) in others {
            columns.extend(column(name, path, field_type, doc));
        }
        columns
    }

    /// The path to where it happened. Without a place of its own, it has that of the thing that
    /// names it, as a counter value has its counter's agent.
    fn path_to_place(&self, kind: &Kind, target: &str) -> Option<String> {
        let own_place = |kind: &Kind| {
            let mut places = kind.fields.iter().filter(|field| self.is_place(kind, field));
            Some(places.find(|field| field.field_type.kind() == Some(target))?.name.clone())
        };
        own_place(kind).or_else(|| {
            let naming = *kind.naming_fields().first()?;
            Some(format!("{}.{}", naming.name, own_place(self.kind(naming.field_type.kind()?))?))
        })
    }

    fn has_path(&self, kind: &Kind, path: &str) -> bool {
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        let Some(field) = kind.find(first) else { return false };
        rest.is_empty()
            || field.field_type.kind().is_some_and(|next| self.has_path(self.kind(next), rest))
    }

    /// The fields that the common columns do not show. Those of a nested struct come under its name.
    fn own_columns(&self, kind: &Kind) -> Vec<FlatColumn> {
        let mut columns = Vec::new();
        for field in kind.fields.iter().chain(&kind.generated) {
            match &field.field_type {
                FieldType::List(_) => {}
                _ if self.is_shown_in_common(kind, field) => {}
                FieldType::Nested(inner) => {
                    for mut column in self.own_columns(self.kind(inner)) {
                        if let FlatContent::Field(path) | FlatContent::AgentNumber(path) =
                            &mut column.content
                        {
                            *path = format!("{}.{path}", field.name);
                        }
                        column.name = format!("{}_{}", field.name, column.name);
                        columns.push(column.required(false));
                    }
                }
                _ => columns.push(own_column(kind, field)),
            }
        }
        columns
    }

    fn is_shown_in_common(&self, kind: &Kind, field: &Field) -> bool {
        let is_it = |other: Option<&Field>| other.is_some_and(|other| other.name == field.name);
        match field.field_type.kind() {
            _ if kind.role != Role::Record => false,
            Some(target) => {
                (self.is_place(kind, field) && PLACES.contains(&target))
                    || is_it(kind.field_for(EVENT))
            }
            None => [kind.start(), kind.end(), kind.naming_fields().first().copied()]
                .into_iter()
                .any(is_it),
        }
    }
}

fn own_column(kind: &Kind, field: &Field) -> FlatColumn {
    let path = field.name.clone();
    let (name, content, field_type) = match field.field_type.kind() {
        Some(AGENT) => (path.clone(), FlatContent::AgentNumber(path), FieldType::Integer),
        Some(_) => (format!("{path}_id"), FlatContent::Field(path), field.field_type.clone()),
        None => (path.clone(), FlatContent::Field(path), field.field_type.clone()),
    };
    FlatColumn {
        name: field.presentation.export_name.clone().unwrap_or(name),
        content,
        field_type,
        is_nullable: !kind.always_has(field),
        is_common: false,
        doc: kind.doc_of(field),
    }
}

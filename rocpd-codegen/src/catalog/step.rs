//! Reads a folder's scripts as steps: statements with the comments that stand beside them.

use std::ops::Range;
use std::sync::Arc;

use super::action::{Action, Alteration, Object, column_definitions, selected_items};
use crate::fault::Faults;
use crate::notes::{Annotation, Comments, Notes, Subject, Tag};
use crate::statement::{self, Statement};
use crate::template::{GUID, PARSED_SUFFIX, Place, SUFFIX, Template, VERSION, VERSION_PARTS};

/// What the SQL says of a table, view or column that SQLite does not keep.
#[derive(Debug, Clone)]
pub(super) struct Description {
    /// As SQLite knows it. It is empty for an item of a view's query.
    pub name: String,
    /// The name that it had in an earlier version, before `ALTER TABLE`.
    pub former_name: Option<String>,
    pub notes: Notes,
    pub place: Place,
    /// The statement that made it, in which faults are shown.
    pub origin: Arc<Statement>,
    pub is_inherited: bool,
    /// A table's columns, or the items that a view selects.
    pub parts: Vec<Description>,
}

#[derive(Debug, Clone)]
pub(super) struct Step {
    /// What is run. For an inherited step, it is the SQL as the earlier version left it.
    pub statement: Arc<Statement>,
    pub action: Action,
    /// Of what it creates, or of the column that it adds, or else only of where it stands.
    pub description: Description,
}

impl Step {
    /// The name of what it acts on.
    pub fn subject(&self) -> &str {
        self.action.subject().and_then(|name| self.statement.name(name)).unwrap_or_default()
    }

    pub fn acts_on(&self, name: &str) -> bool {
        self.subject().eq_ignore_ascii_case(name)
    }

    /// The step with other SQL that has the same purpose.
    pub fn with_sql(&self, sql: &str) -> Self {
        let statement = Arc::new(Statement::stored(sql));
        Self { action: Action::of(&statement), statement, description: self.description.clone() }
    }
}

/// All that the scripts of one folder hold.
pub(super) struct Folder {
    /// Where its first script begins.
    pub place: Place,
    pub steps: Vec<Step>,
    pub extends: Vec<Annotation>,
    pub removals: Vec<Annotation>,
    /// Whether it says `@dates`.
    pub has_dates: bool,
    /// What `@for` says of tables, views and columns, by their names.
    pub named_notes: Vec<(Annotation, Notes)>,
}

impl Folder {
    /// `None` if a script cannot even be split into statements.
    pub fn read(template: &Template, faults: &mut Faults) -> Option<Self> {
        let scripts: Vec<_> =
            template.scripts.iter().map(|it| statement::split(it, faults)).collect();
        let place = Place { script: Arc::clone(template.scripts.first()?), range: 0..0 };
        let mut folder = Self {
            place,
            steps: Vec::new(),
            extends: Vec::new(),
            removals: Vec::new(),
            has_dates: false,
            named_notes: Vec::new(),
        };
        for script in scripts {
            let (statements, mut comments) = script?;
            folder.extends.extend(comments.claim_for_folder(Tag::Extends));
            folder.removals.extend(comments.claim_for_folder(Tag::Removes));
            folder.has_dates |= !comments.claim_for_folder(Tag::Dates).is_empty();
            folder.named_notes.extend(comments.claim_named(faults));
            for statement in statements {
                folder.steps.push(step(Arc::new(statement), &mut comments, faults));
            }
            comments.refuse_unclaimed(faults);
        }
        Some(folder)
    }

    /// Whether its tables have a suffix, as opposed to being those of a plain database.
    pub fn has_suffixes(&self) -> bool {
        self.steps.iter().any(|step| step.subject().contains(PARSED_SUFFIX))
    }

    pub fn refuse_unknown_placeholders(&self, faults: &mut Faults) {
        let known = || [SUFFIX, GUID, VERSION].into_iter().chain(VERSION_PARTS);
        for statement in self.steps.iter().map(|step| &step.statement) {
            for (at, _) in statement.sql.match_indices("{{") {
                let Some(length) = statement.sql[at..].find("}}") else { continue };
                let placeholder = &statement.sql[at..at + length + 2];
                if known().all(|name| name != placeholder) {
                    let place = statement.place(statement.token_at(at));
                    faults
                        .add(&place, format!("unknown placeholder `{placeholder}`"))
                        .suggest(placeholder, known());
                }
            }
        }
    }
}

fn step(statement: Arc<Statement>, comments: &mut Comments, faults: &mut Faults) -> Step {
    let action = Action::of(&statement);
    let mut describe = |name: usize, lines: Range<usize>, subject: Option<Subject>| Description {
        name: statement.name(name).unwrap_or_default().to_owned(),
        former_name: None,
        notes: subject
            .map(|subject| comments.claim(statement.span(lines), subject, faults))
            .unwrap_or_default(),
        place: statement.place(name),
        origin: Arc::clone(&statement),
        is_inherited: false,
        parts: Vec::new(),
    };
    let description = match action {
        Action::Create(Object::Table, name) => {
            let mut table = describe(name, 0..name + 1, Some(Subject::Table));
            for column in column_definitions(&statement, name) {
                table.parts.push(describe(column.start, column, Some(Subject::Column)));
            }
            table
        }
        Action::Create(Object::View, name) => {
            let mut view = describe(name, 0..1, Some(Subject::View));
            for item in selected_items(&statement, name + 1) {
                let part = describe(item.end - 1, item, Some(Subject::ViewColumn));
                view.parts.push(Description { name: String::new(), ..part });
            }
            view
        }
        Action::Alter(_, Alteration::AddColumn(name)) => {
            describe(name, 0..statement.len(), Some(Subject::Column))
        }
        other => describe(other.subject().unwrap_or(0), 0..0, None),
    };
    Step { statement, action, description }
}

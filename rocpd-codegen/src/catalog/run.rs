//! Runs a folder's steps in SQLite, after those that it inherits, and follows what they leave.
//!
//! A step that SQLite refuses waits, and is tried again after each later one, so the files of a
//! folder can come in any order. Views stay out of the database until all tables are final.

use super::action::{Action, Alteration, Object};
use super::seeds::Seeds;
use super::sqlite::{Database, Refusal};
use super::step::{Description, Step};
use crate::fault::Faults;
use crate::statement::{Statement, quoted};
use crate::template::PARSED_SUFFIX;

pub(super) struct Run {
    pub database: Database,
    /// The `CREATE` of each table, index, trigger and view that there is, in order.
    pub objects: Vec<Step>,
    pub seeds: Seeds,
    /// The names of what could not be created. Mentions of these are not faults of their own.
    pub broken: Vec<String>,
    pub has_suffixes: bool,
    waiting: Vec<(Step, Refusal)>,
}

fn created(step: &Step) -> Option<Object> {
    if let Action::Create(object, _) = step.action { Some(object) } else { None }
}

/// Triggers have names of their own. Tables, views and indexes share theirs.
fn is_same_object(a: &Step, b: &Step) -> bool {
    let is_trigger = |step: &Step| {
        matches!(step.action, Action::Create(Object::Trigger, _) | Action::Drop(Object::Trigger, _))
    };
    a.acts_on(b.subject()) && is_trigger(a) == is_trigger(b)
}

impl Run {
    pub fn new(has_suffixes: bool, broken: Vec<String>) -> Self {
        let (objects, waiting) = (Vec::new(), Vec::new());
        Self {
            database: Database::new(),
            objects,
            seeds: Seeds::default(),
            broken,
            has_suffixes,
            waiting,
        }
    }

    /// A folder's own `CREATE` takes the place of the inherited one of its name, and its `INSERT`s
    /// replace the inherited ones into the same table.
    pub fn run_all(&mut self, inherited: &[Step], own: &[Step], faults: &mut Faults) {
        let mut order: Vec<&str> = Vec::new();
        for step in inherited {
            let is_mention = |own: &&Step| {
                matches!(
                    own.action,
                    Action::Create(..)
                        | Action::Drop(..)
                        | Action::Alter(_, Alteration::RenameTable(_))
                ) && is_same_object(own, step)
            };
            let first_mention = own.iter().find(is_mention).map(|own| own.action);
            let is_insert = |own: &Step| {
                matches!(own.action, Action::ChangeRows(_))
                    && own.statement.is_any(0, &["INSERT", "REPLACE"])
                    && own.acts_on(step.subject())
            };
            let is_replaced = match step.action {
                Action::ChangeRows(_) => own.iter().any(is_insert),
                _ => matches!(first_mention, Some(Action::Create(..))),
            };
            if !matches!(first_mention, Some(Action::Drop(..))) {
                order.push(step.subject());
            }
            if !is_replaced {
                self.offer(step.clone(), faults);
            }
        }
        for (position, step) in own.iter().enumerate() {
            let is_made_below = own[position..].iter().any(|later| {
                created(later).is_some()
                    && is_same_object(later, step)
                    && later.statement.script == step.statement.script
            });
            // Such a DROP must not wait, or it would remove what is meant to follow it.
            if matches!(step.action, Action::Drop(..)) && is_made_below {
                if let Err(refusal) = self.apply(step, faults) {
                    self.database.report(step, &refusal, faults);
                }
            } else {
                self.offer(step.clone(), faults);
            }
        }
        let place_of = |step: &Step| {
            let former = step.description.former_name.as_deref();
            let position = order.iter().position(|name| step.acts_on(name) || former == Some(name));
            position.unwrap_or(order.len())
        };
        self.objects.sort_by_cached_key(place_of);
    }

    fn offer(&mut self, step: Step, faults: &mut Faults) {
        match self.apply(&step, faults) {
            Ok(()) => self.retry(faults),
            Err(refusal) => {
                self.waiting.push((step, refusal));
            }
        }
    }

    /// Runs those of the waiting steps that now can run.
    pub fn retry(&mut self, faults: &mut Faults) {
        let mut position = 0;
        while position < self.waiting.len() {
            let (step, _) = self.waiting.remove(position);
            match self.apply(&step, faults) {
                Ok(()) => position = 0,
                Err(refusal) => {
                    self.waiting.insert(position, (step, refusal));
                    position += 1;
                }
            }
        }
    }

    /// Notes the names of the tables that are still refused, so that views do not report them too.
    pub fn note_broken(&mut self) {
        let failed = self.waiting.iter().filter(|(step, _)| created(step) == Some(Object::Table));
        self.broken.extend(failed.map(|(step, _)| step.subject().to_owned()));
    }

    pub fn is_broken(&self, name: &str) -> bool {
        let plain = |name: &str| name.replace(PARSED_SUFFIX, "").to_lowercase();
        self.broken.iter().any(|broken| plain(broken) == plain(name))
    }

    pub fn report_waiting(&mut self, folder: &str, faults: &mut Faults) {
        for (step, refusal) in std::mem::take(&mut self.waiting) {
            // SQLite keeps no index of a dropped table, but one that waited never got to it.
            let missing = refusal.missing_table();
            let is_orphan = step.description.is_inherited && missing.is_some();
            if !is_orphan && !missing.is_some_and(|table| self.is_broken(table)) {
                self.report(&step, &refusal, folder, faults);
            }
        }
    }

    pub fn report(&self, step: &Step, refusal: &Refusal, folder: &str, faults: &mut Faults) {
        let fault = self.database.report(step, refusal, faults);
        if step.description.is_inherited {
            fault.help(format!("{folder} inherits this statement: replace it or drop it there"));
        }
    }

    pub fn all(&self, object: Object) -> impl Iterator<Item = &Step> {
        self.objects.iter().filter(move |step| created(step) == Some(object))
    }

    fn apply(&mut self, step: &Step, faults: &mut Faults) -> Result<(), Refusal> {
        let statement = &step.statement;
        match step.action {
            Action::Create(object, name) => return self.create(step, object, name, faults),
            Action::Drop(object, _) => return self.drop(step, object),
            Action::Alter(_, alteration) => return self.alter(step, alteration),
            Action::ChangeRows(_) | Action::SetHeader => {
                self.database.run(&statement.sql)?;
                self.seeds.add(step);
            }
            Action::SetMode | Action::Unknown => self.database.run(&statement.sql)?,
            Action::Ignore => {}
            Action::NotFollowed => {
                let words = statement.text(0..1 + usize::from(statement.is(0, "PRAGMA")));
                faults
                    .warn(&statement.place(0), format!("`{words}` is not followed"))
                    .help("it is no part of a schema: how a file is kept is the writer's choice");
            }
            Action::Refuse => {
                let message = format!("`{}` cannot be part of a schema", statement.text(0..1));
                faults.add(&statement.place(0), message);
            }
        }
        Ok(())
    }

    fn create(
        &mut self,
        step: &Step,
        object: Object,
        name: usize,
        faults: &mut Faults,
    ) -> Result<(), Refusal> {
        let statement = &step.statement;
        if let Some(earlier) = self.objects.iter().find(|earlier| is_same_object(earlier, step)) {
            // In a template, `IF NOT EXISTS` would hide that one of two definitions is ignored.
            let is_guarded =
                statement.skip(name.saturating_sub(3), &["IF", "NOT", "EXISTS"]) == name;
            if !is_guarded || (self.has_suffixes && earlier.statement.sql != statement.sql) {
                faults
                    .add(&step.description.place, format!("`{}` is defined twice", step.subject()))
                    .other(&earlier.description.place);
            }
            return Ok(());
        }
        if object == Object::Index {
            self.check_indexed_columns(statement, name)?;
        }
        if object != Object::View {
            self.database.run(&statement.sql)?;
        }
        self.objects.push(step.clone());
        Ok(())
    }

    /// SQLite would take a missing column in double quotes for text, and build a useless index.
    fn check_indexed_columns(&self, statement: &Statement, name: usize) -> Result<(), Refusal> {
        let columns = self.database.columns(statement.name(name + 2).unwrap_or_default());
        for item in statement.items_in(name + 3) {
            let is_bare =
                item.len() == 1 || statement.is_any(item.start + 1, &["ASC", "DESC", "COLLATE"]);
            let is_missing =
                !columns.is_empty() && !columns.iter().any(|it| statement.names(item.start, it));
            if is_bare && is_missing && statement.is_double_quoted(item.start) {
                let column = statement.name(item.start).unwrap_or_default();
                return Err(Refusal::new(format!("no such column: {column}")));
            }
        }
        Ok(())
    }

    fn drop(&mut self, step: &Step, object: Object) -> Result<(), Refusal> {
        let is_it = |other: &Step| created(other) == Some(object) && other.acts_on(step.subject());
        let cancelled = self.waiting.extract_if(.., |(waiting, _)| is_it(waiting)).count();
        let is_kept_outside = object == Object::View && self.objects.iter().any(is_it);
        // The view with a table's name is made for every table, and goes with it.
        let is_alias = object == Object::View && self.has_suffixes && {
            let table = format!("{}{PARSED_SUFFIX}", step.subject());
            self.seeds.has_met(&table) || self.objects.iter().any(|other| other.acts_on(&table))
        };
        if cancelled == 0 && !is_kept_outside && !is_alias {
            self.database.run(&step.statement.sql)?;
        }
        let goes_with_table = |other: &Step| {
            let statement = &other.statement;
            let target = statement.find(0, &["ON"]).map(|on| on + 1);
            let is_attached = matches!(created(other), Some(Object::Index | Object::Trigger))
                && target.is_some_and(|target| statement.names(target, step.subject()));
            let alias = step.subject().strip_suffix(PARSED_SUFFIX);
            is_attached
                || (created(other) == Some(Object::View)
                    && alias.is_some_and(|it| other.acts_on(it)))
        };
        let is_dropped =
            |other: &Step| is_it(other) || (object == Object::Table && goes_with_table(other));
        self.objects.retain(|other| !is_dropped(other));
        if object == Object::Table {
            self.seeds.table_changed(step.subject(), None);
        }
        Ok(())
    }

    fn alter(&mut self, step: &Step, alteration: Alteration) -> Result<(), Refusal> {
        let (statement, table) = (&step.statement, step.subject());
        let name = |token: usize| statement.name(token).unwrap_or_default().to_owned();
        let stand_ins = self.tables_as_views_see_them();
        self.database.run(&statement.sql)?;
        // In a template, views read a table by its alias, which a new name for the table leaves.
        match alteration {
            Alteration::RenameColumn(..) => self.rename_in_views(&stand_ins, statement),
            Alteration::RenameTable(_) if !self.has_suffixes => {
                self.rename_in_views(&stand_ins, statement)
            }
            _ => {}
        }
        let new_name =
            if let Alteration::RenameTable(to) = alteration { name(to) } else { table.to_owned() };
        self.seeds.table_changed(table, Some(&new_name));
        let is_it =
            |other: &&mut Step| created(other) == Some(Object::Table) && other.acts_on(table);
        if let Some(create) = self.objects.iter_mut().find(is_it) {
            let columns = &mut create.description.parts;
            match alteration {
                Alteration::RenameTable(_) => rename(&mut create.description, new_name),
                Alteration::RenameColumn(from, to) => {
                    if let Some(column) =
                        columns.iter_mut().find(|it| it.name.eq_ignore_ascii_case(&name(from)))
                    {
                        rename(column, name(to));
                    }
                }
                Alteration::AddColumn(_) => columns.push(step.description.clone()),
                Alteration::Other => {
                    let left = self.database.columns(table);
                    columns.retain(|column| left.contains(&column.name));
                }
            }
        }
        self.read_back();
        Ok(())
    }

    /// Takes the SQL of each object from SQLite, which has rewritten all that a change touched.
    pub fn read_back(&mut self) {
        for step in &mut self.objects {
            let sort = match created(step) {
                Some(Object::Table) => "table",
                Some(Object::Index) => "index",
                Some(Object::Trigger) => "trigger",
                _ => continue,
            };
            let stored = self.database.definition(sort, &step.description.name);
            if let Some((sql, _)) = stored.filter(|(sql, _)| *sql != step.statement.sql) {
                *step = step.with_sql(&sql);
            }
        }
    }

    /// A `CREATE TABLE` for each table, with only its columns' names, and without its suffix.
    fn tables_as_views_see_them(&self) -> Vec<String> {
        if self.all(Object::View).next().is_none() {
            return Vec::new();
        }
        let stand_in = |table: &Step| {
            let columns: Vec<_> =
                self.database.columns(table.subject()).iter().map(|it| quoted(it)).collect();
            let name = quoted(&table.subject().replace(PARSED_SUFFIX, ""));
            format!("CREATE TABLE {name} ({})", columns.join(", "))
        };
        self.all(Object::Table).map(stand_in).collect()
    }

    /// Lets SQLite carry a new name into the views, in a database of their own. One that it cannot
    /// rewrite stays as it is, and is judged with the others at the end.
    fn rename_in_views(&mut self, tables: &[String], alter: &Statement) {
        let database = Database::new();
        let views = self.all(Object::View).map(|view| &view.statement.sql);
        let lenient = "PRAGMA writable_schema = ON".to_owned();
        for sql in tables.iter().chain(views).chain([&lenient, &alter.sql]) {
            let _ = database.run(&sql.replace(PARSED_SUFFIX, ""));
        }
        for view in self.objects.iter_mut().filter(|step| created(step) == Some(Object::View)) {
            if let Some((sql, _)) = database.definition("view", view.subject()) {
                *view = view.with_sql(&sql);
            }
        }
    }
}

fn rename(description: &mut Description, name: String) {
    let old = std::mem::replace(&mut description.name, name);
    if description.is_inherited {
        description.former_name.get_or_insert(old);
    }
}

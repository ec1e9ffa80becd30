//! Makes a catalog of each template, by running its SQL and asking SQLite what came of it.

use super::action::{Action, Object};
use super::inherit::{self, NamedNotes};
use super::run::Run;
use super::step::{Folder, Step};
use super::{Catalog, Relation, attached, plain, seeds, table, views};
use crate::fault::Faults;
use crate::notes::Subject;
use crate::template::{
    PARSED_SUFFIX, SUFFIX, Template, fill_version, version_number, with_placeholders,
};

/// A template that has been read, with what a later one needs to extend it.
struct Assembled {
    catalog: Catalog,
    /// The version that its placeholders stand for.
    version: String,
    /// What makes it again, as it ended up.
    steps: Vec<Step>,
    broken: Vec<String>,
}

/// The catalog of each template that could be read at all. A template can extend an earlier one.
pub(crate) fn assemble(templates: &[Template], faults: &mut Faults) -> Vec<Catalog> {
    let mut done: Vec<Assembled> = Vec::new();
    for (position, template) in templates.iter().enumerate() {
        let Some(folder) = Folder::read(template, faults) else { continue };
        let mut base = None;
        if let Some(extends) = folder.extends.first() {
            for other in folder.extends.iter().filter(|other| other.arguments != extends.arguments)
            {
                faults
                    .add(&other.place, "a folder can extend only one version")
                    .other(&extends.place);
            }
            let name = &extends.arguments[0];
            if templates[..position].iter().all(|earlier| earlier.name != *name) {
                faults.add(&extends.place, format!("there is no earlier version `{name}`"));
            }
            base = done.iter().rfind(|earlier| earlier.catalog.name == *name);
            if base.is_none() {
                continue;
            }
        }
        done.push(assemble_one(&template.name, folder, base, &done, faults));
    }
    done.into_iter().map(|assembled| assembled.catalog).collect()
}

fn assemble_one(
    name: &str,
    folder: Folder,
    base: Option<&Assembled>,
    earlier: &[Assembled],
    faults: &mut Faults,
) -> Assembled {
    let has_suffixes = base.map_or_else(|| folder.has_suffixes(), |base| base.catalog.has_suffixes);
    if has_suffixes {
        folder.refuse_unknown_placeholders(faults);
    }
    let mut run = Run::new(has_suffixes, base.map(|base| base.broken.clone()).unwrap_or_default());
    run.run_all(base.map_or(&[], |base| &base.steps), &folder.steps, faults);
    run.note_broken();
    let views = views::create(&mut run, name, faults);
    // A trigger on a view, or an INSERT that reads one, can run only now.
    run.retry(faults);
    run.report_waiting(name, faults);
    run.read_back();

    let mut tables = lower_tables(&mut run, faults);
    if folder.has_dates {
        plain::mark_dates(&mut tables);
    }
    let triggers = attached::triggers(&run, &mut tables, name, faults);
    let earlier: Vec<&Assembled> = earlier.iter().filter(|_| has_suffixes).collect();
    let catalogs: Vec<&Catalog> = earlier.iter().map(|earlier| &earlier.catalog).collect();
    let donors = inherit::donors(&tables, base.map(|base| &base.catalog), &catalogs);
    let mut named = NamedNotes(folder.named_notes);
    let earlier_tables: Vec<&[Relation]> = donors.iter().map(|it| &it.tables[..]).collect();
    for table in &mut tables {
        named.apply(table, [Subject::Table, Subject::Column], faults);
        inherit::inherit(table, &earlier_tables);
    }
    let earlier_views: Vec<&[Relation]> = donors.iter().map(|it| &it.views[..]).collect();
    let mut typed: Vec<Relation> = Vec::new();
    for view in &views {
        let known: Vec<&Relation> = tables.iter().chain(&typed).collect();
        let (mut view, typings) = view.lower(&run, &known);
        named.apply(&mut view, [Subject::View, Subject::ViewColumn], faults);
        inherit::inherit(&mut view, &earlier_views);
        views::settle_types(&mut view, typings, faults);
        typed.push(view);
    }

    let (name, indexes) = (name.to_owned(), attached::indexes(&run));
    let mut catalog = Catalog {
        name,
        tables,
        views: typed,
        indexes,
        triggers,
        seeds: Vec::new(),
        has_suffixes,
        extends: base.map(|base| base.catalog.name.clone()),
        removals: folder.removals,
        place: folder.place,
    };
    if run.broken.is_empty() {
        named.refuse_rest(&catalog, faults);
    }
    let seeds = seed_steps(&mut run, &catalog, &earlier, faults);
    // A folder that is not named as a version has the version that it extends.
    let version = match base {
        Some(base) if version_number(&catalog.name).is_none() => base.version.clone(),
        _ => catalog.name.clone(),
    };
    let filled = |sql: &str| fill_version(&with_placeholders(sql), &version);
    catalog.seeds = seeds.iter().map(|seed| filled(&seed.statement.sql)).collect();
    for relation in catalog.tables.iter_mut().chain(&mut catalog.views) {
        relation.sql = filled(&relation.sql);
    }
    for trigger in &mut catalog.triggers {
        trigger.sql = filled(&trigger.sql);
    }
    let steps = inheritable(run.objects, seeds, &catalog);
    Assembled { catalog, version, steps, broken: run.broken }
}

fn lower_tables(run: &mut Run, faults: &mut Faults) -> Vec<Relation> {
    let (database, has_suffixes) = (&run.database, run.has_suffixes);
    run.objects.retain(|step| {
        let (is_table, place) =
            (matches!(step.action, Action::Create(Object::Table, _)), &step.description.place);
        if is_table && database.definition("table", step.subject()).is_none() {
            faults.warn(place, "a temporary table is no part of the schema");
            return false;
        } else if is_table && has_suffixes && !step.subject().ends_with(PARSED_SUFFIX) {
            faults.add(place, format!("a table's name must end in {SUFFIX}"));
        }
        true
    });
    let creates = || run.all(Object::Table);
    let mut tables: Vec<Relation> =
        creates().map(|it| table::lower(&run.database, it, faults)).collect();
    for (position, create) in creates().enumerate() {
        table::add_keys(run, create, position, &mut tables, faults);
    }
    table::follow_borrowed_ids(&mut tables);
    if !has_suffixes {
        plain::refine(&mut tables);
    }
    tables
}

/// The oldest version that has metadata rows says which rows every later one has.
fn seed_steps(
    run: &mut Run,
    catalog: &Catalog,
    earlier: &[&Assembled],
    faults: &mut Faults,
) -> Vec<Step> {
    let own = std::mem::take(&mut run.seeds).finish(&run.database, run.all(Object::Table));
    let Some(metadata) = catalog.metadata_table() else { return own };
    let table = format!("{}{PARSED_SUFFIX}", metadata.name);
    let rows_of = |earlier: &&Assembled| -> Vec<Step> {
        let is_row =
            |step: &&Step| matches!(step.action, Action::ChangeRows(_)) && step.acts_on(&table);
        earlier.steps.iter().filter(is_row).cloned().collect()
    };
    let columns: Vec<&str> = metadata.data_columns().map(|column| column.name.as_str()).collect();
    match (earlier.iter().map(rows_of).find(|rows| !rows.is_empty()), &columns[..]) {
        (Some(standard), [tag, value]) => {
            seeds::with_standard_rows(own, &standard, &run.database, [&table, tag, value], faults)
        }
        _ => own,
    }
}

/// Tables, their rows, and then the rest, since triggers must not fire for those rows again. Each
/// table and column carries all that is now known of it, for a later version that renames it.
fn inheritable(objects: Vec<Step>, seeds: Vec<Step>, catalog: &Catalog) -> Vec<Step> {
    let (mut steps, others): (Vec<Step>, Vec<Step>) = objects
        .into_iter()
        .partition(|step| matches!(step.action, Action::Create(Object::Table, _)));
    for (step, table) in steps.iter_mut().zip(&catalog.tables) {
        step.description.notes = table.notes.clone();
        for part in &mut step.description.parts {
            if let Some(column) = table.column(&part.name) {
                (part.notes, part.former_name) = (column.notes.clone(), column.former_name.clone());
            }
        }
    }
    steps.extend(seeds.into_iter().chain(others));
    for step in &mut steps {
        step.description.is_inherited = true;
        for part in &mut step.description.parts {
            part.is_inherited = true;
        }
    }
    steps
}

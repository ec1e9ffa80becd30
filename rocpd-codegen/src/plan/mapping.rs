//! Follows one version's keys outward from each kind's table, to find its fields.

use super::presentation::{self, Presentation};
use super::roles::{self, parent_key, value_column};
use super::{Content, FieldType, Form, Hop, Mapping, Role, Row, Slot, Version, computed};
use crate::catalog::{Catalog, Class, Column, DefaultValue, Literal, Relation};
use crate::fault::Faults;
use crate::names;
use crate::notes::{Annotation, Tag};

pub(super) fn map_all(version: &Version, faults: &mut Faults) -> Vec<Mapping> {
    let (catalog, mut mappings) = (version.catalog, Vec::new());
    for table in catalog.tables.iter().filter(|table| !table.notes.has(Tag::Metadata)) {
        let role = version.purpose(table).role;
        roles::check(catalog, table, role, faults);
        if let Some(role) = role {
            mappings
                .push(Mapper { catalog, version, role, trail: Vec::new(), faults }.mapping(table));
        }
    }
    mappings
}

struct Mapper<'a> {
    catalog: &'a Catalog,
    version: &'a Version<'a>,
    role: Role,
    /// The tables whose rows are being planned, outermost first.
    trail: Vec<&'a Relation>,
    faults: &'a mut Faults,
}

impl<'a> Mapper<'a> {
    fn mapping(mut self, table: &'a Relation) -> Mapping {
        let generated = table.columns.iter().filter(|column| column.is_generated);
        let needed = table.value_keys.iter().filter_map(|key| self.catalog.table(&key.table));
        let without = table.notes.get(Tag::Without).map(|annotation| annotation.arguments.clone());
        let mut mapping = Mapping {
            kind: self.kind_name(table),
            solved: Vec::new(),
            generated: generated
                .map(|it| bare_slot(it, it.first_name(), scalar_type(it)))
                .collect(),
            without: without.unwrap_or_default(),
            needs: needed.map(|table| self.kind_name(table)).collect(),
            role: self.role,
            row: self.row(table),
            lists: self.lists(table),
            presentation: Presentation::of(&table.notes),
            doc: table.notes.doc.clone(),
            place: table.place.clone(),
        };
        computed::solve(&mut mapping, self.faults);
        presentation::check(self.catalog, &table.notes, &mapping, self.faults);
        let slots = mapping.slots();
        for (position, slot) in slots.iter().enumerate() {
            let is_tie = |other: &&&Slot| other.field == slot.field && !can_share(slot, other);
            if let Some(other) = slots[..position].iter().find(is_tie) {
                self.faults
                    .add(
                        &slot.place,
                        format!("two columns could hold `{}.{}`", mapping.kind, slot.field),
                    )
                    .other(&other.place)
                    .help("give one of them another name with `@field NAME`");
            }
        }
        mapping
    }

    fn kind_name(&self, table: &Relation) -> String {
        self.version.purpose(table).kind.clone()
    }

    fn lists(&mut self, table: &Relation) -> Vec<Slot> {
        let is_child = |other: &&Relation| self.version.purpose(other).role == Some(Role::Child);
        let list = |child: &Relation| {
            let (key, _) = parent_key(self.catalog, child).filter(|key| key.1 == table.name)?;
            let name = key
                .notes
                .argument(Tag::Field)
                .unwrap_or(self.catalog.short_name(child.first_name()));
            Some(Slot {
                form: Form::Rows,
                column: table.row_id()?.name.clone(),
                required: false,
                doc: format!(
                    "A list, in which each element is: {}",
                    lowercase_first(&child.notes.doc)
                ),
                ..bare_slot(key, name, FieldType::List(self.kind_name(child)))
            })
        };
        self.catalog.tables.iter().filter(is_child).filter_map(list).collect()
    }

    fn row(&mut self, table: &'a Relation) -> Row {
        self.trail.push(table);
        let mut cells: Vec<_> = table
            .data_columns()
            .map(|column| (column.clone(), self.content(table, column)))
            .collect();
        self.trail.pop();
        self.name_spread_fields(&mut cells);
        // What is said of a key holds for the values behind it.
        for (key, content) in &mut cells {
            let (said, slots) = (Presentation::of(&key.notes), content.slots_mut());
            let is_only_value = slots.len() == 1;
            for slot in slots {
                slot.presentation.is_private |= said.is_private;
                if is_only_value {
                    slot.presentation.fill_from(&said);
                }
            }
        }
        Row { table: table.name.clone(), interned: self.version.purpose(table).interned, cells }
    }

    fn content(&mut self, table: &'a Relation, column: &Column) -> Content {
        let is_parent_key = |(key, _): (&Column, &str)| key.name == column.name;
        if column.faulty {
            return Content::Constant(None);
        } else if self.role == Role::Child
            && self.trail.len() == 1
            && parent_key(self.catalog, table).is_some_and(is_parent_key)
        {
            return Content::Parent;
        }
        let Some(target) = column.row_key().and_then(|name| self.catalog.table(name)) else {
            return match column.notes.get(Tag::Computed) {
                Some(annotation) if self.trail.len() == 1 => {
                    computed::content(column, annotation, self.faults)
                }
                Some(_) => self.refuse(column, "@computed belongs in the table of a kind itself"),
                None => self.scalar(column),
            };
        };
        let (kind, role) = (self.kind_name(target), self.version.purpose(target).role);
        let field_type = match role {
            _ if target.name == table.name && !column.shape.nullable => {
                return self.refuse(
                    column,
                    "this key to its own table must allow NULL, or no first row can be written",
                );
            }
            Some(Role::Shared) if self.role == Role::Record => FieldType::Shared(kind.clone()),
            Some(Role::Registered | Role::Record | Role::Shared) => FieldType::Handle(kind.clone()),
            Some(Role::Nested) => FieldType::Nested(kind.clone()),
            _ if role == Some(Role::Child) || target.notes.has(Tag::Metadata) => {
                return self.refuse(column, "no key can point at a @child or @metadata table");
            }
            _ if self.trail.iter().any(|outer| outer.name == target.name) => {
                return self
                    .refuse(column, "these keys form a loop; mark one of its tables @record");
            }
            _ => return self.helper(table, column, target),
        };
        let is_like_it =
            |(key, to): &(&Column, &str)| *to == target.name && field_name(key).is_none();
        let is_only_key = table.row_keys().filter(is_like_it).count() == 1;
        let name = field_name(column).unwrap_or_else(|| {
            if is_only_key { names::snake(&kind) } else { column.first_name().to_owned() }
        });
        let mut slot = bare_slot(column, &name, field_type);
        if slot.required && self.role == Role::Nested && role == Some(Role::Registered) {
            slot.form = Form::Inherited;
            slot.doc +=
                " Leave it out for that of the enclosing record, or for the only one there is.";
        }
        slot.required &=
            slot.form == Form::Column && !matches!(slot.field_type, FieldType::Shared(_));
        Content::Field(Box::new(slot))
    }

    fn refuse(&mut self, column: &Column, message: &str) -> Content {
        self.faults.add(&column.place, message);
        Content::Constant(None)
    }

    fn scalar(&mut self, column: &Column) -> Content {
        let name = column.notes.argument(Tag::Field).unwrap_or(column.first_name());
        let mut slot = bare_slot(column, name, scalar_type(column));
        slot.required &= !column.is_computed_if_absent();
        // Where NULL is allowed it means "no value" exactly, but readers expect JSON to be JSON.
        if (!column.shape.nullable || column.shape.class == Class::Json)
            && let Some(DefaultValue::Literal(literal)) = &column.default
        {
            slot.absent = Some(literal.clone());
        }
        if column.notes.has(Tag::Position) {
            slot.form = Form::Position;
            slot.doc += " Leave it out for the element's place in its list.";
            if self.role != Role::Child || column.shape.class != Class::Integer {
                return self.refuse(column, "@position needs an integer column of a @child table");
            }
        }
        self.annotate(&mut slot, column, column.shape.class);
        let Some(element) = column.notes.argument(Tag::List) else {
            return Content::Field(Box::new(slot));
        };
        let raw = Slot {
            field: format!("{}_json", slot.field),
            form: Form::RawJson,
            required: false,
            doc: format!(
                "The stored JSON of `{}`, where it says more than that list can.",
                slot.field
            ),
            ..slot.clone()
        };
        let list = Slot {
            field_type: FieldType::List(element.to_owned()),
            form: Form::Json,
            required: false,
            ..slot
        };
        Content::JsonList { list: Box::new(list), raw: Box::new(raw) }
    }

    /// Applies the annotations that say what a column's values mean.
    fn annotate(&mut self, slot: &mut Slot, column: &Column, class: Class) {
        if let Some(annotation) = column.notes.get(Tag::Unsigned) {
            if class != Class::Integer {
                self.faults.add(&annotation.place, "only an integer can be @unsigned");
            }
            slot.field_type = FieldType::Unsigned;
        }
        for (tag, target) in [(Tag::Absent, &mut slot.absent), (Tag::Fallback, &mut slot.fallback)]
        {
            if let Some(annotation) = column.notes.get(tag) {
                *target = self.literal(annotation, 0, class);
            }
        }
        slot.required &=
            slot.absent.is_none() && slot.fallback.is_none() && slot.form == Form::Column;
    }

    fn literal(
        &mut self,
        annotation: &Annotation,
        argument: usize,
        class: Class,
    ) -> Option<Literal> {
        let text = &annotation.arguments[argument];
        let literal = Literal::parse(text).filter(|literal| literal.fits(class));
        if literal.is_none() {
            self.faults
                .add(&annotation.place, format!("`{text}` is not a value of this column"))
                .help("write a number, or text in single quotes");
        }
        literal
    }

    /// A row that `key` points at, whose columns are fields of whatever holds the key.
    fn helper(&mut self, owner: &Relation, key: &Column, target: &'a Relation) -> Content {
        let row = match value_column(target) {
            Some(value) => self.value_row(owner, key, target, value),
            None => self.row(target),
        };
        let mut content = Content::Helper(row);
        for slot in content.slots_mut() {
            slot.via.insert(0, Hop { key: key.name.clone(), table: target.name.clone() });
            slot.required &= !key.shape.nullable;
        }
        content
    }

    /// A row of a table of single values. The field is the value, under the key's name.
    fn value_row(
        &mut self,
        owner: &Relation,
        key: &Column,
        target: &Relation,
        value: &Column,
    ) -> Row {
        let stem = field_name(key).unwrap_or_else(|| key.first_name().to_owned());
        let mut cells = Vec::new();
        for column in target.data_columns() {
            let table_of = |column: &Column| column.key.as_ref().map(|key| key.table.clone());
            let is_in_owner = owner.column(&column.name).is_some_and(|own| {
                let is_needed = column.key.is_some() || column.is_required();
                is_needed
                    && own.holds_data()
                    && own.name != key.name
                    && table_of(own) == table_of(column)
            });
            let content = if column.faulty {
                Content::Constant(None)
            } else if column.name == value.name {
                let mut content = self.scalar(column);
                for slot in content.slots_mut() {
                    slot.field = names::snake(&stem);
                    slot.doc = key.doc().to_owned();
                    slot.place = key.place.clone();
                    slot.prefixed = key.notes.has(Tag::Prefixed);
                    self.annotate(slot, key, column.shape.class);
                }
                content
            } else if let Some(annotation) = column.notes.get(Tag::ByKey) {
                let pair =
                    annotation.arguments.chunks(2).position(|pair| pair[0] == key.first_name());
                let constant =
                    pair.and_then(|n| self.literal(annotation, 2 * n + 1, column.shape.class));
                if constant.is_none() && !column.shape.nullable {
                    self.faults
                        .add(&annotation.place, format!("there is no value for `{}`", key.name));
                }
                if constant
                    .as_ref()
                    .is_some_and(|c| !column.one_of.is_empty() && !column.one_of.contains(c))
                {
                    self.faults
                        .add(&annotation.place, "the column's CHECK does not allow this value");
                }
                Content::Constant(constant)
            } else if is_in_owner {
                Content::SameAsOwner
            } else if column.is_required() || (column.key.is_some() && !column.shape.nullable) {
                self.faults
                    .add(
                        &column.place,
                        format!("no record field supplies the required column `{}`", column.name),
                    )
                    .help("give it a DEFAULT, or allow NULL");
                Content::Constant(None)
            } else if column.key.is_some() {
                Content::Constant(None)
            } else {
                let mut content = self.scalar(column);
                for slot in content.slots_mut() {
                    slot.doc = format!("Of `{stem}`: {}", lowercase_first(&slot.doc));
                    slot.field = names::snake(&format!("{stem}_{}", slot.field));
                }
                content
            };
            cells.push((column.clone(), content));
        }
        Row { table: target.name.clone(), interned: self.version.purpose(target).interned, cells }
    }

    /// Gives a helper row's fields the key's name as a prefix, where they ask for it or where the
    /// owner has the name already.
    fn name_spread_fields(&mut self, cells: &mut [(Column, Content)]) {
        let is_spread = |column: &Column, content: &Content| {
            let target = column.key.as_ref().and_then(|key| self.catalog.table(&key.table));
            matches!(content, Content::Helper(_))
                && target.is_some_and(|t| value_column(t).is_none())
        };
        let (spread, own): (Vec<_>, Vec<_>) =
            cells.iter_mut().partition(|(column, content)| is_spread(column, content));
        let own: Vec<&mut Slot> =
            own.into_iter().flat_map(|(_, content)| content.slots_mut()).collect();
        for (key, content) in spread {
            let stem = field_name(key).unwrap_or_else(|| key.first_name().to_owned());
            let mut slots = content.slots_mut();
            for slot in &mut slots {
                slot.inner = Some(slot.field.clone());
                let is_taken =
                    own.iter().any(|own| own.field == slot.field && !can_share(own, slot));
                if std::mem::take(&mut slot.prefixed) || is_taken {
                    slot.field = names::snake(&format!("{stem}_{}", slot.field));
                }
            }
            let Some(annotation) = key.notes.get(Tag::Implied) else { continue };
            let (field, other) = (&annotation.arguments[0], &annotation.arguments[1]);
            let other = own.iter().find(|slot| slot.field == *other);
            match (slots.iter_mut().find(|slot| slot.field == *field), other) {
                (Some(slot), Some(other)) if slot.field_type == other.field_type => {
                    slot.implied = Some(other.field.clone());
                    slot.doc += &format!(" Leave it out where it equals `{}`.", other.field);
                }
                _ if annotation.is_inherited => {}
                _ => {
                    let message = "@implied takes a field behind this key, and one of this table, of one type";
                    self.faults.add(&annotation.place, message);
                }
            }
        }
    }
}

/// Whether two columns of one name are filled from one field, as a helper's required column is.
fn can_share(a: &Slot, b: &Slot) -> bool {
    let is_helper = |slot: &Slot| slot.inner.is_some();
    let is_handle = matches!(a.field_type, FieldType::Handle(_));
    let needs_owners_value =
        |helper: &Slot, own: &Slot| is_helper(helper) && helper.required && !is_helper(own);
    a.field_type == b.field_type
        && ((is_handle && a.via.first().map(|hop| &hop.key) != b.via.first().map(|hop| &hop.key))
            || needs_owners_value(a, b)
            || needs_owners_value(b, a))
}

/// The field that a key column stands for, if its name or an annotation says.
fn field_name(key: &Column) -> Option<String> {
    let by_name = || names::snake(key.first_name()).strip_suffix("_id").map(str::to_owned);
    key.notes.argument(Tag::Field).map(str::to_owned).or_else(by_name)
}

fn scalar_type(column: &Column) -> FieldType {
    match column.shape.class {
        _ if column.is_dynamic() => FieldType::Any,
        _ if !column.one_of.is_empty() => FieldType::Choice(column.one_of.clone()),
        Class::Integer => FieldType::Integer,
        Class::Real => FieldType::Real,
        Class::Text | Class::Json => FieldType::Text,
        Class::Blob => FieldType::Blob,
    }
}

pub(super) fn bare_slot(column: &Column, field: &str, field_type: FieldType) -> Slot {
    Slot {
        field: names::snake(field),
        field_type,
        form: Form::Column,
        via: Vec::new(),
        column: column.name.clone(),
        inner: None,
        required: !column.shape.nullable,
        prefixed: column.notes.has(Tag::Prefixed),
        absent: None,
        fallback: None,
        implied: None,
        solution: None,
        presentation: Presentation::of(&column.notes),
        doc: column.doc().to_owned(),
        place: column.place.clone(),
    }
}

fn lowercase_first(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}

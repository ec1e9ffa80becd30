//! Emits one version's writers: for each kind, the code that turns it into rows.

use std::collections::{BTreeSet, HashMap};

use proc_macro2::{Ident, Literal as Token, TokenStream};
use quote::{format_ident, quote};

use super::reuse::Reuse;
use super::source::{Source, value};
use super::writer_api::{is_in_policy, signature, write_method, write_trait};
use crate::catalog::DefaultValue;
use crate::catalog::{Class, Column, Literal, Operand};
use crate::names::{self, ident, snake, version_type};
use crate::notes::Tag;
use crate::plan::{
    Content, FieldType, Form, Formula, Kind, Mapping, Plan, Role, Row, Slot, Version,
};

/// The variables that a writer has beside those for its columns.
const LOCALS: &[&str] = &["sink", "id", "record", "parent", "index", "handle", "version"];

pub(super) fn emit(plan: &Plan, version: &Version, reuse: &mut Reuse, source: &mut Source) {
    let policy = version_type(version.name());
    let mut owners = Owners { plan, version, reuse, known: HashMap::new() };
    let (mut written, mut functions) = (BTreeSet::new(), Vec::new());
    for kind in plan.kinds.iter().filter(|kind| kind.role != Role::Child) {
        let Some(mapping) = version.mapping(&kind.name) else { continue };
        let owner = owners.find(mapping);
        let body = if owner == version.name() {
            let (children, body) = owners.code(mapping);
            written.extend(tables_written(version, mapping));
            functions.push(children);
            body
        } else {
            let (owner, method) = (version_type(&owner), write_method(kind));
            let signature = signature(kind, "id", "record");
            quote!(#[inline] #signature { #owner.#method(sink, id, record) })
        };
        let write_trait = write_trait(kind);
        functions
            .push(quote!(#[diagnostic::do_not_recommend] impl #write_trait for #policy { #body }));
    }
    let mut bundled = plan.kinds.iter().filter(|kind| is_in_policy(plan, kind));
    let is_policy = bundled.all(|kind| version.mapping(&kind.name).is_some());
    let policy_impl = is_policy.then(|| quote!(impl Policy for #policy {}));
    let constants = written.into_iter().map(|(position, table)| {
        let (name, position) = (names::constant(table), Token::usize_unsuffixed(position));
        quote!(pub const #name: usize = #position;)
    });
    source.add(quote! {
        use crate::generated::records::*;
        use crate::generated::versions::*;
        use crate::generated::writers::*;
        use crate::write::Sink;
        use crate::{Handle, Result};
        #[allow(unused_imports)]
        use crate::{ToValue as _, Value, write::append_row};

        #policy_impl
    });
    source.add(quote! {
        /// Each table's place in the definition.
        mod table { #(#constants)* }
    });
    source.add(functions.into_iter().collect());
}

/// Finds, for each kind, the first version that writes it with the same code as this one.
struct Owners<'a> {
    plan: &'a Plan<'a>,
    version: &'a Version<'a>,
    reuse: &'a mut Reuse,
    known: HashMap<String, String>,
}

impl<'a> Owners<'a> {
    fn find(&mut self, mapping: &'a Mapping) -> String {
        if let Some(owner) = self.known.get(&mapping.kind) {
            return owner.clone();
        }
        for slot in with_children(self.version, mapping).flat_map(Mapping::slots) {
            if let FieldType::Shared(kind) | FieldType::Nested(kind) = &slot.field_type
                && let Some(inner) = self.version.mapping(kind)
            {
                self.find(inner);
            }
        }
        let ((children, body), tables) =
            (self.code(mapping), tables_written(self.version, mapping));
        let owner = self.reuse.owner(format!("{children} {body} {tables:?}"), self.version.name());
        self.known.insert(mapping.kind.clone(), owner.clone());
        owner
    }

    /// The functions for a kind's lists, and its own method.
    fn code(&self, mapping: &Mapping) -> (TokenStream, TokenStream) {
        let Self { plan, version, known: owners, .. } = self;
        let function = |mapping: &Mapping| {
            Writer { plan, version, owners, kind: plan.kind(&mapping.kind), mapping }.function()
        };
        (with_children(version, mapping).skip(1).map(function).collect(), function(mapping))
    }
}

fn with_children<'a>(
    version: &'a Version,
    mapping: &'a Mapping,
) -> impl Iterator<Item = &'a Mapping> {
    let children = mapping.lists.iter().filter_map(|list| version.mapping(list.field_type.kind()?));
    std::iter::once(mapping).chain(children)
}

/// The tables that a kind's own code adds rows to, with their places in the definition.
fn tables_written<'a>(version: &'a Version, mapping: &'a Mapping) -> Vec<(usize, &'a str)> {
    let names = version.catalog.tables.iter().map(|table| table.name.as_str()).enumerate();
    names
        .filter(|(_, name)| with_children(version, mapping).any(|it| writes_to(&it.row, name)))
        .collect()
}

fn writes_to(row: &Row, table: &str) -> bool {
    let in_helper =
        |content: &Content| matches!(content, Content::Helper(row) if writes_to(row, table));
    row.table == table || row.cells.iter().any(|(_, content)| in_helper(content))
}

fn variable(column: &str) -> Ident {
    let name = snake(column);
    ident(&if LOCALS.contains(&name.as_str()) { format!("{name}_cell") } else { name })
}

fn child_function(kind: &str) -> Ident {
    format_ident!("append_{}", snake(kind))
}

struct Writer<'a> {
    plan: &'a Plan<'a>,
    version: &'a Version<'a>,
    /// The version whose code writes each kind that this one holds.
    owners: &'a HashMap<String, String>,
    kind: &'a Kind,
    mapping: &'a Mapping,
}

impl Writer<'_> {
    fn function(&self) -> TokenStream {
        let name = ident(&self.kind.name);
        let row = &self.mapping.row;
        let (preamble, cells, values) = (self.preamble(), self.cells(row), values(row));
        let table = names::constant(&row.table);
        let own_id = row.cells.iter().find(|(column, _)| column.notes.has(Tag::Id));
        let id = own_id
            .map(|(column, _)| variable(&column.name))
            .map_or(quote!(id), |v| quote!(#v.integer()));
        let store = match self.kind.role {
            Role::Child => quote!(append_row!(sink, table::#table, None, #values)),
            Role::Registered => quote!(sink.register::<#name>(table::#table, #id, &#values)?),
            _ if row.interned => intern(row),
            _ => quote!(append_row!(sink, table::#table, id, #values)),
        };
        if self.kind.role == Role::Child {
            let function = child_function(&self.kind.name);
            let counts = self.mapping.slots().iter().any(|slot| slot.form == Form::Position);
            let index = ident(if counts { "index" } else { "_index" });
            return quote! {
                fn #function(sink: &mut Sink, parent: i64, #index: i64, record: &#name) -> Result<()> {
                    #preamble #cells #store;
                    Ok(())
                }
            };
        }
        let lists = self.mapping.lists.iter().map(|slot| {
            let (field, append) = (ident(&slot.field), slot.field_type.kind().map(child_function));
            quote!(for (index, element) in (0..).zip(&record.#field) { #append(sink, id, index, element)?; })
        });
        let outcome = if self.kind.role == Role::Record {
            let reference = format_ident!("{}Ref", self.kind.name);
            let shared = self.kind.shared_fields().map(|field| {
                let (name, link) = (ident(&field.name), link(&field.name));
                if self.mapping.slot(&field.name).is_some() {
                    quote!(#name: #link)
                } else {
                    quote!(#name: None)
                }
            });
            quote!(#reference { handle: sink.handle_for(id), #(#shared,)* })
        } else {
            quote!(sink.handle_for(id))
        };
        let takes_id = own_id.is_none() && !row.interned;
        let signature = signature(self.kind, if takes_id { "id" } else { "_id" }, "record");
        quote! {
            #signature {
                #preamble #cells
                let id = #store;
                #(#lists)*
                Ok(#outcome)
            }
        }
    }

    fn label(&self, field: &str) -> String {
        format!("{}.{field}", self.kind.name)
    }

    /// Refuses what has no place, offers the record's context, and writes what it shares.
    fn preamble(&self) -> TokenStream {
        let inherited: BTreeSet<&str> = (self.version.mappings.iter().flat_map(Mapping::slots))
            .filter(|slot| slot.form == Form::Inherited)
            .map(|slot| slot.field.as_str())
            .collect();
        let (mut checks, mut shared) = (TokenStream::new(), TokenStream::new());
        for field in &self.kind.fields {
            let (name, text, label) = (ident(&field.name), &field.name, self.label(&field.name));
            if self.mapping.slot(&field.name).is_none() {
                let is_set = match &field.field_type {
                    FieldType::List(_) => quote!(!record.#name.is_empty()),
                    _ if field.is_plain() => quote!(true),
                    _ => quote!(record.#name.is_some()),
                };
                checks.extend(if self.mapping.without.contains(&field.name) {
                    quote!(sink.leave_out(#label, #is_set);)
                } else {
                    quote!(sink.unheld(#label, #is_set)?;)
                });
            } else if let FieldType::Shared(other) = &field.field_type {
                let (link, write) = (link(&field.name), self.write(other));
                shared.extend(quote!(let #link = sink.share(&record.#name, #write)?;));
            } else if self.kind.role == Role::Record
                && matches!(field.field_type, FieldType::Handle(_))
                && inherited.contains(text.as_str())
            {
                checks.extend(quote!(sink.offer(record.#name);));
            }
        }
        quote!(#checks #shared)
    }

    /// A closure that writes another kind.
    fn write(&self, kind: &str) -> TokenStream {
        let (policy, method) =
            (version_type(&self.owners[kind]), write_method(self.plan.kind(kind)));
        quote!(|sink, inner| #policy.#method(sink, None, inner))
    }

    /// A variable for each column of a row, with the checks that its table would make.
    fn cells(&self, row: &Row) -> TokenStream {
        let needs_owner = |content: &Content| matches!(content, Content::Helper(row) if row.cells.iter().any(|(_, c)| matches!(c, Content::SameAsOwner)));
        let mut cells: Vec<_> = row.cells.iter().collect();
        cells.sort_by_key(|(_, content)| needs_owner(content));
        let mut code = TokenStream::new();
        for (column, content) in cells {
            let name = variable(&column.name);
            code.extend(match content {
                Content::SameAsOwner => continue,
                Content::Parent => quote!(let #name = Value::Integer(parent);),
                Content::Constant(constant) => {
                    let constant = constant.as_ref().map_or(quote!(Value::Null), value);
                    quote!(let #name = #constant;)
                }
                Content::Computed(formula) => self.computed(formula, column, &name),
                Content::Field(slot) => {
                    let steps = self.field_steps(slot, column, &name);
                    quote!(#(let #name = #steps;)*)
                }
                Content::JsonList { list, raw } => {
                    let (label, field, raw) =
                        (self.label(&list.field), ident(&list.field), ident(&raw.field));
                    let empty = list.absent.as_ref().map_or(quote!(Value::Text("[]")), value);
                    quote! {
                        let #name = sink.json_list(#label, &record.#field, &record.#raw)?;
                        let #name = #name.value().or(#empty);
                    }
                }
                Content::Helper(helper) => {
                    let id = self.helper(column, helper);
                    quote!(let #name = #id;)
                }
            });
        }
        for (column, content) in &row.cells {
            let field = if let Content::Field(slot) = content { &slot.field } else { &column.name };
            for comparison in &column.comparisons {
                let (name, label, rule) =
                    (variable(&column.name), self.label(field), comparison.to_string());
                let other = match &comparison.with {
                    Operand::Column(other) => quote::ToTokens::into_token_stream(variable(other)),
                    Operand::Literal(constant) => value(constant),
                };
                let test = ident(match comparison.operator {
                    "<" => "is_lt",
                    "<=" => "is_le",
                    "=" => "is_eq",
                    "<>" => "is_ne",
                    ">=" => "is_ge",
                    _ => "is_gt",
                });
                let holds = quote!(#name.compare(#other).is_none_or(std::cmp::Ordering::#test));
                code.extend(quote!(let #name = sink.satisfies(#label, #name, #holds, #rule)?;));
                if !column.shape.nullable && !column.is_computed_if_absent() {
                    code.extend(quote!(let #name = sink.required(#label, #name, Value::Null)?;));
                }
            }
        }
        code
    }

    fn computed(&self, formula: &Formula, column: &Column, name: &Ident) -> TokenStream {
        let solved = self.mapping.solved.iter().find(|slot| slot.column == column.name);
        let label = self.label(solved.map_or(&column.name, |slot| &slot.field));
        let (left, right) = (ident(&formula.left), ident(&formula.right));
        let operation =
            if formula.subtracts { quote!(i64::checked_sub) } else { quote!(i64::checked_add) };
        let is_only_place = solved.map_or(quote!(false), |slot| {
            let field = ident(&slot.field);
            quote!(!record.#field.value().is_null())
        });
        let mut code = quote! {
            let #name = sink.computed(#label, [record.#left.value(), record.#right.value()], #operation, #is_only_place)?;
        };
        if !column.shape.nullable && !column.is_computed_if_absent() {
            let stand_in = match &column.default {
                Some(DefaultValue::Literal(literal)) => value(literal),
                _ => quote!(Value::Integer(0)),
            };
            code.extend(quote!(let #name = sink.required(#label, #name, #stand_in)?;));
        }
        code
    }

    fn helper(&self, key: &Column, row: &Row) -> TokenStream {
        let (table, cells, values) = (names::constant(&row.table), self.cells(row), values(row));
        let store = if row.interned {
            intern(row)
        } else {
            quote!(append_row!(sink, table::#table, None, #values))
        };
        let block = quote!({ #cells Value::Integer(#store) });
        let slots = row.slots();
        let sources =
            || slots.iter().flat_map(|slot| [Some(&slot.field), slot.implied.as_ref()]).flatten();
        let is_always_set = sources().any(|field| self.kind.field(field).is_plain());
        if !key.shape.nullable
            || key.notes.has(Tag::Absent)
            || key.notes.has(Tag::Fallback)
            || is_always_set
        {
            return block;
        }
        let is_set = sources().map(|field| {
            let name = ident(field);
            if matches!(self.kind.field(field).field_type, FieldType::List(_)) {
                quote!(!record.#name.is_empty())
            } else {
                quote!(record.#name.is_some())
            }
        });
        if slots.is_empty() {
            quote!(Value::Null)
        } else {
            quote!(if #(#is_set)||* #block else { Value::Null })
        }
    }

    /// The expressions that take a field to a value that its column accepts. Each uses the last.
    fn field_steps(&self, slot: &Slot, column: &Column, name: &Ident) -> Vec<TokenStream> {
        let (field, label) = (ident(&slot.field), self.label(&slot.field));
        let implied = slot.implied.as_deref().map(ident).into_iter();
        let not_null = !column.shape.nullable && !column.is_computed_if_absent();
        let mut may_be_null = !self.kind.field(&slot.field).is_plain();
        let mut steps = vec![match &slot.field_type {
            FieldType::Handle(kind) => {
                let is_registered = self.plan.kind(kind).role == Role::Registered;
                let method = match slot.form {
                    Form::Inherited => quote!(inherited_handle),
                    _ if not_null && is_registered => quote!(required_handle),
                    _ => quote!(handle),
                };
                may_be_null = !(not_null && is_registered);
                quote!(sink.#method(#label, record.#field #(.or(record.#implied))*)?)
            }
            FieldType::Shared(_) => {
                let link = link(&slot.field);
                quote!(sink.handle(#label, #link)?)
            }
            FieldType::Nested(kind) => {
                let write = self.write(kind);
                quote!(sink.nest(&record.#field, #write)?)
            }
            _ => quote!(record.#field.value() #(.or(record.#implied.value()))*),
        }];
        let conversion = match (&self.kind.field(&slot.field).field_type, &slot.field_type) {
            (FieldType::Real, FieldType::Real | FieldType::Any) => None,
            (FieldType::Real, _) => Some(quote!(sink.as_integer(#label, #name)?)),
            (_, FieldType::Real) => Some(quote!(sink.as_real(#label, #name)?)),
            _ => None,
        };
        may_be_null |= conversion.is_some();
        steps.extend(conversion);
        let allowed = column.one_of.iter().map(value);
        let check = match column.shape.class {
            _ if !column.one_of.is_empty() => {
                Some(quote!(sink.one_of(#label, #name, &[#(#allowed),*])?))
            }
            Class::Json => Some(quote!(sink.json(#label, #name)?)),
            class if class == Class::Real || column.is_dynamic() => {
                Some(quote!(sink.real(#label, #name)?))
            }
            _ => None,
        };
        may_be_null |= check.is_some();
        steps.extend(check);
        if slot.form == Form::Position {
            steps.push(quote!(#name.or(Value::Integer(index))));
        } else if let Some(absent) = slot.absent.as_ref().map(value) {
            steps.push(quote!(#name.or(#absent)));
        } else if let Some(fallback) = slot.fallback.as_ref().map(value) {
            steps.push(quote!(sink.or_placeholder(#label, #name, #fallback)));
        } else if not_null && may_be_null {
            let stand_in = stand_in(column).as_ref().map_or(quote!(Value::Null), value);
            steps.push(quote!(sink.required(#label, #name, #stand_in)?));
        }
        steps
    }
}

/// What lossy mode invents for a required column that has no fallback.
fn stand_in(column: &Column) -> Option<Literal> {
    match column.shape.class {
        _ if column.row_key().is_some() => None,
        _ if !column.one_of.is_empty() => column.one_of.first().cloned(),
        Class::Integer | Class::Real => Some(Literal::Integer(0)),
        Class::Json => Some(Literal::Text("{}".to_owned())),
        Class::Text => Some(Literal::Text(String::new())),
        Class::Blob => None,
    }
}

/// The variable that holds the handle of a shared field.
fn link(field: &str) -> Ident {
    format_ident!("{field}_handle")
}

fn values(row: &Row) -> TokenStream {
    let names = row.cells.iter().map(|(column, _)| variable(&column.name));
    quote!([#(#names),*])
}

fn intern(row: &Row) -> TokenStream {
    let table = names::constant(&row.table);
    if let [(column, _)] = &row.cells[..] {
        let value = variable(&column.name);
        return quote!(sink.intern_one(table::#table, #value)?);
    }
    let values = values(row);
    quote!(sink.intern(table::#table, &#values)?)
}

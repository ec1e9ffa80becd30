//! The part of the C interface that follows from the plan's kinds.

use super::{Builder, Call, Enum, EnumValue, HandleType, Interface, MemberField, Struct, names};
use crate::catalog::Literal;
use crate::plan::{Field, FieldType, Kind, Plan, Role};

impl Builder<'_> {
    pub(super) fn kinds(&mut self) -> Interface {
        let (enums, handles, records, references, items, calls) = Default::default();
        let mut interface = Interface { enums, handles, records, references, items, calls };
        for kind in contents_first(self.plan) {
            interface.records.push(self.record(kind));
        }
        for kind in &self.plan.kinds {
            for field in &kind.fields {
                if let FieldType::Choice(values) = &field.field_type {
                    interface.enums.push(self.choice(kind, field, values));
                }
            }
            let mut outcome = self.define(names::type_name(&kind.name, "_handle"), kind);
            interface.handles.push(HandleType { kind: kind.name.clone(), c_name: outcome.clone() });
            if kind.role == Role::Record {
                outcome = interface.references.push_mut(self.reference(kind)).c_name.clone();
            }
            interface.calls.extend(self.call(kind, outcome));
        }
        interface
    }

    fn define(&mut self, name: String, kind: &Kind) -> String {
        self.names.define(name, &kind.place, self.faults)
    }

    fn record(&mut self, kind: &Kind) -> Struct {
        let fields = kind.fields.iter().map(|field| MemberField {
            name: field.name.clone(),
            path: field.name.clone(),
            field_type: field.field_type.clone(),
            choice: matches!(field.field_type, FieldType::Choice(_)).then(|| kind.enum_name(field)),
            is_required: field.required,
            is_plain: field.is_plain(),
            is_narrow: false,
            doc: kind.doc_of(field),
        });
        let (members, sizes) = self.lay_out(&kind.name, fields.collect(), &kind.place);
        let c_name = self.define(names::type_name(&kind.name, ""), kind);
        Struct { name: kind.name.clone(), c_name, doc: self.plan.doc_of(kind), members, sizes }
    }

    fn reference(&mut self, kind: &Kind) -> Struct {
        let handle = |name: &str, target: &str, is_plain, doc| MemberField {
            name: name.to_owned(),
            path: name.to_owned(),
            field_type: FieldType::Handle(target.to_owned()),
            choice: None,
            is_required: false,
            is_plain,
            is_narrow: false,
            doc,
        };
        let mut fields = vec![handle("handle", &kind.name, true, "The record itself.".to_owned())];
        for field in kind.shared_fields() {
            let doc = format!("Its `{}`, for further records to share.", field.name);
            fields.push(handle(
                &field.name,
                field.field_type.kind().unwrap_or_default(),
                false,
                doc,
            ));
        }
        let name = format!("{}Ref", kind.name);
        let (members, sizes) = self.lay_out(&name, fields, &kind.place);
        let c_name = self.define(names::type_name(&kind.name, "_ref"), kind);
        let doc = format!("Refers to a `{}` that has been written.", kind.name);
        Struct { name, c_name, doc, members, sizes }
    }

    fn choice(&mut self, kind: &Kind, field: &Field, literals: &[Literal]) -> Enum {
        let name = kind.enum_name(field);
        let mut values = Vec::new();
        for literal in literals {
            let variant = literal.variant();
            values.push(EnumValue {
                c_name: self.names.define(
                    names::constant(&name, &variant),
                    &field.place,
                    self.faults,
                ),
                number: self.numbering.number(&name, &variant) + 1,
                doc: format!("Stored as {literal}."),
                variant,
            });
        }
        values.sort_by_key(|value| value.number);
        let c_name = self.names.define(names::type_name(&name, ""), &field.place, self.faults);
        Enum { name, c_name, doc: kind.doc_of(field), values }
    }

    fn call(&mut self, kind: &Kind, outcome: String) -> Option<Call> {
        let method = kind.writer_method()?;
        let mut function =
            |suffix| self.define(names::function(&format!("{method}{suffix}")), kind);
        Some(Call {
            kind: kind.name.clone(),
            c_name: function(""),
            batch: matches!(kind.role, Role::Record | Role::Shared).then(|| function("_batch")),
            with_id: kind.can_be_given_an_id().then(|| function("_as")),
            outcome,
            method,
        })
    }
}

/// The kinds, each after those that it holds, as C++ needs them.
fn contents_first<'a>(plan: &'a Plan) -> Vec<&'a Kind> {
    fn add<'a>(plan: &'a Plan, kind: &'a Kind, ordered: &mut Vec<&'a Kind>) {
        if ordered.iter().any(|known| known.name == kind.name) {
            return;
        }
        for field in &kind.fields {
            if let FieldType::Shared(inner) | FieldType::Nested(inner) | FieldType::List(inner) =
                &field.field_type
            {
                add(plan, plan.kind(inner), ordered);
            }
        }
        ordered.push(kind);
    }
    let mut ordered = Vec::new();
    for kind in &plan.kinds {
        add(plan, kind, &mut ordered);
    }
    ordered
}

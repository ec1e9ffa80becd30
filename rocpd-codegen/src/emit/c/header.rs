//! Emits the part of the C header that depends on the schema.

use super::{comment, with_arguments};
use crate::interface::{Call, Enum, Interface, Member, MemberField, Slot, Struct};
use crate::plan::FieldType;

pub(super) fn emit(interface: &Interface) -> String {
    let mut parts = vec![section("Enums. 0 stands for no value.")];
    parts.extend(interface.enums.iter().map(choice));

    parts.push(section("Handles. Copy them whole. All zeros stand for none."));
    let handle = |name| format!("typedef struct {{ int64_t id; uint64_t seal; }} {name};\n");
    parts.push(interface.handles.iter().map(|it| handle(&it.c_name)).collect());

    parts.push(section("Records, and the things that they refer to"));
    for record in &interface.records {
        parts.push(definition(interface, record));
        let Some(call) = interface.calls.iter().find(|it| it.kind == record.name) else { continue };
        if let Some(reference) = interface.references.iter().find(|it| it.c_name == call.outcome) {
            parts.push(definition(interface, reference));
        }
        parts.push(functions(call, record));
    }

    parts.push(section("The recorder's items"));
    for item in &interface.items {
        let parameters =
            ["rocpd_rs_recorder_t *recorder".to_owned(), format!("const {} *item", item.c_name)];
        parts.push(definition(interface, item));
        parts.push(function(&item.offer_function(), &parameters));
    }
    parts.join("\n")
}

fn section(title: &str) -> String {
    format!("/* ---- {title} ---- */\n")
}

fn choice(choice: &Enum) -> String {
    let mut text = comment("", &choice.doc) + &format!("typedef int64_t {};\n", choice.c_name);
    text += "enum {\n";
    for value in &choice.values {
        text += &comment("    ", &value.doc);
        text += &format!("    {} = {},\n", value.c_name, value.number);
    }
    text + "};\n"
}

fn definition(interface: &Interface, own: &Struct) -> String {
    let mut text = comment("", &own.doc) + &format!("typedef struct {} {{\n", own.c_name);
    text += "    size_t struct_size;\n";
    for member in &own.members {
        let Some(field) = &member.field else {
            text += &comment("    ", "The schema no longer has this. It must be zero.");
            text += &format!("    uint64_t {}[{}];\n", member.c_name, member.slot.words());
            continue;
        };
        let required = if field.is_required { "Required. " } else { "" };
        text += &comment("    ", &format!("{required}{}", field.doc));
        text += &declarations(interface, member, field);
    }
    text + &format!("}} {};\n", own.c_name)
}

fn declarations(interface: &Interface, member: &Member, field: &MemberField) -> String {
    let is_unsigned = field.field_type == FieldType::Unsigned;
    let first = match member.slot {
        Slot::Integer if is_unsigned => "uint64_t ".to_owned(),
        Slot::Integer => "int64_t ".to_owned(),
        Slot::OptionalInteger if is_unsigned => "rocpd_rs_optional_uint64_t ".to_owned(),
        Slot::OptionalInteger => "rocpd_rs_optional_int64_t ".to_owned(),
        Slot::Real => "double ".to_owned(),
        Slot::OptionalReal => "rocpd_rs_optional_double_t ".to_owned(),
        Slot::Text => "const char *".to_owned(),
        Slot::Blob => "const void *".to_owned(),
        Slot::Any => "rocpd_rs_value_t ".to_owned(),
        Slot::Choice => format!("{} ", interface.choice(field.target()).c_name),
        Slot::Handle => format!("{} ", interface.handle(field.target()).c_name),
        Slot::Shared | Slot::Nested | Slot::List => {
            format!("const {} *", interface.record(field.target()).c_name)
        }
    };
    let mut text = format!("    {first}{};\n", member.c_name);
    match &member.second_name {
        Some(name) if member.slot == Slot::Shared => {
            text += &comment("    ", "Or one that has been written.");
            text += &format!("    {} {name};\n", interface.handle(field.target()).c_name);
        }
        Some(name) => text += &format!("    size_t {name};\n"),
        None => {}
    }
    text
}

fn function(name: &str, parameters: &[String]) -> String {
    with_arguments("", &format!("rocpd_rs_status_t {name}"), parameters, ";")
}

fn functions(call: &Call, record: &Struct) -> String {
    let writer = || "rocpd_rs_writer_t *writer".to_owned();
    let input = |name| format!("const {} *{name}", record.c_name);
    let output = || format!("{} *out", call.outcome);
    let mut text = function(&call.c_name, &[writer(), input("record"), output()]);
    if let Some(name) = &call.with_id {
        text += &function(name, &[writer(), "int64_t id".to_owned(), input("record"), output()]);
    }
    if let Some(name) = &call.batch {
        let (count, written) = ("size_t count".to_owned(), "size_t *written".to_owned());
        text += &function(name, &[writer(), input("records"), count, output(), written]);
    }
    text
}

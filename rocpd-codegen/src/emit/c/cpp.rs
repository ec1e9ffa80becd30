//! Emits the part of the C++ header that depends on the schema.

use super::{comment, with_arguments};
use crate::interface::{Call, Enum, Interface, Member, MemberField, Slot, Struct};
use crate::names::version_type;
use crate::plan::{FieldType, Plan};

pub(super) fn emit(plan: &Plan, interface: &Interface) -> String {
    let records = || interface.records.iter();
    let declared: String = records().map(|it| format!("struct {};\n", it.name)).collect();
    let handles = interface.handles.iter().map(|it| {
        format!(
            "template <>\nstruct HandleOf<records::{}> {{ using Type = {}; }};\n",
            it.kind, it.c_name
        )
    });
    let enums = interface.enums.iter().map(choice);
    let to_c = records().map(|it| conversion("records", it));
    let items_to_c = interface.items.iter().map(|it| conversion("items", it) + &offer(it));
    [
        namespace("records", [declared]),
        namespace("detail", [handles.collect()]),
        namespace("records", enums.chain(records().map(definition))),
        namespace("items", interface.items.iter().map(definition)),
        namespace("detail", to_c.chain(items_to_c)),
        namespace("writers", interface.calls.iter().map(writer)),
        policies(plan, interface),
    ]
    .join("\n")
}

fn namespace(name: &str, parts: impl IntoIterator<Item = String>) -> String {
    let parts: String = parts.into_iter().map(|part| part + "\n").collect();
    format!("namespace {name} {{\n\n{parts}}} // namespace {name}\n")
}

fn choice(choice: &Enum) -> String {
    let mut text = comment("", &choice.doc);
    text += &format!("enum class {} : std::int64_t {{\n", choice.name);
    for value in &choice.values {
        text += &format!("    {} = {},\n", value.variant, value.c_name);
    }
    text + "};\n"
}

/// An aggregate that owns its values.
fn definition(own: &Struct) -> String {
    let mut text = comment("", &own.doc) + &format!("struct {} {{\n", own.name);
    for (member, field) in own.fields() {
        let (name, value) = (&member.c_name, value_type(member, field));
        text += &comment("    ", &field.doc);
        text += &match member.slot {
            Slot::OptionalInteger | Slot::OptionalReal => {
                format!("    std::optional<{value}> {name}{{}};\n")
            }
            _ if field.is_required => format!("    rocpd_rs::Required<{value}> {name};\n"),
            Slot::Text | Slot::Blob | Slot::Nested => {
                format!("    std::optional<{value}> {name}{{}};\n")
            }
            _ => format!("    {value} {name}{{}};\n"),
        };
    }
    text + "};\n"
}

fn value_type(member: &Member, field: &MemberField) -> String {
    let target = format!("records::{}", field.target());
    match member.slot {
        _ if field.field_type == FieldType::Unsigned => "std::uint64_t".to_owned(),
        Slot::Integer | Slot::OptionalInteger => "std::int64_t".to_owned(),
        Slot::Real | Slot::OptionalReal => "double".to_owned(),
        Slot::Text => "std::string".to_owned(),
        Slot::Blob => "rocpd_rs::Bytes".to_owned(),
        Slot::Any => "rocpd_rs::Value".to_owned(),
        Slot::Choice | Slot::Nested => target,
        Slot::Handle => format!("rocpd_rs::Handle<{target}>"),
        Slot::Shared => format!("rocpd_rs::Shared<{target}>"),
        Slot::List => format!("std::vector<{target}>"),
    }
}

/// The function that makes the C struct, which borrows from the C++ one.
fn conversion(namespace: &str, own: &Struct) -> String {
    let parameters = [
        format!("[[maybe_unused]] const {namespace}::{} &from", own.name),
        "[[maybe_unused]] Arena &arena".to_owned(),
    ];
    let mut text = with_arguments("", &format!("inline {} to_c", own.c_name), &parameters, " {");
    text += &format!("    auto to = blank<{}>();\n", own.c_name);
    for (member, field) in own.fields() {
        let (name, second) = (&member.c_name, member.second_name.as_deref().unwrap_or_default());
        let is_optional = matches!(member.slot, Slot::OptionalInteger | Slot::OptionalReal);
        let unwrap = if field.is_required && !is_optional { ".value" } else { "" };
        let from = format!("from.{name}{unwrap}");
        let value = match member.slot {
            Slot::Integer | Slot::Real | Slot::Handle => from.clone(),
            Slot::OptionalInteger | Slot::OptionalReal => {
                format!("{{{from}.value_or(0), {from}.has_value()}}")
            }
            Slot::Text => format!("c_text({from}, \"{}.{}\")", own.name, field.name),
            Slot::Blob => format!("c_bytes({from}, to.{second})"),
            Slot::Any => format!("c_value({from})"),
            Slot::Choice => format!("static_cast<std::int64_t>({from})"),
            Slot::Shared => format!("arena.one({from}.value)"),
            Slot::Nested => format!("arena.one({from})"),
            Slot::List => format!("arena.all({from})"),
        };
        text += &format!("    to.{name} = {value};\n");
        match member.slot {
            Slot::Shared => text += &format!("    to.{second} = {from}.handle;\n"),
            Slot::List => text += &format!("    to.{second} = {from}.size();\n"),
            _ => {}
        }
    }
    text + "    return to;\n}\n"
}

fn offer(item: &Struct) -> String {
    let parameters = [
        "rocpd_rs_recorder_t *recorder".to_owned(),
        format!("const items::{} &item", item.name),
        "Arena &arena".to_owned(),
    ];
    let head = with_arguments("", "inline rocpd_rs_status_t offer_item", &parameters, " {");
    format!("\n{head}    return {}(recorder, arena.one(item));\n}}\n", item.offer_function())
}

/// The base class that gives a writer the calls for one kind.
fn writer(call: &Call) -> String {
    let Call { kind, method, outcome, .. } = call;
    let record = || format!("const records::{kind} &record");
    let function = |head: String, parameters: &[String], helper: &str, arguments: String| {
        with_arguments("    ", &head, parameters, " {")
            + &format!(
                "        return detail::{helper}(static_cast<Derived &>(*this), {arguments});\n"
            )
            + "    }\n"
    };
    let mut text = format!("template <class Derived>\nstruct Write{kind} {{\n");
    let arguments = format!("{}, record", call.c_name);
    text += &function(format!("{outcome} {method}"), &[record()], "write", arguments);
    if let Some(name) = &call.with_id {
        let parameters = ["std::int64_t id".to_owned(), record()];
        let arguments = format!("{name}, id, record");
        text += &function(format!("{outcome} {method}_as"), &parameters, "write_as", arguments);
    }
    if let Some(name) = &call.batch {
        let head = format!("std::vector<{outcome}> {method}_batch");
        let parameters = [format!("const std::vector<records::{kind}> &batch")];
        text += &function(head, &parameters, "write_batch", format!("{name}, batch"));
    }
    text + "};\n"
}

fn policies(plan: &Plan, interface: &Interface) -> String {
    let calls = |kinds: Vec<&Call>| {
        let bases: Vec<_> =
            kinds.iter().map(|it| format!("writers::Write{}<Derived>", it.kind)).collect();
        let colon = if bases.is_empty() { "" } else { " : " };
        let bases = bases.join(",\n                   ");
        format!("    template <class Derived>\n    struct Calls{colon}{bases} {{}};\n}};\n")
    };
    let mut parts = Vec::new();
    for version in &plan.versions {
        let (name, policy) = (version.name(), version_type(version.name()));
        let held = interface.calls.iter().filter(|call| version.mapping(&call.kind).is_some());
        let mut text = comment("", &format!("Schema {name}, chosen at compile time."));
        text +=
            &format!("struct {policy} {{\n    static constexpr const char *name = {name:?};\n\n");
        text += &calls(held.collect());
        if let Some(major) = name.strip_suffix(".0.0") {
            text += &format!("using {} = {policy};\n", version_type(major));
        }
        parts.push(text);
    }
    if let Some(latest) = plan.versions.last() {
        let doc = comment("", "The version with the highest number that this header knows.");
        parts.push(format!("{doc}using Latest = {};\n", version_type(latest.name())));
    }
    let doc =
        comment("", "A version that is chosen at run time. It has the calls of all versions.");
    let all = calls(interface.calls.iter().collect());
    parts.push(format!("{doc}struct AnyVersion {{\n    const char *name;\n\n{all}"));
    parts.join("\n")
}

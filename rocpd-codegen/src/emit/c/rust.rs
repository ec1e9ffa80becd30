//! Emits the Rust side of the C interface: the same structs, what they mean, and the functions.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use crate::Files;
use crate::emit::ORIGIN;
use crate::emit::source::Source;
use crate::interface::{Call, Enum, Interface, Member, MemberField, Slot, Struct};
use crate::names::ident;
use crate::plan::FieldType;

pub(super) fn emit(interface: &Interface) -> Files {
    let mut list = Source::new(ORIGIN, "Everything that depends on the schema.");
    list.add(quote! {
        mod functions;
        #[allow(non_camel_case_types, unused_variables)]
        mod structs;
    });

    let mut structs = Source::new(ORIGIN, "The header's structs and enums, and what they mean.");
    structs.add(quote! {
        use rocpd_capture::items;
        use rocpd_model::records;
        use crate::members as c;
        use crate::sized::{Input, Output, SizedStruct};
        use crate::status::Result;
    });
    for choice in &interface.enums {
        structs.add(choice_impl(choice));
    }
    for record in &interface.records {
        structs.add(definition(interface, record));
        structs.add(input_impl("records", record));
    }
    for reference in &interface.references {
        structs.add(definition(interface, reference));
        structs.add(output_impl(reference));
    }
    for item in &interface.items {
        structs.add(definition(interface, item));
        structs.add(input_impl("items", item));
    }

    let doc =
        "The header's functions. Each `unsafe` block passes on what the header asks of callers.";
    let mut functions = Source::new(ORIGIN, doc);
    functions.add(quote! {
        use rocpd_model::{AnyWriter, records};
        use super::structs::*;
        use crate::members::Handle;
        use crate::recorder::{self, Recorder};
        use crate::status::Status;
        use crate::writer::{self, Writer};
    });
    for call in &interface.calls {
        functions.add(writer_functions(interface, call));
    }
    for item in &interface.items {
        functions.add(offer_function(item));
    }
    let files = [("mod.rs", list), ("structs.rs", structs), ("functions.rs", functions)];
    files.into_iter().map(|(name, source)| (name.to_owned(), source.finish())).collect()
}

fn choice_impl(choice: &Enum) -> TokenStream {
    let name = ident(&choice.name);
    let numbers = choice.values.iter().map(|value| Literal::usize_unsuffixed(value.number));
    let variants = choice.values.iter().map(|value| ident(&value.variant));
    quote! {
        impl c::Numbered for records::#name {
            const NUMBERS: &[(i64, Self)] = &[#((#numbers, Self::#variants)),*];
        }
    }
}

fn member_type(interface: &Interface, member: &Member) -> TokenStream {
    let Some(field) = &member.field else {
        let words = Literal::usize_unsuffixed(member.slot.words());
        return quote!(c::Unused<#words>);
    };
    let number = match field.field_type {
        FieldType::Unsigned => quote!(u64),
        FieldType::Real => quote!(f64),
        _ => quote!(i64),
    };
    let in_rust = || ident(field.target());
    let in_c = || ident(&interface.record(field.target()).c_name);
    let generic = |name: &str, argument: TokenStream| {
        let name = ident(name);
        quote!(c::#name<#argument>)
    };
    let of_record = |name: &str, record| generic(name, quote!(records::#record));
    let of_struct = |name: &str, inner| generic(name, quote!(#inner));
    match member.slot {
        Slot::Integer | Slot::Real => number,
        Slot::OptionalInteger | Slot::OptionalReal => generic("Optional", number),
        Slot::Text => quote!(c::Text),
        Slot::Blob => quote!(c::Blob),
        Slot::Any => quote!(c::Value),
        Slot::Choice => of_record("Choice", in_rust()),
        Slot::Handle => of_record("Handle", in_rust()),
        Slot::Shared => of_struct("Shared", in_c()),
        Slot::Nested => of_struct("Nested", in_c()),
        Slot::List => of_struct("List", in_c()),
    }
}

fn definition(interface: &Interface, own: &Struct) -> TokenStream {
    let (name, text) = (ident(&own.c_name), &own.c_name);
    let members = own.members.iter().map(|member| ident(&member.c_name));
    let types = own.members.iter().map(|member| member_type(interface, member));
    let sizes = own.sizes.iter().copied().map(Literal::usize_unsuffixed);
    let size = Literal::usize_unsuffixed(own.sizes.iter().copied().max().unwrap_or_default());
    quote! {
        #[repr(C)]
        pub struct #name { struct_size: usize, #(#members: #types,)* }

        const _: () = assert!(size_of::<#name>() == #size);

        #[doc = " Safety: it begins with its size, and any bytes are valid for its members."]
        unsafe impl SizedStruct for #name {
            const NAME: &str = #text;
            const SIZES: &[usize] = &[#(#sizes),*];
        }
    }
}

/// What an error calls a field.
fn label(own: &Struct, field: &MemberField) -> String {
    format!("{}.{}", own.name, field.name)
}

/// A member's value, in an `Option` if `is_optional`.
fn value(own: &Struct, member: &Member, field: &MemberField, is_optional: bool) -> TokenStream {
    let (name, label) = (ident(&member.c_name), label(own, field));
    if member.slot.is_bare() {
        let bare = if field.is_narrow {
            quote!(c::narrow(self.#name, #label)?)
        } else {
            quote!(self.#name)
        };
        return if is_optional { quote!(Some(#bare)) } else { bare };
    }
    let get = match member.slot {
        _ if field.is_narrow => quote!(self.#name.narrow(#label)?),
        Slot::OptionalInteger | Slot::OptionalReal | Slot::Handle => quote!(self.#name.get()),
        _ => quote!(self.#name.get(#label)?),
    };
    if is_optional { get } else { quote!(c::required(#get, #label)?) }
}

fn path(field: &MemberField) -> TokenStream {
    let steps = field.path.split('.').map(|step| match step.split_once('[') {
        Some((name, index)) => format!("{}[{index}", ident(name)),
        None => ident(step).to_string(),
    });
    steps.collect::<Vec<_>>().join(".").parse().expect("a path is made of names and indexes")
}

/// The statement that sets a field which `begin` has left at its default.
fn assignment(own: &Struct, member: &Member, field: &MemberField) -> TokenStream {
    let (name, path, label) = (ident(&member.c_name), path(field), label(own, field));
    if matches!(member.slot, Slot::Text | Slot::Shared | Slot::List) && !field.is_required {
        return quote!(self.#name.put(&mut to.#path, #label)?;);
    }
    let value = value(own, member, field, !field.is_plain);
    quote!(to.#path = #value;)
}

fn input_impl(module: &str, own: &Struct) -> TokenStream {
    let (is_record, module) = (module == "records", ident(module));
    let (c_name, name, new) =
        (ident(&own.c_name), ident(&own.name), format_ident!("New{}", own.name));
    let (mut required, mut statements) = (Vec::new(), Vec::new());
    for member in &own.members {
        match &member.field {
            Some(field) if is_record && field.is_required => {
                let (path, value) = (path(field), value(own, member, field, false));
                required.push(quote!(#path: #value));
            }
            Some(field) => statements.push(assignment(own, member, field)),
            None => {
                let (name, label) =
                    (ident(&member.c_name), format!("{}.{}", own.name, member.c_name));
                statements.push(quote!(self.#name.check(#label)?;));
            }
        }
    }
    let begun = if required.is_empty() {
        quote!(Self::Rust::default())
    } else {
        quote!(records::#new { #(#required,)* }.build())
    };
    quote! {
        impl Input for #c_name {
            type Rust = #module::#name;
            #[inline(always)]
            fn begin(&self) -> Result<Self::Rust> { Ok(#begun) }
            #[inline]
            fn complete(&self, to: &mut Self::Rust) -> Result<()> { #(#statements)* Ok(()) }
        }
    }
}

fn output_impl(own: &Struct) -> TokenStream {
    let (c_name, name) = (ident(&own.c_name), ident(&own.name));
    let members = own.members.iter().map(|member| {
        let value = match &member.field {
            None => quote!(c::Unused::ZERO),
            Some(field) => {
                let path = path(field);
                let handle =
                    if field.is_plain { quote!(Some(from.#path)) } else { quote!(from.#path) };
                quote!(c::Handle::new(#handle))
            }
        };
        let name = ident(&member.c_name);
        quote!(#name: #value)
    });
    quote! {
        impl Output for #c_name {
            type Rust = records::#name;
            #[inline]
            fn from_rust(from: Self::Rust) -> Self {
                Self { struct_size: size_of::<Self>(), #(#members,)* }
            }
        }
    }
}

fn function(name: &str, parameters: TokenStream, call: TokenStream) -> TokenStream {
    let name = ident(name);
    quote! {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn #name(#parameters) -> Status { unsafe { #call } }
    }
}

fn writer_functions(interface: &Interface, call: &Call) -> TokenStream {
    let (input, kind) = (ident(&interface.record(&call.kind).c_name), ident(&call.kind));
    let (method, outcome) = (ident(&call.method), ident(&call.outcome));
    let is_handle = call.outcome == interface.handle(&call.kind).c_name;
    let output = if is_handle { quote!(Handle<records::#kind>) } else { quote!(#outcome) };
    let mut functions = function(
        &call.c_name,
        quote!(writer: *const Writer, record: *const #input, out: *mut #output),
        quote!(writer::write(writer, record, out, AnyWriter::#method)),
    );
    if let Some(name) = &call.with_id {
        let method = format_ident!("{method}_as");
        functions.extend(function(
            name,
            quote!(writer: *const Writer, id: i64, record: *const #input, out: *mut #output),
            quote!(writer::write(writer, record, out, |writer, record| writer.#method(id, record))),
        ));
    }
    if let Some(name) = &call.batch {
        functions.extend(function(
            name,
            quote!(
                writer: *const Writer, records: *const #input, count: usize, out: *mut #output,
                written: *mut usize
            ),
            quote!(writer::write_batch(writer, records, count, out, written, AnyWriter::#method)),
        ));
    }
    functions
}

fn offer_function(item: &Struct) -> TokenStream {
    let input = ident(&item.c_name);
    function(
        &item.offer_function(),
        quote!(recorder: *const Recorder, item: *const #input),
        quote!(recorder::offer(recorder, item)),
    )
}

//! Decides the C interface: its structs, the place of each member, its enums and its functions.
//!
//! The two headers and the Rust side of the border are all emitted from this, so they agree.

mod items;
mod kinds;
mod layout;
mod names;

use std::sync::Arc;

pub(crate) use layout::Slot;
use names::Names;

use crate::fault::Faults;
use crate::plan::{FieldType, Plan};
use crate::{Numbering, Script};

pub(crate) struct Interface {
    pub enums: Vec<Enum>,
    pub handles: Vec<HandleType>,
    /// Each comes after those that it holds.
    pub records: Vec<Struct>,
    /// What writing a record gives back.
    pub references: Vec<Struct>,
    /// What the recorder takes.
    pub items: Vec<Struct>,
    pub calls: Vec<Call>,
}

/// A CHECK list.
pub(crate) struct Enum {
    pub name: String,
    pub c_name: String,
    pub doc: String,
    pub values: Vec<EnumValue>,
}

pub(crate) struct EnumValue {
    pub variant: String,
    pub c_name: String,
    /// Never 0, which stands for no value.
    pub number: usize,
    pub doc: String,
}

pub(crate) struct HandleType {
    pub kind: String,
    pub c_name: String,
}

pub(crate) struct Struct {
    /// The name of the Rust struct that it stands for.
    pub name: String,
    pub c_name: String,
    pub doc: String,
    /// All that follows `struct_size`.
    pub members: Vec<Member>,
    /// Its size in bytes in each header that has been generated.
    pub sizes: Vec<usize>,
}

pub(crate) struct Member {
    pub c_name: String,
    /// A list's count, a blob's size or a shared row's handle.
    pub second_name: Option<String>,
    pub slot: Slot,
    /// `None` for a field that the schema has lost. Its place stays.
    pub field: Option<MemberField>,
}

/// The Rust field that a member fills.
#[derive(Clone)]
pub(crate) struct MemberField {
    /// What it is called in C, unless that is taken.
    pub name: String,
    /// The way to it in Rust, such as `span.start` or `grid[0]`.
    pub path: String,
    pub field_type: FieldType,
    /// The name of its enum.
    pub choice: Option<String>,
    /// Whether callers must give it.
    pub is_required: bool,
    /// Whether its Rust type has no `Option`.
    pub is_plain: bool,
    /// Whether it is a number of less than 64 bits.
    pub is_narrow: bool,
    pub doc: String,
}

/// One of the writer's methods.
pub(crate) struct Call {
    pub kind: String,
    pub method: String,
    pub c_name: String,
    /// The C type that it gives back.
    pub outcome: String,
    /// The function that writes an array of them.
    pub batch: Option<String>,
    /// The function that registers one under a row id.
    pub with_id: Option<String>,
}

impl Interface {
    /// `base` is the part of the header that is written by hand, whose names are taken.
    pub fn new(
        plan: &Plan,
        items: Option<&Arc<Script>>,
        base: &str,
        numbering: &mut Numbering,
        faults: &mut Faults,
    ) -> Self {
        let mut builder = Builder { plan, names: Names::beside(base), numbering, faults };
        // These go first, so that no new table can take a name of theirs.
        let items = items.map(|script| builder.items(script)).unwrap_or_default();
        Self { items, ..builder.kinds() }
    }

    pub fn record(&self, kind: &str) -> &Struct {
        self.records.iter().find(|it| it.name == kind).expect("every kind has a struct")
    }

    pub fn handle(&self, kind: &str) -> &HandleType {
        self.handles.iter().find(|it| it.kind == kind).expect("every kind has a handle")
    }

    pub fn choice(&self, name: &str) -> &Enum {
        self.enums.iter().find(|it| it.name == name).expect("every CHECK list has an enum")
    }
}

impl Struct {
    /// The members that have a field.
    pub fn fields(&self) -> impl Iterator<Item = (&Member, &MemberField)> {
        self.members.iter().filter_map(|member| Some((member, member.field.as_ref()?)))
    }

    /// The function that hands an item to the recorder.
    pub fn offer_function(&self) -> String {
        names::offer_function(&self.name)
    }
}

impl MemberField {
    /// The kind that it holds or points at, or else its enum.
    pub fn target(&self) -> &str {
        self.field_type.kind().or(self.choice.as_deref()).unwrap_or_default()
    }
}

struct Builder<'a> {
    plan: &'a Plan<'a>,
    names: Names,
    numbering: &'a mut Numbering,
    faults: &'a mut Faults,
}

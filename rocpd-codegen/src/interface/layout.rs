//! Gives each member a place in its struct that it keeps for good.
//!
//! The numbering has a struct's members as `NAME=SLOT`, in the order in which they first appeared.
//! Every slot is a multiple of 8 bytes, so a struct has no padding that a later member could fill.

use std::collections::HashSet;

use super::{Builder, Member, MemberField, names};
use crate::plan::FieldType;
use crate::template::Place;

const WORD: usize = 8;

/// How a member is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    Integer,
    OptionalInteger,
    Real,
    OptionalReal,
    Text,
    Blob,
    Any,
    Choice,
    Handle,
    Shared,
    Nested,
    List,
}

/// Each slot, with its name in the numbering and its size in words.
const SLOTS: [(Slot, &str, usize); 12] = [
    (Slot::Integer, "int", 1),
    (Slot::OptionalInteger, "int?", 2),
    (Slot::Real, "real", 1),
    (Slot::OptionalReal, "real?", 2),
    (Slot::Text, "text", 1),
    (Slot::Blob, "blob", 2),
    (Slot::Any, "any", 5),
    (Slot::Choice, "enum", 1),
    (Slot::Handle, "handle", 2),
    (Slot::Shared, "shared", 3),
    (Slot::Nested, "nested", 1),
    (Slot::List, "list", 2),
];

impl Slot {
    fn of(field: &MemberField) -> Self {
        match field.field_type {
            FieldType::Integer | FieldType::Unsigned if field.is_plain => Self::Integer,
            FieldType::Integer | FieldType::Unsigned => Self::OptionalInteger,
            FieldType::Real if field.is_plain => Self::Real,
            FieldType::Real => Self::OptionalReal,
            FieldType::Text => Self::Text,
            FieldType::Blob => Self::Blob,
            FieldType::Any => Self::Any,
            FieldType::Choice(_) => Self::Choice,
            FieldType::Handle(_) => Self::Handle,
            FieldType::Shared(_) => Self::Shared,
            FieldType::Nested(_) => Self::Nested,
            FieldType::List(_) => Self::List,
        }
    }

    fn name_and_words(self) -> (&'static str, usize) {
        let entry = SLOTS.iter().find(|(slot, ..)| *slot == self).expect("every slot is listed");
        (entry.1, entry.2)
    }

    pub fn words(self) -> usize {
        self.name_and_words().1
    }

    /// Whether it is a number that cannot be left out.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Integer | Self::Real)
    }

    /// A version that sorts before a kind's first one can change what is required of it. A number
    /// then keeps the slot that it has.
    fn holds(self, field: &MemberField) -> bool {
        [true, false]
            .iter()
            .any(|&is_plain| self == Self::of(&MemberField { is_plain, ..field.clone() }))
    }

    fn second_member(self) -> Option<&'static str> {
        match self {
            Self::Blob => Some("size"),
            Self::Shared => Some("handle"),
            Self::List => Some("count"),
            _ => None,
        }
    }
}

fn parse(entry: &str) -> Option<(String, Slot)> {
    let (name, slot_name) = entry.split_once('=')?;
    let (slot, ..) = SLOTS.iter().find(|(_, known, _)| *known == slot_name)?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.to_owned(), *slot))
}

impl Builder<'_> {
    /// The members of the struct that the numbering calls `name`, and all sizes that it has had.
    pub(super) fn lay_out(
        &mut self,
        name: &str,
        mut fields: Vec<MemberField>,
        place: &Place,
    ) -> (Vec<Member>, Vec<usize>) {
        let list = format!("c.{name}");
        let mut slots = Vec::new();
        for entry in self.numbering.names(&list) {
            let Some((known, slot)) = parse(entry) else {
                self.faults
                    .add(place, format!("the numbering of `{list}` is damaged at `{entry}`"));
                continue;
            };
            let position = fields.iter().position(|it| it.name == known && slot.holds(it));
            slots.push((known, slot, position.map(|position| fields.remove(position))));
        }
        for field in fields {
            if slots.iter().any(|(known, ..)| *known == field.name) {
                let message = format!("`{name}.{}` has changed its type", field.name);
                self.faults.warn(place, message).help(
                    "it gets a new place in the C struct, and programs that set the old one get an error",
                );
            }
            let slot = Slot::of(&field);
            self.numbering.number(&list, &format!("{}={}", field.name, slot.name_and_words().0));
            slots.push((field.name.clone(), slot, Some(field)));
        }

        let mut taken = HashSet::from(["struct_size".to_owned()]);
        let mut members = Vec::new();
        for (known, slot, field) in slots {
            let wanted = if field.is_some() { known } else { format!("unused_{known}") };
            let c_name = names::member(&wanted, &mut taken);
            let second = slot.second_member().filter(|_| field.is_some());
            let second_name = second.map(|it| names::member(&format!("{wanted}_{it}"), &mut taken));
            members.push(Member { c_name, second_name, slot, field });
        }
        let sizes = self.sizes(&list, &members, place);
        (members, sizes)
    }

    fn sizes(&mut self, list: &str, members: &[Member], place: &Place) -> Vec<usize> {
        let list = format!("{list}.sizes");
        let size = WORD * (1 + members.iter().map(|member| member.slot.words()).sum::<usize>());
        self.numbering.number(&list, &size.to_string());
        let mut sizes = Vec::new();
        for entry in self.numbering.names(&list) {
            match entry.parse() {
                Ok(earlier) if (WORD..=size).contains(&earlier) => sizes.push(earlier),
                _ => {
                    let message = format!("the numbering of `{list}` is damaged at `{entry}`");
                    self.faults.add(place, message).help("a C struct never loses a member");
                }
            }
        }
        sizes
    }
}

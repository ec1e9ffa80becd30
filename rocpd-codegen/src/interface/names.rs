//! Every C name that is made from an SQL name.

use std::collections::{HashMap, HashSet};

use crate::fault::Faults;
use crate::names::snake;
use crate::template::Place;

/// The keywords of C and C++, and the lower-case macros of their compilers and libraries.
const UNUSABLE: &str = "\
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await \
    co_return co_yield compl complex concept const const_cast consteval constexpr constinit \
    continue contract_assert decltype default delete do double dynamic_cast else enum errno \
    explicit export extern false float for friend goto i386 if imaginary inline int linux long \
    math_errhandling mutable namespace new noexcept noreturn not not_eq nullptr operator or or_eq \
    private protected public register reinterpret_cast requires restrict return sa_handler short \
    si_addr si_pid si_status si_uid si_value signed sizeof st_atime st_ctime st_mtime static \
    static_assert static_cast stderr stdin stdout struct switch template this thread_local throw \
    true try typedef typeid typename typeof typeof_unqual union unix unsigned using virtual void \
    volatile while xor xor_eq";

/// The names that a program sees at its top level.
pub(super) struct Names {
    reserved: HashSet<String>,
    defined: HashMap<String, Place>,
}

impl Names {
    /// Every word of `header` is taken.
    pub fn beside(header: &str) -> Self {
        let words = header.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        Self { reserved: words.map(str::to_owned).collect(), defined: HashMap::new() }
    }

    /// A name that the SQL's names must give way to.
    pub fn reserve(&mut self, name: String) -> String {
        self.reserved.insert(name.clone());
        name
    }

    /// A reserved name gets an underscore. Of two from the SQL neither can give way, since which
    /// came first may change with a later version.
    pub fn define(&mut self, mut name: String, place: &Place, faults: &mut Faults) -> String {
        while self.reserved.contains(&name) {
            name.push('_');
        }
        if let Some(other) = self.defined.insert(name.clone(), place.clone()) {
            faults
                .add(place, format!("two things would be called `{name}` in C"))
                .other(&other)
                .help("rename one of them, as with `@record NAME` or `@field NAME`");
        }
        name
    }
}

pub(super) fn function(name: &str) -> String {
    format!("rocpd_rs_{name}")
}

pub(super) fn offer_function(item: &str) -> String {
    function(&format!("offer_{}", snake(item)))
}

pub(super) fn type_name(name: &str, suffix: &str) -> String {
    format!("rocpd_rs_{}{suffix}_t", snake(name))
}

pub(super) fn constant(enum_name: &str, variant: &str) -> String {
    format!("rocpd_rs_{}_{}", snake(enum_name), snake(variant)).to_uppercase()
}

/// A name for a member that none of the `taken` ones before it has.
pub(super) fn member(name: &str, taken: &mut HashSet<String>) -> String {
    let starts_with_letter = name.starts_with(|c: char| c.is_ascii_alphabetic());
    let mut name = if starts_with_letter { name.to_owned() } else { format!("field_{name}") };
    // In C++, a member must not have the name of a type that its struct uses.
    if name.ends_with("_t") || UNUSABLE.split(' ').any(|word| word == name) {
        name.push('_');
    }
    while !taken.insert(name.clone()) {
        name.push('_');
    }
    name
}

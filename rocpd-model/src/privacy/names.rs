//! Replaces the names of users and hosts in text.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashMap;

const MIN_NAME_BYTES: usize = 3;

/// An account or a machine with such a name identifies nobody, and reports depend on these words
/// in categories, operators and JSON keys.
#[rustfmt::skip]
const COMMON_WORDS: &[&str] = &[
    "admin", "app", "default", "dev", "docker", "guest", "nobody", "root", "runner", "test",
    "ubuntu", "user", "users", "host", "local", "localdomain", "localhost", "main", "master",
    "node", "server", "worker", "false", "none", "null", "true",
    "amd", "annotation", "api", "aten", "compute", "copy", "core", "cpu", "cuda", "device", "driver",
    "function", "gpu", "hip", "hsa", "jax", "kernel", "marker", "memcpy", "memory", "memset", "nccl",
    "python", "pytorch", "range", "rank", "rccl", "rocm", "runtime", "step", "stream", "torch",
    "flags", "message", "name", "size", "type", "add", "div", "max", "min", "mul", "sum",
];

/// Whether the bytes on both sides of `place` begin another word or number.
pub(super) fn is_whole_word(text: &str, place: Range<usize>) -> bool {
    is_boundary(text, place.start) && is_boundary(text, place.end)
}

fn is_boundary(text: &str, position: usize) -> bool {
    let (Some(before), Some(after)) =
        (text.as_bytes()[..position].last(), text.as_bytes().get(position))
    else {
        return true;
    };
    !(before.is_ascii_alphabetic() && after.is_ascii_alphabetic()
        || before.is_ascii_digit() && after.is_ascii_digit())
}

pub(super) fn is_ip_address(name: &str) -> bool {
    name.parse::<std::net::Ipv4Addr>().is_ok()
}

/// The names to replace. Each gets its own alias, so that texts which differed still differ.
#[derive(Default)]
pub(super) struct Names {
    aliases: HashMap<String, String>,
    lengths: BTreeSet<usize>,
}

impl Names {
    /// Adds a name, whose alias will be such as `<user1>` if `role` is `user`.
    pub fn add(&mut self, role: &str, name: &str) {
        let is_name = name.len() >= MIN_NAME_BYTES
            && name.chars().all(|c| c.is_alphanumeric() || "._-@".contains(c))
            && (name.contains(char::is_alphabetic) || is_ip_address(name));
        // A machine can be named after its GPU, whose architecture the roofline needs.
        let is_common = COMMON_WORDS.contains(&name) || is_architecture(name);
        if is_name && !is_common && !self.aliases.contains_key(name) {
            let alias = format!("<{role}{}>", self.aliases.len() + 1);
            self.aliases.insert(name.to_owned(), alias);
            self.lengths.insert(name.len());
        }
    }

    /// The text with aliases for its names, or `None` if it has none.
    pub fn replace(&self, text: &str) -> Option<String> {
        let mut replaced = String::new();
        let mut copied = 0;
        for (start, _) in text.char_indices() {
            if start < copied || !is_boundary(text, start) {
                continue;
            }
            for end in self.lengths.iter().rev().map(|length| start + length) {
                if let Some(word) = text.get(start..end)
                    && is_boundary(text, end)
                    && let Some(alias) = self.aliases.get(word)
                {
                    replaced.extend([&text[copied..start], alias]);
                    copied = end;
                    break;
                }
            }
        }
        (copied > 0).then(|| replaced + &text[copied..])
    }
}

fn is_architecture(name: &str) -> bool {
    name.strip_prefix("gfx").is_some_and(|model| model.chars().all(|c| c.is_ascii_hexdigit()))
}

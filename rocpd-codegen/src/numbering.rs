//! The numbers of the C interface. They never change, though a new version may sort between two that exist.

use std::collections::BTreeMap;
use std::fmt;

const HEADER: &str = "\
# Kept by `cargo xtask gen-schema`. Each line is a list, and a name's number is its place in it.
# Names are only ever added at the end, since programs that are already built rely on the numbers.
";

/// Lists of names, such as an enum's variants, each in the order in which they first appeared.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Numbering {
    lists: BTreeMap<String, Vec<String>>,
}

impl Numbering {
    /// Reads what [`Display`](fmt::Display) wrote. Fails with a line that is not a list.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut lists = BTreeMap::new();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let Some((list, names)) = line.split_once(':') else {
                return Err(format!("line {number} is not `LIST: NAME NAME ...`"));
            };
            let names = names.split_whitespace().map(str::to_owned).collect();
            if lists.insert(list.trim().to_owned(), names).is_some() {
                return Err(format!("line {number} gives the list `{list}` again"));
            }
        }
        Ok(Self { lists })
    }

    /// The names that `list` has so far.
    pub(crate) fn names(&self, list: &str) -> &[String] {
        self.lists.get(list).map_or(&[], Vec::as_slice)
    }

    /// The number of `name` in `list`. A new name gets the next one.
    pub(crate) fn number(&mut self, list: &str, name: &str) -> usize {
        let names = self.lists.entry(list.to_owned()).or_default();
        if let Some(number) = names.iter().position(|known| known == name) {
            return number;
        }
        names.push(name.to_owned());
        names.len() - 1
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HEADER)?;
        for (list, names) in &self.lists {
            writeln!(f, "{list}: {}", names.join(" "))?;
        }
        Ok(())
    }
}

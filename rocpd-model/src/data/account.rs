//! The count of values that could not be kept as they were.

use std::collections::BTreeMap;
use std::fmt;

/// How many values were left out, and how many were made up, by what they were.
///
/// A key is a field such as `Agent.user_name`, a kind such as `Sample`, or a short description.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// Values that had no place, or that could not be read exactly.
    pub dropped: BTreeMap<String, u64>,
    /// Values that were required and missing.
    pub invented: BTreeMap<String, u64>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Dropped,
    Invented,
}

impl Account {
    /// Whether everything was kept as it was.
    pub fn is_empty(&self) -> bool {
        self.dropped.is_empty() && self.invented.is_empty()
    }

    /// Adds the counts of `other`.
    pub fn merge(&mut self, other: &Self) {
        other.dropped.iter().for_each(|(what, n)| self.count(Change::Dropped, what, *n));
        other.invented.iter().for_each(|(what, n)| self.count(Change::Invented, what, *n));
    }

    /// A line for each entry, such as `dropped 2 Agent.user_name`.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let dropped = self.dropped.iter().map(|(what, n)| format!("dropped {n} {what}"));
        dropped.chain(self.invented.iter().map(|(what, n)| format!("invented {n} {what}")))
    }

    /// Counts values that were left out.
    pub fn leave_out(&mut self, what: &str, count: u64) {
        self.count(Change::Dropped, what, count);
    }

    /// Counts missing values that were filled in with a placeholder.
    pub fn fill_in(&mut self, what: &str, count: u64) {
        self.count(Change::Invented, what, count);
    }

    pub(crate) fn count(&mut self, change: Change, what: &str, count: u64) {
        let counts = match change {
            Change::Dropped => &mut self.dropped,
            Change::Invented => &mut self.invented,
        };
        if let Some(total) = counts.get_mut(what) {
            *total += count;
        } else if count > 0 {
            counts.insert(what.to_owned(), count);
        }
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().collect::<Vec<_>>().join(", "))
    }
}

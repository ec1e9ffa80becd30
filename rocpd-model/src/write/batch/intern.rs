//! Finds the id of a value that is stored once for all records that have it, such as a string.

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::{Batch, Pending, Undo};
use crate::definition::Table;
use crate::{Result, Value};

/// A table's cache of interned values is emptied at the first commit after it holds this many.
const MAX_CACHED_VALUES: usize = 100_000;

/// A hash of some values. It has 128 bits and a random seed, so collisions are negligible.
pub(super) type Digest = u128;

/// The last short text of each length. Most records repeat a few, and comparing them costs less
/// than a digest and its look-up.
#[derive(Default)]
pub(super) struct RecentTexts([RecentText; 32]);

#[derive(Default)]
struct RecentText {
    /// `None` while the place is empty.
    table: Option<usize>,
    text: String,
    digest: Digest,
    id: i64,
}

impl RecentTexts {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn get(&self, table: usize, text: &str) -> Option<(Digest, i64)> {
        let recent = self.0.get(text.len())?;
        let is_same = recent.table == Some(table) && (text.is_empty() || recent.text == text);
        is_same.then_some((recent.digest, recent.id))
    }

    fn insert(&mut self, table: usize, text: &str, digest: Digest, id: i64) {
        if let Some(recent) = self.0.get_mut(text.len()) {
            (recent.table, recent.digest, recent.id) = (Some(table), digest, id);
            text.clone_into(&mut recent.text);
        }
    }

    pub fn clear(&mut self) {
        for recent in &mut self.0 {
            recent.table = None;
        }
    }
}

impl Pending {
    /// A unique table's cache may be emptied only when the file has all of its values.
    pub(super) fn trim_cache(&mut self) {
        if self.cached.len() >= MAX_CACHED_VALUES {
            self.cached.clear();
            self.has_forgotten = true;
        }
    }
}

impl Batch {
    #[inline]
    pub(super) fn digest(&mut self, values: &[Value<'_>]) -> Digest {
        self.scratch.clear();
        for value in values {
            let (sort, word, content): (u8, u64, &[u8]) = match *value {
                Value::Null => {
                    self.scratch.push(0);
                    continue;
                }
                Value::Integer(number) => (1, number.cast_unsigned(), &[]),
                Value::Real(number) => (2, number.to_bits(), &[]),
                Value::Text(text) => (3, text.len() as u64, text.as_bytes()),
                Value::Blob(blob) => (4, blob.len() as u64, blob),
            };
            self.scratch.push(sort);
            self.scratch.extend_from_slice(&word.to_le_bytes());
            if !content.is_empty() {
                self.scratch.extend_from_slice(content);
            }
        }
        xxh3_128_with_seed(&self.scratch, self.seed)
    }

    /// The id of a row with these values, which is added if there is none.
    ///
    /// `look_up` searches the file. Only a unique table needs it: in another, a second row for a
    /// forgotten value does no harm.
    pub fn intern(
        &mut self,
        table: usize,
        values: &[Value<'_>],
        look_up: impl FnOnce(&'static Table) -> Result<Option<i64>>,
    ) -> Result<i64> {
        let digest = self.interned_digest(values);
        let pending = &self.tables[table];
        let id = match pending.cached.get(&digest).or_else(|| pending.kept.get(&digest)) {
            Some(&id) => id,
            None => {
                let must_search = pending.has_forgotten && !pending.table.unique.is_empty();
                let stored = if must_search { look_up(pending.table)? } else { None };
                let id = match stored {
                    Some(id) => id,
                    None => self.push_row(table, self.next_id(table, None)?, values)?,
                };
                self.tables[table].cached.insert(digest, id);
                self.has_full_cache |= self.tables[table].cached.len() >= MAX_CACHED_VALUES;
                self.undo.push((table, Undo::Cached(digest)));
                id
            }
        };
        self.last_interned = Some((table, digest, id));
        if let [Value::Text(text)] = values {
            self.recent.insert(table, text, digest, id);
        }
        Ok(id)
    }

    /// What [`Self::intern`] would give for one text, if it has been given that lately.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn intern_again(&mut self, table: usize, text: &str) -> Option<i64> {
        let (digest, id) = self.recent.get(table, text)?;
        self.last_interned = Some((table, digest, id));
        Some(id)
    }

    #[inline]
    fn interned_digest(&mut self, values: &[Value<'_>]) -> Digest {
        match values {
            [Value::Text(text)] => xxh3_128_with_seed(text.as_bytes(), !self.seed),
            _ => self.digest(values),
        }
    }

    /// Notes an interned value that the file has.
    pub fn note_interned(&mut self, table: usize, id: i64, values: &[Value<'_>]) {
        let digest = self.interned_digest(values);
        if self.tables[table].cached.len() < MAX_CACHED_VALUES {
            self.tables[table].cached.insert(digest, id);
        }
    }

    /// Forgets the interned values of a table from which rows were deleted.
    pub fn forget_interned(&mut self, table: &str) {
        self.recent.clear();
        for pending in self.tables.iter_mut().filter(|pending| pending.table.name == table) {
            pending.cached.clear();
            pending.has_forgotten = true;
        }
    }

    /// Makes sure that the value that was interned last keeps its id.
    pub fn pin_last(&mut self) {
        if let Some((table, digest, id)) = self.last_interned.take()
            && self.tables[table].table.unique.is_empty()
        {
            self.keep(table, digest, id);
        }
    }

    /// Whether the digest was new.
    pub(super) fn keep(&mut self, table: usize, digest: Digest, id: i64) -> bool {
        let is_new = !self.tables[table].kept.contains_key(&digest);
        if is_new {
            self.tables[table].kept.insert(digest, id);
            self.undo.push((table, Undo::Kept(digest)));
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SchemaVersion;

    #[test]
    fn a_recent_text_is_found_only_while_it_has_its_row() {
        let mut batch = Batch::new(SchemaVersion::default().definition(), "guid");
        let is_strings = |pending: &Pending| pending.table.name == "rocpd_string";
        let table = batch.tables.iter().position(is_strings).unwrap();
        let intern =
            |batch: &mut Batch| batch.intern(table, &[Value::Text("ab")], |_| Ok(None)).unwrap();
        let id = intern(&mut batch);
        assert_eq!(batch.intern_again(table, "ab"), Some(id));
        assert_eq!(batch.intern_again(table, "ac"), None);
        assert_eq!(batch.intern_again(table + 1, "ab"), None);
        batch.reject();
        assert_eq!(batch.intern_again(table, "ab"), None);
        intern(&mut batch);
        batch.accept();
        batch.forget_interned("rocpd_string");
        assert_eq!(batch.intern_again(table, "ab"), None);
    }
}

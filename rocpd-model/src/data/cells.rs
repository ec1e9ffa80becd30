//! A column as SQLite stores it, in which any cell can be of any class.

use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::types::ValueRef;

use crate::Column;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    #[default]
    Null,
    Integer,
    Real,
    Text,
    Blob,
}

/// The distinct texts and blobs of a column.
#[derive(Debug, Clone, Default)]
pub(crate) struct Strings {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    by_hash: HashMap<u64, usize>,
    last: usize,
}

impl Strings {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u8] {
        &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn find(&self, string: &[u8]) -> Option<i64> {
        let index = *self.by_hash.get(&self.by_hash.hasher().hash_one(string))?;
        (self.get(index) == string).then_some(index as i64)
    }

    /// Its index. Of two strings with one hash, the second is added each time, which does no harm.
    #[inline]
    pub fn add(&mut self, string: &[u8]) -> i64 {
        if self.last >= self.len() || self.get(self.last) != string {
            let (hash, new) = (self.by_hash.hasher().hash_one(string), self.len());
            self.last = *self.by_hash.entry(hash).or_insert(new);
            if self.last == new || self.get(self.last) != string {
                self.bytes.extend_from_slice(string);
                self.ends.push(self.bytes.len());
                self.last = new;
            }
        }
        self.last as i64
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Cells {
    pub classes: Vec<Class>,
    /// An integer, the bits of a real, or the index of a string. It is 0 for NULL.
    pub words: Vec<i64>,
    pub strings: Arc<Strings>,
}

impl Cells {
    pub fn integers(words: Vec<i64>) -> Self {
        Self { classes: vec![Class::Integer; words.len()], words, strings: Arc::default() }
    }

    /// The values of a typed column that has `len` rows.
    pub fn of(column: Column, len: usize) -> Self {
        let class = |is_present: bool, class: Class| if is_present { class } else { Class::Null };
        match column {
            Column::Integers(numbers) if numbers.present.is_empty() => {
                Self::integers(numbers.values)
            }
            Column::Texts(texts) => {
                let mut strings = Strings::default();
                let words: Vec<i64> =
                    texts.dictionary.iter().map(|text| strings.add(text.as_bytes())).collect();
                let cell = |index: &u32| {
                    let word = words.get(*index as usize);
                    (class(word.is_some(), Class::Text), word.copied().unwrap_or(0))
                };
                let (classes, words) = texts.indexes.iter().map(cell).unzip();
                Self { classes, words, strings: Arc::new(strings) }
            }
            other => {
                let mut cells = Self::default();
                (0..len).for_each(|row| cells.push(other.value(row).cell()));
                cells
            }
        }
    }

    pub fn repeated(value: ValueRef<'_>, len: usize) -> Self {
        let mut cells = Self::default();
        cells.push(value);
        Self { classes: cells.classes.repeat(len), words: cells.words.repeat(len), ..cells }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn push(&mut self, value: ValueRef<'_>) {
        let (class, word) = match value {
            ValueRef::Null => (Class::Null, 0),
            ValueRef::Integer(number) => (Class::Integer, number),
            ValueRef::Real(number) => (Class::Real, number.to_bits().cast_signed()),
            ValueRef::Text(text) => (Class::Text, Arc::make_mut(&mut self.strings).add(text)),
            ValueRef::Blob(blob) => (Class::Blob, Arc::make_mut(&mut self.strings).add(blob)),
        };
        self.classes.push(class);
        self.words.push(word);
    }

    #[inline]
    pub fn get(&self, row: usize) -> ValueRef<'_> {
        let word = self.words[row];
        match self.classes[row] {
            Class::Null => ValueRef::Null,
            Class::Integer => ValueRef::Integer(word),
            Class::Real => ValueRef::Real(f64::from_bits(word.cast_unsigned())),
            Class::Text => ValueRef::Text(self.strings.get(word as usize)),
            Class::Blob => ValueRef::Blob(self.strings.get(word as usize)),
        }
    }

    #[inline]
    pub fn integer(&self, row: usize) -> Option<i64> {
        (self.classes[row] == Class::Integer).then(|| self.words[row])
    }

    /// Whether every cell is of this class.
    pub fn are_all(&self, class: Class) -> bool {
        self.are_only(class, class)
    }

    /// Whether every cell is of one of two classes. With no early exit, the loop is vectorised.
    pub fn are_only(&self, class: Class, other: Class) -> bool {
        self.classes.iter().fold(true, |all, own| all & ((*own == class) | (*own == other)))
    }

    #[inline]
    pub fn set_null(&mut self, row: usize) {
        (self.classes[row], self.words[row]) = (Class::Null, 0);
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.len();
        self.classes.extend(&other.classes);
        self.words.extend(&other.words);
        if other.strings.len() > 0 {
            let strings = Arc::make_mut(&mut self.strings);
            let moved: Vec<i64> = other.strings.iter().map(|string| strings.add(string)).collect();
            self.move_strings(first, &moved);
        }
    }

    /// Gives the strings of the rows from `first` on their new indexes.
    fn move_strings(&mut self, first: usize, moved: &[i64]) {
        for (class, word) in self.classes[first..].iter().zip(&mut self.words[first..]) {
            if matches!(class, Class::Text | Class::Blob) {
                *word = moved[*word as usize];
            }
        }
    }

    /// Puts `value` in the place of each NULL.
    pub fn fill_nulls(&mut self, value: ValueRef<'_>) {
        self.push(value);
        let Some(filler) = self.classes.pop().zip(self.words.pop()) else { return };
        for (class, word) in self.classes.iter_mut().zip(&mut self.words) {
            if *class == Class::Null {
                (*class, *word) = filler;
            }
        }
    }

    /// Changes each integer, and leaves the other cells.
    #[inline]
    pub fn map_integers(&mut self, change: impl Fn(i64) -> i64) {
        for (class, word) in self.classes.iter().zip(&mut self.words) {
            if *class == Class::Integer {
                *word = change(*word);
            }
        }
    }

    /// Replaces each text or blob for which `rewrite` gives another.
    pub fn rewrite_strings(&mut self, rewrite: impl Fn(&[u8]) -> Option<String>) {
        let mut strings = Strings::default();
        let add = |old: &[u8]| strings.add(rewrite(old).as_ref().map_or(old, String::as_bytes));
        let moved: Vec<i64> = self.strings.iter().map(add).collect();
        self.move_strings(0, &moved);
        self.strings = Arc::new(strings);
    }

    pub fn set_null_where_text_is(&mut self, text: &str) {
        let is_it: Vec<bool> = self.strings.iter().map(|own| own == text.as_bytes()).collect();
        if is_it == [true] && self.are_only(Class::Text, Class::Null) {
            // The index of the only string is 0, as the word of NULL is.
            return self.classes.fill(Class::Null);
        }
        for row in 0..self.len() {
            if self.classes[row] == Class::Text && is_it[self.words[row] as usize] {
                self.set_null(row);
            }
        }
    }

    /// The cells of these rows. One that is not there is NULL.
    pub fn take(&self, rows: &[usize]) -> Self {
        Self {
            classes: rows
                .iter()
                .map(|row| *self.classes.get(*row).unwrap_or(&Class::Null))
                .collect(),
            words: rows.iter().map(|row| *self.words.get(*row).unwrap_or(&0)).collect(),
            strings: Arc::clone(&self.strings),
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        9 * self.len() + self.strings.bytes.len()
    }
}

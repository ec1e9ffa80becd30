//! The values of one field in many rows.

use std::ops::Range;

use foldhash::HashMap;

use super::handle::Owner;
use crate::{AnyValue, ColumnBatch, Description, Handle, Text, ToValue, Value};

/// Numbers in a plain vector.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Numbers<T> {
    pub(crate) values: Vec<T>,
    /// Empty if every row has a value.
    pub(crate) present: Vec<bool>,
}

impl<T: Copy + Default> Numbers<T> {
    /// A number for each row, which is 0 where the row has none.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Which rows have a number, unless all have.
    pub fn present(&self) -> Option<&[bool]> {
        (!self.present.is_empty()).then_some(&self.present)
    }

    /// The number of a row.
    #[inline]
    pub fn get(&self, row: usize) -> Option<T> {
        if self.present.get(row) == Some(&false) { None } else { self.values.get(row).copied() }
    }

    fn take(&self, rows: &[usize]) -> Self {
        rows.iter().map(|row| self.get(*row)).collect()
    }
}

impl<T> From<Vec<T>> for Numbers<T> {
    fn from(values: Vec<T>) -> Self {
        Self { values, present: Vec::new() }
    }
}

impl<T: Default> FromIterator<Option<T>> for Numbers<T> {
    fn from_iter<I: IntoIterator<Item = Option<T>>>(numbers: I) -> Self {
        let pairs =
            numbers.into_iter().map(|number| (number.is_some(), number.unwrap_or_default()));
        let (mut present, values): (Vec<bool>, Vec<T>) = pairs.unzip();
        if !present.contains(&false) {
            present = Vec::new();
        }
        Self { values, present }
    }
}

/// Handles of one partition.
#[derive(Debug, Clone, PartialEq)]
pub struct Handles {
    pub(crate) ids: Numbers<i64>,
    pub(crate) owner: Owner,
    /// The name of the kind that they point at.
    pub(crate) kind: &'static str,
}

impl Handles {
    /// The same as [`Handle::from_parts`], for a kind that is chosen at run time.
    #[doc(hidden)]
    pub fn from_parts(kind: &'static Description, ids: Numbers<i64>, owner: u64) -> Self {
        Self { ids, owner: Owner::with_number(owner), kind: kind.name }
    }

    /// The number of their owner, as [`Handle::into_parts`] gives it.
    #[doc(hidden)]
    pub fn owner_number(&self) -> u64 {
        self.owner.number()
    }
}

/// Text as indexes into a dictionary, so that work on a name is done once for all its rows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Texts {
    pub(crate) indexes: Vec<u32>,
    pub(crate) dictionary: Vec<Text>,
}

impl Texts {
    /// The index of a row that has no text.
    pub const NONE: u32 = u32::MAX;

    /// A row whose index is not in the dictionary has no text.
    pub fn new(indexes: Vec<u32>, dictionary: Vec<Text>) -> Self {
        Self { indexes, dictionary }
    }

    /// An index for each row.
    pub fn indexes(&self) -> &[u32] {
        &self.indexes
    }

    /// The texts. It may have some that no row has.
    pub fn dictionary(&self) -> &[Text] {
        &self.dictionary
    }

    /// The text of a row.
    #[inline]
    pub fn get(&self, row: usize) -> Option<&Text> {
        self.dictionary.get(*self.indexes.get(row)? as usize)
    }

    /// Keeps only the texts of these rows, so that few rows are cheap to take from many.
    fn take(&self, rows: &[usize]) -> Self {
        let (mut taken, mut moved) = (Self::default(), HashMap::default());
        for row in rows {
            let index = self.get(*row).map_or(Self::NONE, |text| {
                *moved.entry(self.indexes[*row]).or_insert_with(|| {
                    taken.dictionary.push(text.clone());
                    taken.dictionary.len() as u32 - 1
                })
            });
            taken.indexes.push(index);
        }
        taken
    }
}

impl<T: Into<Text>> FromIterator<Option<T>> for Texts {
    fn from_iter<I: IntoIterator<Item = Option<T>>>(texts: I) -> Self {
        let (mut column, mut known) = (Self::default(), HashMap::default());
        for text in texts {
            let index = text.map_or(Self::NONE, |text| {
                *known.entry(text.into()).or_insert_with_key(|text: &Text| {
                    column.dictionary.push(text.clone());
                    column.dictionary.len() as u32 - 1
                })
            });
            column.indexes.push(index);
        }
        column
    }
}

/// A list for each row. A nested struct is a list of one, or of none.
#[derive(Debug, Clone, PartialEq)]
pub struct Lists {
    /// Where among the elements each row's list ends.
    pub(crate) ends: Vec<usize>,
    pub(crate) elements: ColumnBatch,
}

impl Lists {
    /// Gives each row as many of `elements` as its length says, for as long as there are any.
    pub fn new(lengths: impl IntoIterator<Item = usize>, elements: ColumnBatch) -> Self {
        let mut end = 0_usize;
        let ends = lengths.into_iter().map(|length| {
            end = end.saturating_add(length).min(elements.len());
            end
        });
        Self { ends: ends.collect(), elements }
    }

    /// The elements of all lists, one list after another.
    pub fn elements(&self) -> &ColumnBatch {
        &self.elements
    }

    /// Where among those a row's are.
    #[inline]
    pub fn get(&self, row: usize) -> Range<usize> {
        let Some(end) = self.ends.get(row) else { return 0..0 };
        row.checked_sub(1).map_or(0, |before| self.ends[before])..*end
    }

    fn take(&self, rows: &[usize]) -> Self {
        let elements: Vec<usize> = rows.iter().flat_map(|row| self.get(*row)).collect();
        Self::new(rows.iter().map(|row| self.get(*row).len()), self.elements.take(&elements))
    }
}

/// The values of one field in the rows of a [`ColumnBatch`].
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub enum Column {
    /// No row has a value.
    #[default]
    Empty,
    /// Whole numbers, and choices among them.
    Integers(Numbers<i64>),
    /// Real numbers.
    Reals(Numbers<f64>),
    /// Text, choices among texts, and a list that the version stores as JSON.
    Texts(Texts),
    /// Blobs, and values of any sort.
    Any(Vec<Option<AnyValue>>),
    /// Handles.
    Handles(Handles),
    /// Lists and nested structs.
    Lists(Box<Lists>),
}

impl Column {
    /// Its whole numbers, or the ids of its handles.
    #[inline]
    pub fn integers(&self) -> Option<&Numbers<i64>> {
        match self {
            Self::Integers(numbers) | Self::Handles(Handles { ids: numbers, .. }) => Some(numbers),
            _ => None,
        }
    }

    /// Its lists.
    #[inline]
    pub fn lists(&self) -> Option<&Lists> {
        if let Self::Lists(lists) = self { Some(lists) } else { None }
    }

    /// The whole number of a row, or the id of its handle.
    #[inline]
    pub fn integer(&self, row: usize) -> Option<i64> {
        self.integers()?.get(row)
    }

    /// The real number of a row.
    #[inline]
    pub fn real(&self, row: usize) -> Option<f64> {
        if let Self::Reals(numbers) = self { numbers.get(row) } else { None }
    }

    /// The text of a row.
    #[inline]
    pub fn text(&self, row: usize) -> Option<&Text> {
        if let Self::Texts(texts) = self { texts.get(row) } else { None }
    }

    /// The handle of a row, if they are handles of `T`.
    #[inline]
    pub fn handle<T: crate::Kind>(&self, row: usize) -> Option<Handle<T>> {
        match self {
            Self::Handles(handles) if handles.kind == T::KIND => {
                Some(Handle::new(handles.ids.get(row)?, handles.owner))
            }
            _ => None,
        }
    }

    /// The value of a row. A list is NULL.
    #[inline]
    pub fn value(&self, row: usize) -> Value<'_> {
        let value = match self {
            Self::Integers(_) | Self::Handles(_) => self.integer(row).map(Value::Integer),
            Self::Reals(numbers) => numbers.get(row).map(Value::Real),
            Self::Texts(texts) => texts.get(row).map(Text::value),
            Self::Any(values) => values.get(row).map(ToValue::value),
            Self::Empty | Self::Lists(_) => None,
        };
        value.unwrap_or(Value::Null)
    }

    /// A column of these rows. One that is not there has no value.
    #[must_use]
    pub fn take(&self, rows: &[usize]) -> Self {
        match self {
            Self::Empty => Self::Empty,
            Self::Integers(numbers) => Self::Integers(numbers.take(rows)),
            Self::Reals(numbers) => Self::Reals(numbers.take(rows)),
            Self::Texts(texts) => Self::Texts(texts.take(rows)),
            Self::Any(values) => {
                Self::Any(rows.iter().map(|row| values.get(*row).cloned().flatten()).collect())
            }
            Self::Handles(handles) => {
                Self::Handles(Handles { ids: handles.ids.take(rows), ..*handles })
            }
            Self::Lists(lists) => Self::Lists(Box::new(lists.take(rows))),
        }
    }

    /// Whether all rows have the same whole number or text, or none has a value.
    pub fn is_constant(&self) -> bool {
        fn are_equal<T: PartialEq>(values: &[T]) -> bool {
            values.len() < 2 || values[1..] == values[..values.len() - 1]
        }
        match self {
            Self::Empty => true,
            Self::Integers(ids) | Self::Handles(Handles { ids, .. }) => {
                are_equal(&ids.values) && are_equal(&ids.present)
            }
            Self::Texts(texts) => are_equal(&texts.indexes),
            _ => false,
        }
    }

    /// How many rows it has, unless it fits any number.
    pub(crate) fn rows(&self) -> Option<usize> {
        Some(match self {
            Self::Empty => return None,
            Self::Integers(ids) | Self::Handles(Handles { ids, .. }) => ids.values.len(),
            Self::Reals(numbers) => numbers.values.len(),
            Self::Texts(texts) => texts.indexes.len(),
            Self::Any(values) => values.len(),
            Self::Lists(lists) => lists.ends.len(),
        })
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let size = |value: Value<'_>| match value {
            Value::Text(text) => text.len(),
            Value::Blob(blob) => blob.len(),
            _ => 0,
        };
        let further: usize = match self {
            Self::Texts(texts) => texts.dictionary.iter().map(Text::len).sum(),
            Self::Any(values) => values.iter().map(|value| size(value.value())).sum(),
            Self::Lists(lists) => lists.elements.bytes(),
            _ => 0,
        };
        8 * self.rows().unwrap_or(0) + further
    }
}

impl From<Vec<i64>> for Column {
    fn from(numbers: Vec<i64>) -> Self {
        Self::Integers(numbers.into())
    }
}

impl From<Vec<f64>> for Column {
    fn from(numbers: Vec<f64>) -> Self {
        Self::Reals(numbers.into())
    }
}

impl From<Texts> for Column {
    fn from(texts: Texts) -> Self {
        Self::Texts(texts)
    }
}

impl From<Lists> for Column {
    fn from(lists: Lists) -> Self {
        Self::Lists(Box::new(lists))
    }
}

impl FromIterator<Option<i64>> for Column {
    fn from_iter<I: IntoIterator<Item = Option<i64>>>(numbers: I) -> Self {
        Self::Integers(numbers.into_iter().collect())
    }
}

impl<T: crate::Kind> FromIterator<Handle<T>> for Column {
    fn from_iter<I: IntoIterator<Item = Handle<T>>>(handles: I) -> Self {
        handles.into_iter().map(Some).collect()
    }
}

impl<T: crate::Kind> FromIterator<Option<Handle<T>>> for Column {
    fn from_iter<I: IntoIterator<Item = Option<Handle<T>>>>(handles: I) -> Self {
        let mut owner = None;
        let ids = handles.into_iter().map(|handle| {
            let handle = handle?;
            let is_alike = owner.is_none_or(|owner| owner == handle.owner);
            owner = Some(if is_alike { handle.owner } else { Owner::UNKNOWN });
            Some(handle.id())
        });
        let ids = ids.collect();
        owner.map_or(Self::Empty, |owner| Self::Handles(Handles { ids, owner, kind: T::KIND }))
    }
}

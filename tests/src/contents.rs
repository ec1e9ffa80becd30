//! What a partition holds, in a form that compares across files.

use std::collections::BTreeMap;

use rocpd_model::records::*;
use rocpd_model::{Account, Handle, Kind, Partition};

/// For each thing, by its kind and id, each field's value as text.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Contents(pub BTreeMap<(&'static str, i64), BTreeMap<&'static str, String>>);

impl Contents {
    pub fn of(partition: Partition<'_>) -> Self {
        let mut contents = Self::default();
        macro_rules! add {
            ($($kind:ident)*) => {$(
                for entry in partition.read::<$kind>().unwrap() {
                    let (handle, value) = entry.unwrap();
                    contents.add(handle, &value);
                }
            )*};
        }
        add!(Node Process Thread Agent Queue Stream Pmc CodeObject KernelSymbol Event);
        add!(Region Sample KernelDispatch MemoryCopy MemoryAllocation PmcEvent HipEvent GraphLaunch);
        contents
    }

    pub fn add<T: Kind>(&mut self, handle: Handle<T>, value: &T) {
        let text = format!("{value:#?}");
        let names: Vec<&str> = T::DESCRIPTION.fields.iter().map(|field| field.name).collect();
        let mut fields: Vec<String> = Vec::new();
        for line in text.lines().filter_map(|line| line.strip_prefix("    ")) {
            match names.get(fields.len()).and_then(|name| line.strip_prefix(&format!("{name}: "))) {
                Some(start) => fields.push(start.to_owned()),
                None => *fields.last_mut().unwrap() += line.trim(),
            }
        }
        assert_eq!(fields.len(), names.len());
        self.0.insert((T::KIND, handle.id()), names.into_iter().zip(fields).collect());
    }

    /// Gives threads the ids that a conversion does, which are the operating system's.
    pub fn with_os_thread_ids(self) -> Self {
        let threads = self.0.iter().filter(|((kind, _), _)| *kind == "Thread");
        let ids: BTreeMap<i64, i64> = threads
            .map(|((_, id), f)| (*id, f["tid"].trim_end_matches(',').parse().unwrap()))
            .collect();
        let shown = |id: &i64| format!("Some(Thread#{id},),");
        let renamed: BTreeMap<String, String> =
            ids.iter().map(|(old, new)| (shown(old), shown(new))).collect();
        let entries = self.0.into_iter().map(|((kind, id), mut fields)| {
            fields
                .values_mut()
                .for_each(|value| *value = renamed.get(value).unwrap_or(value).clone());
            ((kind, if kind == "Thread" { ids[&id] } else { id }), fields)
        });
        Self(entries.collect())
    }

    /// How many values of each field differ in `later`, and how many of each kind it lacks.
    pub fn differences(&self, later: &Self) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::new();
        for (key, fields) in &self.0 {
            let names = match later.0.get(key) {
                None => vec![key.0.to_owned()],
                Some(other) => fields
                    .keys()
                    .filter(|f| fields[*f] != other[*f])
                    .map(|f| format!("{}.{f}", key.0))
                    .collect(),
            };
            names.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
        }
        counts
    }

    /// Checks that `later` differs in exactly the values that a conversion has owned up to.
    #[track_caller]
    pub fn assert_differs_by(&self, later: &Self, account: &Account) {
        let mut admitted = account.dropped.clone();
        account
            .invented
            .iter()
            .for_each(|(what, count)| *admitted.entry(what.clone()).or_default() += count);
        // The rest describes rows that no record shows.
        admitted.retain(|what, _| !what.contains(' '));
        assert_eq!(self.differences(later), admitted);
    }
}

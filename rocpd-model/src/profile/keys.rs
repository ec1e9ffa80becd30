//! Turns the ids of each partition into keys that are unique over all of them, and back.
//!
//! A key is the id plus the partition's number times 10^12. So the first partition's keys are its
//! ids, and any key can be read by eye and fits a JSON number.

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub(super) const STRIDE: i64 = 1_000_000_000_000;

/// What a number is an id of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Space {
    /// The rows of this table.
    Rows(&'static str),
    /// What a link such as `stack_id` ties together. There 0 means none.
    Links,
}

/// An id, with the number of its partition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub partition: usize,
    pub id: i64,
}

#[derive(Debug, Default)]
pub(crate) struct Keys {
    partitions: usize,
    /// People know a process or thread by the operating system's number. So that stays the key in
    /// the first partition that has it, which these give for each such table.
    owners: Vec<(&'static str, HashMap<i64, usize>)>,
}

impl Keys {
    /// `os_ids` has the tables and ids of each partition's processes and threads.
    pub fn new<'a>(os_ids: impl Iterator<Item = &'a [(&'static str, i64)]>) -> Self {
        let mut keys = Self::default();
        for ids in os_ids {
            for (table, id) in ids.iter().filter(|(_, id)| is_ordinary(*id)) {
                let known = keys.owners.iter().position(|(own, _)| own == table);
                let owners = match known {
                    Some(position) => &mut keys.owners[position].1,
                    None => &mut keys.owners.push_mut((table, HashMap::default())).1,
                };
                owners.entry(*id).or_insert(keys.partitions);
            }
            keys.partitions += 1;
        }
        keys
    }

    /// Whether every key is the id itself.
    pub fn are_ids(&self) -> bool {
        self.partitions <= 1
    }

    #[inline]
    pub fn of(&self, space: Space) -> Codec<'_> {
        let owners = self.owners.iter().find(|(table, _)| Space::Rows(table) == space);
        Codec {
            end: if self.are_ids() { STRIDE } else { self.partitions as i64 * STRIDE },
            owners: owners.map(|(_, owners)| owners),
            keeps_zero: space == Space::Links,
        }
    }
}

fn is_ordinary(id: i64) -> bool {
    (0..STRIDE).contains(&id)
}

/// Converts the ids of one [`Space`].
#[derive(Clone, Copy)]
pub(crate) struct Codec<'a> {
    /// Where the keys of ordinary ids end.
    end: i64,
    owners: Option<&'a HashMap<i64, usize>>,
    keeps_zero: bool,
}

impl Codec<'_> {
    #[inline]
    pub fn key(self, partition: usize, id: i64) -> i64 {
        let owner = self.owner(id);
        if owner == Some(partition) || (self.keeps_zero && id == 0) {
            return id;
        }
        let is_free = match partition {
            0 => owner.is_none() && !(STRIDE..self.end).contains(&id),
            _ => is_ordinary(id),
        };
        if is_free {
            return partition as i64 * STRIDE + id;
        }
        // There is no room for the partition beside an id as large as a node's, so the two are hashed.
        xxh3_64_with_seed(&id.to_le_bytes(), partition as u64).cast_signed() | i64::MIN
    }

    /// `None` for a key that may be a hash, and for the 0 that all partitions share.
    #[inline]
    pub fn place(self, key: i64) -> Option<Place> {
        if self.end == STRIDE || key >= self.end {
            Some(Place { partition: 0, id: key })
        } else if key < 0 || (self.keeps_zero && key == 0) {
            None
        } else if key < STRIDE {
            Some(Place { partition: self.owner(key).unwrap_or(0), id: key })
        } else {
            let place = Place { partition: (key / STRIDE) as usize, id: key % STRIDE };
            Some(place)
        }
    }

    #[inline]
    fn owner(self, id: i64) -> Option<usize> {
        self.owners?.get(&id).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const IDS: [i64; 9] = [i64::MIN, -1, 0, 7, 9, STRIDE - 1, STRIDE + 7, 3 * STRIDE, i64::MAX];

    #[test]
    fn no_two_rows_share_a_key_and_a_key_leads_to_its_row() {
        let os_ids = [&[("t", 7)][..], &[("t", 7), ("t", 9)], &[("t", 9)]];
        let keys = Keys::new(os_ids.into_iter());
        for space in [Space::Rows("t"), Space::Rows("other")] {
            let (codec, mut seen) = (keys.of(space), HashSet::new());
            for (partition, id) in (0..3).flat_map(|partition| IDS.map(|id| (partition, id))) {
                let key = codec.key(partition, id);
                assert!(seen.insert(key), "{partition} {id}");
                assert!(key < 0 || codec.place(key) == Some(Place { partition, id }));
            }
        }
        assert_eq!(
            [0, 1].map(|partition| keys.of(Space::Rows("t")).key(partition, 7)),
            [7, STRIDE + 7]
        );
        assert_eq!(keys.of(Space::Rows("t")).key(1, 9), 9);
        assert_eq!(keys.of(Space::Links).key(2, 0), 0);
    }

    #[test]
    fn with_one_partition_each_key_is_the_id() {
        let keys = Keys::new([&[("t", 7)][..]].into_iter());
        for id in IDS {
            let codec = keys.of(Space::Rows("t"));
            assert_eq!((codec.key(0, id), codec.place(id)), (id, Some(Place { partition: 0, id })));
        }
    }
}

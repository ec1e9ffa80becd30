//! A set of row ids, which takes little more than a bit for each where they are dense.

use foldhash::HashMap;

#[derive(Debug, Clone, Default)]
pub(crate) struct IdSet {
    /// Which of 64 ids in a row it has. No word is zero.
    words: HashMap<i64, u64>,
}

fn split(id: i64) -> (i64, u64) {
    (id >> 6, 1 << (id & 63))
}

impl IdSet {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.words.values().map(|bits| u64::from(bits.count_ones())).sum()
    }

    #[inline]
    pub fn contains(&self, id: i64) -> bool {
        let (word, bit) = split(id);
        self.words.get(&word).is_some_and(|bits| bits & bit != 0)
    }

    /// Whether it has all of `ids`. Those that are near each other are looked up together.
    pub fn contains_all(&self, ids: &[i64]) -> bool {
        words(ids).all(|(word, bits)| self.words.get(&word).is_some_and(|own| own & bits == bits))
    }

    /// Says whether it is new.
    pub fn insert(&mut self, id: i64) -> bool {
        let (word, bit) = split(id);
        let bits = self.words.entry(word).or_default();
        let is_new = *bits & bit == 0;
        *bits |= bit;
        is_new
    }

    pub fn insert_all(&mut self, ids: &[i64]) {
        for (word, bits) in words(ids) {
            *self.words.entry(word).or_default() |= bits;
        }
    }

    pub fn remove_all(&mut self, ids: &[i64]) {
        for (word, bits) in words(ids) {
            if let Some(own) = self.words.get_mut(&word) {
                *own &= !bits;
                if *own == 0 {
                    self.words.remove(&word);
                }
            }
        }
    }

    /// The ids, smallest first.
    pub fn sorted(&self) -> impl Iterator<Item = i64> + use<> {
        let mut words: Vec<(i64, u64)> =
            self.words.iter().map(|(word, bits)| (*word, *bits)).collect();
        words.sort_unstable();
        words.into_iter().flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| word << 6 | bit)
        })
    }
}

fn words(ids: &[i64]) -> impl Iterator<Item = (i64, u64)> {
    let neighbours = ids.chunk_by(|a, b| a >> 6 == b >> 6);
    neighbours.map(|ids| (ids[0] >> 6, ids.iter().fold(0, |bits, id| bits | split(*id).1)))
}

//! Sorts keys that come almost in order, as a profile's times do, in linear time and little memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;

/// How far a key can be moved forward as it passes.
const WINDOW: usize = 1 << 15;
/// How many keys can come later than that, such as those of long regions, written at their ends.
const MOST_LATE: usize = 1 << 18;

/// Each key, and whether it is late. The others come in order, and a `None` comes at once.
fn through_window<K: Ord + Copy>(
    keys: impl Iterator<Item = Option<K>>,
) -> impl Iterator<Item = Option<(K, bool)>> {
    let (mut keys, mut window, mut largest) = (keys.fuse(), BinaryHeap::new(), None);
    from_fn(move || {
        for key in keys.by_ref().take(WINDOW - window.len()) {
            let Some(key) = key else { return Some(None) };
            window.push(Reverse(key));
        }
        let Reverse(key) = window.pop()?;
        largest = largest.max(Some(key));
        Some(Some((key, Some(key) < largest)))
    })
}

/// Sorts the keys of two equal passes, unless too many are late. A `None` among them is a failed
/// read: in the first pass it refuses the whole, and in the second it is handed on.
pub(super) fn sorted<K: Ord + Copy, Pass: Iterator<Item = Option<K>>>(
    first: Pass,
    second: Pass,
) -> Option<impl Iterator<Item = Option<K>>> {
    let mut late = Vec::new();
    for entry in through_window(first) {
        if let (key, true) = entry? {
            (late.len() < MOST_LATE).then(|| late.push(key))?;
        }
    }
    late.sort_unstable_by_key(|key| Reverse(*key));
    let mut punctual = through_window(second)
        .filter(|entry| entry.is_none_or(|(_, is_late)| !is_late))
        .map(|entry| entry.map(|(key, _)| key))
        .peekable();
    // Each late key is smaller than some punctual one, so none is left over.
    Some(from_fn(move || {
        let next = *punctual.peek()?;
        late.pop_if(|key| Some(*key) < next).map(Some).or_else(|| punctual.next())
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sort(keys: impl Iterator<Item = usize> + Clone) -> Option<Vec<usize>> {
        sorted(keys.clone().map(Some), keys.map(Some))?.collect()
    }

    #[test]
    fn keys_inside_and_outside_the_window_are_sorted() {
        for count in [0, 1, WINDOW, WINDOW + 1, 3 * WINDOW] {
            let scattered = (0..count).map(|number| number * 7919 % count);
            assert_eq!(sort(scattered), Some((0..count).collect()), "{count}");
            assert_eq!(sort((0..count).rev()), Some((0..count).collect()), "{count}");
        }
    }

    #[test]
    fn too_many_late_keys_are_refused() {
        assert!(sort((0..WINDOW + MOST_LATE).rev()).is_some());
        assert!(sort((0..=WINDOW + MOST_LATE).rev()).is_none());
    }

    #[test]
    fn a_failed_read_never_passes_for_the_end() {
        let (whole, failed) = ([Some(2), Some(3), Some(1)], [Some(2), None, Some(1)]);
        assert!(sorted(failed.into_iter(), whole.into_iter()).is_none());
        assert_eq!(sorted(whole.into_iter(), failed.into_iter()).unwrap().next(), Some(None));
    }
}

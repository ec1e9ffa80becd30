//! SQLite's variable-length integers (section 1.6 of the file format).

#[inline]
pub(crate) fn length(value: u64) -> usize {
    match value {
        ..0x80 => 1,
        0x80..0x4000 => 2,
        0x4000..0x20_0000 => 3,
        _ => ((u64::BITS - value.leading_zeros()).div_ceil(7) as usize).min(9),
    }
}

/// `place` has exactly the varint's length.
#[inline]
pub(crate) fn put(place: &mut [u8], value: u64) {
    let (last, more) = (value as u8 & 0x7f, |shift: u32| (value >> shift) as u8 | 0x80);
    match place {
        [only] => *only = last,
        [a, b] => [*a, *b] = [more(7), last],
        [a, b, c] => [*a, *b, *c] = [more(14), more(7), last],
        [a, b, c, d] => [*a, *b, *c, *d] = [more(21), more(14), more(7), last],
        _ => put_long(place, value),
    }
}

fn put_long(place: &mut [u8], value: u64) {
    let last_bits = if place.len() == 9 { 8 } else { 7 };
    let Some((last, others)) = place.split_last_mut() else { return };
    *last = (value & ((1 << last_bits) - 1)) as u8;
    let mut rest = value >> last_bits;
    for byte in others.iter_mut().rev() {
        *byte = rest as u8 | 0x80;
        rest >>= 7;
    }
}

#[inline]
pub(crate) fn push(bytes: &mut Vec<u8>, value: u64) {
    if value < 0x80 {
        return bytes.push(value as u8);
    }
    let start = bytes.len();
    bytes.extend_from_slice(&[0; 9]);
    bytes.truncate(start + length(value));
    put(&mut bytes[start..], value);
}

/// The varint that `bytes` begin with, and what follows it.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn take(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let low = |byte: &u8| u64::from(byte & 0x7f);
    match bytes {
        [a @ ..0x80, rest @ ..] => Some((low(a), rest)),
        [a, b @ ..0x80, rest @ ..] => Some((low(a) << 7 | low(b), rest)),
        [a, b, c @ ..0x80, rest @ ..] => Some((low(a) << 14 | low(b) << 7 | low(c), rest)),
        // Ids from 2 million to 268 million.
        [a, b, c, d @ ..0x80, rest @ ..] => {
            Some((low(a) << 21 | low(b) << 14 | low(c) << 7 | low(d), rest))
        }
        _ => take_long(bytes),
    }
}

#[inline]
fn take_long(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let mut value = 0;
    for (position, byte) in bytes.iter().enumerate() {
        // The ninth byte has eight bits.
        if position == 8 {
            return Some((value << 8 | u64::from(*byte), &bytes[9..]));
        }
        value = value << 7 | u64::from(byte & 0x7f);
        if byte & 0x80 == 0 {
            return Some((value, &bytes[position + 1..]));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_every_length_are_read_back_unless_cut_short() {
        assert_eq!(take(&[0x81, 0x82, 0x83, 4, 9]), Some((0x20_8184, &[9][..])));
        for value in (0..64).flat_map(|bit| [1 << bit, u64::MAX >> bit]) {
            let mut bytes = Vec::new();
            push(&mut bytes, value);
            assert_eq!(take(&bytes[..bytes.len() - 1]), None);
            bytes.push(7);
            assert_eq!(take(&bytes), Some((value, &[7][..])));
        }
    }
}

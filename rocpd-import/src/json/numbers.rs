//! pandas and other tools save a whole number such as 7 as `7.0`.

use memchr::{memchr2, memmem};

use super::string_end;

/// Overwrites each fraction that has only zeros with spaces, which leaves every offset as it was.
pub(super) fn blank_zero_fractions(json: &mut [u8]) {
    if memmem::find(json, b".0").is_none() {
        return;
    }
    let mut position = 0;
    while let Some(distance) = memchr2(b'"', b'.', &json[position..]) {
        let start = position + distance;
        if json[start] == b'"' {
            position = string_end(json, start + 1).unwrap_or(json.len());
            continue;
        }
        let zeros = json[start + 1..].iter().take_while(|byte| **byte == b'0').count();
        position = start + 1 + zeros;
        let goes_on = matches!(json.get(position), Some(b'1'..=b'9' | b'e' | b'E'));
        if zeros > 0 && !goes_on {
            json[start..position].fill(b' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_numbers_lose_their_fractions() {
        let mut json = br#"{"v1.0\".0":[7.0,-2.00,1.05,3.0e2,0.5],"a":"1.0","b":4.0}"#.to_vec();
        blank_zero_fractions(&mut json);
        assert_eq!(
            str::from_utf8(&json).unwrap(),
            r#"{"v1.0\".0":[7  ,-2   ,1.05,3.0e2,0.5],"a":"1.0","b":4  }"#
        );
    }
}

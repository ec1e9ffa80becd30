//! The values in a Chrome trace's events, which are numbers in one version and text in another.

use xxhash_rust::xxh3::xxh3_64;

use super::{Event, Raw};

impl<'a> Event<'a> {
    /// Its start and end in nanoseconds, if it has a time and a duration.
    pub fn span(&self) -> Option<(i64, i64)> {
        let start = nanoseconds(self.ts?)?;
        Some((start, start.checked_add(nanoseconds(self.dur?)?)?))
    }

    /// The span of an event that takes no time.
    pub fn instant(&self) -> Option<(i64, i64)> {
        let time = nanoseconds(self.ts?)?;
        Some((time, time))
    }

    /// Its arguments, if they are an object.
    pub fn details(&self) -> Option<&'a str> {
        self.args.map(Raw::get).filter(|args| args.starts_with('{'))
    }
}

/// The number in a value such as `7`, `"7"` or `"stream 7"`.
pub(crate) fn number<T: std::str::FromStr>(value: Option<Raw<'_>>) -> Option<T> {
    let json = value?.get();
    json.parse().ok().or_else(|| json.trim_matches('"').rsplit(' ').next()?.parse().ok())
}

/// A process or thread id. One that is only a name gets a negative number.
pub(crate) fn identity(value: Option<Raw<'_>>) -> Option<i64> {
    number(value).or_else(|| Some(-1 - (xxh3_64(value?.get().as_bytes()) >> 33).cast_signed()))
}

/// Microseconds as nanoseconds, without the rounding of an `f64`.
fn nanoseconds(microseconds: Raw<'_>) -> Option<i64> {
    let json = microseconds.get();
    plain_nanoseconds(json.as_bytes()).or_else(|| rounded_nanoseconds(json.trim_matches('"')))
}

/// The usual form, which has only digits, and at most three of them after a point.
fn plain_nanoseconds(text: &[u8]) -> Option<i64> {
    let (whole, fraction) = match text.iter().rev().take(4).position(|byte| *byte == b'.') {
        Some(places) => (&text[..text.len() - places - 1], &text[text.len() - places..]),
        None => (text, &[][..]),
    };
    // With its fraction, that many digits cannot overflow a `u64`.
    if !(1..=16).contains(&whole.len()) {
        return None;
    }
    let digit = |sum: u64, byte: &u8| Some(10 * sum + u64::from(char::from(*byte).to_digit(10)?));
    let digits = whole.iter().chain(fraction).try_fold(0, digit)?;
    (digits * [1000, 100, 10, 1][fraction.len()]).try_into().ok()
}

fn rounded_nanoseconds(text: &str) -> Option<i64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.get(..fraction.len().min(18))?;
    let digit = |sum: i128, c: char| sum.checked_mul(10)?.checked_add(c.to_digit(10)?.into());
    let size = fraction.chars().try_fold(whole.parse::<i128>().ok()?.checked_abs()?, digit)?;
    let shift = exponent.parse::<i32>().ok()?.checked_add(3 - fraction.len() as i32)?;
    let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
    let size =
        if shift < 0 { size.checked_add(scale / 2)? / scale } else { size.checked_mul(scale)? };
    i64::try_from(if whole.starts_with('-') { -size } else { size }).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn microseconds_become_exact_nanoseconds() {
        let cases = [
            ("1712195495505543.201", Some(1_712_195_495_505_543_201)),
            ("1682725898082228", Some(1_682_725_898_082_228_000)),
            ("30.7", Some(30_700)),
            ("9223372036854775.807", Some(i64::MAX)),
            ("9223372036854775.808", None),
            ("99999999999999999", None),
            ("2.4039999", Some(2404)),
            ("1.5e3", Some(1_500_000)),
            ("1E-3", Some(1)),
            ("-0.25", Some(-250)),
            ("\"3.5\"", Some(3500)),
            ("1e300", None),
            ("true", None),
        ];
        for (text, expected) in cases {
            assert_eq!(nanoseconds(Raw(text)), expected, "{text}");
        }
    }
}

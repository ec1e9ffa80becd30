//! The values in PyTorch's events, which are numbers in one version and text in another.

use serde::Deserialize;
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use crate::import::json::Event;
use crate::import::stage::Sizes;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Args<'a> {
    #[serde(borrow)]
    pub correlation: Option<&'a RawValue>,
    pub device: Option<&'a RawValue>,
    pub stream: Option<&'a RawValue>,
    grid: Option<&'a RawValue>,
    block: Option<&'a RawValue>,
    bytes: Option<&'a RawValue>,
    size: Option<&'a RawValue>,
    #[serde(rename = "shared memory")]
    pub shared_memory: Option<&'a RawValue>,
    #[serde(rename = "fromDevice")]
    pub from_device: Option<&'a RawValue>,
    #[serde(rename = "toDevice")]
    pub to_device: Option<&'a RawValue>,
    #[serde(rename = "Bytes")]
    pub allocated: Option<&'a RawValue>,
    #[serde(rename = "Addr")]
    pub address: Option<&'a RawValue>,
    #[serde(rename = "Device Id")]
    pub allocated_on: Option<&'a RawValue>,
    pub name: Option<&'a RawValue>,
    /// These two are added by a tool that merges traces.
    pub rank: Option<&'a RawValue>,
    pub pid_raw: Option<&'a RawValue>,
}

impl<'a> Args<'a> {
    /// `None` if they cannot be read, as when a key stands twice.
    pub fn of(event: &Event<'a>) -> Option<Self> {
        event.args.map_or(Some(Self::default()), |args| serde_json::from_str(args.get()).ok())
    }

    pub fn sizes(&self) -> Option<Sizes> {
        let axes = |value: Option<&RawValue>| serde_json::from_str(value?.get()).ok();
        Some(Sizes {
            workgroup: axes(self.block)?,
            grid: axes(self.grid)?,
            is_in_work_items: false,
        })
    }

    pub fn bytes(&self) -> Option<u64> {
        number(self.bytes).or_else(|| number(self.size))
    }
}

/// The number in a value such as `7`, `"7"` or `"stream 7"`.
pub(super) fn number<T: std::str::FromStr>(value: Option<&RawValue>) -> Option<T> {
    value?.get().trim_matches('"').rsplit(' ').next()?.parse().ok()
}

/// A process or thread id. One that is only a name gets a negative number.
pub(super) fn identity(value: Option<&RawValue>) -> Option<i64> {
    number(value).or_else(|| Some(-1 - (xxh3_64(value?.get().as_bytes()) >> 33).cast_signed()))
}

/// Microseconds as nanoseconds, without the rounding of an `f64`.
pub(super) fn nanoseconds(microseconds: &RawValue) -> Option<i64> {
    let text = microseconds.get().trim_matches('"');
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
            ("2.4039999", Some(2404)),
            ("1.5e3", Some(1_500_000)),
            ("1E-3", Some(1)),
            ("-0.25", Some(-250)),
            ("\"3.5\"", Some(3500)),
            ("1e300", None),
            ("true", None),
        ];
        for (text, expected) in cases {
            assert_eq!(
                nanoseconds(&RawValue::from_string(text.into()).unwrap()),
                expected,
                "{text}"
            );
        }
    }
}

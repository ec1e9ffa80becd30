//! Perfetto's packets for slices and counter values. There are millions, so they are written field
//! by field, and not through structs.

use prost::encoding::{WireType, encoded_len_varint};
use rocpd_model::Value;
use rocpd_model::flat::as_text;

// The fields of TracePacket.
const TIMESTAMP: u32 = 8;
const SEQUENCE_ID: u32 = 10;
const TRACK_EVENT: u32 = 11;
const SEQUENCE_FLAGS: u32 = 13;
const NEEDS_INCREMENTAL_STATE: u64 = 2;
// Those of TrackEvent.
const DEBUG_ANNOTATIONS: u32 = 4;
const TYPE: u32 = 9;
const NAME_ID: u32 = 10;
const TRACK: u32 = 11;
const CATEGORIES: u32 = 22;
const NAME: u32 = 23;
const COUNTER_VALUE: u32 = 44;
const FLOW_IDS: u32 = 47;
// Those of DebugAnnotation.
const UINT_VALUE: u32 = 3;
const INT_VALUE: u32 = 4;
const DOUBLE_VALUE: u32 = 5;
const STRING_VALUE: u32 = 6;
const ANNOTATION_NAME: u32 = 10;

#[derive(Clone, Copy)]
enum Type {
    Begin = 1,
    End = 2,
    Instant = 3,
    Counter = 4,
}

/// Unlike prost's, it is inlined, which folds each key into a constant.
#[inline(always)]
fn encode_varint(mut value: u64, out: &mut Vec<u8>) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

#[inline(always)]
fn encode_key(field: u32, wire_type: WireType, out: &mut Vec<u8>) {
    encode_varint(u64::from(field << 3 | wire_type as u32), out);
}

#[inline]
fn number(out: &mut Vec<u8>, field: u32, value: u64) {
    encode_key(field, WireType::Varint, out);
    encode_varint(value, out);
}

#[inline]
fn fixed(out: &mut Vec<u8>, field: u32, value: u64) {
    encode_key(field, WireType::SixtyFourBit, out);
    out.extend_from_slice(&value.to_le_bytes());
}

/// What comes before `length` bytes of text or of a message.
#[inline]
fn begin(out: &mut Vec<u8>, field: u32, length: usize) {
    encode_key(field, WireType::LengthDelimited, out);
    encode_varint(length as u64, out);
}

#[inline]
fn text(out: &mut Vec<u8>, field: u32, text: &str) {
    begin(out, field, text.len());
    out.extend_from_slice(text.as_bytes());
}

/// The size of a field below 16 that holds a number.
#[inline]
fn number_size(value: u64) -> usize {
    1 + encoded_len_varint(value)
}

/// The size of one that holds `length` bytes.
#[inline]
fn bytes_size(length: usize) -> usize {
    number_size(length as u64) + length
}

/// Adds a named value to the fields of an event. NULL adds nothing.
#[inline]
pub(super) fn annotation(event: &mut Vec<u8>, name: &str, value: Value<'_>, is_unsigned: bool) {
    let mut begin_with = |size: usize| {
        begin(event, DEBUG_ANNOTATIONS, size + bytes_size(name.len()));
        text(event, ANNOTATION_NAME, name);
    };
    match value {
        Value::Integer(value) => {
            begin_with(number_size(value.cast_unsigned()));
            number(event, if is_unsigned { UINT_VALUE } else { INT_VALUE }, value.cast_unsigned());
        }
        Value::Real(value) => {
            begin_with(9);
            fixed(event, DOUBLE_VALUE, value.to_bits());
        }
        other => {
            let Some(value) = as_text(other) else { return };
            begin_with(bytes_size(value.len()));
            text(event, STRING_VALUE, &value);
        }
    }
}

pub(super) fn category(event: &mut Vec<u8>, category: &str) {
    text(event, CATEGORIES, category);
}

/// A name that the trace has been told of goes by its `id`.
pub(super) fn name(event: &mut Vec<u8>, name: &str, id: Option<u64>) {
    match id {
        Some(id) => number(event, NAME_ID, id),
        None => text(event, NAME, name),
    }
}

pub(super) fn flow(event: &mut Vec<u8>, id: u64) {
    fixed(event, FLOW_IDS, id);
}

#[inline]
fn packet(
    out: &mut Vec<u8>,
    time: u64,
    track: u64,
    r#type: Type,
    fields: &[u8],
    has_name_id: bool,
) {
    let event = 2 + number_size(track) + fields.len();
    // A trace is its packets, each as field 1.
    begin(out, 1, number_size(time) + 2 + 2 * usize::from(has_name_id) + bytes_size(event));
    number(out, TIMESTAMP, time);
    number(out, SEQUENCE_ID, 1);
    if has_name_id {
        number(out, SEQUENCE_FLAGS, NEEDS_INCREMENTAL_STATE);
    }
    begin(out, TRACK_EVENT, event);
    number(out, TYPE, r#type as u64);
    number(out, TRACK, track);
    out.extend_from_slice(fields);
}

/// Perfetto sorts by time, and keeps the order of what has the same time.
#[inline]
pub(super) fn slice(
    out: &mut Vec<u8>,
    track: u64,
    (start, end): (u64, u64),
    fields: &[u8],
    has_name_id: bool,
) {
    if start == end {
        return packet(out, start, track, Type::Instant, fields, has_name_id);
    }
    packet(out, start, track, Type::Begin, fields, has_name_id);
    packet(out, end, track, Type::End, &[], false);
}

pub(super) fn counter_value(out: &mut Vec<u8>, track: u64, time: u64, value: f64) {
    let mut fields = Vec::with_capacity(10);
    fixed(&mut fields, COUNTER_VALUE, value.to_bits());
    packet(out, time, track, Type::Counter, &fields, false);
}

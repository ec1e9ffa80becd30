//! The SQL functions that a profile's connections have.

use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, Result};

use super::keys::Space;
use super::store::Store;
use crate::Value;

/// Stands in for the row id of a table that has none.
pub(super) const ROW_HASH: &str = "rocpd_row_hash";

type Unary = (&'static str, fn(f64) -> f64);
type Binary = (&'static str, fn(f64, f64) -> f64);

/// The bundled SQLite is built without its mathematical functions, and a crate that depends on this
/// one would not inherit a build flag. These have the names and meanings of SQLite's own.
const UNARY: [Unary; 20] = [
    ("acos", f64::acos),
    ("acosh", f64::acosh),
    ("asin", f64::asin),
    ("asinh", f64::asinh),
    ("atan", f64::atan),
    ("atanh", f64::atanh),
    ("cos", f64::cos),
    ("cosh", f64::cosh),
    ("degrees", f64::to_degrees),
    ("exp", f64::exp),
    ("ln", |x| positive(x).ln()),
    ("log", |x| positive(x).log10()),
    ("log10", |x| positive(x).log10()),
    ("log2", |x| positive(x).log2()),
    ("radians", f64::to_radians),
    ("sin", f64::sin),
    ("sinh", f64::sinh),
    ("sqrt", f64::sqrt),
    ("tan", f64::tan),
    ("tanh", f64::tanh),
];
/// These leave an integer as it is.
const ROUNDING: [Unary; 4] =
    [("ceil", f64::ceil), ("ceiling", f64::ceil), ("floor", f64::floor), ("trunc", f64::trunc)];
const BINARY: [Binary; 5] = [
    ("atan2", f64::atan2),
    ("log", |base, x| positive(x).ln() / positive(base.ln())),
    ("mod", |x, y| x % y),
    ("pow", f64::powf),
    ("power", f64::powf),
];

/// SQLite shows NaN as NULL, which is what a function gives outside its domain.
fn positive(number: f64) -> f64 {
    if number > 0.0 { number } else { f64::NAN }
}

fn number(context: &Context<'_>, position: usize) -> f64 {
    match context.get_raw(position) {
        ValueRef::Integer(number) => number as f64,
        ValueRef::Real(number) => number,
        ValueRef::Text(text) => String::from_utf8_lossy(text).trim().parse().unwrap_or(f64::NAN),
        ValueRef::Null | ValueRef::Blob(_) => f64::NAN,
    }
}

fn flags() -> FunctionFlags {
    FunctionFlags::SQLITE_UTF8
        | FunctionFlags::SQLITE_DETERMINISTIC
        | FunctionFlags::SQLITE_INNOCUOUS
}

pub(crate) fn register(sqlite: &Connection) -> Result<()> {
    for (name, function) in UNARY {
        sqlite.create_scalar_function(name, 1, flags(), move |context| {
            Ok(function(number(context, 0)))
        })?;
    }
    for (name, round) in ROUNDING {
        sqlite.create_scalar_function(name, 1, flags(), move |context| {
            match context.get_raw(0) {
                ValueRef::Integer(whole) => Ok(ToSqlOutput::from(whole)),
                _ => Ok(round(number(context, 0)).into()),
            }
        })?;
    }
    for (name, function) in BINARY {
        let call =
            move |context: &mut Context<'_>| Ok(function(number(context, 0), number(context, 1)));
        sqlite.create_scalar_function(name, 2, flags(), call)?;
    }
    sqlite.create_scalar_function("pi", 0, flags(), |_| Ok(std::f64::consts::PI))?;
    sqlite.create_scalar_function("rocpd_key_beside", 2, flags(), key_beside)?;
    register_row_hash(sqlite)
}

/// The key of a stored id, in the partition of the row that has another key. The generator puts it
/// around the ids that a view takes out of JSON.
#[allow(unsafe_code)]
fn key_beside(context: &mut Context<'_>) -> Result<ToSqlOutput<'static>> {
    let (ValueRef::Integer(neighbour), ValueRef::Integer(id)) =
        (context.get_raw(0), context.get_raw(1))
    else {
        return Ok(ToSqlOutput::Arg(1));
    };
    // SAFETY: The connection is the one that is calling, and it is used only during the call.
    let connection = unsafe { context.get_connection() }?;
    let Some(store) = Store::of(&connection) else { return Ok(id.into()) };
    let session = store.session()?;
    let codec = session.members.keys.of(Space::Rows(""));
    Ok(codec.place(neighbour).map_or(id, |place| codec.key(place.partition, id)).into())
}

pub(super) fn register_row_hash(sqlite: &Connection) -> Result<()> {
    sqlite.create_scalar_function(ROW_HASH, -1, flags(), |context| {
        let literals: Vec<String> = (0..context.len())
            .map(|position| Value::of(context.get_raw(position)).literal())
            .collect();
        Ok(xxhash_rust::xxh3::xxh3_64(literals.join(",").as_bytes()).cast_signed())
    })
}

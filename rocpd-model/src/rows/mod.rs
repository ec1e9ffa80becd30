//! The runtime of the typed ORM: connections, ids, and what queries are made of.
//!
//! ```
//! # #[cfg(feature = "tables")] {
//! use rocpd_model::rows::prelude::*;
//! use rocpd_model::v3_0_0::{StringRow, rocpd_string};
//! use rocpd_model::{V3, diesel};
//!
//! let mut connection = Connection::<V3>::in_memory("demo")?;
//! let insert = diesel::insert_into(rocpd_string::table).values(rocpd_string::string.eq("saxpy"));
//! let row: StringRow = connection.get_result(insert)?;
//! connection.execute(diesel::update(&row).set(rocpd_string::string.eq("daxpy")))?;
//! let names: Vec<String> = connection.load(rocpd_string::table.select(rocpd_string::string))?;
//! assert_eq!(names, ["daxpy"]);
//! # }
//! # Ok::<(), rocpd_model::Error>(())
//! ```

mod aggregates;
mod alias;
mod any;
mod assignment;
mod associations;
#[doc(hidden)]
pub mod binding;
mod change;
#[doc(hidden)]
pub mod choice;
mod clauses;
mod connection;
#[cfg(feature = "chrono")]
mod dates;
mod diesel_connection;
mod features;
mod from_row;
mod grouping;
mod id;
mod insert;
mod joins;
mod json;
#[doc(hidden)]
pub mod named;
mod opening;
pub(crate) mod profile;
mod reading;
mod relation;
mod run;
#[doc(hidden)]
pub mod source;
mod text_id;

pub use aggregates::{WholeNumber, avg_f64, sum_i64};
pub use alias::{AliasColumns, Aliased};
pub use any::Any;
pub use connection::Connection;
#[cfg(feature = "chrono")]
pub use dates::{Date, DateTime};
pub use diesel_connection::DieselConnection;
pub use from_row::FromRow;
pub use id::{Id, Key};
pub use insert::{FromRowId, Insert};
pub use joins::KeyMatch;
pub use json::{JsonColumns, JsonPart};
pub use opening::mount;
#[doc(hidden)]
pub use relation::{column_types, internal};
pub use run::InSchema;
pub use text_id::{TextId, TextKey};

/// Diesel's prelude, with this crate's [`Connection`], functions and methods.
pub mod prelude {
    pub use diesel::Connection as _;
    pub use diesel::prelude::*;

    pub use super::{AliasColumns, Connection, DieselConnection, JsonColumns, avg_f64, sum_i64};
}

//! Sums and means of whole numbers, which Diesel types as decimals that SQLite does not have.

use diesel::sql_types::{BigInt, Nullable, SingleValue, SqlType};

/// The SQL type of whole numbers, nullable or not.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the SQL type of a whole number",
    note = "ids cannot be added up, and real numbers take Diesel's own `sum` and `avg`"
)]
pub trait WholeNumber: SqlType + SingleValue {}

impl WholeNumber for BigInt {}

impl WholeNumber for Nullable<BigInt> {}

#[diesel::declare_sql_function]
extern "SQL" {
    /// The exact sum, or NULL if there are no values. A sum past `i64` is an error.
    #[aggregate]
    #[window]
    #[sql_name = "sum"]
    fn sum_i64<T: WholeNumber>(value: T) -> Nullable<BigInt>;

    /// The mean, or NULL if there are no values.
    #[aggregate]
    #[window]
    #[sql_name = "avg"]
    fn avg_f64<T: WholeNumber>(value: T) -> Nullable<Double>;
}

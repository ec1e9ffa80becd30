//! Makes rows `Insertable` and `AsChangeset`.
//!
//! Diesel's derives would have the compiler work out the SQL type of every field of every row, in
//! each build. Here that waits until a row is used.

use diesel::query_builder::AsChangeset;
use diesel::sql_types::{SingleValue, SqlType};
use diesel::{Column, ExpressionMethods, Insertable, dsl};

use super::any::Bound;
use crate::{AnyValue, ToValue};

/// A value for the column `C`.
#[derive(Debug, Clone)]
pub struct Assignment<C> {
    column: C,
    value: Option<AnyValue>,
}

impl<C: Default> Assignment<C> {
    /// A row's field, of which NULL is a value.
    pub fn new(field: &impl ToValue) -> Self {
        Self { column: C::default(), value: field.value().into_owned() }
    }

    /// The same, where an `Option` is needed.
    pub fn always(field: &impl ToValue) -> Option<Self> {
        Some(Self::new(field))
    }

    /// An insert struct's field, of which NULL means that it is left out.
    pub fn if_given(field: &impl ToValue) -> Option<Self> {
        Self::always(field).filter(|assignment| assignment.value.is_some())
    }
}

type Equation<C> = dsl::Eq<C, Bound<<C as diesel::Expression>::SqlType>>;

impl<C: Column<SqlType: SqlType + SingleValue>, Table> Insertable<Table> for Assignment<C>
where
    Equation<C>: Insertable<Table>,
{
    type Values = <Equation<C> as Insertable<Table>>::Values;

    fn values(self) -> Self::Values {
        self.column.eq(Bound::<C::SqlType>::new(self.value)).values()
    }
}

impl<C: Column<SqlType: SqlType + SingleValue>> AsChangeset for Assignment<C>
where
    Equation<C>: AsChangeset,
{
    type Target = <Equation<C> as AsChangeset>::Target;
    type Changeset = <Equation<C> as AsChangeset>::Changeset;

    fn as_changeset(self) -> Self::Changeset {
        self.column.eq(Bound::<C::SqlType>::new(self.value)).as_changeset()
    }
}

/// A row as tuples of [`Assignment`]s.
#[doc(hidden)]
pub trait Writable {
    /// Each is an `Option`. Diesel then inserts a batch row by row, so it can be of any size.
    type Inserted;
    type Changed;

    fn inserted(&self) -> Self::Inserted;
    fn changed(&self) -> Self::Changed;
}

/// Only `Table` itself has this. As a bound on a type parameter it costs the compiler little, where a
/// bound on the row's tuple would have it look at every field.
#[doc(hidden)]
pub trait InsertTarget<Row, Table> {
    type Values;

    fn values_of(row: &Row) -> Self::Values;
}

impl<Row: Writable<Inserted: Insertable<Table>>, Table> InsertTarget<Row, Table> for Table {
    type Values = <Row::Inserted as Insertable<Table>>::Values;

    fn values_of(row: &Row) -> Self::Values {
        row.inserted().values()
    }
}

/// Does the same for `AsChangeset`, which has no type parameter. The compiler checks a bound that names
/// a lifetime only where it is used, so a row with nothing to change can be declared too.
#[doc(hidden)]
pub trait ToChangeset<'a> {
    type Changeset;

    fn to_changeset(&self) -> Self::Changeset;
}

impl<Row: Writable<Changed: AsChangeset>> ToChangeset<'_> for Row {
    type Changeset = <Row::Changed as AsChangeset>::Changeset;

    fn to_changeset(&self) -> Self::Changeset {
        self.changed().as_changeset()
    }
}

/// The `fixed` fields are inserted, and never changed. `$assign` is a constructor of [`Assignment`].
#[doc(hidden)]
#[macro_export]
macro_rules! writable {
    ($row:ident in $module:ident, $assign:ident, fixed($($fixed:ident),*), changed($($changed:ident),*)) => {
        #[allow(clippy::unused_unit)]
        const _: () = {
            use $crate::rows::internal::*;

            impl Writable for $row {
                type Inserted = ($(Option<Assignment<$module::$fixed>>,)* $(Option<Assignment<$module::$changed>>,)*);
                type Changed = ($($crate::writable!(@type $assign $module::$changed),)*);

                #[inline]
                fn inserted(&self) -> Self::Inserted {
                    ($(Assignment::$assign(&self.$fixed),)* $(Assignment::$assign(&self.$changed),)*)
                }

                #[inline]
                fn changed(&self) -> Self::Changed {
                    ($($crate::writable!(@value $assign &self.$changed),)*)
                }
            }

            impl UndecoratedInsertRecord<$module::table> for $row {}
            $crate::writable!(@for $row, $row, $module);
            $crate::writable!(@for &$row, $row, $module);
        };
    };
    (@type always $column:ty) => { Assignment<$column> };
    (@type if_given $column:ty) => { Option<Assignment<$column>> };
    (@value always $field:expr) => { Assignment::new($field) };
    (@value if_given $field:expr) => { Assignment::if_given($field) };
    (@for $row_or_reference:ty, $row:ty, $module:ident) => {
        #[diagnostic::do_not_recommend]
        impl<Target: InsertTarget<$row, $module::table>> Insertable<Target> for $row_or_reference {
            type Values = Target::Values;

            #[inline]
            fn values(self) -> Self::Values {
                Target::values_of(&self)
            }
        }

        impl AsChangeset for $row_or_reference
        where
            for<'a> $row: ToChangeset<'a>,
        {
            type Target = $module::table;
            type Changeset = <$row as ToChangeset<'static>>::Changeset;

            #[inline]
            fn as_changeset(self) -> Self::Changeset {
                <$row as ToChangeset<'static>>::to_changeset(&self)
            }
        }
    };
}

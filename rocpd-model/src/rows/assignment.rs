//! Makes rows `Insertable` and `AsChangeset`.
//!
//! Diesel's derives would have the compiler work out the SQL type of every field of every row, in
//! each build. Here that waits until a row is used.

use diesel::query_builder::AsChangeset;
use diesel::sql_types::{SingleValue, SqlType};
use diesel::{Column, ExpressionMethods, Insertable, dsl};

use super::any::Bound;
use crate::{AnyValue, Value};

/// A value for the column `C`.
#[derive(Debug, Clone)]
pub struct Assignment<C> {
    column: C,
    value: Option<AnyValue>,
}

impl<C> Assignment<C> {
    /// A row's field, of which NULL is a value.
    pub fn always(column: C, value: Value<'_>) -> Self {
        Self { column, value: value.into_owned() }
    }

    /// An insert struct's field, of which NULL means that it is left out.
    pub fn if_given(column: C, value: Value<'_>) -> Option<Self> {
        Some(Self::always(column, value)).filter(|assignment| assignment.value.is_some())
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

/// The `fixed` fields are inserted, and never changed. `$assign` is a constructor of [`Assignment`].
#[doc(hidden)]
#[macro_export]
macro_rules! writable {
    ($row:ident in $module:ident, $assign:ident, fixed($($fixed:ident),*), changed($($changed:ident),*)) => {
        #[allow(clippy::unused_unit, clippy::useless_conversion)]
        const _: () = {
            use $crate::rows::internal::*;

            // With an `Option`, Diesel inserts a batch row by row, so it can be of any size.
            type Inserted = ($(Option<Assignment<$module::$fixed>>,)* $(Option<Assignment<$module::$changed>>,)*);
            type Changed = ($($crate::writable!(@type $assign $module::$changed),)*);

            #[inline]
            fn inserted(_row: &$row) -> Inserted {
                (
                    $(Assignment::$assign($module::$fixed, $crate::ToValue::value(&_row.$fixed)).into(),)*
                    $(Assignment::$assign($module::$changed, $crate::ToValue::value(&_row.$changed)).into(),)*
                )
            }

            #[inline]
            fn changed(_row: &$row) -> Changed {
                ($(Assignment::$assign($module::$changed, $crate::ToValue::value(&_row.$changed)),)*)
            }

            impl UndecoratedInsertRecord<$module::table> for $row {}
            $crate::writable!(@for $row, $module);
            $crate::writable!(@for &$row, $module);
        };
    };
    (@type always $column:ty) => { Assignment<$column> };
    (@type if_given $column:ty) => { Option<Assignment<$column>> };
    (@for $row:ty, $module:ident) => {
        #[diagnostic::do_not_recommend]
        impl<Target> Insertable<Target> for $row
        where
            Inserted: Insertable<Target>,
        {
            type Values = <Inserted as Insertable<Target>>::Values;

            #[inline]
            fn values(self) -> Self::Values {
                Insertable::values(inserted(&self))
            }
        }

        // Without `for<'a>`, the compiler would prove the bound here and now.
        impl AsChangeset for $row
        where
            for<'a> Changed: AsChangeset,
        {
            type Target = $module::table;
            type Changeset = <Changed as AsChangeset>::Changeset;

            #[inline]
            fn as_changeset(self) -> Self::Changeset {
                AsChangeset::as_changeset(changed(&self))
            }
        }
    };
}

//! Tells Diesel which table a row is of, and which rows belong to it.

/// Gives a row `belonging_to` and `grouped_by` for one parent.
#[doc(hidden)]
#[macro_export]
macro_rules! belongs_to {
    ($child:ident in $module:ident($key:ident: $type:ty) -> $parent:ident) => {
        impl $crate::diesel::associations::BelongsTo<$parent> for $child {
            type ForeignKey = $type;
            type ForeignKeyColumn = $module::$key;

            #[inline]
            fn foreign_key(&self) -> Option<&$type> {
                Option::from(&self.$key)
            }

            #[inline]
            fn foreign_key_column() -> $module::$key {
                $module::$key
            }
        }
    };
}

/// Says which table a row is of.
#[doc(hidden)]
#[macro_export]
macro_rules! has_table {
    ($row:ident in $module:ident) => {
        impl $crate::diesel::associations::HasTable for $row {
            type Table = $module::table;

            #[inline]
            fn table() -> $module::table {
                $module::table
            }
        }
    };
}

/// Makes a row `Queryable` and `Selectable`, from its fields in the tuples that its module has.
#[doc(hidden)]
#[macro_export]
macro_rules! queryable {
    ($row:ident in $module:ident: $(($($field:ident: $type:ty),+)),+) => {
        #[allow(unused_parens)]
        const _: () = {
            use $crate::diesel::sqlite::Sqlite;

            impl $crate::diesel::Queryable<$module::SqlType, Sqlite> for $row {
                type Row = ($(($($type,)+)),+);

                #[inline]
                fn build(($(($($field,)+)),+): Self::Row) -> $crate::diesel::deserialize::Result<Self> {
                    Ok(Self { $($($field,)+)+ })
                }
            }

            impl $crate::diesel::Selectable<Sqlite> for $row {
                type SelectExpression = $module::AllColumns;

                #[inline]
                fn construct_selection() -> $module::AllColumns {
                    $module::all_columns
                }
            }
        };
    };
}

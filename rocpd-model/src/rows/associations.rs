//! Finds rows by their keys: `find`, `belonging_to` and `grouped_by`.
//!
//! Diesel's derives know a row by one column. In a file of many partitions the guid is needed too.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use diesel::backend::Backend;
use diesel::expression::{ValidGrouping, is_aggregate};
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_source::{AppearsInFromClause, Once};
use diesel::sql_types::Bool;
use diesel::{AppearsOnTable, Expression, QueryResult};

use super::routing;
use super::source::Relation;
use crate::Value;
use crate::database::quoted;

/// The values of a key, and the guid after them.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub enum Identity {
    /// The values are SQL, which is also how two keys are compared.
    Of { values: String, guid: String },
    /// The key that [`Identity::lend`] was last given on this thread.
    Lent,
}

thread_local!(static LENT: RefCell<String> = const { RefCell::new(String::new()) });

fn literals(key: &[Value<'_>]) -> String {
    key.iter().map(|value| value.literal()).collect::<Vec<_>>().join(", ")
}

#[doc(hidden)]
impl Identity {
    pub fn of(key: &[Value<'_>]) -> Self {
        let guid = key.last().and_then(|guid| guid.text()).unwrap_or_default();
        Self::Of { values: literals(key), guid: guid.to_owned() }
    }

    /// A child's foreign key, which holds until the next call. Diesel's `grouped_by` wants a
    /// reference to it, and no field of the child has both the id and the guid.
    pub fn lend(key: &[Value<'_>]) -> Option<&'static Self> {
        if key.contains(&Value::Null) {
            return None;
        }
        LENT.set(literals(key));
        Some(&Self::Lent)
    }

    fn with_values<T>(&self, work: impl FnOnce(&str) -> T) -> T {
        match self {
            Self::Of { values, .. } => work(values),
            Self::Lent => LENT.with_borrow(|values| work(values)),
        }
    }
}

impl PartialEq for Identity {
    fn eq(&self, other: &Self) -> bool {
        self.with_values(|own| other.with_values(|other| own == other))
    }
}

impl Eq for Identity {}

impl Hash for Identity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.with_values(|values| values.hash(state));
    }
}

/// Holds for the rows of table `R` that have one of some keys.
#[derive(Debug, Clone)]
pub struct Among<R> {
    sql: String,
    guids: BTreeSet<String>,
    table: PhantomData<R>,
}

impl<R: Relation> Among<R> {
    /// The keys are written into the SQL, since SQLite limits the number of bound values.
    #[doc(hidden)]
    pub fn new(columns: &[&str], keys: impl IntoIterator<Item = Identity>) -> Self {
        let (mut rows, mut guids) = (Vec::new(), BTreeSet::new());
        for key in keys {
            if let Identity::Of { values, guid } = key {
                rows.push(values);
                guids.insert(guid);
            }
        }
        let qualified = |column: &&str| format!("{}.{}", quoted(R::NAME), quoted(column));
        let columns = columns.iter().map(qualified).collect::<Vec<_>>().join(", ");
        let sql = match &rows[..] {
            [] => "0".to_owned(),
            [row] => format!("(({columns}) = ({row}))"),
            _ => format!("(({columns}) IN (SELECT * FROM (VALUES ({}))))", rows.join("), (")),
        };
        Self { sql, guids, table: PhantomData }
    }
}

impl<R> Expression for Among<R> {
    type SqlType = Bool;
}

impl<R> QueryId for Among<R> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<R, From: AppearsInFromClause<R, Count = Once>> AppearsOnTable<From> for Among<R> {}

impl<R, By> ValidGrouping<By> for Among<R> {
    type IsAggregate = is_aggregate::Never;
}

impl<R, DB: Backend> QueryFragment<DB> for Among<R> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        routing::note_guids(&self.guids);
        out.unsafe_to_cache_prepared();
        out.push_sql(&self.sql);
        Ok(())
    }
}

/// Defines `RowKey`. Each schema has its own types here, since only for those of its own crate does
/// the compiler know that Diesel's general impls leave them out.
#[doc(hidden)]
#[macro_export]
macro_rules! row_key {
    () => {
        /// What a row of table `T` is known by: its primary key and its guid. `Identifiable` gives
        /// it, and `find` takes it.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub struct RowKey<T>($crate::rows::internal::Identity, ::std::marker::PhantomData<T>);

        const _: () = {
            use $crate::rows::internal::*;

            impl<T> ::std::borrow::Borrow<Identity> for RowKey<T> {
                fn borrow(&self) -> &Identity {
                    &self.0
                }
            }

            // It stands in for a foreign key's one column. It has no SQL type, so Diesel's own
            // `belonging_to` does not apply.
            impl<T> $crate::diesel::expression::TypedExpressionType for RowKey<T> {}

            impl<T> Expression for RowKey<T> {
                type SqlType = Self;
            }

            impl<T: Table> Column for RowKey<T> {
                type Table = T;
                const NAME: &'static str = "";
            }
        };
    };
}

/// Makes a row `Identifiable` by its primary key and its guid, which is the last of the columns.
#[doc(hidden)]
#[macro_export]
macro_rules! identifiable {
    ($row:ident in $module:ident($($column:ident),+)) => {
        const _: () = {
            use $crate::rows::internal::*;

            $crate::has_table!($row in $module);

            impl Identifiable for &$row {
                type Id = RowKey<$module::table>;

                #[inline]
                fn id(self) -> Self::Id {
                    RowKey(Identity::of(&[$($crate::ToValue::value(&self.$column)),+]), Default::default())
                }
            }

            impl FindDsl<RowKey<Self>> for $module::table {
                type Output = Filter<Self, Among<Self>>;

                #[inline]
                fn find(self, key: RowKey<Self>) -> Self::Output {
                    let columns = [$(<$module::$column as Column>::NAME),+];
                    FilterDsl::filter(self, Among::<Self>::new(&columns, [key.0]))
                }
            }
        };
    };
}

/// Gives a row `belonging_to` and `grouped_by` for one parent.
#[doc(hidden)]
#[macro_export]
macro_rules! belongs_to {
    // In a plain schema, Diesel does the rest.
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
    ($child:ident in $module:ident($($key:ident),+) -> $parent:ident) => {
        const _: () = {
            use $crate::rows::internal::*;

            impl BelongsTo<$parent> for $child {
                type ForeignKey = Identity;
                type ForeignKeyColumn = RowKey<$module::table>;

                #[inline]
                fn foreign_key(&self) -> Option<&Identity> {
                    Identity::lend(&[$($crate::ToValue::value(&self.$key)),+])
                }

                #[inline]
                fn foreign_key_column() -> Self::ForeignKeyColumn {
                    RowKey(Identity::Lent, Default::default())
                }
            }

            impl BelongingToDsl<&[$parent]> for $child {
                type Output = Filter<$module::table, Among<$module::table>>;

                #[inline]
                fn belonging_to(parents: &[$parent]) -> Self::Output {
                    let columns = [$(<$module::$key as Column>::NAME),+];
                    let keys = parents.iter().map(|parent| Identifiable::id(parent).0);
                    FilterDsl::filter($module::table, Among::<$module::table>::new(&columns, keys))
                }
            }

            impl BelongingToDsl<&$parent> for $child {
                type Output = Filter<$module::table, Among<$module::table>>;

                #[inline]
                fn belonging_to(parent: &$parent) -> Self::Output {
                    <Self as BelongingToDsl<&[$parent]>>::belonging_to(::std::slice::from_ref(parent))
                }
            }
        };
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

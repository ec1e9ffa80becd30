//! Lets any columns share a `GROUP BY`.
//!
//! Diesel asks of each pair of columns whether grouping by one settles the other. An answer for each
//! pair would grow with the square of the schema, so it is worked out from the columns' positions.

use diesel::expression::is_contained_in_group_by::{No, Yes};
use diesel::query_source::{AppearsInFromClause, Never, Once};

use super::source::SourceColumn;

/// A column's place in its relation, as two octal digits.
pub struct Position<const HIGH: u8, const LOW: u8>;

/// All positions, which a primary key determines.
pub struct Everything;

pub struct Digit<const N: u8>;

/// Answers `Yes` or `No`.
pub trait Includes<Other> {
    type Answer;
}

macro_rules! compare_digits {
    () => {};
    ($digit:literal $($other:literal)*) => {
        impl Includes<Digit<$digit>> for Digit<$digit> { type Answer = Yes; }
        $(
            impl Includes<Digit<$other>> for Digit<$digit> { type Answer = No; }
            impl Includes<Digit<$digit>> for Digit<$other> { type Answer = No; }
        )*
        compare_digits!($($other)*);
    };
}

compare_digits!(0 1 2 3 4 5 6 7);

/// `Then` if this is a yes, and otherwise `No`.
pub trait And<Then> {
    type Answer;
}

macro_rules! and {
    ($yes:ty, $no:ty) => {
        impl<Then> And<Then> for $yes {
            type Answer = Then;
        }

        impl<Then> And<Then> for $no {
            type Answer = No;
        }
    };
}

and!(Yes, No);
and!(Once, Never);

impl<Other> Includes<Other> for Everything {
    type Answer = Yes;
}

type Same<const A: u8, const B: u8> = <Digit<A> as Includes<Digit<B>>>::Answer;

impl<const A: u8, const B: u8, const C: u8, const D: u8> Includes<Position<C, D>> for Position<A, B>
where
    Digit<A>: Includes<Digit<C>>,
    Digit<B>: Includes<Digit<D>>,
    Same<A, C>: And<Same<B, D>>,
{
    type Answer = <Same<A, C> as And<Same<B, D>>>::Answer;
}

/// Whether `Other` has one value in each group by this column.
#[doc(hidden)]
pub trait Determines<Other> {
    type Answer;
}

impl<A: SourceColumn, B: SourceColumn, SameSource, SamePlace> Determines<B> for A
where
    A::Source: AppearsInFromClause<B::Source, Count = SameSource>,
    A::Determined: Includes<B::Position, Answer = SamePlace>,
    SameSource: And<SamePlace>,
{
    type Answer = SameSource::Answer;
}

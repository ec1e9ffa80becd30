//! What a query selects, in a form that can be written as SQL or worked out from pages.

use std::fmt;

use crate::database::quoted;

/// A table in the FROM clause.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Alias {
    pub number: usize,
    pub table: &'static str,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Expression {
    Null,
    /// As SQL.
    Constant(&'static str),
    Column(Alias, &'static str),
    AsText(Box<Self>),
    NullIf(Box<[Self; 2]>),
    /// The sum of two terms, each with its sign.
    Sum(Box<[(i64, Self); 2]>),
    /// NULL unless the table of that quoted name has several rows.
    IfSeveral(String, Box<Self>),
}

impl Expression {
    pub fn null_if(self, other: Option<Self>) -> Self {
        match other {
            Some(other) => Self::NullIf(Box::new([self, other])),
            None => self,
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("NULL"),
            Self::Constant(sql) => f.write_str(sql),
            Self::Column(alias, column) => write!(f, "t{}.{}", alias.number, quoted(column)),
            Self::AsText(inner) => write!(f, "CAST({inner} AS TEXT)"),
            Self::NullIf(pair) => write!(f, "NULLIF({}, {})", pair[0], pair[1]),
            Self::Sum(terms) => {
                let [(first_sign, first), (second_sign, second)] = &**terms;
                write!(f, "({first_sign} * {first} + {second_sign} * {second})")
            }
            Self::IfSeveral(table, inner) => {
                write!(f, "IIF((SELECT COUNT(*) FROM {table}) > 1, {inner}, NULL)")
            }
        }
    }
}

//! What is known of an expression's values, and how two such facts combine.

use super::{Class, Column, Refinement, Shape};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Typing {
    Known(Shape),
    /// Always NULL, which goes with any type.
    Null,
    /// A parameter whose type has not shown yet.
    Pending,
    /// It depends on the data, as what comes out of JSON does, or is not understood.
    Dynamic,
}

impl Typing {
    pub fn plain(class: Class, nullable: bool) -> Self {
        Self::Known(Shape::plain(class, nullable))
    }

    /// The result of a test, which is 0 or 1.
    pub fn flag(nullable: bool) -> Self {
        Self::Known(Shape::refined(Refinement::Flag, nullable))
    }

    pub fn of(column: &Column) -> Self {
        if column.is_untyped {
            Self::Dynamic
        } else if column.is_any {
            Self::Known(Shape::refined(Refinement::Any, column.shape.nullable))
        } else {
            Self::Known(column.shape.clone())
        }
    }

    pub fn shape(&self) -> Option<&Shape> {
        if let Self::Known(shape) = self { Some(shape) } else { None }
    }

    /// How its values are stored, if that is the same for all of them.
    pub fn class(&self) -> Option<Class> {
        let shape = self.shape().filter(|shape| shape.refinement != Some(Refinement::Any))?;
        Some(shape.class)
    }

    pub fn may_be_null(&self) -> bool {
        self.shape().is_none_or(|shape| shape.nullable)
    }

    pub fn with_nullable(self, nullable: bool) -> Self {
        match self {
            Self::Known(shape) => Self::Known(Shape { nullable, ..shape }),
            other => other,
        }
    }

    pub fn nullable(self) -> Self {
        self.with_nullable(true)
    }

    /// The typing of a value that comes from this expression or from another.
    pub fn either(self, other: Self) -> Self {
        use Class::{Integer, Json, Real, Text};
        let (a, b) = match (self, other) {
            (Self::Null, other) | (other, Self::Null) => return other.nullable(),
            (Self::Pending, other) | (other, Self::Pending) => return other,
            (Self::Known(a), Self::Known(b)) => (a, b),
            _ => return Self::Dynamic,
        };
        let nullable = a.nullable || b.nullable;
        if [a.refinement, b.refinement].contains(&Some(Refinement::Any)) {
            return Self::Known(Shape::refined(Refinement::Any, nullable));
        }
        Self::Known(Shape {
            class: match (a.class, b.class) {
                (a, b) if a == b => a,
                (Integer, Real) | (Real, Integer) => Real,
                (Text, Json) | (Json, Text) => Text,
                _ => return Self::Dynamic,
            },
            nullable,
            id_of: a.id_of.filter(|table| Some(table) == b.id_of.as_ref()),
            choice_of: a.choice_of.filter(|column| Some(column) == b.choice_of.as_ref()),
            refinement: a.refinement.filter(|own| Some(*own) == b.refinement),
        })
    }

    /// The typing of a value that comes from any of several expressions.
    pub fn any_of(typings: impl IntoIterator<Item = Self>) -> Self {
        typings.into_iter().reduce(Self::either).unwrap_or(Self::Dynamic)
    }

    /// The typing of arithmetic on such values.
    pub fn computed(self) -> Self {
        match (&self, self.class()) {
            (_, Some(class @ (Class::Integer | Class::Real))) => {
                Self::plain(class, self.may_be_null())
            }
            (Self::Known(_), _) => Self::Dynamic,
            _ => self,
        }
    }
}

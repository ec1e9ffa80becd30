//! `@param` and `@column`, which say what a query's SQL does not show.

use crate::catalog::{Catalog, Class, Declared, Refinement, Shape, Typing};
use crate::fault::{Faults, nearest};
use crate::template::Place;

const TYPES: &str = "INTEGER, REAL, TEXT, BLOB, BOOLEAN, ANY or `table.column`";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Parameter,
    Column,
}

pub(super) struct Annotation {
    pub subject: Subject,
    pub name: String,
    type_name: Option<String>,
    nullable: Option<bool>,
    pub place: Place,
}

impl Subject {
    pub fn tag(self) -> &'static str {
        match self {
            Self::Parameter => "@param",
            Self::Column => "@column",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Parameter => "parameter",
            Self::Column => "column",
        }
    }

    /// How to give one of these a type.
    pub fn advice(self, name: &str) -> String {
        format!("below the header, write `-- {} {name} TYPE`, where TYPE is {TYPES}", self.tag())
    }
}

/// Reads a comment line that begins with `@`. Other people's words, such as `@author`, are ignored.
pub(super) fn parse(line: &str, place: &Place, faults: &mut Faults) -> Option<Annotation> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (tag, arguments) = words.split_first()?;
    let subjects = [Subject::Parameter, Subject::Column];
    let Some(subject) = subjects.into_iter().find(|subject| subject.tag() == *tag) else {
        if *tag == "@type" || nearest(tag, subjects.map(Subject::tag)).is_some() {
            faults
                .add(place, format!("a query has no annotation `{tag}`"))
                .help("write `@param NAME TYPE` or `@column NAME TYPE`");
        }
        return None;
    };
    let is = |word: &str, keyword: &str| word.eq_ignore_ascii_case(keyword);
    let (rest, nullable) = match arguments {
        [rest @ .., not, null] if is(not, "NOT") && is(null, "NULL") => (rest, Some(false)),
        [rest @ .., null] if is(null, "NULL") => (rest, Some(true)),
        _ => (arguments, None),
    };
    let (name, type_name) = match rest {
        [name, type_name] => (name, Some((*type_name).to_owned())),
        [name] if nullable.is_some() => (name, None),
        _ => {
            faults
                .add(place, format!("wrong arguments for `{tag}`"))
                .help(format!("write `{tag} NAME [TYPE] [NULL | NOT NULL]`"));
            return None;
        }
    };
    let name = name.trim_start_matches([':', '@', '$']).to_owned();
    Some(Annotation { subject, name, type_name, nullable, place: place.clone() })
}

impl Annotation {
    /// What it says, or else why `catalog` has no such type.
    pub fn declared(&self, catalog: &Catalog) -> Result<Declared, String> {
        let Some(type_name) = &self.type_name else {
            return Ok(Declared { shape: None, nullable: self.nullable });
        };
        let shape = match type_name.to_uppercase().as_str() {
            "INTEGER" => Some(Shape::plain(Class::Integer, true)),
            "REAL" => Some(Shape::plain(Class::Real, true)),
            "TEXT" => Some(Shape::plain(Class::Text, true)),
            "BLOB" => Some(Shape::plain(Class::Blob, true)),
            "BOOLEAN" => Some(Shape::refined(Refinement::Flag, true)),
            "ANY" => Some(Shape::refined(Refinement::Any, true)),
            _ => shape_of_column(type_name, catalog),
        };
        if shape.is_none() {
            return Err(format!("`{type_name}` is not {TYPES}"));
        }
        Ok(Declared { shape, nullable: self.nullable })
    }
}

fn shape_of_column(name: &str, catalog: &Catalog) -> Option<Shape> {
    let (relation, column) = name.split_once('.')?;
    let column = catalog.table(relation).or(catalog.view(relation))?.column(column)?;
    Typing::of(column).shape().cloned()
}

//! Reads a struct's attributes, and finds the columns that its fields stand for.

use rocpd_codegen::{Catalog, Column, Relation, column_field, nearest};
use rocpd_schema::known;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Error, Fields, Ident, LitStr, Result, Token, Type};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Reading,
    Inserting,
}

pub(crate) struct Field<'a> {
    pub ident: &'a Ident,
    pub rust_type: &'a Type,
    column: LitStr,
}

pub(crate) struct Binding<'a> {
    pub input: &'a DeriveInput,
    pub fields: Vec<Field<'a>>,
    /// The table or view in each version that is named.
    pub targets: Vec<(&'static Catalog, &'static Relation)>,
    name: LitStr,
}

fn relation<'c>(catalog: &'c Catalog, name: &str) -> Option<&'c Relation> {
    catalog.table(name).or_else(|| catalog.view(name))
}

fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(wrong, known).map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

impl Field<'_> {
    /// The column, by its name in SQL or by that in its generated struct.
    pub fn column_in<'r>(&self, relation: &'r Relation) -> Option<&'r Column> {
        let name = self.column.value();
        let has_rust_name =
            |column: &&Column| column_field(&relation.name, &column.name).unraw() == name;
        relation.column(&name).or_else(|| relation.columns.iter().find(has_rust_name))
    }
}

impl<'a> Binding<'a> {
    pub fn parse(input: &'a DeriveInput) -> Result<Self> {
        let (mut name, mut version_names) = (None::<LitStr>, Vec::<LitStr>::new());
        for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("rocpd")) {
            attribute.parse_nested_meta(|meta| {
                if meta.path.is_ident("table") || meta.path.is_ident("view") {
                    name = Some(meta.value()?.parse()?);
                } else if meta.path.is_ident("versions") {
                    let (value, list);
                    value = meta.value()?;
                    syn::bracketed!(list in value);
                    version_names.extend(Punctuated::<LitStr, Token![,]>::parse_terminated(&list)?);
                } else {
                    return Err(meta.error("expected `table`, `view` or `versions`"));
                }
                Ok(())
            })?;
        }
        let Some(name) = name.filter(|_| !version_names.is_empty()) else {
            let usage =
                "say what this is bound to: #[rocpd(table = \"...\", versions = [\"...\"])]";
            return Err(Error::new(input.ident.span(), usage));
        };
        let mut targets: Vec<_> =
            version_names.iter().map(|v| target(&name, v)).collect::<Result<_>>()?;
        targets.sort_by_key(|(catalog, _)| &catalog.name);
        targets.dedup_by_key(|(catalog, _)| &catalog.name);
        Ok(Self { input, fields: fields(input)?, targets, name })
    }

    /// What is wrong apart from the fields' types, which the compiler judges.
    pub fn mistakes(&self, purpose: Purpose) -> Vec<Error> {
        let name = self.name.value();
        let is_view = self.targets.iter().any(|(catalog, _)| catalog.table(&name).is_none());
        if purpose == Purpose::Inserting && is_view {
            return vec![Error::new(
                self.name.span(),
                format!("`{name}` is a view, so nothing can be inserted into it"),
            )];
        }
        let mut mistakes: Vec<Error> =
            self.fields.iter().filter_map(|field| self.unknown_column(field)).collect();
        if purpose == Purpose::Inserting && mistakes.is_empty() {
            mistakes.extend(
                self.targets.iter().find_map(|target| self.unfilled_columns(target.0, target.1)),
            );
        }
        mistakes
    }

    fn unknown_column(&self, field: &Field<'_>) -> Option<Error> {
        let (catalog, lacking) =
            self.targets.iter().find(|(_, relation)| field.column_in(relation).is_none())?;
        let (table, column) = (&lacking.name, field.column.value());
        let has_it =
            |catalog| relation(catalog, table).and_then(|own| field.column_in(own)).is_some();
        let message = match known::oldest_where(has_it) {
            None => format!(
                "`{table}` has no column `{column}`{}",
                did_you_mean(&column, lacking.column_names())
            ),
            Some(other) => {
                format!(
                    "`{table}` has no column `{column}` in {}; it came with {other}",
                    catalog.name
                )
            }
        };
        Some(Error::new(field.column.span(), message))
    }

    fn unfilled_columns(&self, catalog: &Catalog, table: &Relation) -> Option<Error> {
        let mut filled: Vec<&str> = Vec::new();
        for field in &self.fields {
            let name = field.column_in(table)?.name.as_str();
            if filled.contains(&name) {
                return Some(Error::new(
                    field.column.span(),
                    format!("another field fills `{name}` already"),
                ));
            }
            filled.push(name);
        }
        let unfilled =
            table.columns.iter().filter(|c| c.is_required() && !filled.contains(&c.name.as_str()));
        let names: Vec<String> = unfilled.map(|column| format!("`{}`", column.name)).collect();
        let message = format!(
            "an insert into `{}` of {} needs {} too",
            table.name,
            catalog.name,
            names.join(", ")
        );
        (!names.is_empty()).then(|| Error::new(self.input.ident.span(), message))
    }
}

fn target(name: &LitStr, version: &LitStr) -> Result<(&'static Catalog, &'static Relation)> {
    let catalog = known::find(&version.value()).ok_or_else(|| {
        Error::new(version.span(), format!("unknown schema version (known: {})", known::names()))
    })?;
    let text = name.value();
    let found = relation(catalog, &text).ok_or_else(|| {
        let known = known::catalogs()
            .iter()
            .flat_map(|c| c.tables.iter().chain(&c.views))
            .map(|r| r.name.as_str());
        let message = match known::oldest_where(|other| relation(other, &text).is_some()) {
            None => format!("there is no table or view `{text}`{}", did_you_mean(&text, known)),
            Some(other) => {
                format!("there is no `{text}` in {}; it came with {other}", catalog.name)
            }
        };
        Error::new(name.span(), message)
    })?;
    Ok((catalog, found))
}

fn fields(input: &DeriveInput) -> Result<Vec<Field<'_>>> {
    let named = match &input.data {
        Data::Struct(data)
            if matches!(data.fields, Fields::Named(_)) && !data.fields.is_empty() =>
        {
            &data.fields
        }
        _ => {
            return Err(Error::new(
                input.ident.span(),
                "only a struct with named fields can stand for a row",
            ));
        }
    };
    let mut fields = Vec::new();
    for (field, ident) in named.iter().filter_map(|field| Some((field, field.ident.as_ref()?))) {
        let mut column = LitStr::new(&ident.unraw().to_string(), ident.span());
        for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("rocpd")) {
            attribute.parse_nested_meta(|meta| match meta.path.is_ident("column") {
                true => meta.value()?.parse().map(|name| column = name),
                false => Err(meta.error("expected `column`")),
            })?;
        }
        fields.push(Field { ident, rust_type: &field.ty, column });
    }
    Ok(fields)
}

//! Looks at a file's tables for their own sake: their sizes, and what breaks the format's rules.

use std::collections::BTreeMap;

use super::query::{Query, id_column};
use super::{Partition, Reader};
use crate::Result;
use crate::database::quoted;
use crate::definition::{Column, Table};
use crate::error::At;

/// The size of one table, over all partitions.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct TableSize {
    /// Its name, without a partition's suffix.
    pub name: String,
    /// How many rows it has.
    pub rows: u64,
    /// The bytes of its pages and of its indexes' pages.
    pub bytes: u64,
    /// The bytes of each column's values, if they were asked for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub column_bytes: BTreeMap<String, u64>,
}

/// The bytes that SQLite takes for a column's value, apart from its header.
fn stored_size(column: &str) -> String {
    let widths = [(7, 1), (15, 2), (23, 3), (31, 4), (47, 6)]
        .map(|(bits, bytes)| format!("WHEN {column} >> {bits} IN (0, -1) THEN {bytes}"));
    format!(
        "SUM(CASE WHEN typeof({column}) IN ('text', 'blob') THEN octet_length({column}) \
         WHEN {column} IS NULL OR {column} IN (0, 1) THEN 0 WHEN {column} <> CAST({column} AS INTEGER) THEN 8 \
         {} ELSE 8 END)",
        widths.join(" ")
    )
}

impl Reader {
    /// What SQLite's own check of every page finds wrong.
    pub fn corruption(&self) -> Result<Vec<String>> {
        let check = || {
            let mut statement = self.connection.prepare("PRAGMA integrity_check(20)")?;
            statement.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()
        };
        Ok(check().at(&self.path)?.into_iter().filter(|line| line != "ok").collect())
    }

    /// The size of each table, largest first. Measuring `columns` too reads every value.
    pub fn table_sizes(&self, columns: bool) -> Result<Vec<TableSize>> {
        let sql = "SELECT lower(tbl_name), SUM(pgsize) FROM dbstat('main', 1) AS pages \
            CROSS JOIN sqlite_master AS objects ON objects.name = pages.name GROUP BY 1";
        let measure = || {
            let mut statement = self.connection.prepare(sql)?;
            let sizes = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
            sizes.collect::<rusqlite::Result<BTreeMap<String, i64>>>()
        };
        let (bytes, mut sizes) = (measure().at(&self.path)?, BTreeMap::<&str, TableSize>::new());
        let own = self.surveys.iter().flat_map(|survey| {
            let tables = survey.tables.iter();
            tables.map(|(name, found)| {
                (name, format!("{name}{}", survey.name.suffix), &found.columns[..])
            })
        });
        for (name, stored_as, names) in
            own.chain(self.strays.iter().map(|name| (name, name.clone(), &[][..])))
        {
            let names: Vec<&String> =
                names.iter().filter(|name| columns && *name != "id").collect();
            let sums = names.iter().map(|column| format!(", {}", stored_size(&quoted(column))));
            let sql =
                format!("SELECT COUNT(*){} FROM {}", sums.collect::<String>(), quoted(&stored_as));
            let mut numbers = self.first_partition().counts(&sql)?.into_iter();
            let size = sizes
                .entry(name)
                .or_insert_with(|| TableSize { name: name.clone(), ..TableSize::default() });
            size.rows += numbers.next().unwrap_or(0);
            size.bytes +=
                bytes.get(&stored_as.to_ascii_lowercase()).map_or(0, |bytes| bytes.cast_unsigned());
            for (column, bytes) in names.into_iter().zip(numbers) {
                *size.column_bytes.entry(column.clone()).or_default() += bytes;
            }
        }
        let mut sizes: Vec<TableSize> = sizes.into_values().collect();
        sizes.sort_by_key(|size| std::cmp::Reverse((size.bytes, size.rows)));
        Ok(sizes)
    }
}

impl Partition<'_> {
    fn counts(self, sql: &str) -> Result<Vec<u64>> {
        Ok(self.numbers(sql)?.into_iter().map(|count| count.unwrap_or(0).cast_unsigned()).collect())
    }

    /// What breaks the format's rules: missing columns, keys that point at nothing, invalid JSON,
    /// and records that end before they start.
    pub fn faults(self) -> Result<Vec<String>> {
        let mut faults = self.survey.lacks.clone();
        for table in self.version().definition().tables {
            let present = table
                .columns
                .iter()
                .filter(|column| self.survey.has_column(table.name, column.name));
            let test = |column| self.test_of(table, column);
            let (sums, causes): (Vec<String>, Vec<String>) = present.filter_map(test).unzip();
            if !sums.is_empty() {
                let sql = format!(
                    "SELECT {} FROM {}",
                    sums.join(", "),
                    self.survey.name.table(table.name)
                );
                let found =
                    self.counts(&sql)?.into_iter().zip(causes).filter(|(count, _)| *count > 0);
                faults.extend(found.map(|(count, cause)| format!("{count} {cause}")));
            }
        }
        for mut query in Query::of_records(self.survey) {
            let Some((start, end)) = query.times() else { continue };
            let is_untimed = format!("SUM('text' IN (typeof({start}), typeof({end})))");
            let counts =
                self.counts(&query.sql(&[format!("SUM({end} < {start})"), is_untimed], &[]))?;
            let found = counts.into_iter().zip(["end before they start", "have text for a time"]);
            let describe =
                |(count, cause)| format!("{count} rows of {} {cause}", query.layout.table);
            faults.extend(found.filter(|(count, _)| *count > 0).map(describe));
        }
        Ok(faults)
    }

    /// The SQL that counts a column's bad values, and what to call them.
    fn test_of(self, table: &Table, column: &Column) -> Option<(String, String)> {
        let (cell, name) = (quoted(column.name), format!("{}.{}", table.name, column.name));
        let (test, cause) = match column.references.filter(|target| self.survey.has_table(target)) {
            Some(target) => {
                let (id, rows) =
                    (quoted(id_column(self.survey, target)), self.survey.name.table(target));
                (
                    format!("{cell} NOT IN (SELECT {id} FROM {rows})"),
                    format!("dangling keys in {name}, which point at no row of {target}"),
                )
            }
            None if column.declared_type.to_ascii_uppercase().starts_with("JSON") => {
                (format!("NOT json_valid({cell})"), format!("values of {name} are invalid JSON"))
            }
            None => return None,
        };
        Some((format!("SUM({cell} IS NOT NULL AND {test})"), cause))
    }

    /// How many rows a view of its version shows of this partition, or `None` if there is no such
    /// view. The version's own definition is used, whatever views the file has.
    pub fn count_in_view(self, view: &str) -> Result<Option<u64>> {
        let definition = self.version().definition();
        if !definition.views.iter().any(|known| known.name == view) {
            return Ok(None);
        }
        let tables = definition
            .tables
            .iter()
            .map(|table| (table.name, self.survey.select_all(table, false)));
        let views = definition.views.iter().map(|view| (view.name, view.query.to_owned()));
        let name = |(name, query): (&str, String)| {
            format!("{} AS NOT MATERIALIZED ({query}\n)", quoted(name))
        };
        let named: Vec<String> = tables.chain(views).map(name).collect();
        let sql = format!("WITH {} SELECT COUNT(*) FROM {}", named.join(", "), quoted(view));
        Ok(self.counts(&sql)?.first().copied())
    }
}

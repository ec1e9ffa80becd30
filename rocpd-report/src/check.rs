//! What a file is, and what is wrong with it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::window::Window;
use itertools::Itertools;
use rocpd_model::privacy::secret_variables;
use rocpd_model::records::Process;
use rocpd_model::{ColumnQuery, Description, Partition, Reader, TableSize};
use serde::Serialize;

use crate::inputs::File;
use crate::table::Table;
use crate::text::{self, printable, size};
use crate::{Inputs, Inventory, overlong};

/// The findings on some files.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Each file, in the order of the inputs.
    pub files: Vec<FileCheck>,
    /// What was found, and who is who.
    pub inputs: Inventory,
    #[serde(skip)]
    has_unreadable: bool,
}

/// The findings on one file.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct FileCheck {
    /// What it was called.
    pub path: String,
    /// Its size.
    pub bytes: u64,
    /// Its partitions.
    pub partitions: Vec<PartitionFacts>,
    /// Its tables, largest first.
    pub tables: Vec<TableSize>,
    /// What breaks the format's rules.
    pub damage: Vec<String>,
    /// What is allowed, but worth knowing.
    pub warnings: Vec<String>,
}

/// What one partition is.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PartitionFacts {
    /// Its identifier.
    pub guid: String,
    /// The known schema version that it is read as.
    pub version: &'static str,
    /// The version that its metadata names.
    pub declared_version: Option<String>,
    /// `open` or `finished`, if its writer records that.
    pub writer_state: Option<String>,
    /// How many records were lost while it was recorded.
    pub dropped_records: u64,
    /// Its rank, if that was recorded.
    pub rank: Option<u64>,
    /// How many records it has in scope, by kind.
    pub records: BTreeMap<&'static str, u64>,
}

impl Check {
    /// Reads every page of every input. One that cannot be read counts as damaged.
    pub fn of(inputs: &mut Inputs<'_>) -> Self {
        Self::new(inputs, false)
    }

    /// The same, and measures each column too.
    pub fn with_columns(inputs: &mut Inputs<'_>) -> Self {
        Self::new(inputs, true)
    }

    fn new(inputs: &mut Inputs<'_>, columns: bool) -> Self {
        let (mut files, in_scope) = (Vec::new(), inputs.partitions_in_scope());
        let window = inputs.window().cloned();
        let check = |position: usize, file: &File, _: &_| {
            let partitions = in_scope[position].as_deref();
            (partitions != Some(&[]))
                .then(|| FileCheck::of(file, columns, partitions, window.as_ref()))
        };
        inputs.map(usize::MAX, check, |_, file| {
            files.extend(file);
            true
        });
        let has_unreadable = inputs.has_unreadable();
        Self { files, inputs: inputs.inventory(), has_unreadable }
    }

    /// Whether any file is damaged, or cannot be read at all.
    pub fn is_damaged(&self) -> bool {
        self.has_unreadable || self.files.iter().any(|file| !file.damage.is_empty())
    }

    /// Writes the findings for people, with tables `width` characters wide.
    pub fn write_table(&self, mut out: impl Write, width: u16) -> io::Result<()> {
        self.inputs.write_table(&mut out, width)?;
        for (position, file) in self.files.iter().enumerate() {
            if position > 0 {
                writeln!(out)?;
            }
            file.write(&mut out, width)?;
        }
        Ok(())
    }

    /// Writes JSON. Later releases may add keys, and keep these.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        text::write_json(self, out)
    }
}

fn records_in(
    partition: Partition<'_>,
    window: &Window,
) -> rocpd_model::Result<BTreeMap<&'static str, u64>> {
    let (window, mut records) = (window.of(partition)?, partition.record_counts()?);
    for kind in Description::records() {
        if let Some(count) = records.get_mut(kind.name) {
            *count = 0;
            for batch in partition.batches(&ColumnQuery::new(kind).window(window.clone()))? {
                *count += batch?.len() as u64;
            }
        }
    }
    Ok(records)
}

impl FileCheck {
    fn of(
        file: &File,
        columns: bool,
        partitions: Option<&[usize]>,
        window: Option<&Window>,
    ) -> Self {
        let bytes = file.path.metadata().map_or(0, |metadata| metadata.len());
        let mut check = Self { path: file.name.to_string_lossy().into(), bytes, ..Self::default() };
        // SQLite's own check of the pages takes longest, so it has a thread and a connection to itself.
        let (corruption, outcome) = std::thread::scope(|scope| {
            let corruption = scope.spawn(|| Reader::open(&file.path)?.corruption());
            let outcome = file.open().and_then(|reader| {
                reader.snapshot(|| {
                    let is_merged = reader.partitions().len() > 1;
                    for (position, partition) in reader.partitions().enumerate() {
                        if partitions.is_none_or(|it| it.binary_search(&position).is_ok()) {
                            check.add(partition, is_merged, window)?;
                        }
                    }
                    reader.table_sizes(columns).map(|tables| check.tables = tables)
                })
            });
            (corruption.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), outcome)
        });
        let outcome = corruption.map(|lines| drop(check.damage.splice(..0, lines))).and(outcome);
        check.damage.extend(outcome.err().map(|error| file.renamed(error.into()).to_string()));
        check
    }

    fn add(
        &mut self,
        partition: Partition<'_>,
        is_merged: bool,
        window: Option<&Window>,
    ) -> rocpd_model::Result<()> {
        let place =
            if is_merged { format!("partition {}: ", partition.guid()) } else { String::new() };
        let (audit, mut warnings) = (partition.audit()?, partition.notices());
        for (kind, hidden) in &audit.hidden {
            let view = Description::named(kind).and_then(|kind| kind.view).unwrap_or_default();
            let count = audit.records[kind];
            warnings.push(format!("AMD's view {view} would hide {hidden} of {count} records"));
        }
        warnings.extend(overlong::warning(partition)?);
        for environment in partition.scan(Process::ENVIRONMENT)? {
            let names = secret_variables(&environment?.unwrap_or_default());
            if !names.is_empty() {
                warnings.push(format!(
                    "these environment variables look like secrets: {}",
                    names.join(", ")
                ));
            }
        }
        self.warnings.extend(warnings.iter().map(|warning| format!("{place}{warning}")));
        self.damage.extend(audit.faults.iter().map(|fault| format!("{place}{fault}")));
        self.partitions.push(PartitionFacts {
            guid: partition.guid().to_owned(),
            version: partition.version().name(),
            declared_version: partition.tag("schema_version").map(str::to_owned),
            writer_state: partition.tag("writer_state").map(str::to_owned),
            dropped_records: partition.dropped_records(),
            rank: partition.rank(),
            records: window.map_or(Ok(audit.records), |it| records_in(partition, it))?,
        });
        Ok(())
    }

    fn write(&self, mut out: impl Write, width: u16) -> io::Result<()> {
        writeln!(out, "{} ({})\n", printable(&self.path), size(self.bytes as f64))?;
        if !self.tables.is_empty() {
            let mut table = Table::new(
                ["Partition", "Schema", "Writer", "Rank", "Records", "Dropped"],
                &["Rank"],
            );
            for it in &self.partitions {
                let rank = it.rank.map_or("-".to_owned(), |rank| rank.to_string());
                let [records, dropped] =
                    [it.records.values().sum(), it.dropped_records].map(|n| n.to_string());
                table.add([
                    &it.guid,
                    it.version,
                    it.writer_state.as_deref().unwrap_or("unknown"),
                    &rank,
                    &records,
                    &dropped,
                ]);
            }
            table.write(&mut out, width)?;
            let mut table = Table::new(["Table", "Rows", "Size"], &[]);
            for it in self.tables.iter().filter(|table| table.rows > 0) {
                table.add([it.name.clone(), it.rows.to_string(), size(it.bytes as f64)]);
                for (column, bytes) in
                    it.column_bytes.iter().sorted_by_key(|(_, bytes)| std::cmp::Reverse(**bytes))
                {
                    table.add([format!("  {column}"), String::new(), size(*bytes as f64)]);
                }
            }
            table.write(&mut out, width)?;
        }
        for (label, findings) in [("warning", &self.warnings), ("damage", &self.damage)] {
            findings
                .iter()
                .try_for_each(|finding| writeln!(out, "{label}: {}", printable(finding)))?;
        }
        if self.damage.is_empty() { writeln!(out, "No damage found.") } else { Ok(()) }
    }
}

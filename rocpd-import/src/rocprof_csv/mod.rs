//! The CSV files of rocprofv3 in ROCm 6 and 7, of `rocpd convert`, and of rocprofiler-compute.

mod owners;
mod rows;
pub(crate) mod table;

use std::path::PathBuf;

use owners::{GUID, Owners};
use rows::Process;
use table::{Content, CsvTable};

use super::Format;
use super::feed::{Feed, PartitionHeader};
use super::source::Source;
use crate::Result;

pub(crate) fn read(source: &Source, files: &[PathBuf], feed: &mut Feed) -> Result<()> {
    let mut tables = files
        .iter()
        .map(|path| CsvTable::new(source.open(path)?, path))
        .collect::<Result<Vec<_>>>()?;
    tables.sort_by_key(|table| table.content);
    let owners = Owners::of(&mut tables)?;
    for place in 0..owners.names.len() {
        let is_own = |table: &CsvTable<'_>| {
            table.has_row && !owners.is_shared(table) && owners.place(&table.sheet) == place
        };
        let own = || tables.iter().filter(|table| is_own(table));
        let first = |column| own().find_map(|table| table.cell(column)?.parse().ok());
        let in_name = || {
            files[0]
                .file_name()?
                .to_str()?
                .split('_')
                .next()?
                .parse()
                .ok()
                .filter(|_| !owners.has_guids())
        };
        let pid = first("process_id").or_else(in_name).or_else(|| first("thread_id")).unwrap_or(0);
        let has_counters = own().any(|table| table.content == Content::Counters);
        let guid = own()
            .find(|table| table.cell(GUID).is_some())
            .map(|table| table.text(GUID).trim().to_owned());
        let format = if guid.is_some() { Format::ConvertedCsv } else { Format::RocprofCsv };
        let dispatch_window = if has_counters { usize::MAX } else { 0 };
        feed.begin(PartitionHeader {
            guid,
            dispatch_window,
            ..PartitionHeader::new(format, feed.origin(None, pid))
        })?;

        let mut process =
            Process::new(has_counters, own().any(|table| table.content == Content::Scratch));
        for table in &mut tables {
            if owners.is_shared(table) {
                let mut again = CsvTable::new(Source::peek(table.path)?, table.path)?;
                process.rows(&mut again, |table| table.has_row, feed)?;
            } else {
                process.rows(table, is_own, feed)?;
            }
        }
        process.finish(feed)?;
    }
    Ok(())
}

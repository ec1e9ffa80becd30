//! Assigns each row to its process, in a set of CSV files that holds several.

use foldhash::HashMap;

use super::table::{Content, CsvTable};
use crate::Result;
use crate::Sheet;
use crate::source::Source;

/// The column by which `rocpd convert` keeps processes apart.
pub(super) const GUID: &str = "guid";
const PROCESS: &str = "process_id";
const THREAD: &str = "thread_id";

/// The processes of a set, in the order of their first rows.
#[derive(Default)]
pub(super) struct Owners {
    /// The column that names them. Without one there is one process.
    column: Option<&'static str>,
    /// That column's cell for each.
    pub names: Vec<String>,
    places: HashMap<String, usize>,
    /// For the rows of a file that has no process ids.
    by_thread: HashMap<String, usize>,
}

fn reopen<'a>(table: &CsvTable<'a>) -> Result<CsvTable<'a>> {
    CsvTable::new(Source::peek(table.path)?, table.path)
}

impl Owners {
    /// Finds the processes, and groups the rows of each file by process.
    pub fn of(tables: &mut [CsvTable<'_>]) -> Result<Self> {
        let mut owners = Self::default();
        if tables.iter().any(|table| table.has_column(GUID)) {
            owners.column = Some(GUID);
        } else {
            // Each process numbers its dispatches from 1, so their counters would be mixed up.
            owners.column = Some(PROCESS);
            for table in tables.iter().filter(|table| table.content == Content::Counters) {
                owners.learn(table)?;
            }
            if owners.names.len() < 2 {
                return Ok(Self { names: vec![String::new()], ..Self::default() });
            }
        }
        for table in tables.iter() {
            owners.learn(table)?;
        }
        for table in tables.iter_mut().filter(|table| !owners.is_shared(table)) {
            if !owners.is_in_order(table)? {
                table.sheet.regroup(owners.names.len(), |sheet| owners.place(sheet))?;
                table.advance()?;
            }
        }
        Ok(owners)
    }

    pub fn has_guids(&self) -> bool {
        self.column == Some(GUID)
    }

    /// Whether a file is for all processes, as the agents are when no column says whose they are.
    pub fn is_shared(&self, table: &CsvTable<'_>) -> bool {
        table.content == Content::Agents
            && self.column.is_some_and(|column| !table.has_column(column))
    }

    fn learn(&mut self, table: &CsvTable<'_>) -> Result<()> {
        let Some(column) = self.column.filter(|column| table.has_column(column)) else {
            return Ok(());
        };
        let mut rows = reopen(table)?;
        while rows.has_row {
            let name = rows.cell(column).unwrap_or_default();
            if !self.places.contains_key(name) {
                self.places.insert(name.to_owned(), self.names.len());
                self.names.push(name.to_owned());
            }
            if let Some(thread) =
                rows.cell(THREAD).filter(|thread| !self.by_thread.contains_key(*thread))
            {
                self.by_thread.insert(thread.to_owned(), self.places[name]);
            }
            rows.advance()?;
        }
        Ok(())
    }

    fn is_in_order(&self, table: &CsvTable<'_>) -> Result<bool> {
        if self.names.len() < 2 {
            return Ok(true);
        }
        let (mut rows, mut last) = (reopen(table)?, 0);
        while rows.has_row {
            let place = self.place(&rows.sheet);
            if place < last {
                return Ok(false);
            }
            last = place;
            rows.advance()?;
        }
        Ok(true)
    }

    /// The position of the current row's process. A row that does not say goes to the first.
    pub fn place(&self, sheet: &Sheet<'_>) -> usize {
        let Some(column) = self.column else { return 0 };
        let cell = |title: &str| sheet.position(title).map(|column| sheet.cell(column));
        let stated = cell(column).and_then(|name| self.places.get(name));
        stated.or_else(|| self.by_thread.get(cell(THREAD)?)).copied().unwrap_or(0)
    }
}

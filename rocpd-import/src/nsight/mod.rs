//! The SQLite export of Nsight Systems.

mod gpu;
mod host;
mod session;
mod tables;

use std::path::Path;

use rocpd_model::Account;
use session::Session;
use tables::Content;

use super::database::{Cells, Database};
use super::feed::Feed;
use super::stage::{Record, RecordKind, Stage};
use crate::Result;

/// A global id has the process in 24 bits, above the thread's 24.
fn process_and_thread(global: Option<i64>) -> (i64, i64) {
    let global = global.unwrap_or(0);
    (global >> 24 & 0xff_ffff, global & 0xff_ffff)
}

/// The text that a column of the table `t` points at.
fn text_of(id: &str) -> String {
    format!("(SELECT value FROM StringIds WHERE StringIds.id = t.{id})")
}

struct Importer<'a> {
    database: &'a Database<'a>,
    stage: Stage<i64>,
    account: Account,
    base: i64,
    /// The latest end so far, in the export's own time.
    last_time: i64,
}

pub(crate) fn read(path: &Path, feed: &mut Feed) -> Result<()> {
    let database = &Database::open(path)?;
    let session = Session::read(database)?;
    let mut importer = Importer {
        database,
        stage: Stage::new(),
        account: Account::default(),
        base: session.base,
        last_time: 0,
    };
    let mut tables: Vec<(Content, &str)> = database
        .tables()
        .filter_map(|table| Some((Content::of(table, database)?, table)))
        .collect();
    tables.sort_unstable();
    for (content, table) in tables {
        match content {
            Content::CudaCalls => importer.cuda_calls(table),
            Content::OtherCalls => importer.other_calls(table),
            Content::Kernels => importer.kernels(table),
            Content::Graphs => importer.graphs(table),
            Content::Graphics => importer.graphics(table),
            Content::Copies => importer.copies(table),
            Content::Memsets => importer.memsets(table),
            Content::Decompressions => importer.decompressions(table),
            Content::Allocations => importer.allocations(table),
            Content::Ranges => importer.ranges(table),
            Content::Unknown => database.leave_out(table, &mut feed.account),
        }?;
    }
    feed.account.merge(&importer.account);
    importer.stage.emit_by_pid(feed, |pid| session.process(pid))
}

impl Importer<'_> {
    /// Stages a row that begins with its start, end, global id and correlation.
    fn push(&mut self, row: &Cells<'_>, name: &str, kind: RecordKind<'_>) -> Result<()> {
        let time = |column| row.number::<i64>(column)?.checked_add(self.base);
        let Some(span) = time(0).zip(time(1)) else {
            self.account.leave_out("records without a time", 1);
            return Ok(());
        };
        self.last_time = self.last_time.max(span.1 - self.base);
        let (pid, tid) = process_and_thread(row.number(2));
        let correlation = row.number(3).unwrap_or(0);
        let thread = Some(tid).filter(|tid| *tid != 0);
        self.stage.push(pid, &Record { thread, correlation, ..Record::new(span, name, kind) })
    }
}

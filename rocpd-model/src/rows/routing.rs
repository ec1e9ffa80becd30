//! Sends each of Diesel's statements to the right partition.
//!
//! Diesel asks a table for its name without saying which connection will run the statement. But it
//! tells the connection's instrumentation just before, on the same thread. The [`Router`] then
//! leaves a note in a thread-local, which the tables read.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::{self, Write as _};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use diesel::QueryResult;
use diesel::connection::{DebugQuery, Instrumentation, InstrumentationEvent};
use diesel::result::Error::QueryBuilderError;

use crate::database::PartitionName;

/// The partitions of a connection.
#[derive(Clone, Default)]
pub(super) struct Partitions {
    pub names: Vec<PartitionName>,
    /// The one that is written, unless a statement names a row of another.
    pub current: usize,
    /// The one that the last statement wrote.
    pub last_written: usize,
    pub is_read_only: bool,
}

/// A connection and its router both have them.
#[derive(Clone, Default)]
pub(super) struct SharedPartitions(Arc<Mutex<Partitions>>);

impl SharedPartitions {
    pub fn lock(&self) -> MutexGuard<'_, Partitions> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What is known of the statement whose SQL is being built.
enum Statement {
    /// No connection of this crate is running one.
    Unknown,
    /// The router is looking at it. These are the guids of the rows that it names.
    Examined(BTreeSet<String>),
    Reads {
        partitions: usize,
    },
    Writes(PartitionName),
    Refused(String),
}

thread_local!(static STATEMENT: RefCell<Statement> = const { RefCell::new(Statement::Unknown) });

/// The partition that the statement writes, which is then all that it sees.
pub(super) fn written_partition() -> QueryResult<Option<PartitionName>> {
    STATEMENT.with_borrow(|statement| match statement {
        Statement::Writes(partition) => Ok(Some(partition.clone())),
        Statement::Refused(reason) => Err(QueryBuilderError(reason.clone().into())),
        _ => Ok(None),
    })
}

/// How many partitions the statement sees, if that is known.
pub(super) fn visible_partitions() -> Option<usize> {
    STATEMENT.with_borrow(|statement| match statement {
        Statement::Reads { partitions } => Some(*partitions),
        Statement::Writes(_) => Some(1),
        _ => None,
    })
}

/// Notes that the statement is about rows of these partitions.
pub(super) fn note_guids(guids: &BTreeSet<String>) {
    STATEMENT.with_borrow_mut(|statement| {
        if let Statement::Examined(noted) = statement {
            noted.extend(guids.iter().cloned());
        }
    });
}

pub(super) struct Router {
    pub partitions: SharedPartitions,
    /// The user's own instrumentation.
    pub inner: Box<dyn Instrumentation>,
}

impl Instrumentation for Router {
    fn on_connection_event(&mut self, event: InstrumentationEvent<'_>) {
        let is_finished = matches!(event, InstrumentationEvent::FinishQuery { .. });
        if let InstrumentationEvent::StartQuery { query, .. } = &event {
            STATEMENT.set(self.examine(*query));
        }
        self.inner.on_connection_event(event);
        if is_finished {
            STATEMENT.set(Statement::Unknown);
        }
    }
}

impl Router {
    fn examine(&self, query: &dyn DebugQuery) -> Statement {
        let mut verb = Verb { writes: false };
        STATEMENT.set(Statement::Examined(BTreeSet::new()));
        let _ = write!(verb, "{query}");
        let Statement::Examined(guids) = STATEMENT.replace(Statement::Unknown) else {
            return Statement::Unknown;
        };
        let mut partitions = self.partitions.lock();
        if !verb.writes {
            return Statement::Reads { partitions: partitions.names.len() };
        }
        if partitions.is_read_only {
            let reason = "a reader's connection cannot write: use `Connection::open`";
            return Statement::Refused(reason.to_owned());
        }
        if guids.len() > 1 {
            return Statement::Refused(format!(
                "a statement writes one partition, but this one names rows of {}",
                Vec::from_iter(guids).join(" and ")
            ));
        }
        let named = partitions.names.iter().position(|name| guids.contains(&name.guid));
        partitions.last_written = named.unwrap_or(partitions.current);
        let name = partitions.names.get(partitions.last_written);
        name.cloned().map_or(Statement::Unknown, Statement::Writes)
    }
}

/// Reads a statement's first word, and then fails, so that its values are never formatted.
struct Verb {
    writes: bool,
}

impl fmt::Write for Verb {
    fn write_str(&mut self, sql: &str) -> fmt::Result {
        self.writes =
            ["INSERT", "REPLACE", "UPDATE", "DELETE"].iter().any(|it| sql.starts_with(it));
        Err(fmt::Error)
    }
}

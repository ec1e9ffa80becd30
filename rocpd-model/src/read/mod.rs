//! The reader.

pub(crate) mod open;
pub(crate) mod query;
mod rows;
mod select;
pub(crate) mod survey;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use query::Query;
use rows::Cursor;
pub use rows::{Decoder, Rows};
pub use select::{Field, Filter, Selection};
use survey::Survey;

use crate::database::tag;
use crate::error::At;
use crate::generated::kinds::visit_kinds;
use crate::kind::KindVisitor;
use crate::records::{Event, Node, Process, Record};

use crate::{Account, Error, Handle, Kind, RecordKind, Result, SchemaVersion};

/// Reads a profile of any known version. It never creates or changes a file, except to roll back
/// the journal of a writer that was killed.
#[derive(Debug)]
pub struct Reader {
    pub(crate) connection: rusqlite::Connection,
    path: PathBuf,
    #[cfg_attr(not(feature = "rows"), allow(dead_code))]
    pub(crate) uri: String,
    surveys: Vec<Survey>,
    /// The tables that belong to no partition.
    pub(crate) strays: Vec<String>,
    account: RefCell<Account>,
}

impl Reader {
    /// Opens a file, finds its partitions, and checks their tables against their versions.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let (connection, uri) = open::open(path)?;
        let (surveys, strays) = survey::survey(&connection, path)?;
        Ok(Self {
            connection,
            path: path.to_owned(),
            uri,
            surveys,
            strays,
            account: RefCell::default(),
        })
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The partitions, each of which is usually one process. There is at least one.
    pub fn partitions(&self) -> impl ExactSizeIterator<Item = Partition<'_>> {
        self.surveys.iter().map(|survey| Partition { reader: self, survey })
    }

    /// The first partition, which is the only one unless the file was merged from several.
    pub fn first_partition(&self) -> Partition<'_> {
        Partition { reader: self, survey: &self.surveys[0] }
    }

    /// Runs `work` on one state of a file that is still being written. Its writer waits meanwhile.
    pub fn snapshot<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.connection.execute_batch("SAVEPOINT snapshot").at(&self.path)?;
        let result = work();
        let released = self.connection.execute_batch("RELEASE snapshot").at(&self.path);
        result.and_then(|value| released.map(|()| value))
    }

    /// The values so far that could not be read as they are stored. Text that is not UTF-8 reads
    /// with U+FFFD, a value of the wrong type as none, and a missing required one as zero or empty.
    pub fn account(&self) -> Account {
        self.account.borrow().clone()
    }
}

/// One full set of tables. Ids and handles mean something only within their partition.
#[derive(Debug, Clone, Copy)]
pub struct Partition<'r> {
    pub(crate) reader: &'r Reader,
    pub(crate) survey: &'r Survey,
}

/// Equal for two partitions that are one recording, even in different files and versions.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    guid: String,
    /// Some writers let their caller choose the guid, so it is not enough.
    origins: Vec<(i64, Option<u64>)>,
    last_ids: Vec<Option<i64>>,
}

/// Names the partition, for a message.
impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "partition {}", self.guid.escape_debug())
    }
}

impl<'r> Partition<'r> {
    /// The file that it is in.
    pub fn path(self) -> &'r Path {
        &self.reader.path
    }

    /// Its identifier.
    pub fn guid(self) -> &'r str {
        &self.survey.name.guid
    }

    /// The known version that it is read as.
    pub fn version(self) -> SchemaVersion {
        self.survey.version
    }

    /// What a user should know before trusting it: how its tables differ from that version's,
    /// whether it is unfinished, and whether records were lost.
    pub fn notices(self) -> Vec<String> {
        let mut notices = self.survey.notices.clone();
        if self.is_unfinished() {
            notices.push("unfinished: its writer is still running, or was stopped".to_owned());
        }
        if self.dropped_records() > 0 {
            notices.push(format!(
                "{} records were dropped while it was recorded",
                self.dropped_records()
            ));
        }
        notices
    }

    /// Its metadata, as it was when the file was opened.
    pub fn tags(self) -> impl Iterator<Item = (&'r str, &'r str)> {
        self.survey.tags.iter().map(|(tag, value)| (tag.as_str(), value.as_str()))
    }

    /// The value of one tag.
    pub fn tag(self, tag: &str) -> Option<&'r str> {
        self.survey.tag(tag)
    }

    /// Whether its writer is still running, or was stopped before it finished.
    pub fn is_unfinished(self) -> bool {
        self.tag(tag::WRITER_STATE) == Some(tag::OPEN)
    }

    /// How many records were lost before they reached the writer.
    pub fn dropped_records(self) -> u64 {
        self.tag(tag::DROPPED_RECORDS).and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    /// The process's rank in its job, if that was recorded.
    pub fn rank(self) -> Option<u64> {
        self.tag(tag::RANK)?.parse().ok()
    }

    /// Every `T`, with its handle. Events come with their arguments, call stacks and line info.
    pub fn read<T: Kind>(self) -> Result<Rows<'r, (Handle<T>, T)>> {
        self.read_where(&Filter::all())
    }

    /// Every `T` that passes a filter.
    pub fn read_where<T: Kind>(self, filter: &Filter<T>) -> Result<Rows<'r, (Handle<T>, T)>> {
        let cursor = self.query(filter).map(|query| Cursor::of_all_fields::<T>(self, query));
        Ok(Rows { cursor: cursor.transpose()?, decode: Decoder::entry })
    }

    /// Some fields of every `K`, which is several times faster than reading it whole.
    pub fn scan<K: Kind, S: Selection<K>>(self, fields: S) -> Result<Rows<'r, S::Row>> {
        self.scan_where(fields, &Filter::all())
    }

    /// Some fields of every `K` that passes a filter.
    pub fn scan_where<K: Kind, S: Selection<K>>(
        self,
        fields: S,
        filter: &Filter<K>,
    ) -> Result<Rows<'r, S::Row>> {
        let mut routes = Vec::new();
        fields.routes(&mut routes);
        let cursor = self.query(filter).map(|query| Cursor::open(self, query, routes));
        Ok(Rows { cursor: cursor.transpose()?, decode: S::decode })
    }

    /// What a handle points at, or `None` if the file lacks it.
    ///
    /// An event's lists are searched for in tables that most versions do not index. For more than a
    /// few events, use [`Self::read`].
    pub fn get<T: Kind>(self, handle: Handle<T>) -> Result<Option<T>> {
        if handle.owner != self.survey.owner {
            return Err(Error::ForeignHandle { field: T::KIND, id: handle.id() });
        }
        let Some(mut query) = Query::new(self.survey, T::KIND) else { return Ok(None) };
        query.require_equal(&query.id(), handle.id().into());
        let cursor = Cursor::of_all_fields::<T>(self, query)?.for_one_row();
        Rows { cursor: Some(cursor), decode: T::decode }.next().transpose()
    }

    /// The records whose events have the `stack_id` of `event`: a call, and the work it caused.
    pub fn correlated(self, event: &Event) -> Result<Vec<Record>> {
        let Some(stack_id) = event.stack_id.filter(|id| *id != 0) else { return Ok(Vec::new()) };
        let mut search = Correlated { partition: self, stack_id, found: Vec::new() };
        visit_kinds(&mut search).map(|()| search.found)
    }

    /// How many `T` there are.
    pub fn count<T: Kind>(self) -> Result<u64> {
        let Some(query) = Query::new(self.survey, T::KIND) else { return Ok(0) };
        self.number(&query.sql(&["COUNT(*)".to_owned()], &[]))
            .map(|n| n.unwrap_or(0).cast_unsigned())
    }

    /// What tells this recording from all others.
    pub fn fingerprint(self) -> Result<Fingerprint> {
        let mut origins: Vec<_> =
            self.scan((Process::PID, Process::NODE.then(Node::HASH)))?.collect::<Result<_>>()?;
        origins.sort_unstable();
        let mut last_ids = LastIds { partition: self, ids: Vec::new() };
        visit_kinds(&mut last_ids)?;
        Ok(Fingerprint { guid: self.guid().to_owned(), origins, last_ids: last_ids.ids })
    }

    pub(crate) fn number(self, sql: &str) -> Result<Option<i64>> {
        self.reader.connection.query_row(sql, [], |row| row.get(0)).at(self.path())
    }

    fn query<K: Kind>(self, filter: &Filter<K>) -> Option<Query<'r>> {
        let mut query = Query::new(self.survey, K::KIND)?;
        filter.conditions.iter().for_each(|condition| query.require(condition));
        Some(query)
    }
}

struct Correlated<'r> {
    partition: Partition<'r>,
    stack_id: u64,
    found: Vec<Record>,
}

impl KindVisitor for Correlated<'_> {
    fn record<T: RecordKind>(&mut self) -> Result<()> {
        let event: Field<T, Option<Handle<Event>>> = Field::new(query::EVENT);
        let filter = Filter::all().equals(event.then(Event::STACK_ID), self.stack_id);
        for entry in self.partition.read_where(&filter)? {
            self.found.push(entry?.1.into());
        }
        Ok(())
    }
}

struct LastIds<'r> {
    partition: Partition<'r>,
    ids: Vec<Option<i64>>,
}

impl KindVisitor for LastIds<'_> {
    fn record<T: RecordKind>(&mut self) -> Result<()> {
        let sql = Query::new(self.partition.survey, T::KIND)
            .map(|q| q.sql(&[format!("MAX({})", q.id())], &[]));
        self.ids.push(sql.map_or(Ok(None), |sql| self.partition.number(&sql))?);
        Ok(())
    }
}

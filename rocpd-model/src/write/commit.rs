//! Chooses how a batch reaches the file.

use super::Sink;
use super::batch::Pending;
use crate::Result;

/// What a commit leaves for later.
#[derive(Default)]
pub(super) struct Commits {
    /// Whether `sqlite_sequence` may be behind the appended rows, which does no harm meanwhile.
    has_stale_sequences: bool,
    pub has_appended: bool,
}

/// Whether the rows that SQL must insert are valid without those that would be appended after them.
fn can_split(tables: &[Pending]) -> bool {
    let waiting = || tables.iter().filter(|pending| pending.waiting > 0);
    let is_appended =
        |name: &str| waiting().any(|pending| pending.table.name == name && pending.is_appendable());
    let mut keys = waiting()
        .filter(|pending| !pending.is_appendable())
        .flat_map(|pending| pending.table.columns);
    // A misfit may be part of a record, which must not appear in halves.
    waiting().any(Pending::is_appendable)
        && waiting().all(|pending| !pending.has_misfit)
        && !keys.any(|key| key.references.is_some_and(is_appended))
}

impl Sink {
    /// Commits the batch and the tags. On the page path, what records refer to goes first, by SQL,
    /// and the records follow in a transaction of their own. If that fails, they still wait.
    pub(super) fn commit(
        &mut self,
        tags: &mut Vec<(String, String)>,
        is_asked_for: bool,
    ) -> Result<()> {
        let Self { store, batch, commits, .. } = self;
        if batch.is_empty() && tags.is_empty() && !commits.has_stale_sequences {
            return Ok(());
        }
        if store.roots.is_some() && can_split(&batch.tables) {
            let needs_sql = |pending: &Pending| !pending.is_appendable();
            let uses_sql = is_asked_for
                || !tags.is_empty()
                || batch.tables.iter().any(|it| it.waiting > 0 && needs_sql(it));
            if uses_sql {
                store.insert(&batch.tables, needs_sql, tags)?;
                batch.mark_committed(needs_sql);
                tags.clear();
            }
            if store.append(&batch.tables)? {
                (commits.has_appended, commits.has_stale_sequences) = (true, !uses_sql);
                batch.mark_committed(Pending::is_appendable);
                return Ok(());
            }
        }
        store.insert(&batch.tables, |_| true, tags)?;
        batch.mark_committed(|_| true);
        tags.clear();
        commits.has_stale_sequences = false;
        Ok(())
    }
}

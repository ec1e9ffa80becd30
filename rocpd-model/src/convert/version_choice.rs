//! Chooses a version that holds all of the inputs, when the caller names none.

use super::Conversion;
use super::overview::Overview;
use super::write::Attempt;
use crate::{Account, Error, Output, Result, SchemaVersion};

impl Conversion<'_> {
    /// Tries the inputs' own versions and then the others, each newest first. Only writing shows
    /// exactly what a version loses, since it may have a field and still refuse one of its values.
    pub(super) fn write_without_loss(
        &mut self,
        overview: &Overview<'_>,
        output: &Output,
    ) -> Result<Attempt> {
        let failure =
            |losses| Err(Error::NoLosslessVersion { path: output.path().to_owned(), losses });
        let own = &overview.versions;
        if own.len() <= 1 {
            let version = own.first().copied().unwrap_or_default();
            if !overview.unknown.is_empty() {
                return failure(vec![(version, overview.unknown.clone())]);
            }
            return self.write(overview, output, version, None);
        }

        // A damaged value is dropped even in its own version, so it does not rule out any version.
        let mut damage = Account::default();
        for version in own {
            damage.merge(&self.write(overview, output, *version, Some(*version))?.record_losses);
        }
        let others = SchemaVersion::ALL.iter().rev().filter(|version| !own.contains(version));
        let mut losses = Vec::new();
        for version in own.iter().rev().chain(others) {
            let attempt = self.write(overview, output, *version, None)?;
            let mut lost = overview.unknown.clone();
            for (what, count) in &attempt.record_losses.dropped {
                let damaged = damage.dropped.get(what).copied().unwrap_or(0);
                lost.leave_out(what, count.saturating_sub(damaged));
            }
            if lost.is_empty() {
                return Ok(attempt);
            }
            losses.push((*version, lost));
        }
        losses.sort_by_key(|(version, _)| *version);
        failure(losses)
    }
}

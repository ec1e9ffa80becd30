//! Decides which records of a recording are in scope.

use std::ops::Range;

use rocpd_model::records::{Event, KernelDispatch, MemoryCopy, Region};
use rocpd_model::{ColumnQuery, Kind, Partition, Subset};

use super::Context;
use super::categories::Role;
use super::launches::{Launches, Links, with_enclosing_regions};
use crate::Result;

pub(crate) struct Selection<'a> {
    /// All records but those that count in another recording.
    pub own_records: &'a Subset,
    pub window: Option<Range<i64>>,
    /// Whether GPU work goes by when it was launched, and not by when it ran.
    pub by_launch: bool,
    /// Whether the launches of the work are kept too, with the regions around them.
    pub keeps_launches: bool,
}

impl Selection<'_> {
    pub(super) fn subset(&self, whole: Partition<'_>, context: &Context<'_>) -> Result<Subset> {
        let mut subset = self.own_records.clone();
        if let Some(window) = &self.window {
            subset.keep_window(window.clone());
            if self.by_launch {
                keep_launched_work(&mut subset, whole, window, context)?;
            }
            if self.keeps_launches {
                let launches = Links::<()>::new(Launches::of(whole.within(&subset))?);
                let outside = subset.complement();
                let is_launch = |stack_id| launches.lacks(stack_id);
                let ids = with_enclosing_regions(whole.within(&outside), whole, is_launch)?;
                subset.include(Region::DESCRIPTION, &ids);
            }
        }
        subset.follow_timed_records(whole)?;
        Ok(subset)
    }
}

/// Keeps the work whose launch began in the window. If no launch was recorded at all, work still
/// goes by when it ran.
fn keep_launched_work(
    subset: &mut Subset,
    whole: Partition<'_>,
    window: &Range<i64>,
    context: &Context<'_>,
) -> Result<()> {
    let mut starts = Links::new(Launches::of(whole)?);
    let mut in_window = Subset::default();
    in_window.keep_window(window.clone());
    let mut offer_regions = |partition: Partition<'_>| -> Result<bool> {
        let event = (Region::EVENT.then(Event::STACK_ID), Region::EVENT.then(Event::CATEGORY));
        let mut has_launch = false;
        for row in
            partition.within(&in_window).scan_sorted((event, Region::START), Region::START)?
        {
            if let ((Some(stack_id), category), start) = row? {
                let role = Role::of(&category.unwrap_or_default());
                has_launch |= starts.offer(stack_id, role, || start);
            }
        }
        Ok(has_launch)
    };
    let mut has_launch = offer_regions(whole)?;
    for neighbour in context.earlier.iter().chain(&context.next) {
        has_launch |= neighbour.read(&mut offer_regions)?;
    }
    if !has_launch && !has_any_launch(whole, &starts)? {
        return Ok(());
    }
    let queries = [
        ColumnQuery::of(KernelDispatch::EVENT.then(Event::STACK_ID)),
        ColumnQuery::of(MemoryCopy::EVENT.then(Event::STACK_ID)),
    ];
    for query in queries {
        let mut ids = Vec::new();
        for batch in whole.batches(&query)? {
            let batch = batch?;
            for row in 0..batch.len() {
                let start = batch[0].integer(row).and_then(|id| starts.get(id.cast_unsigned()));
                if start.is_some_and(|start| window.contains(&start)) {
                    ids.extend(batch.ids().integer(row));
                }
            }
        }
        subset.keep_only(query.kind(), &ids);
    }
    Ok(())
}

fn has_any_launch(partition: Partition<'_>, links: &Links<i64>) -> Result<bool> {
    for stack_id in partition.scan(Region::EVENT.then(Event::STACK_ID))? {
        if stack_id?.is_some_and(|id| links.lacks(id)) {
            return Ok(true);
        }
    }
    Ok(false)
}

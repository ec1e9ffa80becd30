//! The counter values of dispatches, each summed over its hardware instances.

use std::ops::Range;

use foldhash::HashMap;
use rocpd_model::flat::unnamed;
use rocpd_model::records::{KernelDispatch, Pmc, PmcEvent};
use rocpd_model::{Batches, ColumnBatch, ColumnQuery, Kind, Partition, Result, Selection, Text};

/// The sums of each dispatch in a batch.
#[derive(Default)]
pub(crate) struct Sums {
    pub names: Vec<Text>,
    /// Each has the position of its name.
    pub sums: Vec<(usize, f64)>,
    ends: Vec<usize>,
    /// How many values went into them.
    pub values: u64,
}

/// Whether a counter's values cannot be added over dispatches. A CSV file does not say which are
/// derived, but AMD's own counts are in capitals, with `_sum` for their total over the hardware.
pub(crate) fn is_ratio(counter: &Pmc) -> bool {
    let name = counter.name.as_str();
    let is_derived = counter.is_derived == Some(1) || name.contains(char::is_lowercase);
    let has_ratio_word =
        name.split('_').any(|word| ["PERCENT", "RATE", "RATIO", "UTIL"].contains(&word));
    let is_percentage = counter
        .units
        .as_deref()
        .is_some_and(|unit| unit == "%" || unit.eq_ignore_ascii_case("percent"));
    (is_derived && !name.ends_with("_sum")) || has_ratio_word || is_percentage
}

/// Adds the counter values to a query for dispatches, and gives their column.
pub(crate) fn add_to(dispatches: &mut ColumnQuery) -> Result<usize> {
    let values = ColumnQuery::of((PmcEvent::PMC, PmcEvent::PMC.then(Pmc::NAME), PmcEvent::VALUE));
    dispatches.add_related("event", values, "event")
}

impl Sums {
    pub fn of(batch: &ColumnBatch, column: usize) -> Self {
        let mut own = Self::default();
        let Some(lists) = batch[column].lists() else { return own };
        let (counters, names, values) =
            (&lists.elements()[0], &lists.elements()[1], &lists.elements()[2]);
        let (mut by_counter, mut by_name) = (HashMap::default(), HashMap::default());
        // Where the last sum of each name is.
        let mut places: Vec<Option<usize>> = Vec::new();
        for row in 0..batch.len() {
            let first = own.sums.len();
            for element in lists.get(row) {
                let Some((counter, value)) = counters.integer(element).zip(values.real(element))
                else {
                    continue;
                };
                let name = *by_counter.entry(counter).or_insert_with(|| {
                    let name = names
                        .text(element)
                        .cloned()
                        .unwrap_or_else(|| unnamed("counter", Some(counter)));
                    *by_name.entry(name).or_insert_with_key(|name: &Text| {
                        own.names.push(name.clone());
                        places.push(None);
                        own.names.len() - 1
                    })
                });
                match places[name].filter(|place| *place >= first) {
                    Some(place) => own.sums[place].1 += value,
                    None => {
                        places[name] = Some(own.sums.len());
                        own.sums.push((name, value));
                    }
                }
                own.values += 1;
            }
            own.ends.push(own.sums.len());
        }
        own
    }

    /// Where among the sums those of a row are.
    pub fn places(&self, row: usize) -> Range<usize> {
        let Some(end) = self.ends.get(row) else { return 0..0 };
        row.checked_sub(1).map_or(0, |before| self.ends[before])..*end
    }

    pub fn of_row(&self, row: usize) -> impl Iterator<Item = (&Text, f64)> {
        self.sums[self.places(row)].iter().map(|(name, sum)| (&self.names[*name], *sum))
    }
}

/// The sums of one dispatch after another, to be read beside a scan in the same order.
pub(crate) struct Counters<'r> {
    batches: Batches<'r>,
    column: usize,
    sums: Sums,
    rows: Range<usize>,
}

impl<'r> Counters<'r> {
    pub fn new(partition: Partition<'r>, order: impl Selection<KernelDispatch>) -> Result<Self> {
        let mut query = ColumnQuery::new(KernelDispatch::DESCRIPTION).sorted_by(order);
        let column = add_to(&mut query)?;
        Ok(Self { batches: partition.batches(&query)?, column, sums: Sums::default(), rows: 0..0 })
    }

    pub fn of_next_dispatch(&mut self) -> Result<Vec<(Text, f64)>> {
        if self.rows.is_empty()
            && let Some(batch) = self.batches.next().transpose()?
        {
            (self.sums, self.rows) = (Sums::of(&batch, self.column), 0..batch.len());
        }
        let sums = self.rows.next().into_iter().flat_map(|row| self.sums.of_row(row));
        Ok(sums.map(|(name, sum)| (name.clone(), sum)).collect())
    }
}

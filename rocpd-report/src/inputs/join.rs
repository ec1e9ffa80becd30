//! Copies a first pass, and gives its dispatches the counters of the later ones.

use std::collections::BTreeSet;
use std::vec;

use foldhash::{HashMap, HashSet};
use rocpd_model::records::{Event, KernelDispatch, NewPmc, NewPmcEvent, Pmc};
use rocpd_model::{AnyWriter, Conversion, Handle, Output, Partition, Text};

use super::File;
use super::info::RecordingInfo;
use crate::Result;
use crate::recording::Entities;
use crate::recording::counters::Counters;

type DispatchEvent = Option<Handle<Event>>;

struct Joiner {
    writer: AnyWriter,
    /// Any dispatch of the first pass, for its place.
    dispatch: Option<KernelDispatch>,
    /// The ids and events of each kernel's dispatches, in their order.
    dispatches: HashMap<Text, Vec<(u64, DispatchEvent)>>,
    /// The counters of the first pass.
    own_counters: BTreeSet<Text>,
    /// By kernel, the counters that the passes since have given.
    taken: HashMap<Text, HashSet<Text>>,
    registered: HashMap<Text, Option<Handle<Pmc>>>,
    unmatched: u64,
}

/// Gives the copy, and how many counted dispatches have no twin in the first pass.
pub(super) fn join(
    first: &RecordingInfo,
    later: &[&RecordingInfo],
    files: &[File],
) -> Result<(Output, u64)> {
    let output = Output::scratch()?;
    let conversion = Conversion::new().version(first.version).keep_whole_env(true);
    let conversion = conversion.partitions(|_, partition| partition == first.partition);
    let version = conversion.run_into(&[&files[first.file].path], &output)?.written.version;
    let mut writer =
        AnyWriter::options(version).lossy(true).locking(false).open(output.temporary_path())?;
    let (reader, mut dispatches) = (writer.reader()?, HashMap::<_, Vec<_>>::default());
    let (partition, entities) = (reader.first_partition(), Entities::new(reader.first_partition()));
    let fields = (KernelDispatch::KERNEL, KernelDispatch::DISPATCH_ID, KernelDispatch::EVENT);
    for row in partition.scan_sorted(fields, KernelDispatch::DISPATCH_ID)? {
        let (kernel, id, event) = row?;
        dispatches.entry(entities.kernel_name(kernel)?).or_default().push((id, event));
    }
    let dispatch = partition.read()?.next().transpose()?.map(|(_, dispatch)| dispatch);
    let own_counters = first.counters(files).clone();
    let mut joiner = Joiner {
        writer,
        dispatch,
        dispatches,
        own_counters,
        taken: HashMap::default(),
        registered: HashMap::default(),
        unmatched: 0,
    };
    for pass in later {
        files[pass.file].read_partition(pass.partition, |partition| joiner.add(partition))?;
    }
    joiner.writer.finish()?;
    Ok((output, joiner.unmatched))
}

impl Joiner {
    /// By kernel, the event in the first pass for each dispatch of another. A pass for only some
    /// iterations is matched by its ids. Where those differ, the k-th is taken for the k-th.
    fn twins(&self, pass: Partition<'_>) -> Result<HashMap<Text, vec::IntoIter<DispatchEvent>>> {
        let entities = Entities::new(pass);
        let mut ids = HashMap::<Text, Vec<u64>>::default();
        let fields = (KernelDispatch::KERNEL, KernelDispatch::DISPATCH_ID);
        for row in pass.scan_sorted(fields, KernelDispatch::DISPATCH_ID)? {
            let (kernel, id) = row?;
            ids.entry(entities.kernel_name(kernel)?).or_default().push(id);
        }
        let mut twins = HashMap::default();
        for (kernel, ids) in ids {
            let Some(known) = self.dispatches.get(&kernel) else { continue };
            let event_of =
                |id: &u64| Some(known[known.binary_search_by_key(id, |(own, _)| *own).ok()?].1);
            let by_id: Option<Vec<_>> = ids.iter().map(event_of).collect();
            let events = match by_id {
                Some(events) if ids.is_sorted_by(|a, b| a < b) => events,
                _ => known.iter().map(|(_, event)| *event).collect(),
            };
            twins.insert(kernel, events.into_iter());
        }
        Ok(twins)
    }

    fn add(&mut self, pass: Partition<'_>) -> Result<()> {
        let (entities, mut values) =
            (Entities::new(pass), Counters::new(pass, KernelDispatch::DISPATCH_ID)?);
        let mut twins = self.twins(pass)?;
        let mut given = HashMap::<Text, HashSet<Text>>::default();
        let mut described = HashMap::default();
        for entry in pass.read::<Pmc>()? {
            let (_, counter) = entry?;
            described.entry(counter.name.clone()).or_insert(counter);
        }
        for kernel in pass.scan_sorted(KernelDispatch::KERNEL, KernelDispatch::DISPATCH_ID)? {
            let (name, mut sums) = (entities.kernel_name(kernel?)?, values.of_next_dispatch()?);
            let taken = self.taken.get(&name);
            sums.retain(|(counter, _)| {
                !self.own_counters.contains(counter)
                    && !taken.is_some_and(|taken| taken.contains(counter))
            });
            let Some(event) = twins.get_mut(&name).and_then(|events| events.next()?) else {
                self.unmatched += u64::from(!sums.is_empty());
                continue;
            };
            given.entry(name).or_default().extend(sums.iter().map(|(counter, _)| counter.clone()));
            for (name, value) in sums {
                if !self.registered.contains_key(&name) {
                    let pmc = self.register(&name, described.remove(&name))?;
                    self.registered.insert(name.clone(), pmc);
                }
                if let Some(pmc) = self.registered[&name] {
                    self.writer.write_pmc_event(
                        &NewPmcEvent { pmc }.build().with_value(value).with_event(event),
                    )?;
                }
            }
        }
        for (kernel, counters) in given {
            self.taken.entry(kernel).or_default().extend(counters);
        }
        Ok(())
    }

    fn register(&mut self, name: &Text, described: Option<Pmc>) -> Result<Option<Handle<Pmc>>> {
        let Some(KernelDispatch { node: Some(node), process: Some(process), agent, .. }) =
            self.dispatch
        else {
            return Ok(None);
        };
        let mut counter = described.unwrap_or_else(|| {
            NewPmc { node, process, name: name.clone(), symbol: name.clone() }.build()
        });
        (counter.node, counter.process, counter.agent) = (Some(node), Some(process), agent);
        Ok(Some(self.writer.register_pmc(&counter)?))
    }
}

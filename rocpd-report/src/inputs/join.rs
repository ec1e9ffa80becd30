//! Copies a first pass, and gives its dispatches the counters of the later ones.

use std::collections::BTreeSet;

use foldhash::HashMap;
use rocpd_model::records::{Event, KernelDispatch, NewPmc, NewPmcEvent, Pmc};
use rocpd_model::{AnyWriter, Conversion, Handle, Output, Partition, Text};

use super::File;
use super::facts::Recording;
use crate::Result;
use crate::counters::Counters;
use crate::things::Things;

struct Joiner {
    writer: AnyWriter,
    /// Any dispatch of the first pass, for its place.
    dispatch: Option<KernelDispatch>,
    /// The events of each kernel's dispatches, in their order.
    events: HashMap<Text, Vec<Option<Handle<Event>>>>,
    /// The counters that earlier passes have given.
    taken: BTreeSet<Text>,
    unmatched: u64,
}

/// Gives the copy, and how many counted dispatches have no twin in the first pass. A kernel's
/// k-th dispatch in one pass is taken for its k-th in another.
pub(super) fn join(
    first: &Recording,
    later: &[&Recording],
    files: &[File],
) -> Result<(Output, u64)> {
    let output = Output::scratch()?;
    let conversion = Conversion::new().version(first.version).keep_whole_env(true);
    let conversion = conversion.partitions(|_, partition| partition == first.partition);
    let version = conversion.run_into(&[&files[first.file].path], &output)?.written.version;
    let mut writer =
        AnyWriter::options(version).lossy(true).locking(false).open(output.temporary_path())?;
    let (reader, mut events) = (writer.reader()?, HashMap::<_, Vec<_>>::default());
    let (partition, things) = (reader.first_partition(), Things::new(reader.first_partition()));
    for row in partition
        .scan_sorted((KernelDispatch::KERNEL, KernelDispatch::EVENT), KernelDispatch::DISPATCH_ID)?
    {
        let (kernel, event) = row?;
        events.entry(things.kernel_name(kernel)?).or_default().push(event);
    }
    let dispatch = partition.read()?.next().transpose()?.map(|(_, dispatch)| dispatch);
    let mut joiner =
        Joiner { writer, dispatch, events, taken: first.counters(files).clone(), unmatched: 0 };
    for pass in later {
        files[pass.file].read_partition(pass.partition, |partition| joiner.add(partition))?;
    }
    joiner.writer.finish()?;
    Ok((output, joiner.unmatched))
}

impl Joiner {
    fn add(&mut self, pass: Partition<'_>) -> Result<()> {
        let (things, mut values) =
            (Things::new(pass), Counters::new(pass, KernelDispatch::DISPATCH_ID)?);
        let (mut seen, mut counters) =
            (HashMap::<Text, usize>::default(), HashMap::<Text, Option<Handle<Pmc>>>::default());
        let mut described = HashMap::default();
        for entry in pass.read::<Pmc>()? {
            let (_, counter) = entry?;
            described.entry(counter.name.clone()).or_insert(counter);
        }
        for kernel in pass.scan_sorted(KernelDispatch::KERNEL, KernelDispatch::DISPATCH_ID)? {
            let (name, mut sums) = (things.kernel_name(kernel?)?, values.of_next_dispatch()?);
            let position = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
            sums.retain(|(counter, _)| !self.taken.contains(counter));
            let Some(event) = self.events.get(&name).and_then(|events| *events.get(position)?)
            else {
                self.unmatched += u64::from(!sums.is_empty());
                continue;
            };
            for (name, value) in sums {
                if !counters.contains_key(&name) {
                    counters.insert(name.clone(), self.register(&name, described.remove(&name))?);
                }
                if let Some(pmc) = counters[&name] {
                    self.writer.write_pmc_event(
                        &NewPmcEvent { pmc }.build().with_value(value).with_event(event),
                    )?;
                }
            }
        }
        self.taken.extend(counters.into_keys());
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

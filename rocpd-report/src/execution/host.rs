//! Reads the host's regions, and finds the launches among them with what lies around each.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use rocpd_model::flat::{CALL_PREFIX, Markers};
use rocpd_model::records::{Event, Region};
use rocpd_model::{ColumnQuery, Field, Text};

use super::{Execution, NameId, PerText};
use crate::Result;
use crate::categories::{Reach, Role};
use crate::inputs::Visit;

pub(crate) struct HostRegion {
    /// Its row's id.
    pub id: i64,
    pub start: i64,
    pub end: i64,
    stack_id: u64,
    pub name: NameId,
    /// A position among the execution's threads.
    pub thread: u32,
    pub role: Role,
    pub reach: Reach,
}

/// Positions among the regions.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    /// The region that has the work's `stack_id`.
    pub call: u32,
    /// The innermost operator around that on its thread, or else the innermost range there, or else
    /// that of the whole process.
    pub op: Option<u32>,
}

impl HostRegion {
    pub fn duration(&self) -> u64 {
        self.end.abs_diff(self.start)
    }
}

/// PyTorch's `emit_nvtx` gives each call of an operator a name of its own, as in `aten::mm, op_id = 7`.
fn without_call_number(name: &Text) -> Text {
    let end = [", seq = ", ", op_id = "].iter().filter_map(|suffix| name.find(suffix)).min();
    end.map_or_else(|| name.clone(), |end| name[..end].into())
}

impl Execution {
    pub(super) fn read_regions(&mut self, visit: &Visit<'_>) -> Result<()> {
        let markers = Markers::in_partition(visit.whole, visit.renames_kernels)?;
        let query = ColumnQuery::of((
            (
                Region::NAME,
                Region::EVENT.then(Event::CATEGORY),
                Region::EVENT.then(Event::STACK_ID),
            ),
            (Region::PROCESS, Region::THREAD, Region::START.optional(), Region::END.optional()),
            markers.fields(),
        ));
        let mut threads = HashMap::default();
        for batch in visit.whole.batches(&query)? {
            let batch = batch?;
            let [names, categories, stack_ids] = [0, 1, 2].map(|it| &batch[it]);
            let [processes, thread_ids, starts, ends, events, details] =
                [3, 4, 5, 6, 7, 8].map(|it| &batch[it]);
            let (names, roles) = (
                PerText::new(names, |it| self.name_id(&without_call_number(it))),
                PerText::new(categories, |it| Role::of(it)),
            );
            let reaches = PerText::new(categories, |category| Reach::of(category));
            for row in 0..batch.len() {
                let Some((start, end)) = visit.span((starts.integer(row), ends.integer(row)))
                else {
                    continue;
                };
                let role = roles.get(row).unwrap_or(Role::Range);
                let is_wanted = role != Role::OnGpu && role != Role::SystemCall;
                let Some(mut name) = names.get(row).filter(|_| is_wanted) else { continue };
                let mut reach = reaches.get(row).unwrap_or(Reach::Thread);
                if self.name(name).starts_with(CALL_PREFIX) {
                    if self.name(name) == "roctxProcessRangeA" {
                        reach = Reach::Process;
                    }
                    let marker = (events.handle(row), details.text(row).cloned());
                    name = self.name_id(&without_call_number(
                        &markers.name(self.name(name).clone(), &marker),
                    ));
                }
                let process = processes.integer(row);
                let thread =
                    *threads.entry((process, thread_ids.integer(row))).or_insert_with(|| {
                        self.processes.push(process);
                        self.processes.len() as u32 - 1
                    });
                let id = batch.ids().integer(row).unwrap_or_default();
                let stack_id = stack_ids.integer(row).unwrap_or(0).cast_unsigned();
                self.regions.push(HostRegion {
                    id,
                    start,
                    end,
                    stack_id,
                    name,
                    thread,
                    role,
                    reach,
                });
            }
        }
        self.regions.sort_by_key(|it| (it.start, Reverse(it.end), it.role));
        Ok(())
    }

    pub(super) fn find_launches(&mut self) {
        let stack_ids = self.work.iter().map(|work| work.stack_id).filter(|id| *id != 0);
        self.launches = stack_ids.map(|id| (id, None)).collect();
        // The operators and the ranges that each thread has begun. Some may have ended.
        let mut begun = vec![[Vec::<u32>::new(), Vec::new()]; self.processes.len()];
        let mut process_ranges = HashMap::<Option<i64>, Vec<u32>>::default();
        let regions = &self.regions;
        for (position, region) in (0..).zip(regions) {
            let has_ended = |other: &mut u32| {
                let end = regions[*other as usize].end;
                end <= region.start && end < region.end
            };
            let [operators, ranges] = &mut begun[region.thread as usize];
            while operators.pop_if(has_ended).is_some() {}
            while ranges.pop_if(has_ended).is_some() {}
            match region.role {
                Role::Operator => operators.push(position),
                Role::Range => ranges.push(position),
                _ => {}
            }
            let process = self.processes[region.thread as usize];
            if region.reach == Reach::Process {
                process_ranges.entry(process).or_default().push(position);
            }
            let Some(launch) = self.launches.get_mut(&region.stack_id) else { continue };
            let mut op = operators.last().or(ranges.last()).copied();
            if op.is_none()
                && let Some(ranges) = process_ranges.get_mut(&process)
            {
                while ranges.pop_if(has_ended).is_some() {}
                op = ranges.last().copied();
            }
            // Without a trace of calls, work has the id of the range around its launch.
            let is_better = |known: Launch| {
                region.role == Role::Call && regions[known.call as usize].role != Role::Call
            };
            if launch.is_none_or(is_better) {
                *launch = Some(Launch { call: position, op });
            }
        }
    }

    pub fn process_of(&self, region: &HostRegion) -> Option<i64> {
        self.processes[region.thread as usize]
    }

    /// The shortest region of a role that is open at `time`.
    pub fn innermost_at(&self, time: i64, role: Role) -> Option<&HostRegion> {
        let begun = &self.regions[..self.regions.partition_point(|it| it.start <= time)];
        begun.iter().filter(|it| it.role == role && time <= it.end).min_by_key(|it| it.duration())
    }

    /// What `read` makes of the JSON of some regions' events, by their positions.
    pub fn details<T>(
        &self,
        visit: &Visit<'_>,
        wanted: &HashSet<u32>,
        mut read: impl FnMut(&Text) -> Option<T>,
    ) -> Result<HashMap<u32, T>> {
        let positions: HashMap<i64, u32> =
            wanted.iter().map(|it| (self.region(*it).id, *it)).collect();
        let mut found = HashMap::default();
        if positions.is_empty() {
            return Ok(found);
        }
        for row in
            visit.whole.scan((Field::<Region, _>::handle(), Region::EVENT.then(Event::EXTDATA)))?
        {
            if let (handle, Some(json)) = row?
                && let Some(position) = positions.get(&handle.id())
                && let Some(value) = read(&json)
            {
                found.insert(*position, value);
            }
        }
        Ok(found)
    }
}

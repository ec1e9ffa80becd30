//! Makes records of the rows that all three forms have.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use rocpd_model::Account;

use super::flows::Flows;
use crate::Format;
use crate::Result;
use crate::feed::Feed;
use crate::stage::{
    Direction, Kernel, Operation, Place, Process, Record, RecordKind, Sizes, Stage,
};

/// A field, under each of its titles in lower case.
pub(super) type Field = &'static [&'static str];
pub(super) const START: Field = &["beginns", "start_timestamp"];
pub(super) const END: Field = &["endns", "end_timestamp"];
pub(super) const NAME: Field = &["kernelname", "kernel_name", "name"];
pub(super) const PID: Field = &["pid"];
pub(super) const GPU: Field = &["dev-id", "gpu-id", "gpu_id"];
const QUEUE: Field = &["queue-id", "queue_id"];
const GRID: Field = &["grd", "grid_size"];
const WORKGROUP: Field = &["wgr", "workgroup_size"];
const LDS: Field = &["lds", "lds_per_workgroup"];
const SCRATCH: Field = &["scr", "scratch_per_workitem"];
/// With those, the columns of a dispatch that are not counters.
const OTHER_COLUMNS: &str = "index dispatch_id kernel_id correlation_id pid tid queue-index \
    queue_index vgpr arch_vgpr accum_vgpr sgpr fbar sig obj wave_size dispatchns completens durationns data \
    __section __lane stream-id guid node key";

pub(super) fn is_counter(title: &str) -> bool {
    // A file that was joined from several passes repeats columns, as in `Kernel_ID_1`.
    let unnumbered =
        title.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['_', '.']);
    let fields = [START, END, NAME, GPU, QUEUE, GRID, WORKGROUP, LDS, SCRATCH];
    let mut others = fields.into_iter().flatten().copied().chain(OTHER_COLUMNS.split_whitespace());
    !unnumbered.is_empty() && !others.any(|other| other.eq_ignore_ascii_case(unnumbered))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Calls(&'static str),
    Markers,
    Copies,
    /// Whatever ran on a GPU.
    Operations,
    /// Kernels alone, with their counters.
    Dispatches,
}

#[derive(Default)]
pub(super) struct Row<'a> {
    /// Each title, with its cell.
    pub cells: Vec<(&'a str, Cow<'a, str>)>,
    pub counters: Vec<(&'a str, f64)>,
}

impl Row<'_> {
    pub fn text(&self, field: Field) -> Option<&str> {
        let find =
            |title: &&str| self.cells.iter().find(|(own, _)| own.eq_ignore_ascii_case(title));
        field.iter().find_map(find).map(|(_, cell)| &**cell)
    }

    pub fn number<T: std::str::FromStr>(&self, field: Field) -> Option<T> {
        self.text(field)?.trim().parse().ok()
    }

    pub fn stage(self, section: Section, run: &mut Run) -> Result<()> {
        let account = &mut run.account;
        let pid = self.number(PID).unwrap_or(0);
        let span = match self.number(START).zip(self.number(END)) {
            Some(span) => span,
            // Without `--timestamp on`, a run for counters has no times.
            None if section == Section::Dispatches && self.text(START).is_none() => {
                account.fill_in("dispatch times of 0", 1);
                (0, 0)
            }
            None => {
                account.leave_out("records without a time", 1);
                return Ok(());
            }
        };
        let name = self.text(NAME).unwrap_or_default();
        let (gpu, queue) = (self.number(GPU).unwrap_or(0), self.number(QUEUE).unwrap_or(0));
        let place = Place { gpu, queue, stream: self.number(&["stream-id"]).unwrap_or(0) };
        let kind = match (section, Operation::of(name)) {
            (Section::Calls(category), _) => RecordKind::Range { process: None, category },
            (Section::Markers, _) => RecordKind::Marker,
            (Section::Copies | Section::Operations, Operation::Copy(direction)) => {
                RecordKind::copy(place, direction, None)
            }
            (Section::Copies, _) => RecordKind::copy(place, Direction::of(name), None),
            (Section::Operations, Operation::Barrier) => return Ok(()),
            (Section::Operations | Section::Dispatches, _) => {
                if section == Section::Operations {
                    run.with_traced_kernels.insert(pid);
                }
                *run.counter_values.entry(pid).or_default() += self.counters.len() as u64;
                let sizes = self.number(WORKGROUP).zip(self.number(GRID));
                let sizes = sizes.map(|(x, all)| Sizes {
                    workgroup: [x, 1, 1],
                    grid: [all, 1, 1],
                    is_in_work_items: true,
                });
                RecordKind::Kernel(Kernel {
                    place,
                    sizes,
                    lds: self.number(LDS),
                    scratch: self.number(SCRATCH),
                    counters: self.counters.clone(),
                })
            }
        };
        // HIP's calls and their work share an index. Elsewhere it only counts the rows.
        let is_linked = section == HIP || self.text(&["dev-id"]).is_some();
        let correlation = self.number(&["index"]).filter(|_| is_linked).unwrap_or(0);
        let arguments = self.text(&["args"]).filter(|text| !text.is_empty());
        let details = arguments.map(|text| serde_json::json!({ "args": text }).to_string());
        let (thread, details) = (self.number(&["tid"]), details.as_deref());
        run.stage.push(
            (pid, section == Section::Dispatches),
            &Record { thread, correlation, details, ..Record::new(span, name, kind) },
        )
    }
}

/// The records of one file.
pub(super) struct Run {
    /// By process, and by whether they are of [`Section::Dispatches`].
    stage: Stage<(i64, bool)>,
    /// The processes that have kernels among their operations.
    with_traced_kernels: HashSet<i64>,
    /// How many each process has.
    counter_values: HashMap<i64, u64>,
    pub flows: Flows,
    pub account: Account,
}

impl Run {
    pub fn new() -> Self {
        Self {
            stage: Stage::new(),
            with_traced_kernels: HashSet::default(),
            counter_values: HashMap::default(),
            flows: Flows::default(),
            account: Account::default(),
        }
    }

    pub fn emit(mut self, format: Format, feed: &mut Feed) -> Result<()> {
        let mut emitted = HashSet::default();
        for (pid, _) in self.stage.keys().to_vec() {
            if !emitted.insert(pid) {
                continue;
            }
            let is_traced = self.with_traced_kernels.contains(&pid);
            let groups = [(pid, false), (pid, true)];
            // Where both sections are filled, they describe the same kernels.
            let groups = if is_traced { &groups[..1] } else { &groups[..] };
            self.stage.emit(groups, &Process::new(format, pid), feed, |record| {
                record.correlation = self.flows.correlation(record).unwrap_or(record.correlation);
                true
            })?;
            if is_traced {
                let values = self.counter_values.get(&pid).copied().unwrap_or(0);
                self.account.leave_out("counter values of kernels that were also traced", values);
            }
        }
        feed.account.merge(&self.account);
        Ok(())
    }
}

pub(super) const HIP: Section = Section::Calls("HIP_RUNTIME_API");
pub(super) const HSA: Section = Section::Calls("HSA_API");
